"""One card with some fields changed, made without reading the deck again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.art.pictures import Pictures
from generator.deck.cards import CardMaker
from generator.deck.looks import Palette
from generator.deck.model import Card, Deck
from generator.deck.read_settings import read_fields, read_look
from generator.deck.schema import CARD
from generator.deck.settings import ChosenLook, Field, Look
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
    typed: dict[str, Node | str] = {name: node for name, (_, node) in card.entries.typed.items()}
    if card.twins:
        typed["count"] = str(card.count)
    typed |= changes
    declared_types = deck.entries.get("types", {})
    declared_fields = read_fields(deck.entries, Problems())
    maker = CardMaker(
        deck.values, deck.value_places, declared_types, declared_fields, pictures, problems, deck.declared_language
    )
    maker.types |= {name.casefold(): name for name in deck.types}
    (made,) = maker.cards([CARD.read(_as_form(typed), "a card", problems)])
    return EditedCard(replace(deck, types=_types(deck, maker), fields=_fields(deck, maker)), made, list(typed))


def _as_form(typed: Mapping[str, Node | str]) -> nodes.Mapping:
    """Each field on a line of its own, in a file with no name."""
    form = Source("")
    entries = {}
    for line, (name, value) in enumerate(typed.items(), 1):
        text = value.text if isinstance(value, Scalar) else value
        node = Scalar(form, line, 1, text) if isinstance(text, str) else text
        entries[name] = (Scalar(form, line, 1, name), node)
    return nodes.Mapping(form, 0, 1, entries)


def _types(deck: Deck, maker: CardMaker) -> dict[str, Look]:
    owners = [deck.entries, *(pile.entries for pile in deck.piles)]
    back_looks = [read_look(owner.get("back", {})) for owner in owners]
    palette = Palette([*deck.types.values(), *back_looks])
    return {name: deck.types.get(name) or palette.look(ChosenLook()) for name in maker.types.values()}


def _fields(deck: Deck, maker: CardMaker) -> dict[str, Field]:
    fields = dict(deck.fields)
    for name, field in maker.fields().items():
        known = fields.get(name, field)
        fields[name] = known._replace(is_short=known.is_short and field.is_short)
    return fields
