"""Everything that was handed in to a class's folder: decks, what cannot be read, and what is probably neither."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Fault, listed, quoted
from generator.safe_write.manifest import MANIFEST_FILE
from generator.source.discovery import (
    Location,
    deck_file,
    files_named_by,
    is_searched,
    locate,
    may_hold_cards,
    search,
    stem_of,
    visible_entries,
    with_distinct_names,
)
from generator.source.endings import ARCHIVE_ENDINGS, HANDED_IN_WRONGLY, PICTURE_ENDINGS

_SHARED_FOLDERS = ("out", "output", "pictures", "images", "img", "photos", "art", "icons", "assets", "docs")
_MOST_NAMED = 4
_FORMATS = "a deck.yaml, a spreadsheet (xlsx, ods, CSV) or a list (txt, md, docx, JSON)"


class Unreadable(NamedTuple):
    location: Location
    fault: Fault


@dataclass
class Submissions:
    decks: list[Location] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    passed_over: list[Path] = field(default_factory=list)  # not cards, but it could be someone's work

    def add(self, more: "Submissions") -> None:
        self.decks += more.decks
        self.unreadable += more.unreadable
        self.passed_over += more.passed_over


def find_submissions(paths: Sequence[Path], assignment: Path | None = None) -> Submissions:
    """All that is at or below the paths, once, each with an output name of its own."""

    def handed_in(decks: Iterable[Location]) -> list[Location]:
        return [deck for deck in decks if not (assignment and deck.file.resolve() == assignment.resolve())]

    decks: list[Location] = []
    rest = Submissions()
    for path in paths:
        found = list(search(path))
        others = Submissions() if deck_file(path) else _beside(handed_in(found), path, is_top=True)
        decks += found if found or others.decks or others.unreadable else [locate(path)]
        rest.add(others)

    # Decks that are known by their endings are named first, so that no stray file moves their output folders.
    decks = with_distinct_names(_once(decks))
    known = {_identity(deck.file) for deck in decks}
    decks += with_distinct_names([each for each in _once(rest.decks) if _identity(each.file) not in known], decks)
    faults = {_identity(each.location.file): each.fault for each in rest.unreadable}
    places = [each for each in _once(each.location for each in rest.unreadable) if _identity(each.file) not in known]
    return Submissions(
        handed_in(decks),
        [Unreadable(place, faults[_identity(place.file)]) for place in with_distinct_names(places, decks)],
        [path for path in dict.fromkeys(rest.passed_over) if _identity(path) not in known],
    )


def _beside(decks: Sequence[Location], folder: Path, *, is_top: bool = False) -> Submissions:
    """What else a folder holds. `decks` are those at or below it that are known by their endings."""
    here = [deck for deck in decks if deck.file.parent == folder]
    named = {path for deck in here for path in files_named_by(deck)}
    stems = {stem_of(deck.file.name).casefold() for deck in here}
    found = Submissions()
    for entry in visible_entries(folder):
        if os.path.isdir(entry) and entry.suffix.lower() not in HANDED_IN_WRONGLY:  # noqa: PTH112
            if is_searched(entry) and not deck_file(entry) and not _is_output(entry):
                found.add(_in_subfolder([deck for deck in decks if entry in deck.file.parents], entry, bool(here)))
        elif not may_hold_cards(entry.name) and entry not in named:
            found.add(_file(entry, is_copy=entry.stem.casefold() in stems))
    found.decks = [deck for deck in found.decks if deck.file not in named]

    # In one group's own folder, whatever lies around the deck is not another group's work.
    every_deck = [*decks, *found.decks]
    if len(every_deck) == 1 and (not is_top or every_deck[0].file.parent == folder):
        files = [each.location.path for each in found.unreadable if each.location.path == each.location.file]
        return Submissions(found.decks, [], found.passed_over + files)
    if is_top and not every_deck and not any(_holds_work(each.location.path) for each in found.unreadable):
        return Submissions(passed_over=found.passed_over)  # this is no class's folder at all
    return found


def _in_subfolder(decks: Sequence[Location], folder: Path, is_beside_loose_decks: bool) -> Submissions:
    found = _beside(decks, folder)
    if decks or found.decks:
        return found
    entries = visible_entries(folder)
    if folder.name.lower() in _SHARED_FOLDERS:
        return Submissions()
    if is_beside_loose_decks and entries and all(each.suffix.lower() in PICTURE_ENDINGS for each in entries):
        return Submissions(passed_over=[folder])
    names = listed([quoted(each.name) for each in entries], "and", _MOST_NAMED)
    message = f"the folder {quoted(folder.name)} " + (f"has no deck, only {names}" if entries else "is empty")
    return Submissions(unreadable=[Unreadable(locate(folder), Fault("no-deck", message, f"it needs {_FORMATS}"))])


def _file(file: Path, *, is_copy: bool) -> Submissions:
    """`is_copy` if a deck beside it has the same name."""
    from generator.source.loose_files import LooseKind, kind_of  # it loads the list readers

    kind = kind_of(file)
    is_unpacked = file.suffix.lower() in ARCHIVE_ENDINGS and os.path.isdir(file.with_suffix(""))  # noqa: PTH112
    if kind is LooseKind.SUPPORTING:
        return Submissions()
    if kind is LooseKind.UNSURE or is_copy or is_unpacked:
        return Submissions(passed_over=[file])
    if kind is LooseKind.LIST:
        return Submissions(decks=[locate(file)])
    fault = _why_unreadable(file, is_empty=kind is LooseKind.EMPTY)
    return Submissions(unreadable=[Unreadable(Location(file, file, file.stem), fault)])


def _why_unreadable(file: Path, *, is_empty: bool) -> Fault:
    name = quoted(file.name)
    ending = file.suffix.lower()
    if is_empty:
        return Fault("no-cards", f"{name} is empty", "save it and hand it in again")
    if ending in ARCHIVE_ENDINGS:
        return Fault("wrong-file", f"{name} is still packed", "unpack it into a folder here")
    if ending == ".docx":
        return Fault("no-cards", f"{name} has no table or list of cards", "put them in a table, one card in each row")
    return Fault("wrong-file", f"cards cannot be read from a {ending} file like {name}", f"save them as {_FORMATS}")


def _holds_work(path: Path) -> bool:
    return any(each.suffix.lower() in (*HANDED_IN_WRONGLY, ".docx") for each in (path, *visible_entries(path)))


def _is_output(folder: Path) -> bool:
    """The first release wrote no manifest."""
    marks = [mark for inner in visible_entries(folder) for mark in (inner / MANIFEST_FILE, inner / "cards.pdf")]
    return any(map(os.path.lexists, [folder / MANIFEST_FILE, *marks]))


def _identity(path: Path) -> str:
    return os.path.abspath(path)  # noqa: PTH100 (links stay as they are)


def _once(locations: Iterable[Location]) -> list[Location]:
    found: dict[str, Location] = {}
    for location in locations:
        found.setdefault(_identity(location.file), location)
    return list(found.values())
