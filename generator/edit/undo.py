"""Takes back one row of the history and keeps all later work, or goes back to before a row."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Fault, quoted
from generator.edit.cards import nodes_of, open_file, set_fields
from generator.edit.changes import card_changes
from generator.edit.csv_file import CsvFile
from generator.edit.history import HistoryRow
from generator.edit.joining import joined
from generator.edit.lines import merged, rewritten, text_in
from generator.edit.roster import Roster, listings, matched
from generator.edit.saves import ROSTER, HistoryStep, Kind, Save
from generator.edit.snapshot import TEXT_ENDINGS, rulebook_name
from generator.edit.workspace import Trial, Workspace
from generator.edit.yaml_file import YamlFile

_COPY_IT = "undo the later change first, or copy the old text from History"


def undo(workspace: Workspace, number: int, author: str) -> None:
    """By lines where that gives just the right cards, since it brings back comments and layout; or else by card."""
    with workspace.lock:
        snapshot = workspace.current()
        row = workspace.history.row(number)
        if row.step.kind == "held":
            raise Fault("cannot-edit", "this text was never put in the deck", "choose another change in History")
        runs = joined(row.saves)[::-1]
        wanted = workspace.roster
        for run in runs:
            wanted = _cards_without(wanted, *_rosters(workspace, run))
        files = _files_without(workspace, runs)
        trial = None if files is None else workspace.try_out(files, like=wanted)
        if trial is None or not (snapshot.unreadable or _gives(trial, wanted)):
            trial = _by_card(workspace, wanted) if row.step.kind == "cards" else None
            if trial is None or not _gives(trial, wanted):
                raise Fault("cannot-edit", "this cannot be undone without spoiling a later change", _COPY_IT)
        label = row.step.label
        label = label.replace("Undid", "Redid", 1) if label.startswith("Undid") else f"Undid: {label}"
        kind: Kind = "cards" if row.step.kind == "cards" else "files"
        step = HistoryStep(label, author, undoes=number, kind=kind, replaces=True)
        if workspace.keep(trial, step) is snapshot:
            raise Fault("cannot-edit", "the deck is already as it was before that change", "choose another in History")


def go_back(workspace: Workspace, number: int, author: str, version: int | None = None) -> None:
    """Makes the files as they were before a row. That is a row too, so it can be undone."""
    with workspace.lock:
        snapshot = workspace.current()
        if version not in (None, snapshot.version):
            raise Fault("cannot-edit", "the deck has changed since you were asked", "look at History again")
        history = workspace.history
        label = f"Went back to before: {history.row(number).step.label}"
        later = reversed(_saves_since(workspace, number))
        digests = {
            name: old for save in later for name, (old, _) in save.files.items() if old or _is_rulebook(workspace, name)
        }
        roster = history.roster(digests.pop(ROSTER, ""))
        files = {_checked(name): history.version(digest) for name, digest in digests.items()}
        workspace.keep(workspace.try_out(files, like=roster), HistoryStep(label, author, replaces=True))


def lost_by_going_back(workspace: Workspace, number: int) -> list[HistoryRow]:
    """Latest first."""
    numbers = {save.row for save in _saves_since(workspace, number)}
    return [workspace.history.row(each) for each in sorted(numbers, reverse=True)]


def _saves_since(workspace: Workspace, number: int) -> list[Save]:
    first = workspace.history.row(number).saves[0]
    saves = workspace.history.saves
    return [save for save in saves[saves.index(first) :] if save.step.kind != "held"]


def _rosters(workspace: Workspace, run: Save) -> tuple[Roster, Roster]:
    """The cards before and after a run. Where the history does not list them, its files are read."""
    old, new = map(workspace.history.roster, run.files.get(ROSTER, ("", "")))
    if new:
        return old or new, new
    new = workspace.try_out({name: after for name, _, after in _versions(workspace, run)}).roster
    earlier = workspace.try_out({name: before for name, before, _ in _versions(workspace, run)})
    return (new if earlier.unreadable else matched(listings(earlier.deck), new)), new


def _cards_without(now: Roster, old: Roster, new: Roster) -> Roster:
    """Today's cards, with what changed from `old` to `new` taken back."""
    cards = dict(now)
    for key, field, what, before, after in card_changes(old, new):
        if not field and key in old:
            cards.setdefault(key, old[key])
        elif not field:
            if key in cards and cards.pop(key).values != new[key].values:
                raise Fault("cannot-edit", f"{what} has been changed since", "undo that first, or delete the card")
        elif key not in cards:
            raise Fault("cannot-edit", f"{quoted(new[key].id)} has been deleted since", "undo the deleting first")
        elif cards[key].values.get(field, "") not in (before, after):
            raise Fault("cannot-edit", f"{what} has been changed again since", _COPY_IT)
        else:
            fields = _taken_from(old[key].fields, field, cards[key].fields)
            cards[key] = replace(cards[key], fields=fields, lists=_taken_from(old[key].lists, field, cards[key].lists))
    for key in old.keys() & new.keys() & cards.keys():
        if old[key].pile != new[key].pile:
            cards[key] = replace(cards[key], pile=old[key].pile)
    return cards


