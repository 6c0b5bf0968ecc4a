import io
import shutil
from fractions import Fraction

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reading import ROOT, assert_problems, codes, find, page_sizes, page_texts, text_of

from generator import build_deck
from generator.diagnostics import Position, Problems, Source
from generator.documents.flow import Passage, flow
from generator.documents.strips import Strip
from generator.frame import Frame
from generator.geometry import Rect, Size
from generator.rules.odds import chance_to_beat, chance_within, percent

DECK = """
    title: Isle
    values: {limit: 4, odd: "a | b [x](https://x.test) # <x>"}
    piles:
      scavenge: [{name: Rusted Dagger, count: 6, type: Weapon, text: Stab **hard**.}, {name: Food, count: 46}]
      starting: [{like: Food, count: 8}, {name: Gun, count: 1}]
"""


def rulebook(scratch, markdown, **options):
    scratch.write(markdown, "rulebook.md")
    return scratch.build(DECK, "rulebook.pdf", **options)


@pytest.mark.parametrize("deck", ["the-road", "national-catastrophe"])
def test_a_game_comes_with_all_its_documents(tmp_path, deck):
    result = build_deck(ROOT / "decks" / deck, tmp_path, paper="a4")
    assert [file.path.name for file in result.files] == ["cards.pdf", "rulebook.pdf", "stat-sheets.pdf", "report.pdf"]
    assert not result.problems


def test_one_changed_value_reaches_cards_rulebook_and_sheets(scratch):
    shutil.copytree(ROOT / "decks/the-road", scratch.folder)
    source = (scratch.folder / "deck.yaml").read_text(encoding="utf-8")
    folder = scratch.build(source.replace("cart_limit: 8", "cart_limit: 77").replace("dice: 4", "dice: 6")).parent
    for name, changed in (("cards", "roll 6 dice"), ("rulebook", "Gun 6"), ("stat-sheets", "Gun 6")):
        assert "77" in text_of(folder / f"{name}.pdf") and changed in text_of(folder / f"{name}.pdf")


def test_the_report_has_sums_charts_odds_and_each_design_once(tmp_path):
    build_deck(ROOT / "decks/the-road", tmp_path, only="report")
    text = text_of(tmp_path / "the-road/report.pdf")
    for part in ("Knife 8 + Clothes 8 + Food 24 = 40", "Food 34 (65%)", "Gun 1 2% 6% 10% 19%", "17888/87203", "2/2587"):
        assert part in text
    assert text.count("One wheel squeaks.") == 1


def test_odds_are_exact():
    assert [chance_to_beat(1, n) for n in (1, 2, 3, 4)] == list(map(Fraction, ("1/2", "20/201", "15/1276", "2/2587")))
    assert [chance_to_beat(4, n) for n in (2, 3)] == [Fraction(1623, 1685), Fraction(69315, 87203)]
    assert (chance_within(2, 4, 2), chance_within(1, 52, 99)) == (Fraction(5, 6), 1)
    assert [percent(Fraction(n, 1000)) for n in (0, 1, 125, 999, 1000)] == ["0%", "<1%", "13%", ">99%", "100%"]


def test_markdown_values_and_parts(scratch):
    Image.new("RGB", (600, 400), "teal").save(data := io.BytesIO(), "PNG")
    scratch.write(data.getvalue(), "my map.png")
    text = text_of(rulebook(scratch, """
        > Read *me*.

        3. Hold {{ values.limit }} of {{ count("Food") }} {icon:heart}
           - nested `code`

        | A | B |
        |---|---|
        | {{ values.odd }} | {{ find_card("Rusted Dagger").text }} |

        <b>bold</b> <img src="deck.yaml"> ![The map](<my map.png>)
        {{ components() }}
        {{ faces("Gun") }}
        {{ how_to_read("Rusted Dagger", text="Its rule") }}
    """))  # fmt: skip
    for part in ("Isle", "Read me.", "3. Hold 4 of 54", "nested code", "a | b [x](https://x.test) # <x>", "Stab hard."):
        assert part in text
    for part in ("<b>bold</b> <img src=", "The map", "52 Scavenge cards", "1 copy", "Its rule"):
        assert part in text


