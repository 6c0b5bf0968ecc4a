"""Starting a deck."""

import os
from pathlib import Path

from generator.export.starter import bundled_decks, start_deck, start_from_list


def create_deck(folder: Path, copy_of: str | None = None, *, as_spreadsheet: bool = False) -> Path:
    """Blank, or a copy of a bundled deck or of a list. Returns the file with its cards.

    Raises a Fault rather than overwrite.
    """
    if copy_of and copy_of not in bundled_decks() and os.path.isfile(copy_of):  # noqa: PTH113 (this one never raises)
        return start_from_list(folder, Path(copy_of))
    start_deck(folder, copy_of, as_spreadsheet)
    return folder / ("cards.csv" if as_spreadsheet else "deck.yaml")
