import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import assert_problems, codes, text_of

from generator.color import BLACK
from generator.diagnostics import Problems
from generator.frame import Symbol, Text
from generator.text.catalog import Catalog
from generator.text.lines import wrap
from generator.text.markup import escape, parse_markup
from generator.text.shaping import Typeface
from generator.text.words import Typesetter

TYPESETTER = Typesetter(Catalog(None, Problems()))


def measured(markup):
    return TYPESETTER.measure(parse_markup(markup), Typeface())


def spelled(markup):
    def span(s):
        return f"<{s.text}>" if s.is_icon else f"{'B' * s.bold}{'I' * s.italic}[{s.text}]"

    return " / ".join(line.marker + "".join(map(span, line.spans)) for line in parse_markup(markup))


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("a **b** *c* ***d***", "[a ]B[b][ ]I[c][ ]BI[d]"),
        ("**a *b* c**", "B[a ]BI[b]B[ c]"),
        ("habl*o*", "[habl]I[o]"),
        ("2 * 3 * 4, 2*3*4, a*b*c", "[2 * 3 * 4, 2*3*4, a*b*c]"),
        ("(a+b)*(c+d)*(e+f)", "[(a+b)*(c+d)*(e+f)]"),
        ("**open", "[**open]"),
        (r"\*a\* \{icon:key} C:\new", r"[*a* {icon:key} C:\new]"),
        ("+1 {icon:heart}!", "[+1 ]<heart>[!]"),
        ("Pick:\n- a\n* b\n2. c", "[Pick:] / •[a] / •[b] / 2.[c]"),
        ("- 5", "[- 5]"),
        ("**a\nb**", "B[a] / B[b]"),
    ],
)
def test_markup(markup, expected):
    assert spelled(markup) == expected


@given(st.text("ab *\\{}:icon-.", min_size=1).map(str.strip).filter(bool))
def test_escaped_text_stays_as_it_is(text):
    assert spelled(escape(text)) == f"[{text}]"


@given(st.lists(st.text("abcWMil,-/é2", min_size=1, max_size=14), min_size=1, max_size=40), st.floats(20, 300))
def test_wrapping_loses_nothing_and_fills_each_line(words, width):
    text = " ".join(words)
    block = wrap(measured(text), width, 10, 1.2)
    assert "".join(word.text for line in block.lines for word in line.words) == text
    assert bool(block.too_wide) == any(line.width * 10 > width + 1e-3 for line in block.lines)
    for line, following in zip(block.lines, block.lines[1:], strict=False):
        assert (line.width + line.words[-1].space_width + following.words[0].width) * 10 > width


def test_a_line_never_breaks_inside_a_word_that_changes_style():
    lines = wrap(measured("lose **2 HP**, un**believ**able"), 1, 10, 1.2).lines
    assert ["".join(word.text for word in line.words) for line in lines] == ["lose ", "2 HP, ", "unbelievable"]


def test_an_inline_icon_stands_on_the_line_between_its_words():
    before, icon, after = wrap(measured("a {icon:heart} b"), 100, 10, 1.2).items(0, 0, BLACK)
    assert (type(before), type(icon), before.baseline) == (Text, Symbol, after.baseline)
    assert before.x < icon.x < icon.x + icon.size <= after.x
    assert 0 < icon.y + icon.size - before.baseline < 2.5


def test_other_fonts_are_used_as_fallbacks_and_the_text_stays_searchable(scratch):
    assert "Ωμέγα office ⚂ ∑ 😀 Ж" in text_of(scratch.build("cards: [{name: Ωμέγα, text: Ωμέγα office ⚂ ∑ 😀 Ж}]"))


def test_what_cannot_print_is_an_error_at_its_line(scratch):
    source = f"""
        cards:
          - name: Odd
            text: "fine \U000f0001"    # error: missing-character
          - name: Long
            icon: key
            flavor: Short.
            text: {"many words " * 90}  # error: text-overflow
          - name: Wide
            text: {"W" * 40}           # error: text-overflow
    """
    result = scratch.check(source)
    assert_problems(result, source)
    assert "U+F0001" in result.problems[0].message
    assert '"Long"' in result.problems[1].message and "even at 7 pt" in result.problems[1].message


def test_cutting_as_much_as_the_hint_says_is_enough_and_not_far_too_much(scratch):
    def check(words):
        return scratch.check(f"cards: [{{name: A, icon: key, text: {'word ' * words}}}]")

    cut = int(re.search(r"cut about (\d+) words", check(200).problems[0].hint)[1])
    assert (codes(check(200 - cut)), codes(check(200 - cut + 1))) == ([], ["text-overflow"])


def test_an_icon_tag_broken_over_lines_is_plain_text():
    assert [line.spans[0].text for line in parse_markup("{icon:die\n}\nmore")] == ["{icon:die", "}", "more"]


def test_a_word_shrinks_to_fit_before_it_is_split(scratch):
    pdf = scratch.build('cards: [{name: "Donau\u00addampf\u00adschiff\u00adfahrt"}]')
    assert "Donaudampfschifffahrt" in text_of(pdf).replace("\u00ad", "")


def test_a_label_gets_its_capital_by_the_decks_language(scratch):
    assert "İsim 3" in text_of(scratch.build("language: tr\ncards: [{name: A, isim: 3}]"))
