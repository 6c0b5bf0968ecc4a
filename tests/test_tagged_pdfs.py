"""Documents that a screen reader can read: their tags as read back, and veraPDF's check for PDF/UA-1."""

import os
import re
import shutil
import subprocess

import pypdf
import pytest
from conftest import Scratch
from PIL import Image
from reading import ROOT, find, text_of
from tags import TaggedPdf

from generator import build_deck, check_deck
from generator.build.handouts import feedback_pdf
from generator.options import ACTIVITIES

DECK = """
title: Camp <&> Co
language: en-GB
players: 2-4
report: {dice: [1, 2]}
cards:
  - {name: Rope, count: 2, cost: 1, power: 1, icon: rope-coil, text: "Cross $x^2$ rivers."}
  - {name: Raft, cost: 2, power: 2, text: "Pay 2 {icon:hearts} now."}
  - {name: Tent, cost: 3, power: 3, text: שלום עולם}
"""
STORY = " ".join(f"word{number}" for number in range(1200))
ROWS = [[f"row{number}", f"{number * 2}" if number % 5 else ""] for number in range(70)]
TABLE = "\n".join(f"| {name} | {double} |" for name, double in ROWS)
RULEBOOK = f"""
# Camp

{{{{ cover("Rope", "Raft", time=20) }}}}

## Start

#### Skipped

Take $\\frac{{1}}{{2}}$ a {{icon:rope-coil}} from [our big shop](https://shop.test/a) today.

## Steps

1. First
   - Inner
2. Second

> Read this aloud.

---

![A red tent](tent.png)

![](old_map.png)

###### Deep

## Story

{STORY}

## Doubles

| Name | Double |
|---|---|
{TABLE}

## Parts

{{{{ faces("Rope", "Raft", "Tent") }}}}

{{{{ how_to_read("Rope") }}}}

{{{{ components() }}}}

{{{{ setup_diagram(players=3, dice=2) }}}}

{{{{ column_break() }}}}

{{{{ page_break() }}}}

{{{{ card_reference() }}}}

{{{{ draw_odds() }}}}

{{{{ dice_odds(1, 2) }}}}
"""
WAYS = {
    "plain": {},
    "low ink": {"ink": "low"},
    "large print": {"large_print": True},
    "draft": {"draft": True},
    "booklet": {"booklet": True},
    "all at once": {"ink": "low", "large_print": True, "draft": True, "booklet": True},
}


@pytest.fixture(scope="module")
def camp(tmp_path_factory):
    deck = Scratch(tmp_path_factory.mktemp("camp"))
    deck.write(DECK)
    deck.write(RULEBOOK, "rulebook.md")
    for name, color in (("tent.png", "red"), ("old_map.png", "blue")):
        Image.new("RGB", (200, 100), color).save(deck.folder / name)
    return deck


def built(deck, out, **options):
    """Its documents, by file name."""
    result = build_deck(deck, out, paper="a4", **options)
    assert result.ok, result.problems
    return {file.path.name: file.path for file in result.files if re.search("rulebook|report|-key", file.path.name)}


@pytest.fixture(scope="module")
def books(camp):
    return {way: built(camp.folder, camp.out / way, only="rulebook,report", **WAYS[way]) for way in WAYS}


@pytest.fixture(scope="module")
def book(books):
    return TaggedPdf(books["plain"]["rulebook.pdf"])


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    out = tmp_path_factory.mktemp("keys")
    made = built(ROOT / "starters/maths", out, activity=",".join(ACTIVITIES), students=9)
    return made | built(ROOT / "starters/science", out, activity="pairs", large_print=True, ink="low", draft=True)


def outline(tag):
    return [tag.name, *map(outline, tag.tags)] if tag.tags else f"{tag.name} {tag.text}"


def after(pdf, heading):
    """The tags that follow it."""
    tags = pdf.document.tags
    return tags[[tag.text for tag in tags].index(heading) + 1 :]


def test_it_has_a_title_and_a_language(book):
    assert book.catalog["/Lang"] == "en-GB"
    assert book.reader.xmp_metadata.dc_title == {"x-default": "Camp <&> Co: rulebook"}
    assert book.claims_to_conform


def test_headings_skip_no_level(book):
    assert [outline(tag) for tag in book.document.all(r"H\d")] == [
        "H1 Camp",
        "H2 Start",
        "H3 Skipped",
        "H2 Steps",
        "H3 Deep",
        "H2 Story",
        "H2 Doubles",
        "H2 Parts",
    ]


def test_maths_icons_and_links_are_read_in_their_place(book):
    paragraph = after(book, "Skipped")[0]
    assert paragraph.text == "Take [one over two] a [rope coil icon] from our big shop today."
    assert [tag.name for tag in paragraph.tags] == ["Formula", "Figure", "Link"]
    link = paragraph.tags[-1]
    assert link.text == "our big shop"
    assert {each["/A"]["/URI"] for each in link.annotations} == {"https://shop.test/a"}


