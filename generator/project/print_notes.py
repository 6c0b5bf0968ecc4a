"""What the Print tab keeps in a deck's .cardpress folder. No build reads it, so it changes no command's result."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from generator.build.record_file import printed_file, read_object
from generator.diagnostics import Fault
from generator.safe_write import write_all
from generator.source.discovery import Location


def read_note(location: Location, name: str) -> dict[str, Any]:
    """Empty if it is missing or damaged."""
    with suppress(Fault):
        return read_object(_path(location, name))
    return {}


def write_note(location: Location, name: str, note: Mapping[str, object]) -> None:
    write_all([(_path(location, name), json.dumps(note).encode())])


def _path(location: Location, name: str) -> Path:
    """Named like the print record, so that loose files in one folder each have their own."""
    folder = location.file.parent
    path = folder / ".cardpress" / f"{printed_file(location).stem}-{name}.json"
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Fault("outside-folder", '".cardpress" is outside the deck\'s folder', "replace the link by a copy")
    return path
