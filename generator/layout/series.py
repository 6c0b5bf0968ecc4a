"""What a card is among all those with its template: its number, as `series`, and its rank and suit, as `playing`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.deck.model import Card, Deck
from generator.expressions.data import NamePath, Namespace
from generator.layout.card_fields import CardFields

if TYPE_CHECKING:
    from generator.deck.playing_cards import Pack


class Series:
    """For one run. `cards_of` gives the cards that have a template."""

    def __init__(self, deck: Deck, cards_of: Callable[[str], Sequence[Card]], fields: CardFields) -> None:
        self._deck = deck
        self._cards_of = cards_of
        self._fields = fields
        self._roots: dict[frozenset[NamePath], set[str]] = {}
        self._numbers: dict[str, dict[Card, int]] = {}
        self._has_pictures: dict[str, bool] = {}
        self._packs: dict[str, Pack] = {}

    def names(self, card: Card, template: str, reads: frozenset[NamePath]) -> dict[str, Namespace]:
        """Only those that the template reads, since each takes a look at the whole deck."""
        if reads not in self._roots:
            self._roots[reads] = {path[0] for path in reads}
        names = {}
        if "series" in self._roots[reads]:
            names["series"] = self._series(card, template)
        if "playing" in self._roots[reads]:
            names["playing"] = self._playing(card, template, reads)
        return names

    def _series(self, card: Card, template: str) -> Namespace:
        if template not in self._numbers:
            printed = [each for each in self._cards_of(template) if each.count]
            self._numbers[template] = {each: number for number, each in enumerate(printed, 1)}
            self._has_pictures[template] = any(map(_has_picture, printed))
        numbers = self._numbers[template]
        number = numbers.get(card, len(numbers) + 1)  # a card that is not saved yet comes last
        values = {
            "number": number,
            "total": max(number, len(numbers)),
            "has_pictures": self._has_pictures[template] or _has_picture(card),
        }
        return Namespace("the series", values)

    def _playing(self, card: Card, template: str, reads: frozenset[NamePath]) -> Namespace:
        if template not in self._packs:
            from generator.deck.playing_cards import Pack  # few decks need it

            cards = {each: self._rank_and_suit(each, template, reads) for each in self._cards_of(template)}
            self._packs[template] = Pack(self._deck, cards)
        playing = self._packs[template].playing_card(card, *self._rank_and_suit(card, template, reads))
        return Namespace("a playing card", vars(playing))

    def _rank_and_suit(self, card: Card, template: str, reads: frozenset[NamePath]) -> tuple[str, str]:
        placed = self._fields.of(card, template, reads).placed
        return _value_at("rank", placed), _value_at("suit", placed)


def _value_at(place: str, placed: Namespace) -> str:
    field = placed.get(place)
    return str(field.get("value")) if field else ""


def _has_picture(card: Card) -> bool:
    return bool(card.values.get("icon") or card.values.get("image"))
