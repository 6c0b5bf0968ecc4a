"""Cards with a number far from what is usual for their cost. Medians decide what is usual, so no one card moves it."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from statistics import median
from typing import NamedTuple

from generator.balance.stats import FEWEST_CARDS, Stat, total_costs
from generator.deck.model import Card

_FAR = 3  # times the distance from usual that three cards in four stay within
_SMALLEST_STEP = 0.75  # the least that this distance can be for whole numbers, so that 3 among 1s is not far
_FEWEST_OTHER_COSTS = 3  # cards outside the most common cost. With fewer, one card would decide the slope
_MOST_SLOPE_CARDS = 60  # every pair of them is used


class Outlier(NamedTuple):
    card: Card
    stat: Stat
    usual: float
    cost: float | None
    is_strong: bool


class _Rating(NamedTuple):
    """One number of one card."""

    usual: float
    lead: float  # how much better than usual it is
    is_far: bool


def find_outliers(cards: Sequence[Card], stats: Sequence[Stat]) -> list[Outlier]:
    """Each card once, by its most unusual number. A card that makes up for a weak number with another is not weak."""
    costs = total_costs(stats)
    ratings = {stat: _ratings(stat, costs) for stat in stats if not stat.is_cost}
    found = []
    for card in cards:
        own = {stat: by_card[card] for stat, by_card in ratings.items() if card in by_card}
        is_strong = any(rating.is_far and rating.lead > 0 for rating in own.values())
        if not is_strong and any(rating.lead > 0 for rating in own.values()):
            continue
        far = {stat: rating for stat, rating in own.items() if rating.is_far and (rating.lead > 0) == is_strong}
        if far:
            stat, rating = max(far.items(), key=lambda pair: abs(pair[1].lead / (pair[1].usual or 1)))
            found.append(Outlier(card, stat, rating.usual, costs.get(card), is_strong))
    return sorted(found, key=lambda each: not each.is_strong)


def _ratings(stat: Stat, costs: Mapping[Card, float]) -> dict[Card, _Rating]:
    """A card is rated among its own type if that has enough cards, and otherwise among the whole pile."""
    with_cost = [card for card in stat.numbers if card in costs]
    without_cost = [card for card in stat.numbers if card not in costs]
    ratings: dict[Card, _Rating] = {}
    for cards in (with_cost, without_cost):
        by_type: dict[str, list[Card]] = {}
        for card in cards:
            by_type.setdefault(card.type, []).append(card)
        groups = [cards, *by_type.values()] if len(by_type) > 1 else [cards]
        for group in groups:
            if len(group) >= FEWEST_CARDS:
                ratings.update(zip(group, _rate(group, stat, costs), strict=True))
    return ratings


def _rate(cards: Sequence[Card], stat: Stat, costs: Mapping[Card, float]) -> Iterator[_Rating]:
    points = [(costs.get(card, 0), stat.score(card)) for card in cards]
    slope = _slope(points)
    base = median(score - slope * cost for cost, score in points)
    distances = sorted(abs(score - base - slope * cost) for cost, score in points)
    spread = distances[(len(distances) - 1) * 3 // 4]
    if all(score.is_integer() for _, score in points):
        spread = max(spread, _SMALLEST_STEP)
    worst = min(score for _, score in points)
    middle_cost = median(cost for cost, _ in points)
    middle_score = median(score for _, score in points)

    for cost, score in points:
        usual = max(base + slope * cost, worst)
        if score > usual and cost > middle_cost:  # twice the cost may buy twice as much, whatever the slope says
            bought = middle_score * (cost / (middle_cost or 1)) ** stat.sign if cost > 0 else usual
            usual = min(max(usual, bought), score)
        gap = abs(score - usual)
        is_double_or_half = gap > min(abs(score), abs(usual))
        yield _Rating(stat.sign * usual, score - usual, is_double_or_half and gap > _FAR * spread)


def _slope(points: Sequence[tuple[float, float]]) -> float:
    """How much one more of cost buys: the median slope between two cards (Theil-Sen), and never below zero."""
    sample = sorted(points)[:: math.ceil(len(points) / _MOST_SLOPE_CARDS)]
    if len(sample) - max(Counter(cost for cost, _ in sample).values()) < _FEWEST_OTHER_COSTS:
        return 0
    slopes = [(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in combinations(sample, 2) if x1 != x2]
    return max(median(slopes), 0)
