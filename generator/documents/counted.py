"""What a name in a rulebook may count: a card, a type, a pile or the whole deck."""

import re
from collections import Counter
from typing import NamedTuple

from generator.deck.model import Deck, Pile

_CARDS = re.compile(r"(?:^| )(?:playing )?cards?$")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))


class Count(NamedTuple):
    right: list[int]  # the first is the plainest reading
    expression: str


class DeckCounts:
    def __init__(self, deck: Deck) -> None:
        self.deck = Count([deck.total], "deck.total")
        self.any_pile = Count([deck.total, *(pile.total for pile in deck.piles)], "deck.total")
        self._piles = {_key(name): pile for pile in deck.piles for name in (pile.id, pile.title) if name}
        self._names = {_key(card.name): card.name for _, card in deck.cards() if card.name}
        self._types = {_key(card.type): card.type for _, card in deck.cards() if card.type}
        self._by_name: dict[str, Counter[str]] = {}
        self._by_type: dict[str, Counter[str]] = {}
        self._designs = Counter(_key(card.type) for _, card in deck.cards())
        for pile, card in deck.cards():
            self._by_name.setdefault(_key(card.name), Counter())[pile.id] += card.count
            self._by_type.setdefault(_key(card.type), Counter())[pile.id] += card.count

    def pile(self, name: str) -> Pile | None:
        return next((self._piles[key] for key in _spellings(name) if key in self._piles), None)

    def of_pile(self, pile: Pile) -> Count:
        return Count([pile.total], f'count(pile="{pile.id}")')

    def of(self, words: str, within: Pile | None = None) -> Count | None:
        """For words like "Food cards" or "Knives". A name with several meanings is right by any of them."""
        meanings = []
        for key in _spellings(words):
            if key in self._names:
                meanings.append(_count(self._by_name[key], f'"{self._names[key]}"', within))
            if key in self._types:
                count = _count(self._by_type[key], f'type="{self._types[key]}"', within)
                meanings.append(count._replace(right=[*count.right, self._designs[key]]))
            if key in self._piles:
                meanings.append(self.of_pile(self._piles[key]))
        if not meanings:
            return None
        return Count([number for each in meanings for number in each.right], meanings[0].expression)

    def of_card_at_start(self, text: str) -> Count | None:
        for words in (_key(text), _key(text).removeprefix("the ")):
            for end in range(len(words), 0, -1):
                if words[:end] in self._names and not words[end : end + 1].isalnum():
                    return self.of(words[:end])
        return None


def _count(by_pile: Counter[str], argument: str, within: Pile | None) -> Count:
    if within:
        return Count([by_pile[within.id]], f'count({argument}, pile="{within.id}")')
    return Count([by_pile.total(), *by_pile.values()], f"count({argument})")


def _key(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").replace("_", " ").split())


def _spellings(words: str) -> list[str]:
    typed = _key(words)
    name = _CARDS.sub("", typed)
    singulars = [name.removesuffix(ending) + single for ending, single in _PLURALS if name.endswith(ending)]
    return [typed, name, *singulars, f"{name}s"] if name else []
