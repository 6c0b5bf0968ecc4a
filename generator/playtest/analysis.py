"""From a tally of games to figures with their margins, and to a few plain findings."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from generator.diagnostics import listed, plural
from generator.games.referee import MOST_ROUNDS
from generator.playtest.outcome import Chart, Estimate, Outcome
from generator.playtest.results import CardUse, MarginsOfError, Rounds, Statistics
from generator.playtest.simulation import Tally

_MOST_BARS = 12
_IDLE_BELOW = 0.1  # a card is idle if it matters after a smaller share of its draws
_FEWEST_DRAWS = 20  # and was drawn often enough to tell
WORTH_MENTIONING = 0.05  # the share of games in which something must go wrong to become a finding


def describe(outcome: Outcome, tally: Tally, names: Sequence[str], cause_words: Mapping[str, str]) -> None:
    """`names` are the cards that were simulated. `cause_words` are the causes of death as a sentence names them."""
    games = tally.games
    rounds = Rounds(median=_quantile(tally, 0.5), p10=_quantile(tally, 0.1), p90=_quantile(tally, 0.9))
    seats = [Estimate.share(f"Player {seat + 1}", float(tally.wins(seat)), games) for seat in range(outcome.players)]
    causes = sorted(tally.deaths, key=lambda cause: (-tally.deaths[cause], cause))
    deaths = [Estimate.share(cause, tally.deaths[cause], tally.deaths.total(), games) for cause in causes]
    no_survivor = Estimate.share("Nobody survives", tally.survivors[0], games)
    unfinished = Estimate.share(f"No end in {MOST_ROUNDS} rounds", tally.winners[()], games)
    dry = {name: Estimate.share(f"The {name} pile runs dry", times, games) for name, times in tally.ran_dry.items()}
    bad_events = [no_survivor, unfinished, *dry.values()]
    cards = [Estimate.share(name, tally.mattered[name], tally.drawn[name]) for name in names if tally.drawn[name]]
    cards.sort(key=lambda card: card.value)
    idle = [card.label for card in cards if card.value < _IDLE_BELOW and tally.drawn[card.label] >= _FEWEST_DRAWS]
    outcome.charts = [
        Chart("Length", [_mean_length(tally), *_lengths(tally, rounds.p90)]),
        Chart("Wins by seat", seats),
        Chart("Causes of death", deaths),
        Chart("Mishaps", bad_events),
        Chart("How often a card matters, in the games in which it is drawn", cards),
    ]
    worded_deaths = [each._replace(label=cause_words.get(each.label, each.label)) for each in deaths]
    outcome.findings += _findings(rounds, seats, worded_deaths, bad_events, idle)
    outcome.results = Statistics(
        rounds=rounds,
        wins_by_seat=[seat.value for seat in seats],
        no_survivor=no_survivor.value,
        unfinished=unfinished.value,
        deaths={each.label: each.value for each in deaths},
        ran_dry={pile: each.value for pile, each in dry.items()},
        cards={name: CardUse(tally.drawn[name] / games, tally.mattered[name] / games) for name in names},
        idle=idle,
        margins=MarginsOfError(
            wins_by_seat=[seat.margin for seat in seats],
            no_survivor=no_survivor.margin,
            unfinished=unfinished.margin,
            deaths={each.label: each.margin for each in deaths},
        ),
    )


def _quantile(tally: Tally, share: float) -> int:
    lengths = sorted(tally.rounds)
    so_far = accumulate(tally.rounds[length] for length in lengths)
    return next(length for length, games in zip(lengths, so_far, strict=True) if games >= share * tally.games)


def _mean_length(tally: Tally) -> Estimate:
    mean = sum(length * games for length, games in tally.rounds.items()) / tally.games
    mean_square = sum(length**2 * games for length, games in tally.rounds.items()) / tally.games
    variance = max(mean_square - mean**2, 0)
    return Estimate("On average", mean, math.sqrt(variance / tally.games), "rounds")


def _lengths(tally: Tally, long: int) -> Iterator[Estimate]:
    """Even bars up to a long game's length, and one more for the rest."""
    step = math.ceil(long / _MOST_BARS)
    starts = range(1, long + step + 1, step)
    for start in starts:
        end = MOST_ROUNDS if start == starts[-1] else start + step - 1
        if end == MOST_ROUNDS:
            label = f"{start} or more"
        elif step == 1:
            label = plural(start, "round")
        else:
            label = f"{start} to {end} rounds"
        games = sum(tally.rounds[length] for length in range(start, end + 1))
        yield Estimate.share(label, games, tally.games)


def _findings(
    rounds: Rounds, seats: list[Estimate], deaths: list[Estimate], bad_events: list[Estimate], idle: list[str]
) -> Iterator[str]:
    usual = plural(rounds.median, "round")
    yield f"A usual game lasts {usual}; eight in ten last {rounds.p10} to {rounds.p90}."
    worst, *_, best = sorted(seats, key=lambda seat: seat.value)
    if best.differs_from(worst):
        yield f"Seats matter: {best.label} wins {best.value:.0%} of games, and {worst.label} wins {worst.value:.0%}."
    else:
        yield "No seat has an edge that these games can show."
    if deaths:
        yield f"Players most often die from {deaths[0].label}. That is {deaths[0].value:.0%} of deaths."
    yield from (f"{each.label} in {each.value:.0%} of games." for each in bad_events if each.value >= WORTH_MENTIONING)
    if idle:
        yield f"Drawn, but hardly ever useful: {listed(idle, 'and')}."
