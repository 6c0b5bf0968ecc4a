"""How much room a box needs."""

from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from math import fsum

from generator.geometry import MM, TOLERANCE, Rect, Size
from generator.layout.texts import Texts
from generator.template.boxes import Box, Style

_DEFAULT_SIDE = 6 * MM  # of an icon, picture or shape that is given no size
# Growing boxes make do with what their neighbours leave if that is at least this share of the row. Any less, and a
# long label would squash a growing title into a sliver, so the label has to give way too.
_ENOUGH_TO_GROW_IN = 1 / 3
_HOLDER = Style(align="center")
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
        self.as_stack = lru_cache(_MOST_KEPT)(self._as_stack)
        self._restyled = lru_cache(_MOST_KEPT)(replace)
        self._column = lru_cache(_MOST_KEPT)(self._growing)
        self._cell = lru_cache(_MOST_KEPT)(self._in_column)

    def _width(self, box: Box) -> float:
        """Its natural width: with nothing wrapped."""
        style = box.style
        if style.width is not None:
            return style.width
        if style.is_sideways:
            top, right, bottom, left = style.padding
            length = self._content_width(box) if style.height is None else style.height - left - right
            return max(self.content_height(box, length, 0) + top + bottom, style.min_width)
        return max(self._content_width(box) + style.padding.left + style.padding.right, style.min_width)

    def _content_width(self, box: Box) -> float:
        style = box.style
        if box.kind == "text":
            inner = self._texts.measured(box).unwrapped_width * style.size
        elif box.kind == "row":
            inner = fsum(map(self.width, box.children)) + gaps(box, len(box.children))
        elif box.kind in ("stack", "layers"):
            inner = max(map(self.width, box.children), default=0)
        elif box.kind == "table":
            inner = max(self._row_widths(box), default=0)
        elif style.grow:
            inner = 0
        elif style.art and style.height:
            inner = style.height * style.art.size.width / style.art.size.height
        else:
            inner = style.height or _DEFAULT_SIDE  # a square
        return inner

    def _height(self, box: Box, width: float, shrink: int) -> float:
        style = box.style
        if style.height is not None:
            return style.height
        top, right, bottom, left = style.padding
        if style.is_sideways:
            return max(self._content_width(box) + left + right, style.min_height)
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
        if box.kind == "table":
            return self.content_height(self.as_stack(box, width), width, shrink)
        if box.style.art and box.style.width and not box.style.grow:
            return width * box.style.art.size.height / box.style.art.size.width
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

    def _columns(self, table: Box) -> list[Box]:
        """For each column, its widest cell, made to grow if any cell does. If none does, the first column grows."""
        rows = [row.children for row in table.children if row.kind == "row"]
        columns = []
        for cells in zip_longest(*rows):
            present = [cell for cell in cells if cell]
            widest = max(present, key=self.width)
            columns.append(self._column(widest, max(cell.style.grow for cell in present)))
        if columns and not any(column.style.grow for column in columns):
            columns[0] = self._column(columns[0], 1)
        return columns

    def _row_widths(self, table: Box) -> list[float]:
        columns = self._columns(table)
        cells = fsum(map(self.width, columns))
        return [
            cells + _around_cells(row, len(columns)) if row.kind == "row" else self.width(row) for row in table.children
        ]

    def _as_stack(self, table: Box, width: float) -> Box:
        """The table as a stack of rows, with a fixed width for each cell."""
        columns = self._columns(table)
        around = [_around_cells(row, len(columns)) for row in table.children if row.kind == "row"]
        widths = self._share_width(columns, width - max(around, default=0))
        rows = [self._with_widths(row, widths) if row.kind == "row" else row for row in table.children]
        return Box("stack", table.style, "", tuple(rows), table.origin)

    def _with_widths(self, row: Box, widths: list[float]) -> Box:
        return replace(row, children=tuple(map(self._cell, row.children, widths)))

    def _growing(self, cell: Box, grow: float) -> Box:
        return cell if cell.style.grow == grow else replace(cell, style=self._restyled(cell.style, grow=grow))

    def _in_column(self, cell: Box, width: float) -> Box:
        """Text fills its column. Anything else with a size of its own keeps that, inside a box that does."""
        style = cell.style
        if cell.kind == "text" or (style.width is None and cell.children):
            return replace(cell, style=self._restyled(style, width=width))
        return Box("row", self._restyled(_HOLDER, width=width), "", (cell,), cell.origin._replace(field=""))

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


def size_and_room(style: Style, width: float, height: float) -> tuple[Size, Rect]:
    """A box's size before it is turned, and the room inside its padding."""
    size = Size(height, width) if style.is_sideways else Size(width, height)
    top, right, bottom, left = style.padding
    return size, Rect(left, top, size.width - left - right, size.height - top - bottom)


def gaps(box: Box, children: int) -> float:
    return box.style.gap * (children - 1) if children else 0


def _around_cells(row: Box, columns: int) -> float:
    return gaps(row, columns) + row.style.padding.left + row.style.padding.right
