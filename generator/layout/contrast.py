"""Finds the colour behind each text, and warns of the pairs that are hard to read in colour or in grey."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.color import Color
from generator.diagnostics import Fault
from generator.frame import Group, Image, Item, Path, Shape, Symbol
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box

_LEAST_CONTRAST = 3.0  # WCAG's lowest level


# A text whose background is not known yet, and a point on its first line.
Ink = tuple[Box, float, float]


def faint_texts(inks: Iterable[Ink], background: Color) -> list[LayoutProblem]:
    return [
        LayoutProblem(
            box, Fault("low-contrast", message, "make one of the two colours much darker or lighter"), "", "warning"
        )
        for box, _, _ in inks
        if (message := _contrast_warning(box.style.color, background))
    ]


@lru_cache(maxsize=1024)  # depends only on two colours, which repeat on every card
def _contrast_warning(color: Color, background: Color) -> str:
    if (contrast := color.worst_contrast(background)) >= _LEAST_CONTRAST:
        return ""
    where = " on a grey copier" if color.contrast(background) >= _LEAST_CONTRAST else ""
    return f"text in {color} on {background} is hard to read{where}: its contrast is {contrast:.1f}, and 3 is the least"


def paints_at(items: Sequence[Item], x: float, y: float) -> Iterator[Color | None]:
    """What covers this point, from the top down. None stands for a picture, whose colours are not judged."""
    for item in reversed(items):
        if isinstance(item, Group):
            inside = item.transform.inverse().point(x, y)
            paints = list(paints_at(item.frame.items, *inside))
            if paints and ((clip := item.clip_outline) is None or clip.holds(*inside)):
                yield from paints
        elif isinstance(item, Shape | Path):
            if item.fill and _covers(item, x, y):
                yield item.fill
        elif isinstance(item, Image | Symbol):
            shown = item.window if isinstance(item, Image) else item.rect
            if shown.holds(x, y):
                yield None


def _covers(item: Shape | Path, x: float, y: float) -> bool:
    if isinstance(item, Shape) and not (item.radius and item.rect.holds(x, y)):
        return item.rect.holds(x, y)  # much quicker than asking the outline
    return item.outline.holds(x, y)
