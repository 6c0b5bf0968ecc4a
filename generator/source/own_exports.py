"""Tells what `export` wrote from people's decks, so that a search of a folder does not find a deck twice."""

from pathlib import Path

from generator.safe_write.first_release import has_spreadsheet_settings, is_quantities
from generator.safe_write.manifest import read_manifest


def is_exported_deck(folder: Path) -> bool:
    """One that was given a name of its own has become somebody's deck."""
    if folder.name != "csv":
        return False
    manifest = read_manifest(folder)
    return "deck.yaml" in manifest.digests if manifest else has_spreadsheet_settings(folder)


def is_exported_list(file: Path) -> bool:
    """The list of how many of each picture to order."""
    if file.name != "quantities.csv":
        return False
    manifest = read_manifest(file.parent)
    return file.name in manifest.digests if manifest else is_quantities(file)
