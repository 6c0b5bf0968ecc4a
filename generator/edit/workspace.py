"""A deck that is being edited. Its files are the truth: they are read again whenever one of them has changed."""

import os
import re
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator import limits
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.diagnostics import Fault, Problem, listed, quoted
from generator.edit.card_keys import keyed_cards
from generator.edit.changes import BeforeAndAfter
from generator.edit.history import History
from generator.edit.journal import Contents
from generator.edit.quick_save import CardLines, card_lines, quick_save
from generator.edit.roster import Roster, listing_of, listings, matched, roster_bytes
from generator.edit.saves import ROSTER, Answer, HistoryStep, Save
from generator.edit.snapshot import KeyedDeck, LateRead, Snapshot, Stamps, nearby, stamped, text_names, why_unreadable
from generator.edit.versions import digest_of
from generator.edit.yaml_file import YamlFile
from generator.safe_write import write_all
from generator.source.discovery import Location, needs_converting
from generator.source.files import Files


class NotNow(Fault):
    """A refusal whose reason may pass by itself."""


@dataclass(frozen=True)
class Trial:
    """The deck as it would be with these files. If it is unreadable, the roster is the last readable one."""

    files: Mapping[str, bytes]
    deck: Deck
    roster: Roster
    unreadable: Problem | None
    card_lines: CardLines | None = None  # from a quick save, whose deck has old positions and problems


