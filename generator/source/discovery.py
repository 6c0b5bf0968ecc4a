"""From the paths that a person names to the decks in them."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Fault, Problems
from generator.source.files import Files, entries_of
from generator.source.lists import LIST_ENDINGS
from generator.source.nodes import Mapping, scalars
from generator.source.own_exports import is_exported_deck, is_exported_list
from generator.source.repair import read_yaml

# Editors add .txt or .rtf to a name unasked. Such a file is found, so that it can be read or explained.
YAML_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt", ".yaml.rtf", ".yaml.docx")
WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
CSV_ENDINGS = (".csv", ".tsv")
SHEET_ENDINGS = (*CSV_ENDINGS, *WORKBOOK_ENDINGS)
_DECK_FILES = (*(f"deck{ending}" for ending in YAML_ENDINGS), "deck.rtf")
NOT_SEARCHED = ("fonts", "templates", "node_modules", "__macosx", "__pycache__")


@dataclass(frozen=True)
class Location:
    """Where a deck is: its folder or loose file, its main file, and the name of its output folder.

    A `confined` one is a loose file that a group edits among other groups' files. See `Files`.
    """

    path: Path
    file: Path
    name: str
    confined: bool = False

    def files(self) -> Files:
        loose = self.file.name.lower() not in _DECK_FILES
        return Files(self.file.parent, loose=loose, deck_file=self.file, confined=self.confined)


def locate(path: Path) -> Location:
    """The one deck at `path`. If there is none, reading the location's file says so."""
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, this never raises)
        return Location(path, deck_file(path) or path / _DECK_FILES[0], path.resolve().name or "deck")
    if path.name.lower() in _DECK_FILES:
        return Location(path, path, path.parent.resolve().name or "deck")
    return Location(path, path, stem_of(path.name).strip(". ") or "deck")


def needs_converting(name: str) -> bool:
    """The editor changes cards only in YAML and CSV files."""
    return name.lower().endswith((*WORKBOOK_ENDINGS, *LIST_ENDINGS)) and not name.lower().endswith(YAML_ENDINGS)


def stem_of(name: str) -> str:
    ending = next((each for each in YAML_ENDINGS if name.lower().endswith(each)), Path(name).suffix)
    return name[: len(name) - len(ending)]


def hidden_decks(found: Sequence[Location]) -> dict[Path, list[Path]]:
    """A folder with a deck.yaml is one deck. For each such file, the other decks that its folder seems to hold."""
    known = {location.file.absolute() for location in found}
    hidden = {}
    for location in found:
        if os.path.isdir(location.path) and deck_file(location.path):  # noqa: PTH112
            inside = [each.file for each in _search_inside(location.path) if each.file.absolute() not in known]
            others = [file for file in inside if file.name.lower() != "stock.yaml"]
            # A single spare file beside a deck is usually an old copy, or the assignment.
            if len(others) > 1 or any(file.parent != location.path for file in others):
                hidden[location.file] = others
    return hidden


def deck_file(folder: Path) -> Path | None:
    found = {entry.name.lower(): entry for entry in entries_of(folder)}
    return next((found[name] for name in _DECK_FILES if name in found), None)


def visible_entries(folder: Path) -> list[Path]:
    return [entry for entry in entries_of(folder) if not entry.name.startswith((".", "~$"))]


def search(folder: Path) -> Iterator[Location]:
    """The decks at or below a folder that are known by their files' endings."""
    if deck_file(folder):
        yield locate(folder)
    else:
        yield from _search_inside(folder)


def _search_inside(folder: Path) -> Iterator[Location]:
    entries = visible_entries(folder)
    files = [entry for entry in entries if may_hold_cards(entry.name) and not entry.is_dir()]
    found = [locate(file) for file in files if not is_exported_list(file)]
    beside = list(found)
    for entry in entries:
        if is_searched(entry):
            found += search(entry)
    if len(found) > 1:  # a file that is alone is part of no other, and need not be read
        named = {name for location in beside for name in files_named_by(location)}
        found = [location for location in found if location.file not in named]
    yield from found


def is_searched(entry: Path) -> bool:
    if entry.name.lower() in NOT_SEARCHED or os.path.islink(entry) or not os.path.isdir(entry):  # noqa: PTH112, PTH114
        return False
    return not os.path.lexists(entry / "pyvenv.cfg") and not is_exported_deck(entry)


def may_hold_cards(name: str) -> bool:
    return name.lower().endswith((*YAML_ENDINGS, *SHEET_ENDINGS))


def files_named_by(location: Location) -> Iterator[Path]:
    if location.file.suffix.lower() in SHEET_ENDINGS:
        return
    files = location.files()
    try:
        root = read_yaml(files.read_source(files.find(location.file.name), Problems()), Problems())
    except Fault:
        return
    parts = (
        [node for key, (_, node) in root.entries.items() if key != "rulebook"] if isinstance(root, Mapping) else [root]
    )
    for scalar in (scalar for part in parts if part for scalar in scalars(part)):
        if scalar.text.strip().lower().endswith((*YAML_ENDINGS, *SHEET_ENDINGS, *LIST_ENDINGS)):
            try:
                path = files.find(scalar.text)
            except Fault:
                continue
            if path != location.file:
                yield path


def with_distinct_names(locations: Sequence[Location], earlier: Sequence[Location] = ()) -> list[Location]:
    """Decks that share a name get their parent folder's in front, and a number if that is not enough."""
    uses = Counter(location.name.casefold() for location in (*earlier, *locations))
    taken = {name for name, times in uses.items() if times == 1} | {each.name.casefold() for each in earlier}
    distinct = []
    for location in locations:
        name = location.name
        if uses[name.casefold()] > 1:
            home = location.file.resolve().parent
            name = stem = f"{(home if location.files().loose else home.parent).name}-{name}"
            number = 1
            while name.casefold() in taken:
                number += 1
                name = f"{stem}-{number}"
            taken.add(name.casefold())
        distinct.append(replace(location, name=name))
    return distinct
