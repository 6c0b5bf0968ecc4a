"""The one gateway to files. It keeps a deck inside its own folder, and records what was read."""

import errno
import os
import re
import unicodedata
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath

from generator import limits
from generator.diagnostics import Fault, Problems, Source, quoted
from generator.source.decoding import decode, report_guess

_PACKAGE = Path(__file__).resolve().parent.parent
BUNDLED = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent
# The editor names a picture after its contents, so only someone who has the picture can know its name.
_UPLOADED = re.compile(r"(pictures/|picture-)[0-9a-f]{8,}\.[a-z]+")


class Files:
    """The files of one deck. A `loose` deck shares its folder with others, so it gets only the files that it names.

    A `confined` one gets only its own file and the pictures that were uploaded to it, and learns no other's name.
    """

    def __init__(self, folder: Path, *, loose: bool, deck_file: Path | None = None, confined: bool = False) -> None:
        self.confined = confined
        self.folder = folder
        self.deck_file = deck_file
        self.loose = loose
        self.read: dict[Path, None] = {}
        self.unsaved: dict[Path, bytes] = {}  # to try a change before it is written
        self.embedded: dict[str, bytes] = {}  # the pictures inside the workbooks that were read, by name
        self.encodings: dict[Path, str] = {}  # those that the user has stated
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, name: str) -> Path:
        """The file of that name in the deck's folder, whatever its letter case and slashes."""
        parts = PurePosixPath(name.strip().replace("\\", "/")).parts
        if ".." in parts or PureWindowsPath(name.strip()).anchor or "://" in name:
            raise _outside(name)
        self.require_allowed("/".join(parts))
        path = self.folder
        for index, part in enumerate(parts):
            matches = self._listing(path).get(folded(part), [])
            if len(matches) > 1 and part not in matches:
                message = f"{quoted(name)} could be {quoted(matches[0])} or {quoted(matches[1])}"
                raise Fault("missing-file", message, "write the name with its exact capital letters")
            if not matches:
                raise self._missing(name, parts, index, path)
            path /= part if part in matches else matches[0]
            if not self._holds(path):
                raise _outside(name)
        if not path.is_file():
            raise Fault("missing-file", f"{quoted(name)} is not an ordinary file", "name a file, not a folder")
        return path

    def require_allowed(self, name: str) -> None:
        """Raises a Fault if the deck is confined and may not use this file. It says nothing of whether there is one."""
        is_own = self.deck_file and name == self.deck_file.name
        if self.confined and not is_own and not _UPLOADED.fullmatch(name):
            message = f"this deck shares its folder with other groups, so it cannot use {quoted(name)}"
            hint = "upload a picture here, or ask your teacher to put the deck in a folder of its own"
            raise Fault("missing-file", message, hint)

    def has(self, name: str) -> bool:
        return not self.confined and folded(name) in self._listing(self.folder)

    def names_in(self, subfolder: str) -> list[str]:
        """What `templates` or `fonts` holds, as names that `find` takes."""
        folders = [] if self.confined else self._listing(self.folder).get(subfolder, [])
        inside = self._listing(self.folder / folders[0]) if folders else {}
        return [f"{folders[0]}/{name}" for names in inside.values() for name in names if not name.startswith(".")]

    def read_bytes(self, path: Path, limit: int) -> bytes:
        self.read[path] = None
        if path in self.unsaved:
            return self.unsaved[path]
        try:
            with path.open("rb") as file:
                data = file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)
        except OSError as error:
            if is_out_of_files(error):
                raise
            hint = "close any program that has it open, and check that you may read it"
            raise Fault("unreadable-file", f"{quoted(path.name)} cannot be read: {error.strerror}", hint) from None
        if len(data) > limit:
            message = f"{quoted(path.name)} is larger than the limit of {limit // limits.MEGABYTE} MB"
            raise Fault("limit", message, "make the file smaller, or split it")
        return data

    def read_source(self, path: Path, problems: Problems, stated: str | None = None) -> Source:
        """`stated` is the encoding that the user says it has."""
        if stated:
            self.encodings[path] = stated
        data = self.read_bytes(path, limits.TEXT_FILE_BYTES)
        text, encoding = decode(data, stated)
        source = Source(str(path), text)
        if not stated and not encoding.startswith("utf-"):
            report_guess(data, source, problems)
        return source

    @cached_property
    def _root(self) -> Path:
        return Path(os.path.realpath(self.folder))

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._root)

    def _missing(self, name: str, parts: tuple[str, ...], index: int, folder: Path) -> Fault:
        """`folder` lacks the part of the name at `index`."""
        message = f"there is no file {quoted(name)}"
        if self.confined:
            return Fault("missing-file", message, "upload it again")
        for subfolder, *_ in self._listing(self.folder).values():
            if folded(parts[-1]) in self._listing(self.folder / subfolder):
                return Fault("missing-file", message, f"write {subfolder}/{parts[-1]}")
        present = (names[0] for names in self._listing(folder).values())
        nearby = ["/".join((*parts[:index], each, *parts[index + 1 :])) for each in present]
        hint = f"put the file in {self.folder}, or fix its name"
        if self.folder / name == self.deck_file:  # the command was probably run in another folder
            hint = f"fix its name, or go to its folder: it is not in {self._root}"
        return Fault("missing-file", message, hint, word=name, choices=nearby)

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing: dict[str, list[str]] = {}
            if self._holds(folder):
                for entry in entries_of(folder):
                    listing.setdefault(folded(entry.name), []).append(entry.name)
            self._listings[folder] = listing
        return self._listings[folder]


def entries_of(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir(), key=lambda path: path.name)
    except OSError as error:
        if is_out_of_files(error):
            raise
        return []


def is_out_of_files(error: OSError) -> bool:
    """Too many files are open. That says nothing about the deck, so it must never become one of its problems."""
    return error.errno in (errno.EMFILE, errno.ENFILE)


def folded(name: str) -> str:
    """Two names that are the same this way mean the same file."""
    return unicodedata.normalize("NFC", name).casefold()


def _outside(name: str) -> Fault:
    hint = "copy the file into the deck's folder, and write just its name here"
    return Fault("outside-folder", f"{quoted(name)} is outside the deck's folder", hint)
