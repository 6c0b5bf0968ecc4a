"""Lengths, sizes and transforms. Inside the program everything is in points, measured from the top left corner."""

import math
import operator
import re
from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple, TypeAlias

from generator.diagnostics import Fault, listed, quoted

INCH = 72.0
MM = INCH / 25.4
# Nine poker cards fit a Letter page exactly, so comparisons must forgive rounding.
TOLERANCE = 0.01

_SMALLEST_SIDE = 10 * MM
_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "pt": 1.0}
_NUMBER = r"(\d{1,5}(?:[.,]\d+)?|[.,]\d+)"
_UNIT = r"\s*(mm|cm|in|pt)"
_LENGTH = re.compile(rf"([+-]?){_NUMBER}{_UNIT}")
_SIZE = re.compile(rf"{_NUMBER}(?:{_UNIT})?\s*[x×]\s*{_NUMBER}{_UNIT}")

Point: TypeAlias = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    @property
    def landscape(self) -> bool:
        return self.width > self.height

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width / MM, 2):g} × {round(self.height / MM, 2):g} mm"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Transform(NamedTuple):
    """An affine transform, written as in PDF. It takes the point (u, v) to (a·u + c·v + x, b·u + d·v + y)."""

    a: float
    b: float
    c: float
    d: float
    x: float
    y: float

    @staticmethod
    def placing(x: float, y: float, turn: float = 0, scale: float = 1) -> "Transform":
        """Scales, turns clockwise by so many degrees, and then moves the origin to (x, y)."""
        if not turn:
            return Transform(scale, 0, 0, scale, x, y)
        # Rounding makes quarter turns exact, and hides the last digit, in which computers differ.
        cos = scale * round(math.cos(math.radians(turn)), 12)
        sin = scale * round(math.sin(math.radians(turn)), 12)
        return Transform(cos, sin, -sin, cos, x, y)

    def then(self, outer: "Transform") -> "Transform":
        """This one first, and `outer` after it."""
        a, b, c, d, x, y = self
        return Transform(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.point(x, y),
        )

    def inverse(self) -> "Transform":
        a, b, c, d, x, y = self
        determinant = a * d - b * c
        turned_back = Transform(d / determinant, -b / determinant, -c / determinant, a / determinant, 0, 0)
        return Transform.placing(-x, -y).then(turned_back)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.x, self.b * x + self.d * y + self.y

    def rect(self, rect: Rect) -> Rect:
        """The smallest upright rectangle around where this one goes."""
        x, y = self.point(rect.x, rect.y)
        top_x, top_y = self.a * rect.width, self.b * rect.width  # where its top side points
        side_x, side_y = self.c * rect.height, self.d * rect.height
        left = x + min(top_x, 0) + min(side_x, 0)
        top = y + min(top_y, 0) + min(side_y, 0)
        return Rect(left, top, abs(top_x) + abs(side_x), abs(top_y) + abs(side_y))


IDENTITY = Transform(1, 0, 0, 1, 0, 0)

CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "square": Size(3.5 * INCH, 3.5 * INCH),
    "business": Size(3.5 * INCH, 2 * INCH),
    "index": Size(5 * INCH, 3 * INCH),
}
PAPERS = {
    "letter": Size(8.5 * INCH, 11 * INCH),
    "a4": Size(210 * MM, 297 * MM),
    "legal": Size(8.5 * INCH, 14 * INCH),
    "a3": Size(297 * MM, 420 * MM),
    "tabloid": Size(11 * INCH, 17 * INCH),
}


def add_up(lengths: Iterable[float]) -> float:
    """Use this and not `sum`, which rounds floats differently from Python 3.12 on and so would change a PDF's bytes."""
    return reduce(operator.add, lengths, 0.0)


def parse_signed_length(text: str) -> float:
    typed = text.strip().lower()
    if typed == "0":
        return 0.0
    if not (match := _LENGTH.fullmatch(typed)):
        raise Fault("bad-length", f"{quoted(text)} is not a length", "write a number and mm, cm, in or pt, like 3mm")
    sign, number, unit = match.groups()
    return _points(sign + number, unit)


def parse_length(text: str) -> float:
    if (length := parse_signed_length(text)) < 0:
        raise Fault("bad-length", f"this length cannot be negative, but it is {quoted(text)}", "remove the minus sign")
    return length


def parse_card_size(text: str) -> Size:
    typed = text.strip().lower()
    if typed in CARD_SIZES:
        return CARD_SIZES[typed]
    hint = f"use {listed(CARD_SIZES)}, or a width and height like 70x120mm"
    if not (match := _SIZE.fullmatch(typed)):
        raise Fault("bad-size", f"{quoted(text)} is not a card size", hint, word=typed, choices=CARD_SIZES)
    width, width_unit, height, unit = match.groups()
    size = Size(_points(width, width_unit or unit), _points(height, unit))
    if min(size) < _SMALLEST_SIDE - TOLERANCE:
        raise Fault("bad-size", f"a card of {size} is too small to print and cut", "make each side at least 10mm")
    return size


def parse_piece_size(text: str) -> Size | float:
    """A card size, or the one length of a circle or hexagon."""
    if text.strip().isdecimal():
        hint = f"write {text.strip()}mm for a circle or hexagon, or a width and height like 70x120mm"
        raise Fault("bad-size", f"{quoted(text)} is not a card size", hint)
    if not _LENGTH.fullmatch(text.strip().lower()):
        return parse_card_size(text)
    width = parse_length(text)
    if width < _SMALLEST_SIDE - TOLERANCE:
        raise Fault("bad-size", f"a piece of {text.strip()} is too small to print and cut", "make it at least 10mm")
    return width


def _points(number: str, unit: str) -> float:
    return float(number.replace(",", ".")) * _UNITS[unit]
