"""An outline as short straight sides, to tell quickly what it covers."""

import math
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from generator.geometry import IDENTITY, Point, Rect, Transform

_SLICES = 24  # to measure an area by, and to sort the sides by height
_MOST_KEPT = 256
_CORE_MARGINS = (0.02, 0.05, 0.12, 0.3)  # as shares of the shorter side


class _Side(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


class Polygon:
    def __init__(self, parts: list[list[Point]], even_odd: bool) -> None:
        self._even_odd = even_odd
        self._drawn = [_Side(*start, *end) for part in parts for start, end in pairwise(part)]
        self._sides = self._drawn + [_Side(*part[-1], *part[0]) for part in parts]  # a fill closes every part
        self.corners = [point for part in parts for point in part]
        across = [x for part in parts for x, _ in part] or [0]
        down = [y for part in parts for _, y in part] or [0]
        self.bounds = Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))

    def holds(self, x: float, y: float) -> bool:
        if not self.bounds.holds(x, y):
            return False
        crossings = [
            1 if y2 > y1 else -1
            for x1, y1, x2, y2 in self._sides_by_slice[self._slice(y)]
            if (y1 <= y) != (y2 <= y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        ]
        return bool(len(crossings) % 2 if self._even_odd else sum(crossings))

    def _slice(self, y: float) -> int:
        return min(max(int((y - self.bounds.y) / (self.bounds.height or 1) * _SLICES), 0), _SLICES - 1)

    def _by_slice(self, sides: list[_Side]) -> list[list[_Side]]:
        slices: list[list[_Side]] = [[] for _ in range(_SLICES)]
        for side in sides:
            top, bottom = sorted((self._slice(side.y1), self._slice(side.y2)))
            for each in slices[top : bottom + 1]:
                each.append(side)
        return slices

    @cached_property
    def _sides_by_slice(self) -> list[list[_Side]]:
        return self._by_slice(self._sides)

    @cached_property
    def _drawn_by_slice(self) -> list[list[_Side]]:
        return self._by_slice(self._drawn)

    @cached_property
    def core(self) -> Rect | None:
        """A large rectangle that it holds all of, if one is easy to find."""
        margins = (share * min(self.bounds.width, self.bounds.height) for share in _CORE_MARGINS)
        return next((rect for rect in map(self.bounds.inset, margins) if self.holds_all_of(rect, IDENTITY)), None)

    @cached_property
    def breadth(self) -> float:
        """Twice its area over the length of its edge: the width of a strip, or the radius of a dot."""
        step = self.bounds.height / _SLICES
        area = math.fsum(self._covered(self.bounds.y + step * (row + 0.5)) for row in range(_SLICES)) * step
        return 2 * area / (math.fsum(math.hypot(x2 - x1, y2 - y1) for x1, y1, x2, y2 in self._sides) or 1)

    def _covered(self, y: float) -> float:
        """How much of a level line lies inside it."""
        crossings = sorted(
            (x1 + (x2 - x1) * (y - y1) / (y2 - y1), 1 if y2 > y1 else -1)
            for x1, y1, x2, y2 in self._sides
            if (y1 <= y) != (y2 <= y)
        )
        covered = 0.0
        winding = 0
        for (left, direction), (right, _) in pairwise(crossings):
            winding += direction
            if winding % 2 if self._even_odd else winding:
                covered += right - left
        return covered

    def runs_near(self, x: float, y: float, reach: float) -> bool:
        """Whether a line along it, reaching so far to each side, would cover this point."""
        left, top, width, height = self.bounds
        if not (left - reach <= x <= left + width + reach and top - reach <= y <= top + height + reach):
            return False
        around = Rect(x - reach, y - reach, 2 * reach, 2 * reach)
        slices = self._drawn_by_slice[self._slice(around.y) : self._slice(around.bottom) + 1]
        return any(_distance(side, x, y) <= reach for sides in slices for side in _passing(sides, around))

    @cached_property
    def holds_upright(self) -> Callable[[Rect], bool]:
        """Whether it holds all of a rectangle. It keeps the answers, since cards have boxes in the same places."""
        return lru_cache(_MOST_KEPT)(partial(self.holds_all_of, place=IDENTITY))

    def holds_all_of(self, rect: Rect, place: Transform) -> bool:
        """`place` leads from the rectangle's coordinates to its own."""
        sides = _passing(self._sides, place.rect(rect))
        if sides:
            back = place.inverse().point
            sides = _passing([_Side(*back(x1, y1), *back(x2, y2)) for x1, y1, x2, y2 in sides], rect)
        corners = [(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
        for x1, y1, x2, y2 in sides:
            if len({(x2 - x1) * (y - y1) > (y2 - y1) * (x - x1) for x, y in corners}) > 1:
                return False  # the side has corners on its left and on its right
        return self.holds(*place.point(rect.x, rect.y))


def _passing(sides: list[_Side], rect: Rect) -> list[_Side]:
    """Those that are not wholly above, below or beside the rectangle."""
    left, top, _, _ = rect
    right = rect.right
    bottom = rect.bottom
    level = [side for side in sides if (side.y1 > top or side.y2 > top) and (side.y1 < bottom or side.y2 < bottom)]
    return [side for side in level if (side.x1 > left or side.x2 > left) and (side.x1 < right or side.x2 < right)]


def _distance(side: _Side, x: float, y: float) -> float:
    across = side.x2 - side.x1
    down = side.y2 - side.y1
    along = ((x - side.x1) * across + (y - side.y1) * down) / (across * across + down * down or 1)
    along = min(max(along, 0), 1)
    return math.hypot(side.x1 + along * across - x, side.y1 + along * down - y)
