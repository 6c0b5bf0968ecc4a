"""Finds the fields of a pile that hold numbers, and which way each is better."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.balance.quantities import read_quantity
from generator.deck.model import Card, Deck
from generator.deck.placement import plain_words
from generator.deck.settings import Better, Field

FEWEST_CARDS = 5  # with fewer, nothing can be called usual

_COST_WORDS = frozenset(
    "cost costs price needs requires coste costo precio cout prix kosten preis custo preco prezzo prijs".split()  # noqa: SIM905
)
_COST_NAMES = ("mana",)
_ID_WORDS = frozenset({"id", "serial"})
_ID_NAMES = frozenset({"number", "no", "nr", "num", "code", "numero", "nummer", "card number", "card no", "set number"})
_NUMBERING_WORDS = frozenset({"number", "no", "nr", "num", "index", "card"})


@dataclass(frozen=True, eq=False)
class Stat:
    """A number field in one pile."""

    name: str
    label: str
    unit: str
    better: Better
    is_cost: bool
    numbers: Mapping[Card, float]  # in `unit`, for each card that has one
    unread: Sequence[Card]  # they have something else in this field

    @property
    def sign(self) -> int:
        return 1 if self.better == "higher" else -1

    def score(self, card: Card) -> float:
        """Higher is better, whichever way the field goes."""
        return self.sign * self.numbers[card]


def find_stats(deck: Deck, cards: Sequence[Card]) -> Iterator[Stat]:
    """A field counts if at least half of its values are numbers."""
    holders: dict[str, list[Card]] = {}
    for card in cards:
        for name, value in card.values.items():
            if name in deck.fields and str(value).strip():
                holders.setdefault(name, []).append(card)
    for name, having in holders.items():
        field = deck.fields[name]
        unit, numbers = _numbers(name, having, deck.declared_language)
        if len(numbers) * 2 < len(having) or _is_serial_number(name, field, numbers.values()):
            continue
        is_cost = field.better != "higher" and _is_named_as_cost(name, field, having[0])
        better = field.better or ("lower" if is_cost else "higher")
        unread = [card for card in having if card not in numbers]
        yield Stat(name, field.label or name, unit, better, is_cost, numbers, unread)


def total_costs(stats: Sequence[Stat]) -> dict[Card, float]:
    """Of the cards that have a cost. Several costs are added up."""
    costs: dict[Card, float] = {}
    for stat in stats:
        if stat.is_cost:
            for card, number in stat.numbers.items():
                costs[card] = costs.get(card, 0) + number
    return costs


def _numbers(name: str, cards: Sequence[Card], language: str) -> tuple[str, dict[Card, float]]:
    """The field's most common unit, and each card's number in it."""
    quantities = {card: each for card in cards if (each := read_quantity(str(card.values[name]), language))}
    units = Counter(each.unit for each in quantities.values() if each.unit)
    unit = max(units, key=units.__getitem__, default="")
    return unit, {card: number for card, each in quantities.items() if (number := each.in_unit(unit)) is not None}


def _is_named_as_cost(name: str, field: Field, card: Card) -> bool:
    words = plain_words(f"{name} {field.label} {card.badges.get(name, '')}").split()
    return name.casefold() in _COST_NAMES or not _COST_WORDS.isdisjoint(words)


def _is_serial_number(name: str, field: Field, numbers: Collection[float]) -> bool:
    if field.better:
        return False
    words = plain_words(name).split()
    if field.place == "number" or not words or " ".join(words) in _ID_NAMES or not _ID_WORDS.isdisjoint(words):
        return True
    return words[-1] in _NUMBERING_WORDS and len(set(numbers)) == len(numbers)
