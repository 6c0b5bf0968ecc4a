"""Maths is real text that stands on the line, and takes the size and colour of the words around it."""

import subprocess
import sys
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import codes, find, text_of

from generator.color import INK, Color
from generator.diagnostics import Problems
from generator.frame import Frame, Group, Halo, Path, Text
from generator.frame.roles import Figure
from generator.geometry import Size
from generator.imposition.ink import LineArt
from generator.layout.artwork import with_halos
from generator.layout.fingerprint import Fingerprints
from generator.maths import tree
from generator.template.boxes import Style
from generator.text.catalog import Catalog
from generator.text.lines import wrap, wrap_largest
from generator.text.markup import Paragraph, Span, parse_markup
from generator.text.shaping import Typeface
from generator.text.words import Typesetter

RED = Color(200, 0, 0)
TYPESETTER = Typesetter(Catalog(None, Problems()))


def measured(markup, family="Source Sans 3", typesetter=TYPESETTER):
    return typesetter.measure(parse_markup(markup), Typeface(family))


def framed(markup, size=10, **options):
    wrapped = wrap(measured(markup, **options), 1000, size, 1.2)
    return Frame(Size(1000, wrapped.height), tuple(wrapped.items(0, 0, RED)))


def letters(frame):
    """Each text by what it says, at its place in the frame."""
    found = {}
    for item, spot in frame.walk():
        if isinstance(item, Text):
            x, baseline = spot.transform.point(item.x, item.baseline)
            found["".join(run.text for run in item.runs).strip()] = item._replace(x=x, baseline=baseline)
    return found


def bars(frame):
    return [spot.of(item.outline.bounds) for item, spot in frame.walk() if isinstance(item, Path)]


def lines(markup, width):
    wrapped = wrap_largest(measured(markup), width, [10], 1.2)
    assert not wrapped.too_wide
    return ["".join(word.text for word in line.words).replace(" ", "") for line in wrapped.lines]


def test_maths_stands_on_the_baseline_with_smaller_scripts_above_and_below():
    at = letters(framed("Is $x^2 + a_n$"))
    assert at["x"].baseline == pytest.approx(at["Is"].baseline)
    assert at["2"].baseline < at["x"].baseline < at["n"].baseline
    assert at["2"].size == at["n"].size < at["x"].size == 10


def test_a_fraction_is_stacked_around_its_bar_and_makes_its_line_taller():
    frame = framed("$2 3/4$")
    at = letters(frame)
    (bar,) = bars(frame)
    assert at["3"].baseline < bar.y < at["2"].baseline < at["4"].baseline < frame.size.height
    assert at["2"].rect.right < bar.x < at["3"].x == pytest.approx(at["4"].x)
    assert frame.size.height > framed("$2$").size.height


def test_brackets_and_roots_grow_with_what_they_hold():
    def glyph(markup, sign):
        return letters(framed(markup))[sign].runs[0].glyphs[0].number

    assert glyph("$(1/2)^3$", "(") != glyph("$(12)^3$", "(")
    assert glyph("$sqrt(1/2)$", "√") != glyph("$sqrt(12)$", "√")


def test_a_recurring_dot_is_over_its_digit():
    frame = framed(r"$0.1\dot{6}$")
    six = letters(frame)["6"]
    (dot,) = bars(frame)
    assert six.x < dot.x < dot.right < six.rect.right
    assert dot.bottom < six.baseline - 0.65 * six.size


def test_maths_is_never_too_small_to_read():
    deep = letters(framed(r"$\frac{1}{\frac{2}{\frac{3}{x^{4^5}}}}$", size=4))
    assert min(text.size for text in deep.values()) == pytest.approx(5)


def test_a_long_formula_breaks_after_a_sign_and_keeps_its_punctuation():
    assert lines("So ($a + b = c + d$).", 45) == ["So(a+", "b=c+d)."]
    assert lines(r"$\ce{2H2 + O2 -> 2H2O}$", 60) == ["2H₂+O₂→", "2H₂O"]
    assert lines("Check that $a + b = c$.", 70) == ["Checkthat", "a+b=c."]


def test_a_formula_reads_from_left_to_right_in_hebrew():
    at = letters(framed("שלום $a + b = c$"))
    assert at["a"].x < at["b"].x < at["c"].x < at["שלום"].x


@pytest.mark.parametrize(
    ("around", "large_print", "used"),
    [("Andika", False, "Andika"), ("Bangers", False, "Source Sans 3"), ("Oswald", True, "Atkinson Hyperlegible")],
)
def test_words_and_digits_use_a_font_for_reading(around, large_print, used):
    typesetter = Typesetter(Catalog(None, Problems(), large_print=large_print))
    at = letters(framed(r"$\ce{Co2}$", family=around, typesetter=typesetter))
    assert at["Co"].runs[0].font.family == at["2"].runs[0].font.family == used


