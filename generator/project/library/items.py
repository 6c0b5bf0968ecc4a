"""What the Cardpress folder holds. Listing it reads no deck that has a folder, so it stays quick."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from generator.build.record_file import printed_file
from generator.diagnostics import Fault, quoted
from generator.naming import digest
from generator.project.library.names import SUPPORTING_FOLDERS
from generator.source.discovery import (
    deck_file,
    files_named_by,
    is_searched,
    locate,
    may_hold_cards,
    needs_converting,
    stem_of,
    visible_entries,
)
from generator.source.files import entries_of
from generator.source.loose_files import LooseKind, kind_of

Kind = Literal["deck", "class"]

HISTORY_FOLDER = ".cardpress"
_MOST_WATCHED = 2000


@dataclass(frozen=True)
class Item:
    """A deck or a class. A class is a folder with no deck file of its own. A loose deck is just one file."""

    path: Path
    kind: Kind
    is_loose: bool = False

    @classmethod
    def at(cls, path: Path) -> "Item":
        if not path.is_dir():
            return cls(path, "deck", is_loose=True)
        return cls(path, "deck" if deck_file(path) else "class")

    @property
    def stem(self) -> str:
        return stem_of(self.path.name) if self.is_loose else self.path.name

    @property
    def ending(self) -> str:
        return self.path.name.removeprefix(self.stem)


class Listing(NamedTuple):
    items: list[Item]
    other_files: list[str]  # neither decks nor parts of one


class Stamp(NamedTuple):
    changed: float  # the time of the latest change
    version: str  # differs whenever one of the files does


def list_home(home: Path) -> Listing:
    items = []
    others = []
    for entry in visible_entries(home):
        if _is_item(entry):
            items.append(Item.at(entry))
        elif entry.name.lower() not in (*SUPPORTING_FOLDERS, "desktop.ini", "thumbs.db"):
            others.append(entry)
    loose = [locate(item.path) for item in items if item.is_loose]
    parts = {path for deck in loose for path in (*files_named_by(deck), printed_file(deck))}
    return Listing(
        [item for item in items if item.path not in parts], [entry.name for entry in others if entry not in parts]
    )


def find_item(home: Path, name: str) -> Item:
    for entry in visible_entries(home):
        if entry.name == name and _is_item(entry):
            return Item.at(entry)
    raise Fault("no-deck", f"{quoted(name)} is not here any more", "it may have been renamed, or be in the bin")


def stamp_of(item: Item) -> Stamp:
    shared = [item.path.with_name(name) for name in ("pictures", "themes")] if item.is_loose else []
    times = {}
    for path in (path for top in (item.path, *shared) for path in _watched(top)):
        with suppress(OSError):
            status = path.stat()
            times[path] = (status.st_mtime, status.st_size)
    own = [time for path, (time, _) in times.items() if path.is_relative_to(item.path)]
    return Stamp(max(own, default=0), digest(repr(times)))


def edited_folders(paths: Sequence[Path]) -> list[Path]:
    """The folders at or below these that the editor keeps something in. A file stands for the folder that it is in."""
    found = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 (this one never raises)
            found.append(path.parent)
        for folder, subfolders, _ in os.walk(path):
            if HISTORY_FOLDER in subfolders:
                subfolders.remove(HISTORY_FOLDER)
                found.append(Path(folder))
    return found


def _watched(top: Path) -> Iterator[Path]:
    yield top
    seen = 0
    for folder, subfolders, names in os.walk(top):
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        seen += len(names)
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and seen < _MOST_WATCHED)


def _is_item(entry: Path) -> bool:
    """A link is not, since the editor serves nothing outside the Cardpress folder. Nor is a name that is not text."""
    if os.path.islink(entry) or entry.name != entry.name.encode(errors="replace").decode():  # noqa: PTH114 (never raises)
        return False
    if os.path.isdir(entry):  # noqa: PTH112
        return bool(deck_file(entry)) or (is_searched(entry) and entry.name.lower() not in SUPPORTING_FOLDERS)
    if not os.path.isfile(entry) or not locate(entry).files().loose or _was_converted(entry):  # noqa: PTH113
        return False
    return may_hold_cards(entry.name) or kind_of(entry) is LooseKind.LIST


def _was_converted(file: Path) -> bool:
    """The deck is now the CSV file that the editor made from it."""
    was_opened = file.name in (entry.name for entry in entries_of(file.with_name(HISTORY_FOLDER)))
    return needs_converting(file.name) and was_opened and os.path.lexists(file.with_suffix(".csv"))