class Workspace:
    def __init__(self, location: Location) -> None:
        self.folder = location.file.parent
        self._real_folder = os.path.realpath(self.folder)
        self.lock = threading.RLock()
        self.roster: Roster = {}
        self.last_opened: YamlFile | None = None  # while someone types, each save starts where the last one ended
        self._request = ""
        self._encodings: dict[Path, str] = {}
        self._open(location)
        if needs_converting(location.file.name):
            folder = Files(self.folder, loose=True)
            made = [name for name in self.history.digests if name.endswith(".csv") and folder.has(name)]
            if made:
                self._open(_beside(location, self.folder / made[-1]))  # the CSV that this file was converted to
        self.latest: Snapshot = self._read(None)  # may be a moment old, but never waits

    def current(self) -> Snapshot:
        with self.lock:
            if self._stamps(self.latest) != self.latest.stamps:
                self.latest = self._read(self.latest)
            return self.latest

    @contextmanager
    def editing(self) -> Iterator[Snapshot]:
        """Nobody else's change comes between this look at the deck and a save inside the block."""
        with self.lock:
            if problem := self.current().unreadable:
                message = f"{quoted(Path(problem.file).name)} cannot be read just now"
                raise NotNow("cannot-edit", message, "fix it under Files, or undo its last change in History")
            yield self.latest

    def once(self, request: str, change: Callable[[], Answer]) -> Answer:
        """Makes the change, unless this request has been answered before."""
        with self.lock:
            if request in self.history.answers:
                return self.history.answers[request]
            self.current()
            self._request = request
            try:
                answer = change()
                if request and self.history.answers.get(request) != answer:
                    with suppress(Fault):  # the change itself is safe already
                        self.note(Save(HistoryStep(answer=answer), request=request))
            finally:
                self._request = ""
            return answer

    def save(self, files: Mapping[str, bytes], step: HistoryStep, same_cards: bool = False) -> Snapshot:
        """With `same_cards`, each card keeps its key by its place, and a change that makes one vanish is refused."""
        return self.keep(self.try_out(files, same_cards=same_cards), step)

    def save_quickly(self, key: str, changes: Mapping[str, str], step: HistoryStep) -> bool:
        """Sets a card's fields without reading the other cards again. If that cannot be done, nothing is."""
        name = self.location.file.name
        data = self.read(name) or b""
        known = self.latest.unplaced
        lines = self.latest.card_lines or card_lines(known.deck, known.cards, data)
        if not lines or lines.data != data:
            return False
        pile, card = known.card(key)
        saved = quick_save(lines, known.deck, key, pile, card, changes)
        if not saved or len(saved.lines.data) > limits.TEXT_FILE_BYTES:
            return False
        roster = self.roster | {key: listing_of(pile.id, saved.card)}
        self.keep(Trial({name: saved.lines.data}, saved.deck, roster, None, saved.lines), step)
        return True

    def try_out(self, files: Mapping[str, bytes], like: Roster | None = None, same_cards: bool = False) -> Trial:
        """Nothing is written. `like` has the keys that the cards are expected to have."""
        if any(len(data) > limits.TEXT_FILE_BYTES for data in files.values()):
            message = f"the file would pass the limit of {limits.TEXT_FILE_BYTES // limits.MEGABYTE} MB"
            raise Fault("limit", message, "split the deck")
        deck = _read_with(self.location, files)
        cards = listings(deck)
        if same_cards:
            if len(cards) != len(self.roster):
                if too_large := next((problem for problem in deck.problems if problem.code == "limit"), None):
                    raise Fault(too_large.code, too_large.message, too_large.hint)
                message = "like this, it would be taken for a copy of another card, or for a Total row"
                raise Fault("cannot-edit", message, "keep typing; for more of the same card, raise that one's copies")
            return Trial(files, deck, dict(zip(self.roster, cards, strict=True)), None)
        if problem := why_unreadable(deck, self.roster):
            return Trial(files, deck, self.roster, problem)
        return Trial(files, deck, matched(cards, like or {}, self.roster), None)

    def keep(self, trial: Trial, step: HistoryStep) -> Snapshot:
        """Records the trial's files, and writes those that differ."""
        before = {name: self.read(name) for name in trial.files}
        for name in before.keys() & self.latest.texts & self.history.digests.keys():
            if self.history.digests[name] != digest_of(before[name]):
                self.latest = self._read(self.latest)
                raise self._overtaken(name)
        if changed := {name: data for name, data in trial.files.items() if data != before[name]}:
            writes = [(self.path(name), data) for name, data in changed.items()]
            with self._recording(step, before, changed, trial):
                write_all(writes)
            self.roster = trial.roster
            self.latest = self._read(self.latest, trial)
        return self.latest

    def hold(self, name: str, data: bytes, step: HistoryStep) -> None:
        """Puts a text in the history without writing it to its file."""
        with self._recording(replace(step, kind="held"), {name: self.read(name)}, {name: data}, None):
            pass

    def note(self, save: Save) -> None:
        """Records something that changes no file."""
        with self.writing(), self.history.recording(save, {}, {}):
            pass

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Puts a failure to write in words for a browser, without the teacher's folders."""
        self.path(self._history_name)
        if not self.folder.is_dir():  # writing would make it again, with a part of the deck in it
            raise NotNow("cannot-write", "the deck has been renamed or deleted", "ask your teacher where it is")
        try:
            yield
        except OSError:
            raise _cannot_write() from None
        except Fault as fault:
            if fault.code == "file-locked":
                hint = "ask your teacher to close it there"
                raise NotNow(fault.code, "the deck's file is open in another program", hint) from None
            if fault.code == "cannot-write":
                raise _cannot_write() from None
            raise

    def move_to(self, file: Path) -> None:
        """Go on with another file of the same folder as the deck."""
        self._open(_beside(self.location, file))
        self.latest = self._read(self.latest)

    def path(self, name: str) -> Path:
        """Raises a Fault if it leads out of the deck's folder, or to a file that a confined deck may not use."""
        is_own_record = name.startswith(f".cardpress/{self.location.file.stem}.")
        if self.location.confined and not is_own_record and not self._may_become(name):
            self.location.files().require_allowed(name)
        path = Path(os.path.realpath(self.folder / name))
        if not path.is_relative_to(self._real_folder):
            raise Fault("outside-folder", f"{quoted(name)} is outside the deck's folder", "replace the link by a copy")
        return path

    def name_of(self, path: Path | str) -> str:
        return Path(os.path.relpath(path, self.folder)).as_posix()

    def read(self, name: str) -> bytes | None:
        path = self.path(name)
        return self.location.files().read_bytes(path, limits.TEXT_FILE_BYTES) if path.is_file() else None

    def encoding_of(self, name: str) -> str | None:
        """The one that the deck states for this file."""
        return self._encodings.get(self.folder / name)

    def _may_become(self, name: str) -> bool:
        """Whether it is a new CSV file that this list can be converted to."""
        file = self.location.file
        is_named_after_it = re.fullmatch(rf"{re.escape(file.stem)}(-[0-9]+)?\.csv", name)
        return bool(is_named_after_it) and needs_converting(file.name) and not os.path.lexists(self.folder / name)

    def _open(self, location: Location) -> None:
        self.location = location
        self._history_name = f".cardpress/{location.file.name if location.files().loose else 'history'}"
        try:
            self.history = History(self.path(self._history_name), self._happened)
        except Fault:  # a link leads elsewhere, so nothing is read there, and `writing` refuses every save
            self.history = History(location.file / "none", self._happened)
        self.roster = self.history.roster(self.history.digests.get(ROSTER, "")) or self.roster

    def _happened(self, save: Save) -> bool:
        for name, (old, new) in save.files.items():
            with suppress(Fault, OSError, ValueError):
                if name != ROSTER and old != new and digest_of(self.read(name)) == old:
                    return False
        return True

    def _overtaken(self, name: str) -> Fault:
        """Why the history does not end with the file as it is."""
        self.path(self._history_name)
        if self.history.digests.get(name) != digest_of(self.read(name)):
            return _cannot_write()
        return NotNow("cannot-edit", f"{quoted(name)} was changed outside the editor just now", "try again")

    @contextmanager
    def _recording(self, step: HistoryStep, before: Contents, after: Contents, trial: Trial | None) -> Iterator[None]:
        save = Save(step, request="" if step.kind == "outside" or not step.label else self._request)
        if step.label:
            comparison = BeforeAndAfter(
                self.roster, trial.roster if trial else self.roster, before, after, self.encoding_of
            )
            row = self.history.row_for(step, is_fresh_start=step.replaces or comparison.removes_much(step))
            overwritten = comparison.overwritten(step, self.history)
            save = replace(save, row=row, changes=comparison.changes(step), overwritten=overwritten)
        if trial and not trial.unreadable:
            stored = self.history.find(self.history.digests.get(ROSTER, ""))
            before = {**before, ROSTER: stored or roster_bytes(self.roster)}
            after = {**after, ROSTER: roster_bytes(trial.roster)}
        with self.writing(), self.history.recording(save, before, after):
            yield

    def _stamps(self, last: Snapshot | None) -> Stamps:
        return stamped(dict.fromkeys([*nearby(self.location), *(last.read if last else ())]))

    def _read(self, last: Snapshot | None, saved: Trial | None = None) -> Snapshot:
        """`saved` spares reading the deck again, if nothing else has changed meanwhile."""
        stamps = self._stamps(last)  # before the reading, so that a change during it is seen the next time
        contents = self._contents(last.texts if last else [])
        is_known = all(self.history.digests.get(name) == digest_of(data) for name, data in contents.items())
        if last and saved and is_known and self._is_only_change(saved, last.stamps, stamps):
            trial = saved
        else:
            trial = self.try_out({name: data for name, data in contents.items() if data is not None})
        shown, late_read = self._to_show(trial, last)
        deck = shown.deck
        self._encodings = deck.files.encodings | trial.deck.files.encodings
        read = _files_behind(deck, last) | _files_behind(trial.deck, last)
        texts = text_names(deck, map(self.name_of, read))
        contents |= self._contents([name for name in texts if name not in contents])
        with suppress(Fault):  # a folder that cannot be written still opens
            self._record_outside_edits(contents, trial)
        self.roster = trial.roster
        return Snapshot(
            unplaced=shown,
            read=tuple(read),
            stamps=stamped(path for path in read if path not in stamps) | stamps,
            version=last.version + 1 if last else 1,
            read_at=time.monotonic(),
            unreadable=trial.unreadable,
            unreadable_deck=trial.deck if trial.unreadable else None,
            texts=texts,
            late_read=late_read,
            card_lines=trial.card_lines,
        )

    def _to_show(self, trial: Trial, last: Snapshot | None) -> tuple[KeyedDeck, LateRead | None]:
        """The trial's deck, or else the last that could be read. After a quick save, also the way to read it whole."""
        if not trial.unreadable:
            whole_read = partial(_read_with, self.location, trial.files)
            late_read = LateRead(whole_read, trial.roster) if trial.card_lines else None
            return KeyedDeck(trial.deck, keyed_cards(trial.roster, trial.deck)), late_read
        if last and last.unplaced.cards:
            return last.unplaced, last.late_read
        if readable := self._last_readable():
            return KeyedDeck(readable, keyed_cards(self.roster, readable)), None
        return KeyedDeck(trial.deck, {}), None

    def _contents(self, names: list[str]) -> dict[str, bytes | None]:
        contents = {}
        for name in names:
            with suppress(Fault):  # reading the deck reports it
                contents[name] = self.read(name)
        return contents

    def _is_only_change(self, saved: Trial, old: Stamps, new: Stamps) -> bool:
        written = {self.folder / name for name in saved.files}
        return old.keys() == new.keys() and all(old[path] == new[path] for path in new.keys() - written)

    def _last_readable(self) -> Deck | None:
        digests = self.history.readable_digests
        files = {name: self.history.find(digest) or b"" for name, digest in digests.items() if name != ROSTER}
        with suppress(Fault):
            deck = self.try_out(files).deck
            if self.roster and listings(deck) == list(self.roster.values()):
                return deck
        return None

    def _record_outside_edits(self, contents: Contents, trial: Trial) -> None:
        """Files and cards that the history does not know yet are stored too, so that their next change shows."""
        known = self.history.digests
        edited = {name: data for name, data in contents.items() if name in known and known[name] != digest_of(data)}
        if edited:
            before = {name: self.history.find(known[name]) for name in edited}
            label = f"Changed {listed(edited, 'and')} outside the editor"
            with self._recording(HistoryStep(label, kind="outside", replaces=True), before, edited, trial):
                pass
        new = {name: data for name, data in contents.items() if name not in known}
        if new or (not edited and (trial.roster != self.roster or ROSTER not in known)):
            with self._recording(HistoryStep(), new, new, trial):
                pass


def _read_with(location: Location, files: Mapping[str, bytes]) -> Deck:
    gateway = location.files()
    gateway.unsaved = {location.file.parent / name: data for name, data in files.items()}
    return read_deck(location, files=gateway)


def _files_behind(deck: Deck, last: Snapshot | None) -> dict[Path, None]:
    """A deck that is used again has since read the templates and fonts for its previews, which do not count."""
    is_used_again = last and deck.files is last.unplaced.deck.files
    return dict.fromkeys(last.read if last and is_used_again else deck.files.read)


def _beside(location: Location, file: Path) -> Location:
    return replace(location, path=file, file=file)


def _cannot_write() -> Fault:
    hint = "ask your teacher to check that the disk has room, and that the deck's folder is not read-only"
    return NotNow("cannot-write", "the deck's folder cannot be written to", hint)
