"""What a workbook's piles become as a CSV file. Mistakes are carried over, so that they can be fixed there."""

from collections.abc import Sequence

from generator.deck.model import Card, Deck, Pile
from generator.deck.rows import stated_total
from generator.deck.to_spreadsheet import card_rows, csv_bytes
from generator.diagnostics import Fault, Source
from generator.source.nodes import Row
from generator.source.values import parse_count

# With these errors, some cells belong to no card.
_CELLS_LEFT_OUT = ("bad-cell", "bad-sheet", "duplicate-key", "ambiguous-column", "unknown-pile", "limit")


def check_nothing_is_lost(deck: Deck, piles: Sequence[Pile]) -> None:
    workbooks = {card.entries.node.source.path for pile in piles for card in pile.cards}
    for problem in deck.problems:
        if problem.severity == "error" and problem.code in _CELLS_LEFT_OUT and problem.file in workbooks:
            place = f"cell {problem.cell}" if problem.cell else "part of the workbook"
            message = f"{place} would be lost: {problem.message}"
            raise Fault("cannot-edit", message, "fix that in your spreadsheet program first")


def sheets_of(piles: Sequence[Pile]) -> dict[Source, list[Card]]:
    sheets: dict[Source, list[Card]] = {}
    for pile in piles:
        for card in pile.cards:
            sheets.setdefault(card.entries.node.source, []).append(card)
    return sheets


def workbook_csv(deck: Deck, piles: Sequence[Pile], with_pile_column: bool) -> bytes:
    sheets = list(sheets_of(piles).values())
    rows = card_rows(deck, piles, with_pile_column)
    if total := _total(sheets):
        rows.append(["", "Total", total] if with_pile_column else ["Total", total])
    title_rows = _above_headings(_first_row(sheets[0])) if len(sheets) == 1 else []
    return csv_bytes([*title_rows, *rows])


def _total(sheets: Sequence[list[Card]]) -> str:
    """What the sheets' Total rows add up to, or nothing if none has one. A sheet without one counts as it is."""
    cells = [stated_total(_first_row(cards)) for cards in sheets]
    total = 0
    for cell, cards in zip(cells, sheets, strict=True):
        if cell is None:
            total += sum(card.count for card in cards)
            continue
        try:
            total += parse_count(cell.text)
        except Fault:
            return cell.text
    return str(total) if any(cells) else ""


def _above_headings(card: Row) -> list[list[str]]:
    return [list(row.values()) for number, row in (card.source.cells or {}).items() if number < card.heading_row]


def _first_row(cards: Sequence[Card]) -> Row:
    row = cards[0].entries.node
    assert isinstance(row, Row)
    return row
