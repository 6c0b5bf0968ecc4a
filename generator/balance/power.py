"""One number for how strong a card is, to draw against its cost."""

import math
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from generator.balance.stats import FEWEST_CARDS, Stat, total_costs
from generator.deck.model import Card

USUAL_POINTS = 10  # what a usual number is worth, if the fields had to be scaled
_ALIKE = 4  # fields are added as they are if no usual number is more than this many times another


class Power(NamedTuple):
    stats: Sequence[Stat]  # that went into it
    is_scaled: bool
    costs: Mapping[Card, float]
    powers: Mapping[Card, float]


def cost_and_power(stats: Sequence[Stat]) -> Power | None:
    """None if too few cards have both."""
    costs = total_costs(stats)
    parts = [stat for stat in stats if not stat.is_cost and not costs.keys().isdisjoint(stat.numbers)]
    cards = [card for card in costs if any(card in stat.numbers for stat in parts)]
    if len(cards) < FEWEST_CARDS:
        return None
    usual = {stat: median([abs(number) for number in stat.numbers.values() if number] or [1]) for stat in parts}
    is_scaled = len({stat.unit for stat in parts}) > 1 or max(usual.values()) > _ALIKE * min(usual.values())
    weights = {stat: USUAL_POINTS / usual[stat] if is_scaled else 1 for stat in parts}
    powers = {
        card: math.fsum(stat.score(card) * weights[stat] for stat in parts if card in stat.numbers) for card in cards
    }
    return Power(parts, is_scaled, costs, powers)
