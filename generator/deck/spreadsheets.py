"""Cards from a spreadsheet: which sheets are read, and which pile each row goes to."""

from pathlib import Path

from generator.deck.columns import heading_row
from generator.deck.rows import Rows, read_rows
from generator.diagnostics import Fault, Position, Problems, listed, quoted
from generator.source.files import Files
from generator.source.shapes import Entries
from generator.source.sheets import read_sheets
from generator.source.sheets.cells import Sheet


class Spreadsheets:
    """Reads each file and sheet once, however many piles take cards from it."""

    def __init__(self, files: Files, problems: Problems) -> None:
        self._files, self._problems = files, problems
        self._read: dict[Path, list[Sheet]] = {}
        self._rows: dict[tuple[int, str], Rows] = {}

    def rows(self, path: Path, choice: Entries | None, pile: str | None) -> list[Rows]:
        """The sheets for one pile, or with None for a whole deck. Raises a Fault if there is none to take."""
        if path not in self._read:
            self._read[path] = read_sheets(path, self._files, self._problems)
        sheets = self._read[path]
        if not sheets:
            raise Fault("no-cards", f"{quoted(path.name)} is empty", 'give it headings like "name" and "count"')
        columns, wanted = (
            (choice.get("columns"), choice.get("sheets") or choice.get("sheet")) if choice else (None, None)
        )
        if wanted:
            sheets = [_named(name, sheets) for name in dict.fromkeys([wanted] if isinstance(wanted, str) else wanted)]
        elif pile and (own := [sheet for sheet in sheets if same_name(sheet.name, pile)]):
            sheets = own
        elif len(sheets := self._with_cards(sheets, columns)) > 1 and pile:
            message = f"{quoted(path.name)} has several sheets, and none is called {quoted(pile)}"
            hint = f"say which, like cards: {{file: {path.name}, sheet: {sheets[0].name}}}"
            raise Fault("ambiguous-column", message, hint)
        for sheet in sheets:
            if (id(sheet), repr(columns)) not in self._rows:
                self._rows[id(sheet), repr(columns)] = read_rows(sheet, columns, self._problems)
        return [self._rows[id(sheet), repr(columns)] for sheet in sheets]

    def _with_cards(self, sheets: list[Sheet], columns: Entries | None) -> list[Sheet]:
        shown = [sheet for sheet in sheets if not sheet.hidden] or sheets
        kept = [sheet for sheet in shown if heading_row(sheet, columns or {})[1]] or shown
        for sheet in sheets:
            if not any(sheet is each for each in kept):
                reason = "it is hidden" if sheet.hidden else 'it has no heading like "name" or "text"'
                hint = "to choose the sheets yourself, write cards: {file: ..., sheets: [...]} in deck.yaml"
                fault = Fault("not-printed", f"the sheet {quoted(sheet.name)} is left out, because {reason}", hint)
                self._problems.add(fault, Position(sheet.source), "warning")
        return kept


def same_name(one: str, other: str) -> bool:
    return pile_id(one) == pile_id(other)


def pile_id(name: str) -> str:
    return " ".join(name.casefold().split())


def _named(name: str, sheets: list[Sheet]) -> Sheet:
    if found := next((sheet for sheet in sheets if same_name(sheet.name, name)), None):
        return found
    names = [sheet.name for sheet in sheets if sheet.name]
    hint = f"use {listed(names)}" if names else "a CSV file has no named sheets, so remove this setting"
    raise Fault(
        "unknown-name", f"there is no sheet called {quoted(name)} with anything in it", hint, word=name, choices=names
    )
