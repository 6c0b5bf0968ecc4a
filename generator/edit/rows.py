"""Changes to many cards of a pile at once, as its table makes them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.deck.model import Card, Pile
from generator.diagnostics import Fault, plural, quoted
from generator.edit.cards import (
    Edit,
    changes_and_conflicts,
    fields_of,
    nodes_in_one_sheet,
    nodes_of,
    open_file,
    require_something,
    without_inherited,
)
from generator.edit.csv_file import CsvFile
from generator.edit.roster import listings
from generator.edit.saves import HistoryStep
from generator.edit.workspace import Trial, Workspace

Fields = dict[str, str]


@dataclass(frozen=True)
class RowEdit:
    """The page picks a new card's key, so that typing can go on while the card is being added."""

    key: str
    edits: Mapping[str, Edit]
    is_new: bool = False


def change_rows(workspace: Workspace, pile_id: str, rows: Sequence[RowEdit], author: str) -> dict[str, Fields]:
    """Saves all of it as one step, but for the cells that someone else has changed. Returns those, by key."""
    with workspace.editing() as snapshot:
        pile = snapshot.pile(pile_id)
        changed: dict[Card, Fields] = {}
        added: dict[str, Fields] = {}
        conflicts: dict[str, Fields] = {}
        for row in rows:
            typed = {name: edit.typed for name, edit in row.edits.items() if edit.typed}
            home, card = snapshot.written_cards.get(row.key, (None, None))
            if card and home is pile:
                changes, conflicts[row.key] = changes_and_conflicts(fields_of(card), row.edits)
                if changes:
                    changed[card] = without_inherited(changes, card, snapshot)
            elif card or not row.is_new:  # it was moved or deleted meanwhile
                conflicts[row.key] = dict.fromkeys(typed, "")
            elif typed:
                require_something(typed)
                added[row.key] = typed
        conflicts = {key: cells for key, cells in conflicts.items() if cells}
        if changed or added:
            trial = workspace.try_out(_written(workspace, pile, changed, list(added.values())))
            keys = _keys_with(workspace, pile, list(added))
            if trial.unreadable or len(trial.roster) != len(keys):
                raise _why_not(trial, pile, changed, list(added.values()))
            roster = dict(zip(keys, listings(trial.deck), strict=True))
            label = _in_words(pile, len(changed), len(added))
            step = HistoryStep(label, author, kind="cards", replaces=bool(changed), answer={"cells": conflicts})
            workspace.keep(replace(trial, roster=roster), step)
        return conflicts


def _written(workspace: Workspace, pile: Pile, changed: Mapping[Card, Fields], added: list[Fields]) -> dict[str, bytes]:
    """Identical entries change along with their card, until a count of its own takes their place."""
    nodes = nodes_in_one_sheet(pile)
    name, file = open_file(workspace, nodes[0])
    by_node = {node: changes for card, changes in changed.items() for node in nodes_of([card])}
    if isinstance(file, CsvFile):
        for node, changes in by_node.items():
            for field, text in changes.items():
                file.set(node, field, text)
    else:
        file.set_many(by_node)
    if added:
        file.add(max(nodes, key=lambda node: (node.line, node.column)), added)
    file.remove([twin.node for card, changes in changed.items() if "count" in changes for twin in card.twins])
    return {name: file.data}


def _keys_with(workspace: Workspace, pile: Pile, new_keys: list[str]) -> list[str]:
    keys = list(workspace.roster)
    end = max(place for place, card in enumerate(workspace.roster.values(), 1) if card.pile == pile.id)
    return [*keys[:end], *new_keys, *keys[end:]]


def _why_not(trial: Trial, pile: Pile, changed: Mapping[Card, Fields], added: list[Fields]) -> Fault:
    limit = next((problem for problem in trial.deck.problems if problem.code == "limit"), None)
    if problem := limit or trial.unreadable:
        return Fault(problem.code, problem.message, problem.hint)
    rows = [*(fields_of(card) | changed.get(card, {}) for card in pile.written_cards), *added]
    alike = Counter(frozenset(cell for cell in row.items() if cell[1] and cell[0] != "count") for row in rows)
    cells, times = alike.most_common(1)[0]
    if cells and times > 1:
        name = dict(cells).get("name") or min(cells)[1]
        hint = "change one of them; for more of the same card, raise its copies"
        return Fault("cannot-edit", f"{quoted(name)} would be in the pile twice", hint)
    return Fault("cannot-edit", "a row would be taken for headings or a Total, and not for a card", "change that row")


def _in_words(pile: Pile, changed: int, added: int) -> str:
    if not changed:
        return f"Added {plural(added, 'card')} to {pile.label}"
    more = f" and added {added}" if added else ""
    return f"Pasted into {plural(changed, 'card')} of {pile.label}{more}"
