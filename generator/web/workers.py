"""Long work runs in other processes, so that one deck's build holds up nobody's typing."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class WorkerPool:
    def __init__(self, most: int, urgent: bool = False) -> None:
        self._most = most
        self._urgent = urgent
        self._lock = threading.Lock()
        self._pool = self._new_pool()

    def start(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        """If no worker can be started, for lack of open files say, the future holds that error."""
        try:
            return self._submit(task, *arguments)
        except OSError as error:
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _submit(self, task: Callable[..., T], *arguments: Any) -> Future[T]:
        with self._lock:
            try:
                return self._pool.submit(task, *arguments)
            except BrokenExecutor:  # a worker died, perhaps for lack of memory
                self._pool = self._new_pool()
                return self._pool.submit(task, *arguments)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._most, multiprocessing.get_context("spawn"), _settle_in, (self._urgent,))


class WorkerPools(NamedTuple):
    """Each kind of work has its own, so that none queues behind another."""

    checkers: WorkerPool
    helpers: WorkerPool
    painters: WorkerPool  # PDFium is not thread-safe, so previews become pixels here


def _settle_in(urgent: bool) -> None:
    def leave_with_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    threading.Thread(target=leave_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if not urgent and hasattr(os, "nice"):
        os.nice(10)
