"""Pieces of text that know where they were typed, and the sheet that is made of them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Fault, Severity, Source, lettered, plural, quoted
from generator.source.spreadsheets.cells import Place, Worksheet

_ALL_BOLD = re.compile(r"\*\*((?:[^*\\]|\\.)+)\*\*|__([^_]+)__")


class Piece(NamedTuple):
    text: str
    place: Place

    def part(self, start: int, end: int | None = None) -> "Piece":
        """A slice, without the spaces around it."""
        text = self.text[start:end]
        first = min(self.place.start + start + len(text) - len(text.lstrip()), self.place.end)
        return Piece(text.strip(), Place(first, min(first + len(text.strip()), self.place.end)))

    def saying(self, text: str) -> "Piece":
        return Piece(text, self.place)

    def without_bold(self) -> "Piece":
        """Bold on the whole of a term or heading only sets it apart, which the card does by itself."""
        bold = _ALL_BOLD.fullmatch(self.text)
        return self.part(*bold.span(bold.lastindex or 0)) if bold else self


def whole(source: Source) -> Piece:
    return Piece(source.text, Place(0, len(source.text)))


def joined(pieces: Sequence[Piece], between: str = "\n") -> Piece:
    text = between.join(piece.text for piece in pieces if piece.text)
    return Piece(text, Place(pieces[0].place.start, pieces[-1].place.end))


def new_sheet(source: Source, has_headings: bool | None = False) -> Worksheet:
    return Worksheet(source.path, typed=source, has_headings=has_headings)


def add_row(sheet: Worksheet, cells: Iterable[Piece]) -> None:
    row = len(sheet.rows) + 1
    for column, cell in enumerate(cells, 1):
        if cell.text:
            sheet.places[row, column] = cell.place
            sheet.put(row, column, cell.text)


def add_records(sheet: Worksheet, records: Sequence[dict[str, Piece]]) -> None:
    """A row of headings, then a row for each record. A heading's place is that of its first value."""
    headings: dict[str, Piece] = {}
    for record in records:
        for heading, cell in record.items():
            if cell.text:
                headings.setdefault(heading, cell.saying(heading))
    if len(headings) > limits.COLUMNS:
        message = f"these cards have more than the limit of {limits.COLUMNS} different fields"
        raise Fault("limit", message, "give every card the same fields")
    sheet.has_headings = True
    add_row(sheet, headings.values())
    for record in records:
        add_row(sheet, (record.get(heading, cell.saying("")) for heading, cell in headings.items()))


def choice_heading(index: int) -> str:
    return f"choice {lettered(index + 1)}"


def first_and_more(pieces: Sequence[Piece]) -> str:
    """Names all that share one cause, for one message."""
    more = f" (and {len(pieces) - 1:,} more)" if len(pieces) > 1 else ""
    return quoted(pieces[0].text) + more


def remark_on(
    sheet: Worksheet, pieces: Sequence[Piece], fault: Fault, severity: Severity = "warning", most: int = 10
) -> None:
    """One problem for all the pieces, if there are any. Its message follows their names, and it lists their lines."""
    if not pieces:
        return
    pieces = sorted(pieces, key=lambda piece: piece.place)
    lines = list(dict.fromkeys(sheet.position_of(piece.place).line for piece in pieces))
    detail = ""
    if len(lines) > 1:
        detail = f"{plural(len(lines), 'line')}: {', '.join(map(str, lines[:most]))}{'…' if lines[most:] else '.'}"
    told = Fault(fault.code, f"{first_and_more(pieces)} {fault.message}", fault.hint, detail=detail)
    sheet.remark(told, pieces[0].place, severity)
