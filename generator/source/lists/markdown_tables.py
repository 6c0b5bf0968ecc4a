"""Markdown's tables: with bars between the cells, or Pandoc's, which are lined up under dashes or drawn as a grid."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from generator.source.lists.documents import TypedTable
from generator.source.lists.excerpts import Excerpt, joined

_BAR = re.compile(r"(?<!\\)\|")
_RULER = re.compile(r" *-{2,}(?: +-{2,})+\s*")  # a run of dashes for each column
_BORDER = re.compile(r" *-{2,}[- ]*\s*")
_GRID_BORDER = re.compile(r" *\+(?:[-=:]+\+){2,}\s*")

Row = list[Excerpt]


class FoundTable(NamedTuple):
    lines: range
    table: TypedTable


def bar_table(lines: list[Excerpt]) -> TypedTable:
    """Markdown wants a heading row, so people who have none leave it empty."""
    headings, _, *rows = map(_between_bars, lines)
    return TypedTable(list(filter(_is_filled, [headings, *rows])), _is_filled(headings))


def pandoc_tables(lines: list[Excerpt]) -> Iterator[FoundTable]:
    index = 0
    while index < len(lines):
        found = None
        if _RULER.fullmatch(lines[index].text):
            found = _lined_up(lines, index)
        elif _GRID_BORDER.fullmatch(lines[index].text):
            found = _grid(lines, index)
        if found:
            yield found
        index = found.lines.stop if found else index + 1


def _between_bars(line: Excerpt) -> Row:
    """The parser has the cells too, but not their places, and it drops those that are too many."""
    cells = [cell.saying(cell.text.replace("\\|", "|")) for cell in line.split(_BAR)]
    return cells[0 if cells[0].text else 1 : None if cells[-1].text else -1]


def _is_filled(row: Row) -> bool:
    return any(cell.text for cell in row)


def _is_blank(line: Excerpt) -> bool:
    return not line.text.strip()


def _grid(lines: list[Excerpt], first: int) -> FoundTable:
    past = first
    while past < len(lines) and (_is_grid_border(lines[past]) or lines[past].text.lstrip().startswith("|")):
        past += 1
    inside = lines[first:past]
    groups = [list(group) for is_border, group in groupby(inside, _is_grid_border) if not is_border]
    rows = [[_between_bars(line) for line in group] for group in groups]
    has_headings = any("=" in line.text for line in filter(_is_grid_border, inside))
    if len(rows) <= 2 and not has_headings:  # no borders between its rows, as databases print it
        rows = [[line] for row in rows for line in row]
    return FoundTable(range(first, past), _table(rows, has_headings or None))


def _is_grid_border(line: Excerpt) -> bool:
    return bool(_GRID_BORDER.fullmatch(line.text))


def _lined_up(lines: list[Excerpt], ruler: int) -> FoundTable | None:
    """Between two borders a row may take several lines, and empty lines part the rows. Otherwise each line is one."""
    top = ruler
    while top and not (_is_blank(lines[top - 1]) or _BORDER.fullmatch(lines[top - 1].text)):
        top -= 1
    has_top_border = top > 0 and not _is_blank(lines[top - 1])
    if not has_top_border:
        top = max(top, ruler - 1)
    is_boxed = has_top_border or top == ruler
    end = ruler + 1
    while end < len(lines) and not _BORDER.fullmatch(lines[end].text) and (is_boxed or not _is_blank(lines[end])):
        end += 1
    body = lines[ruler + 1 : end]
    groups = [list(group) for is_blank, group in groupby(body, _is_blank) if not is_blank]
    if not any(map(_is_blank, body)):
        groups = [[line] for line in body]
    if top < ruler:
        groups.insert(0, lines[top:ruler])
    starts = [dashes.start() for dashes in re.finditer("-+", lines[ruler].text)]
    rows = [[_under_ruler(line, starts) for line in group] for group in groups]
    if not body or not all(map(all, rows)):
        return None
    first = top - 1 if has_top_border else top
    return FoundTable(range(first, min(end + 1, len(lines))), _table(rows, top < ruler))


def _under_ruler(line: Excerpt, starts: list[int]) -> Row:
    """The cells, or nothing if a word runs across two columns."""
    offsets = list(accumulate(map(_width, line.text), initial=0))
    cuts = [bisect_right(offsets, start) - 1 for start in starts[1:]]
    if any(re.fullmatch(r"\S\S", line.text[cut - 1 : cut + 1]) for cut in cuts):
        return []
    return list(map(line.part, [0, *cuts], [*cuts, len(line.text)]))


def _width(character: str) -> int:
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _table(rows: list[list[Row]], has_headings: bool | None) -> TypedTable:
    """Each row comes as the cells of each of its lines."""
    return TypedTable(list(filter(_is_filled, map(_unwrapped, rows))), has_headings)


def _unwrapped(lines: list[Row]) -> Row:
    columns: dict[int, list[Excerpt]] = {}
    for line in lines:
        for index, cell in enumerate(line):
            columns.setdefault(index, []).append(cell)
    return [joined(parts, " ") for parts in columns.values()]
