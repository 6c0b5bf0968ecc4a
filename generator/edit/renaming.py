"""Remembers what each card used to be called, so that the rest of the deck can be made to follow a new name."""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from generator.deck.model import Card, Deck
from generator.diagnostics import Fault, quoted
from generator.edit.card_keys import roster_key
from generator.edit.mentions import NameChange
from generator.edit.name_uses import RulebookFile, Use, name_uses
from generator.edit.open_files import OpenFiles
from generator.edit.saves import HistoryStep
from generator.edit.snapshot import Snapshot, rulebook_name
from generator.edit.texts import read_text
from generator.edit.workspace import Workspace
from generator.safe_write import write_all

# Names are saved as they are typed. One counts as meant if it stood this long, or the deck began to use it.
_MEANT_AFTER_SECONDS = 60
_LARGEST_WATCHED_PATTERN = 300  # one key press renames all of a pattern's cards, and each old name is searched for
_MOST_RENAMED_AT_ONCE = 30  # more is a new list, and searching for all its old names would slow down every save
_GIVEN_BY_EDITOR = re.compile(r"(New card|.* copy)( \d+)?")


class RenameOffer(NamedTuple):
    key: str
    old: str
    new: str
    places: list[str]


@dataclass
class _Names:
    """Of one card. `uses` is how often the deck had its present name in it when the card got that name."""

    present: str
    since: float = 0
    uses: int = 0
    former: list[str] = field(default_factory=list)


def _watched(snapshot: Snapshot) -> dict[str, Card]:
    cards = ((key, card) for key, (_, card) in snapshot.unplaced.cards.items())
    return {key: card for key, card in cards if not card.pattern or card.pattern.size <= _LARGEST_WATCHED_PATTERN}


class Renames:
    """Old names are kept after the deck has followed, because Undo can bring them back."""

    def __init__(self, workspace: Workspace) -> None:
        self.dismissals = 0
        self._workspace = workspace
        self._file = f".cardpress/{workspace.location.file.stem}.names.json"
        self._lock = threading.RLock()
        self._names = self._stored()
        self._seen: Snapshot | None = None
        self._offers: list[RenameOffer] = []
        self._followed = self._present_names()
        self.offers()

    def offers(self) -> list[RenameOffer]:
        """One for each old name that is still in use. Ask after each change: this is how renames are noticed."""
        with self._lock:
            snapshot = self._workspace.latest
            if snapshot is not self._seen:
                watched = _watched(snapshot)
                self._notice(snapshot, watched)
                self._offers = self._find_offers(snapshot, watched)
                self._seen = snapshot
            return self._offers

    def recent(self) -> dict[str, str]:
        """Old and new names since the editor started or the deck last followed, whether or not the old are in use."""
        present = self._present_names()
        taken = set(present.values())
        pairs = ((self._followed.get(key, ""), name) for key, name in present.items())
        return {old: new for old, new in pairs if old and new and old not in taken}

    def follow(self, author: str, old: str = "", new: str = "") -> None:
        """For one offer, which must still stand as the person saw it, or else for all."""
        with self._workspace.editing(), self._lock:
            offers = [offer for offer in self.offers() if old in ("", offer.old)]
            if any(new not in ("", offer.new) for offer in offers):
                raise Fault("cannot-edit", "the card has been renamed again", "check its new name, then try again")
            for offer in offers:
                files = OpenFiles(self._workspace)
                for use in self._uses(self._workspace.latest.deck, self._change(offer.old, offer.new)):
                    use.change(files)
                step = HistoryStep(f"Changed {quoted(offer.old)} to {quoted(offer.new)} everywhere", author)
                self._workspace.save(files.data, step)
            self._followed = self._present_names()

    def dismiss(self, old: str) -> None:
        with self._lock:
            for names in self._names.values():
                names.former = [name for name in names.former if name != old]
            self._offers = [offer for offer in self._offers if offer.old != old]
            self.dismissals += 1
            self._store()

    def _present_names(self) -> dict[str, str]:
        return {key: card.name for key, (_, card) in self._workspace.latest.unplaced.cards.items()}

    def _notice(self, snapshot: Snapshot, watched: dict[str, Card]) -> None:
        changed = {
            key: card.name
            for key, card in watched.items()
            if key not in self._names or self._names[key].present != card.name
        }
        is_new_list = len({roster_key(key) for key in changed if key in self._names}) > _MOST_RENAMED_AT_ONCE
        for key, name in changed.items():
            if key in self._names and not is_new_list:
                self._names[key] = self._renamed(snapshot, self._names[key], name)
            else:
                self._names[key] = _Names(name)
        if changed:
            self._store()

    def _renamed(self, snapshot: Snapshot, names: _Names, new: str) -> _Names:
        old = names.present
        names.former = [name for name in names.former if name != new]
        if old and not _GIVEN_BY_EDITOR.fullmatch(old):
            has_stood = time.time() - names.since > _MEANT_AFTER_SECONDS
            if has_stood or self._count(snapshot, old) > names.uses:
                names.former.append(old)
        return _Names(new, time.time(), self._count(snapshot, new), names.former)

    def _count(self, snapshot: Snapshot, name: str) -> int:
        if not name:
            return 0
        change = NameChange(name, name, others=())
        self._uses(snapshot.unplaced.deck, change)
        return change.found

    def _find_offers(self, snapshot: Snapshot, watched: dict[str, Card]) -> list[RenameOffer]:
        if not any(names.former for names in self._names.values()):
            return []
        taken = {card.name.casefold() for _, card in snapshot.unplaced.cards.values()}
        offers: dict[str, RenameOffer] = {}
        for key, card in watched.items():
            for old in self._names[key].former:
                if card.name and old.casefold() not in taken:
                    uses = self._uses(snapshot.unplaced.deck, self._change(old, card.name))
                    offers[old] = RenameOffer(key, old, card.name, list(dict.fromkeys(use.place for use in uses)))
        return [offer for offer in offers.values() if offer.places]

    def _change(self, old: str, new: str) -> NameChange:
        cards = self._workspace.latest.unplaced.cards
        others = [card.name for _, card in cards.values()]
        others += (name for names in self._names.values() for name in names.former)
        return NameChange(old, new, others)

    def _uses(self, deck: Deck, change: NameChange) -> list[Use]:
        """Finding them takes only the deck's values. Changing them takes its positions too."""
        rulebook = RulebookFile("", "")
        with suppress(Fault):  # there is none, or it cannot be read, which is reported already
            name = rulebook_name(deck)
            rulebook = RulebookFile(str(self._workspace.folder / name), read_text(self._workspace, name))
        return name_uses(deck, rulebook, change)

    def _stored(self) -> dict[str, _Names]:
        try:
            stored = json.loads(self._workspace.read(self._file) or b"{}")
            return {
                key: _Names(str(each["present"]), float(each["since"]), int(each["uses"]), [*map(str, each["former"])])
                for key, each in stored.items()
            }
        except (Fault, ValueError, TypeError, KeyError, AttributeError):
            return {}  # a damaged file costs only the offers

    def _store(self) -> None:
        data = json.dumps({key: asdict(names) for key, names in self._names.items()}).encode()
        with suppress(Fault, OSError):  # a folder that cannot be written still opens
            write_all([(self._workspace.path(self._file), data)])
