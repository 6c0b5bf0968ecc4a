"""A deck that is being edited. Its files are the truth: they are read again whenever one of them has changed."""

import os
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator import limits
from generator.deck.load import read_deck
from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Fault, quoted
from generator.edit.history import History, HistoryStep
from generator.naming import digest
from generator.source.discovery import WORKBOOK_ENDINGS, Location

_MOST_WATCHED = 1000
Stamps = dict[Path, tuple[int, int, int]]


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The deck at one moment. A card keeps its key while it is renamed or moved."""

    deck: Deck
    cards: Mapping[str, tuple[Pile, Card]]
    read: tuple[Path, ...]  # the files that the cards came from
    stamps: Stamps
    version: int
    read_at: float

    def card(self, key: str) -> tuple[Pile, Card]:
        if key not in self.cards:
            raise Fault("cannot-edit", "this card is not in the deck any more", "History can bring it back")
        return self.cards[key]

    def pile(self, name: str) -> Pile:
        if not (pile := next((pile for pile in self.deck.piles if pile.id == name and pile.cards), None)):
            raise Fault("cannot-edit", f"there is no pile {quoted(name)} with cards in it", "give it one under Files")
        return pile


class Workspace:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.folder = location.file.parent
        self._lock = threading.RLock()
        self._keys: dict[tuple[str, str], str] = {}
        self.first_names: dict[str, str] = {}  # by key: what the rest of the deck may still call a card
        self.latest = self._read(None)  # may be a moment old, but never waits
        self.history = History(self._history_folder())
        made = [name for step in self.history.steps for name in step.files if self.location.files().has(name)]
        if made and location.file.suffix.lower() in WORKBOOK_ENDINGS:
            self.move_to(self.folder / made[-1])  # the CSV that this workbook was converted to

    def current(self) -> Snapshot:
        with self._lock:
            if _stamped([*self._nearby(), *self.latest.read]) != self.latest.stamps:
                self.latest = self._read(self.latest)
            return self.latest

    @contextmanager
    def editing(self) -> Iterator[Snapshot]:
        """Nobody else's change comes between this look at the deck and a save inside the block."""
        with self._lock:
            yield self.current()

    def save(self, files: Mapping[str, bytes], step: HistoryStep, same_cards: bool = False) -> Snapshot:
        """With `same_cards`, a change that would make a card vanish is refused."""
        before = {name: self.read(name) for name in files}
        if changed := {name: data for name, data in files.items() if data != before[name]}:
            if any(len(data) > limits.TEXT_FILE_BYTES for data in changed.values()):
                message = f"the file would pass the limit of {limits.TEXT_FILE_BYTES // limits.MEGABYTE} MB"
                raise Fault("limit", message, "split the deck")
            self.path(self.name_of(self._history_folder()))  # which a link must not lead elsewhere
            deck = self._tried(changed) if same_cards else None
            self.history.record(step, before, changed, {self.path(name): data for name, data in changed.items()})
            self.latest = self._read(self.latest, deck)
        return self.latest

    def move_to(self, file: Path) -> None:
        """Go on with another file of the same folder as the deck."""
        self.location = Location(file, file, self.location.name)
        self.latest = self._read(self.latest)
        self.history = History(self._history_folder())

    def path(self, name: str) -> Path:
        """Raises a Fault if it leads out of the deck's folder."""
        path = Path(os.path.realpath(self.folder / name))
        if not path.is_relative_to(os.path.realpath(self.folder)):
            raise Fault("outside-folder", f"{quoted(name)} is outside the deck's folder", "replace the link by a copy")
        return path

    def name_of(self, path: Path | str) -> str:
        return Path(os.path.relpath(path, self.folder)).as_posix()

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        return self.location.files().read_bytes(path, limits.TEXT_FILE_BYTES) if path.is_file() else None

    def _history_folder(self) -> Path:
        return self.folder / ".cardpress" / (self.location.file.name if self.location.files().loose else "history")

    def _tried(self, changed: Mapping[str, bytes]) -> Deck:
        files = self.location.files()
        files.unsaved = {self.folder / name: data for name, data in changed.items()}
        deck = read_deck(self.location, files=files)
        if sum(1 for _ in deck.cards()) != len(self.latest.cards):
            message = "like this, it would be taken for a copy of another card, or for a Total row"
            raise Fault("cannot-edit", message, "keep typing; for more of the same card, raise that one's copies")
        return deck

    def _read(self, last: Snapshot | None, tried: Deck | None = None) -> Snapshot:
        nearby = self._nearby()
        earlier = _stamped([*nearby, *(last.read if last else ())])  # so that a change during the reading is seen
        deck = tried or read_deck(self.location)
        cards = list(deck.cards())
        if cards:  # while the deck cannot be read, the keys wait
            self._keys = _keys_for([(pile.id, card.id) for pile, card in cards], self._keys, same_cards=bool(tried))
        keyed = {self._keys[pile.id, card.id]: (pile, card) for pile, card in cards}
        self.first_names = {key: card.name for key, (_, card) in keyed.items()} | self.first_names
        read = tuple(deck.files.read)
        stamps = _stamped(read) | {path: earlier[path] for path in (*nearby, *read) if path in earlier}
        return Snapshot(deck, keyed, read, stamps, last.version + 1 if last else 1, time.monotonic())

    def _nearby(self) -> list[Path]:
        """Files that the deck may come to name, or that only a build reads."""
        paths: list[Path] = []
        for folder, subfolders, names in os.walk(self.folder):
            paths += (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$")))
            own = ("pictures", "templates") if self.location.files().loose else tuple(subfolders)
            searched = sorted(name for name in subfolders if name in own and not name.startswith("."))
            subfolders[:] = searched if len(paths) < _MOST_WATCHED else []
        return paths[:_MOST_WATCHED]


def _stamped(paths: Iterable[Path]) -> Stamps:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def _keys_for(
    names: list[tuple[str, str]], known: dict[tuple[str, str], str], same_cards: bool
) -> dict[tuple[str, str], str]:
    """By name, and failing that by place. A new key follows from the name, so it is the same after a restart."""
    old = list(known.items())
    if same_cards and len(old) == len(names):
        return {name: key for name, (_, key) in zip(names, old, strict=True)}
    keys = {}
    present = set(names)
    taken = set(known.values())
    for place, name in enumerate(names):
        is_renamed = len(old) == len(names) and old[place][0] not in present
        if name in known or is_renamed:
            keys[name] = known.get(name) or old[place][1]
        else:
            keys[name] = digest(*name)
            while keys[name] in taken:
                keys[name] = digest(keys[name])
    return keys
