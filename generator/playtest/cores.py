"""Shares work between cores. This process never waits for the others, so it can end them at any moment."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Any, TypeVar

Task = TypeVar("Task")
Answer = TypeVar("Answer")


def on_cores(work: Callable[[Task], Answer], tasks: Sequence[Task], cores: int) -> Generator[Answer, None, None]:
    """One answer for each task, in any order. Closing the iterator ends the other processes.

    This process works too, from the far end, so no time is lost while the others start, and no task if one dies.
    """
    waiting = dict(enumerate(tasks))
    workers = min(cores, len(tasks)) - 1
    with ExitStack() as stack:
        pipes = [_start(work, list(waiting.items())[number::workers], stack) for number in range(workers)]
        while waiting:
            yield work(waiting.popitem()[1])
            for pipe in pipes:
                for number, answer in _received(pipe):
                    if number in waiting:
                        del waiting[number]
                        yield answer


def _start(work: Callable[[Task], Answer], share: list[tuple[int, Task]], stack: ExitStack) -> Connection:
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    stack.enter_context(receiver)
    process = context.Process(target=_work_through, args=(work, share, sender), daemon=True)
    with sender, _stops_held_back():
        process.start()
        stack.callback(process.join)
        stack.callback(process.kill)
    return receiver


@contextmanager
def _stops_held_back() -> Iterator[None]:
    """A process that starts meanwhile is never left half started and never hears Ctrl+C, so it prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting that later would let the signal through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _received(pipe: Connection) -> Iterator[tuple[int, Any]]:
    with suppress(EOFError, OSError):  # that process has ended
        while pipe.poll():
            yield pipe.recv()


def _work_through(work: Callable[[Task], Answer], share: list[tuple[int, Task]], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    # Either the first process is gone, or it will reach this task itself and report what is wrong with it.
    with suppress(Exception):
        for number, task in share:
            pipe.send((number, work(task)))
