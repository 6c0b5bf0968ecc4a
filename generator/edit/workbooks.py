"""What a workbook's piles become as a CSV file. Mistakes are carried over, so that they can be fixed there."""

from collections.abc import Sequence
from dataclasses import replace

from generator.deck.lists.totals import stated_total
from generator.deck.model import DEFAULT_TEMPLATE, Card, Deck, Pile
from generator.deck.to_spreadsheet import card_rows, csv_bytes
from generator.diagnostics import Fault, Source
from generator.naming import slug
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
    rows = card_rows(deck, [_as_written(pile) for pile in piles], with_pile_column)
    if any(guessed_template(deck, pile) for pile in piles):
        _add_templates(rows, deck, piles)
    if total := _total(sheets):
        rows.append(["", "Total", total] if with_pile_column else ["Total", total])
    title_rows = _title_rows(deck, _first_row(sheets[0])) if len(sheets) == 1 else []
    return csv_bytes([*title_rows, *rows])


def _as_written(pile: Pile) -> Pile:
    """A pattern stays one row, since the deck keeps its `combine:`."""
    cards = (
        replace(card, entries=card.written, count=card.written.get("count", 1)) if card.pattern else card
        for card in pile.written_cards
    )
    return replace(pile, cards=tuple(cards))


def guessed_template(deck: Deck, pile: Pile) -> str:
    """The one that the pile has only because of how its list looks. Empty if there is none."""
    is_chosen = pile.template or deck.template
    return "" if is_chosen or pile.usual_template == DEFAULT_TEMPLATE else pile.usual_template


def _add_templates(rows: list[list[object]], deck: Deck, piles: Sequence[Pile]) -> None:
    """With Cardpress's own headings the file will look like any game's, so it must name its template."""
    headings, *body = rows
    if "template" not in headings:
        for row in body:
            row.append("")
        headings.append("template")
    column = headings.index("template")
    templates = {pile.id: guessed_template(deck, pile) for pile in piles}
    for row in body:
        pile_id = str(row[0]) if headings[0] == "pile" else piles[0].id
        row[column] = row[column] or templates[pile_id]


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


def _title_rows(deck: Deck, card: Row) -> list[list[str]]:
    if card.source.cells and card.heading_row:
        return [list(row.values()) for number, row in card.source.cells.items() if number < card.heading_row]
    is_from_the_list = "title" not in deck.entries and slug(deck.title) != slug(deck.location.name)
    return [[deck.title]] if is_from_the_list else []


def _first_row(cards: Sequence[Card]) -> Row:
    row = cards[0].entries.node
    assert isinstance(row, Row)
    return row
