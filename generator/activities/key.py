"""An activity's pages for the teacher, as plain data. Every text is in card markup."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.activities.rows import Side

Cell = str | Side  # a Side shows its picture too


class Table(NamedTuple):
    headings: Sequence[str]  # may be empty
    rows: Sequence[Sequence[Cell]]
    widths: Sequence[float] = ()  # each column's share; from what they hold if left out
    to_write_in: bool = False  # its rows are tall enough for handwriting


class Section(NamedTuple):
    heading: str  # may be empty
    parts: Sequence[str | Table]  # a text is a paragraph


class AnswerSheet(NamedTuple):
    """Students write on it. Its copies follow the key, on pages of their own."""

    spaces: Table
    students: int  # 0 if not known


class Key(NamedTuple):
    """It begins with the activity's title and how to play."""

    sections: Sequence[Section]
    answer_sheet: AnswerSheet | None = None
