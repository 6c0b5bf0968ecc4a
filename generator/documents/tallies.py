"""What a pile holds: its copies of each card or type, and the same in words."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from generator.deck.model import Card, Pile
from generator.diagnostics import Position, plural
from generator.documents.blocks import RichText, marked

Grouping = Literal["card", "type"]

_ID_LENGTH = 40  # of the id that stands in for a missing name


def tally(cards: Sequence[Card], by: Grouping) -> Counter[str]:
    copies: Counter[str] = Counter()
    for card in cards:
        if card.count and by == "type":
            copies[card.type or "No type"] += card.count
        elif card.count:
            copies[card.name or card.id[:_ID_LENGTH]] += card.count
    return copies


def pile_heading(pile: Pile, at: Position, maths: bool) -> RichText:
    return marked(f"{pile.title or 'All cards'}: {plural(pile.total, pile.format.noun)}", at, maths)


def pile_contents(pile: Pile, most_named: int) -> str:
    copies = tally(pile.cards, "card")
    kinds = len(copies)
    if kinds > most_named:
        copies = tally(pile.cards, "type")
    what = f"**{plural(pile.total, f'{pile.title} {pile.format.noun}'.strip())}**"
    if len(copies) > most_named or list(copies) == ["No type"]:
        return f"{what}, of {plural(kinds, 'kind')}"
    return f"{what}: " + ", ".join(f"{name}\u00a0×{number:,}" for name, number in copies.items())
