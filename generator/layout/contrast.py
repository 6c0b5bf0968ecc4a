"""Finds the colour behind each text, and doubts the pairs that are hard to read in colour or in grey."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.color import Color
from generator.diagnostics import Fault
from generator.frame import Group, Image, Item, Path, Shape, Symbol
from generator.geometry import Rect
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box

_LEAST_CONTRAST = 3.0  # WCAG's lowest level


# A text whose background is not known yet, and a point on its first line.
Ink = tuple[Box, float, float]


def faint_texts(inks: Iterable[Ink], background: Color) -> list[LayoutProblem]:
    return [
        LayoutProblem(
            box, Fault("low-contrast", doubt, "make one of the two colours much darker or lighter"), "", "warning"
        )
        for box, _, _ in inks
        if (doubt := _doubt(box.style.color, background))
    ]


@lru_cache(maxsize=1024)
def _doubt(color: Color, background: Color) -> str:
    if (contrast := color.worst_contrast(background)) >= _LEAST_CONTRAST:
        return ""
    where = " on a grey copier" if color.contrast(background) >= _LEAST_CONTRAST else ""
    return f"text in {color} on {background} is hard to read{where}: its contrast is {contrast:.1f}, and 3 is the least"


def paints_at(items: Sequence[Item], x: float, y: float) -> Iterator[Color | None]:
    """What covers this point, from the top down. None stands for a picture, whose colours are not judged."""
    for item in reversed(items):
        if isinstance(item, Group):
            yield from paints_at(item.frame.items, x - item.x, y - item.y)
        elif (isinstance(item, Shape) and item.fill and item.rect.holds(x, y)) or (
            isinstance(item, Path) and item.fill and _around(item).holds(x, y)
        ):
            yield item.fill
        elif (isinstance(item, Image) and item.window.holds(x, y)) or (
            isinstance(item, Symbol) and Rect(item.x, item.y, item.size, item.size).holds(x, y)
        ):
            yield None


def _around(path: Path) -> Rect:
    xs, ys = zip(*path.points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
