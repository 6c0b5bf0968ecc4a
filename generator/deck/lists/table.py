"""A list's rows and columns, once it is known where the headings are."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.deck.lists.words import Kind, KnownHeading, read_heading
from generator.diagnostics import Position, lettered, listed, quoted
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import field_name

NUMBER = re.compile(r"[-+]?[0-9.,]+%?")
NO_HEADINGS = 0
NAMED_LAYOUTS = ("trumps", "trading", "forbidden")  # each card has a name, and all else on the same side
ONE_SIDED = (*NAMED_LAYOUTS, "playing")


@dataclass(frozen=True, eq=False)
class CardTable:
    sheet: Worksheet
    heading_row: int
    body: Sequence[int]  # the rows that may be cards

    @cached_property
    def headings(self) -> dict[int, str]:
        return self.sheet.rows.get(self.heading_row, {})

    @cached_property
    def cells(self) -> dict[int, dict[int, str]]:
        """By column, then by row."""
        columns: dict[int, dict[int, str]] = {column: {} for column in self.headings}
        for row in self.body:
            for column, text in self.sheet.rows[row].items():
                columns.setdefault(column, {})[row] = text
        return dict(sorted(columns.items()))

    @cached_property
    def meanings(self) -> dict[int, KnownHeading]:
        return {column: read_heading(self.headings.get(column, "")) for column in self.cells}

    def of_kind(self, columns: Iterable[int], *kinds: Kind) -> list[int]:
        return [column for column in columns if self.meanings[column].kind in kinds]

    def label(self, column: int) -> str:
        return quoted(self.headings[column]) if column in self.headings else f"column {column}"

    def labels(self, columns: Iterable[int]) -> str:
        return listed(map(self.label, columns), "and")

    def top_of(self, column: int) -> Position:
        row = self.heading_row if column in self.headings else min(self.cells.get(column, ()), default=1)
        return self.sheet.at(row, column)

    def find(self, name: str) -> int | None:
        """The column with this heading, letter or number."""
        for column, heading in self.headings.items():
            if field_name(heading) == field_name(name):
                return column
        typed = name.upper().removeprefix("COLUMN").strip()
        return next((column for column in self.cells if typed in (lettered(column), str(column))), None)

    def is_numbers(self, column: int) -> bool:
        cells = self.cells[column].values()
        return bool(cells) and all(NUMBER.fullmatch(text) for text in cells)

    def is_numbering(self, column: int) -> bool:
        """1, 2, 3 and so on, or the same from 0."""
        cells = [text.rstrip(".)") for text in self.cells[column].values()]
        return any(cells == [str(number + first) for number in range(len(self.body))] for first in (0, 1))

    def is_questions(self, column: int) -> bool:
        return is_most([text.endswith(("?", "？", "=")) for text in self.cells[column].values()])


def is_most(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) > len(facts)


def start_of(sheet: Worksheet, row: int) -> Position:
    return sheet.at(row, min(sheet.rows.get(row, ()), default=1))
