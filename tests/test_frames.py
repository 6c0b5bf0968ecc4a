"""Frames: transforms, outlines, clips, baselines, roles, and lines of different heights."""

import io
import itertools

import pypdf
import pytest
from reading import find, picture_of

from generator.art.icons import find_icon
from generator.color import BLACK, WHITE, Color
from generator.diagnostics import Position, Problems, Source
from generator.documents.blocks import Body, Break, Heading, ItemList, RichText, Table, plain
from generator.documents.figures import Bar, bar_chart
from generator.documents.pages import paginate
from generator.documents.pen import Pen, TextStyle
from generator.documents.style import Band, DocumentStyle
from generator.frame import (
    Bookmark,
    Frame,
    Group,
    Icon,
    Link,
    Outline,
    Path,
    Rectangle,
    Symbol,
    Text,
    magnified,
    roles,
)
from generator.frame.outline import CurveTo, MoveTo
from generator.geometry import Rect, Size
from generator.imposition.bleed import with_bleed
from generator.imposition.ink import LineArt
from generator.layout.contrast import paints_at
from generator.render.pdf import render_pdf
from generator.text.catalog import Catalog
from generator.text.lines import balanced, wrap
from generator.text.markup import Paragraph, Span
from generator.text.shaping import Typeface
from generator.text.words import Typesetter

RED = Color(200, 0, 0)
PAGE = Size(100, 100)
WHOLE = Rect(0, 0, 100, 100)
NOWHERE = Position(Source(""))
# Three ems high, with two of them above the baseline.
TALL = Frame(Size(10, 30), (Rectangle(Rect(0, 0, 10, 30), RED),), baseline=20)


@pytest.fixture
def typesetter():
    return Typesetter(Catalog(None, Problems()))


@pytest.fixture
def pen(typesetter):
    return Pen(typesetter, DocumentStyle(BLACK, "hearts", Band(BLACK)), Problems())


def page_of(*items):
    return Frame(PAGE, items)


def pixels(frame, scale=1):
    return picture_of(render_pdf([frame], ""), scale=scale)


def red_area(frame):
    """Left, top, right and bottom of what is painted red."""
    picture = pixels(frame, 4)
    red = [
        255 if r > 150 and g < 100 else 0 for r, g in zip(*(picture.getchannel(c).tobytes() for c in "RG"), strict=True)
    ]
    mask = picture.convert("L")
    mask.frombytes(bytes(red))
    return [side / 4 for side in mask.getbbox()]


def corners(rect):
    return [rect.x, rect.y, rect.right, rect.bottom]


def ring(even_odd, side=100):
    outer = Rect(0, 0, side, side).inset(side * 0.1)
    circles = Outline.rectangle(outer, side).steps + Outline.rectangle(outer.inset(side * 0.2), side).steps
    return Outline(circles, even_odd)


@pytest.mark.parametrize("turn", [0, 30, 90, 180, -90, 217])
def test_walk_finds_a_turned_item_where_it_is_painted(turn):
    shape = Rectangle(Rect(2, 3, 12, 5), RED)
    inner = Frame(Size(20, 20), (Group(4, 1, Frame(Size(15, 10), (shape,)), turn=90, scale=0.8),))
    page = page_of(Group(50, 50, inner, turn=turn, scale=2))
    (found,) = [place.of(item.rect) for item, place in page.walk() if item is shape]
    assert red_area(page) == pytest.approx(corners(found), abs=0.6)


def test_links_and_bookmarks_turn_with_their_frame():
    inner = Frame(Size(40, 10), (Bookmark("1", "Start", 1), Link(Rect(0, 0, 40, 10), "#1")))
    pdf = pypdf.PdfReader(io.BytesIO(render_pdf([page_of(Group(20, 70, inner, turn=-90))], "", navigable=True)))
    (link,) = pdf.pages[0]["/Annots"]
    assert link.get_object()["/Rect"] == [20, 30, 30, 70]
    assert pdf.outline[0].top == 70


def test_bounds_follow_a_curve_and_not_its_controls():
    arch = Outline((MoveTo((0, 0)), CurveTo((0, 40), (20, 40), (20, 0))))
    assert arch.bounds == pytest.approx((0, 0, 20, 30))
    assert arch.holds(10, 29)
    assert not arch.holds(10, 31)
    assert not arch.holds(1, 29)


