"""Exact chances in a game of trumps: one card against any other card of its pile."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.balance.stats import Stat
from generator.deck.model import Card


class Record(NamedTuple):
    """How many of the pile's other cards it beats, ties with and loses to. Its own copies are among the ties."""

    wins: int
    ties: int
    losses: int

    def share(self, part: int) -> float:
        return part / (self.wins + self.ties + self.losses)


class Chance(NamedTuple):
    card: Card
    stat: Stat  # its best
    record: Record  # with that stat
    never_wins: bool  # whichever stat is picked, like the next
    never_loses: bool


def trumps_chances(cards: Sequence[Card], stats: Sequence[Stat]) -> list[Chance]:
    """The best cards come first."""
    if len(cards) < 2 or not stats:
        return []
    records = {stat: _records(cards, stat) for stat in stats}
    chances = []
    for card in cards:
        own = {stat: records[stat][card] for stat in stats}
        if pickable := {stat: record for stat, record in own.items() if card in stat.numbers}:
            best = max(pickable, key=pickable.__getitem__)
            never_loses = not any(record.losses for record in own.values())
            chances.append(Chance(card, best, own[best], not own[best].wins, never_loses))
    return sorted(chances, key=lambda each: each.record, reverse=True)


def _records(cards: Sequence[Card], stat: Stat) -> dict[Card, Record]:
    """A card without the number loses to any card that has it."""
    scores = {card: stat.score(card) if card in stat.numbers else -math.inf for card in cards}
    copies: Counter[float] = Counter()
    for card, score in scores.items():
        copies[score] += card.count
    total = copies.total()
    by_score = {}
    below = 0
    for score, count in sorted(copies.items()):
        by_score[score] = Record(wins=below, ties=count - 1, losses=total - below - count)
        below += count
    return {card: by_score[score] for card, score in scores.items()}
