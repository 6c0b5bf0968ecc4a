"""Starting a deck."""

from pathlib import Path

from generator.export.starter import start_deck


def create_deck(folder: Path, copy_of: str | None = None, *, as_spreadsheet: bool = False) -> Path:
    """Blank, or a copy of a bundled deck. Returns the file with its cards. Raises a Fault rather than overwrite."""
    start_deck(folder, copy_of, as_spreadsheet)
    return folder / ("cards.csv" if as_spreadsheet else "deck.yaml")
