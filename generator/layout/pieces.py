"""Lays out the face of a round or hexagonal piece.

Boxes are measured as rectangles, but lines near the edge are shorter, so a text may need more of them. Such a text is
made taller, a line at a time. If the face has no room for that, all its texts shrink together.
"""

from collections.abc import Mapping
from dataclasses import replace

from generator.frame import Frame, Group
from generator.geometry import Size
from generator.layout.edge import Edge
from generator.layout.place import Layouter
from generator.layout.placed import Placed
from generator.layout.texts import MOST_SHRINK, sizes_of
from generator.template.boxes import Box

_MOST_EXTRA_LINES = 8
_OVERFLOWS = ("text-overflow", "box-overflow")


def place_piece(face: Box, size: Size, edge: Edge, layouter: Layouter) -> Placed:
    """Its frame is clipped to the edge."""
    placed = _fitted(face, size, edge, layouter)
    return replace(placed, frame=Frame(size, (Group(0, 0, placed.frame, clip=edge.outline()),)))


def _fitted(face: Box, size: Size, edge: Edge, layouter: Layouter) -> Placed:
    def attempt(shrink: int) -> Placed | None:
        box = _shrunk(face, shrink) if shrink else face
        for _ in range(_MOST_EXTRA_LINES + 1):
            placed = layouter.place(box, size.width, size.height, False, edge)
            if any(problem.fault.code in _OVERFLOWS for problem in placed.problems):
                return None
            if not placed.cramped:
                return placed
            box = _taller(box, dict(placed.cramped))
        return None

    if largest := attempt(0):
        return largest
    if smallest := attempt(MOST_SHRINK):
        return next(filter(None, map(attempt, range(1, MOST_SHRINK))), smallest)
    return layouter.place(face, size.width, size.height, False, edge)  # which names what does not fit


def _shrunk(box: Box, shrink: int) -> Box:
    if box.kind == "text":
        return replace(box, style=replace(box.style, size=sizes_of(box.style, shrink)[0]))
    return replace(box, children=tuple(_shrunk(child, shrink) for child in box.children))


def _taller(box: Box, heights: Mapping[Box, float]) -> Box:
    if box in heights:
        return replace(box, style=replace(box.style, min_height=heights[box]))
    if not box.children:
        return box
    return replace(box, children=tuple(_taller(child, heights) for child in box.children))
