"""Where the children of a stack, a row, layers or a table go: a small part of CSS's flex layout."""

from collections.abc import Callable, Iterator
from math import fsum

from generator.geometry import Rect
from generator.layout.artwork import SHARE
from generator.layout.measure import Measurer, gaps
from generator.template.boxes import Anchor, Box, BoxKind

# The share of the spare room that goes to the left of a layer, and the share that goes above it.
_ANCHORS: dict[Anchor, tuple[float, float]] = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}

# Each child with its x, y, width and height. A large deck has so many that making a Rect for each is too slow.
Arrangement = Iterator[tuple[Box, tuple[float, float, float, float]]]


def _stack(box: Box, room: Rect, shrink: int, measurer: Measurer) -> Arrangement:
    style = box.style
    left, y, room_width, room_height = room

    # Step 1: find the height that is spare when each child has what it needs.
    spare = room_height - measurer.content_height(box, room_width, shrink)

    # Step 2: if no child grows into it, `valign` says how much of it goes above them.
    total_grow = 0.0
    if spare > 0:
        total_grow = fsum([child.style.grow for child in box.children if child.style.height is None])
        if not total_grow:
            y += spare * SHARE.get(style.valign, 0)

    for child in box.children:
        # Step 3: a child is as wide as the stack unless it has a width, and grows by its share of the spare height.
        width = child.style.width or room_width
        height = measurer.height(child, width, shrink)
        if total_grow and child.style.grow and child.style.height is None:
            height += spare * child.style.grow / total_grow

        # Step 4: `align` places a narrower child across the stack.
        x = left if width == room_width else left + (room_width - width) * SHARE.get(style.align, 0)
        yield child, (x, y, width, height)
        y += height + style.gap


def _row(box: Box, room: Rect, shrink: int, measurer: Measurer) -> Arrangement:
    style = box.style

    # Step 1: break the children into lines, and share out the width of each line.
    lines = measurer.lines(box, room.width)
    y = room.y
    for line in lines:
        # Step 2: a single line takes the whole height. Each of several is as tall as its tallest child.
        line_height = room.height if len(lines) == 1 else measurer.line_height(line, shrink)

        # Step 3: `align` says how much of the spare width goes before the first child.
        spare = room.width - fsum([width for _, width in line]) - gaps(box, len(line))
        x = room.x + spare * SHARE.get(style.align, 0)

        # Step 4: a child is stretched to the height of the line, unless it has a height or `valign` places it.
        for child, width in line:
            is_stretched = not style.valign and child.style.height is None
            height = line_height if is_stretched else measurer.height(child, width, shrink)
            yield child, (x, y + (line_height - height) * SHARE.get(style.valign, 0), width, height)
            x += width + style.gap
        y += line_height + style.gap


def _layers(box: Box, room: Rect, shrink: int, measurer: Measurer) -> Arrangement:
    for child in box.children:
        style = child.style

        # Step 1: a child with `at` keeps its own size. Any other fills the room, less the distance that it is moved.
        width = measurer.layer_width(child, room.width)
        if style.at or style.height is not None:
            height = measurer.height(child, width, shrink)
        else:
            height = room.height - abs(style.y or 0)

        # Step 2: put it at its anchor, then move it by `x` and `y`.
        across, down = _ANCHORS[style.at or "top-left"]
        x = room.x + (room.width - width) * across + (style.x or 0)
        y = room.y + (room.height - height) * down + (style.y or 0)
        yield child, (x, y, width, height)


def _table(box: Box, room: Rect, shrink: int, measurer: Measurer) -> Arrangement:
    return _stack(measurer.as_stack(box, room.width), room, shrink, measurer)


ARRANGERS: dict[BoxKind, Callable[[Box, Rect, int, Measurer], Arrangement]] = {
    "stack": _stack,
    "row": _row,
    "layers": _layers,
    "table": _table,
}
