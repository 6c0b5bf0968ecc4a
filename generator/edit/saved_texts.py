"""Every text that one row of the history saved, so that any of them can be read and copied back."""

from typing import NamedTuple

from generator.edit.changes import card_changes, text_or_nothing
from generator.edit.history import HistoryRow
from generator.edit.saves import ROSTER, Change, Save
from generator.edit.workspace import Workspace


class SavedText(NamedTuple):
    time: float
    what: str
    text: str


def saved_texts(workspace: Workspace, row: HistoryRow) -> list[SavedText]:
    """Oldest first, from the text before the row on."""
    texts = []
    started = set()
    for save in row.saves:
        for change in _changes(workspace, save):
            if (change.key, change.field) not in started:
                started.add((change.key, change.field))
                texts.append(SavedText(save.time, f"{change.what}, before", change.before))
            texts.append(SavedText(save.time, change.what, change.after))
    return texts


def _changes(workspace: Workspace, save: Save) -> list[Change]:
    """With their whole texts."""
    history = workspace.history
    if save.step.kind == "cards" and ROSTER in save.files:
        old, new = map(history.roster, save.files[ROSTER])
        if old and new:
            return list(card_changes(old, new))
    return [
        Change(
            "",
            name,
            name,
            text_or_nothing(history.find(before), workspace.encoding_of(name)),
            text_or_nothing(history.version(after), workspace.encoding_of(name)),
        )
        for name, (before, after) in save.files.items()
        if name != ROSTER
    ]
