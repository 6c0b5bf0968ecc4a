"""One sheet's filled cells, within the limits."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Fault, Position, Severity, Source, quoted
from generator.source.nodes import Scalar, SpacedCell
from generator.source.spreadsheets.superscripts import END, with_small_signs

# A CSV file has them in the language of the program that saved it.
_ERROR_NAMES = (
    "REF|BEZUG|RIF|VERW|REFERENS|REFERENCE|VIITTAUS|ADR|ODKAZ|HIV|BAŞV|ССЫЛКА|"
    "NAME|NOM|NOMBRE|NOME|NAAM|NAMN|NAVN|NIMI|NAZWA|NÁZEV|NÉV|AD|ИМЯ|"
    "VALUE|WERT|VALEUR|VALOR|VALORE|WAARDE|VÄRDEFEL|VÆRDI|VERDI|ARVO|ARG|HODNOTA|ÉRTÉK|DEĞER|ЗНАЧ|"
    "NUM|NÚM|ZAHL|GETAL|OGILTIGT|LUKU|LICZBA|ČÍSLO|SZÁM|SAYI|ЧИСЛО|"
    "NULL|NUL|NULO|NULLO|LEEG|SKÄRNING|TYHJÄ|ZERO|NULLA|BOŞ|ПУСТО|ZÉRÓOSZTÓ|DĚLENÍ_NULOU|\\w+/0|"
    "ERROR|SPILL|ÜBERLAUF|DESBORDAMIENTO|PROPAGATION|CALC|KALK|PUUTTUU|SAKNAS"
)
_NOT_AVAILABLE = "N/A|N/D|N/B|NV|I/T|YOK|Н/Д|HIÁNYZIK|NENÍ_K_DISPOZICI"
_ERRORS = re.compile(rf"#[¡¿]?({_ERROR_NAMES})[!?]|#({_NOT_AVAILABLE})!?|Err:5\d\d|#{{5,}}")
_SPARE_ROWS = 100  # for titles, headings and totals
_EDGES = " \t\n\u00a0\u200b\ufeff\u202f\u3000"


class Allowance:
    """What is left of the limits, for all the sheets of one file."""

    def __init__(self) -> None:
        self.rows = limits.DIFFERENT_CARDS + _SPARE_ROWS
        self.cells = limits.CELLS

    def use(self, rows: int, cells: int) -> None:
        self.rows -= rows
        self.cells -= cells
        if self.rows < 0 or self.cells < 0:
            limit = f"{limits.DIFFERENT_CARDS:,} different cards" if self.rows < 0 else f"{limits.CELLS:,} cells"
            raise Fault("limit", f"this file has more than the limit of {limit}", "split it into smaller ones")

    def check(self, rows: int) -> None:
        """Refuses a list that is too long before any work is spent on it."""
        if rows > self.rows:
            self.use(rows, 0)


class Offsets(NamedTuple):
    """Where a cell was typed, as offsets into the text of its file."""

    start: int
    end: int


class Remark(NamedTuple):
    """A problem that a reader found outside the cells, such as a line that is not part of the list."""

    fault: Fault
    at: Position
    severity: Severity


@dataclass(eq=False)
class Worksheet:
    """Rows and columns count from 1. `troubles` are cells whose value cannot be trusted.

    A list that is not a spreadsheet has `typed` and `places`. Its rows are not its lines, so ask `at` for a position.
    """

    path: str
    name: str = ""
    hidden: bool = False
    allowance: Allowance = field(default_factory=Allowance)
    rows: dict[int, dict[int, str]] = field(default_factory=dict)
    troubles: dict[tuple[int, int], tuple[Fault, Severity]] = field(default_factory=dict)
    printed: dict[tuple[int, int], str] = field(default_factory=dict)  # for cells with no-break spaces
    has_headings: bool | None = None  # whether the first row holds them; None if only the contents can tell
    title: str = ""
    delimiter: str = ""
    hidden_rows: set[int] = field(default_factory=set)
    pictures: dict[tuple[int, int], str] = field(default_factory=dict)  # names that the deck's Pictures can open
    typed: Source | None = None
    places: dict[tuple[int, int], Offsets] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)  # `read_sheets` reports these

    @cached_property
    def source(self) -> Source:
        return self.typed or Source(self.path, cells=self.rows, sheet=self.name, delimiter=self.delimiter)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.source.text))]

    def at(self, row: int, column: int) -> Position:
        return self.position_of(self._place(row, column)) if self.typed else Position(self.source, row, column)

    def position_of(self, place: Offsets) -> Position:
        line = bisect_right(self._line_starts, place.start)
        column = place.start - self._line_starts[line - 1] + 1
        width = min(place.end - place.start, len(self.source.lines[line - 1]) - column + 1)
        return Position(self.source, line, column, max(width, 1))

    def _place(self, row: int, column: int) -> Offsets:
        """An empty cell was typed nowhere, so the first cell of its row stands in for it."""
        if (row, column) not in self.places:
            column = min(self.rows.get(row, ()), default=column)
        return self.places.get((row, column), Offsets(0, 0))

    def scalar(self, row: int, column: int) -> Scalar:
        at = self.at(row, column)
        start, end = self._place(row, column) if self.typed else (0, 0)
        if printed := self.printed.get((row, column)):
            return SpacedCell(self.source, at.line, at.column, self.rows[row][column], start, end, printed)
        return Scalar(self.source, at.line, at.column, self.rows[row][column], start, end)

    def remark(self, fault: Fault, place: Offsets, severity: Severity = "warning") -> None:
        self.remarks.append(Remark(fault, self.position_of(place), severity))

    def put(self, row: int, column: int, text: str) -> None:
        text, flattened = with_small_signs(text) if END in text else (text, "")
        if not (text := text.replace("\r\n", "\n").replace("\r", "\n").strip(_EDGES)):
            return
        self.allowance.use(0 if row in self.rows else 1, 1)
        is_too_far = column > limits.COLUMNS
        if is_too_far or len(text) > limits.FIELD_CHARACTERS:
            limit = f"{limits.COLUMNS} columns" if is_too_far else f"{limits.FIELD_CHARACTERS:,} characters"
            raise Fault("limit", f"a cell in row {row} is past the limit of {limit}", "remove or shorten it")
        self.rows.setdefault(row, {})[column] = text.replace("\u00a0", " ")
        if "\u00a0" in text:
            self.printed[row, column] = text
        if flattened:
            message = f"{quoted(flattened)} is raised or lowered here, but will print on the line"
            hint = "only digits and signs can be; if it matters, write it another way"
            self.troubles[row, column] = Fault("bad-cell", message, hint), "warning"
        if text[0] in "#E" and _ERRORS.fullmatch(text):
            hint = "fix the formula; if this is text that starts with =, + or -, type an apostrophe before it"
            self.troubles[row, column] = Fault("bad-cell", f"this cell shows the error {text}", hint), "error"

    def put_date(self, row: int, column: int, shown: str, severity: Severity = "error") -> None:
        self.put(row, column, shown)
        message = f"the spreadsheet has turned this cell into a date or time, {quoted(shown)}"
        hint = "type it again with an apostrophe in front, like '1-2, so that it stays as you type it"
        self.troubles[row, column] = Fault("date-cell", message, hint), severity

    def put_uncalculated(self, row: int, column: int, formula: str) -> None:
        self.put(row, column, formula or "=")
        hint = "open the file in a spreadsheet program and save it again, or type the value itself"
        self.troubles[row, column] = Fault("bad-cell", "this formula was saved without its value", hint), "error"

    def fill_down(self, row: int, column: int, last_row: int) -> None:
        """A cell merged downwards belongs to every row that it spans."""
        if text := self.rows.get(row, {}).get(column):
            self.allowance.use(0, min(last_row - row, len(self.rows)))
            for below in self.rows.keys() & range(row + 1, min(last_row, row + limits.DIFFERENT_CARDS) + 1):
                self.rows[below] = dict(sorted({**self.rows[below], column: text}.items()))
                self.printed[below, column] = self.printed.get((row, column), "")
