"""One card with some fields changed, made without reading the deck again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.art.pictures import Pictures
from generator.deck.cards import CardMaker
from generator.deck.load import fields_declared_in
from generator.deck.looks import Palette
from generator.deck.model import Card, Deck
from generator.deck.schema import CARD
from generator.diagnostics import Problems, Source
from generator.source import nodes
from generator.source.nodes import Node, Scalar


class EditedCard(NamedTuple):
    """A problem with the card has no file, and its line is the place of the field in `names`, from 1."""

    deck: Deck
    card: Card
    names: list[str]


def edited_card(
    deck: Deck, card: Card, changes: Mapping[str, str], pictures: Pictures, problems: Problems
) -> EditedCard:
    given: dict[str, Node | str] = {name: node for name, (_, node) in card.entries.typed.items()}
    given |= ({"count": str(card.count)} if card.twins else {}) | dict(changes)
    form, entries = Source(""), {}
    for line, (name, value) in enumerate(given.items(), 1):
        value = value.text if isinstance(value, Scalar) else value
        entries[name] = Scalar(form, line, 1, name), Scalar(form, line, 1, value) if isinstance(value, str) else value
    declared = fields_declared_in(deck.entries, Problems())
    maker = CardMaker(deck.values, deck.entries.get("types", {}), declared, pictures, problems)
    maker.types |= {name.casefold(): name for name in deck.types}
    (made,) = maker.cards([CARD.read(nodes.Mapping(form, 0, 1, entries), "a card", problems)])
    backs = [owner.get("back", {}) for owner in (deck.entries, *(pile.entries for pile in deck.piles))]
    palette = Palette([*(look._asdict() for look in deck.types.values()), *backs])
    types = {name: deck.types.get(name) or palette.look({}) for name in maker.types.values()}
    fields = dict(deck.fields)
    for name, field in maker.fields().items():
        known = fields.get(name, field)
        fields[name] = known._replace(is_short=known.is_short and field.is_short)
    return EditedCard(replace(deck, types=types, fields=fields), made, list(given))
