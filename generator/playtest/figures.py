"""The figures of a playtest that are worth following from one version of a deck to the next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.games.catalog import rules_named
from generator.playtest.outcome import Estimate, Outcome
from generator.playtest.results import DeckOdds, Settings, Statistics

Kind = Literal["length", "seat", "no-survivor", "unfinished", "ran-dry", "death", "useful", "lasts", "in-hand"]
_IN_ROUNDS: tuple[Kind, ...] = ("length", "lasts")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


class Figure(NamedTuple):
    """A number of rounds, or a share of 1. An exact one has no error."""

    kind: Kind
    subject: str  # the seat, pile, cause or card, as a sentence names it
    value: float
    error: float = 0

    @property
    def is_in_rounds(self) -> bool:
        return self.kind in _IN_ROUNDS

    def differs_from(self, other: "Figure") -> bool:
        """By more than luck would make it."""
        return Estimate("", self.value, self.error).differs_from(Estimate("", other.value, other.error))


def figures_of(outcome: Outcome) -> list[Figure]:
    if isinstance(outcome.results, Statistics) and outcome.settings:
        return [_length(outcome), *_shares(outcome.results, outcome.settings)]
    if isinstance(outcome.results, DeckOdds):
        return list(_odds(outcome, outcome.results))
    return []


def _length(outcome: Outcome) -> Figure:
    mean = next(each for chart in outcome.charts for each in chart.figures if each.unit == "rounds")
    return Figure("length", "", mean.value, mean.error)


def _shares(results: Statistics, settings: Settings) -> Iterator[Figure]:
    def share(kind: Kind, subject: str, value: float, trials: int = settings.games) -> Figure:
        return Figure(kind, subject, value, Estimate.share("", value * trials, trials).error)

    causes = rules_named(settings.rules).causes
    yield from (share("seat", _turn(seat), wins) for seat, wins in enumerate(results.wins_by_seat))
    yield share("no-survivor", "", results.no_survivor)
    yield share("unfinished", "", results.unfinished)
    yield from (share("ran-dry", pile, games) for pile, games in results.ran_dry.items())
    yield from (share("death", causes.get(cause, cause), deaths) for cause, deaths in results.deaths.items())
    for name, use in results.cards.items():
        if use.drawn:
            yield share("useful", name, use.mattered / use.drawn, round(use.drawn * settings.games))


def _odds(outcome: Outcome, results: DeckOdds) -> Iterator[Figure]:
    labels = {pile.id: pile.label for pile in outcome.deck.piles}
    for pile in results.piles:
        yield Figure("lasts", labels[pile.id], pile.rounds)
        where = f" from {labels[pile.id]}" if len(results.piles) > 1 else ""
        if pile.hand:
            yield from (Figure("in-hand", name + where, chance) for name, chance in pile.opening_odds.items())


def _turn(seat: int) -> str:
    return _ORDINALS[seat] if seat < len(_ORDINALS) else f"in place {seat + 1}"
