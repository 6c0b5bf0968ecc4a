"""A sheet's Total row."""

import re
from dataclasses import replace

from generator.deck.lists.table import NUMBER, CardTable
from generator.diagnostics import Fault, Problems, plural
from generator.source.nodes import Row, Scalar
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet
from generator.source.values import COUNT

_TOTAL = re.compile(r"(grand |sub-?|deck )?(totals?|sum)( (of |number of )?cards| count)?\s*:?", re.IGNORECASE)


def stated_total(card: Row) -> Scalar | None:
    """The number in the Total row of the sheet that this card is on."""
    cells = {number: dict(row) for number, row in (card.source.cells or {}).items()}
    if not cells:
        return None
    sheet = Worksheet(card.source.path, card.source.sheet, rows=cells)
    total = _total_in(sheet, max(cells), card.columns, is_last=True)
    return total if total and not _TOTAL.fullmatch(total.text) else None


def without_totals(table: CardTable, keys: dict[int, str], problems: Problems) -> tuple[CardTable, Scalar | None]:
    total = _total_in(table.sheet, table.body[-1], keys, is_last=True) if table.body else None
    body = []
    for row in table.body[: -1 if total else None]:
        if stated := _total_in(table.sheet, row, keys, is_last=False):
            hint = "move it to the very bottom, or remove it; to make it a card, give it some text"
            problems.error("bad-cell", "this row looks like a total, but has rows under it", hint, stated.position)
        else:
            body.append(row)
    return replace(table, body=body), total


def _total_in(sheet: Worksheet, row: int, columns: dict[int, str], is_last: bool) -> Scalar | None:
    """The cell with the sum, or just the label if there is none, if the row is "Total" and numbers."""
    cells = sheet.rows[row]
    words = [column for column, text in cells.items() if not NUMBER.fullmatch(text)]
    words = [column for column in words if (row, column) not in sheet.troubles]
    counts = [column for column in cells if columns.get(column) == "count" and column not in words]
    labelled = len(words) == 1 and _TOTAL.fullmatch(cells[words[0]])
    if not labelled and not (is_last and counts and len(cells) == 1):
        return None
    if "count" not in columns.values() and len(cells) == 2:
        counts = [column for column in cells if column not in words]
    return sheet.scalar(row, (counts or words)[0]) if counts or (is_last and len(columns) > 1) else None


def check_total(cell: Scalar, cards: list[Entries], problems: Problems) -> None:
    if _TOTAL.fullmatch(cell.text):
        problems.note(
            "columns", "this row is taken as a total, not as a card", "give it text to print it", cell.position
        )
        return
    stated = COUNT.read(cell, "the total", problems)
    actual = sum(card.get("count", 1) for card in cards)
    if stated is not None and stated != actual:
        blank = sum("count" not in card for card in cards)
        detail = f"{plural(blank, 'row')} with no count, each taken as 1." if blank else ""
        message = f"this sheet should have {plural(stated, 'card')}, but its counts add up to {actual:,}"
        hint = f"{'add' if actual < stated else 'remove'} {plural(abs(stated - actual), 'card')}, or correct this total"
        problems.add(Fault("wrong-total", message, hint, detail=detail), cell.position)
