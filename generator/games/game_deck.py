"""A deck as a game's rules take it: piles of cards with their effects, and numbers. Nothing is known by its name."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.games.catalog import effect_vocabulary
from generator.games.effects import Effect, Effects, effects_of, within
from generator.rules.dealing import dealt_to_each
from generator.text.markup import plain_text

T = TypeVar("T")


class GameDeck:
    def __init__(self, deck: Deck, problems: Problems) -> None:
        self.deck, self._problems = deck, problems
        vocabulary = effect_vocabulary()
        self.effects = {card: effects_of(card, deck, vocabulary, problems) for _, card in deck.cards() if card.count}
        self._used: dict[Card, None] = {}

    @property
    def undeclared(self) -> list[Card]:
        """The cards that the simulation cannot honour: they have no effects, or lie in a pile that it does not use."""
        return [card for card, effects in self.effects.items() if effects is None or card not in self._used]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(name_of(card) for card in self._used if self.effects[card] is not None))

    def pile(self, name: str, make: Callable[[str, Effects], T]) -> list[T]:
        """Every copy, each made from its name and effects. `make` raises a Fault for what the game cannot use."""
        return [each for card in self._pile(name).cards if card.count for each in self._made(card, make, card.count)]

    def dealt(self, make: Callable[[str, Effects], T]) -> tuple[dict[str, list[T]], dict[str, int]]:
        """What `deal` gives each player, by pile: the cards that it names, and the numbers drawn blind."""
        named: dict[str, list[T]] = {}
        blind: dict[str, int] = {}
        for pile, share in dealt_to_each(self.deck).items():
            if isinstance(share, int):
                blind[pile.id.casefold()] = share
            else:
                named[pile.id.casefold()] = [each for card in share for each in self._made(card, make, 1)]
        return named, blind

    def value(self, name: str) -> Any:
        if name not in self.deck.values:
            raise Fault("unknown-name", f"these rules need the value {quoted(name)}", "add it under values:")
        return self.deck.values[name]

    def number(self, name: str) -> int:
        if not isinstance(number := self.value(name), int) or not 0 <= number <= 1000:
            raise Fault("bad-value", f"the value {quoted(name)} must be a whole number up to 1,000", "write it like 4")
        return int(number)

    def require_known(self, built_in: Collection[str]) -> None:
        """Reports each `needs` or `unless` that no card can meet, and each `counts_as` that nothing asks for."""
        every = [(card, effect) for card, effects in self.effects.items() for effect in within(effects or ())]
        offered = {effect.word for _, effect in every if effect.verb == "counts_as"}
        wanted = {effect.word if effect.verb == "needs" else effect.details.get("unless", "") for _, effect in every}
        for card, effect in every:
            word = effect.word if effect.verb in ("needs", "counts_as") else effect.details.get("unless", "")
            known = {*built_in, *(wanted if effect.verb == "counts_as" else offered)} - {""}
            if word and word not in known:
                message = (
                    f"nothing needs {quoted(word)}"
                    if effect.verb == "counts_as"
                    else f"no card counts as {quoted(word)}"
                )
                fault = Fault("bad-effect", message, f"use {listed(sorted(known))}", word=word, choices=known)
                self._problems.add(fault, card.entries.at("effects"), "warning")

    def _pile(self, name: str) -> Pile:
        if not (pile := next((pile for pile in self.deck.piles if pile.id.casefold() == name.casefold()), None)):
            raise Fault(
                "unknown-pile", f"these rules need a pile called {quoted(name)}", "give one of the piles that key"
            )
        return pile

    def _made(self, card: Card, make: Callable[[str, Effects], T], copies: int) -> list[T]:
        self._used[card] = None
        with self._problems.at(card.entries.at("effects")):
            return [make(name_of(card), self.effects[card] or ())] * copies
        return []


def name_of(card: Card) -> str:
    return plain_text(card.name) or card.id[:40]


def require_only(verbs: Collection[str], effects: Iterable[Effect], where: str) -> None:
    for effect in effects:
        if effect.verb not in verbs:
            raise Fault("bad-effect", f"{quoted(effect.verb)} means nothing {where}", f"use {listed(verbs)}")
