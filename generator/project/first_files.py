"""Writes the first files of a new deck: blank, as a copy of a bundled one, or from a list."""

import json
import os
from pathlib import Path

from generator.build.run import check_deck
from generator.deck.to_spreadsheet import CARDS_FILE, spreadsheet_files
from generator.diagnostics import Fault, listed, quoted
from generator.safe_write import write_all
from generator.safe_write.folder_names import check_folder_name
from generator.source.files import BUNDLED, entries_of

BLANK_DECK = Path(__file__).with_name("blank_deck.yaml")


def bundled_decks() -> dict[str, Path]:
    """Each one's folder by its name: the finished games, then the starters that show a layout."""
    files = [file for kind in ("decks", "starters") for file in sorted((BUNDLED / kind).glob("*/deck.yaml"))]
    return {file.parent.name: file.parent for file in files}


def start_from_list(folder: Path, file: Path) -> Path:
    """Gives the new deck's file of cards. The list is only read. Raises a Fault if no card can be read from it."""
    _require_free(folder)
    result = check_deck(file)
    if not any(result.deck.cards()):
        cause = next((problem for problem in result.problems if problem.severity == "error"), None)
        reason = f": {cause.message}" if cause else ""
        raise Fault("no-cards", f"no cards could be read from {file}{reason}", cause.hint if cause else "add some")
    write_all((folder / name, data) for name, data in spreadsheet_files(result.deck).items())
    return folder / CARDS_FILE


def _require_free(folder: Path) -> None:
    check_folder_name(folder)
    if entries_of(folder) or os.path.isfile(folder):  # noqa: PTH113
        raise Fault("cannot-write", f"{folder} already exists, and nothing in it was changed", "choose another name")


def start_deck(folder: Path, model: str | None, as_spreadsheet: bool) -> None:
    """Raises a Fault rather than overwrite anything."""
    models = bundled_decks()
    names = list(models)
    if model is not None and model not in names:
        message = f"there is no file or bundled deck called {quoted(model)}"
        raise Fault("no-deck", message, f"use {listed(names)}", word=model, choices=names)
    _require_free(folder)
    source = models[model] if model else BLANK_DECK
    if as_spreadsheet:
        files = spreadsheet_files(check_deck(source).deck)
    elif model:
        files = {str(path.relative_to(source)): path.read_bytes() for path in source.rglob("*") if path.is_file()}
    else:
        files = {"deck.yaml": source.read_bytes()}
    if not model:
        title = folder.resolve().name.replace("-", " ").replace("_", " ")
        typed = json.dumps(title.title() if title.islower() else title, ensure_ascii=False)
        files["deck.yaml"] = files["deck.yaml"].replace(b"My Game", typed.encode(errors="replace"), 1)
    write_all((folder / name, data) for name, data in files.items())
