"""One deck in the editor: its files, its previews, and its latest check."""

import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import lru_cache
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
from generator.web.views import Json, deck_view
from generator.web.workers import WorkerPools

T = TypeVar("T")

_QUIET_SECONDS = 0.4  # a deck is checked once the typing pauses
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
        self._checked: tuple[int, Json | None] = (0, None)
        self._assignment = assignment  # where the deck's class would keep one
        self._checked_assignment = ""
        self._view = lru_cache(maxsize=1)(deck_view)

    def stamp(self) -> str:
        """Changes whenever `state` does. Asking for it is what sets a check going."""
        snapshot = self.workspace.current()
        assignment = self._assignment_version()
        is_due = self._is_pending(snapshot) and time.monotonic() - snapshot.read_at > _QUIET_SECONDS
        if is_due and self._checking.acquire(blocking=False):
            checking = self._pools.checkers.start(
                tasks.check, self.workspace.location, panel_choices({}), self._assignment
            )
            checking.add_done_callback(lambda done: self._keep(snapshot, assignment, done))
        return f"{self.run}.{snapshot.version}.{self._checked[0]}.{self.renames.dismissals}{self._checked_assignment}"

    def state(self) -> Json:
        stamp = self.stamp()
        snapshot = self.workspace.latest
        is_pending = self._is_pending(snapshot)
        version, check = self._checked
        if check is None or (version != snapshot.version and snapshot.unreadable):
            check = with_keys(_as_read(snapshot), snapshot)
        check = with_renames(check, self.renames.offers(), snapshot.deck)
        return self._view(snapshot) | {
            "stamp": stamp,
            "version": snapshot.version,
            "check": check | {"pending": is_pending},
            "run": self.run,
            "unreadable": _unreadable(snapshot),
            "files": snapshot.texts,
            "renames": self.renames.recent(),
            "rulebook": rulebook_name(snapshot.deck),
        }

    def look_of(self, snapshot: Snapshot, key: str) -> str:
        """Changes whenever the card's picture does."""
        cards = (card for pile in self._view(snapshot)["piles"] for card in pile["cards"])
        return next((str(card["look"]) for card in cards if card["key"] == key), "")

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

    def _keep(self, snapshot: Snapshot, assignment: str, done: Future[Json]) -> None:
        try:
            check = with_keys(done.result(), snapshot)
        except BaseException as error:  # the worker died, or Cardpress itself failed
            problem = {"severity": "error", "code": "internal", "message": f"the deck could not be checked ({error!r})"}
            check = {"problems": [problem | {"hint": "please report it, with this deck"}], "errors": 1, "warnings": 0}
        self._checked = snapshot.version, check
        self._checked_assignment = assignment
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
