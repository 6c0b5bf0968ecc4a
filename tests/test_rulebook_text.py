"""What was typed into a rulebook prints, or a problem says why not."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import page_texts, text_of

from generator import build_deck
from generator.art.icons import LICENCE_ADDRESS
from generator.build.handouts import feedback_pdf
from generator.diagnostics import Problems, Source
from generator.documents.dialect import parse_markdown
from generator.documents.misreadings import check_markdown

DECK = "values: {hand: 5}\ncards: [Rope]"


def problems_of(scratch, markdown):
    scratch.write(f"# Rules\n\n{markdown}\n\nThe end.\n".encode(), "rulebook.md")
    return scratch.check(DECK).problems


def printed(scratch, markdown):
    assert not problems_of(scratch, markdown)
    return text_of(scratch.build(name="rulebook.pdf"))


def test_these_print_as_typed(scratch):
    lines = [
        "Score 6*2 and 7*3, or 2*5*8, or (1+2)*3*(4+5).",
        "Area is w*h*d here.",
        "[Goal]: Escape",
        "[Source]: https://x.test/a",
        "Name:_____, age:_____.",
        "Date (__/__/__) today",
        "Tick [_] or [_], see (*) and (*).",
        "You don`t and can`t.",
        "Win\\/lose",
        "#1 rule: R&D; x < 3 > y",
        "-2 points",
    ]
    text = printed(scratch, "\n\n".join(lines))
    assert [line for line in lines if line not in text] == []


def test_real_markdown_still_works(scratch):
    markdown = "*One* **two** _three_ ___four___ **5**x [six][s] \\*7\n\n[s]: https://x.test\n\n1. a\n1. b"
    assert "One two three four 5x six *7 1. a 2. b" in printed(scratch, markdown)


@pytest.mark.parametrize(
    "lines",
    [
        ["a) Draw", "b) Play"],
        ["Players: 2", "Time: 20 minutes"],
        ["Step 1 is to draw", "Step 2 is to play"],
        ["2 dice", "1 coin"],
        ["[Goal]: Win", "[Setup]: Deal"],
        ["1\\. Miss", "4\\. Hit"],
    ],
)
def test_a_list_without_markdown_keeps_its_lines(lines):
    assert [node.type for node in parse_markdown(lines).walk() if "break" in node.type] == ["hardbreak"]


def test_typed_bullets_make_a_list():
    (listing,) = parse_markdown(["• Draw", "•Play"]).children
    assert (listing.type, len(listing.children)) == ("bullet_list", 2)


def test_a_tag_at_the_end_of_a_line_joins_no_words_or_entries(scratch):
    markdown = "- Draw{% if values.hand %} two{% endif %}\n- Play{# why? #}\nnow\n\n"
    markdown += "{% for n in [1, 2] %}\n{{ n }}{% if loop.first %}+{% endif %}\n{% endfor %}"
    assert "• Draw two • Play now 1+2" in printed(scratch, markdown)


@pytest.mark.parametrize(
    ("markdown", "line", "column"),
    [
        ("##Winning", 3, 1),
        ("Then:\n-Roll a die", 4, 1),
        ("*Roll a die", 3, 1),
        ("1.Roll a die", 3, 1),
        ("Keep { values.hand }} cards", 3, 6),
        ("Keep {values.hand} cards", 3, 6),
        ("Lose a {icon:heart now", 3, 8),
        ("% endif %}", 3, 9),
        ("Card {#1} and {# a note #}", 3, 6),
        ("1. Miss\n3. Hit", 4, 1),
        ("+ 2 points for a pair", 3, 1),
        (">= 10 wins", 3, 1),
        ("# of players: 4", 3, 1),
        ("Roll the die.\n---", 4, 1),
        ("Be <b>quick</b>", 3, 4),
        ("    Be **quick**", 3, 8),
        ("~~~ Setup ~~~", 3, 1),
        ("- Draw\n- Play\nThe winner is last.", 5, 1),
        ("| A | B |\n| 1 | 2 |", 3, 1),
        ("| A |\n|---|\n| 1 |\nNow roll.", 6, 1),
        ('[Site](https://x.test "Ours")', 3, 24),
    ],
)
def test_a_likely_misreading_is_a_warning(scratch, markdown, line, column):
    found = [(each.severity, each.code, each.line, each.column) for each in problems_of(scratch, markdown)]
    assert found == [("warning", "rulebook-markup", line, column)]


def test_a_row_that_starts_with_an_empty_cell_cannot_lose_its_end(scratch):
    (problem,) = problems_of(scratch, "| A |\n|---|\n|| lost |")
    assert "1 column," in problem.message


STARTS = [
    "",
    "",
    "",
    "- ",
    "* ",
    "•",
    "1. ",
    "2) ",
    "7. ",
    "# ",
    "> ",
    "    ",
    "| ",
    "[Key]: ",
    "```",
    "~~~",
    "---",
    "=",
]
WORDS = [
    "draw",
    "Food",
    "3",
    "12",
    " ",
    " ",
    " ",
    "*",
    "**",
    "_",
    "___",
    "[",
    "]",
    "(",
    ")",
    ":",
    "`",
    "\\",
    "<",
    ">",
    '"',
]
LINES = st.builds(
    lambda start, words: start + "".join(words), st.sampled_from(STARTS), st.lists(st.sampled_from(WORDS))
)


@settings(max_examples=500)
@given(st.lists(LINES, min_size=1, max_size=5))
def test_every_letter_and_digit_is_kept_or_warned_of(lines):
    problems = Problems()
    tree = parse_markdown(lines)
    check_markdown(tree, Source("rulebook.md", "\n".join(lines)), [(line, 1) for line in lines], problems)
    kept = ""
    for node in list(tree.walk())[1:]:
        if node.type == "list_item":
            kept += node.info
        elif node.type == "link":  # an address that is not a web address is printed, with a warning
            kept += node.attrs["href"]
        elif not node.children:
            kept += node.content if node.token else ""
    assert problems.in_order() or not Counter(filter(str.isalnum, "".join(lines))) - Counter(kept)


@pytest.mark.parametrize(
    ("markdown", "line", "column", "words"),
    [
        ("{% for n in [1] %}\n{{ n }}", 3, 1, "add {% endfor %}"),
        ("So {% if 1 %}\nyes", 3, 4, "add {% endif %}"),
        (
            "{% for n in [1] %}\n{% if n %}\nx\n{% endfor %}",
            4,
            1,
            "{% endif %} after the last line that belongs to it, be",
        ),
        ("{% for n in [1] %}\nx\n{% for m in [1] %}\n{% endfor %}", 3, 1, "add {% endfor %}"),
        ("{% for n in [1] %}\nx\n{% endif %}", 3, 1, "write {% endfor %} on line 5"),
        ("{% for n in [1] %}\nx\n{% end for %}", 3, 1, "write {% endfor %} on line 5"),
        ("x\n{% endif %}", 4, 1, "nothing to end"),
        ("{% else %}", 3, 1, "no {% if %}"),
        ("Keep {{ values.hand cards.\nDon't stop.\n{{ deck.total }}", 3, 6, "end it with }}"),
        ("Keep {{ values.hand } cards.", 3, 6, "end it with }}"),
        ("{% if 1 }\nx\n{% endif %}", 3, 1, "end it with %}"),
        ("Card {#1", 3, 6, "end it with #}"),
        ("{% raw %}\n{{", 3, 1, "add {% endraw %}"),
        ('{{ count("Rope) }}\n{{ count("Rope") }}', 3, 1, "quote"),
        ("{{ values hand }}", 3, 1, '"hand" is out of place'),
        ("{{ 1 + }}", 3, 1, "missing at its end"),
        ("{% For n in [1] %}\nx\n{% endfor %}", 3, 1, "small letters"),
    ],
)
def test_a_broken_tag_is_blamed_where_it_opened(scratch, markdown, line, column, words):
    (problem,) = problems_of(scratch, markdown)
    said = f"{problem.message} {problem.hint}"
    assert (problem.code, problem.line, problem.column) == ("bad-expression", line, column)
    assert words in said
    assert not any(word in said for word in ("Jinja", "token", "template", "block", "statement"))


def test_one_of_a_thing_is_singular(scratch):
    assert "1 card " in printed(scratch, "Hello.")
    cards = ", ".join(f"Card{number}x" for number in range(41))
    assert "1 other " in text_of(scratch.build(f"report: yes\ncards: [{cards}]", "report.pdf"))


@pytest.mark.parametrize("options", [{}, {"booklet": True, "large_print": True, "paper": "a4"}])
def test_every_pdf_credits_the_icons(scratch, options):
    scratch.write("Hello.", "rulebook.md")
    scratch.write("players: 2\nreport: yes\ncards: [Rope]\nstat_sheets: {sections: [boxes: [Luck]]}")
    result = build_deck(scratch.folder, scratch.out, sets=2, **options)
    (scratch.out / "feedback.pdf").write_bytes(feedback_pdf([result]))
    pdfs = list(scratch.out.rglob("*.pdf"))
    assert len(pdfs) == 6
    assert [pdf.name for pdf in pdfs if LICENCE_ADDRESS not in page_texts(pdf)[0]] == []
