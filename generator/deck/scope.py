"""The deck as checks, templates and rulebooks see it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from generator.deck.model import Card, Deck, Pile
from generator.deck.settings import Share
from generator.diagnostics import Fault, listed, quoted
from generator.expressions.budget import spend
from generator.expressions.data import Function, Items, Namespace
from generator.expressions.library import LANGUAGE

DECK_NAMES = ("deck", "values", "count", "find_card", "find_cards")
_TEXT_KEYS = ("name", "text", "flavor", "icon", "image", "back")

_Query = tuple[tuple[str, str], ...]


class DeckScope:
    """It remembers each answer for as long as it lasts, which is one check or build."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._found: dict[_Query, list[Card]] = {}
        self._counts: dict[_Query, int] = {}
        self._types: dict[tuple[Pile, str], Namespace] = {}
        self.last_counted: list[list[Card]] | None = None  # filled in, if a list, by each count(...)

    @cached_property
    def names(self) -> dict[str, Any]:
        count = Function("count", self._count, 'count("Rope") or count(type="Tool", pile="items")')
        return {
            LANGUAGE: self.deck.language,
            "deck": self._deck(),
            "values": Namespace("values:", self.deck.values),
            "count": count,
            "find_card": Function("find_card", self._find_card, 'find_card("Rope").text'),
            "find_cards": Function("find_cards", self._find_cards, 'find_cards(type="Tool")'),
        }

    def pile(self, pile: Pile) -> Namespace:
        values = {"id": pile.id, "title": pile.title, "total": pile.total}
        return Namespace(pile.label, values | {"color": str(pile.look.color), "icon": pile.look.icon}, pile.title)

    def card(self, pile: Pile, card: Card) -> Namespace:
        values = dict.fromkeys(_TEXT_KEYS, "") | {**card.values, "id": card.id, "count": card.count}
        return Namespace(card.label, values | {"type": self._type(pile, card)}, card.name, self.deck.fields)

    def find(self, /, **wanted: Any) -> list[Card]:
        """The cards with all these fields. A name, type, pile or field that the deck lacks is a Fault."""
        key = _query(wanted)
        if key not in self._found:
            cards = list(self.deck.cards())
            spend(len(cards) * len(wanted) / 100)
            for name, value in wanted.items():
                self._require(name, value)
                cards = [(pile, card) for pile, card in cards if _matches(pile, card, name, value)]
            self._found[key] = [card for _, card in cards]
        return self._found[key]

    def first(self, name: Any, /, **fields: Any) -> Card:
        if not (cards := self.find(name=name, **fields)):
            raise Fault(
                "unknown-card", f"no card called {quoted(name)} matches all of this", "ask for it by name alone"
            )
        return cards[0]

    @cached_property
    def pile_of(self) -> dict[Card, Pile]:
        return {card: pile for pile, card in self.deck.cards()}

    def _find_card(self, name: Any, /, **fields: Any) -> Namespace:
        card = self.first(name, **fields)
        return self.card(self.pile_of[card], card)

    def _find_cards(self, /, **fields: Any) -> Items:
        cards = self.find(**fields)
        spend(len(cards))
        return Items(self.card(self.pile_of[card], card) for card in cards if card.count)

    def _count(self, card_name: Any = None, /, **fields: Any) -> int:
        wanted = fields if card_name is None else {"name": card_name, **fields}
        cards = self.find(**wanted)
        if self.last_counted is not None:
            self.last_counted.append(cards)
        key = _query(wanted)
        if key not in self._counts:
            self._counts[key] = sum(card.count for card in cards)
        return self._counts[key]

    def _require(self, field: str, value: Any) -> None:
        deck = self.deck
        if field == "name":
            require_known("card", str(value), dict.fromkeys(card.name for _, card in deck.cards()))
        elif field == "type":
            require_known("type", str(value), deck.types)
        elif field == "pile":
            require_known("pile", str(value), [pile.id for pile in deck.piles])
        else:
            require_known("field", field, [*deck.fields, *_TEXT_KEYS, "type", "pile", "id"])

    def _type(self, pile: Pile, card: Card) -> Namespace:
        if (pile, card.type) not in self._types:
            color, icon = self.deck.look_of(pile, card)
            values = {"name": card.type, "color": str(color), "icon": icon}
            self._types[pile, card.type] = Namespace("a type", values, card.type)
        return self._types[pile, card.type]

    def _deck(self) -> Namespace:
        deck = self.deck
        players = deck.players or range(0)
        values = {
            "title": deck.title,
            "subtitle": deck.subtitle,
            "total": deck.total,
            "designs": sum(1 for _, card in deck.cards() if card.count),
            "players": "–".join(map(str, dict.fromkeys((players[0], players[-1])))) if players else "",
            "min_players": min(players, default=0),
            "max_players": max(players, default=0),
            "best_with": "" if deck.best_with is None else deck.best_with,
            "image_fit": deck.image_fit,
            "deal": _deal(deck.deal or ()),
            "piles": Items(map(self.pile, deck.piles)),
        }
        return Namespace("the deck", values, deck.title)


def require_known(
    kind: Literal["card", "type", "pile", "field"], name: str, known: Collection[str], where: str = "this deck"
) -> None:
    """Letter case is forgiven everywhere but in the names of fields."""
    if name not in known and (kind == "field" or name.casefold() not in {each.casefold() for each in known}):
        code = {"card": "unknown-card", "type": "unknown-type", "pile": "unknown-pile"}.get(kind, "unknown-name")
        hint = f"use {listed(known, most=12)}" if known else f"give some card a {kind} first"
        raise Fault(code, f"{where} has no {kind} called {quoted(name)}", hint, word=name, choices=known)


def _query(wanted: Mapping[str, Any]) -> _Query:
    return tuple((name, str(value)) for name, value in wanted.items())


def _matches(pile: Pile, card: Card, field: str, value: Any) -> bool:
    if known := {"pile": pile.id, "name": card.name, "type": card.type, "id": card.id}.get(field):
        return known.casefold() == str(value).casefold()
    own = card.values.get(field)
    return bool(own == value or (isinstance(own, Items) and value in own))


def _deal(shares: Sequence[Share]) -> Namespace | int:
    by_pile: dict[str, Namespace | int] = {}
    for share in shares:
        cards = share.cards if isinstance(share.cards, int) else Namespace(quoted(share.pile), share.cards.numbers)
        if share.pile is None:
            return cards
        by_pile[share.pile] = cards
    return Namespace("deal:", by_pile)
