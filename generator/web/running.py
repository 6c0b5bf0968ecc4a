"""The editors that are running for this user, so that a deck never has two.

Each has a record with its link and its decks, and holds a lock beside it. The system lets go of a lock when its
program ends in any way, so a record whose lock is free is left over from a crash. The links are secret, so the
records are kept with the user's settings and never in a deck's folder.
"""

import json
import os
import secrets
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self
from urllib.parse import urljoin

from filelock import FileLock, Timeout

from generator.deck.load import read_deck
from generator.diagnostics import Fault
from generator.settings import settings_file
from generator.source.discovery import Location, deck_file, needs_converting
from generator.web.links import LinkFile, SiteLinks, real_path

_LONGEST_START_SECONDS = 120
_PRIVATE_FOLDER = 0o700
_PRIVATE_FILE = 0o600


@dataclass(frozen=True)
class ServedDeck:
    name: str
    file: str
    parts: list[str]  # other files that its cards may be saved in
    path: str = ""  # as links.json spells its file

    @classmethod
    def at(cls, location: Location) -> Self:
        parts: list[Path] = []
        with suppress(Exception):  # one deck never stops the others
            parts += read_deck(location).files.read
        if needs_converting(location.file.name):
            parts.append(location.file.with_suffix(".csv"))
        spelled = [_one_spelling(part) for part in parts]
        return cls(location.name, _one_spelling(location.file), spelled, str(real_path(location.file)))

    def overlaps(self, other: "ServedDeck") -> bool:
        return self.file == other.file or self.file in other.parts or other.file in self.parts


@dataclass(frozen=True)
class Served:
    """The decks that an editor starts with, and the folders in which it will find any new ones."""

    decks: list[ServedDeck]
    folders: list[str]

    @classmethod
    def at(cls, paths: Sequence[Path], decks: Sequence[Location]) -> Self:
        folders = [_one_spelling(path) for path in paths if os.path.isdir(path) and not deck_file(path)]  # noqa: PTH112
        return cls([ServedDeck.at(deck) for deck in decks], folders)

    def own(self, deck: ServedDeck) -> ServedDeck | None:
        """The deck as this editor knows it, if it has it."""
        return next(filter(deck.overlaps, self.decks), deck if self._holds(deck.file) else None)

    def lacks(self, wanted: "Served") -> list[str]:
        if wanted.decks:
            return [deck.name for deck in wanted.decks if not self.own(deck)]
        return [folder for folder in wanted.folders if not self._holds(folder)]

    def has_any_of(self, other: "Served") -> bool:
        return any(map(self.own, other.decks)) or any(map(self._holds, other.folders))

    def _holds(self, path: str) -> bool:
        return any(map(Path(path).is_relative_to, self.folders))


@dataclass(frozen=True)
class RunningEditor:
    link: str
    site: str  # its name in links.json
    served: Served

    def is_shared(self) -> bool:
        return bool(LinkFile().read().sites.get(self.site, SiteLinks()).address)

    def link_for(self, wanted: Served) -> str:
        """One deck out of a class opens by itself. In a class that was named and shared, it opens as for its group."""
        deck = self.served.own(wanted.decks[0]) if len(wanted.decks) == 1 else None
        if not deck or not deck.path or self.served.decks == [deck]:
            return self.link
        links = LinkFile().of(Path(deck.path))
        return urljoin(self.link, f"/{links.group if self.served.decks and self.is_shared() else links.teacher}/")


class EditorList:
    """Only one program at a time is inside `with EditorList()`, so of two that start together, one comes first."""

    def __init__(self) -> None:
        self.trouble = ""  # why the list cannot be kept; that is no reason to refuse to edit
        self._folder = settings_file().with_name("editors")
        self._turn = FileLock(self._folder / "turn", timeout=_LONGEST_START_SECONDS)

    def __enter__(self) -> Self:
        with self._noting_trouble():
            self._folder.mkdir(_PRIVATE_FOLDER, parents=True, exist_ok=True)
            try:
                self._turn.acquire()
            except Timeout:
                raise Fault("cannot-serve", "another editor is stuck while starting", "stop it with Ctrl+C") from None
        return self

    def __exit__(self, *_: object) -> None:
        self._turn.release()

    def serving(self, wanted: Served) -> RunningEditor | None:
        """An editor that has any of these decks."""
        editors = self._running()
        return next(
            (each for each in editors if each.served.has_any_of(wanted) or wanted.has_any_of(each.served)), None
        )

    @contextmanager
    def listing(self, editor: RunningEditor) -> Iterator[None]:
        """The editor is on the list until the block ends."""
        record = self._folder / f"{secrets.token_hex(8)}.json"
        with ExitStack() as held:
            with self._noting_trouble():
                held.callback(_remove, record)
                held.enter_context(_lock_of(record))
                record.touch(_PRIVATE_FILE)
                record.write_text(
                    json.dumps({"link": editor.link, "site": editor.site, **asdict(editor.served)}), encoding="utf-8"
                )
            yield

    def _running(self) -> list[RunningEditor]:
        editors = []
        for record in sorted(self._folder.glob("*.json")):
            if _has_ended(record):
                _remove(record)
                continue
            with suppress(OSError, ValueError):  # it has just ended, or could not write its record
                saved = json.loads(record.read_bytes())
                decks = [
                    ServedDeck(each["name"], each["file"], each["parts"], each.get("path", ""))
                    for each in saved["decks"]
                ]
                editors.append(
                    RunningEditor(saved["link"], saved.get("site", ""), Served(decks, saved.get("folders", [])))
                )
        return editors

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.trouble = f"{self._folder} cannot be written ({error.strerror})"


def _lock_of(record: Path) -> FileLock:
    return FileLock(record.with_suffix(".lock"), timeout=0)


def _has_ended(record: Path) -> bool:
    try:
        with _lock_of(record):
            return True
    except Timeout:
        return False
    except OSError:  # the folder is read-only, so no editor of ours can be listed in it
        return True


def _remove(record: Path) -> None:
    for path in (record, record.with_suffix(".lock")):
        with suppress(OSError):
            path.unlink()


def _one_spelling(path: Path) -> str:
    """The same for every way to name a file. Macs and Windows ignore capital letters."""
    real = os.path.realpath(path)
    return unicodedata.normalize("NFC", real).casefold() if sys.platform in ("darwin", "win32") else real
