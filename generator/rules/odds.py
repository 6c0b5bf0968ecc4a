"""Exact chances."""

from fractions import Fraction
from functools import cache
from math import comb

MOST_DICE = 12


def chance_within(copies: int, pile: int, draws: int) -> Fraction:
    """Of at least one of so many copies being among the first cards drawn from a shuffled pile."""
    draws = min(draws, pile)
    return 1 - Fraction(comb(pile - copies, draws), comb(pile, draws))


def chance_to_beat(mine: int, theirs: int) -> Fraction:
    """Of one handful of six-sided dice summing higher than another, with ties rolled again."""
    pairs = [(a - b, m * n) for a, m in enumerate(_ways(mine)) for b, n in enumerate(_ways(theirs)) if a != b]
    return Fraction(sum(ways for lead, ways in pairs if lead > 0), sum(ways for _, ways in pairs))


@cache
def _ways(dice: int) -> tuple[int, ...]:
    """In how many ways each sum, from 0 up, can be rolled."""
    if not dice:
        return (1,)
    fewer = _ways(dice - 1)
    return tuple(sum(fewer[max(total - 6, 0) : total]) for total in range(6 * dice + 1))


def percent(chance: Fraction) -> str:
    """Never rounds a possibility to 0% or a doubt to 100%."""
    if 0 < chance < Fraction(1, 200):
        return "<1%"
    return ">99%" if Fraction(199, 200) <= chance < 1 else f"{int(chance * 100 + Fraction(1, 2))}%"
