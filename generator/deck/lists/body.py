"""Which rows are cards. Every other row is named in a problem."""

from generator.deck.lists.guide import Guide
from generator.deck.lists.heading_row import HeadingRow, first_full_row
from generator.deck.lists.row_numbers import named_rows
from generator.deck.lists.table import CardTable, start_of
from generator.diagnostics import Problems, plural, quoted
from generator.source.spreadsheets.cells import Worksheet


def find_body(sheet: Worksheet, found: HeadingRow, guide: Guide, problems: Problems) -> CardTable:
    top = found.number
    first = top or _first_card(sheet, guide)
    if found.doubt:
        _warn_of_doubt(sheet, found, found.doubt, problems)
    if above := [row for row in sheet.rows if row < first]:
        _name_rows_above(sheet, above, top, first, problems)
    body = [row for row in sheet.rows if row >= first and row != top]
    if again := {row for row in body if sheet.rows[row] == sheet.rows.get(top)}:
        message = f"the headings come again in {named_rows(again)}, which will not print"
        hint = "to make a card with these words, change the headings above"
        problems.note("columns", message, hint, start_of(sheet, min(again)))
    hidden = sheet.hidden_rows.intersection(body) - again
    if hidden and guide.reading.hidden_rows is None:
        message = f"the sheet hides {named_rows(hidden)}, but hidden rows print like any other"
        hint = "to leave them out, use --hidden-rows skip; to print them without this warning, use --hidden-rows print"
        problems.warning("columns", message, hint, start_of(sheet, min(hidden)))
    if hidden and guide.reading.hidden_rows == "skip":
        message = f"left out the hidden {named_rows(hidden)}"
        problems.note("columns", message, "to print a row, show it again", start_of(sheet, min(hidden)))
        body = [row for row in body if row not in hidden]
    return CardTable(sheet, top, [row for row in body if row not in again])


def _first_card(sheet: Worksheet, guide: Guide) -> int:
    """With no headings, one lone cell at the very top is a title."""
    rows = list(sheet.rows)
    is_certain = guide.reading.headings == "none" or sheet.has_headings is False
    return rows[1] if not is_certain and rows[1:2] == [first_full_row(sheet)] else rows[0]


def _warn_of_doubt(sheet: Worksheet, found: HeadingRow, row: int, problems: Problems) -> None:
    words = quoted(", ".join(sheet.rows[row].values()))
    if found.number:
        message = f"{words} is taken as the headings, but it could be a card"
        hint = f"if it is a card, use --headings none; if not, --headings {row} stops this warning"
    else:
        message = f"{words} is taken as a card, but it could be the headings"
        hint = f"if it is the headings, use --headings {row}; if not, --headings none stops this warning"
    problems.warning("columns", message, hint, start_of(sheet, row))


def _name_rows_above(sheet: Worksheet, above: list[int], top: int, first: int, problems: Problems) -> None:
    at = start_of(sheet, above[0])
    if top:
        message = f"the {plural(len(above), 'row')} above the headings in row {top} will not print as cards"
        could_be_cards = any(len(sheet.rows[row]) >= max(len(sheet.rows[top]), 2) for row in above)
        report = problems.warning if could_be_cards else problems.note
        report("columns", message, "if there are cards here, move them under the headings", at)
    else:
        (title,) = sheet.rows[above[0]].values()
        message = f"{quoted(title)} is taken as a title, not as a card"
        report = problems.warning if first - 1 in sheet.rows else problems.note
        report("columns", message, "if it is a card, type its answer; if not, leave an empty row under it", at)
