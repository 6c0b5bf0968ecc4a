"""Starts a new deck, blank or as a copy of a bundled one."""

import json
import os
import shutil
from pathlib import Path

from generator.diagnostics import Fault, listed, quoted
from generator.source.files import BUNDLED, entries_of

_BLANK = Path(__file__).with_name("starter.yaml")


def bundled_decks() -> list[str]:
    return [path.parent.name for path in sorted((BUNDLED / "decks").glob("*/deck.yaml"))]


def start_deck(folder: Path, model: str | None) -> None:
    """Raises a Fault rather than overwrite anything."""
    if model is not None and model not in (names := bundled_decks()):
        message = f"there is no bundled deck called {quoted(model)}"
        raise Fault("no-deck", message, f"use {listed(names)}", word=model, choices=names)
    if entries_of(folder) or os.path.isfile(folder):  # noqa: PTH113
        raise Fault("cannot-write", f"{folder} already exists, and nothing in it was changed", "choose another name")
    try:
        if model:
            shutil.copytree(BUNDLED / "decks" / model, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
            folder.chmod(folder.stat().st_mode | 0o700)  # an installed package may be read-only
        else:
            folder.mkdir(parents=True, exist_ok=True)
            title = folder.resolve().name.replace("-", " ").replace("_", " ")
            typed = json.dumps(title.title() if title.islower() else title, ensure_ascii=False)
            text = _BLANK.read_text(encoding="utf-8").replace("My Game", typed, 1)
            (folder / "deck.yaml").write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise Fault("cannot-write", f"{folder} cannot be made: {error.strerror}", "choose another folder") from None
