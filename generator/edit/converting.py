"""Turns the workbooks and lists that a deck reads into CSV files, which the editor can change."""

from collections.abc import Collection, Sequence
from itertools import count
from pathlib import Path

from generator.deck.model import Pile
from generator.deck.to_spreadsheet import embedded_pictures
from generator.diagnostics import Source
from generator.edit.cards import pile_in_workbook
from generator.edit.saves import HistoryStep
from generator.edit.workbooks import check_nothing_is_lost, sheets_of, workbook_csv
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.naming import not_a_device, slug
from generator.safe_write import write_all
from generator.source.files import Files
from generator.source.nodes import Scalar


def convert_workbooks(workspace: Workspace, author: str) -> None:
    """The workbook itself stays as it is, but the deck no longer reads it."""
    with workspace.editing() as snapshot:
        deck = snapshot.deck
        piles = [pile for pile in deck.piles if pile_in_workbook(pile)]
        if not piles:
            return
        check_nothing_is_lost(deck, piles)
        # Before the cards that name them. Like uploaded pictures, they are not part of the history.
        write_all((workspace.path(name), data) for name, data in embedded_pictures(deck, piles).items())
        step = HistoryStep("Converted the cards to CSV", author)
        if "piles" in deck.entries:
            workspace.save(_with_declared_piles(workspace, piles), step)
            return
        workbook = Path(piles[0].cards[0].entries.node.source.path)
        name = unused_name(workspace, workbook.stem)
        files = {name: workbook_csv(deck, piles, any(pile.title for pile in piles))}
        if workbook == deck.location.file:
            workspace.save(files, step)
            workspace.move_to(workspace.folder / name)
        else:
            settings = _deck_file(workspace)
            settings.set(deck.entries.node, "cards", name)
            workspace.save(files | {deck.location.file.name: settings.data}, step)


def _with_declared_piles(workspace: Workspace, piles: Sequence[Pile]) -> dict[str, bytes]:
    """Piles that share a sheet share a CSV file, so that its Total row keeps its meaning."""
    deck = workspace.latest.deck
    by_sheets: dict[frozenset[Source], list[Pile]] = {}
    for pile in piles:
        by_sheets.setdefault(frozenset(sheets_of([pile])), []).append(pile)
    files: dict[str, bytes] = {}
    settings = _deck_file(workspace)
    declared = deck.entries["piles"]
    for group in by_sheets.values():
        name = unused_name(workspace, not_a_device(slug(group[0].id)), files)
        files[name] = workbook_csv(deck, group, with_pile_column=len(group) > 1)
        for pile in group:
            node = declared.node_of(pile.id)
            if isinstance(node, Scalar):
                settings.set(declared.node, pile.id, name)
            else:
                settings.set(node, "cards", name)
    return files | {deck.location.file.name: settings.data}


def _deck_file(workspace: Workspace) -> YamlFile:
    return YamlFile(workspace.read(workspace.location.file.name) or b"")


def unused_name(workspace: Workspace, stem: str, planned: Collection[str] = (), ending: str = ".csv") -> str:
    names = (f"{stem}-{n}{ending}" if n > 1 else stem + ending for n in count(1))
    folder = Files(workspace.folder, loose=True)  # the deck itself may be kept from seeing its neighbours
    return next(name for name in names if name not in planned and not folder.has(name))
