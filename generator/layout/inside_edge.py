"""Keeps the letters and icons of one box inside a piece's edge, and names those that would be cut off."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.diagnostics import Fault, quoted
from generator.frame import ICON_GRID, Drawing, Frame, Item, Path, Symbol, Text
from generator.frame.polygon import Polygon
from generator.frame.resources import GLYPH_GRID
from generator.geometry import TOLERANCE, Point, Rect, Size, Transform
from generator.layout.artwork import SHARE, icon_item
from generator.layout.edge import Edge
from generator.layout.problems import LayoutProblem
from generator.layout.texts import Texts, sizes_of
from generator.template.boxes import Box
from generator.text.flow import Flow, Room
from generator.text.lines import WrappedText
from generator.text.markup import plain_text

_ICON_SHARES = [percent / 100 for percent in range(100, 45, -5)]
_SLANT = 0.2  # how far the painter leans a made-up italic, for each unit of its height
_LONGEST_QUOTE = 31  # with its ellipsis


def wrap_inside(box: Box, room: Rect, edge: Edge, texts: Texts) -> WrappedText | None:
    """At the largest size that fits. Its lines count from the top of the room."""
    style = box.style
    text = texts.measured(box)
    shaped = Room(room.width, room.height + TOLERANCE, edge.seen_from(room.x, room.y).span)
    is_balanced = style.one_line or style.align == "center"
    # The first is for a title that has shrunk to just fill its box.
    sizes = sorted({texts.wrapped(box, room.width, 0).size, *sizes_of(style, 0)}, reverse=True)
    on_more_lines = None
    may_split = any(word.parts for paragraph in text.paragraphs for word in paragraph.words)
    for split_words in (False, True):
        for size in sizes:
            flow = Flow(text, shaped, size, style.line_height, split_words)
            if wrapped := flow.wrapped(SHARE.get(style.valign, 0), is_balanced):
                if not style.one_line or len(wrapped.lines) == len(text.paragraphs):
                    return wrapped
                on_more_lines = on_more_lines or wrapped
        if on_more_lines or not may_split:
            break
    return on_more_lines


def icon_inside(box: Box, room: Rect, name: str, edge: Edge) -> Item:
    """It shrinks, down to half, until it is inside. If that does not help, it keeps its size."""
    for limit in (edge, edge.visible):
        for share in _ICON_SHARES:
            smaller = replace(box, style=replace(box.style, scale=box.style.scale * share))
            item = icon_item(smaller, room, name)
            if not is_cut([item], limit):
                return item
    return icon_item(box, room, name)


def row_inside(room: Rect, edge: Edge, needed: float) -> Rect:
    """A row's room, with its ends moved inside the edge if it can spare that."""
    left, right = edge.span(room.y, room.bottom)
    left = max(left, room.x)
    right = min(right, room.right)
    return room._replace(x=left, width=right - left) if right - left >= needed else room


def cut_off(box: Box, edge: Edge) -> LayoutProblem:
    shape = edge.piece.shape
    if box.kind == "icon":
        message = f"the edge of the {shape} would cut off part of the icon {quoted(box.content)}"
        hint = "choose a template that keeps it nearer the middle, like token, or a larger card_size"
    else:
        message = f"{quoted(plain_text(box.content), _LONGEST_QUOTE)} does not fit inside the {shape}"
        hint = "shorten it, or choose a larger card_size; of the ready-made templates, token fits best"
    return LayoutProblem(box, Fault("cut-off", message, hint))


def is_cut(items: Sequence[Item], edge: Edge) -> bool:
    """By the real outlines of the letters and icons."""
    for item, spot in Frame(Size(0, 0), tuple(items)).walk():
        if isinstance(item, Symbol) and edge.holds_all_of(spot.of(item.rect)):
            continue
        if isinstance(item, Text) and edge.holds_all_of(spot.of(item.rect.inset(-item.size))):
            continue
        if isinstance(item, Text) and all(edge.holds_all_of(spot.of(rect)) for rect in _letter_boxes(item)):
            continue
        if not all(edge.holds(*spot.transform.point(x, y)) for x, y in _ink(item)):
            return True
    return False


def _ink(item: Item) -> Iterator[Point]:
    """Points along its outline."""
    if isinstance(item, Text):
        for letter, place in _letters(item):
            yield from (place.point(x, y) for x, y in letter.corners)
    elif isinstance(item, Path):
        yield from item.outline.polygon.corners
    elif isinstance(item, Symbol) and isinstance(item.icon, Drawing):
        rect = item.art(item.icon).rect
        scale = rect.width / item.icon.size.width
        for layer in item.icon.layers:
            yield from ((rect.x + x * scale, rect.y + y * scale) for x, y in layer.outline.polygon.corners)
    elif isinstance(item, Symbol) and not isinstance(item.icon, Drawing):
        scale = item.size / ICON_GRID
        yield from ((item.x + x * scale, item.y + y * scale) for x, y in item.icon.outline.polygon.corners)


def _letter_boxes(text: Text) -> Iterator[Rect]:
    return (place.rect(letter.bounds) for letter, place in _letters(text) if letter.corners)


def _letters(text: Text) -> Iterator[tuple[Polygon, Transform]]:
    """The shape of each, and where the text puts it."""
    pen = text.x
    scale = text.size / GLYPH_GRID
    for run in text.runs:
        slant = _SLANT if run.slanted else 0
        for glyph in run.glyphs:
            left = pen + glyph.right * text.size
            baseline = text.baseline - glyph.up * text.size
            yield run.font.outline(glyph.number).polygon, Transform(scale, 0, slant * scale, -scale, left, baseline)
            pen += glyph.advance * text.size
