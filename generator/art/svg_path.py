"""The `d` of an SVG path to an outline, and back."""

import re

from generator.frame.outline import Close, CurveTo, LineTo, MoveTo, Outline, OutlinePen, PathStep
from generator.geometry import Point

_PATH = re.compile(r"\s*(?:[Mm][-+.,0-9eE\sMmLlHhVvCcSsQqTtAaZz]*)?")


class _ClosingPen(OutlinePen):
    def endPath(self) -> None:
        self.closePath()


def path_outline(data: str, even_odd: bool = False, closed: bool = False) -> Outline:
    """A ValueError if it is not a path. With `closed`, the parts that it leaves open are closed too."""
    from fontTools.svgLib.path.parser import parse_path  # slow to import

    if not _PATH.fullmatch(data):  # the parser would skip what it does not know
        raise ValueError("not a path")
    pen = _ClosingPen() if closed else OutlinePen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError) as error:
        raise ValueError("not a path") from error
    return Outline(tuple(pen.steps), even_odd)


def path_data(outline: Outline) -> str:
    return "".join(map(_step_data, outline.steps))


def _step_data(step: PathStep) -> str:
    def numbers(*points: Point) -> str:
        return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)

    match step:
        case MoveTo(end):
            return f"M{numbers(end)}"
        case LineTo(end):
            return f"L{numbers(end)}"
        case CurveTo(first_control, second_control, end):
            return f"C{numbers(first_control, second_control, end)}"
        case Close():
            return "Z"
