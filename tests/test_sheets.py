import itertools

import pypdf
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import ImageChops
from reading import MM, find, page_sizes, page_texts, picture_of

from generator.build.card_sheets import count_placed
from generator.diagnostics import Fault, Problems
from generator.frame import Frame, Group
from generator.geometry import CARD_SIZES, PAPERS, Size
from generator.imposition.grid import MARGIN, plan_grid
from generator.imposition.impose import Cutout, Imposer, Sheet
from generator.options import Options
from generator.settings import regional_paper
from generator.text.catalog import Catalog
from generator.text.words import Typesetter

CENTRED = """
    front: {text: "F{{ card.name }}x", align: center, valign: middle}
    back: {text: "B{{ card.back or back.title }}x", align: center, valign: middle}
"""


@pytest.mark.parametrize(
    ("paper", "millimetres", "cards"),
    [("letter", (215.9, 279.4), 9), ("a4", (210, 297), 9), ("legal", (355.6, 215.9), 10), ("a3", (420, 297), 18),
     ("tabloid", (431.8, 279.4), 18)],
)  # fmt: skip
def test_paper_size_and_poker_cards_to_a_page(scratch, paper, millimetres, cards):
    pdf = scratch.build("cards: [{name: Rope, count: 19}]", paper=paper)
    assert page_sizes(pdf)[0] == pytest.approx([side * MM for side in millimetres], abs=0.01)
    assert page_texts(pdf)[0].count("Rope") == cards


@pytest.mark.parametrize(("bleed", "extra"), [("0", 0), ("3mm", 6)])
def test_printed_cards_have_their_exact_size_and_bleed(scratch, bleed, extra):
    scratch.write("front: {stack: [], fill: red}", "templates/default.yaml")
    red, green, _ = picture_of(
        scratch.build("card_size: 70x120mm\ncards: [A]", bleed=bleed, guides="corners"), 0, 8
    ).split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 128)).getbbox()
    assert [(right - left) / 8 / MM, (bottom - top) / 8 / MM] == pytest.approx([70 + extra, 120 + extra], abs=0.1)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["letter", "a4", "legal"])
def test_the_right_back_is_behind_every_card(scratch, flip, paper):
    scratch.write(CENTRED, "templates/default.yaml")
    own = ", ".join(f"{{name: n{n}, back: n{n}}}" for n in range(7))
    pdf = scratch.build(
        f"piles: {{a: [{own}], Plain: [p0, p1, p2, p3], c: [{{name: z, back: z}}]}}", flip=flip, paper=paper
    )
    width, height = page_sizes(pdf)[0]
    # Turning a sheet about its upright edge mirrors left and right; about the other, top and bottom.
    about_upright_edge = (flip == "long") == (height > width)
    backs = {**{f"n{n}": f"n{n}" for n in range(7)}, **{f"p{n}": "Plain" for n in range(4)}, "z": "z"}
    assert len(page_sizes(pdf)) == 4
    for name, back in backs.items():
        ((page, (x, y, _)),) = [(page, place) for page in (0, 2) for place in find(pdf, page, f"F{name}x")]
        behind = (width - x, y, False) if about_upright_edge else (x, height - y, True)
        assert any(place == pytest.approx(behind, abs=1.5) for place in find(pdf, page + 1, f"B{back}x"))


def test_backs_are_not_printed_unless_asked_for(scratch):
    assert len(page_sizes(scratch.build("back: {icon: key}\ncards: [A]"))) == 1
    assert len(page_sizes(scratch.build(backs="duplex"))) == 2


def test_the_command_line_wins_over_the_decks_print_section(scratch):
    assert page_sizes(scratch.build("print: {paper: a4}\ncards: [A]"))[0][0] == pytest.approx(210 * MM)
    assert page_sizes(scratch.build(paper="letter"))[0][0] == 612


def test_label_scaling_and_fonts(scratch):
    pdf = scratch.build("title: Castaways\ncards: [{name: A, count: 10}]")
    assert "Castaways · sheet 2 of 2" in page_texts(pdf)[1]
    assert "50 mm" in page_texts(pdf)[1] and "game-icons.net" in page_texts(pdf)[1]
    reader = pypdf.PdfReader(pdf, strict=True)
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    fonts = reader.pages[0]["/Resources"]["/Font"].values()
    assert fonts and all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("paper", PAPERS)
def test_all_ink_is_within_a_printers_reach(scratch, paper):
    picture = picture_of(scratch.build(f"title: {'Long ' * 12}\ncards: [{{name: A, count: 20}}]", paper=paper), 0, 4)
    left, top, right, bottom = picture.convert("L").point(lambda value: 255 * (value < 250)).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) / 4 >= MARGIN - 0.6


def test_repeated_cards_are_drawn_once(scratch):
    few = scratch.build("cards: [{name: A, text: Some words., icon: backpack, count: 9}]").stat().st_size
    many = scratch.build("cards: [{name: A, text: Some words., icon: backpack, count: 900}]")
    assert (many.stat().st_size - few) / 99 < 1200  # bytes for each further page


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4")])
def test_the_default_paper_follows_the_region(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert regional_paper() == paper


@given(
    st.sampled_from(sorted(PAPERS)),
    st.builds(Size, st.floats(60, 560), st.floats(60, 560)) | st.sampled_from(sorted(CARD_SIZES.values())),
    st.sampled_from([0, 3 * MM]),
    st.integers(1, 60),
    st.sampled_from(["long", "short"]),
)
def test_imposition_places_each_piece_once_inside_the_margins(paper, size, bleed, number, flip):
    assume(max(size) + 2 * bleed < 540)
    grid = plan_grid(paper, size, bleed)
    pieces = [Cutout(Frame(size, ()), Frame(size, ())) for _ in range(number)]
    sheets = Imposer(grid, Options(flip=flip), Typesetter(Catalog(None, Problems()))).sheets(pieces, "T")
    pages = [page for sheet in sheets for page in sheet]
    placed = {item.frame: (index, item) for index, page in enumerate(pages) for item in page.items}
    assert len(pages) == 2 * -(-number // grid.capacity)
    for front, back, _ in pieces:
        (front_page, at), (back_page, behind) = placed[front], placed[back]
        assert back_page == front_page + 1 and front_page % 2 == 0
        assert at.x - bleed >= MARGIN - 0.02 and at.x + size.width + bleed <= grid.page.width - MARGIN + 0.02
        assert at.y - bleed >= MARGIN - 0.02 and at.y + size.height + bleed <= grid.page.height - MARGIN + 0.02
        mirrored = (
            (at.x + size.width, grid.page.height - at.y) if behind.turn else (grid.page.width - at.x - size.width, at.y)
        )
        assert (behind.x, behind.y) == pytest.approx(mirrored)
    for one, other in itertools.combinations(grid.slots(), 2):
        assert abs(one.x - other.x) >= size.width - 1e-6 or abs(one.y - other.y) >= size.height - 1e-6


def test_a_card_missing_from_the_sheets_stops_the_build():
    face = Frame(Size(10, 10), ())
    page = Frame(Size(99, 99), (Group(0, 0, face), Group(10, 0, face)))
    count_placed([Sheet(page, None)], [Cutout(face)] * 2, 2)
    with pytest.raises(Fault, match="not the 3"):
        count_placed([Sheet(page, None)], [Cutout(face)] * 3, 3)
