"""The keys that the page knows cards by. A generated card's is its pattern's key, a dash, and a code for its values.

The roster and the history know only the pattern. So two people on two of its cards are changing one thing.
"""

from collections import Counter
from collections.abc import Iterable

from generator.deck.model import Card, Deck, Pile
from generator.naming import digest
from generator.source.nodes import as_typed

_CODE_LETTERS = 12


def keyed_cards(roster_keys: Iterable[str], deck: Deck) -> dict[str, tuple[Pile, Card]]:
    written = zip(roster_keys, deck.written_cards(), strict=False)
    keys = {card.pattern or card: key for key, (_, card) in written}
    cards = {}
    times: Counter[tuple[str, str]] = Counter()  # two groups may have one name
    for pile, card in deck.cards():
        key = keys.get(card.pattern or card)
        if key and card.pattern:
            values = repr(sorted((name, as_typed(value[name][1])) for name, value in card.choice.items()))
            times[key, values] += 1
            key = f"{key}-{digest(values, str(times[key, values]))[:_CODE_LETTERS]}"
        if key:
            cards[key] = (pile, card)
    return cards


def roster_key(key: str) -> str:
    return key.partition("-")[0]
