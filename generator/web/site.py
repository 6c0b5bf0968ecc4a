"""All that one running editor serves: its folders, its open decks, their links and codes, and sharing."""

import hmac
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Fault
from generator.edit import people
from generator.settings import home_folder
from generator.source.discovery import Location, locate
from generator.source.submissions import Submissions, find_submissions
from generator.web.links import DeckLinks, LinkFile, SiteLinks
from generator.web.session import DeckSession
from generator.web.sharing import Listener, Sharing
from generator.web.workers import WorkerPools


@dataclass(frozen=True)
class Visitor:
    """Whom a token stands for. Without a deck, it is the teacher at the home page."""

    is_teacher: bool
    deck: Location | None = None


@dataclass(frozen=True)
class Invitation:
    """What a group is given. Both work only while sharing is on."""

    token: str
    link: str
    code: str


class Site:
    """It serves the decks and classes that were `named` in the command, or else those in `home`."""

    def __init__(self, pools: WorkerPools, listener: Listener, named: Sequence[Path] = ()) -> None:
        self.pools = pools
        self.named = named
        self.home = home_folder()
        self.links = LinkFile()
        self.sharing = Sharing(listener, self._remember_address)
        self.stop = listener.stop
        self._roots = [_real(path) for path in named or [self.home]]
        self._name = site_name(named)
        self._sessions: dict[Path, DeckSession] = {}
        self._opening = threading.RLock()
        with self.links.changing() as links:
            self.token = links.sites.setdefault(self._name, SiteLinks()).teacher

    def session_for(self, location: Location) -> DeckSession:
        """Opens the deck, unless it is open."""
        file = _real(location.file)
        if session := self._sessions.get(file):
            return session
        with self._opening:
            if file not in self._sessions:
                self._sessions[file] = DeckSession(location, self.pools)
            return self._sessions[file]

    def close(self, place: Location | Path) -> None:
        """Call it before a deck, or a folder of decks, is moved or deleted. It waits for a save that is under way."""
        with self._opening:
            for file in [file for file in self._sessions if file.is_relative_to(_real_place(place))]:
                with self._sessions.pop(file).workspace.lock:
                    pass

    def moved(self, old: Path, new: Path) -> None:
        """Call it after a deck or class has been renamed, so that its links and codes go on working."""
        self.close(old)
        with self.links.changing() as links:
            for file in [Path(file) for file in links.decks if Path(file).is_relative_to(_real(old))]:
                links.decks[str(_real(new) / file.relative_to(_real(old)))] = links.decks.pop(str(file))

    def forget(self, place: Location | Path) -> None:
        """Call it after a deck or class has been deleted, so that its links never open a new one of the same name."""
        self.close(place)
        with self.links.changing() as links:
            for file in [file for file in links.decks if Path(file).is_relative_to(_real_place(place))]:
                del links.decks[file]

    def submissions(self, paths: Sequence[Path]) -> Submissions:
        """What a class's folders hold just now."""
        found = find_submissions(paths)
        found.decks = [deck for deck in found.decks if os.path.isfile(deck.file)]  # noqa: PTH113 (never raises)
        return found

    def teacher_link(self, location: Location) -> str:
        """Like "/abc/". It opens the deck on this computer only."""
        return f"/{self._links_of(location).teacher}/"

    def invitation(self, location: Location) -> Invitation:
        links = self._links_of(location)
        return Invitation(links.group, f"{self.sharing.join_link}{links.group}/", links.code)

    def replace_code(self, location: Location) -> Invitation:
        """The group's old code and old link both stop working."""
        self._stop_invitations([_real(location.file)])
        return self.invitation(location)

    def end_term(self, paths: Sequence[Path]) -> int:
        """Stops every group's code and link in these folders, and erases the nicknames. Returns how many there were."""
        folders = [_real(path) for path in paths]
        linked = [Path(file) for file in self.links.read().decks]
        try:
            self._stop_invitations([file for file in linked if any(map(file.is_relative_to, folders))])
        finally:
            found = self.submissions(paths)
            erased = self.erase_nicknames([*found.decks, *(each.location for each in found.unreadable)])
        return erased

    def erase_nicknames(self, decks: Sequence[Location]) -> int:
        """One deck that fails does not keep the others' names."""
        erased = 0
        faults = []
        for deck in decks:
            session = self._sessions.get(_real(deck.file))
            try:
                # A nickname that is being set just now must not write the others back.
                with session.workspace.lock if session else self._opening:
                    erased += people.erase(deck.file.parent)
            except Fault as fault:
                faults.append(Fault(fault.code, f"in {deck.name}, {fault.message}", fault.hint))
        if faults:
            raise faults[0]
        return erased

    def visitor_with(self, token: str) -> Visitor | None:
        if _is_same(token, self.token):
            return Visitor(is_teacher=True)
        for file, links in self.links.read().decks.items():
            is_teacher = _is_same(token, links.teacher)
            if (is_teacher or _is_same(token, links.group)) and (deck := self._deck_at(Path(file))):
                return Visitor(is_teacher, deck)
        return None

    def deck_with(self, code: str) -> Location | None:
        files = [file for file, links in self.links.read().decks.items() if _is_same(code, links.code)]
        return self._deck_at(Path(files[0])) if files else None

    def _deck_at(self, file: Path) -> Location | None:
        """None if it is gone, or is for another editor to serve."""
        if not any(map(file.is_relative_to, self._roots)):
            return None
        location = locate(file)
        if not location.files().loose:
            location = locate(file.parent)
        is_there = os.path.exists(location.path if file in self._sessions else file)  # noqa: PTH110 (never raises)
        return location if is_there else None

    def _links_of(self, location: Location) -> DeckLinks:
        file = str(_real(location.file))
        if known := self.links.read().decks.get(file):
            return known
        with self.links.changing() as links:
            return links.decks.setdefault(file, DeckLinks())

    def _stop_invitations(self, files: Sequence[Path]) -> None:
        with self.links.changing(must_last=True) as links:
            for file in links.decks.keys() & map(str, files):
                links.decks[file] = DeckLinks(teacher=links.decks[file].teacher)

    def _remember_address(self, address: str) -> None:
        with self.links.changing() as links:
            links.sites.setdefault(self._name, SiteLinks(self.token)).address = address


def site_name(named: Sequence[Path]) -> str:
    """The same at every start on the same folders."""
    return "\n".join(sorted(str(_real(path)) for path in named)) or f"home: {_real(home_folder())}"


def _real(path: Path) -> Path:
    """A deck's file may be a link to somewhere else, and is still known by where it lies."""
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        return Path(os.path.realpath(path.parent), path.name)
    return Path(os.path.realpath(path))


def _real_place(place: Location | Path) -> Path:
    return _real(place.file if isinstance(place, Location) else place)


def _is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
