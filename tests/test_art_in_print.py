"""Borders, pips, colours, backs and huge pictures, as they come out."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import Image, ImageChops
from reading import codes, page_texts, picture_of, run

RED = (255, 0, 0)
WHITE = (255, 255, 255)


def exported(scratch, target="png", *options):
    result = run("export", scratch.folder, "--to", target, "-o", scratch.out, *options)
    assert result.exit_code == 0, result.stderr
    return scratch.out / "game" / target


def opened(path):
    with Image.open(path) as picture:
        return picture.convert("RGB")


def test_bleed_grows_only_the_borders_on_the_cards_edge(scratch):
    scratch.write(
        "front: {stack: [{stack: [], height: 1in, border: red, border_width: 0.1in}]}", "templates/default.yaml"
    )
    scratch.write("cards: [A]")
    (path,) = exported(scratch, "mpc").glob("001*")
    card = opened(path)  # 300 pixels to an inch, with 36 of bleed
    down_the_middle = [card.getpixel((400, y)) for y in (2, 33, 60, 70, 300, 310, 332, 340)]
    assert down_the_middle == [RED, RED, RED, WHITE, WHITE, RED, RED, WHITE]
    assert [card.getpixel((x, 150)) for x in (2, 33, 60, 70)] == [RED, RED, RED, WHITE]


def test_text_beside_a_circle_is_not_on_it(scratch):
    layers = "[{shape: circle, fill: black, valign: top}, {text: '{{ card.name }}', color: white, at: %s}]"
    for anchor, expected in (("top-left", ["low-contrast"]), ("center", [])):
        scratch.write(f"front: {{layers: {layers % anchor}}}", "templates/default.yaml")
        assert codes(scratch.check("cards: [Oar]")) == expected


@pytest.mark.parametrize(
    "pip",
    [
        "shape: circle, border: black, fill: \"{{ 'black' if n < card.level else 'white' }}\"",
        "shape: star, border: black, fill: \"{{ 'gold' if n < card.level else '' }}\"",
        "shape: diamond, scale: 0.4, fill: \"{{ 'red' if n < card.level else 'pink' }}\"",
        "stack: [], border: black, fill: \"{{ 'navy' if n < card.level else '#eeeeee' }}\"",
        "icon: heart, color: \"{{ 'red' if n < card.level else '#dddddd' }}\"",
    ],
)
def test_low_ink_keeps_full_pips_darker_than_empty_ones(scratch, pip):
    row = f"[{{for: n in range(3), width: 9mm, height: 9mm, {pip}}}]"
    scratch.write(f"front: {{row: {row}}}", "templates/default.yaml")
    darkness = []
    for level in range(4):
        page = picture_of(scratch.build(f"cards: [{{level: {level}}}]", ink="low"), scale=2).convert("L")
        darkness.append(sum(page.histogram()[:200]))
    assert all(more > less + 100 for less, more in pairwise(darkness))


@pytest.mark.parametrize(("fill", "expected"), [("black", True), ("white", False)])
def test_low_ink_keeps_one_ticked_box(scratch, fill, expected):
    box = f"{{shape: rectangle, width: 9mm, height: 9mm, border: black, fill: {fill}}}"
    scratch.write(f"front: {{stack: [{box}]}}", "templates/default.yaml")
    page = picture_of(scratch.build("cards: [A]", ink="low")).convert("L")
    assert (page.histogram()[175] > 2000) == expected


def write_svg(scratch, inside):
    scratch.write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7">{inside}</svg>', "a.svg")
    scratch.write("front: {picture: '{{ card.image }}'}", "templates/default.yaml")
    scratch.write("cards: [{image: a.svg}]")


RECT = '<rect width="5" height="7" %s/>'


@pytest.mark.parametrize(
    ("inside", "expected"),
    [
        (RECT % 'style="fill: light-dark(rgb(0, 128, 0), var(--dark, #111))"', (0, 128, 0)),
        (RECT % 'style="fill:#f00;fill:color(display-p3 0.4 0.6 0.8);fill-opacity:1"', (85, 155, 209)),
        (RECT % 'style="fill:#f00;fill:future(1)"', RED),
        (RECT % 'fill="var(--missing, teal)"', (0, 128, 128)),
        (RECT % 'fill="oklch(62.8% 0.2577 29.23)"', RED),
        (RECT % 'fill="rgb(0 0 255 / 50%)"', (127, 127, 255)),
        (RECT % 'fill="hsl(120deg 100% 25%)" stroke="null"', (0, 128, 0)),
        (RECT % 'fill="#f00 icc-color(print, 0, 1, 1, 0)"', RED),
        ('<g style="--a: red" color="var(--a)">' + RECT % 'fill="currentcolor"' + "</g>", RED),
        ("<style>:root{--a:0 0 255} .a{fill:rgb(var(--a))} .unused{fill:x}</style>" + RECT % 'class="a"', (0, 0, 255)),
        ('<linearGradient id="a"><stop stop-color="hwb(0 0% 0%)"/></linearGradient>' + RECT % 'fill="url(#a)"', RED),
    ],
)
def test_svg_colors(scratch, inside, expected):
    write_svg(scratch, inside)
    (path,) = exported(scratch).glob("001*")
    assert opened(path).getpixel((375, 525)) == pytest.approx(expected, abs=3)


@pytest.mark.parametrize("color", ["bluish", "var(--missing)", "var(--loop)", "rgb(1 2)", "#12345", "future(1)"])
def test_an_svg_color_that_is_not_understood_is_named(scratch, color):
    write_svg(scratch, RECT % f'style="--loop: var(--loop); fill: {color}"')
    (problem,) = scratch.check().problems
    assert problem.code == "bad-picture" and color in problem.message


def test_a_square_logo_on_the_back(scratch):
    logo = Image.new("RGB", (900, 900), "red")
    logo.paste("blue", (90, 0, 810, 900))
    scratch.write("back: {image: logo.png}\ncards: [A]")
    logo.save(scratch.folder / "logo.png")
    (note,) = scratch.check(backs="duplex").problems
    assert (note.code, note.line) == ("cropped-picture", 1)
    assert opened(exported(scratch, "png", "--backs") / "back-1.png").getpixel((60, 525)) == (0, 0, 255)
    assert not scratch.check("image_fit: contain\nback: {image: logo.png}\ncards: [A]", backs="duplex").problems
    assert opened(exported(scratch, "png", "--backs") / "back-1.png").getpixel((60, 525)) == RED


@pytest.mark.parametrize("template", ["flashcard", "default"])
@pytest.mark.parametrize(("cards", "is_empty"), [("[{name: A, back: B}]", True), ("[{name: A, back: B}, C, D]", False)])
def test_a_blank_has_room_for_an_answer_if_its_pile_has_answers(scratch, template, cards, is_empty):
    deck = f"title: Quiz\ncard_size: poker\ntemplate: {template}\ncards: {cards}"
    pdf = scratch.build(deck, "chosen.pdf", blank=9)
    assert len(page_texts(pdf)) == 2
    page = picture_of(pdf, 1)
    assert (page.histogram()[255] > 0.8 * page.width * page.height) == is_empty


TOP_IS_RED = "{stack: [{stack: [], height: 1in, fill: red}]}"


def test_horizontal_cards_for_a_shop_and_tabletop_simulator(scratch):
    scratch.write(f"front: {TOP_IS_RED}\nback: {TOP_IS_RED}", "templates/default.yaml")
    scratch.write("card_size: 3.5x2.5in\ncards: [{name: A, count: 2}]")
    folder = exported(scratch, "mpc")
    front = opened(next(folder.glob("001*")))
    seen_through_the_card = opened(folder / "back-1.png").transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert front.getpixel((800, 500)) == seen_through_the_card.getpixel((800, 500)) == RED
    assert ImageChops.difference(front, seen_through_the_card).crop((0, 0, 400, 1100)).getbbox() is None

    folder = exported(scratch, "tts")
    (deck,) = json.loads((folder / "game.json").read_bytes())["ObjectStates"]
    assert [each["SidewaysCard"] for each in (deck, *deck["ContainedObjects"])] == [True] * 3
    sheet = opened(folder / "sheet-1.png")
    assert sheet.size == (2 * 750, 2 * 1050)
    assert [sheet.getpixel((x, 500)) for x in (50, 700)] == [WHITE, RED]


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize(("mode", "color"), [("RGBA", (90, 90, 90, 255)), ("I;16", 90 * 257), ("L", 90)])
def test_the_largest_picture_builds_in_a_gigabyte(scratch, mode, color):
    scratch.write("front: {picture: '{{ card.image }}'}", "templates/default.yaml")
    scratch.write("cards: [{image: a.png, count: 9}]")
    Image.new(mode, (9000, 11000), color).save(scratch.folder / "a.png", compress_level=1)
    build = [sys.executable, "-m", "generator", "build", scratch.folder, "-o", scratch.out]
    subprocess.run(["sh", "-c", 'ulimit -v 1000000; exec "$@"', "sh", *build], check=True)
    assert picture_of(scratch.out / "game/cards.pdf").getpixel((600, 800)) == (90, 90, 90)
