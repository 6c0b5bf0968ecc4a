"""The bin: a hidden folder, in which each deleted deck or class has a folder that is named after the time."""

import os
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Fault
from generator.project.library.disk import explained, is_print_record, move_item
from generator.project.library.items import Item
from generator.project.library.names import free_path
from generator.source.discovery import visible_entries
from generator.source.files import entries_of

_BIN = ".bin"
_TITLE_FILE = ".title"  # so that listing the bin reads no deck
_NANOSECONDS = 1e9


@dataclass(frozen=True)
class Deleted:
    folder: Path  # in the bin. It holds the item, and what a loose deck had beside it
    item: Item

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def title(self) -> str:
        with suppress(OSError):
            return (self.folder / _TITLE_FILE).read_text("utf-8", errors="replace") or self.item.stem
        return self.item.stem

    @property
    def time(self) -> float:
        return int(self.id) / _NANOSECONDS


def delete(item: Item, title: str = "") -> Deleted:
    bin_folder = item.path.with_name(_BIN)
    # Some clocks move in steps, and any clock can be set back.
    number = max([time.time_ns(), *(int(entry.name) + 1 for entry in _folders_in(bin_folder))])
    folder = bin_folder / str(number)
    with explained(f"the {item.kind} could not be deleted"):
        deleted = Deleted(folder, move_item(item, folder / item.path.name))
    with suppress(OSError):  # a full disk must not stop a delete
        (folder / _TITLE_FILE).write_text(title, "utf-8", errors="replace")
    return deleted


def list_bin(home: Path) -> list[Deleted]:
    """The latest first."""
    found = []
    for folder in reversed(_folders_in(home / _BIN)):
        entries = [entry for entry in visible_entries(folder) if not is_print_record(entry)]
        found += [Deleted(folder, Item.at(entry)) for entry in entries[:1]]
    return found


def find_deleted(home: Path, wanted: str) -> Deleted:
    for deleted in list_bin(home):
        if deleted.id == wanted:
            return deleted
    raise Fault("no-deck", "that is not in the bin any more", "it may have been put back already")


def put_back(home: Path, deleted: Deleted) -> Item:
    """It gets a number if its name has been taken."""
    item = deleted.item
    with explained(f"the {item.kind} could not be put back"):
        back = move_item(item, free_path(home, item.stem, item.ending))
    with suppress(OSError):
        (deleted.folder / _TITLE_FILE).unlink()
    for folder, _, _ in os.walk(deleted.folder, topdown=False):
        with suppress(OSError):  # what could not come along stays
            Path(folder).rmdir()
    return back


def delete_forever(deleted: Deleted) -> None:
    with explained(f"the {deleted.item.kind} could not be deleted"):
        shutil.rmtree(deleted.folder)


def _folders_in(bin_folder: Path) -> list[Path]:
    return [entry for entry in entries_of(bin_folder) if entry.name.isdecimal() and not entry.is_symlink()]
