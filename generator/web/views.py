"""A deck, as the page is told of it."""

import base64
from typing import Any

from generator.deck.model import Card, Deck, Pile
from generator.edit.cards import fields_of
from generator.edit.outline import (
    expected_total,
    is_in_workbook,
    list_fields,
    settings_version,
    tools_version,
)
from generator.edit.snapshot import Snapshot
from generator.geometry import MM
from generator.naming import digest

Json = dict[str, Any]


def deck_view(snapshot: Snapshot) -> Json:
    deck = snapshot.deck
    looks = digest(tools_version(snapshot), settings_version(deck), repr(deck.types), repr(deck.fields))
    piles = {pile: _pile_view(deck, pile) for pile in deck.piles}
    pile_looks = {pile: digest(looks, repr((pile.title, pile.look, pile.template))) for pile in piles}
    for key, (pile, card) in snapshot.cards.items():
        piles[pile]["cards"].append(_card_view(key, card, pile_looks[pile]))
    return {
        "title": deck.title,
        "total": deck.total,
        "landscape": bool(deck.piles) and all(pile.format.size.landscape for pile in deck.piles),
        "piles": list(piles.values()),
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
        "workbook": is_in_workbook(pile),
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
        "name": card.name or card.id[:60],
        "count": card.count,
        "fields": fields_of(card),
        "words": _printed_words(card),
        "lists": list_fields(card),
        "pattern": [field.name for field in card.pattern.fields] if card.pattern else None,
        "look": digest(pile_look, card.name, str(card.count), repr(card.fields), *sorted(card.filled_in)),
    }


def _printed_words(card: Card) -> str:
    """With placeholders filled in, and without the stars that make text bold or italic."""
    values = [str(value) for value in card.values.values() if isinstance(value, str | int | float)]
    return " ".join(dict.fromkeys([card.name, card.type, *values, *card.badges.values()])).replace("*", "")


def data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
