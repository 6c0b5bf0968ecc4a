"""Tables: column widths from their contents, and rows that go on under a repeated header."""

from typing import NamedTuple

from generator.color import WHITE
from generator.documents.blocks import RichText, Table
from generator.documents.pen import SMALLEST, Pen, TextStyle
from generator.documents.strips import Strip, held_together
from generator.frame import Frame, Group, Item, Rectangle, line, roles
from generator.geometry import Rect, Size, add_up

_SIDE = 4.5  # the padding of a cell
_ABOVE = 2.6
_SLACK = 0.1  # so that rounding never wraps a cell that just fits
_LINE_HEIGHT = 1.22


class ColumnNeed(NamedTuple):
    least: float  # for its widest word
    most: float  # for its widest cell on one line


def column_needs(table: Table, pen: Pen) -> list[ColumnNeed]:
    cell_style = TextStyle(table.text_size, line_height=_LINE_HEIGHT)
    needs = []
    for index, heading in enumerate(table.header):
        cells = [
            pen.measure(heading, cell_style._replace(bold=True)),
            *(pen.measure(row[index], cell_style) for row in table.rows),
        ]
        words = (each.indent + word.width for cell in cells for each in cell.paragraphs for word in each.words)
        least = max(words, default=0) * table.text_size + 2 * _SIDE + _SLACK
        most = max(cell.unwrapped_width for cell in cells) * table.text_size + 2 * _SIDE + _SLACK
        pictures = (picture for (_, column), picture in table.pictures.items() if column == index)
        beside = max((picture.size.width + _SIDE for picture in pictures), default=0)
        needs.append(ColumnNeed(least + beside, most + beside))
    return needs


def table_strips(table: Table, width: float, pen: Pen) -> list[Strip]:
    cell_style = TextStyle(table.text_size, line_height=_LINE_HEIGHT)
    widths = _column_widths(column_needs(table, pen), width, SMALLEST / table.text_size)
    if table.shares:
        widths = [width * share / add_up(table.shares) for share in table.shares]
    whole_table = roles.Table()
    edge = pen.color.mixed(WHITE, 0.6)

    def row(cells: list[RichText], number: int | None) -> Frame:
        """The header has no number."""
        is_header = number is None
        pictures = [None if number is None else table.pictures.get((number, index)) for index in range(len(cells))]
        style = cell_style._replace(bold=True, color=pen.color) if is_header else cell_style
        frames = []
        for cell, picture, column, align in zip(cells, pictures, widths, table.aligns, strict=True):
            frame = _cell(cell, picture, column - 2 * _SIDE, style._replace(align=align), pen)
            frames.append(frame.with_role(roles.Cell(is_header, cell.is_english)))
        height = max(table.text_size, *(frame.size.height for frame in frames)) + 2 * _ABOVE
        height = height if is_header else max(height, table.row_height)
        items: list[Item] = [Rectangle(Rect(0, 0, width, height), pen.tint)] if is_header else []
        for index, frame in enumerate(frames):
            is_tall = table.row_height or any(pictures)
            top = (height - frame.size.height) / 2 if is_tall else _ABOVE
            items.append(Group(add_up(widths[:index]) + _SIDE, top, frame))
        color = pen.color if is_header else edge
        rule = line((0, height - 0.4), (width, height - 0.4), color, 0.8 if is_header else 0.4)
        return Frame(Size(width, height), (*items, rule), role=roles.Row(whole_table))

    header = Strip(row(table.header, None), table.header[0].at) if table.has_header else None
    repeated = header and Strip(header.frame.with_role(roles.Decoration()), header.at)
    rows = [Strip(row(cells, number), cells[0].at, header=repeated) for number, cells in enumerate(table.rows)]
    return list(held_together([header, *rows] if header else rows, 7, ends=3))


def _cell(words: RichText, picture: Frame | None, width: float, style: TextStyle, pen: Pen) -> Frame:
    if not picture:
        return pen.frame(words, width, style)
    left = picture.size.width + _SIDE
    text = pen.frame(words, width - left, style)
    height = max(picture.size.height, text.size.height)
    return Frame(Size(width, height), (Group(0, 0, picture), Group(left, (height - text.size.height) / 2, text)))


def _column_widths(needs: list[ColumnNeed], width: float, smallest_share: float) -> list[float]:
    least = add_up(need.least for need in needs)
    most = add_up(need.most for need in needs)
    if most <= width:
        return [need.most + (width - most) / len(needs) for need in needs]
    if least * smallest_share > width:  # some word cannot fit, and the narrow columns are not to blame
        capped = [min(need.least, width / len(needs)) for need in needs]
        return [each * width / add_up(capped) for each in capped]
    if least >= width:
        return [need.least * width / least for need in needs]
    # Short columns stay on one line, and the long ones share what is left.
    widths = [need.least for need in needs]
    wanted = [need.most - need.least for need in needs]
    spare = width - least
    for done, index in enumerate(sorted(range(len(needs)), key=wanted.__getitem__)):
        extra = min(wanted[index], spare / (len(needs) - done))
        widths[index] += extra
        spare -= extra
    return widths
