"""Dollar signs that are not maths print as typed, and maths is found and checked wherever it is typed."""

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import load_deck
from generator.expressions.budget import Budget
from generator.expressions.library import FILTERS
from generator.text.markup import escape, plain_text


def cards_of(deck):
    return [card for pile in deck.piles for card in pile.cards]


def printed(path):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path))


def marked_mistakes(problems):
    return [each.quote[each.marked[0] :][: each.marked[1]] for each in problems if each.code == "bad-maths"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (r"Pay \$5", r"Pay \$5"),
        (r"\$5 or \$10", r"\$5 or \$10"),
        (r"\$x$", "$x$"),
        (r"$x\$", "$x$"),
        (r"\$x\$ costs \$5", r"$x$ costs \$5"),
        (r"$x$ costs \$5", r"x costs \$5"),
        (r"\$\$x\$\$", "$$x$$"),
        (r"\\$5", r"\$5"),
    ],
)
def test_a_backslash_goes_only_where_it_stops_maths(typed, shown):
    assert plain_text(typed) == shown
    assert plain_text(typed, maths=False) == typed.replace("\\\\", "\\")


@settings(max_examples=500, deadline=None)
@given(st.text("$$$x5+ \\{}*", max_size=14))
def test_escaped_text_prints_as_it_is(text):
    assert plain_text(escape(text)) == " ".join(text.split())


def test_turning_maths_off_changes_no_name_or_id(scratch):
    deck = "maths: no\ntitle: $t^2$\nvalues: {n: k}\ncards: [{name: '$x^2$ $a{n}$', text: '\\$y\\$'}]"
    loaded = load_deck(scratch.write(deck))
    (card,) = cards_of(loaded)
    assert card.name == card.id == "$x^2$ $ak$"
    assert loaded.title == "$t^2$"
    scratch.write("{{ find_card('$x^2$ $ak$').name }} wins.\n", "rulebook.md")
    cards = scratch.build(deck)
    assert r"\$y\$" in printed(cards)
    assert "$t^2$" in printed(cards.with_name("rulebook.pdf"))
    assert "$x^2$ $ak$ wins." in printed(cards.with_name("rulebook.pdf"))


@pytest.mark.parametrize(
    ("text", "mistakes"),
    [
        (r"{{ card.name }}: $\frca{1}{2}$", [r"\frca"]),
        (r"$\frca{ {{ card.name }} }{2}$", [r"\frca"]),
        (r"{% if card.name %}$x^${% endif %}", ["^"]),
        (r"$x^{{ card.count }} + \frac{ {{ card.count }} }{2}$", []),
        (r"${{ card.count }}-${{ card.count }}", []),
        (r"$\ce{ {{ card.name }} }$", []),
    ],
)
def test_maths_beside_a_templates_tags_is_checked(scratch, text, mistakes):
    scratch.write(f"front:\n  text: '{text}'\n", "templates/sum.yaml")
    assert marked_mistakes(scratch.check("template: sum\ncards: [{name: H}]").problems) == mistakes


@pytest.mark.parametrize("types", ["", "types: {$x^$: {color: red}}\n"])
def test_a_mistake_in_a_types_name_is_one_error(scratch, types):
    deck = load_deck(scratch.write(types + "cards: [{name: A, type: $x^$}, {name: B, type: $x^$}]"))
    assert marked_mistakes(deck.problems) == ["^"]


@pytest.mark.parametrize("name", ["sums.md", "sums.txt"])
def test_a_list_may_mark_maths_with_brackets(scratch, name):
    rows = [r"- \( a - b \) - a difference", r"- \(\frac{1}{2}\) - half", r"- a square - \[x^2\]"]
    cards = cards_of(load_deck(scratch.write("\n".join(rows), name)))
    sides = [(card.name, card.values["back"]) for card in cards]
    assert sides == [("$a - b$", "a difference"), (r"$\frac{1}{2}$", "half"), ("a square", "$x^2$")]


def test_markdowns_escaped_brackets_are_no_maths(scratch):
    deck = load_deck(scratch.write("- cat - gato \\[1\\]\n- dog - perro\n- fish - pez\n", "words.md"))
    assert cards_of(deck)[0].values["back"] == "gato [1]"


def test_maths_counts_as_long_as_it_prints():
    with Budget().in_use():
        assert FILTERS["printed_length"](r"Is $\frac{1}{2}$") == len("Is 1/2")
