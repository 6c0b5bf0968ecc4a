"""The sheets on which students answer task cards, several to a page where they fit."""

from collections.abc import Sequence
from math import ceil

from generator.activities.activity import Settings
from generator.activities.key import Cell, Handout, Section, Table
from generator.activities.rows import Row
from generator.diagnostics import plural
from generator.text.markup import escape

# In handwritten characters.
_PAGE_WIDTH = 60
_NUMBER_WIDTH = 4
_NARROWEST_ANSWER = 8
_WIDEST_ANSWER = 26

_LINES_ON_A_PAGE = 18  # in large print, which has the fewest
_LINES_AROUND_A_SHEET = 3  # for its name and its cutting line
_NAME_LINE = escape("_" * 28)
# As a table that is wider than a column, it also keeps the page from being set in two columns.
_CUTTING_LINE = Table([], [["– " * 48]])


def answer_sheets(tasks: Sequence[Row], settings: Settings) -> Handout:
    """One page, and how many copies of it the class needs. The page itself gives the first sheet its name line."""
    spaces = _spaces(tasks)
    per_page = _per_page(spaces)
    parts: list[str | Table] = [spaces, _CUTTING_LINE]
    parts += [f"**{settings.words.name}:** {_NAME_LINE}", spaces, _CUTTING_LINE] * (per_page - 1)
    return Handout("Answer sheet", [Section("", parts)], copies=max(ceil(settings.students / per_page), 1))


def printing_advice(tasks: Sequence[Row], settings: Settings) -> str:
    per_page = _per_page(_spaces(tasks))
    advice = "The answer sheets follow this key. Print on one side only, so that no sheet has the answers on its back."
    if per_page > 1:
        advice += f" Each page has {per_page} sheets to cut apart."
    if settings.students:
        return f"{advice} There are enough for {plural(settings.students, 'student')}."
    return f"{advice} Make enough copies for your class."


def _spaces(tasks: Sequence[Row]) -> Table:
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


def _per_page(spaces: Table) -> int:
    return max(_LINES_ON_A_PAGE // (len(spaces.rows) + _LINES_AROUND_A_SHEET), 1)
