"""Low ink, other sizes, contrast and perforated stock."""

import io

import pypdf
import pytest
from PIL import Image
from reading import MM, ROOT, codes, find, ink_on, page_sizes, page_texts, picture_of

from generator import build_deck

GAMES = ["the-road", "national-catastrophe"]
CENTRED = 'front: {text: "F{{ card.name }}x", align: center, valign: middle}'


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("theme", "most_in_all"), [("classic", 1 / 3), (None, 0.4)])  # a theme keeps some of its art
def test_low_ink_cards_take_at_most_a_third_and_keep_every_word(tmp_path, game, theme, most_in_all):
    deck = ROOT / "decks" / game
    full, low = (build_deck(deck, tmp_path / ink, ink=ink, theme=theme).files for ink in ("full", "low"))
    assert ink_on(low[0].path) <= ink_on(full[0].path) / 3
    whole_full, whole_low = (sum(ink_on(file.path) * file.pages for file in files) for files in (full, low))
    assert whole_low <= whole_full * most_in_all
    for one, other in zip(full, low, strict=True):
        assert page_texts(one.path) == page_texts(other.path)
        red, green, blue = picture_of(other.path, scale=1).split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_a_users_template_and_photo_get_low_ink(scratch):
    Image.radial_gradient("L").resize((900, 900)).save(photo := io.BytesIO(), "PNG")
    scratch.write(photo.getvalue(), "a.png")
    front = (
        "front: {fill: navy, stack: [{text: '{{ card.name }}', color: white, size: 60pt}, {picture: a.png, grow: 1}]}"
    )
    scratch.write(front, "templates/default.yaml")
    full = ink_on(scratch.build("cards: [{name: WWW, count: 9}]"))
    pdf = scratch.build(ink="low")
    x, y, _ = find(pdf, 0, "WWW")[0]
    assert ink_on(pdf) < full / 3
    assert picture_of(pdf, scale=1).convert("L").crop((x - 30, y - 9, x + 30, y + 9)).getextrema() == (51, 255)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", GAMES)
def test_small_cards_are_sixteen_to_a_page_and_still_readable(tmp_path, game, paper):
    result = build_deck(ROOT / "decks" / game, tmp_path, small=True, paper=paper, only="cards", sets=2)
    assert not result.problems and result.as_json()["printing"]["per_sheet"] >= 16
    assert min(text_sizes(result.files[0].path)) >= 5.9


def text_sizes(pdf):
    sizes = []
    for page in pypdf.PdfReader(pdf).pages:
        page.extract_text(visitor_text=lambda text, _, matrix, *rest: text.strip() and sizes.append(abs(matrix[3])))
    return [size for size in sizes if size != 1]


@pytest.mark.parametrize("game", GAMES)
def test_large_print(tmp_path, game):
    result = build_deck(ROOT / "decks" / game, tmp_path, large_print=True)
    assert not result.problems and result.as_json()["printing"]["per_sheet"] == 4
    for file in result.files:
        fonts = pypdf.PdfReader(file.path).pages[0]["/Resources"]["/Font"].values()
        names = " ".join(font["/BaseFont"] for font in fonts)
        assert "Atkinson" in names and "Oswald" not in names and "SourceSans3-Regular" not in names


@pytest.mark.parametrize(
    ("front", "words"),
    [("{text: Hi, color: yellow}", "#ffff00 on #ffffff is hard to read:"),
     ("{fill: black, stack: [{text: Hi, color: red}]}", "on a grey copier"),
     ("{layers: [{shape: rectangle, fill: navy}, {stack: [{text: Hi}]}]}", "on #000080"),
     ("{layers: [{shape: rectangle, fill: navy, height: 9mm}, {text: Hi, color: white}]}", None),
     ("{fill: navy, stack: [{text: Hi, fill: white}]}", None)],
)  # fmt: skip
def test_contrast(scratch, front, words):
    scratch.write(f"\nfront: {front}\nback: {{text: '{{{{ card.name }}}}'}}", "templates/default.yaml")
    problems = scratch.check("cards: [A, B]", backs="duplex").problems
    assert [(p.code, p.severity, p.line, words in p.message) for p in problems] == [
        ("low-contrast", "warning", 1, True)
    ] * bool(words)
    assert not scratch.check(backs="duplex", ink="low").problems


@pytest.mark.parametrize("color", ["red", "yellow", "lime", "magenta", "gray", "white", "black", "dodgerblue"])
def test_bundled_templates_are_readable_in_any_colour(scratch, color):
    deck = f"types: {{T: {{color: {color}}}}}\nback: {{color: {color}}}\ncards: [{{name: A, type: T, n: 1}}, B]"
    assert not scratch.check(deck, backs="duplex").problems


@pytest.mark.parametrize(
    ("stock", "paper", "card", "grid", "corner"),
    [("avery-5371", (215.9, 279.4), (88.9, 50.8), (2, 5), (19.05, 12.7)),
     ("Avery 8371", (215.9, 279.4), (88.9, 50.8), (2, 5), (19.05, 12.7)),
     ("5388", (215.9, 279.4), (127, 76.2), (1, 3), (44.45, 25.4)), ("L7414", (210, 297), (90, 52), (2, 5), (15, 18.5)),
     ("mine", (210, 297), (60, 40), (3, 2), (4, 30))],
)  # fmt: skip
@pytest.mark.parametrize("size", ["", "card_size: poker"])
def test_cards_land_on_the_perforations(scratch, stock, paper, card, grid, corner, size):
    scratch.write(CENTRED, "templates/default.yaml")
    scratch.write(
        "mine: {paper: a4, card: 60x40mm, columns: 3, rows: 2, left: 4mm, top: 30mm}", "../settings/stock.yaml"
    )
    pdf = scratch.build(f"{size}\ncards: [{{name: A, count: 11}}]", stock=stock)
    assert page_sizes(pdf)[0] == pytest.approx([side * MM for side in paper], abs=0.01)
    places = [(x / MM, y / MM) for x, y, _ in find(pdf, 0, "FAx")]
    assert len(places) == grid[0] * grid[1]
    for column in range(grid[0]):
        for row in range(grid[1]):
            middle = (corner[0] + (column + 0.5) * card[0], corner[1] + (row + 0.5) * card[1])
            assert any(place == pytest.approx(middle, abs=0.4) for place in places)


def test_stock_that_does_not_fit_its_paper(scratch):
    scratch.write("odd: {paper: a4, card: 60x40mm, columns: 4, rows: 2, left: 4mm, top: 30mm}", "stock.yaml")
    assert codes(scratch.check("cards: [A]", stock="odd")) == ["bad-value"]


@pytest.mark.parametrize(
    ("name", "options"),
    [("cards.pdf", {"stock": "avery-5371"}), ("rulebook.pdf", {"booklet": True}), ("cards.pdf", {"backs": "duplex"})],
)
def test_a_repeated_empty_frame_draws_nothing(scratch, name, options):
    scratch.write("front: {text: '{{ card.name }}'}\nback: {text: '{{ card.back }}'}", "templates/default.yaml")
    scratch.write("Play.", "rulebook.md")
    pdf = scratch.build("cards: [{name: Rope, count: 11}]", name, ink="low", **options)
    assert ink_on(pdf) < 0.01
