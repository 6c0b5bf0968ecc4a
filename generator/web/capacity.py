"""Fits connections, threads and workers to the number of files that this computer lets a program hold open."""

import sys
from contextlib import suppress
from typing import NamedTuple

from generator.diagnostics import Fault
from generator.web.session import MOST_REQUESTS

_WANTED_FILES = 1024  # more than the most of everything needs
_FEW_FILES = 200  # with less than this, each kind of work gets one worker
_SPARE_FILES = 64  # listeners, locks, the pools' queues, large uploads, and a worker that is starting
_FILES_PER_WORKER = 2
_MOST_CONNECTIONS = 480  # Windows cannot watch more than 512
_FEWEST_CONNECTIONS = 16
_THREADS_FOR_OTHER_DECKS = 24


class Capacity(NamedTuple):
    connections: int
    threads: int
    checkers: int
    helpers: int
    painters: int


def allow_more_files() -> int:
    """Raises the limit where that is allowed, and returns it. A Mac starts with only 256."""
    if sys.platform == "win32":  # where connections do not count as files
        return _WANTED_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= _WANTED_FILES:
        return _WANTED_FILES
    wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def capacity_for(open_files: int, *, is_one_deck: bool) -> Capacity:
    """Raises a Fault if there are too few files to serve anyone."""
    workers = {"checkers": 3, "helpers": 4, "painters": 3}
    if open_files < _FEW_FILES:
        workers = dict.fromkeys(workers, 1)
    left = open_files - _SPARE_FILES - _FILES_PER_WORKER * sum(workers.values())
    # A deck that is alone may fill every thread, so its requests wait their turn and are never refused.
    useful_threads = MOST_REQUESTS if is_one_deck else MOST_REQUESTS + _THREADS_FOR_OTHER_DECKS
    threads = min(useful_threads, left // 3)  # each may have a file open
    connections = min(_MOST_CONNECTIONS, left - threads)
    if connections < _FEWEST_CONNECTIONS:
        message = f"this computer lets a program open only {open_files} files, which is too few for the editor"
        raise Fault("cannot-serve", message, f"raise the limit with: ulimit -n {_WANTED_FILES}")
    return Capacity(connections, threads, **workers)
