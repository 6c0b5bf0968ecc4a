"""Sums up several saves as one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.edit.saves import Change, Save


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
