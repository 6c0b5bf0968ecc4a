"""How a list was read: in one line, and column by column."""

from generator.deck.lists.columns import Columns
from generator.deck.lists.table import CardTable
from generator.deck.lists.uses import LEFT_OUT, ColumnUse, ColumnUses
from generator.diagnostics import plural
from generator.source.schema import Entries

_SAID = {"name": "as the name", "count": "as the number of copies", "text": "as the text", "pile": "as the pile"}


def understood(table: CardTable, columns: Columns, cards: list[Entries]) -> str:
    """Like "80 two-sided cards: column 1 on the front, column 2 on the back"."""
    total = sum(card.get("count", 1) for card in cards)
    sides = columns.sides
    has_backs = any("back" in card for card in cards)
    said = dict(_SAID)
    if has_backs or sides:
        said |= {"name": "on the front", "back": "on the back"}
    parts = {column: f"{table.label(column)} {said[key]}" for column, key in columns.keys.items() if key in said}
    if sides and (choices := sides.choices or sides.wrong):
        parts[choices[0]] = f"choices from {table.labels(choices)}"
    ordered = [parts[column] for column in sorted(parts)]
    if sides and sides.behind:
        ordered.append(f"{table.labels(sides.behind)} under the answer")
    amount = plural(total, "two-sided card" if has_backs else "card")
    return f"{amount}: {', '.join(ordered)}" if ordered else f"{amount}, each from one row"


def column_uses(table: CardTable, columns: Columns) -> ColumnUses:
    keys = dict(columns.keys)
    if sides := columns.sides:
        keys |= dict.fromkeys((*sides.choices, *sides.wrong), "choices")
        keys |= dict.fromkeys(sides.behind, "explanation")
    uses = tuple(
        ColumnUse(column, table.headings.get(column, ""), next(iter(cells.values()), ""), keys.get(column, LEFT_OUT))
        for column, cells in table.cells.items()
    )
    return ColumnUses(uses, table.heading_row or min(table.body, default=1), has_headings=bool(table.heading_row))