def _taken_from(old: Mapping[str, str], field: str, now: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in {**now, field: old.get(field, "")}.items() if text}


def _files_without(workspace: Workspace, runs: list[Save]) -> dict[str, bytes] | None:
    """Today's files with the runs' lines taken back, or None if those lines have changed since."""
    files: dict[str, bytes] = {}
    for run in runs:
        for name, old, new in _versions(workspace, run):
            now = files.get(name, workspace.read(name) or b"")
            if not run.files[name][0] and not _is_rulebook(workspace, name):
                if now != new:
                    message = f"{quoted(name)} has been changed since, and those changes would be lost"
                    raise Fault("cannot-edit", message, "undo them first, or go back to before this change")
            elif now == new:
                files[name] = old
            else:
                encoding = workspace.encoding_of(name)
                merge = merged(text_in(new, encoding), text_in(old, encoding), text_in(now, encoding))
                if merge.clashes:
                    return None
                files[name] = rewritten(now, text_in(now, encoding), merge.mine, encoding)
    return files


def _by_card(workspace: Workspace, wanted: Roster) -> Trial | None:
    """Only cells and values are touched, so a column that others have come to use stays."""
    with workspace.editing() as snapshot:
        opened: dict[str, YamlFile | CsvFile] = {}
        changes: dict[str, dict[str, str]] = {}
        for change in card_changes(workspace.roster, wanted):
            if change.field:
                changes.setdefault(change.key, {})[change.field] = change.after
        returning = [card for key, card in wanted.items() if key not in snapshot.written_cards]
        for key, (pile, card) in reversed(snapshot.written_cards.items()):  # later cards first, as the files need
            is_last = card is pile.written_cards[-1]
            added = [dict(each.fields) for each in returning if each.pile == pile.id and is_last]
            if not (added or key in changes or key not in wanted):
                continue
            name = workspace.name_of(card.entries.node.source.path)
            if name not in opened:
                opened[name] = open_file(workspace, card.entries.node)[1]
            if added:
                opened[name].add(card.entries.node, added)
            if key in wanted:
                set_fields(opened[name], card, changes.get(key, {}))
            elif all(each.pile != pile.id for each in wanted.values()):
                return None
            else:
                opened[name].remove(nodes_of([card]))
        return workspace.try_out({name: file.data for name, file in opened.items()}, like=wanted)


def _gives(trial: Trial, wanted: Roster) -> bool:
    has_same_keys = not trial.unreadable and trial.roster.keys() == wanted.keys()
    return has_same_keys and all(card.is_like(wanted[key]) for key, card in trial.roster.items())


def _versions(workspace: Workspace, run: Save) -> Iterator[tuple[str, bytes, bytes]]:
    """Each file's name, and its bytes before and after."""
    for name, (old, new) in run.files.items():
        if name != ROSTER:
            yield _checked(name), workspace.history.version(old), workspace.history.version(new)


def _is_rulebook(workspace: Workspace, name: str) -> bool:
    """Any other file that a change added stays as it is, since nothing names it any more."""
    return name == rulebook_name(workspace.latest.deck)


def _checked(name: str) -> str:
    """A history comes with a student's folder, so what it names is not trusted."""
    is_hidden = any(part.startswith(".") for part in Path(name).parts)
    if is_hidden or "\0" in name or not name.lower().endswith(TEXT_ENDINGS):
        raise Fault("cannot-edit", f"the history names {quoted(name)}, which is no file of a deck", "choose another")
    return name
