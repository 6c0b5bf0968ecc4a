"""The numbered spaces in which students answer task cards."""

from collections.abc import Sequence
from math import ceil

from generator.activities.key import Cell, Table
from generator.activities.rows import Row

# In handwritten characters.
_PAGE_WIDTH = 60
_NUMBER_WIDTH = 4
_NARROWEST_ANSWER = 8
_WIDEST_ANSWER = 26


def answer_spaces(tasks: Sequence[Row]) -> Table:
    """The numbers run down as many columns as leave room for the longest answer. All spaces are the same size."""
    longest = max((len(row.answer.text) for row in tasks if not row.choices), default=0)
    room = min(max(longest, _NARROWEST_ANSWER), _WIDEST_ANSWER)
    columns = _PAGE_WIDTH // (_NUMBER_WIDTH + room)
    height = ceil(len(tasks) / columns)
    lines: list[list[Cell]] = [[] for _ in range(height)]
    for index in range(height * columns):
        number = f"**{index + 1}**" if index < len(tasks) else ""
        lines[index % height] += [number, ""]
    widths = [_NUMBER_WIDTH, _PAGE_WIDTH / columns - _NUMBER_WIDTH] * columns
    return Table([], lines, widths, to_write_in=True)
