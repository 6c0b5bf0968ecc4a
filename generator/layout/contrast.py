"""Finds the colour behind each text, and warns of the pairs that are hard to read in colour or in grey."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from generator.color import Color
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Image, Item, Path, Rectangle, Symbol, Text
from generator.geometry import Point, Size
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box

_LEAST_CONTRAST = 3.0  # WCAG's lowest level


# A text whose background is not known yet, the items of its frame, and where that frame lies.
Ink = tuple[Box, Sequence[Item], float, float]


def faint_texts(texts: Iterable[Box], background: Color, color: Color | None = None) -> list[LayoutProblem]:
    """`color` is that of the letters, if something has changed it."""
    return [
        LayoutProblem(
            box, Fault("low-contrast", message, "make one of the two colours much darker or lighter"), "", "warning"
        )
        for box in texts
        if (message := contrast_warning(color or box.style.color, background))
    ]


def letters_in(items: list[Item]) -> list[Item]:
    """A text's items, with the letters of its formulas taken out of their frames."""
    if Group not in map(type, items):
        return items
    placed = Frame(Size(0, 0), tuple(items)).walk()
    letters: list[Item] = []
    for item, spot in placed:
        if isinstance(item, Text):
            x, baseline = spot.transform.point(item.x, item.baseline)
            letters.append(item._replace(x=x, baseline=baseline))
    return letters


def first_letter(ink: Ink) -> Point:
    """Near its middle. On plain colours, this is where a text's contrast is judged."""
    _, items, x, y = ink
    text = next(item for item in items if isinstance(item, Text))
    return x + text.x + text.size / 2, y + text.baseline - text.size / 3


@lru_cache(maxsize=1024)  # depends only on two colours, which repeat on every card
def contrast_warning(color: Color, background: Color) -> str:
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
            if paints and (item.clip is None or item.clip.holds(*inside)):
                yield from paints
        elif isinstance(item, Rectangle | Path):
            if item.fill and item.holds(x, y):
                yield item.fill
        elif isinstance(item, Image | Symbol):
            shown = item.window if isinstance(item, Image) else item.rect
            if shown.holds(x, y):
                yield None
