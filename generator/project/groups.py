"""A class's groups: adding them, and finding whatever else lies in its folder."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from generator.diagnostics import Fault, listed, quoted
from generator.project.library.disk import explained, hidden_folder, is_print_record, move_item
from generator.project.library.items import Item
from generator.project.library.names import SUPPORTING_FOLDERS, free_path, is_taken, safe_name, tidy_title
from generator.project.library.unpacking import unpack
from generator.project.new import create_deck
from generator.source.discovery import Location, deck_file, hidden_decks, stem_of, visible_entries
from generator.source.files import entries_of, folded
from generator.source.submissions import Submissions

ASSIGNMENT_FILE = "assignment.yaml"
_MOST_AT_ONCE = 60


class Added(NamedTuple):
    name: str  # of its folder
    is_new: bool


def add_groups(folder: Path, typed_names: Sequence[str], starter: str | None) -> list[str]:
    """Each gets a copy of a bundled deck, or with None a blank one. If a name will not do, no group is added."""
    names = [safe_name(tidy_title(name)) for name in typed_names if name.strip()]
    if not 1 <= len(names) <= _MOST_AT_ONCE:
        message = f"add between 1 and {_MOST_AT_ONCE} groups at a time"
        raise Fault("bad-options", message, "type each group's name on a line of its own")
    times_typed = Counter(map(folded, names))
    if twice := next((name for name in names if times_typed[folded(name)] > 1), None):
        raise Fault(
            "bad-options", f"{quoted(twice)} is in the list more than once", "give each group a name of its own"
        )
    if taken := [quoted(name) for name in names if not _is_free(folder, name)]:
        are = "is" if len(taken) == 1 else "are"
        raise Fault("bad-options", f"{listed(taken, 'and')} {are} taken", "give each group a name of its own")
    for name in names:
        create_deck(folder / name, starter)
    return names


def add_submission(folder: Path, file_name: str, data: bytes) -> Added:
    """A zip file is unpacked. The same work is not added twice.

    It always gets a folder of its own: a deck.yaml in the class's folder would hide every other group.
    """
    typed = PureWindowsPath(file_name).name  # it splits at both kinds of slash
    name = safe_name(stem_of(typed))
    with explained(f"{quoted(typed)} could not be added"), hidden_folder(folder) as work:
        if typed.lower().endswith(".zip"):
            unpack(data, work)
            work = _innermost(work)
        else:
            (work / safe_name(typed)).write_bytes(data)
        alike = (entry for entry in visible_entries(folder) if folded(entry.name).startswith(folded(name)))
        if same := next((entry for entry in alike if _holds_all_of(entry, work)), None):
            return Added(same.name, is_new=False)
        return Added(move_item(Item.at(work), free_path(folder, name)).path.name, is_new=True)


def passed_over(folder: Path, found: Submissions) -> list[Path]:
    """What a class's folder holds that is neither a deck, nor unreadable work, nor the assignment."""
    places = [*found.decks, *(each.location for each in found.unreadable)]
    used = {entry_holding(place, folder) for place in places}
    rest = [entry for entry in visible_entries(folder) if entry not in used and not _is_supporting(entry)]
    hidden = [file for files in hidden_decks(found.decks).values() for file in files]
    return [path for path in dict.fromkeys([*rest, *found.passed_over, *hidden]) if path != folder / ASSIGNMENT_FILE]


def entry_holding(place: Location, folder: Path) -> Path:
    """The file or folder, directly in the class's folder, that is this submission or has it inside."""
    # A converted list is known by its real path.
    inside = place.file.relative_to(folder if place.file.is_relative_to(folder) else folder.resolve())
    return folder / inside.parts[0]


def _is_free(folder: Path, name: str) -> bool:
    """An empty folder that the teacher has made can become the group."""
    entries = {entry for entry in visible_entries(folder) if entry.name != name or not _is_empty_folder(entry)}
    used = {ASSIGNMENT_FILE, *(folded(stem_of(entry.name)) for entry in entries)}
    own = None if folder / name in entries else folder / name
    return folded(name) not in used and not is_taken(folder, name, but_for=own)


def _is_empty_folder(entry: Path) -> bool:
    return entry.is_dir() and not entry.is_symlink() and not entries_of(entry)


def _is_supporting(entry: Path) -> bool:
    return entry.name.lower() in SUPPORTING_FOLDERS or is_print_record(entry)


def _innermost(folder: Path) -> Path:
    """Zipping a folder wraps its files in that folder."""
    entries = visible_entries(folder)
    is_wrapper = len(entries) == 1 and entries[0].is_dir() and not deck_file(folder)
    return _innermost(entries[0]) if is_wrapper else folder


def _holds_all_of(folder: Path, work: Path) -> bool:
    copies = {file: folder / file.relative_to(work) for file in work.rglob("*") if file.is_file()}
    return bool(copies) and all(
        copy.is_file() and copy.read_bytes() == file.read_bytes() for file, copy in copies.items()
    )
