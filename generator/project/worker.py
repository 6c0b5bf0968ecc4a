"""Another process that works on one deck at a time. This file has both ends of the pipes to it.

It is not started by `multiprocessing`, which would run the caller's script again in it, and which can stop a process on
Windows only by killing it. This one tidies up and ends when its input is closed, so it never outlives its parent.
"""

import _thread
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

from generator.build.job import Progress
from generator.source.discovery import Location

_START = "import sys; sys.path[:] = sys.argv[1:]; from generator.project.worker import serve; serve()"
_SECONDS_BETWEEN_STEPS = 0.1
_SECONDS_TO_TIDY_UP = 10
_PIPE_ERRORS = (EOFError, OSError, ValueError, pickle.UnpicklingError)


class Step(NamedTuple):
    """How far the work on a deck has come."""

    stage: str
    done: int
    total: int


class WorkerEnded(Exception):
    """It crashed, or was stopped."""


class Worker:
    """One thread gives it work, and another may stop it."""

    def __init__(self) -> None:
        # Kept apart from the terminal, so that only the parent hears Ctrl+C.
        self._process = subprocess.Popen(
            [sys.executable, "-X", f"utf8={sys.flags.utf8_mode}", "-c", _START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self._answers = self._process.stdout
        self._has_had_a_deck = False

    def prepare(self, work: Callable[[Location, Progress], object]) -> None:
        """Returns when it has loaded all that it needs."""
        self._ask(work, lambda _: None)

    def run(self, deck: Location, on_step: Callable[[Step], None]) -> bytes:
        """What the work returned, pickled."""
        self._has_had_a_deck = True
        return self._ask(deck, on_step)

    def ask_to_stop(self) -> None:
        with suppress(OSError):
            self._requests.close()
        if not self._has_had_a_deck:  # it may still be starting, and has nothing to tidy up
            self._process.kill()

    def close(self) -> None:
        self.ask_to_stop()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_TIDY_UP)
        self._process.kill()
        self._process.wait()
        self._answers.close()

    def _ask(self, request: object, on_step: Callable[[Step], None]) -> bytes:
        try:
            _send(request, self._requests)
            while isinstance(answer := pickle.load(self._answers), Step):
                on_step(answer)
        except _PIPE_ERRORS:
            raise WorkerEnded("the process that worked on it stopped, perhaps for lack of memory") from None
        return bytes(answer)


def serve() -> None:
    """The other process's whole life."""
    gc.disable()  # nearly all objects are needed until their deck is done
    signal.signal(signal.SIGINT, signal.default_int_handler)
    requests: SimpleQueue[Any] = SimpleQueue()
    answers = os.fdopen(_taken_over(sys.stdout), "wb")
    pipe = os.fdopen(_taken_over(sys.stdin), "rb")
    try:
        work = pickle.load(pipe)
        threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
        gc.freeze()
        _send(b"", answers)
        while deck := requests.get():
            _send(pickle.dumps(work(deck, _reporter(answers))), answers)
            gc.collect(0)
    finally:
        os._exit(0)  # every file is finished or taken back by now, and the parent is waiting


def _taken_over(stream: IO[str]) -> int:
    """A private copy, so that no library can print into the pipe, or get stuck on it as it loads on Windows."""
    copy = os.dup(stream.fileno())
    os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    return copy


def _listen(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    with suppress(*_PIPE_ERRORS):
        while True:
            requests.put(pickle.load(pipe))
    _thread.interrupt_main()  # as Ctrl+C would, so half-written files are taken back
    requests.put(None)


def _reporter(answers: IO[bytes]) -> Progress:
    last = time.monotonic()

    def report(stage: str, done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_STEPS:
            last = time.monotonic()
            _send(Step(stage, done, total), answers)

    return report


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()
