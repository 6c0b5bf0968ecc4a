"""A deck at one moment, the files that it can be edited through, and whether it could be read."""

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Fault, Problem, quoted
from generator.edit.card_keys import keyed_cards, roster_key
from generator.edit.quick_save import CardLines
from generator.edit.roster import Roster
from generator.source.discovery import YAML_ENDINGS, Location

TEXT_ENDINGS = (*YAML_ENDINGS, ".csv", ".tsv", ".md", ".markdown", ".txt")
_MOST_WATCHED = 1000
Stamps = dict[Path, tuple[int, int, int]]


@dataclass(frozen=True, eq=False)
class KeyedDeck:
    deck: Deck
    cards: Mapping[str, tuple[Pile, Card]]  # by key

    def card(self, key: str) -> tuple[Pile, Card]:
        """If a pattern no longer makes this card, its first card stands in, so that typing still reaches it."""
        if not (found := self.cards.get(key) or self.written_cards.get(roster_key(key))):
            raise Fault("cannot-edit", "this card is not in the deck any more", "History can bring it back")
        return found

    @cached_property
    def written_cards(self) -> dict[str, tuple[Pile, Card]]:
        """By the roster's keys."""
        first: dict[str, tuple[Pile, Card]] = {}
        for key, found in self.cards.items():
            first.setdefault(roster_key(key), found)
        return first


class LateRead:
    """The whole read that a quick save left out. It happens once, if anyone asks for it."""

    def __init__(self, read: Callable[[], Deck], roster: Roster) -> None:
        self._read = read
        self._roster = roster
        self._lock = threading.Lock()
        self._result: KeyedDeck | None = None

    def result(self) -> KeyedDeck:
        with self._lock:
            if self._result is None:
                deck = self._read()
                self._result = KeyedDeck(deck, keyed_cards(self._roster, deck))
            return self._result


@dataclass(frozen=True, eq=False)
class Snapshot:
    """While the files cannot be read, `deck` and `cards` are the last that could be.

    `unplaced` has the same values as those two, and never waits for a read. Its positions and problems may be old.
    """

    unplaced: KeyedDeck
    read: tuple[Path, ...]  # the files that the cards came from
    stamps: Stamps
    version: int
    read_at: float
    unreadable: Problem | None
    unreadable_deck: Deck | None
    texts: list[str]  # the only files that can be opened as text; the history follows these
    late_read: LateRead | None  # if `unplaced` came from a quick save
    card_lines: CardLines | None  # for the next quick save

    @property
    def placed(self) -> KeyedDeck:
        return self.late_read.result() if self.late_read else self.unplaced

    @property
    def deck(self) -> Deck:
        return self.placed.deck

    @property
    def on_disk(self) -> Deck:
        return self.unreadable_deck or self.deck

    @property
    def cards(self) -> Mapping[str, tuple[Pile, Card]]:
        return self.placed.cards

    @property
    def written_cards(self) -> dict[str, tuple[Pile, Card]]:
        return self.placed.written_cards

    def card(self, key: str) -> tuple[Pile, Card]:
        return self.placed.card(key)

    def pile(self, name: str) -> Pile:
        if not (pile := next((pile for pile in self.deck.piles if pile.id == name and pile.cards), None)):
            raise Fault("cannot-edit", f"there is no pile {quoted(name)} with cards in it", "give it one under Files")
        return pile


def errors_hiding_cards(deck: Deck) -> list[Problem]:
    """A card whose count is wrong is still there."""
    return [problem for problem in deck.problems if problem.severity == "error" and problem.code != "bad-count"]


def why_unreadable(deck: Deck, known: Roster) -> Problem | None:
    """The error that hides all the cards, a whole pile of the known ones, or the rest of a spreadsheet."""
    errors = errors_hiding_cards(deck)
    piles = [pile.id for pile, _ in deck.written_cards()]
    if not piles:
        return next(iter(errors), None)
    if deck.complete or len(piles) >= len(known):
        return None
    if {card.pile for card in known.values()} - set(piles):
        return next(iter(errors), None)
    return next((error for error in errors if error.code == "bad-sheet"), None)


def rulebook_name(deck: Deck) -> str:
    """The file that the rulebook is or would be in. Empty if a loose deck names none, or names no file."""
    try:
        return deck.files.find(deck.rulebook.file).relative_to(deck.files.folder).as_posix()
    except Fault:
        return "" if deck.files.loose or deck.rulebook.file else "rulebook.md"


def text_names(deck: Deck, read: Iterable[str]) -> list[str]:
    templates = [] if deck.files.loose else deck.files.names_in("templates")
    names = [deck.location.file.name, *read, *templates, rulebook_name(deck)]
    return [name for name in dict.fromkeys(names) if name.lower().endswith(TEXT_ENDINGS)]


def nearby(location: Location) -> list[Path]:
    """Files that the deck may come to name, or that only a build reads."""
    paths: list[Path] = []
    is_loose = location.files().loose
    for folder, subfolders, names in os.walk(location.file.parent):
        paths += (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$")))
        own = ("pictures", "templates", "themes") if is_loose else tuple(subfolders)
        searched = sorted(name for name in subfolders if name in own and not name.startswith("."))
        subfolders[:] = searched if len(paths) < _MOST_WATCHED else []
    return paths[:_MOST_WATCHED]


def stamped(paths: Iterable[Path]) -> Stamps:
    stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
