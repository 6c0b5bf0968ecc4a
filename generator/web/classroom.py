"""One class as its page is told of it."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from generator.diagnostics import Fault
from generator.edit.assignment import read_form
from generator.naming import digest
from generator.project.decks import Project
from generator.project.groups import ASSIGNMENT_FILE, entry_holding, passed_over
from generator.project.library.items import Item
from generator.source.discovery import Location, deck_file, visible_entries
from generator.source.submissions import Unreadable
from generator.web import moves
from generator.web.hints import editor_hint, editor_message
from generator.web.site import Site
from generator.web.views import Json

NAMED = "all"  # what addresses call the decks that were named in the command


@dataclass(frozen=True)
class Classroom:
    site: Site
    paths: Sequence[Path]

    @classmethod
    def called(cls, name: str, site: Site) -> "Classroom | None":
        if site.named:
            return cls(site, site.named) if name == NAMED else None
        rooms = (cls(site, [entry]) for entry in visible_entries(site.home) if entry.name == name)
        return next((room for room in rooms if room.folder), None)

    @property
    def folder(self) -> Path | None:
        """None if the command named one deck, or several places."""
        first = self.paths[0]
        return first if len(self.paths) == 1 and os.path.isdir(first) and not deck_file(first) else None  # noqa: PTH112

    @property
    def title(self) -> str:
        return self.folder.resolve().name if self.folder else "All decks"

    def own_folder(self) -> Path:
        if not self.folder:
            raise Fault("cannot-edit", "these decks are not one class's folder", "open the folder that holds them")
        return self.folder

    def group(self, key: str) -> Location:
        decks = self.site.submissions(self.paths).decks
        if not (found := next((deck for deck in decks if self.site.identity(deck) == key), None)):
            raise _group_is_gone()
        return found

    def remove(self, name: str) -> str:
        """Moves a file or folder to the class's own bin, and returns its id there."""
        entry = next((entry for entry in visible_entries(self.own_folder()) if entry.name == name), None)
        if not entry:
            raise _group_is_gone()
        return moves.to_bin(self.site, Item.at(entry)).id

    def put_back(self, wanted: str) -> None:
        moves.from_bin(self.site, self.own_folder(), wanted)

    def project(self, *, with_assignment: bool) -> Project:
        """Each deck is read as its editor reads it, so a group's file reaches no more here than there."""
        found = self.site.submissions(self.paths)
        decks = []
        unreadable = list(found.unreadable)
        for deck in found.decks:
            try:
                decks.append(replace(self.site.session_for(deck).workspace.location, name=deck.name))
            except Exception as error:  # one deck never stops the others
                unreadable.append(Unreadable(deck, _as_fault(error)))
        file = self.folder / ASSIGNMENT_FILE if self.folder and with_assignment else None
        return Project(decks, file if file and read_form(file).is_in_use else None, unreadable=unreadable)

    def view(self) -> Json:
        found = self.site.submissions(self.paths)
        groups = [self._group_view(deck) for deck in found.decks]
        groups += [self._unreadable_view(*each) for each in found.unreadable]
        others = passed_over(self.folder, found) if self.folder else found.passed_over
        return {
            "title": self.title,
            "home": None if self.site.named else f"/{self.site.token}/",
            "groups": sorted(groups, key=lambda group: group["name"].casefold()),
            "passed_over": [self._inside(path) for path in others],
            "assignment": self._assignment_view(),
        }

    def invitation_view(self, deck: Location) -> Json:
        invitation = self.site.invitation(deck)
        return {
            "name": deck.name,
            "code": invitation.code,
            "link": invitation.link,
            "join": self.site.sharing.join_link,
            "qr": invitation.qr_picture(),
        }

    def _assignment_view(self) -> Json | None:
        if not self.folder:
            return None
        saved = read_form(self.folder / ASSIGNMENT_FILE)
        form = asdict(saved.form) | {"checks": [rule._asdict() for rule in saved.form.checks]}
        mistakes = [editor_message(mistake) for mistake in saved.mistakes]
        return {"form": form, "version": saved.version, "mistakes": mistakes, "in_use": saved.is_in_use}

    def _group_view(self, deck: Location) -> Json:
        try:
            state = self.site.session_for(deck).state()
        except Exception as error:  # one deck never hides the others
            return self._unreadable_view(deck, _as_fault(error))
        check = state["check"]
        unmet = check.get("unmet")
        link = self.site.teacher_link(deck)
        first = next((card for pile in state["piles"] for card in pile["cards"]), None)
        errors = (_with_place(problem) for problem in check["problems"] if problem["severity"] == "error")
        return {
            "key": self.site.identity(deck),
            "name": deck.name,
            "entry": self._entry(deck),
            "title": state["title"],
            "cards": state["total"],
            "sheets": (check.get("printing") or {}).get("sheets"),
            "paper": sum(need["sheets"] for need in check.get("paper", ())),
            "errors": check["errors"],
            "warnings": check["warnings"] - len(unmet or ()),
            "pending": check["pending"],
            "trouble": next(errors, ""),
            "unmet": unmet,
            "open": link,
            "picture": first and f"{link}cards/{first['key']}/front.jpg?look={first['look']}",
            "code": self.site.invitation(deck).code if self.site.sharing.is_on else None,
        }

    def _unreadable_view(self, place: Location, fault: Fault) -> Json:
        trouble = "; ".join(filter(None, (editor_message(fault.message), _cure(place, fault))))
        return {
            "key": digest(str(place.path)),
            "name": place.name,
            "entry": self._entry(place),
            "trouble": trouble,
            "open": None,
        }

    def _entry(self, place: Location) -> str | None:
        return entry_holding(place, self.folder).name if self.folder else None

    def _inside(self, path: Path) -> str:
        return (path.relative_to(self.folder) if self.folder else path).as_posix()


def _with_place(problem: Json) -> str:
    """A tile does not show the file, so a message that says "here" needs its line."""
    if problem["cell"]:
        return f"{problem['message']} ({problem['file']}, cell {problem['cell']})"
    if problem["line"]:
        return f"{problem['message']} ({problem['file']}, line {problem['line']})"
    return str(problem["message"])


def _cure(place: Location, fault: Fault) -> str:
    if fault.code == "no-deck" and not visible_entries(place.path):
        return "to start a deck in it, press Add groups and type its name"
    if fault.code in ("no-deck", "wrong-file"):
        return "add it again as a spreadsheet, a list or a zip file of a deck"
    return editor_hint(fault.full_hint())


def _group_is_gone() -> Fault:
    return Fault("no-deck", "that group is not in this class any more", "it may have been removed or renamed")


def _as_fault(error: Exception) -> Fault:
    if isinstance(error, Fault):
        return error
    return Fault("internal", f"this deck could not be opened ({error!r})", "please report it, with this deck")
