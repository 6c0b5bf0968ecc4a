"""Plays many games, on as many cores as there are. Each game has its own seed, so the cores change nothing."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field, fields
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from generator.games import BotStyle
from generator.games.referee import Referee, Rules
from generator.playtest.cores import on_cores
from generator.settings import usable_cores

C = TypeVar("C")

_BATCH = 200
_WORTH_MORE_CORES = 3000  # fewer games are over before another process has started


@dataclass(frozen=True)
class Simulation(Generic[C]):
    """All that decides how its games go."""

    rules: Rules[C]
    components: C
    players: int
    style: BotStyle
    seed: int

    def play(self, number: int, narrated: bool = False) -> Referee:
        """Plays the game with that number. Its referee knows what happened."""
        referee = Referee(Random(f"{self.seed} {number}"), narrated)
        self.rules.play(self.components, referee, self.players, self.style)
        return referee


@dataclass
class Tally:
    """Numbers of games, except for deaths. All are whole, so the order of adding them does not matter."""

    rounds: Counter[int] = field(default_factory=Counter)
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    survivors: Counter[int] = field(default_factory=Counter)  # of the games that ended
    deaths: Counter[str] = field(default_factory=Counter)
    ran_dry: Counter[str] = field(default_factory=Counter)
    drawn: Counter[str] = field(default_factory=Counter)
    mattered: Counter[str] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.rounds.total()

    def wins(self, seat: int) -> Fraction:
        shares = (Fraction(games, len(seats)) for seats, games in self.winners.items() if seat in seats)
        return sum(shares, Fraction())


def play_games(
    simulation: Simulation[Any],
    games: int,
    cores: int | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Tally:
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    cores = cores or (usable_cores() if games >= _WORTH_MORE_CORES else 1)
    total = Tally()
    with closing(on_cores(partial(_play_batch, simulation), batches, cores)) as tallies:
        for tally in tallies:
            for part in fields(Tally):
                getattr(total, part.name).update(getattr(tally, part.name))
            if progress:
                progress("Playing", total.games, games)
    return total


def _play_batch(simulation: Simulation[Any], numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        referee = simulation.play(number)
        tally.rounds[referee.round] += 1
        tally.winners[referee.winners] += 1
        if referee.winners:
            tally.survivors[referee.survivors] += 1
        tally.deaths.update(referee.deaths)
        tally.ran_dry.update(referee.ran_dry)
        tally.drawn.update(referee.drawn)
        tally.mattered.update(referee.mattered & referee.drawn)
    return tally
