"""All that one running editor serves: its folders, its open decks, their links and codes, and sharing."""

import hmac
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import segno

from generator.diagnostics import Fault
from generator.edit import people
from generator.project.groups import ASSIGNMENT_FILE
from generator.project.handed_in import handed_in
from generator.project.library.items import edited_folders
from generator.settings import home_folder
from generator.source.discovery import (
    Location,
    deck_file,
    files_named_by,
    locate,
    needs_converting,
    with_distinct_names,
)
from generator.source.submissions import Submissions
from generator.web.guesses import Guesses
from generator.web.links import DeckLinks, LinkFile, SiteLinks, real_path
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
    """What a group is given. Its link and code work only while sharing is on."""

    token: str
    link: str
    code: str

    def qr_picture(self) -> str:
        """The link as a QR code, in a data address."""
        return segno.make(self.link, micro=False).svg_data_uri(scale=6, light="white")


class Site:
    """It serves the decks and classes that were `named` in the command, or else those in `home`."""

    def __init__(self, pools: WorkerPools, listener: Listener, named: Sequence[Path] = ()) -> None:
        self.pools = pools
        self.named = named
        self.name = site_name(named)
        self.home = home_folder()
        self.links = LinkFile()
        self.guesses = Guesses()
        self.sharing = Sharing(listener, self._remember_address)
        self.stop = listener.stop
        self._roots = [real_path(path) for path in named or [self.home]]
        self._sessions: dict[Path, DeckSession] = {}
        self._opening = threading.RLock()
        with self.links.changing() as links:
            self.token = links.sites.setdefault(self.name, SiteLinks()).teacher

    def session_for(self, location: Location) -> DeckSession:
        """Opens the deck, unless it is open."""
        file = real_path(location.file)
        if session := self._sessions.get(file):
            return session
        with self._opening:
            if file not in self._sessions:
                confined = self._is_confined(location)
                self._sessions[file] = DeckSession(
                    replace(location, confined=confined), self.pools, self._assignment_for(file)
                )
            return self._sessions[file]

    def session_for_group(self, location: Location) -> DeckSession:
        """From a group's first visit on, a loose file is confined, so nothing they type in it can open another."""
        if location.files().loose and not self.session_for(location).location.confined:
            with self._opening:
                self.links.confine(location.file)
                self.close(location.file)
        return self.session_for(location)

    def close(self, place: Path) -> None:
        """Closes every deck at or below it. It waits for a save that is under way."""
        path = real_path(place)
        with self._opening:
            closing = [session for file, session in self._sessions.items() if file.is_relative_to(path)]
            self._sessions = {file: session for file, session in self._sessions.items() if session not in closing}
            for session in closing:
                with session.workspace.lock:
                    pass

    @contextmanager
    def paused(self, place: Path) -> Iterator[None]:
        """For moving a deck or class. Whoever asks for it meanwhile waits, and then finds it in its new place."""
        with self._opening:
            self.close(place)
            yield

    def moved(self, old: Path, new: Path) -> None:
        """Call it after a deck or class has been renamed, so that its links and codes go on working."""
        self.close(old)
        self.close(new)
        self.links.move(old, new)

    def forget(self, place: Path) -> None:
        """Call it for a deck or class that is new, so that the links of an earlier one there never open it."""
        self.close(place)
        self.links.forget(place)

    def submissions(self, paths: Sequence[Path]) -> Submissions:
        """What a class's folders hold just now. A list that was converted is there once, as its CSV file."""
        for file in [file for file in list(self._sessions) if not os.path.lexists(file)]:
            self.close(file)
        found = handed_in(paths)
        found.decks += with_distinct_names(self._claimed_by(found.decks), found.decks)
        decks = [self._converted(deck) for deck in found.decks]
        found.decks = list({real_path(deck.file): deck for deck in decks}.values())
        return found

    def teacher_link(self, location: Location) -> str:
        """Like "/abc/". It opens the deck on this computer only."""
        return f"/{self._links_of(location).teacher}/"

    def identity(self, location: Location) -> str:
        """What browsers keep the deck's unsaved typing under."""
        return self._links_of(location).identity

    def invitation(self, location: Location) -> Invitation:
        links = self._links_of(location)
        return Invitation(links.group, f"{self.sharing.join_link}{links.group}/", links.code)

    def replace_code(self, location: Location) -> Invitation:
        """The group's old code and old link both stop working."""
        self.links.stop_invitations([self._converted(location).file])
        return self.invitation(location)

    def end_term(self, paths: Sequence[Path]) -> int:
        """Stops every group's code and link in these folders, and erases the nicknames. Returns how many there were."""
        try:
            # A list that was named may have handed its links on to a file beside it.
            self.links.stop_invitations([*paths, *(deck.file for deck in self.submissions(paths).decks)])
        finally:
            erased = self.erase_nicknames(paths)
        return erased

    def erase_nicknames(self, paths: Sequence[Path]) -> int:
        """Of every deck at or below these, even if it cannot be read. One that fails does not stop the others."""
        erased = 0
        faults = []
        for folder in edited_folders(paths):
            try:
                with self._no_saves_in(folder):  # a nickname that is being set must not write the others back
                    erased += people.erase(folder)
            except Fault as fault:
                faults.append(Fault(fault.code, f"in {real_path(folder).name}, {fault.message}", fault.hint))
        if faults:
            raise faults[0]
        return erased

    def visitor_with(self, token: str) -> Visitor | None:
        if _is_same(token, self.token):
            return Visitor(is_teacher=True)
        if visitor := self._visitor_of_deck(token):
            return visitor
        with self._opening:  # its deck may be moving just now
            return self._visitor_of_deck(token)

    def deck_with(self, code: str) -> Location | None:
        with self._opening:
            files = [file for file, links in self.links.read().decks.items() if _is_same(code, links.code)]
            return self._deck_at(Path(files[0])) if files else None

    def _visitor_of_deck(self, token: str) -> Visitor | None:
        for file, links in self.links.read().decks.items():
            is_teacher = _is_same(token, links.teacher)
            if (is_teacher or _is_same(token, links.group)) and (deck := self._deck_at(Path(file))):
                return Visitor(is_teacher, deck)
        return None

    @contextmanager
    def _no_saves_in(self, folder: Path) -> Iterator[None]:
        place = real_path(folder)
        with self._opening, ExitStack() as held:
            for file, session in self._sessions.items():
                if file.parent == place:
                    held.enter_context(session.workspace.lock)
            yield

    def _is_confined(self, location: Location) -> bool:
        known = self.links.read().decks.get(str(real_path(location.file)))
        return bool(known and known.confined) and location.files().loose

    def _claimed_by(self, decks: Sequence[Location]) -> list[Location]:
        """Other groups' decks that a confined one names. The search takes them for its parts, but they are not."""
        named = {file for deck in decks if self._is_confined(deck) for file in files_named_by(deck)}
        hidden = named - {deck.file for deck in decks}
        return [_location_of(file) for file in sorted(hidden) if str(real_path(file)) in self.links.read().decks]

    def _deck_at(self, file: Path) -> Location | None:
        """None if it is gone, or is for another editor to serve."""
        is_open = file in self._sessions
        if not is_open and not any(map(file.is_relative_to, self._roots)):
            return None
        is_there = os.path.exists(file.parent if is_open else file)  # noqa: PTH110 (this one never raises)
        return self._converted(_location_of(file)) if is_there else None

    def _converted(self, location: Location) -> Location:
        """A list that was converted to CSV, or given a deck.yaml, hands its session and links on to that file."""
        if not needs_converting(location.file.name) and real_path(location.file) not in self._sessions:
            return location
        try:
            session = self.session_for(location)
        except Exception:  # one deck never stops the others, and whoever opens it is told why
            return location
        file = session.workspace.location.file
        if file.name == location.file.name:
            return location
        with self._opening:
            self._sessions[real_path(location.file)] = self._sessions.setdefault(real_path(file), session)
            if self.links.read().below(location.file):
                self.links.move(location.file, file, is_same_deck=True)
        return locate(file)

    def _assignment_for(self, file: Path) -> Path | None:
        """Where the deck's class would keep one. A class is a folder that was named, or one in the home folder."""
        root = next((root for root in self._roots if root in file.parents), None)
        if not root:
            return None
        folder = root if self.named else root / file.relative_to(root).parts[0]
        return None if folder == file or deck_file(folder) else folder / ASSIGNMENT_FILE

    def _links_of(self, location: Location) -> DeckLinks:
        return self.links.of(self._converted(location).file)

    def _remember_address(self, address: str) -> None:
        with self.links.changing() as links:
            links.sites.setdefault(self.name, SiteLinks(self.token)).address = address


def site_name(named: Sequence[Path]) -> str:
    """The same at every start on the same folders."""
    return "\n".join(sorted(str(real_path(path)) for path in named)) or f"home: {real_path(home_folder())}"


def _location_of(file: Path) -> Location:
    location = locate(file)
    return location if location.files().loose else replace(location, path=file.parent)


def _is_same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())
