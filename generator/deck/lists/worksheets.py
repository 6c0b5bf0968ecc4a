"""Cards from a spreadsheet: which sheets are read, and which pile each row goes to."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from generator.deck.lists.guide import Guide
from generator.diagnostics import Fault, Position, Problems, Source, listed, quoted
from generator.source.discovery import WORKBOOK_ENDINGS
from generator.source.files import Files, entries_of
from generator.source.first_records import has_first_format_record
from generator.source.reading import Reading
from generator.source.schema import Entries
from generator.source.spreadsheets import read_sheets

if TYPE_CHECKING:
    from generator.deck.lists.rows import Rows
    from generator.source.spreadsheets.cells import Worksheet

_SAVED_TOGETHER = 60  # seconds


class WorksheetReader:
    """Reads each file and sheet once, however many piles take cards from it."""

    def __init__(self, files: Files, problems: Problems) -> None:
        self._files = files
        self._problems = problems
        self._read: dict[tuple[Path, Reading], list[Worksheet]] = {}
        self._rows: dict[tuple[Worksheet, Guide], Rows] = {}

    @property
    def lists(self) -> list[Rows]:
        """All that have been read."""
        return list(self._rows.values())

    def rows(self, path: Path, choice: Entries | None, guide: Guide, pile: str | None) -> list[Rows]:
        """The sheets for one pile, or with None for a whole deck. Raises a Fault if there is none to take."""
        guide = guide._replace(prefers_plain=path != self._files.deck_file or has_first_format_record(path))
        key = (path, replace(guide.reading, columns=(), ignore=(), hidden_rows=None))  # those only matter later
        if key not in self._read:
            self._read[key] = read_sheets(path, self._files, self._problems, guide.reading)
        sheets = self._read[key]
        if not sheets:
            raise Fault("no-cards", f"{quoted(path.name)} is empty", 'give it headings like "name" and "count"')
        wanted = choice and (choice.get("sheets") or choice.get("sheet"))
        if wanted:
            sheets = [_named(name, sheets) for name in dict.fromkeys([wanted] if isinstance(wanted, str) else wanted)]
        elif pile and (own := [sheet for sheet in sheets if same_name(sheet.name, pile)]):
            sheets = own
        elif len(sheets := self._with_cards(sheets, guide)) > 1 and pile:
            message = f"{quoted(path.name)} has several sheets, and none is called {quoted(pile)}"
            hint = f"say which, like cards: {{file: {path.name}, sheet: {sheets[0].name}}}"
            raise Fault("ambiguous-column", message, hint)
        return [self.rows_of(sheet, guide) for sheet in sheets]

    def rows_of(self, sheet: Worksheet, guide: Guide) -> Rows:
        from generator.deck.lists.rows import read_rows  # slow to import, and a YAML deck does not need it

        if (sheet, guide) not in self._rows:
            self._rows[sheet, guide] = read_rows(sheet, guide, self._problems)
        return self._rows[sheet, guide]

    @property
    def _paths(self) -> list[Path]:
        return [path for path, _ in self._read]

    def look_for_newer_workbooks(self) -> None:
        """After converting to CSV, it is easy to go on typing in the workbook. Call this once all piles are read."""
        for path in self._paths:
            if path.suffix.lower() == ".csv":
                self._look_beside(path)

    def _look_beside(self, path: Path) -> None:
        for book in entries_of(path.parent):
            if book.suffix.lower() not in WORKBOOK_ENDINGS or book.name.startswith("~") or not book.is_file():
                continue
            is_its_source = book.stem == path.stem or not (self._files.loose or book in self._paths)
            if is_its_source and book.stat().st_mtime > path.stat().st_mtime + _SAVED_TOGETHER:
                message = f"{quoted(book.name)} is newer than {quoted(path.name)}, but only the CSV file is read"
                hint = "copy your changes into the CSV file, or remove the workbook"
                self._problems.warning("not-printed", message, hint, Position(Source(str(book))))

    def _with_cards(self, sheets: list[Worksheet], guide: Guide) -> list[Worksheet]:
        from generator.deck.lists.heading_row import find_heading_row

        shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
        kept = [
            sheet for sheet in shown if sheet.has_headings is False or find_heading_row(sheet, guide).is_known
        ] or shown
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
