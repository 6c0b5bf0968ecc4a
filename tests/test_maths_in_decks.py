"""Maths comes whole through every stage that reads or changes text."""

import json
from html import escape

import pypdfium2
import pytest

from generator import load_deck
from generator.deck.to_spreadsheet import spreadsheet_files
from generator.dollars import formulas_in
from generator.edit.mentions import NameChange
from generator.expressions.budget import Budget
from generator.expressions.expression import parse_text
from generator.source.lists.styled import StyledText, runs_as_markup
from generator.text.markup import plain_text


def cards_of(deck):
    return [card for pile in deck.piles for card in pile.cards]


def found(problems):
    return [(each.severity, each.code, each.line, each.quote[each.marked[0] :][: each.marked[1]]) for each in problems]


def printed(path):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path))


def test_braces_in_maths_are_no_placeholders_and_filling_in_makes_no_maths(scratch):
    deck = load_deck(
        scratch.write(r"""
        values: {a: X, b: Y, half: $1/2$}
        combine: {n: [1, 2]}
        cards:
          - name: '{n}: $\frac{a}{n} + x^{{2}}$'
            text: '${a}-${b} is {half}'
        """)
    )
    assert deck.problems == ()
    card = cards_of(deck)[0]
    assert card.name == r"1: $\frac{a}{n} + x^{{2}}$"
    assert plain_text(card.values["text"]) == "$X-$Y is 1/2"


def test_mistakes_are_errors_where_they_were_typed(scratch):
    scratch.write("# Rules\n\nAdd $\\sqrt{2$ to it, not `$x^$`.\n", "rulebook.md")
    result = scratch.check(r"""
        title: Sums with $x^$
        cards:
          - name: Half
            text: Find $1 + \frca{1}{2}$ now
        """)
    assert sorted(found(result.problems)) == [
        ("error", "bad-maths", 1, "^"),
        ("error", "bad-maths", 3, "{"),
        ("error", "bad-maths", 4, r"\frca"),
    ]


def test_a_mistake_in_a_template_is_an_error_there(scratch):
    scratch.write("front:\n  text: $x^$\n", "templates/sum.yaml")
    result = scratch.check("template: sum\ncards: [{name: A}]")
    assert ("error", "bad-maths", 2, "^") in found(result.problems)


def test_maths_outside_dollar_signs_gets_one_note(scratch):
    deck = load_deck(
        scratch.write("cards:\n- name: Smile ^_^\n- name: Find x^2\n- name: Find y^3\n- name: $A = length$")
    )
    assert found(deck.problems) == [("note", "plain-maths", 3, "x^2")]


def test_latex_with_a_word_in_it_gets_a_warning(scratch):
    deck = load_deck(scratch.write(r"cards: [name: $2 \times width$]"))
    assert found(deck.problems) == [("warning", "plain-maths", 1, "width")]


def test_maths_can_be_turned_off(scratch):
    scratch.write("# Rules\n\nPay $y^$ now.\n", "rulebook.md")
    cards = scratch.build("""
        maths: no
        title: $t^$
        values: {n: 7}
        combine: {k: [4]}
        cards: [{name: $x^2$, text: "$a+{n}+{k}$ and $b^$ and c^2"}]
        """)
    assert "$x^2$" in printed(cards)
    assert "$a+7+4$ and $b^$" in printed(cards)
    assert "Pay $y^$ now." in printed(cards.with_name("rulebook.pdf"))
    assert scratch.check().problems == ()


def test_a_rulebook_keeps_maths_from_jinja_and_markdown(scratch):
    rules = r"""
        # Rules

        Take $a*b*c$ and $\frac{n}{x^{{2}}}$ and $x = {{ values.n }}$. Pay ${{ values.p }}-${{ values.p }} or \$4.

        | Sum | Size |
        |---|---|
        | $|x|$ | big |
        """
    scratch.write(rules, "rulebook.md")
    text = printed(scratch.build("values: {n: 1.5, p: 2.75}\ncards: [{name: A}]", "rulebook.pdf"))
    assert scratch.check().problems == ()
    assert text.count("×") == 2
    assert "Pay $2.75-$2.75 or $4." in text
    assert text.count("$") == 3


