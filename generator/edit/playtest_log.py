"""A deck's recent playtests. They are kept in its folder, so the whole group sees them, on any computer."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from generator.diagnostics import Fault
from generator.edit.saves import DAMAGE
from generator.edit.workspace import Workspace
from generator.playtest.changes import Changes, changes_between
from generator.playtest.record import Record
from generator.safe_write import write_all

_FORMAT = 2
_MOST_KEPT = 8


class Playtest(NamedTuple):
    time: float
    record: Record


class Since(NamedTuple):
    """What has changed since the playtest at that time."""

    time: float
    changes: Changes


@dataclass
class PlaytestLog:
    playtests: list[Playtest] = field(default_factory=list)  # the newest first
    shown: dict[str, Any] | None = None  # the newest, as the page draws it

    def add(self, record: Record) -> Since | None:
        """Compares it with the last other version that was played the same way, so playing twice loses nothing."""
        others = [each for each in self.playtests if each.record != record]
        before = next((each for each in others if each.record.is_played_like(record)), None)
        self.playtests = [Playtest(time.time(), record), *others][:_MOST_KEPT]
        return Since(before.time, changes_between(before.record, record)) if before else None


def read_log(workspace: Workspace) -> PlaytestLog:
    """A damaged file counts as none, since a playtest can be run again."""
    with suppress(Fault, *DAMAGE):
        stored = json.loads(workspace.read(_file_of(workspace)) or b"{}")
        if stored.get("format") == _FORMAT:
            playtests = [Playtest(float(each["time"]), Record.from_json(each)) for each in stored["playtests"]]
            return PlaytestLog(playtests, dict(stored["shown"]))
    return PlaytestLog()


def write_log(workspace: Workspace, log: PlaytestLog) -> None:
    playtests = [{"time": each.time, **asdict(each.record)} for each in log.playtests]
    stored = {"format": _FORMAT, "playtests": playtests, "shown": log.shown}
    with workspace.writing():
        write_all([(workspace.path(_file_of(workspace)), json.dumps(stored).encode())])


def _file_of(workspace: Workspace) -> str:
    """Loose decks share a folder, so each has a file under its own name."""
    prefix = f"{workspace.location.file.name}." if workspace.location.files().loose else ""
    return f".cardpress/{prefix}playtests.json"
