"""How much room a box needs."""

from functools import lru_cache

from generator.geometry import MM, TOLERANCE
from generator.layout.texts import Texts
from generator.template.boxes import Box

_PLAIN_SIDE = 6 * MM  # of an icon, picture or shape that is given no size


class Measurer:
    def __init__(self, texts: Texts) -> None:
        self._texts = texts
        self.width = lru_cache(maxsize=1024)(self._width)
        self.content_height = lru_cache(maxsize=1024)(self._content_height)
        self.rows = lru_cache(maxsize=1024)(self._rows)
        self.height = lru_cache(maxsize=1024)(self._height)

    def _width(self, box: Box) -> float:
        """With nothing wrapped."""
        style = box.style
        if style.width is not None:
            return style.width
        if box.kind == "text":
            inner = self._texts.prose(box).unwrapped_width * style.size
        elif box.kind == "row":
            inner = sum(map(self.width, box.children)) + gaps(box, len(box.children))
        elif box.kind in ("stack", "layers"):
            inner = max(map(self.width, box.children), default=0)
        else:
            inner = 0 if style.grow else style.height or _PLAIN_SIDE
        return max(inner + style.padding.left + style.padding.right, style.min_width)

    def _height(self, box: Box, width: float, squeeze: int) -> float:
        style = box.style
        if style.height is not None:
            return style.height
        top, right, bottom, left = style.padding
        return max(self.content_height(box, width - left - right, squeeze) + top + bottom, style.min_height)

    def _content_height(self, box: Box, width: float, squeeze: int) -> float:
        """Inside the padding."""
        if box.kind == "text":
            return self._texts.block(box, width, squeeze).height
        if box.kind == "stack":
            heights = [self.height(child, child.style.width or width, squeeze) for child in box.children]
            return sum(heights) + gaps(box, len(heights))
        if box.kind == "row":
            heights = [self.row_height(row, squeeze) for row in self.rows(box, width)]
            return sum(heights) + gaps(box, len(heights))
        if box.kind == "layers":
            heights = [
                self.height(child, self.layer_width(child, width), squeeze) + abs(child.style.y or 0)
                for child in box.children
            ]
            return max(heights, default=0)
        if box.content == "line" and box.kind == "shape":
            return box.style.border_width
        return 0 if box.style.grow else min(box.style.width or _PLAIN_SIDE, width)

    def row_height(self, row: list[tuple[Box, float]], squeeze: int) -> float:
        return max([self.height(child, width, squeeze) for child, width in row])

    def layer_width(self, child: Box, room: float) -> float:
        style = child.style
        if style.width is not None:
            return style.width
        room -= abs(style.x or 0)
        return min(self.width(child), room) if style.at else room

    def _rows(self, box: Box, room: float) -> list[list[tuple[Box, float]]]:
        """A row's children with their widths: in one line, or with `wrap` in several."""
        lines: list[list[Box]] = []
        used = 0.0
        for child in box.children:
            if not lines or (box.style.wrap and used + self.width(child) > room + TOLERANCE):
                lines.append([])
                used = 0
            lines[-1].append(child)
            used += self.width(child) + box.style.gap
        return [list(zip(line, self._shares(line, room - gaps(box, len(line))), strict=True)) for line in lines]

    def _shares(self, children: list[Box], room: float) -> list[float]:
        """Growing boxes share what the others leave. If that is too little, the widest give way first."""
        styles = [child.style for child in children]
        flexible = [index for index, style in enumerate(styles) if style.width is None]
        growth = sum(styles[index].grow for index in flexible)
        widths = [
            child.style.min_width if child.style.grow and child.style.width is None else self.width(child)
            for child in children
        ]
        left = room - sum(widths)
        if growth and left >= (room / 3 if len(flexible) > 1 else 0):
            for index in flexible:
                widths[index] += left * styles[index].grow / growth
            return widths
        wishes = {index: self.width(children[index]) for index in flexible}
        left += sum(widths[index] for index in flexible)
        for place, index in enumerate(sorted(flexible, key=wishes.__getitem__)):
            widths[index] = max(min(wishes[index], left / (len(flexible) - place)), styles[index].min_width)
            left -= widths[index]
        for index in flexible if growth and left > 0 else ():
            widths[index] += left * styles[index].grow / growth
        return widths


def gaps(box: Box, children: int) -> float:
    return box.style.gap * max(children - 1, 0)