def test_only_web_and_mail_links_are_live(scratch):
    pdf = rulebook(
        scratch, "[a](https://x.test/a) <me@x.test> [b](file:///etc/passwd) [c](javascript:x) {{ values.odd }}"
    )
    links = [note["/A"]["/URI"] for note in pypdf.PdfReader(pdf).pages[0]["/Annots"]]
    assert links == ["https://x.test/a", "mailto:me@x.test"]
    assert codes(scratch.check()) == ["dead-link"] * 2


def test_mistakes_point_at_their_lines_even_after_a_loop(scratch):
    markdown = """
        {% for n in range(9) %}
        Line {{ n }}.
        {% endfor %}

        {{ values.limt }} and so on        # error: unknown-name
        and {icon:nothing-like-it}         # error: unknown-icon
        and {{ count("Fod") }}             # error: unknown-card
        and {{ cuont("Food") }}            # error: unknown-name

        ![x](gone.png)                     # error: missing-file

        Odd \U000f0001                     # error: missing-character

        Hold {limit}.                      # warning: unknown-placeholder

        | A |
        |---|
        | 1 | 2 |                          # error: not-printed
    """
    scratch.write(markdown, "rulebook.md")
    assert_problems(scratch.check(DECK), markdown)


@pytest.mark.parametrize(
    "markdown",
    ["{% for a in range(9999) %}{% for b in range(9999) %}x{% endfor %}{% endfor %}", "> " * 50 + "x", "{% if x %}"],
)
def test_a_runaway_or_unfinished_rulebook_is_an_error(scratch, markdown):
    scratch.write(markdown, "rulebook.md")
    assert codes(scratch.check(DECK)) in (["limit"], ["bad-expression"])


@pytest.mark.parametrize(
    ("sentence", "warned"),
    [
        ("There are 5 copies of Rusted Dagger.", True),
        ("- **Five** copies of the *Rusted\n  Dagger*", True),
        ("Shuffle the 50-card scavenge pile.", True),
        ("Each player draws from the 50-card Scavenge pile.", True),
        ("The starting pile has 10 cards.", True),
        ("This is a 60-card deck.", True),
        ("There are 6 copies of Rusted Dagger, 54 copies of Food and a 52-card scavenge pile.", False),
        ("The starting pile has 8 copies of Food.", False),
        ("Deal 3 Food. Gun (4). A 5-card hand. A 3-card discard pile.", False),
        ("Give each player 3 copies of Food.", False),
        ("If the scavenge pile has 3 cards, stop.", False),
        ("2 copies of Gunpowder, and 2 copies of the rules.", False),
    ],
)
def test_typed_counts(scratch, sentence, warned):
    scratch.write(f"Intro.\n\n{sentence}", "rulebook.md")
    assert [(p.code, p.line) for p in scratch.check(DECK).problems] == [("rulebook-count", 3)] * warned


def test_a_long_rulebook_has_contents_bookmarks_numbers_and_repeated_headers(scratch):
    pdf = rulebook(scratch, """
        {% for n in range(12) %}
        ## Chapter{{ n }}x
        {{ "Some words go here. " * 90 }}

        {% endfor %}
        ## Rows
        | Heading | Other |
        |---|---|
        {% for n in range(250) %}
        | row{{ n }}x | {{ "wide " * 20 }} |
        {% endfor %}
    """)  # fmt: skip
    texts, reader = page_texts(pdf), pypdf.PdfReader(pdf)
    page = max(number for number, text in enumerate(texts) if "Chapter11x" in text)
    assert page and f"Chapter11x {page + 1}" in texts[0]
    assert {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline[1]}["Chapter11x"] == page
    assert all(f"{number} / {len(texts)}" in text for number, text in enumerate(texts, 1))
    assert all("Heading Other" in text for text in texts if " row" in text)
    assert all(" ".join(texts).count(f"row{n}x") == 1 for n in range(250))


