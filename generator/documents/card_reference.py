"""A table of cards, with a row for each."""

from generator.deck.model import Card, Deck
from generator.diagnostics import Position
from generator.documents.blocks import Table, english, marked, plain


def reference_table(deck: Deck, cards: list[Card], at: Position) -> Table:
    """Columns that are empty for all these cards are left out."""
    rows = [_row(deck, card) for card in cards]
    used = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    cells = [
        [marked(row[heading], card.places.start, deck.maths) for heading in used]
        for row, card in zip(rows, cards, strict=True)
    ]
    aligns = ["right" if heading == "Copies" else "start" for heading in used]
    return Table([english(plain(heading, at)) for heading in used], cells, aligns)


def _row(deck: Deck, card: Card) -> dict[str, str]:
    """By the columns' headings."""
    title = f"{{icon:{card.values['icon']}}} " if "icon" in card.values else ""
    if card.name:
        title += f"**{card.name}**"
    numbers = []
    lines = [str(card.values[name]) for name in ("text", "back") if name in card.values]
    for name, value in card.values.items():
        field = deck.fields.get(name)
        if field is None or field.hide or name in card.filled_in:
            continue
        if name in card.badges or field.is_short:
            numbers.append(card.badges.get(name) or f"{field.label} {value}")
        else:
            lines.append(f"**{field.label}:** {value}")
    return {
        "Card": title,
        "Copies": f"{card.count:,}",
        "Type": card.type,
        "Numbers": " · ".join(numbers),
        "What it does": "\n".join(lines),
    }
