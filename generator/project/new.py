"""Starting a deck."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

from generator.deck.to_spreadsheet import CARDS_FILE
from generator.naming import slug
from generator.project.first_files import bundled_decks, start_deck, start_from_list
from generator.project.library.disk import explained, hidden_folder, move_item
from generator.project.library.items import Item
from generator.project.library.names import free_path, safe_name
from generator.safe_write import write_all


def create_deck(folder: Path, copy_of: str | None = None, *, as_spreadsheet: bool = False) -> Path:
    """Blank, or a copy of a bundled deck or of a list. Returns the file with its cards.

    Raises a Fault rather than overwrite.
    """
    if copy_of and copy_of not in bundled_decks() and os.path.isfile(copy_of):  # noqa: PTH113 (this one never raises)
        return start_from_list(folder, Path(copy_of))
    start_deck(folder, copy_of, as_spreadsheet)
    return folder / (CARDS_FILE if as_spreadsheet else "deck.yaml")


def add_deck(home: Path, title: str, files: Mapping[str, bytes]) -> Path:
    """Writes the files into a new folder in `home`, and returns that folder."""
    return _fill_new_folder(home, title, lambda folder: write_all((folder / name, files[name]) for name in files))


def add_starter(home: Path, title: str, name: str | None) -> Path:
    """A copy of a bundled deck, or with None a blank one, in a new folder in `home`."""
    return _fill_new_folder(home, title, lambda folder: start_deck(folder, name, as_spreadsheet=False))


def _fill_new_folder(home: Path, title: str, fill: Callable[[Path], object]) -> Path:
    """It shows up only when it is whole, with a number if its name is taken."""
    with explained("the deck could not be made"), hidden_folder(home) as work:
        new = free_path(home, safe_name(slug(title)))
        fill(work / new.name)  # a blank deck takes its title from its folder
        return move_item(Item.at(work / new.name), new).path
