"""A deck, as the page is told of it."""

import base64
from typing import Any, NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.edit.cards import fields_of, pile_in_workbook
from generator.edit.outline import expected_total, list_fields, settings_version, tools_version
from generator.edit.snapshot import Snapshot
from generator.geometry import MM
from generator.naming import digest

Json = dict[str, Any]

_ID_LETTERS = 60  # a card without a name is listed by its id, which may be all its text


class _CardView(NamedTuple):
    json: Json
    card: Card
    pile_look: str
    version: int  # the first in which it was like this


class DeckViews:
    """It keeps the latest view of one deck, so that a card which has not changed is not described or sent again.

    It is for one thread at a time, and for snapshots in their order.
    """

    def __init__(self) -> None:
        self._version = 0
        self._view: Json = {}
        self._cards: dict[str, _CardView] = {}
        self._order: list[tuple[str, list[str]]] = []  # each pile's id and keys
        self._order_version = 0  # the first that had this order

    def view(self, snapshot: Snapshot, known_version: int = 0) -> Json:
        """For someone whose known version has the same cards in the same order, the piles come without their cards.

        Then `changed_cards` has those that differ.
        """
        if snapshot.version != self._version:
            self._move_on(snapshot)
        if not self._order_version <= known_version <= self._version:
            return self._view
        piles = [{name: value for name, value in pile.items() if name != "cards"} for pile in self._view["piles"]]
        changed = [each.json for each in self._cards.values() if each.version > known_version]
        return self._view | {"piles": piles, "changed_cards": changed}

    def _move_on(self, snapshot: Snapshot) -> None:
        deck = snapshot.unplaced.deck
        piles = {pile: _pile_view(deck, pile) for pile in deck.piles}
        pile_looks = _pile_looks(snapshot)
        cards = {}
        for key, (pile, card) in snapshot.unplaced.cards.items():
            cards[key] = self._card(key, card, pile_looks[pile], snapshot.version)
            piles[pile]["cards"].append(cards[key].json)
        order = [(pile["id"], [card["key"] for card in pile["cards"]]) for pile in piles.values()]
        if order != self._order or not self._version:
            self._order = order
            self._order_version = snapshot.version
        self._cards = cards
        self._view = _deck_view(deck, list(piles.values()))
        self._version = snapshot.version

    def _card(self, key: str, card: Card, pile_look: str, version: int) -> _CardView:
        last = self._cards.get(key)
        if last and last.card is card and last.pile_look == pile_look:
            return last
        json = _card_view(key, card, pile_look)
        is_same = last and repr(last.json) == repr(json)  # the order of its fields counts too
        return _CardView(json, card, pile_look, last.version if last and is_same else version)


def look_of(snapshot: Snapshot, key: str) -> str:
    """Changes whenever the card's picture does."""
    if key not in snapshot.unplaced.cards:
        return ""
    pile, card = snapshot.unplaced.cards[key]
    return _card_look(card, _pile_looks(snapshot)[pile])


def _pile_looks(snapshot: Snapshot) -> dict[Pile, str]:
    deck = snapshot.unplaced.deck
    looks = digest(tools_version(snapshot), settings_version(deck), repr(deck.types), repr(deck.fields))
    return {pile: digest(looks, repr((pile.title, pile.look, pile.template))) for pile in deck.piles}


def _card_look(card: Card, pile_look: str) -> str:
    return digest(pile_look, card.name, str(card.count), repr(card.fields), *sorted(card.filled_in))


def _deck_view(deck: Deck, piles: list[Json]) -> Json:
    return {
        "title": deck.title,
        "total": deck.total,
        "landscape": bool(deck.piles) and all(pile.format.size.landscape for pile in deck.piles),
        "piles": piles,
        "understood": list(deck.understood),
        "has_activity": bool(deck.activity),
        "maths": deck.maths,
        "types": list(deck.types),
        "fields": {name: field.label for name, field in deck.fields.items()},
    }


def _pile_view(deck: Deck, pile: Pile) -> Json:
    return {
        "id": pile.id,
        "title": pile.title or "Cards",
        "total": pile.total,
        "expected": expected_total(deck, pile),
        "workbook": pile_in_workbook(pile),
        "back": digest(repr(pile.back)),
        "shape": pile.format.shape,
        "width_mm": round(pile.format.size.width / MM, 2),
        "height_mm": round(pile.format.size.height / MM, 2),
        "cards": [],
    }


def _card_view(key: str, card: Card, pile_look: str) -> Json:
    return {
        "key": key,
        "id": card.id,
        "name": card.name or card.id[:_ID_LETTERS],
        "count": card.count,
        "fields": fields_of(card),
        "words": _printed_words(card),
        "lists": list_fields(card),
        "pattern": [field.name for field in card.pattern.fields] if card.pattern else None,
        "look": _card_look(card, pile_look),
    }


def _printed_words(card: Card) -> str:
    """With placeholders filled in, and without the stars that make text bold or italic."""
    values = [str(value) for value in card.values.values() if isinstance(value, str | int | float)]
    return " ".join(dict.fromkeys([card.name, card.type, *values, *card.badges.values()])).replace("*", "")


def data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