@pytest.mark.parametrize("even_odd", [False, True])
@pytest.mark.parametrize("use", ["fill", "fill and stroke", "clip", "icon"])
def test_an_outline_holds_just_the_points_that_are_painted(use, even_odd):
    outline = ring(even_odd)
    item = {
        "fill": Path(outline, fill=RED),
        "fill and stroke": Path(outline, RED, 0.1, RED),
        "clip": Group(0, 0, page_of(Rectangle(WHOLE, RED)), clip=outline),
        "icon": Symbol(0, 0, 100, RED, Icon("ring", ring(even_odd, 512))),
    }[use]
    picture = pixels(page_of(item))
    assert outline.holds(50, 50) != even_odd
    for point in itertools.product([3, 15, 25, 50, 80], repeat=2):
        assert picture.getpixel(point) == (RED if outline.holds(*point) else WHITE), point


def test_the_colour_behind_text_follows_turns_holes_and_clips():
    bar = Frame(Size(40, 10), (Rectangle(Rect(0, 0, 40, 10), RED),))
    assert list(paints_at([Group(50, 50, bar, turn=90)], 45, 80)) == [RED]
    assert list(paints_at([Group(50, 50, bar, turn=90)], 80, 55)) == []
    for item in (Path(ring(True), fill=RED), Group(0, 0, page_of(Rectangle(WHOLE, RED)), clip=ring(True))):
        assert [list(paints_at([item], x, 50)) for x in (5, 20, 50)] == [[], [RED], []]


def test_bundled_icons_stay_on_their_square():
    bounds = find_icon("heart").outline.bounds
    assert 0 <= bounds.x < bounds.right <= 512
    assert bounds.width > 400


CORNER = Outline.through([(0, 0), (60, 0), (0, 60)], closed=True)


@pytest.mark.parametrize(
    "item",
    [Path(CORNER, fill=RED), Group(0, 0, page_of(Rectangle(WHOLE, RED)), clip=CORNER)],
    ids=["path", "clip"],
)
def test_bleed_carries_an_outline_past_the_edge_and_leaves_the_card_alone(item):
    face = page_of(item)
    picture = pixels(Frame(Size(120, 120), (Group(10, 10, with_bleed(face, 8)),)))
    assert [picture.getpixel(point) for point in [(4, 4), (40, 4), (4, 40)]] == [RED] * 3
    assert [picture.getpixel(point) for point in [(0, 0), (90, 4), (4, 90)]] == [WHITE] * 3
    assert picture.crop((11, 11, 110, 110)).tobytes() == pixels(face).crop((1, 1, 100, 100)).tobytes()


def test_bleed_follows_a_turned_and_scaled_frame():
    band = Frame(Size(50, 10), (Rectangle(Rect(0, 0, 50, 10), RED),))
    face = page_of(Group(100, 0, band, turn=90, scale=2))  # down the right side
    page = Frame(Size(120, 120), (Group(10, 10, with_bleed(face, 8)),))
    assert red_area(page) == pytest.approx([90, 2, 118, 118], abs=0.3)


@pytest.mark.parametrize(
    "item",
    [Path(ring(True), fill=RED), Group(0, 0, page_of(Rectangle(WHOLE, RED)), clip=ring(True))],
    ids=["path", "clip"],
)
def test_low_ink_draws_the_edges_of_a_dark_outline(item):
    picture = pixels(LineArt().of(page_of(item)), 10).convert("L")
    assert [picture.getpixel((x, 500)) < 100 for x in (50, 100, 200, 300, 500)] == [False, True, False, True, False]


def test_changed_frames_keep_their_baseline_and_role():
    figure = TALL.with_role(roles.Figure("A red bar"))
    for changed in (LineArt().of(figure), with_bleed(figure, 3)):
        assert changed.items != figure.items
        assert (changed.baseline, changed.role) == (20, figure.role)
    assert magnified(figure, 2).baseline == 40


def three_lines(*middle):
    return [Paragraph((Span("One"),)), Paragraph((Span("Two "), *middle)), Paragraph((Span("Three"),))]


@pytest.mark.parametrize("size", [10, 7])
def test_a_tall_frame_makes_just_its_own_line_taller(typesetter, size):
    def drawn(*middle):
        block = wrap(typesetter.measure(three_lines(*middle), Typeface()), 100, size, 1.2)
        page = page_of(*block.items(0, 0, BLACK))
        pdf = render_pdf([page], "")
        return block, page, [find(pdf, 0, word)[0][1] for word in ("One", "Two", "Three")]

    usual, _, before = drawn()
    block, page, after = drawn(Span("bar", frame=TALL))
    growth = (3 - 1.2) * size
    assert block.height == pytest.approx(usual.height + growth)
    moves = [new - old for old, new in zip(before, after, strict=True)]
    assert moves == pytest.approx([0, 2 * size - usual.baseline, growth], abs=0.02)
    baseline = [item for item in page.items if isinstance(item, Text)][1].baseline
    _, top, _, bottom = red_area(page)
    assert [top, bottom] == pytest.approx([baseline - 2 * size, baseline + size], abs=0.3)


