"""Finding maths between dollar signs, and reading it into a tree."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dollars import formula_spans, formulas_in, without_maths
from generator.maths.cursor import BadMaths
from generator.maths.parser import parse_formula
from generator.maths.plain import plain_form
from generator.maths.spoken import spoken
from generator.maths.tree import Fraction, Number, Row, Symbol
from generator.text.markup import escape, parse_markup, plain_text

ROOT = Path(__file__).parent.parent
PRICES = [
    "$5 and $10", "$5-$10", "5$ or 6$", "$5 or 5$", "${cost} or ${price}", "{min}$-{max}$", "$5/$10", "$ x $", "$$$",
    "$-$$", "$#@!$", "$5 each, 4$", "$5 AND 5$", "$5或5$", "$5 ou 5$", "$HOME/$x", "$a\nb$",
]  # fmt: skip
MATHS = [
    "$x$", "$v = u + at$", "$ax + by = c$", "$E = mgh$", "$PV = nRT$", "$ABCD$", "$2abc$", "$$x^2$$", "$sin theta$",
    r"$\text{one or two}$", r"$\ce{CaCO3 ->[heat] CaO}$", "$0.dot(3)$", r"$\frca{1}{2}$",
]  # fmt: skip
TYPED_PARTS = r"""
    \frac \sqrt \left \right \ce{ \text{ \dot \vec \mathrm \mathbb \binom \xrightarrow \sum \big \, \{ \} \| \
    { } { } ( ) ( ) [ ] | ^ _ / / - + * ** . , 1 23 x H O Na pi sqrt abs( sin -> <=> ^- (aq) ² ½ ' % & # ? cm
"""
PARTS = [*TYPED_PARTS.split(), " ", " ", "\u0307", "\u00a0"]


@pytest.mark.parametrize("text", PRICES)
def test_prices_are_not_maths(text):
    assert formulas_in(text) == []
    assert plain_text(text) == " ".join(text.split())


@pytest.mark.parametrize("formula", MATHS)
def test_maths_is_found_beside_prices(formula):
    assert formulas_in(f"Pay $5 for {formula}, or $6.") == [formula]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_editor_finds_the_same_maths():
    texts = [*PRICES, *MATHS, r"\$x$ and $y$"]
    script = (ROOT / "generator/web/page/dollars.js").read_text(encoding="utf-8")
    script += f"console.log(JSON.stringify({json.dumps(texts)}.map((text) => [...formulaEnds(text)])))"
    run = subprocess.run(["node", "--input-type=module"], input=script.encode(), capture_output=True, check=True)
    assert json.loads(run.stdout) == [[list(span) for span in formula_spans(text)] for text in texts]


@pytest.mark.parametrize(
    ("plain", "latex"),
    [
        ("3/4 + 2 1/2", r"\frac{3}{4}+2\frac12"),
        ("(a+b)/2", r"\dfrac{a+b}{2}"),
        ("-b/2a", r"-\frac{b}{2a}"),
        ("1/2bh", r"\frac{1}{2}bh"),
        ("1,5/2", r"\frac{1{,}5}{2}"),
        ("(1/2,3/4)", r"\left(\frac12,\frac34\right)"),
        ("1/2,3/4", r"\frac12,\frac34"),
        ("pi r^2/2", r"\frac{\pi r^2}{2}"),
        ("sqrt(x+1) * cbrt(8)", r"\sqrt{x+1}\times\sqrt[3]{8}"),
        ("x^10 + 2^(n+1) + y^-1", "x^{10}+2^{n+1}+y^{-1}"),
        ("x² + ½", r"x^2+\frac12"),
        ("0.dot(3)", r"0.\dot{3}"),
        ("abs(x) <= 3 x 4", r"\left|x\right|\le 3\times 4"),
        ("{1,2}", r"\{1,2\}"),
        ("5!=120", "5! = 120"),
    ],
)
def test_plain_typing_and_latex_give_the_same_tree(plain, latex):
    assert parse_formula(f"${plain}$") == parse_formula(f"${latex}$")


def test_a_leading_minus_is_a_sign_and_a_mixed_number_has_no_gap():
    half = Fraction(Row((Number("1"),)), Row((Number("2"),)))
    assert parse_formula("$-2 1/2$") == Row((Symbol("−"), Number("2"), half))


@pytest.mark.parametrize(
    ("formula", "plain", "said"),
    [
        ("3/4", "3/4", "three over four"),
        ("2 1/2", "2 1/2", "two and one over two"),
        ("x^2-1", "x² − 1", "x squared minus one"),
        (r"0.\dot{3}", "0.3\u0307", "zero point three recurring"),
        (r"\ce{2H2 + O2 -> 2H2O}", "2 H₂ + O₂ → 2 H₂O", "two H two plus O two gives two H two O"),
        (r"\ce{Na+ + SO4^2-}", "Na⁺ + SO₄²⁻", "Na plus plus S O four two minus"),
    ],
)
def test_a_formula_has_a_plain_and_a_spoken_form(formula, plain, said):
    assert plain_text(f"${formula}$") == plain
    assert spoken(parse_formula(f"${formula}$")) == said


@pytest.mark.parametrize(
    ("formula", "marked", "advice"),
    [
        (r"$1+\frca{1}{2}$", r"\frca", r'did you mean "\frac"'),
        (r"$\frac{1}{2$", "{", "add }"),
        (r"$\frac{1}$", r"\frac", r"\frac{3}{4}"),
        ("$x}$", "}", "delete it"),
        ("$(x+1]$", "(", "add )"),
        ("$x^$", "^", "x^2"),
        ("$x^2^3$", "^", "braces"),
        ("$3/$", "/", "3/4"),
        (r"$\left(x)$", r"\left", r"\right)"),
        (r"$\ce{Ca(OH2}$", "(", "add )"),
        (r"$\begin{pmatrix}1\end{pmatrix}$", r"\begin", r"\binom"),
        ("$" + "(" * 13 + "1" + ")" * 13 + "$", "(", "fewer"),
        ("$" + "1+" * 500 + "1$", "$", "split it"),
    ],
)
def test_a_mistake_has_its_place_and_a_hint(formula, marked, advice):
    with pytest.raises(BadMaths) as raised:
        parse_formula(formula)
    assert formula[slice(*raised.value.span)] == marked
    assert advice in raised.value.full_hint()


def test_stars_style_a_formula_only_from_outside():
    (paragraph,) = parse_markup(r"**Is $a*b*c$** worth $5?")
    spans = [(span.text, span.bold, span.formula is not None) for span in paragraph.spans]
    assert spans == [("Is ", True, False), ("a × b × c", True, True), (" worth $5?", False, False)]


def test_every_example_in_the_manual_is_maths():
    tables = (ROOT / "docs/maths.md").read_text(encoding="utf-8").partition("## Prices")[0]
    examples = re.findall(r"`(\$[^`]+\$)`", tables)
    assert len(examples) > 50
    assert [each for each in examples if not parse_markup(each)[0].spans[0].formula] == []


@settings(max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), min_size=1, max_size=14).map("".join))
def test_any_formula_is_read_or_refused_at_a_place_in_it(inside):
    formula = f"${inside}$"
    try:
        row = parse_formula(formula)
    except BadMaths as mistake:
        span = mistake.span
    else:
        spoken(row)
        assert set(re.findall("[123]", inside)) <= set(plain_form(row).translate(str.maketrans("¹²³₁₂₃", "123123")))
        return
    assert 0 <= span[0] < span[1] <= len(formula)


@settings(max_examples=200, deadline=None)
@given(st.text("$$$x5{}*\\+", max_size=12))
def test_escaped_text_prints_as_typed(text):
    assert plain_text(escape(text)) == text
    assert formulas_in(without_maths(text)) == []
