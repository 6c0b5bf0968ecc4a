"""A sheet's rows as the entries of cards."""

import re
from dataclasses import dataclass, field

from generator.deck.columns import heading_row, name_columns
from generator.deck.schema import CARD
from generator.diagnostics import Fault, Problems, plural, quoted
from generator.source.nodes import Node, Row, Scalar
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet
from generator.source.values import COUNT

_TOTAL = re.compile(r"(grand |sub-?|deck )?(totals?|sum)( (of |number of )?cards| count)?\s*:?", re.IGNORECASE)
_MAY_BE_COUNTS = ("#", "number", "no", "num", "nr", "n", "x", "cards", "total")
_NUMBER = re.compile(r"[-+]?[0-9.,]+%?")


@dataclass
class Rows:
    """Each card comes with the name in its pile column, if there is one."""

    sheet: Worksheet
    title: str = ""
    cards: list[tuple[str, Entries]] = field(default_factory=list)
    complete: bool = True


def read_rows(sheet: Worksheet, chosen: Entries | None, problems: Problems) -> Rows:
    top, recognised = heading_row(sheet, chosen or {})
    errors = problems.errors
    columns = name_columns(sheet, top, chosen, problems)
    headings = sheet.rows[top]
    rows = Rows(sheet, _title(sheet, top, problems))
    if not recognised:
        message = "no heading here is a known one, so this row was taken as the headings, and not as a card"
        hint = 'if it is a card, add a row above it with headings like "name" and "text", or "front" and "back"'
        problems.warning("columns", message, hint, sheet.at(top, min(headings)))
    for (row, column), (fault, severity) in sheet.troubles.items():
        if row >= top or fault.code in ("bad-sheet", "limit"):
            problems.add(fault, sheet.at(row, column), severity)
    body = [row for row, cells in sheet.rows.items() if row > top and cells != headings]
    total = _total_in(sheet, body[-1], columns, is_last=True) if body else None
    for row in body[: -1 if total else None]:
        if stated := _total_in(sheet, row, columns, is_last=False):
            hint = "move it to the very bottom, or remove it; to make it a card, give it some text"
            problems.error("bad-cell", "this row looks like a total, but has rows under it", hint, stated.position)
        elif any(not _is_bad(sheet, row, column) for column in sheet.rows[row]):
            rows.cards.append(_card(sheet, row, top, columns, problems))
    cards = [card for _, card in rows.cards]
    if "count" in columns.values():
        _look_for_section_headings(cards, problems)
    else:
        _look_for_missed_count(cards, sheet, top, columns, problems)
    rows.complete = problems.errors == errors
    if total and rows.complete:
        _check_total(total, cards, problems)
    return rows


def stated_total(card: Row) -> Scalar | None:
    """The number in the Total row of the sheet that this card is on."""
    cells = {number: dict(row) for number, row in (card.source.cells or {}).items()}
    sheet = Worksheet(card.source.path, card.source.sheet, rows=cells)
    total = _total_in(sheet, max(cells), card.columns, is_last=True)
    return total if total and not _TOTAL.fullmatch(total.text) else None


def _look_for_missed_count(
    cards: list[Entries], sheet: Worksheet, top: int, columns: dict[int, str], problems: Problems
) -> None:
    numbering = [str(number) for number in range(1, len(cards) + 1)]
    for column, name in columns.items():
        if name not in _MAY_BE_COUNTS:
            continue
        numbers = [sheet.rows[card.node.line].get(column, "") for card in cards]
        if numbers != numbering and all(map(str.isdecimal, numbers)):
            heading = quoted(sheet.rows[top][column])
            message = f"{heading} is not taken as the number of copies, so each card prints once"
            problems.warning("columns", message, 'if it is, rename the heading to "count"', sheet.at(top, column))


def _look_for_section_headings(cards: list[Entries], problems: Problems) -> None:
    """A few rows with just a name in capitals, among rows that all have a count."""
    bare = [card for card in cards if len(card.typed) == 1 and card.get("name", "").isupper()]
    are_few = len(cards) >= 3 * len(bare)
    if are_few and all("count" in card for card in cards if card not in bare):
        for card in bare:
            message = f"{quoted(card['name'])} looks like the heading of a section, but will print as a card"
            problems.warning("columns", message, "remove the row, or give it a count", card.at("name"))


def _title(sheet: Worksheet, top: int, problems: Problems) -> str:
    above = [row for row in sheet.rows if row < top]
    if not above:
        return ""
    first = sheet.scalar(above[0], min(sheet.rows[above[0]]))
    message = f"the {plural(len(above), 'row')} above the headings in row {top} will not print as cards"
    problems.note("columns", message, "if there are cards here, move them under the headings", first.position)
    return first.text if len(sheet.rows[above[0]]) == 1 and len(first.text) <= 40 else ""


def _is_bad(sheet: Worksheet, row: int, column: int) -> bool:
    return (row, column) in sheet.troubles and sheet.troubles[row, column][1] == "error"


def _card(sheet: Worksheet, row: int, top: int, columns: dict[int, str], problems: Problems) -> tuple[str, Entries]:
    entries: dict[str, tuple[Scalar, Node]] = {}
    for column, text in sheet.rows[row].items():
        if _is_bad(sheet, row, column):
            continue
        if column in columns:
            key = Scalar(sheet.source, row, column, sheet.rows[top][column])
            entries[columns[column]] = (key, sheet.scalar(row, column))
        elif column not in sheet.rows[top]:  # a repeated heading has been reported
            hint = (
                "give the column a heading, or empty the cell; in a CSV file, text with a comma needs quotes around it"
            )
            problems.error("bad-cell", f"{quoted(text)} is in a column with no heading", hint, sheet.at(row, column))
    pile = entries.pop("pile", (None, None))[1]
    node = Row(sheet.source, row, min(sheet.rows[row]), entries, heading_row=top, columns=columns)
    card = CARD.read(node, "a card", problems)
    return " ".join(pile.text.split()) if isinstance(pile, Scalar) else "", card


def _total_in(sheet: Worksheet, row: int, columns: dict[int, str], is_last: bool) -> Scalar | None:
    """The cell with the sum, or just the label if there is none, if the row is "Total" and numbers."""
    cells = sheet.rows[row]
    words = [column for column, text in cells.items() if not _NUMBER.fullmatch(text)]
    words = [column for column in words if (row, column) not in sheet.troubles]
    counts = [column for column in cells if columns.get(column) == "count" and column not in words]
    labelled = len(words) == 1 and _TOTAL.fullmatch(cells[words[0]])
    if not labelled and not (is_last and counts and len(cells) == 1):
        return None
    if "count" not in columns.values() and len(cells) == 2:
        counts = [column for column in cells if column not in words]
    return sheet.scalar(row, (counts or words)[0]) if counts or (is_last and len(columns) > 1) else None


def _check_total(cell: Scalar, cards: list[Entries], problems: Problems) -> None:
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