def test_bars_take_the_colour_halo_and_low_ink_of_letters():
    frame = framed("$3/4$")
    haloed = frame.with_items(with_halos(Style(stroke=INK, stroke_width=1), list(frame.items)))
    assert [type(item.around) for item in haloed.all_items() if isinstance(item, Halo)] == [Text, Text, Path]
    assert [item.fill for item in frame.all_items() if isinstance(item, Path)] == [RED]
    low_ink = LineArt().of(frame).all_items()
    (bar,) = (item for item in low_ink if isinstance(item, Path))
    assert {item.color for item in low_ink if isinstance(item, Text)} == {bar.fill} != {RED}


def test_a_formula_is_one_figure_with_its_spoken_description():
    (role,) = {item.frame.role for item in framed("$x + 1 = y$").items if isinstance(item, Group)}
    assert isinstance(role, Figure)
    assert role.description == "x plus one equals y"


def test_each_formula_has_its_own_fingerprint():
    formulas = ["$x^2$", "$x_2$", "$x^3$", "$0.3$", r"$0.\dot{3}$", r"$0.\overline{3}$", "$3/4$", "$4/3$"]
    assert len({Fingerprints().of(framed(formula)) for formula in formulas}) == len(formulas)


def rows_of(nodes):
    return st.lists(nodes, max_size=3).map(lambda items: tree.Row(tuple(items)))


def nodes_of(nodes):
    row = rows_of(nodes)
    maybe = st.none() | row
    bracket = st.sampled_from(["", *"()[]{}|‖⟨⟩⌊⌋⌈⌉"])
    return st.one_of(
        st.builds(tree.Fraction, row, row, st.booleans()),
        st.builds(tree.Scripts, nodes | row, maybe, maybe, st.booleans()),
        st.builds(tree.Root, row, maybe),
        st.builds(tree.Brackets, bracket, row, bracket),
        st.builds(tree.Accent, st.sampled_from(get_args(tree.Mark)), row),
        st.builds(tree.Arrow, st.sampled_from("→←↔⇌⇄"), maybe, maybe),
    )


LEAVES = st.one_of(
    st.builds(tree.Symbol, st.sampled_from("xhπΩé∑+="), st.sampled_from(get_args(tree.Spacing)), st.booleans()),
    st.builds(tree.Text, st.sampled_from(["", " ", "cm", "שלום 2"])),
    st.builds(tree.Space, st.sampled_from([-0.2, 1])),
)


@settings(max_examples=50)
@given(rows_of(st.recursive(LEAVES, nodes_of, max_leaves=8)))
def test_any_formula_is_readable_and_stays_within_its_line(formula):
    text = TYPESETTER.measure([Paragraph((Span("", formula=formula),))], Typeface())
    wrapped = wrap(text, 1000, 6, 1.2)
    frame = Frame(Size(1000, wrapped.height), tuple(wrapped.items(0, 0, RED)))
    assert not text.faults
    assert all(item.size > 4.999 for item in frame.all_items() if isinstance(item, Text))
    assert all(0 <= bar.y <= bar.bottom <= wrapped.height for bar in bars(frame))


def test_a_character_that_no_font_has_is_a_fault():
    assert [fault.code for fault in measured("$\\text{a\U0010fffd}$").faults] == ["missing-character"]


def test_maths_can_be_searched_for_in_the_pdf(scratch):
    pdf = scratch.build(r"""
        title: Sums
        cards:
          - {name: One, text: 'Find $x^2$ and $3/4$ of $\pi h$'}
          - {name: Two, count: 2, text: '$\ce{H2O}$'}
        """)
    text = text_of(pdf)
    assert len(find(pdf, 0, "x2")) == 1
    assert len(find(pdf, 0, "H2O")) == 2
    assert "Findx2and34ofπh" in text.replace(" ", "")


def test_faint_maths_is_warned_of_and_maths_that_cannot_fit_is_an_overflow(scratch):
    scratch.write("front: {text: '{{ card.text }}', color: '#eeeeee', fill: white}", "templates/pale.yaml")
    assert "low-contrast" in codes(scratch.check("title: T\ntemplate: pale\ncards: [{name: A, text: $x^2$}]"))
    too_long = "1234567890" * 9
    (problem,) = scratch.check(f"title: T\ncards:\n- name: A\n  text: $1/{too_long}$").problems
    assert (problem.code, problem.line) == ("text-overflow", 4)
    assert "two formulas" in problem.hint


def test_a_deck_without_maths_loads_none_of_this(scratch):
    deck = scratch.write("title: T\ncards: [{name: A, text: π costs $5}]")
    script = "import sys, generator; assert generator.check_deck(sys.argv[1]).ok; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", script, deck], capture_output=True, text=True, check=True)
    assert "generator.text.formulas" not in run.stdout
    fallbacks = Catalog(None, Problems()).fallbacks(False, False)
    assert "Noto Sans Math" not in [font.family for font in fallbacks if not font.origin]
