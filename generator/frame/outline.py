"""The edge of a shape, in straight lines and curves. Icons, paths and clips all use it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from generator.geometry import Point, Rect

_ARC = 0.4477  # where a quarter circle's control points lie, in radii from the corner


@dataclass(frozen=True, slots=True)
class MoveTo:
    """Starts a new part of the outline."""

    end: Point


@dataclass(frozen=True, slots=True)
class LineTo:
    """A straight line from where the last step ended."""

    end: Point


@dataclass(frozen=True, slots=True)
class CurveTo:
    """A cubic Bézier curve from where the last step ended."""

    first_control: Point
    second_control: Point
    end: Point


@dataclass(frozen=True, slots=True)
class Close:
    """A straight line back to where this part started."""


PathStep: TypeAlias = MoveTo | LineTo | CurveTo | Close


@dataclass(frozen=True, slots=True)
class Outline:
    """For filling and clipping, a part that was left open counts as closed."""

    steps: tuple[PathStep, ...]
    """Each part begins with a MoveTo."""
    even_odd: bool = False
    """Whether any part inside another makes a hole. If not, only one that runs the other way round does."""

    @staticmethod
    def through(points: Iterable[Point], closed: bool = False) -> "Outline":
        """Straight lines from each point to the next."""
        first, *rest = points
        steps: tuple[PathStep, ...] = (MoveTo(first), *map(LineTo, rest))
        return Outline((*steps, Close()) if closed else steps)

    @staticmethod
    def rectangle(rect: Rect, radius: float = 0) -> "Outline":
        """With round corners if it has a radius. A square with a large enough radius is a circle."""
        left, top, width, height = rect
        right = rect.right
        bottom = rect.bottom
        if not radius:
            return Outline.through([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
        radius = min(radius, width / 2, height / 2)
        control = radius * _ARC
        steps = (
            MoveTo((left + radius, top)),
            LineTo((right - radius, top)),
            CurveTo((right - control, top), (right, top + control), (right, top + radius)),
            LineTo((right, bottom - radius)),
            CurveTo((right, bottom - control), (right - control, bottom), (right - radius, bottom)),
            LineTo((left + radius, bottom)),
            CurveTo((left + control, bottom), (left, bottom - control), (left, bottom - radius)),
            LineTo((left, top + radius)),
            CurveTo((left, top + control), (left + control, top), (left + radius, top)),
            Close(),
        )
        return Outline(steps)

    @property
    def bounds(self) -> Rect:
        """The smallest rectangle around it. A curve's control points may lie outside."""
        from fontTools.pens.boundsPen import BoundsPen  # slow to import, and most decks never ask

        pen = BoundsPen(None)
        self._trace(pen)
        left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
        return Rect(left, top, right - left, bottom - top)

    def holds(self, x: float, y: float) -> bool:
        """Whether filling it would cover this point."""
        from fontTools.pens.pointInsidePen import PointInsidePen

        pen = PointInsidePen(None, (x, y), evenOdd=self.even_odd)
        self._trace(pen)
        return bool(pen.getResult())

    def _trace(self, pen: Any) -> None:
        """Draws it with a fontTools pen, closing every part."""
        is_open = False
        for step in self.steps:
            if is_open and isinstance(step, MoveTo | Close):
                pen.closePath()
            is_open = not isinstance(step, Close)
            match step:
                case MoveTo(end):
                    pen.moveTo(end)
                case LineTo(end):
                    pen.lineTo(end)
                case CurveTo(first_control, second_control, end):
                    pen.curveTo(first_control, second_control, end)
        if is_open:
            pen.closePath()
