"""Cards that nobody typed, made from those that were. Their places still lead to where each text stands."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.deck.model import Card, Pile
from generator.deck.places import Places
from generator.source.schema import Entries


class Origin(NamedTuple):
    card: Card
    field: str


def derived_card(card_id: str, name: str, origins: Mapping[str, Origin], pile: Pile) -> Card:
    """It has no values yet. `origins` are by its own fields' names. With none, it is said to be at the pile's start."""
    typed = {own: origin for own, origin in origins.items() if origin.field in origin.card.places}
    nodes = [origin.card.entries.node for origin in typed.values()]
    entries = Entries(nodes[0] if nodes else pile.entries.node)
    entries.typed = {own: card.entries.typed[field] for own, (card, field) in typed.items()}
    filled_in = {own: card.places.sources(field)[1:] for own, (card, field) in typed.items()}
    return Card(card_id, name, entries, Places(entries, filled_in))


def with_field_renamed(card: Card, old: str, new: str) -> Card:
    if old == new:
        return card
    entries = card.entries.copied()
    entries.typed[new] = entries.typed.pop(old)
    values = {name: value for name, value in card.values.items() if name != old}
    return replace(card, entries=entries, places=Places(entries), values=values | {new: card.values[old]})
