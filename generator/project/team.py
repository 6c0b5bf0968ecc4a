"""Shares a folder's decks between this process and workers on the other cores. Whoever is free takes the next deck."""

import os
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from generator.build.job import Progress
from generator.project.worker import Step, Worker, WorkerEnded
from generator.source.discovery import Location

Answer = TypeVar("Answer")

_MOST_CORES = 8  # each holds a deck's pages in memory
_SECONDS_WORTH_A_WORKER = 1.0  # of work still to do. A worker takes about half of that to start
_SECONDS_BETWEEN_LOOKS = 0.02


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


class Team(Generic[Answer]):
    """The caller works too, through `take`. So nobody waits for a worker to start, and none is needed to finish."""

    def __init__(self, work: Callable[[Location, Progress], Answer], decks: Sequence[Location]) -> None:
        self._work = work
        self._decks = decks
        self._waiting = deque(range(len(decks)))
        self._answers: dict[int, bytes | WorkerEnded] = {}
        self._steps: dict[int, Step] = {}
        self._workers: list[Worker] = []
        self._changed = threading.Condition()
        self._start = time.process_time()

    def start(self) -> None:
        for number in range(1, min(usable_cores(), len(self._decks))):
            threading.Thread(target=self._keep_a_worker_busy, args=(number,), daemon=True).start()

    def close(self) -> None:
        with self._changed:
            self._waiting.clear()
        for worker in self._workers:
            worker.ask_to_stop()
        for worker in self._workers:
            worker.close()

    def take(self) -> int | None:
        """The index of the first deck that nobody has begun."""
        with self._changed:
            return self._waiting.popleft() if self._waiting else None

    def has_answer(self, index: int) -> bool:
        return index in self._answers

    def answer(self, index: int, progress: Progress | None) -> Answer:
        """Waits for a deck that a worker has taken. Raises WorkerEnded."""
        with self._changed:
            while not self.has_answer(index):
                self._changed.wait(_SECONDS_BETWEEN_LOOKS)
                if progress and index in self._steps:
                    progress(*self._steps[index])
        pickled = self._answers.pop(index)
        if isinstance(pickled, WorkerEnded):
            raise pickled
        answer: Answer = pickle.loads(pickled)
        return answer

    def _keep_a_worker_busy(self, number: int) -> None:
        while self._waiting and self._seconds_left() < number * _SECONDS_WORTH_A_WORKER:
            time.sleep(_SECONDS_BETWEEN_LOOKS)
        with suppress(OSError, WorkerEnded):  # the rest of the team does its share
            with self._changed:
                if not self._waiting:
                    return
                worker = Worker()
                self._workers.append(worker)
            worker.prepare(self._work)
            while (index := self.take()) is not None:
                self._hand_over(index, worker)

    def _seconds_left(self) -> float:
        """A guess, from the decks that are begun."""
        begun = max(len(self._decks) - len(self._waiting), 1)
        return (time.process_time() - self._start) / begun * len(self._waiting)

    def _hand_over(self, index: int, worker: Worker) -> None:
        try:
            self._answers[index] = worker.run(self._decks[index], partial(self._steps.__setitem__, index))
        except WorkerEnded as error:
            self._answers[index] = error
            raise
        finally:
            with self._changed:
                self._changed.notify()
