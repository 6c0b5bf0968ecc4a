"""How much room a box needs."""

from functools import lru_cache
from math import fsum

from generator.geometry import MM, TOLERANCE
from generator.layout.texts import Texts
from generator.template.boxes import Box

_DEFAULT_SIDE = 6 * MM  # of an icon, picture or shape that is given no size
# Growing boxes make do with what their neighbours leave if that is at least this share of the row. Any less, and a
# long label would squash a growing title into a sliver, so the label has to give way too.
_ENOUGH_TO_GROW_IN = 1 / 3
_MOST_KEPT = 1024

Line = list[tuple[Box, float]]  # children of a row that stand side by side, each with its width


class Measurer:
    """Its caches go by the box, which never changes."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self.width = lru_cache(_MOST_KEPT)(self._width)
        self.height = lru_cache(_MOST_KEPT)(self._height)
        self.content_height = lru_cache(_MOST_KEPT)(self._content_height)
        self.lines = lru_cache(_MOST_KEPT)(self._lines)

    def _width(self, box: Box) -> float:
        """Its natural width: with nothing wrapped."""
        style = box.style
        if style.width is not None:
            return style.width
        if box.kind == "text":
            inner = self._texts.measured(box).unwrapped_width * style.size
        elif box.kind == "row":
            inner = fsum(map(self.width, box.children)) + gaps(box, len(box.children))
        elif box.kind in ("stack", "layers"):
            inner = max(map(self.width, box.children), default=0)
        elif style.grow:
            inner = 0
        else:
            inner = style.height or _DEFAULT_SIDE  # a square
        return max(inner + style.padding.left + style.padding.right, style.min_width)

    def _height(self, box: Box, width: float, shrink: int) -> float:
        style = box.style
        if style.height is not None:
            return style.height
        top, right, bottom, left = style.padding
        return max(self.content_height(box, width - left - right, shrink) + top + bottom, style.min_height)

    def _content_height(self, box: Box, width: float, shrink: int) -> float:
        """Inside the padding."""
        if box.kind == "text":
            return self._texts.wrapped(box, width, shrink).height
        if box.kind == "stack":
            heights = [self.height(child, child.style.width or width, shrink) for child in box.children]
            return fsum(heights) + gaps(box, len(heights))
        if box.kind == "row":
            heights = [self.line_height(line, shrink) for line in self.lines(box, width)]
            return fsum(heights) + gaps(box, len(heights))
        if box.kind == "layers":
            heights = [
                self.height(child, self.layer_width(child, width), shrink) + abs(child.style.y or 0)
                for child in box.children
            ]
            return max(heights, default=0)
        if box.content == "line" and box.kind == "shape":
            return box.style.border_width
        return 0 if box.style.grow else min(box.style.width or _DEFAULT_SIDE, width)

    def line_height(self, line: Line, shrink: int) -> float:
        return max([self.height(child, width, shrink) for child, width in line])

    def layer_width(self, child: Box, room: float) -> float:
        style = child.style
        if style.width is not None:
            return style.width
        room -= abs(style.x or 0)
        return min(self.width(child), room) if style.at else room

    def _lines(self, row: Box, room: float) -> list[Line]:
        """A row's children with their widths: in one line, or with `wrap` in several."""
        lines: list[list[Box]] = []
        used = 0.0
        for child in row.children:
            if not lines or (row.style.wrap and used + self.width(child) > room + TOLERANCE):
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += self.width(child) + row.style.gap
        return [list(zip(line, self._share_width(line, room - gaps(row, len(line))), strict=True)) for line in lines]

    def _share_width(self, children: list[Box], room: float) -> list[float]:
        """The width of each child in one line of a row. Those without a `width` are flexible."""
        styles = [child.style for child in children]
        flexible = [index for index, style in enumerate(styles) if style.width is None]
        total_grow = fsum([styles[index].grow for index in flexible])

        # Step 1: growing boxes start at their least width, and the others at their natural width.
        widths = [
            child.style.min_width if child.style.grow and child.style.width is None else self.width(child)
            for child in children
        ]
        spare = room - fsum(widths)

        # Step 2: if that leaves the growing boxes too little, share the room out again, from the narrowest box up.
        # Each gets its natural width or an equal share of what is left, whichever is less: the widest give way.
        enough = room * _ENOUGH_TO_GROW_IN if len(flexible) > 1 else 0
        if not total_grow or spare < enough:
            spare += fsum([widths[index] for index in flexible])
            narrowest_first = sorted(flexible, key=lambda index: self.width(children[index]))
            for done, index in enumerate(narrowest_first):
                equal_share = spare / (len(flexible) - done)
                widths[index] = max(min(self.width(children[index]), equal_share), styles[index].min_width)
                spare -= widths[index]

        # Step 3: growing boxes share what is still spare, in proportion to their `grow`.
        if total_grow and spare > 0:
            for index in flexible:
                widths[index] += spare * styles[index].grow / total_grow
        return widths


def gaps(box: Box, children: int) -> float:
    return box.style.gap * (children - 1) if children else 0
