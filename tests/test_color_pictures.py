"""`icon: 🐢`, and finding colour pictures by everyday words."""

import io
import json

import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect
from pypdf import PdfReader
from reading import codes, picture_of, run
from serving import Editor

from generator.art.emoji import emoji_names, emoji_svg
from generator.art.icons import find_icon, icon_name
from generator.color import BLACK
from generator.frame import Frame, Symbol
from generator.geometry import Size
from generator.render.pdf import render_pdf

APPLE_RED = (0xF8, 0x31, 0x2F)
SIDE = 128


def has_red(picture):
    return APPLE_RED in {color for _, color in picture.convert("RGB").getcolors(1 << 24)}


def has_apple(pdf, page=0):
    return has_red(picture_of(pdf, page, scale=3))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("🐢", "turtle"),
        ("Emoji/Red Apple", "red-apple"),
        ("emoji/🐢", "turtle"),
        ("❤", "red-heart"),
        ("❤\ufe0f", "red-heart"),
        ("👍🏽", "thumbs-up"),
        ("👩🏿\u200d🚀", "woman-astronaut"),
        ("1\ufe0f\u20e3", "keycap-1"),
        ("👉", "backhand-index-pointing-right"),
    ],
)
def test_ways_to_name_one(typed, name):
    assert icon_name(typed) == f"emoji/{name}"


@pytest.mark.parametrize(
    "deck",
    [
        "cards: [{name: A, icon: 🍎}]",
        "cards: [{name: A, text: 'Eat {icon:emoji/red-apple}'}]",
        "types: {Food: {icon: 🍎}}\ncards: [{name: A, type: Food}]",
        "fields: {food: {icon: 🍎}}\ncards: [{name: A, food: 2}]",
        "cards: list.csv",
    ],
)
def test_it_prints_in_color_as_vectors(scratch, deck):
    scratch.write("Name,Icon\nA,🍎\nB,🐢\n", "list.csv")
    pdf = scratch.build(deck)
    assert has_apple(pdf)
    assert not PdfReader(pdf).pages[0].images
    assert "Fluent Emoji" in PdfReader(pdf).metadata.subject


def test_on_a_back(scratch):
    assert has_apple(scratch.build("back: {icon: 🍎}\ncards: [A]", backs="duplex"), page=1)


def test_low_ink_takes_the_color_out(scratch):
    assert not has_apple(scratch.build("cards: [{name: A, icon: 🍎}]", ink="low"))


def test_an_emoji_in_text_stays_a_letter(scratch):
    pdf = scratch.build("cards: [{name: A, text: Eat 🍎}]")
    assert not has_apple(pdf)
    assert "Fluent Emoji" not in PdfReader(pdf).metadata.subject


def test_another_picture_is_reprinted(scratch):
    scratch.build("cards: [{name: A, icon: 🍎}, {name: B, icon: 🐢}]", mark_printed=True)
    result = scratch.check("cards: [{name: A, icon: 🍏}, {name: B, icon: emoji/turtle}]", changed=True)
    assert [change.card for change in result.reprint.changes] == ["A"]


@pytest.mark.parametrize(
    ("typed", "words"),
    [("🇪🇸", "flag"), ("🐢🐇", "just one"), ("emoji/turtel", 'did you mean "emoji/turtle"'), ("★", "no colour picture")],
)
def test_one_that_does_not_exist_is_an_error_at_its_row(scratch, typed, words):
    scratch.write(f"Name,Icon\nA,{typed}\nB,🐢\n", "list.csv")
    (problem,) = scratch.check("cards: list.csv").problems
    assert (problem.severity, problem.code, problem.line) == ("error", "unknown-icon", 2)
    assert words in problem.message + problem.hint


def test_a_column_of_other_signs_is_left_out(scratch):
    scratch.write("Name,Icon\nA,★\nB,☆\n", "list.csv")
    assert codes(scratch.check("cards: list.csv")) == ["not-printed"]


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("house", "house"),
        ("cats", "cat"),
        ("tortuga", "turtle"),
        ("platano", "banana"),
        ("éléphant", "elephant"),
        ("Schildkrote", "turtle"),
        ("gatto", "cat"),
        ("🐢", "turtle"),
    ],
)
def test_words_find_them_after_the_icons(word, first):
    found = json.loads(run("icons", word, "--json").stdout)["icons"]
    in_color = [name for name in found if name.startswith("emoji/")]
    assert in_color[0] == f"emoji/{first}"
    assert found[-len(in_color) :] == in_color


def test_the_picker_shows_them_and_fills_one_in(scratch, visit):
    scratch.write("cards: [{name: Apple}]")
    with Editor(scratch.folder) as editor:
        names = editor.json("icons?word=turtle&kind=any")["names"]
        assert (names[0], names[-1]) == ("turtle", "emoji/turtle")
        page = visit(editor.link)
        page.get_by_role("button", name="Choose an icon").click()
        page.get_by_label("Only colour pictures").check()
        page.get_by_label("Search the icons").fill("apple")
        expect(page.locator("#icons button")).to_have_text(["emoji/red-apple", "emoji/green-apple", "emoji/pie"])
        apple = page.get_by_role("button", name="emoji/red-apple")
        apple.locator("img").evaluate("image => image.decode()")
        assert has_red(Image.open(io.BytesIO(apple.screenshot())))
        apple.click()
        expect(page.get_by_label("Icon", exact=True)).to_have_value("emoji/red-apple")


def as_printed(name):
    page = Frame(Size(SIDE, SIDE), (Symbol(0, 0, SIDE, BLACK, find_icon(name)),))
    with pypdfium2.PdfDocument(render_pdf([page], name)) as document:
        return document[0].render().to_pil().convert("RGB")


def as_resvg_draws(svg):
    png = resvg_py.svg_to_bytes(svg_string=svg, width=SIDE, height=SIDE, background="white", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def differing_pixels(one, other):
    """Not counting edges, which the two smooth differently."""
    red, green, blue = ImageChops.difference(one, other).split()
    most = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return most.point(lambda step: 255 if step > 20 else 0).filter(ImageFilter.MinFilter(3)).histogram()[255]


def test_they_print_as_an_svg_viewer_draws_them():
    for name in sorted(emoji_names())[::40]:
        assert differing_pixels(as_printed(name), as_resvg_draws(emoji_svg(name))) == 0, name
