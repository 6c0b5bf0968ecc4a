"""How many of a class's groups could print now, for its tile on the home page. It opens no session."""

import threading
from pathlib import Path

from generator.edit.assignment import read_form
from generator.project.decks import Project
from generator.project.groups import ASSIGNMENT_FILE
from generator.project.library.items import Item, stamp_of
from generator.source.discovery import Location
from generator.web.print_panel import panel_choices
from generator.web.site import Site
from generator.web.views import Json


class Readiness:
    """Remembers each deck's last verdict while the server runs, so one group's typing checks only that group again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._verdicts: dict[Path, tuple[str, bool]] = {}  # by the deck's file, with the version that was checked

    def of_class(self, folder: Path, site: Site) -> Json:
        found = site.submissions([folder])
        rules = read_form(folder / ASSIGNMENT_FILE)
        assignment = folder / ASSIGNMENT_FILE if rules.is_in_use else None
        ready = 0
        for deck in found.decks:
            version = f"{stamp_of(Item.at(deck.path)).version} {rules.version}"
            with self._lock:  # one deck at a time, so that students' own checks get their turns
                checked, is_ready = self._verdicts.get(deck.file, ("", False))
                if checked != version:
                    is_ready = site.pools.checkers.start(_is_ready, deck, assignment).result()
                    self._verdicts[deck.file] = (version, is_ready)
            ready += is_ready
        return {"groups": len(found.decks) + len(found.unreadable), "ready": ready}


def _is_ready(deck: Location, assignment: Path | None) -> bool:
    (run,) = Project([deck], assignment).check(panel_choices({}))
    return not run.result.count("error")
