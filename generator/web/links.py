"""What keeps links working from one start to the next: tokens, codes, ports, and whether the class was let in.

They are secret, so they are in one file beside the user's settings and never in a deck's folder. Several editors may
use that file at once.
"""

import json
import os
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from filelock import FileLock

from generator.diagnostics import Fault
from generator.naming import digest
from generator.settings import settings_file
from generator.web.codes import new_code

_PRIVATE_FILE = 0o600
_LONGEST_WAIT_SECONDS = 10
_TOKEN_BYTES = 16


def _new_token() -> str:
    return secrets.token_urlsafe(_TOKEN_BYTES)


@dataclass
class DeckLinks:
    teacher: str = field(default_factory=_new_token)
    group: str = field(default_factory=_new_token)
    code: str = field(default_factory=new_code)
    identity: str = field(default_factory=_new_token)  # browsers keep unsaved typing under it
    confined: bool = False  # it is a loose file that a group has opened


@dataclass
class SiteLinks:
    teacher: str = field(default_factory=_new_token)
    ports: list[int] = field(default_factory=list)  # the one to try first comes first
    address: str = ""  # where it was shared when it last ran


@dataclass
class Links:
    sites: dict[str, SiteLinks] = field(default_factory=dict)  # by what the editor was started on
    decks: dict[str, DeckLinks] = field(default_factory=dict)  # by the deck's file

    def below(self, place: Path) -> list[str]:
        folder = real_path(place)
        return [name for name in self.decks if Path(name).is_relative_to(folder)]


class LinkFile:
    """If the file cannot be written, links last until the editor stops, and `trouble` says so."""

    def __init__(self) -> None:
        self.trouble = ""
        self._path = settings_file().with_name("links.json")
        self._lock = threading.RLock()
        self._links = Links()
        self._stamp: tuple[int, int] | None = None

    def read(self) -> Links:
        """Not to be changed: that is for `changing`."""
        with self._lock:
            with suppress(OSError):
                status = self._path.stat()
                if (stamp := (status.st_mtime_ns, status.st_ino)) != self._stamp:
                    self._links = self._parsed(self._path.read_bytes())
                    self._stamp = stamp
            return self._links

    @contextmanager
    def changing(self, *, must_last: bool = False) -> Iterator[Links]:
        """With `must_last`, raises a Fault if the links from before the change would be back after a restart."""
        with self._lock, ExitStack() as held:
            with suppress(OSError):  # then writing fails too, and says why
                self._path.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(FileLock(self._path.with_suffix(".lock"), timeout=_LONGEST_WAIT_SECONDS))
            links = _from_json(json.dumps(asdict(self.read())))  # a copy, since other threads may be reading
            yield links
            self._links = links
            try:
                self._write(links)
            except OSError as error:
                self.trouble = f"{self._path} cannot be written ({error.strerror}), so links last only until you stop"
                if must_last and self._stamp:
                    message = "the old links have stopped, but they will work again when Cardpress next starts"
                    raise Fault("cannot-write", message, f"delete {self._path} before then") from None

    def of(self, file: Path) -> DeckLinks:
        """A deck's links, which are made on first use."""
        name = str(real_path(file))
        if known := self.read().decks.get(name):
            return known
        with self.changing() as links:
            # The identity that it had before links were kept, so that typing from then is still found.
            identity = digest(str(file.resolve()))
            is_taken = any(other.identity == identity for other in links.decks.values())
            return links.decks.setdefault(name, DeckLinks() if is_taken else DeckLinks(identity=identity))

    def confine(self, file: Path) -> None:
        self.of(file)
        with self.changing() as links:
            links.decks[str(real_path(file))].confined = True

    def stop_invitations(self, places: Sequence[Path]) -> None:
        """Every deck at or below these gets a new code, and a new link for its group."""
        with self.changing(must_last=True) as links:
            for name in {name for place in places for name in links.below(place)}:
                links.decks[name] = replace(links.decks[name], group=_new_token(), code=new_code())

    def move(self, old: Path, new: Path, *, is_same_deck: bool = False) -> None:
        """Links that were left at `new` stop, and a later deck at `old` gets an identity of its own.

        With `is_same_deck`, `old` stays, as part of `new`.
        """
        with self.changing() as links:
            moving = {name: links.decks.pop(name) for name in links.below(old)}
            if is_same_deck and not moving:
                return  # they have been handed on already
            if not is_same_deck:
                links.decks |= {name: DeckLinks() for name in moving}
            for name in links.below(new):
                del links.decks[name]
            for name, deck in moving.items():
                links.decks[str(real_path(new) / Path(name).relative_to(real_path(old)))] = deck

    def forget(self, place: Path) -> None:
        """Every deck at or below it gets links and an identity of its own."""
        with self.changing() as links:
            links.decks |= {name: DeckLinks() for name in links.below(place)}

    def _write(self, links: Links) -> None:
        draft = self._path.with_suffix(".new")
        draft.touch(_PRIVATE_FILE)
        with draft.open("w", encoding="utf-8") as file:
            json.dump({"format": 1, **asdict(links)}, file, indent=1)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._path)
        self._stamp = None  # so that it is read again, however coarse the disk's clock is

    def _parsed(self, data: bytes) -> Links:
        try:
            return _from_json(data)
        except (ValueError, LookupError, TypeError, AttributeError):
            self.trouble = f"{self._path} was damaged, so there may be new links and codes to hand out"
            return self._links


def real_path(path: Path) -> Path:
    """A deck's file may be a link to somewhere else, and is still known by where it lies."""
    if os.path.isfile(path):  # noqa: PTH113 (this one never raises)
        return Path(os.path.realpath(path.parent), path.name)
    return Path(os.path.realpath(path))


def _from_json(text: str | bytes) -> Links:
    stored = json.loads(text)
    sites = {name: SiteLinks(**site) for name, site in stored["sites"].items()}
    decks = {file: DeckLinks(**deck) for file, deck in stored["decks"].items()}
    return Links(sites, decks)
