"""Shares a folder's decks between this process and workers on the other cores. Whoever is free takes the next deck."""

import gc
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from generator.build.job import Progress, Watcher
from generator.project.worker import Step, Worker, WorkerEnded
from generator.settings import usable_cores
from generator.source.discovery import Location

Answer = TypeVar("Answer")

_SECONDS_WORTH_A_WORKER = 1.0  # of work still to do. A worker takes about half of that to start
_SECONDS_BETWEEN_POLLS = 0.02


class Pool(Generic[Answer]):
    """The caller works too. So nobody waits for a worker to start, and none is needed to finish."""

    def __init__(self, work: Callable[[Location, Progress | None], Answer], decks: Sequence[Location]) -> None:
        self._work = work
        self._decks = decks
        self._waiting = deque(range(len(decks)))
        self._done_here: dict[int, Answer] = {}
        # Pickled until they are asked for: unpickling may import a module, which only the caller's thread may do.
        self._from_workers: dict[int, Future[bytes]] = {index: Future() for index in self._waiting}
        self._steps: dict[int, Step] = {}
        self._workers: list[Worker] = []
        self._lock = threading.Lock()
        self._start = time.process_time()

    def start(self) -> None:
        for number in range(1, min(usable_cores(), len(self._decks))):
            threading.Thread(target=self._keep_a_worker_busy, args=(number,), daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._waiting.clear()
        for worker in self._workers:
            worker.ask_to_stop()
        for worker in self._workers:
            worker.close()

    def answer(self, index: int, watcher: Watcher) -> Answer:
        """Works on later decks while a worker has this one. Ask once for each, in order. Raises WorkerEnded."""
        future = self._from_workers[index]
        while index not in self._done_here and not future.done() and (taken := self._take()) is not None:
            if taken:
                gc.collect(0)  # the commands pause the collector, and a class would fill the memory
            with watcher() as progress:
                self._done_here[taken] = self._work(self._decks[taken], progress)
        if index in self._done_here:
            return self._done_here.pop(index)
        with watcher() as progress:
            while wait([future], _SECONDS_BETWEEN_POLLS).not_done:
                if progress and index in self._steps:
                    progress(*self._steps[index])
        answer: Answer = pickle.loads(self._from_workers.pop(index).result())
        return answer

    def _take(self) -> int | None:
        """The index of the first deck that nobody has begun."""
        with self._lock:
            return self._waiting.popleft() if self._waiting else None

    def _keep_a_worker_busy(self, number: int) -> None:
        while self._waiting and self._seconds_left() < number * _SECONDS_WORTH_A_WORKER:
            time.sleep(_SECONDS_BETWEEN_POLLS)
        with suppress(OSError, WorkerEnded):  # the others do its share
            with self._lock:
                if not self._waiting:
                    return
                worker = Worker()
                self._workers.append(worker)
            worker.prepare(self._work)
            self._feed(worker)

    def _feed(self, worker: Worker) -> None:
        while (index := self._take()) is not None:
            future = self._from_workers[index]
            try:
                future.set_result(worker.run(self._decks[index], partial(self._steps.__setitem__, index)))
            except Exception as error:  # of any kind, or the caller would wait for ever
                future.set_exception(error)
                return

    def _seconds_left(self) -> float:
        """A guess, from the decks that are begun."""
        begun = max(len(self._decks) - len(self._waiting), 1)
        return (time.process_time() - self._start) / begun * len(self._waiting)
