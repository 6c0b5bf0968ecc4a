"""One card with some fields changed, made without reading the deck again."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from generator.art.pictures import Pictures
from generator.deck.cards import CardMaker
from generator.deck.looks import Palette
from generator.deck.model import Card, Deck, Pile
from generator.deck.patterns import Generated, UsedKey, filled_fields, one_card
from generator.deck.read_settings import read_fields, read_look
from generator.deck.schema import CARD
from generator.deck.settings import ChosenLook, Field, Look
from generator.diagnostics import Problems, Source
from generator.source import nodes
from generator.source.nodes import Node, Scalar
from generator.source.schema import Entries


class EditedCard(NamedTuple):
    """A problem with the card has no file, and its line is the place of the field in `names`, from 1."""

    deck: Deck
    card: Card
    names: list[str]


def edited_card(
    deck: Deck, pile: Pile, card: Card, changes: Mapping[str, str], pictures: Pictures, problems: Problems
) -> EditedCard:
    """For a generated card, the changes are to its pattern."""
    typed: dict[str, Node | str] = {name: node for name, (_, node) in card.written.typed.items()}
    if card.twins:
        typed["count"] = str(card.count)
    typed |= changes
    maker = card_maker(deck, pictures, problems)
    form = CARD.read(_as_form(typed, filled_fields(card.written)), "a card", problems)
    entries = one_card(form, pile.combine, card.choice, problems, deck.maths)
    _add_inherited(card.entries, entries)
    (made,) = maker.cards([entries], pile.combine)
    each = card.entries.get("count", 1)
    if card.pattern and each and made.choice == card.choice:  # a value that is listed twice makes more copies
        made = replace(made, count=made.count * card.count // each)
    return EditedCard(replace(deck, types=_types(deck, maker), fields=_fields(deck, maker)), made, list(typed))


def card_maker(deck: Deck, pictures: Pictures, problems: Problems) -> CardMaker:
    """For one more card of a deck that has been read."""
    declared_types = deck.entries.get("types", {})
    declared_fields = read_fields(deck.entries, Problems())
    maker = CardMaker(
        deck.values,
        deck.value_places,
        declared_types,
        declared_fields,
        pictures,
        problems,
        deck.declared_language,
        deck.maths,
    )
    maker.types |= {name.casefold(): name for name in deck.types}
    return maker


def _add_inherited(saved: Entries, edited: Entries) -> None:
    """`like` gives its fields to a pattern's cards, and not to the pattern."""
    if isinstance(saved, Generated):
        for name, entry in saved.typed.items():
            if name not in saved.made and name not in edited.typed:
                edited.typed[name] = entry
                if name in saved:
                    edited[name] = saved[name]


def _as_form(typed: Mapping[str, Node | str], used: Collection[str]) -> nodes.Mapping:
    """Each field on a line of its own, in a file with no name."""
    form = Source("")
    entries = {}
    for line, (name, value) in enumerate(typed.items(), 1):
        text = value.text if isinstance(value, Scalar) else value
        node = Scalar(form, line, 1, text) if isinstance(text, str) else text
        key = UsedKey if name in used else Scalar
        entries[name] = (key(form, line, 1, name), node)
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
