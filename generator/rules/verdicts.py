"""The outcome of one rule, with the sum behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.deck.model import Card
from generator.diagnostics import Fault, Position, Problems

_MOST_TERMS = 20


class Verdict(NamedTuple):
    claim: str
    sum: str
    position: Position
    fault: Fault | None


def report_failures(verdicts: Sequence[Verdict], problems: Problems) -> None:
    for verdict in verdicts:
        if verdict.fault:
            problems.add(verdict.fault, verdict.position)


def written_sum(terms: Sequence[tuple[str, int]]) -> str:
    """Like "Food 33 + Clothes 6 = 39"."""
    shown = [f"{name[:40]} {number:,}" for name, number in terms[:_MOST_TERMS]]
    if rest := terms[_MOST_TERMS:]:
        shown.append(f"{len(rest):,} other cards {sum(number for _, number in rest):,}")
    return f"{' + '.join(shown) or 'no cards'} = {sum(number for _, number in terms):,}"


def sum_of(cards: Sequence[Card]) -> str:
    return written_sum([(card.name or card.id, card.count) for card in cards if card.count])