def test_a_small_frame_changes_no_line(typesetter):
    small = Span("dot", frame=Frame(Size(5, 5), ()))
    blocks = [
        wrap(typesetter.measure(lines, Typeface()), 100, 10, 1.2) for lines in (three_lines(), three_lines(small))
    ]
    assert blocks[0].height == blocks[1].height
    assert blocks[1].lines[1].width > blocks[0].lines[1].width + 0.5


def test_balancing_lines_never_makes_the_text_taller(typesetter):
    tall = Span("bar", frame=TALL)
    text = typesetter.measure([Paragraph((Span("aaaa aaaa "), tall, Span(" "), tall, Span(" a")))], Typeface())
    block = wrap(text, (text.unwrapped_width - 0.1) * 10, 10, 1.2)
    assert balanced(text, block).height == pytest.approx(block.height)


def test_a_documents_line_frames_hold_a_tall_frame(pen):
    words = RichText(three_lines(Span("bar", frame=TALL)), NOWHERE)
    lines = pen.lines(words, 100, TextStyle(10))
    assert sum(each.size.height for each in lines) == pytest.approx(pen.frame(words, 100, TextStyle(10)).size.height)
    assert [each.items[0].baseline for each in lines] == pytest.approx([each.baseline for each in lines])
    assert lines[1].descent == pytest.approx(10)
    assert lines[2].descent == pytest.approx(lines[0].descent)


def test_a_bullet_stands_on_the_baseline_of_a_tall_line(pen):
    entry = Body(RichText([Paragraph((Span("Half "), Span("bar", frame=TALL)))], NOWHERE))
    blocks = [Heading(plain("Title", NOWHERE), 1), ItemList([("7.", [entry])], NOWHERE)]
    pdf = render_pdf(paginate(blocks, Size(300, 300), "", pen, NOWHERE), "")
    assert find(pdf, 0, "7.")[0][1] == pytest.approx(find(pdf, 0, "Half")[0][1], abs=0.5)


def test_every_word_of_a_document_has_a_role(pen):
    def words(text):
        return plain(text, NOWHERE)

    blocks = [
        Heading(words("Title"), 1),
        Heading(words("Section"), 2),
        Body(words("long " * 30)),
        ItemList([("•", [Body(words("apple"))]), ("•", [Body(words("pear"))])], NOWHERE),
        Break(new_page=False),
        Table([words("Name")], [[words("Axe")]], ["start"]),
        bar_chart([Bar(words("Food"), 3, "30%")], pen, NOWHERE),
    ]
    found = {}

    def visit(frame, around):
        around = (*around, frame.role) if frame.role else around
        for item in frame.items:
            if isinstance(item, Group):
                visit(item.frame, around)
            elif isinstance(item, Text):
                found.setdefault(item.runs[0].text, []).append(around)

    (page,) = paginate(blocks, Size(300, 600), "Footer", pen, NOWHERE)
    visit(page, ())
    assert {word: [type(role) for role in places[0]] for word, places in found.items()} == {
        "Title": [roles.Heading],
        "Section": [roles.Heading],
        "long": [roles.Paragraph],
        "•": [roles.ListItem, roles.Label],
        "apple": [roles.ListItem, roles.Paragraph],
        "pear": [roles.ListItem, roles.Paragraph],
        "Name": [roles.Row, roles.Cell],
        "Axe": [roles.Row, roles.Cell],
        "Food": [roles.Figure],
        "30%": [roles.Figure],
        "Footer": [roles.Decoration],
        "1": [roles.Decoration],
    }
    outer = {word: places[0][0] for word, places in found.items()}
    assert [outer["Title"].level, outer["Section"].level] == [1, 2]
    assert len(found["long"]) > len(set(found["long"])) == 1
    assert outer["apple"] is not outer["pear"]
    assert outer["apple"].list is outer["pear"].list
    assert outer["Name"].table is outer["Axe"].table
    assert [found[word][0][1].is_header for word in ("Name", "Axe")] == [True, False]
    assert outer["Food"].description == "Bar chart. Food: 30%."
