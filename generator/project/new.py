"""Starting a deck."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.diagnostics import Fault
from generator.export.starter import bundled_decks, start_deck, start_from_list
from generator.naming import slug
from generator.project.library.names import is_windows_device
from generator.safe_write import write_all
from generator.source.discovery import NOT_SEARCHED


def create_deck(folder: Path, copy_of: str | None = None, *, as_spreadsheet: bool = False) -> Path:
    """Blank, or a copy of a bundled deck or of a list. Returns the file with its cards.

    Raises a Fault rather than overwrite.
    """
    if copy_of and copy_of not in bundled_decks() and os.path.isfile(copy_of):  # noqa: PTH113 (this one never raises)
        return start_from_list(folder, Path(copy_of))
    start_deck(folder, copy_of, as_spreadsheet)
    return folder / ("cards.csv" if as_spreadsheet else "deck.yaml")


def add_deck(home: Path, title: str, files: Mapping[str, bytes]) -> Path:
    """Writes the files into a new folder in `home`, and returns that folder."""
    return _fill_new_folder(home, title, lambda folder: write_all((folder / name, files[name]) for name in files))


def add_starter(home: Path, title: str, name: str | None) -> Path:
    """A copy of a bundled deck, or with None a blank one, in a new folder in `home`."""
    return _fill_new_folder(home, title, lambda folder: start_deck(folder, name, as_spreadsheet=False))


def _fill_new_folder(home: Path, title: str, fill: Callable[[Path], object]) -> Path:
    folder = _new_folder(home, slug(title))
    try:
        fill(folder)
    except Fault:
        with suppress(OSError):
            folder.rmdir()
        raise
    return folder


def _new_folder(home: Path, name: str) -> Path:
    """If the name is taken, it gets a number. So does one that Cardpress would not look for a deck in."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            folder = home / (name if number == 1 else f"{name}-{number}")
            if not is_windows_device(folder.name) and folder.name.lower() not in NOT_SEARCHED:
                with suppress(FileExistsError):
                    folder.mkdir()
                    break
    except OSError as error:
        message = f"no folder could be made in {home} ({error.strerror})"
        raise Fault(
            "cannot-write", message, "check that the disk has room, and that you may change that folder"
        ) from None
    return folder
