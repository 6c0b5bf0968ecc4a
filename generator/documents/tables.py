"""Tables: column widths from their contents, and rows that go on under a repeated header."""

from generator.color import WHITE
from generator.documents.blocks import Table, Words
from generator.documents.pen import Pen, TextStyle
from generator.documents.strips import Strip, held_together
from generator.frame import Frame, Group, Item, Shape, line
from generator.geometry import Rect, Size

_SIDE, _ABOVE = 4.5, 2.6
_CELL = TextStyle(9.2, line_height=1.22)


def column_needs(table: Table, pen: Pen) -> list[tuple[float, float]]:
    """For each column, the width of its widest word, and of its widest cell on one line."""
    needs = []
    for index, heading in enumerate(table.header):
        cells = [
            pen.measure(heading, _CELL._replace(bold=True)),
            *(pen.measure(row[index], _CELL) for row in table.rows),
        ]
        words = (each.indent + word.width for cell in cells for each in cell.paragraphs for word in each.words)
        least, most = max(words, default=0), max(cell.unwrapped_width for cell in cells)
        needs.append((least * _CELL.size + 2 * _SIDE + 0.1, most * _CELL.size + 2 * _SIDE + 0.1))
    return needs


def table_strips(table: Table, width: float, pen: Pen) -> list[Strip]:
    widths = _shared(column_needs(table, pen), width)
    edge = pen.color.mixed(WHITE, 0.6)

    def row(cells: list[Words], is_header: bool) -> Frame:
        style = _CELL._replace(bold=True, color=pen.color) if is_header else _CELL
        frames = [
            pen.frame(cell, column - 2 * _SIDE, style._replace(align=align))
            for cell, column, align in zip(cells, widths, table.aligns, strict=True)
        ]
        height = max(_CELL.size, *(frame.size.height for frame in frames)) + 2 * _ABOVE
        items: list[Item] = [Shape(Rect(0, 0, width, height), pen.tint)] if is_header else []
        items += [Group(sum(widths[:index]) + _SIDE, _ABOVE, frame) for index, frame in enumerate(frames)]
        rule = line((0, height - 0.4), (width, height - 0.4), *((pen.color, 0.8) if is_header else (edge, 0.4)))
        return Frame(Size(width, height), (*items, rule))

    header = Strip(row(table.header, True), table.header[0].at)
    rows = [Strip(row(cells, False), cells[0].at, header=header) for cells in table.rows]
    return list(held_together([header, *rows], 7, ends=3))


def _shared(needs: list[tuple[float, float]], width: float) -> list[float]:
    least, most = (sum(need[side] for need in needs) for side in (0, 1))
    if most <= width:
        return [wish + (width - most) / len(needs) for _, wish in needs]
    if least >= width:
        return [floor * width / least for floor, _ in needs]
    # Short columns stay on one line, and the long ones share what is left.
    widths, spare = [floor for floor, _ in needs], width - least
    for place, index in enumerate(sorted(range(len(needs)), key=lambda index: needs[index][1] - needs[index][0])):
        extra = min(needs[index][1] - needs[index][0], spare / (len(needs) - place))
        widths[index] += extra
        spare -= extra
    return widths
