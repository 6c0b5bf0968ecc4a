"""Changes that go beyond one card: making the totals agree, and turning a workbook into CSV."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from generator.deck.model import Card, Deck
from generator.deck.to_spreadsheet import cards_csv
from generator.diagnostics import Fault
from generator.edit.cards import in_workbook, open_file
from generator.edit.csv_file import CsvFile
from generator.edit.history import HistoryStep
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.naming import slug
from generator.source.nodes import Node, Scalar
from generator.source.schema import Entries


def accept_totals(workspace: Workspace, author: str) -> None:
    """Makes every stated total what the counts add up to."""
    with workspace.editing() as snapshot:
        deck = snapshot.deck
        files = {}
        for problem in deck.problems:  # a sheet's Total row
            if problem.code == "wrong-total" and problem.line and problem.column:
                cards = [card for _, card in deck.cards() if card.entries.node.source.path == problem.file]
                name, sheet = open_file(workspace, cards[0].entries.node)
                assert isinstance(sheet, CsvFile)
                sheet.put(problem.line, problem.column, str(sum(card.count for card in cards)))
                files[name] = sheet.data
        if wrong := [(owner, key, actual) for owner, key, actual in _totals(deck) if owner[key] != actual]:
            name, file = _deck_file(workspace)
            for owner, key, actual in wrong:
                file.set(_mapping_of(owner, deck), key, str(actual))
            files[name] = file.data
        workspace.save(files, HistoryStep("Changed the totals to match the counts", author))


def convert_workbooks(workspace: Workspace, author: str) -> None:
    """The workbook itself stays as it is, but the deck no longer reads it."""
    with workspace.editing() as snapshot:
        deck = snapshot.deck
        step = HistoryStep("Converted the workbook to CSV", author)
        if not deck.complete or any(problem.cell and problem.severity == "error" for problem in deck.problems):
            raise Fault(
                "cannot-edit", "some cells cannot be read, and would be lost", "fix the workbook's errors first"
            )
        if not (piles := [pile for pile in deck.piles if in_workbook(pile.cards[0].entries.node)]):
            return
        files: dict[str, bytes] = {}
        references: list[tuple[Node, str]] = []  # for each new file, the key that must name it
        if declared := deck.entries.get("piles"):
            for pile in piles:
                files[_unused(workspace, slug(pile.id), files)] = cards_csv(deck, [pile], False)
                owner = declared.typed[pile.id][1]
                references.append((declared.node, pile.id) if isinstance(owner, Scalar) else (owner, "cards"))
        else:
            workbook = Path(piles[0].cards[0].entries.node.source.path)
            files[_unused(workspace, workbook.stem, files)] = cards_csv(deck, piles, any(pile.title for pile in piles))
            references.append((deck.entries.node, "cards"))
            if workbook == deck.location.file:
                workspace.save(files, step)
                workspace.move_to(workspace.folder / next(iter(files)))
                return
        name, file = _deck_file(workspace)
        for (owner, key), csv in zip(references, files, strict=True):
            file.set(owner, key, csv)
        workspace.save(files | {name: file.data}, step)


def _totals(deck: Deck) -> Iterator[tuple[Entries, str, int]]:
    """Each stated total's owner and key, and the true sum."""
    groups: list[tuple[Entries, list[Card]]] = [(pile.entries, list(pile.cards)) for pile in deck.piles]
    for owner, cards in [*groups, (deck.entries, [card for _, card in deck.cards()])] if deck.complete else ():
        if "total" in owner:
            yield owner, "total", sum(card.count for card in cards)
        for name in owner.get("totals", ()):
            yield owner["totals"], name, sum(card.count for card in cards if card.type.casefold() == name.casefold())


def _mapping_of(owner: Entries, deck: Deck) -> Node:
    """A pile's own node is its name, since problems point there."""
    piles: Entries = deck.entries.get("piles", owner)
    return piles.typed[owner.node.text][1] if isinstance(owner.node, Scalar) else owner.node


def _deck_file(workspace: Workspace) -> tuple[str, YamlFile]:
    name = workspace.location.file.name
    return name, YamlFile(workspace.read(name) or b"")


def _unused(workspace: Workspace, stem: str, planned: dict[str, bytes]) -> str:
    names = (f"{stem}{f'-{n}' if n > 1 else ''}.csv" for n in count(1))
    return next(name for name in names if name not in planned and not workspace.location.files().has(name))
