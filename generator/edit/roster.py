"""Which card is which. A card's key is random, so no other card can ever come to have it."""

import json
import secrets
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from generator.deck.model import Card, Deck
from generator.source import nodes
from generator.source.nodes import Scalar, as_typed

T = TypeVar("T")

_KEY_BYTES = 8
_SAY_LITTLE = ("name", "id", "count", "type")  # these alone do not show that a renamed card is the same one


@dataclass(frozen=True)
class Listing:
    """One card's own values, without the empty ones. A pattern has one listing, however many cards it makes."""

    pile: str
    id: str
    fields: Mapping[str, str]
    lists: Mapping[str, str]  # those that a form cannot hold

    @property
    def values(self) -> dict[str, str]:
        return {**self.fields, **self.lists}

    @cached_property
    def stored(self) -> str:
        """Its part of a line in the history."""
        return ", ".join(map(json.dumps, (self.pile, self.id, self.fields, self.lists)))

    def is_like(self, other: "Listing") -> bool:
        return self.pile == other.pile and self.values == other.values


Roster = dict[str, Listing]  # by key, in the deck's order


def listings(deck: Deck) -> list[Listing]:
    return [listing_of(pile.id, card) for pile, card in deck.written_cards()]


def written_id(card: Card) -> str:
    """For a generated card, that of its pattern, with the braces still in it."""
    if not card.pattern:
        return card.id
    return str(card.written.get("id") or card.written.get("name") or card.written.get("text") or card.id)


def matched(cards: list[Listing], *known: Roster) -> Roster:
    """A card takes a known key only if it is clearly that card. Earlier rosters get the first pick."""
    keys: dict[int, str] = {}
    for roster in known:
        for clue in (_everything, _pile_and_id, _all_but_the_name, _id_and_values, _same_words):
            taken = set(keys.values())
            free = _by_clue(((key, card) for key, card in roster.items() if key not in taken), clue)
            waiting = _by_clue(((place, card) for place, card in enumerate(cards) if place not in keys), clue)
            keys |= {place: free[found] for found, place in waiting.items() if found in free}
    return {keys.get(place) or secrets.token_hex(_KEY_BYTES): card for place, card in enumerate(cards)}


def roster_bytes(roster: Roster) -> bytes:
    """A line for each card, so that the history stores only the cards that changed."""
    lines = ",\n".join([f'["{key}", {card.stored}]' for key, card in roster.items()])
    return f"[{lines}]".encode()


def read_roster(data: bytes) -> Roster:
    """Empty if it is damaged."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        return {
            key: Listing(str(pile), str(card), _texts(fields), _texts(lists))
            for key, pile, card, fields, lists in json.loads(data)
            if key.isascii() and key.isalnum()
        }
    return {}


def _texts(stored: Mapping[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in stored.items()}


def listing_of(pile: str, card: Card) -> Listing:
    typed = card.written.typed
    if "like" in typed and isinstance(card.entries.node, nodes.Mapping):
        own = {node for _, node in card.entries.node.entries.values()}
        typed = {name: entry for name, entry in typed.items() if entry[1] in own}
    fields = {}
    lists = {}
    for name, (_, node) in typed.items():
        if not isinstance(node, Scalar):
            lists[name] = str(as_typed(node))
        elif text := node.text.strip():
            fields[name] = text
    if card.twins:
        fields["count"] = str(card.count)
    return Listing(pile, written_id(card), fields, lists)


def _by_clue(cards: Iterable[tuple[T, Listing]], clue: Callable[[Listing], Hashable]) -> dict[Hashable, T]:
    """Only the clues that fit just one card."""
    found = [(clue(card), label) for label, card in cards]
    times = Counter(each for each, _ in found)
    return {each: label for each, label in found if each and times[each] == 1}


def _everything(card: Listing) -> Hashable:
    return card.pile, frozenset(card.values.items())


def _pile_and_id(card: Listing) -> Hashable:
    return card.pile, card.fields.get("id") or card.fields.get("name") or card.id


def _all_but_the_name(card: Listing) -> Hashable:
    if all(name in _SAY_LITTLE for name in card.values):
        return None
    return card.pile, frozenset(item for item in card.values.items() if item[0] != "name")


def _id_and_values(card: Listing) -> Hashable:
    return card.id, frozenset(item for item in card.values.items() if item[0] != "pile")


def _same_words(card: Listing) -> Hashable:
    """Whatever its fields are called, as while one of their names has a typo."""
    return card.pile, tuple(sorted(card.values.values()))
