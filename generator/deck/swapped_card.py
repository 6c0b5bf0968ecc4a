"""A deck with one card typed differently, made without reading the other cards again."""

from dataclasses import replace
from typing import NamedTuple

from generator import limits
from generator.deck.edited_card import card_maker
from generator.deck.model import Card, Deck, Pile
from generator.deck.schema import CARD
from generator.diagnostics import Fault, Problems
from generator.source import nodes
from generator.source.nodes import as_typed

# These decide which card it is, what the deck adds up to, and which files the deck reads.
_REACH_FURTHER = ("name", "id", "count", "type", "like", "image", "template")


class SwappedCard(NamedTuple):
    deck: Deck
    card: Card


class _Alone(NamedTuple):
    card: Card
    characters: int
    share: object  # all that the rest of the deck takes from it


def with_card_swapped(deck: Deck, pile: Pile, card: Card, node: nodes.Mapping) -> SwappedCard | None:
    """None if more than this card would change. It must not be tied to another by a pattern, `like` or its name.

    Only the piles and their cards are new. The problems, positions and entries are not brought up to date.
    """
    try:
        old = _made_alone(deck, card.entries.node)
        new = _made_alone(deck, node)
    except Fault:
        return None
    characters = deck.characters - old.characters + new.characters
    if old.share != new.share or old.card.id != card.id or characters > limits.DECK_CHARACTERS:
        return None
    new_pile = replace(pile, cards=tuple(new.card if each is card else each for each in pile.cards))
    piles = tuple(new_pile if each is pile else each for each in deck.piles)
    return SwappedCard(replace(deck, piles=piles, characters=characters), new.card)


def _made_alone(deck: Deck, node: nodes.Node) -> _Alone:
    problems = Problems()
    entries = CARD.read(node, "a card", problems)
    settings = [as_typed(typed) if (typed := entries.node_of(name)) else None for name in _REACH_FURTHER]
    maker = card_maker(deck, deck.pictures, problems)
    (card,) = maker.cards([entries])
    share = (settings, card.id, card.name, "back" in card.values, list(maker.fields().items()))
    return _Alone(card, maker.characters, share)
