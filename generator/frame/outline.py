"""The edge of a shape, in straight lines and curves. Icons, paths and clips all use it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from generator.frame.polygon import Polygon
from generator.geometry import Point, Rect

_ARC = 0.4477  # where a quarter circle's control points lie, in radii from the corner
_SIDES_OF_A_CURVE = 8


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

    @staticmethod
    def from_quadratic(start: Point, control: Point, end: Point) -> "CurveTo":
        """PDF has no quadratic curves. The same curve has its controls two thirds of the way to the quadratic's."""
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (start, end))
        return CurveTo(first, second, end)


@dataclass(frozen=True, slots=True)
class Close:
    """A straight line back to where this part started."""


PathStep: TypeAlias = MoveTo | LineTo | CurveTo | Close


@dataclass(frozen=True)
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

    def mapped(self, move: Callable[[float, float], Point]) -> "Outline":
        """With every point moved, the control points too."""
        steps: list[PathStep] = []
        for step in self.steps:
            if isinstance(step, CurveTo):
                steps.append(CurveTo(move(*step.first_control), move(*step.second_control), move(*step.end)))
            else:
                steps.append(step if isinstance(step, Close) else type(step)(move(*step.end)))
        return Outline(tuple(steps), self.even_odd)

    @property
    def points(self) -> list[Point]:
        """Where its steps end, and their control points."""
        points: list[Point] = []
        for step in self.steps:
            if isinstance(step, CurveTo):
                points += (step.first_control, step.second_control)
            if not isinstance(step, Close):
                points.append(step.end)
        return points

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Kept, because a long outline is looked up for every card."""
        return hash(self.steps)

    @cached_property
    def polygon(self) -> Polygon:
        return Polygon(_parts(self), self.even_odd)

    @cached_property
    def bounds(self) -> Rect:
        """The smallest rectangle around it. A curve's control points may lie outside."""
        from fontTools.pens.boundsPen import BoundsPen  # slow to import, and most decks never ask

        pen = BoundsPen(None)
        self._trace(pen)
        left, top, right, bottom = pen.bounds or (0, 0, 0, 0)
        return Rect(left, top, right - left, bottom - top)

    def holds(self, x: float, y: float) -> bool:
        """Whether filling it would cover this point."""
        return self.polygon.holds(x, y)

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


class OutlinePen:
    """Collects the steps that a font or an SVG path draws. fontTools gave the methods their names."""

    def __init__(self) -> None:
        self.steps: list[PathStep] = []
        self._start: Point = (0, 0)
        self._here: Point = (0, 0)

    def moveTo(self, end: Point) -> None:
        self.steps.append(MoveTo(end))
        self._start = self._here = end

    def lineTo(self, end: Point) -> None:
        self._add(LineTo(end))

    def curveTo(self, first_control: Point, second_control: Point, end: Point) -> None:
        self._add(CurveTo(first_control, second_control, end))

    def qCurveTo(self, control: Point, end: Point) -> None:
        self._add(CurveTo.from_quadratic(self._here, control, end))

    def closePath(self) -> None:
        self.steps.append(Close())
        self._here = self._start

    def endPath(self) -> None:
        """A part that is left open needs no step."""

    def _add(self, step: LineTo | CurveTo) -> None:
        if isinstance(self.steps[-1], Close):
            self.steps.append(MoveTo(self._start))
        self.steps.append(step)
        self._here = step.end


def _parts(outline: Outline) -> list[list[Point]]:
    parts: list[list[Point]] = []
    for step in outline.steps:
        if isinstance(step, MoveTo):
            parts.append([step.end])
        elif isinstance(step, Close):
            parts[-1].append(parts[-1][0])
        elif isinstance(step, CurveTo):
            start = parts[-1][-1]
            parts[-1] += [_on_curve(start, step, (side + 1) / _SIDES_OF_A_CURVE) for side in range(_SIDES_OF_A_CURVE)]
        else:
            parts[-1].append(step.end)
    return parts


def _on_curve(start: Point, curve: CurveTo, along: float) -> Point:
    rest = 1 - along
    x, y = (
        rest**3 * a + 3 * rest * along * (rest * b + along * c) + along**3 * d
        for a, b, c, d in zip(start, curve.first_control, curve.second_control, curve.end, strict=True)
    )
    return x, y