def test_lists_quotes_and_pictures(book):
    inner = ["L", ["LI", "Lbl •", ["LBody", "P Inner"]]]
    assert [outline(tag) for tag in after(book, "Steps")[:4]] == [
        ["L", ["LI", "Lbl 1.", ["LBody", "P First", inner]], ["LI", "Lbl 2.", ["LBody", "P Second"]]],
        ["BlockQuote", "P Read this aloud."],
        "Figure [A red tent]",
        "Figure [picture: old map]",
    ]
    assert after(book, "Steps")[0].entries["/A"]["/ListNumbering"] == "/Decimal"


def test_the_cover_and_the_diagram_are_described(book):
    opening = [tag.text for tag in book.document.tags[:6]]
    assert "[A fan of cards: Rope and Raft]" in opening
    assert "20 minutes" in opening
    assert any(text.startswith("[The table, set up for 3 players.") for text in book.document.texts("Figure"))


def test_a_card_is_described_by_what_it_says(book):
    rope, raft, tent, _ = (text for text in book.document.texts("Figure") if text.startswith("[Card: "))
    assert "Rope" in rope
    assert "Cross x squared rivers." in rope
    assert "Pay 2 hearts icon now." in raft
    assert "שלום עולם" in tent


@pytest.mark.parametrize("way", WAYS)
def test_long_texts_and_tables_stay_whole_across_columns_and_pages(books, way):
    pdf = TaggedPdf(books[way]["rulebook.pdf"])
    assert STORY in pdf.document.texts("P")
    header, *rows = pdf.document.all("Table")[0].tags
    assert outline(header) == ["TR", "TH Name", "TH Double"]
    assert [cell.entries["/A"]["/Scope"] for cell in header.tags] == ["/Column"] * 2
    assert [row.texts("TD") for row in rows] == ROWS
    assert "NameDouble" in pdf.artifacts


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_printing_reads_the_same(books, book, way):
    def parts(pdf):
        return [outline(tag) for tag in after(pdf, "Start")]

    pdf = TaggedPdf(books[way]["rulebook.pdf"])
    assert parts(pdf) == parts(book)
    assert ("DRAFT" in pdf.artifacts) == ("draft" in WAYS[way])
    skipped = r"DRAFT|\d+ / \d+|(DRAFT · )?Camp <&> Co: rulebook|Icons: .*|NameDouble|CardCopies.*|Chance to beat.*"
    assert [text for text in pdf.artifacts if not re.fullmatch(skipped, text)] == []


def test_the_contents_are_links(books):
    contents = after(TaggedPdf(books["all at once"]["rulebook.pdf"]), "Contents")[0]
    links = contents.all("Link")
    assert [link.text.split()[0] for link in links] == ["Start", "Steps", "Story", "Doubles", "Parts"]
    assert [link.annotations[0]["/Contents"] for link in links] == [link.text for link in links]


def test_charts_say_their_numbers(books):
    figures = TaggedPdf(books["plain"]["report.pdf"]).document.texts("Figure")
    assert figures[0] == "[Bar chart. Rope: 2 (50%). Raft: 1 (25%). Tent: 1 (25%).]"


def test_maths_can_still_be_searched_for(books):
    """Rope is on the cover, in two pictures and in the card reference."""
    pdf = books["plain"]["rulebook.pdf"]
    assert sum(len(find(pdf, page, "x2")) for page in range(len(pypdf.PdfReader(pdf).pages))) == 4


def test_every_copy_of_an_answer_sheet_has_its_own_tags(keys):
    titles = TaggedPdf(keys["tasks-key.pdf"]).document.texts("H1")[1:]
    assert len(titles) == text_of(keys["tasks-key.pdf"]).count(titles[0]) >= 9


def test_the_same_deck_gives_the_same_bytes(camp, books):
    again = built(camp.folder, camp.out / "again", only="rulebook")
    assert again["rulebook.pdf"].read_bytes() == books["plain"]["rulebook.pdf"].read_bytes()


def test_cards_have_no_tags(scratch):
    assert "/StructTreeRoot" not in pypdf.PdfReader(scratch.build("cards: [{name: Rope}]")).root_object


def test_a_draft_with_a_missing_letter_does_not_claim_to_conform(scratch):
    scratch.write("cards: [{name: Rope}]")
    scratch.write("A letter is missing: \U0010fffd", "rulebook.md")
    build_deck(scratch.folder, scratch.out, draft=True)
    pdf = TaggedPdf(scratch.out / "game/rulebook.pdf")
    assert "A letter is missing: \ufffd" in pdf.document.texts("P")
    assert not pdf.claims_to_conform


def test_verapdf_passes_them_all(books, keys, scratch):
    program = shutil.which("verapdf")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs veraPDF on the PATH")
    files = [*keys.values(), *(file for made in books.values() for file in made.values())]
    for game in ("the-road", "national-catastrophe"):
        files += built(ROOT / "decks" / game, scratch.out, only="rulebook,report").values()
    results = [scratch.check("cards: [{name: Rope, count: lots}]"), check_deck(ROOT / "starters/trumps", scratch.out)]
    files.append(scratch.write(feedback_pdf(results), "feedback.pdf"))
    command = [program, "-f", "ua1", "--format", "text", "-v", *files]
    quick_start = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    checked = subprocess.run(command, capture_output=True, text=True, env=quick_start)
    assert sorted(checked.stdout.splitlines()) == sorted(f"PASS {file} ua1" for file in files)
