"""Strips onto pages, in one column or in two of even length."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.diagnostics import Problems
from generator.documents.strips import Strip
from generator.frame import Group
from generator.geometry import TOLERANCE, Rect

GUTTER = 20.0
_BETWEEN_PASSAGES = 11.0


class Passage(NamedTuple):
    """Strips that run through the same number of columns."""

    strips: list[Strip]
    columns: int


class _Column(NamedTuple):
    placed: list[tuple[Strip, float]]
    height: float
    end: int  # the first strip that is not in it


def flow(passages: Sequence[Passage], area: Rect, problems: Problems) -> list[list[Group]]:
    pages: list[list[Group]] = [[]]
    y = 0.0
    for strips, columns in passages:
        start = 0
        step = (area.width + GUTTER) / columns
        while start < len(strips):
            if y and not strips[start].new_page:
                y += _BETWEEN_PASSAGES
                filled = _columns(strips, start, columns, area.height - y, force=False)
            else:
                filled = []
            if not filled or filled[-1].end == start:
                if y:
                    pages.append([])
                y = 0
                filled = _columns(strips, start, columns, area.height, force=True)
            is_complete = filled[-1].end == len(strips) or strips[filled[-1].end].new_page
            is_divided = _starts_at_a_break(filled[-1])
            if columns > 1 and is_complete and not is_divided:
                filled = _evened(strips, start, filled)
            for index, column in enumerate(filled):
                for strip, top in column.placed:
                    pages[-1].append(Group(area.x + index * step, area.y + y + top, strip.frame))
                    if top + strip.height > area.height + TOLERANCE:
                        hint = "shorten it, or split it into several"
                        problems.error("text-overflow", "this is taller than a whole page", hint, strip.at)
            start = filled[-1].end
            y = area.height if start < len(strips) else y + max(column.height for column in filled)
    return pages


def _starts_at_a_break(column: _Column) -> bool:
    if not column.placed:
        return False
    first, _ = column.placed[0]
    return first.new_column


def _columns(strips: list[Strip], start: int, columns: int, room: float, force: bool) -> list[_Column]:
    filled: list[_Column] = []
    for number in range(1, columns + 1):
        ended = filled and (start == len(strips) or strips[start].new_page)
        filled.append(_Column([], 0, start) if ended else _column(strips, start, room, force, number == columns))
        start = filled[-1].end
    return filled


def _column(strips: list[Strip], start: int, room: float, force: bool, is_last: bool) -> _Column:
    """As much as fits, ending only where a strip need not stay with the next. `force` takes something anyway."""

    def breaks_before(strip: Strip) -> bool:
        return strip.new_page or (strip.new_column and not is_last)

    header = strips[start].header
    placed = [(header, 0.0)] if header else []
    y = header.height if header else 0.0
    complete = 0  # how many of `placed` can stay if the column ends at the last place allowed
    height = 0.0
    end = start
    index = start
    while index < len(strips) and not (breaks_before(strips[index]) and y and index > start):
        strip = strips[index]
        top = y + (strip.before if y and index > start else 0)
        if top + strip.height > room + TOLERANCE and not (force and index == start):
            break
        placed.append((strip, top))
        y = top + strip.height
        index += 1
        if not strip.with_next or index == len(strips) or breaks_before(strips[index]):
            complete = len(placed)
            height = y
            end = index
    if force and end == start:
        return _Column(placed, y, index)
    return _Column(placed[:complete], height, end)


def _evened(strips: list[Strip], start: int, filled: list[_Column]) -> list[_Column]:
    """The same strips in the lowest columns that hold them."""
    low = 0.0
    high = max(column.height for column in filled)
    while high - low > 1:
        middle = (low + high) / 2
        attempt = _columns(strips, start, len(filled), middle, force=False)
        if attempt[-1].end == filled[-1].end:
            filled = attempt
            high = middle
        else:
            low = middle
    return filled
