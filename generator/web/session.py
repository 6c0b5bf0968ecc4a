"""One deck in the editor: its files, its previews, and its latest check."""

import re
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from generator.edit.renaming import Renames
from generator.edit.snapshot import Snapshot, rulebook_name, stamped
from generator.edit.workspace import NotNow, Workspace
from generator.naming import digest
from generator.source.discovery import Location
from generator.web import tasks
from generator.web.preview import Previewer
from generator.web.print_panel import panel_choices
from generator.web.problem_views import problem_view, problems_view, with_keys, with_renames
from generator.web.views import DeckViews, Json
from generator.web.workers import WorkerPools

T = TypeVar("T")

_QUIET_SECONDS = 0.4  # a deck is checked once the typing pauses
_LONGEST_REST_SECONDS = 3  # after a check that was out of date when it ended
# A deck's requests wait on each other. These bounds keep threads and workers free for the other decks.
MOST_REQUESTS = 40
_MOST_WAITING = 12
_RUNNING_AT_ONCE = 2


class DeckSession:
    def __init__(self, location: Location, pools: WorkerPools, assignment: Path | None = None) -> None:
        self.location = location  # as it was opened; the workspace moves on to the CSV that a list is converted to
        self.run = secrets.token_hex(4)  # versions count from 1 again at each start
        self.workspace = Workspace(location)
        self.renames = Renames(self.workspace)
        self.previewer = Previewer(pools.painters)
        self.requests = threading.BoundedSemaphore(MOST_REQUESTS)
        self._pools = pools
        self._waiting = threading.BoundedSemaphore(_MOST_WAITING)
        self._running = threading.Semaphore(_RUNNING_AT_ONCE)
        self._checking = threading.Lock()
        self._last_as_read: Json | None = None  # stands in until the first check ends
        self._rests_until = 0.0
        self._checked: tuple[int, Json | None] = (0, None)
        self._assignment = assignment  # where the deck's class would keep one
        self._checked_assignment = ""
        self._views = DeckViews()

    def stamp(self) -> str:
        """Changes whenever `state` does. Asking for it is what sets a check going."""
        snapshot = self.workspace.current()
        assignment = self._assignment_version()
        now = time.monotonic()
        is_due = now > max(snapshot.read_at + _QUIET_SECONDS, self._rests_until) and self._is_pending(snapshot)
        if is_due and self._checking.acquire(blocking=False):
            checking = self._pools.checkers.start(
                tasks.check, self.workspace.location, panel_choices({}), self._assignment
            )
            checking.add_done_callback(lambda done: self._keep(snapshot, assignment, now, done))
        return f"{self.run}.{snapshot.version}.{self._checked[0]}.{self.renames.dismissals}{self._checked_assignment}"

    def state(self, known: str = "") -> Json:
        """`known` is the run and version of a state that the asker has, like "5f3a.12"."""
        known_version = re.fullmatch(rf"{self.run}\.([0-9]{{1,9}})", known)
        with self.workspace.lock:
            stamp = self.stamp()
            snapshot = self.workspace.latest
            view = self._views.view(snapshot, int(known_version[1]) if known_version else 0)
        is_pending = self._is_pending(snapshot)
        version, check = self._checked
        if check is None and known_version and snapshot.late_read:
            check = self._last_as_read  # the page shows it as pending, and typing need not wait for a whole read
        if check is None or (version != snapshot.version and snapshot.unreadable):
            check = with_keys(_as_read(snapshot), snapshot)
            self._last_as_read = check
        check = with_renames(check, self.renames.offers(), snapshot.unplaced.deck)
        return view | {
            "stamp": stamp,
            "version": snapshot.version,
            "check": check | {"pending": is_pending},
            "run": self.run,
            "unreadable": _unreadable(snapshot),
            "files": snapshot.texts,
            "renames": self.renames.recent(),
            "rulebook": rulebook_name(snapshot.unplaced.deck),
        }

    def run_in_worker(self, task: Callable[..., T], *arguments: Any) -> T:
        """Waits for long work, which another process does."""
        if not self._waiting.acquire(blocking=False):
            raise NotNow("cannot-edit", "this deck has too much waiting to be done", "try again in a moment")
        try:
            with self._running:
                return self._pools.helpers.start(task, *arguments).result()
        finally:
            self._waiting.release()

    def _is_pending(self, snapshot: Snapshot) -> bool:
        return self._checked[0] != snapshot.version or self._checked_assignment != self._assignment_version()

    def _assignment_version(self) -> str:
        stamps = stamped([self._assignment] if self._assignment else [])
        return digest(repr(stamps)) if stamps else ""

    def _keep(self, snapshot: Snapshot, assignment: str, started_at: float, done: Future[Json]) -> None:
        try:
            check = with_keys(done.result(), snapshot)
        except BaseException as error:  # the worker died, or Cardpress itself failed
            problem = {"severity": "error", "code": "internal", "message": f"the deck could not be checked ({error!r})"}
            check = {"problems": [problem | {"hint": "please report it, with this deck"}], "errors": 1, "warnings": 0}
        self._checked = snapshot.version, check
        self._checked_assignment = assignment
        if snapshot is not self.workspace.latest:  # people are typing, so the next check may well be wasted too
            self._rests_until = time.monotonic() + min(time.monotonic() - started_at, _LONGEST_REST_SECONDS)
        self._checking.release()


def _as_read(snapshot: Snapshot) -> Json:
    severities = [problem.severity for problem in snapshot.on_disk.problems]
    problems = problems_view(snapshot.on_disk, snapshot.on_disk.problems)
    return {"problems": problems, "errors": severities.count("error"), "warnings": severities.count("warning")}


def _unreadable(snapshot: Snapshot) -> Json | None:
    if not snapshot.unreadable:
        return None
    view = problem_view(snapshot.on_disk, snapshot.unreadable)
    return {name: view[name] for name in ("file", "line", "message")}
