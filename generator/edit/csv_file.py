"""Changes cells and rows of a CSV file. Every other cell keeps its bytes."""

import re
from collections.abc import Sequence

from generator.diagnostics import Fault, Source
from generator.edit.lines import encoded_like
from generator.edit.new_fields import check_new_heading, taken_heading
from generator.source.decoding import decode
from generator.source.nodes import Node, Row
from generator.source.spreadsheets.delimited import kept_as_text, read_delimited
from generator.source.spreadsheets.headings import field_name


class CsvFile:
    """Cards are named by their rows in the file as it was first read, so change later ones first."""

    def __init__(self, data: bytes) -> None:
        self._original = data
        self._text = decode(data)[0]
        sheet, self._layout = read_delimited(Source("", self._text))
        if any(fault.code in ("bad-sheet", "limit") for fault, _ in sheet.troubles.values()):
            raise Fault("cannot-edit", "a row of this file cannot be read", "fix it under Files first")
        self._rows: list[list[str]] = [[]]  # cells as they are written, quotes and all
        self._ends: list[str] = []
        self._added: dict[str, int] = {}
        delimiter = re.escape(self._layout.delimiter)
        in_quotes = r'(?: *"(?:[^"]|"")*")?' if self._layout.quoted else ""
        for cell, after in re.findall(rf"({in_quotes}[^{delimiter}\r\n]*)({delimiter}|\r\n|\r|\n|\Z)", self._body):
            self._rows[-1].append(cell)
            if after != self._layout.delimiter:
                self._ends.append(after)
                if not after:
                    break
                self._rows.append([])

    @property
    def data(self) -> bytes:
        usual = self._ends[0] or "\r\n"
        ends = [*(end or usual for end in self._ends[:-1]), ""]
        body = "".join(self._layout.delimiter.join(row) + end for row, end in zip(self._rows, ends, strict=True))
        return encoded_like(self._original, self._text[: self._layout.start] + body + self._text[self._layout.end :])

    def set(self, owner: Node, name: str, value: str) -> None:
        if field_name(name) == "pile":
            raise taken_heading(name, "pile")
        self.put(owner.line, self._column(owner, name), value)

    def put(self, row: int, column: int, value: str) -> None:
        cells = self._rows[row - 1]
        cells += [""] * (column - len(cells))
        cells[column - 1] = self._written(value)

    def duplicate(self, card: Node, changes: dict[str, str]) -> None:
        self._insert(card, card.line, list(self._rows[card.line - 1]), changes)

    def add(self, after: Node, cards: Sequence[dict[str, str]]) -> None:
        assert isinstance(after, Row)
        kept = [cell if after.columns.get(n) == "pile" else "" for n, cell in enumerate(self._rows[after.line - 1], 1)]
        for row, card in enumerate(cards, after.line):
            self._insert(after, row, list(kept), card)

    def remove(self, cards: Sequence[Node]) -> None:
        for row in sorted((card.line for card in cards), reverse=True):
            del self._rows[row - 1], self._ends[row - 1]

    @property
    def _body(self) -> str:
        return self._text[self._layout.start : self._layout.end]

    def _insert(self, like: Node, after_row: int, cells: list[str], values: dict[str, str]) -> None:
        self._rows.insert(after_row, cells)
        self._ends.insert(after_row, self._ends[0])
        for name, value in values.items():
            self.put(after_row + 1, self._column(like, name), value)

    def _column(self, card: Node, name: str) -> int:
        assert isinstance(card, Row)
        known = {key: column for column, key in card.columns.items()} | self._added
        field = name if name in known else field_name(name)
        if field in known:
            return known[field]
        check_new_heading(card, name)
        column = max(map(len, self._rows)) + 1
        self._added[field] = column
        self.put(card.heading_row, column, name)
        return column

    def _written(self, value: str) -> str:
        value = kept_as_text(value)
        if not self._layout.quoted and re.search(r"[\t\n]", value):
            raise Fault("cannot-edit", "this file's cells cannot hold a new line", "save it as CSV, or use one line")
        # Any of the delimiters is quoted, so that it cannot tip the guess at which one the file uses.
        needs_quotes = self._layout.quoted and any(mark in value for mark in f',;\t|"\n{self._layout.delimiter}')
        return '"' + value.replace('"', '""') + '"' if needs_quotes else value
