"""Finds text that a round corner, an outline or the card's edge would cut into."""

import math
from collections.abc import Iterator, Sequence

from generator.diagnostics import Fault, quoted
from generator.frame import Frame, Group, Item, Outline, Text
from generator.geometry import IDENTITY, Rect, Size, Transform
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box

_CAPITAL_HEIGHT = 0.7  # roughly, as a share of the text size
_SIDE_BEARING = 0.05  # the empty space at each end of a line, roughly, as a share of the text size


def cut_by_corners(box: Box, inside: Frame) -> list[LayoutProblem]:
    width, height = inside.size
    radius = min(box.style.radius, width / 2, height / 2)
    if not _corners_cut(inside.size, radius, inside, 0, 0):
        return []
    fault = Fault("box-overflow", "the round corners cut into the text", "add padding, or use a smaller radius")
    return [LayoutProblem(box, fault)]


def _corners_cut(size: Size, radius: float, frame: Frame, x: float, y: float) -> bool:
    """The frame lies at `x` and `y` in a box of this size and radius."""
    width, height = size
    for item in frame.items:
        if type(item) is Group and item.turn:
            if _cuts(Outline.rectangle(Rect(-x, -y, width, height), radius), [item]):
                return True
        elif type(item) is Group:
            left = x + item.x
            top = y + item.y
            across, down = item.frame.size
            is_clear = radius <= top <= height - radius - down or radius <= left <= width - radius - across
            if not is_clear and _corners_cut(size, radius, item.frame, left, top):
                return True
        elif type(item) is Text:
            left = x + item.x
            bottom = y + item.baseline
            # How far the text is from the nearest side, and from the top or bottom.
            across = min(left, width - left - math.fsum(run.width for run in item.runs) * item.size)
            down = min(bottom - item.size * _CAPITAL_HEIGHT, height - bottom)
            if max(across, down) < radius < math.hypot(radius - across, radius - down):
                return True
    return False


def cut_by_outline(box: Box, items: Sequence[Item], outline: Outline) -> Iterator[LayoutProblem]:
    if _cuts(outline, items):
        name = quoted(box.style.outline.name) if box.style.outline else "of the shape"
        hint = "add padding, or make the box or the card larger"
        yield LayoutProblem(box, Fault("box-overflow", f"the outline {name} cuts into the text", hint))


def cut_by_edge(box: Box, tilted: Sequence[Group], card: Size) -> Iterator[LayoutProblem]:
    if _cuts(Outline.rectangle(Rect(0, 0, *card)), tilted):
        hint = "rotate it less, or move it further from the edge"
        yield LayoutProblem(box, Fault("box-overflow", "rotated text reaches over the edge of the card", hint))


def _cuts(outline: Outline, items: Sequence[Item], place: Transform = IDENTITY) -> bool:
    """`place` leads from the items' coordinates to the outline's.

    It skips frames that lie wholly inside, so what is tilted deep in those must be among the items too.
    """
    for item in items:
        if type(item) is Group:
            inside = _inside(item, place)
            rect = inside.rect(Rect(0, 0, *item.frame.size))
            is_clear = not (item.turn or place.b) and outline.polygon.holds_upright(rect)
            if not is_clear and _cuts(outline, item.frame.items, inside):
                return True
        if type(item) is Text:
            bearing = item.size * _SIDE_BEARING
            height = item.size * _CAPITAL_HEIGHT
            width = math.fsum([run.width for run in item.runs]) * item.size
            letters = Rect(
                item.x + bearing, item.baseline - height + bearing, width - 2 * bearing, height - 2 * bearing
            )
            polygon = outline.polygon
            if not (_holds(polygon.core, place.rect(letters)) or polygon.holds_all_of(letters, place)):
                return True
    return False


def _inside(group: Group, place: Transform) -> Transform:
    if group.turn or group.scale != 1:
        return group.transform.then(place)
    a, b, c, d, _, _ = place
    return Transform(a, b, c, d, *place.point(group.x, group.y))  # the same, but quicker


def _holds(outer: Rect | None, inner: Rect) -> bool:
    if outer is None:
        return False
    x, y, width, height = outer
    return x <= inner.x <= x + width - inner.width and y <= inner.y <= y + height - inner.height