@given(st.lists(st.tuples(st.floats(5, 30), st.booleans()), min_size=1, max_size=80), st.sampled_from([1, 2]))
def test_flow_keeps_every_strip_in_order_and_leaves_no_heading_alone(shapes, columns):
    strips = [
        Strip(
            Frame(Size(10, height), ()), Position(Source("")), 3, heading and index % 2 == 0 and index < len(shapes) - 1
        )
        for index, (height, heading) in enumerate(shapes)
    ]
    pages = flow([Passage(strips[:6], 1), Passage(strips[6:], columns)], Rect(0, 0, 100, 100), Problems())
    placed = [(number, group) for number, page in enumerate(pages) for group in page]
    assert [group.frame for _, group in placed] == [strip.frame for strip in strips]
    assert all(group.y + group.frame.size.height <= 100.02 for _, group in placed)
    for strip, (page, group), (next_page, following) in zip(strips, placed, placed[1:], strict=False):
        assert not strip.with_next or (page, group.x) == (next_page, following.x)


def test_a_booklet_is_in_folding_order(scratch):
    pdf = rulebook(scratch, "{% for n in range(1, 7) %}\n# Leaf{{ n }}x\nWords.\n{% endfor %}", booklet=True)
    assert page_sizes(pdf) == [(792, 612)] * 4
    where = {n: (page, x > 396) for n in range(1, 7) for page in range(4) for x, _, _ in find(pdf, page, f"Leaf{n}x")}
    assert where == {1: (0, True), 2: (1, False), 3: (2, True), 4: (3, False), 5: (3, True), 6: (2, False)}


def test_a_card_reference_needs_no_markdown(scratch):
    text = text_of(
        scratch.build("rulebook: {reference: yes}\ncards: [{name: Rope, count: 3, text: Climb.}]", "rulebook.pdf")
    )
    assert "Card reference" in text and "Rope 3 Climb." in text


def test_stat_sheets_for_the_largest_table(scratch):
    pdf = scratch.build(
        "players: 2-5\ncards: [A]\nstat_sheets: {title: Hero, sections: [boxes: [Luck], track: 7-9, ticks: [Eat]]}",
        "stat-sheets.pdf",
    )
    assert [(text.count("Hero"), text.count("7 8 9")) for text in page_texts(pdf)] == [(4, 4), (4, 4)]


def test_mistakes_in_stat_sheets(scratch):
    source = """
        cards: [A]
        stat_sheets:
          - sections:                     # error: text-overflow
              - text: "{long}"
          - sections:
              - boxs: 3                   # error: unknown-key
              - track: many               # error: bad-count
              - cards: {type: Gem}        # error: unknown-type
        values: {long: LONG}
    """.replace("LONG", "word " * 900)
    assert_problems(scratch.check(source), source)


def test_a_fault_in_a_tag_is_not_blamed_on_the_same_word_in_the_text(scratch):
    scratch.write("The nosuch word, {{ deck.total }} and {{ nosuch }}", "rulebook.md")
    (problem,) = scratch.check("cards: [A]").problems
    assert (problem.code, problem.column) == ("unknown-name", 42)


@pytest.mark.parametrize(
    ("markdown", "is_wrong"),
    [
        ("1. Give each player one Food.\n2. Shuffle the 48 Scavenge cards.", False),
        ("1. Give each player one Food.\n2. Shuffle the 60 Scavenge cards.", True),
        ("Mix the Gun into Scavenge. Shuffle the 53 Scavenge cards.", False),
        ("Take out a Food.\n\n## Setup\nShuffle the 48 Scavenge cards.", True),
        ("## Example\nThere are 4 Rusted Dagger cards.", False),
        ("## Short game\nPlay once.\n\n## Cards\nThere's 4 Rusted Dagger cards.", True),
    ],
)
def test_a_count_may_follow_from_the_steps_before_it(scratch, markdown, is_wrong):
    scratch.write(markdown, "rulebook.md")
    assert codes(scratch.check(DECK)) == (["rulebook-count"] if is_wrong else [])
