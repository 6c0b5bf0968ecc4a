"""Finds art by its name: in the art folder beside the file that names it, and then in the deck's own."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, Position, quoted
from generator.frame import Drawing
from generator.source.files import BUNDLED, Files, entries_of

_FOLDER = "art"
_BUNDLED_TEMPLATES = BUNDLED / "templates"


class ArtFolders:
    """Serves one deck, and reads each of its art files once."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._read: dict[Path, Drawing | Fault] = {}

    def open(self, typed: str, named_at: Position) -> Drawing:
        name = re.sub(r"(?i)\.svg$", "", typed.strip())
        if not re.fullmatch(r"\w[\w .-]*", name):
            hint = "put the file in a folder called art, and write just its name here"
            raise Fault("bad-art", f"{quoted(typed)} is not the name of an art file", hint)
        beside = Path(named_at.source.path).parent / _FOLDER
        is_bundled = beside.is_relative_to(_BUNDLED_TEMPLATES)
        if is_bundled and name.lower() in _bundled_names(beside):
            return _bundled(beside / f"{name.lower()}.svg")
        folders = [self._files.folder / _FOLDER]
        if not is_bundled and beside.is_relative_to(self._files.folder):
            folders.insert(0, beside)
        for folder in folders:
            try:
                path = self._files.find((folder.relative_to(self._files.folder) / f"{name}.svg").as_posix())
            except Fault as fault:
                if fault.code != "missing-file":
                    raise
            else:
                return self._own(path)
        choices = [*(_bundled_names(beside) if is_bundled else ()), *self._names_in(folders)]
        hint = f"put {name}.svg in {folders[-1]}, or fix its name"
        raise Fault("missing-file", f"there is no art called {quoted(name)}", hint, word=name, choices=choices)

    def _own(self, path: Path) -> Drawing:
        if path not in self._read:
            try:
                self._read[path] = _drawing(path, self._files.read_bytes(path, limits.ART_FILE_BYTES))
            except Fault as fault:
                self._read[path] = fault
        if isinstance(found := self._read[path], Fault):
            raise found
        return found

    def _names_in(self, folders: list[Path]) -> Iterator[str]:
        for folder in folders:
            for path in entries_of(folder):
                with suppress(Fault):  # only what the deck may read is named
                    yield self._files.find(path.relative_to(self._files.folder).as_posix()).stem


@cache
def _bundled_names(folder: Path) -> tuple[str, ...]:
    return tuple(path.stem for path in entries_of(folder))


@cache  # bundled art never changes
def _bundled(path: Path) -> Drawing:
    return _drawing(path, path.read_bytes())


def _drawing(path: Path, svg: bytes) -> Drawing:
    from generator.art.vector import read_drawing  # the classic look has no art

    return read_drawing(path.stem, svg)
