"""`pictures:` in a deck, and `focus` in a template."""

import pytest
from PIL import Image, ImageChops, ImageDraw
from reading import codes, picture_of
from serving import Editor
from test_pictures import saved

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
CARD = "card_size: 100x100mm\ncards: [{image: art/a.png}]\n"


def stripes():
    """Three squares, one above the other."""
    image = Image.new("RGB", (900, 2700), GREEN)
    image.paste(RED, (0, 0, 900, 900))
    image.paste(BLUE, (0, 1800, 900, 2700))
    return image


def set_up(scratch, image, settings=""):
    scratch.write(saved(image, "PNG"), "art/a.png")
    scratch.write(f'front: {{picture: "{{{{ card.image }}}}", {settings}}}', "templates/default.yaml")


def printed(scratch, deck, *places, **options):
    """The colours at these shares of the card's width and height."""
    page = picture_of(scratch.build(deck.replace("100x100", "150x150"), **options), scale=1)
    side = 150 / 25.4 * 72
    points = [((page.width - side) / 2 + x * side, (page.height - side) / 2 + y * side) for x, y in places]
    return [pytest.approx(page.getpixel(point), abs=12) for point in points]


@pytest.mark.parametrize(
    ("template", "settings", "colors"),
    [
        ("", "", [GREEN, GREEN]),
        ("focus: top", "", [RED, RED]),
        ("focus: top", "focus: centre", [GREEN, GREEN]),
        ("focus: top, fit: contain", "", [RED, BLUE]),
        ("", "focus: bottom", [BLUE, BLUE]),
        ("", "focus: 50% 33%", [RED, GREEN]),
        ("", "focus: 0% 100%, zoom: 1.2", [BLUE, BLUE]),
        ("", "fit: contain", [RED, BLUE]),
        ("", "fit: contain, zoom: 2, focus: top", [RED, GREEN]),
    ],
)
def test_the_part_that_shows(scratch, template, settings, colors):
    set_up(scratch, stripes(), template)
    assert printed(scratch, CARD + f"pictures: {{A.PNG: {{{settings}}}}}", (0.5, 0.2), (0.5, 0.8)) == colors


def test_a_chosen_crop_has_no_note_but_may_be_blurry(scratch):
    set_up(scratch, stripes())
    assert codes(scratch.check(CARD)) == ["cropped-picture"]
    assert codes(scratch.check(CARD + "pictures: {art\\A.png: {focus: top}}")) == []
    (blurry,) = scratch.check(CARD + "pictures: {a.png: {zoom: 2}}").problems
    assert blurry.hint.startswith("zoom in less")


@pytest.mark.parametrize(
    ("entry", "code", "hint"),
    [
        ("art/a.jpg: {zoom: 2}", "unused-picture", 'did you mean "art/a.png"'),
        ("B.png: {zoom: 2}", "duplicate-key", "remove"),
        ("art/a.png: {focus: tpo, fit: contain}", "bad-value", "30% 60%"),
        ("art/a.png: {focus: 30% 160%, fit: contain}", "bad-value", "30% 60%"),
        ("art/a.png: {zoom: 0.5, fit: contain}", "bad-value", "fit: contain"),
    ],
)
def test_mistakes_are_reported_at_their_line(scratch, entry, code, hint):
    set_up(scratch, stripes())
    scratch.write(saved(stripes(), "PNG"), "b.png")
    deck = f"image_fit: contain\ncards: [{{image: art/a.png}}, {{image: b.png}}]\npictures:\n  b.png:\n  {entry}"
    (problem,) = scratch.check(deck).problems
    assert (problem.code, problem.line) == (code, 5)
    assert hint in problem.hint


def test_a_picture_that_only_the_template_names_is_used(scratch):
    set_up(scratch, stripes())
    scratch.write(
        "front: {stack: [{text: '{{ card.name }}'}, {picture: art/a.png, grow: 1}]}", "templates/default.yaml"
    )
    assert codes(scratch.check("cards: [A]\npictures: {a.png: {focus: top}}")) == []


@pytest.mark.parametrize("change", ["focus: top", "zoom: 1.2", "fit: contain", "clean: drawing"])
def test_a_change_reprints_just_that_card(scratch, change):
    scratch.write(saved(stripes(), "PNG"), "a.png")
    deck = "cards: [{name: A, image: a.png}, B]\n"
    scratch.build(deck, mark_printed=True)
    reprint = scratch.check(deck + f"pictures: {{a.png: {{{change}}}}}", changed=True).reprint
    assert [change.card for change in reprint.changes] == ["A"]


def test_the_editors_preview_follows_a_new_focus(scratch):
    set_up(scratch, stripes())
    scratch.write(CARD + "pictures: {a.png: {focus: top}}")
    with Editor(scratch.folder) as editor:
        key = editor.json("state")["state"]["piles"][0]["cards"][0]["key"]
        before = editor.json(f"cards/{key}/preview", {"edits": {}})["faces"]
        scratch.write(CARD + "pictures: {a.png: {focus: bottom}}")
        editor.json("state")
        assert editor.json(f"cards/{key}/preview", {"edits": {}})["faces"][0] != before[0]


def photo_of_a_drawing():
    """A wide sky, a sun, a black block and a pencil line, on paper that is yellow and darker to one side."""
    sheet = Image.new("RGB", (1000, 1000), WHITE)
    pen = ImageDraw.Draw(sheet)
    pen.rectangle((0, 0, 1000, 400), (70, 130, 230))
    pen.ellipse((100, 450, 400, 750), (255, 230, 60))
    pen.rectangle((600, 450, 900, 750), (35, 35, 35))
    pen.line((100, 850, 900, 850), (130, 130, 130), 10)
    light = Image.linear_gradient("L").rotate(90).resize(sheet.size).point(lambda value: 125 + value // 3)
    lamp = Image.merge("RGB", (light, light.point(lambda value: value * 0.95), light.point(lambda value: value * 0.8)))
    return ImageChops.multiply(sheet, lamp)


def test_a_drawing_prints_as_ink_on_white(scratch):
    set_up(scratch, photo_of_a_drawing())
    places = [(0.03, 0.95), (0.97, 0.95), (0.5, 0.6), (0.1, 0.2), (0.9, 0.2), (0.25, 0.6), (0.75, 0.6), (0.5, 0.85)]
    colors = printed(scratch, CARD + "pictures: {a.png: {clean: drawing}}", *places)
    assert colors[:3] == [WHITE] * 3
    drawn = [(70, 130, 230), (70, 130, 230), (255, 230, 60), (35, 35, 35), (130, 130, 130)]
    assert [color.expected for color in colors[3:]] == [pytest.approx(color, abs=45) for color in drawn]  # deeper
