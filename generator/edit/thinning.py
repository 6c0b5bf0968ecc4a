"""Keeps old history small: after 120 days, a row keeps only its first and last text."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.edit.joining import joined_changes
from generator.edit.journal import entry_for, pack
from generator.edit.saves import Entry, HistoryStep, Kind, Save, line_of

KEPT_DAYS = 120
_DAY = 24 * 60 * 60


def thin(part: Path, entries: list[Entry], version: Callable[[str], bytes | None]) -> list[Entry]:
    """Rewrites a part whose saves are all that old. One with a damaged version stays as it is."""
    if any(entry.save.time > time.time() - KEPT_DAYS * _DAY for entry in entries):
        return entries
    written = [entry.save for entry in entries if entry.save.files and entry.save.step.kind != "held"]
    saves = [_as_one(group) for group in _overlapping(written)]
    if saves == [entry.save for entry in entries]:
        return entries
    thinned = []
    stored: set[str] = set()
    for save in saves:
        if any(digest and version(digest) is None for pair in save.files.values() for digest in pair):
            return entries
        before = {name: version(old) for name, (old, _) in save.files.items()}
        after = {name: version(new) for name, (_, new) in save.files.items()}
        thinned.append(entry_for(save, before, after, stored))
        stored.update(thinned[-1].versions)
    pack(part, b"".join(line_of(entry) + b"\n" for entry in thinned))
    return thinned


def _overlapping(saves: Sequence[Save]) -> Iterator[Sequence[Save]]:
    """Groups that end where no row is still going on. Without the saves between, their rows cannot be told apart."""
    last_places = {save.row: place for place, save in enumerate(saves) if save.row}
    start = 0
    end = 0
    for place, save in enumerate(saves):
        end = max(end, last_places.get(save.row, place))
        if place == end:
            yield saves[start : end + 1]
            start = end + 1


def _as_one(saves: Sequence[Save]) -> Save:
    """Requests and notices are left out, since nobody waits for them that long."""
    files: dict[str, tuple[str, str]] = {}
    for save in saves:
        for name, (old, new) in save.files.items():
            files[name] = (files[name][0] if name in files else old, new)
    rows = {save.row for save in saves if save.row}
    step = replace(saves[-1].step, answer={})
    if len(rows) > 1:
        kind: Kind = "cards" if all(save.step.kind == "cards" for save in saves) else "files"
        step = HistoryStep(f"{len(rows)} changes that were made at the same time", kind=kind)
    return Save(step, row=max(rows, default=0), time=saves[-1].time, files=files, changes=joined_changes(saves))
