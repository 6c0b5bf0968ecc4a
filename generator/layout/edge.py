"""The edge of a round or hexagonal piece, as one box on it sees it."""

import math
from functools import lru_cache
from typing import NamedTuple

from generator.deck.format import HEXAGON_HEIGHT, Format
from generator.frame import Outline
from generator.geometry import TOLERANCE, Point, Rect, Size, Transform

_SIDE_ANGLES = range(0, 360, 60)
_DIGITS = 9  # computers differ in the last digit of a sine, and a PDF's bytes must not


class Edge(NamedTuple):
    """A format, placed and turned in the box's own coordinates. Padding moves it inwards, equally all round."""

    piece: Format
    x: float  # of its middle
    y: float
    turn: float = 0  # in degrees. At 0, a hexagon has a corner at the top
    margin: float = 0  # how far inside the cut the room for content starts
    hidden: float = 0  # how far inside the cut the boxes around this one cut their content off

    @staticmethod
    def of(piece: Format) -> "Edge | None":
        """None for a rectangle, which boxes fit as they are."""
        return None if piece.is_rectangle else Edge(piece, piece.size.width / 2, piece.size.height / 2)

    @property
    def is_round(self) -> bool:
        return self.piece.shape == "circle"

    @property
    def reach(self) -> float:
        """From the middle to the edge; on a hexagon, to the middle of a side."""
        return max(self.piece.size.width / 2 - self.margin, 0)

    @property
    def visible(self) -> "Edge":
        """Where things are really cut off."""
        return self._replace(margin=self.hidden)

    def inset(self, distance: float) -> "Edge":
        return self._replace(margin=self.margin + distance)

    def seen_from(self, x: float, y: float) -> "Edge":
        return self._replace(x=self.x - x, y=self.y - y)

    def before_turning(self, outer: Size, inner: Size, degrees: float) -> "Edge":
        """For the inside of a box that is turned about its middle."""
        x, y = _turning(-degrees).point(self.x - outer.width / 2, self.y - outer.height / 2)
        return self._replace(x=x + inner.width / 2, y=y + inner.height / 2, turn=self.turn - degrees)

    def holds(self, x: float, y: float) -> bool:
        across = x - self.x
        down = y - self.y
        if self.turn and not self.is_round:
            across, down = _turning(-self.turn).point(across, down)
        width, height = self.piece.size
        return self.piece.clearance(width / 2 + across, height / 2 + down) >= min(self.margin, width / 2) - TOLERANCE

    def holds_all_of(self, rect: Rect) -> bool:
        return all(self.holds(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom))

    def is_inside(self, size: Size) -> bool:
        """Whether a box of this size covers it. Such a box takes its shape."""
        around = Rect(0, 0, *size).inset(-TOLERANCE)
        return self.reach > 0 and all(around.holds(x, y) for x, y in self._furthest_points())

    def span(self, top: float, bottom: float) -> tuple[float, float]:
        """The left and right ends of what is inside it all the way between two heights. They cross if nothing is."""
        upper = self._chord(top - self.y)
        lower = self._chord(bottom - self.y)
        return self.x + max(upper[0], lower[0]), self.x + min(upper[1], lower[1])

    def outline(self) -> Outline:
        reach = self.reach
        if self.is_round:
            return Outline.rectangle(Rect(self.x - reach, self.y - reach, 2 * reach, 2 * reach), reach)
        return Outline.through(self._furthest_points(), closed=True)

    def _chord(self, down: float) -> tuple[float, float]:
        """From the middle."""
        if self.is_round:
            half = math.sqrt(self.reach**2 - down**2) if abs(down) < self.reach else 0
            return -half, half
        left = -math.inf
        right = math.inf
        for across, below in self._directions(0):
            room = self.reach - down * below
            if across > 0:
                right = min(right, room / across)
            elif across < 0:
                left = max(left, room / across)
            elif room < -TOLERANCE:
                return 0, 0
        return left, right

    def _furthest_points(self) -> list[Point]:
        if self.is_round:
            return [(self.x + x * self.reach, self.y + y * self.reach) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]
        to_corner = self.reach * HEXAGON_HEIGHT
        return [(self.x + x * to_corner, self.y + y * to_corner) for x, y in self._directions(30)]

    def _directions(self, offset: float) -> tuple[Point, ...]:
        """From the middle of a hexagon to its sides, or with an offset of 30 degrees to its corners."""
        return _six_directions(self.turn + offset)


@lru_cache(maxsize=16)  # depends only on an angle, and is asked for every line
def _six_directions(first: float) -> tuple[Point, ...]:
    angles = [math.radians(first + angle) for angle in _SIDE_ANGLES]
    return tuple((round(math.cos(angle), _DIGITS), round(math.sin(angle), _DIGITS)) for angle in angles)


@lru_cache(maxsize=16)  # depends only on an angle, and is asked for every point of a letter
def _turning(degrees: float) -> Transform:
    return Transform.placing(0, 0, degrees)
