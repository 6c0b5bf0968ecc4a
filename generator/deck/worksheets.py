"""Cards from a spreadsheet: which sheets are read, and which pile each row goes to."""

from pathlib import Path

from generator.deck.columns import heading_row
from generator.deck.rows import Rows, read_rows
from generator.diagnostics import Fault, Position, Problems, Source, listed, quoted
from generator.source.discovery import WORKBOOK_ENDINGS
from generator.source.files import Files, entries_of
from generator.source.overrides import combined, read_reading
from generator.source.reading import Reading
from generator.source.schema import Entries
from generator.source.spreadsheets import read_sheets
from generator.source.spreadsheets.cells import Worksheet

_SAVED_TOGETHER = 60  # seconds


class WorksheetReader:
    """Reads each file and sheet once, however many piles take cards from it."""

    def __init__(self, files: Files, problems: Problems, given: Reading) -> None:
        self._given = given
        self._files = files
        self._problems = problems
        self._read: dict[Path, list[Worksheet]] = {}
        self._rows: dict[tuple[Worksheet, tuple[tuple[str, str], ...]], Rows] = {}

    def rows(self, path: Path, choice: Entries | None, pile: str | None) -> list[Rows]:
        """The sheets for one pile, or with None for a whole deck. Raises a Fault if there is none to take."""
        if path not in self._read:
            self._read[path] = read_sheets(
                path, self._files, self._problems, combined(read_reading(choice or {}), self._given)
            )
        sheets = self._read[path]
        if not sheets:
            raise Fault("no-cards", f"{quoted(path.name)} is empty", 'give it headings like "name" and "count"')
        columns = choice.get("columns") if choice else None
        wanted = choice and (choice.get("sheets") or choice.get("sheet"))
        if wanted:
            sheets = [_named(name, sheets) for name in dict.fromkeys([wanted] if isinstance(wanted, str) else wanted)]
        elif pile and (own := [sheet for sheet in sheets if same_name(sheet.name, pile)]):
            sheets = own
        elif len(sheets := self._with_cards(sheets, columns)) > 1 and pile:
            message = f"{quoted(path.name)} has several sheets, and none is called {quoted(pile)}"
            hint = f"say which, like cards: {{file: {path.name}, sheet: {sheets[0].name}}}"
            raise Fault("ambiguous-column", message, hint)
        return [self._rows_of(sheet, columns) for sheet in sheets]

    def _rows_of(self, sheet: Worksheet, columns: Entries | None) -> Rows:
        key = (sheet, tuple((columns or {}).items()))
        if key not in self._rows:
            self._rows[key] = read_rows(sheet, columns, self._problems)
        return self._rows[key]

    def look_for_newer_workbooks(self) -> None:
        """After converting to CSV, it is easy to go on typing in the workbook. Call this once all piles are read."""
        for path in self._read:
            if path.suffix.lower() == ".csv":
                self._look_beside(path)

    def _look_beside(self, path: Path) -> None:
        for book in entries_of(path.parent):
            if book.suffix.lower() not in WORKBOOK_ENDINGS or book.name.startswith("~") or not book.is_file():
                continue
            is_its_source = book.stem == path.stem or not (self._files.loose or book in self._read)
            if is_its_source and book.stat().st_mtime > path.stat().st_mtime + _SAVED_TOGETHER:
                message = f"{quoted(book.name)} is newer than {quoted(path.name)}, but only the CSV file is read"
                hint = "copy your changes into the CSV file, or remove the workbook"
                self._problems.warning("not-printed", message, hint, Position(Source(str(book))))

    def _with_cards(self, sheets: list[Worksheet], columns: Entries | None) -> list[Worksheet]:
        shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
        kept = [sheet for sheet in shown if heading_row(sheet, columns or {})[1]] or shown
        for sheet in sheets:
            if sheet not in kept:
                reason = "it is hidden" if sheet.hidden else 'it has no heading like "name" or "text"'
                hint = "to choose the sheets yourself, write cards: {file: ..., sheets: [...]} in deck.yaml"
                fault = Fault("not-printed", f"the sheet {quoted(sheet.name)} is left out, because {reason}", hint)
                self._problems.add(fault, Position(sheet.source), "warning")
        return kept


def same_name(one: str, other: str) -> bool:
    return pile_id(one) == pile_id(other)


def pile_id(name: str) -> str:
    return " ".join(name.casefold().split())


def _named(name: str, sheets: list[Worksheet]) -> Worksheet:
    if found := next((sheet for sheet in sheets if same_name(sheet.name, name)), None):
        return found
    names = [sheet.name for sheet in sheets if sheet.name]
    hint = f"use {listed(names)}" if names else "a CSV file has no named sheets, so remove this setting"
    raise Fault(
        "unknown-name", f"there is no sheet called {quoted(name)} with anything in it", hint, word=name, choices=names
    )
