"""Every save of a deck, grouped into the rows that History shows. It lives in the deck's folder."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.diagnostics import Fault
from generator.edit.first_history import first_saves, first_version
from generator.edit.journal import Contents, Journal
from generator.edit.roster import Roster, read_roster
from generator.edit.saves import ROSTER, Answer, HistoryStep, Overwritten, Save
from generator.edit.thinning import thin
from generator.edit.versions import Versions, digest_of

_ONE_SITTING = 60  # seconds within which further typing in one field is the same row


@dataclass(frozen=True)
class HistoryRow:
    """One action, or one run of typing. Other people's saves may have come between its own."""

    number: int
    saves: list[Save] = field(default_factory=list)

    @property
    def step(self) -> HistoryStep:
        return self.saves[-1].step

    @property
    def time(self) -> float:
        return self.saves[-1].time


class History:
    def __init__(self, folder: Path, happened: Callable[[Save], bool]) -> None:
        """`happened` says whether a save that was cut off reached the deck's files."""
        self.saves: list[Save] = []  # those that have a row
        self.rows: dict[int, HistoryRow] = {}
        self.digests: dict[str, str] = {}  # of each file as it was last seen
        self.readable_digests: dict[str, str] = {}  # and as it was when the deck could last be read
        self.answers: dict[str, Answer] = {}  # by request
        self.overwritten: dict[int, tuple[Overwritten, HistoryStep]] = {}  # not yet seen, with what did it
        self.last_overwritten = 0
        self._folder = folder
        self._journal = Journal(folder)
        self._versions = Versions()
        for save in first_saves(folder):
            self._add(save)
        for part, entries in self._journal.read(happened):
            for entry in entries:
                self._versions.differences.update(entry.versions)
            for entry in thin(part, entries, self._versions.get):
                self._add(entry.save)

    @contextmanager
    def recording(self, save: Save, before: Contents, after: Contents) -> Iterator[None]:
        """The block writes the deck's files. If it fails, the save is not kept."""
        files = {name: (digest_of(before.get(name)), digest_of(data)) for name, data in after.items()}
        save = replace(save, time=round(time.time(), 3), files=files)
        with self._journal.adding(save, before, after) as entry:
            yield
        self._versions.differences.update(entry.versions)
        self._add(save)

    def row_for(self, step: HistoryStep, is_fresh_start: bool) -> int:
        """The number of the row that this step goes on with, or of a new one."""
        if not step.label:
            return 0
        if step.topic and not is_fresh_start and (row := self._typing_row(step)):
            return row
        return max(self.rows, default=0) + 1

    def row(self, number: int) -> HistoryRow:
        if number not in self.rows:
            raise Fault("cannot-edit", "there is no such change in the history", "open History again")
        return self.rows[number]

    def find(self, digest: str) -> bytes | None:
        if not digest:
            return None
        data = self._versions.get(digest)
        return first_version(self._folder, digest) if data is None else data

    def version(self, digest: str) -> bytes:
        """A file that did not exist is empty."""
        data = self.find(digest)
        if digest and data is None:
            raise Fault("cannot-edit", "this version is missing from the history", "choose another")
        return data or b""

    def roster(self, digest: str) -> Roster:
        return read_roster(self.find(digest) or b"")

    def undone(self) -> set[int]:
        """The numbers of the rows whose undoing still stands."""
        undone: set[int] = set()
        for row in reversed(self.rows.values()):
            if row.step.undoes and row.number not in undone:
                undone.add(row.step.undoes)
        return undone

    def next_to_undo(self, author: str | None) -> HistoryRow | None:
        """That author's latest, or with None anyone's."""
        undone = self.undone()
        for row in reversed(self.rows.values()):
            is_standing = not row.step.undoes and row.number not in undone
            if is_standing and row.step.kind not in ("held", "outside") and author in (None, row.step.author):
                return row
        return None

    def _typing_row(self, step: HistoryStep) -> int | None:
        """A run of typing ends when its author does something else, or when someone else changes the same field."""
        others: list[Save] = []
        for save in reversed(self.saves):
            if not 0 <= round(time.time(), 3) - save.time < _ONE_SITTING:
                return None
            if (save.step.kind == "held") != (step.kind == "held"):
                continue
            if save.step.author != step.author or save.step.kind == "outside":
                others.append(save)
                continue
            fields = {(change.key, change.field) for change in save.changes if change.key}
            is_touched = any((change.key, change.field) in fields for each in others for change in each.changes)
            is_replaced = any(each.step.replaces for each in others)
            return save.row if save.step.topic == step.topic and not is_touched and not is_replaced else None
        return None

    def _add(self, save: Save) -> None:
        if save.row:
            self.saves.append(save)
            self.rows.setdefault(save.row, HistoryRow(save.row)).saves.append(save)
        if save.step.kind != "held":
            self.digests.update({name: new for name, (_, new) in save.files.items()})
        if ROSTER in save.files:
            self.readable_digests = dict(self.digests)
        if save.request:
            self.answers[save.request] = save.step.answer
        for notice in save.overwritten:
            self.overwritten[notice.number] = (notice, save.step)
            self.last_overwritten = max(self.last_overwritten, notice.number)
        self.overwritten.pop(save.seen, None)
