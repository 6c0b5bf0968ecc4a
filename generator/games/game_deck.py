"""A deck as a game's rules take it: piles of cards with their effects, and numbers. Nothing is known by its name."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.games.catalog import effect_vocabulary
from generator.games.effects import Effect, Effects, effects_of, within
from generator.rules.dealing import dealt_to_each
from generator.text.markup import plain_text

T = TypeVar("T")

_MAX_VALUE = 1000
_ID_LENGTH = 40  # of the id that stands in for a missing name


class GameDeck:
    def __init__(self, deck: Deck, problems: Problems) -> None:
        self.deck = deck
        self._problems = problems
        vocabulary = effect_vocabulary()
        self.effects = {card: effects_of(card, deck, vocabulary, problems) for _, card in deck.cards() if card.count}
        self._used: dict[Card, None] = {}

    @property
    def undeclared(self) -> list[Card]:
        """The cards that the simulation leaves out: they have no effects, or are in a pile that it does not use."""
        return [card for card, effects in self.effects.items() if effects is None or card not in self._used]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name_of(card) for card in self._used if self.effects[card] is not None))

    def pile(self, name: str, make: Callable[[str, Effects], T]) -> list[T]:
        """Every copy, each made from its name and effects. `make` raises a Fault for what the game cannot use."""
        return [each for card in self._pile(name).cards if card.count for each in self._copies(card, make, card.count)]

    def dealt(self, make: Callable[[str, Effects], T]) -> tuple[dict[str, list[T]], dict[str, int]]:
        """What `deal` gives each player, by pile: the cards that it names, and the numbers drawn blind."""
        named: dict[str, list[T]] = {}
        blind: dict[str, int] = {}
        for pile, share in dealt_to_each(self.deck).items():
            if isinstance(share, int):
                blind[pile.id.casefold()] = share
            else:
                named[pile.id.casefold()] = [each for card in share for each in self._copies(card, make, 1)]
        return named, blind

    def value(self, name: str) -> object:
        if name not in self.deck.values:
            raise Fault("unknown-name", f"these rules need the value {quoted(name)}", "add it under values:")
        return self.deck.values[name]

    def number(self, name: str) -> int:
        if not isinstance(number := self.value(name), int) or not 0 <= number <= _MAX_VALUE:
            raise Fault(
                "bad-value", f"the value {quoted(name)} must be a whole number up to {_MAX_VALUE:,}", "write it like 4"
            )
        return int(number)

    def warn_of_unmatched(self, built_in: Collection[str]) -> None:
        """Reports each `needs` or `unless` that no card can meet, and each `counts_as` that nothing asks for."""
        every = [(card, effect) for card, effects in self.effects.items() for effect in within(effects or ())]
        offered = {effect.word for _, effect in every if effect.verb == "counts_as"}
        wanted = {_asks_for(effect) for _, effect in every}
        for card, effect in every:
            if effect.verb == "counts_as":
                word = effect.word
                known = {*built_in, *wanted} - {""}
                message = f"nothing needs {quoted(word)}"
            else:
                word = _asks_for(effect)
                known = {*built_in, *offered} - {""}
                message = f"no card counts as {quoted(word)}"
            if word and word not in known:
                fault = Fault("bad-effect", message, f"use {listed(sorted(known))}", word=word, choices=known)
                self._problems.add(fault, card.places.value("effects"), "warning")

    def _pile(self, name: str) -> Pile:
        for pile in self.deck.piles:
            if pile.id.casefold() == name.casefold():
                return pile
        message = f"these rules need a pile called {quoted(name)}"
        raise Fault("unknown-pile", message, "give one of the piles under piles: that name")

    def _copies(self, card: Card, make: Callable[[str, Effects], T], copies: int) -> list[T]:
        self._used[card] = None
        with self._problems.at(card.places.value("effects")):
            return [make(name_of(card), self.effects[card] or ())] * copies
        return []


def _asks_for(effect: Effect) -> str:
    return effect.word if effect.verb == "needs" else effect.details.get("unless", "")


def name_of(card: Card) -> str:
    return plain_text(card.name) or card.id[:_ID_LENGTH]


def require_only(verbs: Collection[str], effects: Iterable[Effect], where: str) -> None:
    for effect in effects:
        if effect.verb not in verbs:
            raise Fault("bad-effect", f"{quoted(effect.verb)} means nothing {where}", f"use {listed(verbs)}")
