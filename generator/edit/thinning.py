"""Keeps old history small: after 120 days, saves that one person made in a row become one."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.edit.journal import entry_for, pack
from generator.edit.saves import Change, Entry, Save, line_of

KEPT_DAYS = 120
_DAY = 24 * 60 * 60


def thin(part: Path, entries: list[Entry], version: Callable[[str], bytes | None]) -> list[Entry]:
    """Rewrites a part whose saves are all that old. One with a damaged version stays as it is."""
    if any(entry.save.time > time.time() - KEPT_DAYS * _DAY for entry in entries):
        return entries
    saves = joined(entry.save for entry in entries)
    if len(saves) == len(entries):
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


def joined(saves: Iterable[Save]) -> list[Save]:
    """Saves of one row become one, where no other change came between them."""
    runs: list[Save] = []
    for save in saves:
        if runs and _follows(runs[-1], save):
            first = runs.pop()
            files = {name: (first.files[name][0], new) for name, (_, new) in save.files.items()}
            runs.append(replace(save, files=files, changes=joined_changes([first, save])))
        else:
            runs.append(save)
    return runs


def joined_changes(saves: Sequence[Save]) -> list[Change]:
    """For each field or file, how the first save found it and how the last left it."""
    changes: dict[tuple[str, str], Change] = {}
    for save in saves:
        for change in save.changes:
            first = changes.get((change.key, change.field), change)
            changes[change.key, change.field] = change._replace(before=first.before)
    return list(changes.values())


def _follows(last: Save, save: Save) -> bool:
    ends = {name: new for name, (_, new) in last.files.items()}
    starts = {name: old for name, (old, _) in save.files.items()}
    return bool(save.row) and save.row == last.row and ends == starts
