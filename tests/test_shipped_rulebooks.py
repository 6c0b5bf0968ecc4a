"""The two games' rulebooks and sheets, as they come out on paper."""

import re

import pypdfium2
import pytest
from PIL import ImageOps
from reading import MM, ROOT, page_texts, picture_of, text_of

from generator import build_deck

GAMES = ["the-road", "national-catastrophe"]
MARGIN = 15 * MM
FOOTER = 19 * MM
GUTTER = 20


@pytest.fixture(scope="module", params=[(game, paper) for game in GAMES for paper in ("letter", "a4")], ids="-".join)
def rulebook(request, tmp_path_factory):
    game, paper = request.param
    result = build_deck(ROOT / "decks" / game, tmp_path_factory.mktemp(game), paper=paper, only="rulebook")
    assert not result.problems
    return result.files[0].path


def columns_of(pdf, number):
    """Each as a list that says, for every point down the page, whether anything is printed there."""
    ink = ImageOps.invert(picture_of(pdf, number, scale=1).convert("L"))
    middle = ink.width / 2
    for left, right in ((MARGIN, middle - GUTTER), (middle + GUTTER, ink.width - MARGIN)):
        yield ink.crop((left, MARGIN, right, ink.height - FOOTER)).getprojection()[1]


def test_it_takes_two_sheets_and_no_column_has_a_large_gap(rulebook):
    assert len(page_texts(rulebook)) == 4
    for number in range(4):
        for printed in columns_of(rulebook, number):
            longest_gap = max(map(len, "".join(map(str, printed)).split("1")))
            assert longest_gap < len(printed) / 4, f"page {number + 1}"


def test_every_heading_is_on_one_line(rulebook):
    source = (ROOT / "decks" / rulebook.parent.name / "rulebook.md").read_text(encoding="utf-8")
    headings = re.findall(r"^#+ ([^{\n]+)$", source, re.MULTILINE)
    with pypdfium2.PdfDocument(rulebook) as document:
        lines = [line.strip() for page in document for line in page.get_textpage().get_text_range().splitlines()]
    assert len(headings) > 10
    assert [heading for heading in headings if heading.upper() not in lines] == []


def test_it_opens_with_the_cover_and_the_table_and_ends_with_what_we_added(rulebook):
    first, *_, last = texts = page_texts(rulebook)
    for part in ("players best with", "minutes", "Ages 13+", "SETTING UP", "they roll again", "pile"):
        assert part in first
    assert re.search("Your (Traveller|Survivor) sheet", first)
    assert "The design is theirs. The wording of the cards and rules is ours" in last
    assert "variant" in last.partition("WHAT WE ADDED")[2]
    assert "†" not in "".join(texts)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("game", "sheets"), [("the-road", 2), ("national-catastrophe", 3)])
def test_the_booklets_stay_thin(tmp_path, game, sheets, paper):
    result = build_deck(ROOT / "decks" / game, tmp_path, paper=paper, booklet=True, only="rulebook")
    assert not result.problems
    assert result.files[0].pages == 2 * sheets


def test_the_traveller_sheet_has_the_limits_on_stealing_sleep_and_loot(tmp_path):
    text = text_of(build_deck(ROOT / "decks/the-road", tmp_path, only="stat-sheets").files[0].path)
    for rule in ("from a dead or sleeping player", "1 Food or less", "never twice in a row", "takes up to 2"):
        assert rule in text
