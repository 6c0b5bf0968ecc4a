"""A typeset formula, or a part of one. Measures are in ems of the text around it, and y runs up from the baseline."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from generator.color import Color
from generator.frame import Frame, Item, Outline, Path, Run, Text
from generator.frame.roles import Formula
from generator.geometry import Size, Transform

_MARGIN = 0.08  # above and below, so that the fractions of two lines never touch


class Letters(NamedTuple):
    x: float
    y: float
    size: float
    runs: tuple[Run, ...]


class Stroke(NamedTuple):
    """A bar, dot or arrow. It is drawn and not written, so that a search of the PDF finds the letters around it."""

    x: float
    y: float
    outline: Outline


class Block(NamedTuple):
    width: float = 0
    ascent: float = 0
    descent: float = 0
    marks: tuple[Letters | Stroke, ...] = ()  # in reading order
    lean: float = 0  # how far the top of its last letter leans out over its right side
    accent_x: float | None = None  # where an accent goes, if not over the middle

    @property
    def height(self) -> float:
        return self.ascent + self.descent

    @property
    def smallest_letters(self) -> float:
        return min((mark.size for mark in self.marks if isinstance(mark, Letters)), default=1)

    def moved(self, right: float = 0, up: float = 0) -> "Block":
        """It takes the room that it leaves on its left too."""
        marks = tuple(mark._replace(x=mark.x + right, y=mark.y + up) for mark in self.marks)
        return Block(self.width + right, self.ascent + up, self.descent - up, marks)

    def centred(self, width: float, up: float = 0) -> "Block":
        return self.moved((width - self.width) / 2, up)._replace(width=width)

    def with_margin(self) -> "Block":
        return self._replace(ascent=self.ascent + _MARGIN, descent=self.descent + _MARGIN)

    def frame(self, size: float, color: Color, role: Formula) -> Frame:
        items: list[Item] = []
        for mark in self.marks:
            x = mark.x * size
            y = (self.ascent - mark.y) * size
            if isinstance(mark, Letters):
                items.append(Text(x, y, mark.size * size, color, mark.runs))
            else:
                outline = mark.outline.mapped(Transform(size, 0, 0, -size, x, y).point)
                items.append(Path(outline, fill=color, in_text=True))
        return Frame(Size(self.width * size, self.height * size), tuple(items), self.ascent * size, role)


def overlaid(*blocks: Block) -> Block:
    return Block(
        max(block.width for block in blocks),
        max(block.ascent for block in blocks),
        max(block.descent for block in blocks),
        tuple(mark for block in blocks for mark in block.marks),
    )


def side_by_side(blocks: Iterable[Block]) -> Block:
    blocks = list(blocks)
    if len(blocks) <= 1:
        return blocks[0] if blocks else Block()
    widths: list[float] = []
    placed = []
    for block in blocks:
        placed.append(block.moved(math.fsum(widths)))
        widths.append(block.width)
    return overlaid(*placed)._replace(width=max(math.fsum(widths), 0), lean=blocks[-1].lean)


def bar(width: float, thickness: float) -> Block:
    """It stands on the baseline."""
    corners = ((0, 0), (width, 0), (width, thickness), (0, thickness), (0, 0))
    return Block(width, thickness, 0, (Stroke(0, 0, Outline.through(corners)),))