@pytest.mark.parametrize(
    ("template", "result"),
    [
        ("{{ t | upper }}", r"IS $\pi X$ BIG"),
        ("{{ t | lower }}", r"is $\pi X$ big"),
        ("{{ t | title }}", r"Is $\pi X$ Big"),
        ("{{ 1 }}: $x^{{2}}$", "1: $x^{ {2}}$"),
    ],
)
def test_a_template_leaves_maths_alone(template, result):
    with Budget().in_use():
        assert parse_text(template, ["t"]).evaluate({"t": r"is $\pi X$ big"}) == result


def test_backslashes_in_double_quotes_are_read_as_meant(scratch):
    deck = load_deck(
        scratch.write(r"""
        cards:
          - name: "$\frac{1}{2} \times 4$"
          - {name: "One\n$\sqrt{2} \ne 1$", text: "$\\pi$"}
          - name: Block
            text: |
              Say: "$\pi$"
        """)
    )
    assert [(each.code, each.line) for each in deck.problems] == [("backslash", 2), ("backslash", 3)]
    first, second, third = cards_of(deck)
    assert first.name == r"$\frac{1}{2} \times 4$"
    assert second.name == r"One $\sqrt{2} \ne 1$"
    assert second.values["text"] == r"$\pi$"
    assert third.values["text"] == r'Say: "$\pi$"'


def test_a_backslash_that_json_took_is_an_error(scratch):
    deck = load_deck(scratch.write(r'[{"front": "$2 \times 3$", "back": "6"}]', "sums.json"))
    assert [each.code for each in deck.problems if each.severity == "error"] == ["bad-maths"]


FIRST = r"$\frac{a}{b} - |c| \, \{a<b>c\}$"
SECOND = "$x = 2*3*y$"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("dash.txt", f"{FIRST} - one\n{SECOND} - two\n"),
        ("equals.txt", f"{FIRST} = one\n{SECOND} = two\n"),
        ("comma.txt", f"{FIRST},one\n{SECOND},two\n"),
        ("list.md", f"- {FIRST}: one\n- {SECOND}: two\n"),
        ("table.md", f"| Front | Back |\n|---|---|\n| {FIRST} | one |\n| {SECOND} | two |\n"),
        ("sheet.csv", f'front,back\n"{FIRST}",one\n{SECOND},two\n'),
        ("cards.json", json.dumps([{"front": FIRST, "back": "one"}, {"front": SECOND, "back": "two"}])),
        ("anki.txt", f"#separator:tab\n#html:true\n\\({escape(FIRST[1:-1])}\\)\tone\n\\[ {SECOND[1:-1]} \\]\ttwo\n"),
    ],
)
def test_a_list_keeps_maths_whole(scratch, name, content):
    deck = load_deck(scratch.write(content, name))
    assert [(card.name, card.values["back"]) for card in cards_of(deck)] == [(FIRST, "one"), (SECOND, "two")]
    assert [each for each in deck.problems if each.severity != "note"] == []


@pytest.mark.parametrize("switch", ["yes", "no"])
def test_a_deck_made_into_a_spreadsheet_keeps_its_maths(scratch, switch):
    deck = load_deck(scratch.write(f"maths: {switch}\ncards:\n- name: {SECOND}\n  text: '{FIRST}'"))
    for name, content in spreadsheet_files(deck).items():
        scratch.write(content, name)
    (before,) = cards_of(deck)
    (after,) = cards_of(load_deck(scratch.folder))
    assert (after.name, after.values["text"]) == (before.name, before.values["text"])


def test_renaming_a_card_leaves_maths_alone():
    assert NameChange("X", "Ace", []).in_prose("Play X if $X > 2$") == "Play Ace if $X > 2$"


def test_styles_from_another_program_put_no_stars_into_maths():
    runs = [StyledText("Is $2 + "), StyledText("x", frozenset({"italic"})), StyledText("$ ${a}-${b}?")]
    markup = runs_as_markup(runs)
    assert formulas_in(markup) == ["$2 + x$"]
    assert plain_text(markup) == "Is 2 + x ${a}-${b}?"
