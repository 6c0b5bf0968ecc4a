"""Cards that have a better twin: one that is as good in every number, costs included, and better in at least one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from generator.balance.stats import Stat
from generator.deck.model import Card

Scores = tuple[float, ...]


class Beaten(NamedTuple):
    card: Card
    by: Card  # no card beats this one
    stats: Sequence[Stat]


def find_beaten(cards: Sequence[Card], stats: Sequence[Stat], across_types: bool) -> list[Beaten]:
    """Only cards with the same number fields are compared, since a missing number is not a zero."""
    unread = {card for stat in stats for card in stat.unread}
    groups: dict[tuple[str, tuple[Stat, ...]], list[Card]] = {}
    for card in cards:
        own = tuple(stat for stat in stats if card in stat.numbers)
        # With a single number, all cards but the top one would be beaten.
        if len(own) > 1 and card not in unread and not all(stat.is_cost for stat in own):
            groups.setdefault(("" if across_types else card.type, own), []).append(card)
    found = {each.card: each for (_, own), group in groups.items() for each in _beaten_in(group, own)}
    return [found[card] for card in cards if card in found]


def _beaten_in(cards: Sequence[Card], stats: Sequence[Stat]) -> Iterator[Beaten]:
    alike: dict[Scores, list[Card]] = {}
    for card in cards:
        alike.setdefault(tuple(stat.score(card) for stat in stats), []).append(card)
    rows = sorted(alike, reverse=True)
    for row, best in zip(rows, _first_as_good(rows), strict=True):
        if best != row:
            yield from (Beaten(card, alike[best][0], stats) for card in alike[row])


def _first_as_good(rows: Sequence[Scores]) -> list[Scores]:
    """For each row, the first that is as good in every column. That may be the row itself.

    A set of rows is the bits of one integer, so one `&` does the work of comparing a row with all the others.
    """
    rivals = [-1] * len(rows)  # every bit is set
    for column in zip(*rows, strict=True):
        as_good = 0
        best_first = sorted(range(len(rows)), key=column.__getitem__, reverse=True)
        for _, group in groupby(best_first, key=column.__getitem__):
            tied = list(group)
            for index in tied:
                as_good |= 1 << index
            for index in tied:
                rivals[index] &= as_good
    lowest_bits = (bits & -bits for bits in rivals)
    return [rows[bit.bit_length() - 1] for bit in lowest_bits]
