"""Changes cells and rows of a CSV file. Every other cell keeps its bytes."""

import re
from collections.abc import Sequence

from generator.diagnostics import Fault, Source, quoted
from generator.edit.lines import encoded_like
from generator.edit.new_fields import check_new_heading, taken_heading
from generator.source.decoding import decode
from generator.source.nodes import Node, Row, Scalar
from generator.source.spreadsheets.delimited import kept_as_text, read_delimited
from generator.source.spreadsheets.headings import field_name

_KEPT_FOR_A_NEW_CARD = ("pile", "template")


class CsvFile:
    """Cards are named by their rows in the file as it was first read, so change later ones first."""

    def __init__(self, data: bytes, delimiter: str, template: str, encoding: str | None) -> None:
        """`template` is the one that was guessed for its cards. It is written down if the file gets headings."""
        self._template = template
        self._new_headings: dict[int, str] = {}  # for a file that had none, and now needs them
        self._original = data
        self._encoding = encoding
        self._text = decode(data, encoding)[0]
        sheet, self._layout = read_delimited(Source("", self._text), delimiter)
        if any(fault.code in ("bad-sheet", "limit") for fault, _ in sheet.troubles.values()):
            raise Fault("cannot-edit", "a row of this file cannot be read", "fix it under Files first")
        self._rows: list[list[str]] = [[]]  # cells as they are written, quotes and all
        self._ends: list[str] = []
        self._added: dict[str, int] = {}
        sign = re.escape(self._layout.delimiter)
        in_quotes = r'(?: *"(?:[^"]|"")*")?' if self._layout.quoted else ""
        for cell, after in re.findall(rf"({in_quotes}[^{sign}\r\n]*)({sign}|\r\n|\r|\n|\Z)", self._body):
            self._rows[-1].append(cell)
            if after != self._layout.delimiter:
                self._ends.append(after)
                if not after:
                    break
                self._rows.append([])

    @property
    def data(self) -> bytes:
        usual = self._ends[0] or "\r\n"
        rows = list(self._rows)
        ends = [*(end or usual for end in self._ends[:-1]), ""]
        if self._new_headings:
            columns = range(1, max(self._new_headings) + 1)
            rows.insert(0, [self._written(self._new_headings.get(column, "")) for column in columns])
            ends.insert(0, usual)
        body = "".join(self._layout.delimiter.join(row) + end for row, end in zip(rows, ends, strict=True))
        text = self._text[: self._layout.start] + body + self._text[self._layout.end :]
        return encoded_like(self._original, text, self._encoding)

    def require_rows_of(self, card: Node) -> None:
        """Lines that were joined into one card would come apart, or be left behind."""
        with_words = {number for number, row in enumerate(self._rows, 1) if re.search(r"\w", "".join(row))}
        if not with_words.issubset(card.source.cells or ()):
            hint = "under Files, put quotes around each cell that has several lines"
            raise Fault("cannot-edit", "some cards of this file go on over several rows", hint)

    def set(self, owner: Node, name: str, value: str) -> None:
        if field_name(name) == "pile":
            raise taken_heading(name, "pile")
        self.put(owner.line, _own_cell(owner, name) or self._column(owner, name), value)

    def put(self, row: int, column: int, value: str) -> None:
        cells = self._rows[row - 1]
        cells += [""] * (column - len(cells))
        cells[column - 1] = self._written(value)

    def duplicate(self, card: Node, changes: dict[str, str]) -> None:
        self._insert(card, card.line, list(self._rows[card.line - 1]), changes)

    def add(self, after: Node, cards: Sequence[dict[str, str]]) -> None:
        assert isinstance(after, Row)
        for name in dict.fromkeys(name for card in cards for name in card):
            self._column(after, name)  # first, since a new column can bring a template column with it
        keys = after.columns | self._new_headings
        kept = [
            cell if keys.get(n) in _KEPT_FOR_A_NEW_CARD else "" for n, cell in enumerate(self._rows[after.line - 1], 1)
        ]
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
        if card.heading_row:
            check_new_heading(card, name)
        elif not self._new_headings:
            self._give_headings(card)
        column = max([*map(len, self._rows), *self._new_headings]) + 1
        self._added[field] = column
        if card.heading_row:
            self.put(card.heading_row, column, name)
        else:
            self._new_headings[column] = name
        return column

    def _give_headings(self, card: Row) -> None:
        """A new column can be told from the others only by its name."""
        filled = {column for row in (card.source.cells or {}).values() for column in row}
        if filled - card.columns.keys() or _has_title(card):
            hint = "first type a row of headings at its top, under Files"
            raise Fault("cannot-edit", "this file has no headings, so it cannot get another field", hint)
        self._new_headings = dict(card.columns)
        if self._template:
            column = max(map(len, self._rows)) + 1
            self._new_headings[column] = "template"
            for number, row in enumerate(self._rows, 1):
                if any(row):
                    self.put(number, column, self._template)

    def _written(self, value: str) -> str:
        value = kept_as_text(value)
        if not self._layout.quoted and re.search(r"[\t\n]", value):
            raise Fault("cannot-edit", "this file's cells cannot hold a new line", "save it as CSV, or use one line")
        # Any of the delimiters is quoted, so that it cannot tip the guess at which one the file uses.
        needs_quotes = self._layout.quoted and any(mark in value for mark in f',;\t|"\n{self._layout.delimiter}')
        return '"' + value.replace('"', '""') + '"' if needs_quotes else value


def _own_cell(card: Node, name: str) -> int | None:
    """The column of a field that is not named by its heading, like the explanation under an answer."""
    if not isinstance(card, Row) or name in card.columns.values() or (node := card.get(name)) is None:
        return None
    if isinstance(node, Scalar) and (card.source.cells or {})[card.line].get(node.column) == node.text:
        return node.column
    raise Fault("cannot-edit", f"{quoted(name)} is made from several cells of this file", "change those under Files")


def _has_title(card: Row) -> bool:
    rows = card.source.cells or {}
    return len(card.columns) > 1 and len(rows[min(rows)]) == 1
