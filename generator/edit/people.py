"""Students' nicknames. They are in one file apart from the history, so erasing that file leaves no trace of them."""

import json
import os
from contextlib import suppress
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault
from generator.edit.saves import DAMAGE, HistoryStep
from generator.safe_write import write_all
from generator.source.files import Files

_FILE = ".cardpress/nicknames.json"
_MOST_LETTERS = 30


def nicknames(folder: Path) -> dict[str, str]:
    """By author, for the deck in this folder. Read each time, so that an erased name is gone at once."""
    if not os.path.lexists(folder / _FILE):  # every poll asks, and a file that is missing is slow to explain
        return {}
    files = Files(folder, loose=False)
    with suppress(Fault, *DAMAGE):
        stored = json.loads(files.read_bytes(files.find(_FILE), limits.TEXT_FILE_BYTES))
        return {author: str(name)[:_MOST_LETTERS] for author, name in stored.items()}
    return {}


def set_nickname(folder: Path, author: str, name: str) -> None:
    """An empty name removes it."""
    name = " ".join(name.split())
    if len(name) > _MOST_LETTERS:
        raise Fault("limit", f"a nickname can have at most {_MOST_LETTERS} letters", "choose a shorter one")
    names = {each: nickname for each, nickname in (nicknames(folder) | {author: name}).items() if nickname}
    write_all([(_path(folder), json.dumps(names).encode())])


def erase(folder: Path) -> int:
    """Returns how many nicknames there were."""
    count = len(nicknames(folder))
    try:
        _path(folder).unlink(missing_ok=True)
    except OSError as error:
        message = f"the nicknames cannot be erased: {error.strerror}"
        raise Fault("cannot-write", message, f"delete {_FILE} in the deck's folder") from None
    return count


def who(step: HistoryStep, names: dict[str, str]) -> str:
    return "Outside the editor" if step.kind == "outside" else names.get(step.author, "Someone")


def _path(folder: Path) -> Path:
    path = folder / _FILE
    if not path.parent.resolve().is_relative_to(folder.resolve()):
        raise Fault("outside-folder", '".cardpress" is outside the deck\'s folder', "replace the link by a copy")
    return path
