"""Plays many games, on as many cores as there are. Each game has its own seed, so the cores change nothing."""

import multiprocessing
import os
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, fields
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from generator.playtest.games import rules_named
from generator.playtest.kit import GameTable

_BATCH = 200
_WORTH_MORE_CORES = 3000  # fewer games are over before another process has started


class Trial(NamedTuple):
    """All that decides how its games go."""

    rules: str
    box: Any
    players: int
    temper: str
    seed: int

    def tables(self, numbers: range, narrated: bool = False) -> Iterator[GameTable]:
        play = rules_named(self.rules).play
        for number in numbers:
            play(self.box, table := GameTable(Random(f"{self.seed} {number}"), narrated), self.players, self.temper)
            yield table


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
    trial: Trial, games: int, cores: int | None = None, progress: Callable[[str, int, int], None] | None = None
) -> Tally:
    batches = [range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH)]
    cores = cores or (min(os.cpu_count() or 1, 8) if games >= _WORTH_MORE_CORES else 1)
    total = Tally()
    for tally in _shared_out(trial, batches, cores) if cores > 1 else (_play_batch(trial, each) for each in batches):
        for part in fields(Tally):
            getattr(total, part.name).update(getattr(tally, part.name))
        if progress:
            progress("Playing", total.games, games)
    return total


def _shared_out(trial: Trial, batches: list[range], cores: int) -> Iterator[Tally]:
    """This process plays too, from the far end, so no time is lost while the others start."""
    with ProcessPoolExecutor(cores - 1, multiprocessing.get_context("spawn")) as pool:
        waiting = deque((pool.submit(_play_batch, trial, batch), batch) for batch in batches)
        while waiting:
            if not waiting[0][0].done() and waiting[-1][0].cancel():
                yield _play_batch(trial, waiting.pop()[1])
            else:
                yield waiting.popleft()[0].result()


def _play_batch(trial: Trial, numbers: range) -> Tally:
    tally = Tally()
    for table in trial.tables(numbers):
        tally.rounds[table.round] += 1
        tally.winners[table.winners] += 1
        tally.survivors[table.survivors] += bool(table.winners)
        tally.deaths.update(table.deaths)
        tally.ran_dry.update(table.ran_dry)
        tally.drawn.update(table.drawn)
        tally.mattered.update(table.mattered & table.drawn)
    return tally
