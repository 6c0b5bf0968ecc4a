"""The decks that the editor can open: those that were named, and what a class's folder holds just now."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Fault, Problems
from generator.project.decks import Project
from generator.rules.assignment import ASSIGNMENT
from generator.settings import home_folder
from generator.source.discovery import YAML_ENDINGS, Location, stem_of
from generator.source.nodes import Mapping
from generator.source.repair import read_yaml
from generator.source.submissions import Submissions, find_submissions


def ready_home() -> Path:
    """The user's Cardpress folder, which is made on first use."""
    home = home_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        hint = "move whatever has that name, or name another folder in CARDPRESS_HOME"
        raise Fault("cannot-write", f"the folder {home} cannot be made: {error.strerror}", hint) from None
    return home


def editable_project(paths: Sequence[Path], *, shared: bool) -> Project:
    """Raises a Fault if the editor cannot start on these paths."""
    project = Project.find(paths)
    _require_editable(project, shared=shared)
    return replace(project, decks=[deck for deck in project.decks if deck.file in paths or not is_assignment(deck)])


def _require_editable(project: Project, *, shared: bool) -> None:
    """Raises a Fault for a deck that is missing, or whose shared link would open other people's files."""
    if project.unreadable and not project.decks:
        raise project.unreadable[0].fault
    for deck in project.decks:
        if not os.path.isfile(deck.file):  # noqa: PTH113 (this one never raises)
            raise Fault("no-deck", f"there is no deck at {deck.path}", "start one with: cardpress new my-game")
        if shared and _holds_another(deck, project.decks):
            message = f"{deck.path} has another deck inside its folder, so its link would open that one too"
            raise Fault("cannot-serve", message, "move the other deck out of that folder")


def _holds_another(deck: Location, decks: Sequence[Location]) -> bool:
    folder = deck.file.parent.resolve()
    others = (other.file.resolve() for other in decks if other is not deck)
    return not deck.files().loose and any(file.is_relative_to(folder) for file in others)


def handed_in(paths: Sequence[Path]) -> Submissions:
    """An assignment is no deck, and neither is a folder with nothing in it yet."""
    found = find_submissions(paths)
    found.decks = [deck for deck in found.decks if os.path.isfile(deck.file) and not is_assignment(deck)]  # noqa: PTH113
    return found


def is_assignment(location: Location) -> bool:
    """A loose YAML file that has only an assignment's keys, or that has its name and no cards."""
    files = location.files()
    if not files.loose or not location.file.name.lower().endswith(YAML_ENDINGS):
        return False
    is_named_so = stem_of(location.file.name).casefold() == "assignment"
    try:
        root = read_yaml(files.read_source(location.file, Problems()), Problems())
    except Fault:
        return is_named_so
    if not isinstance(root, Mapping) or not root.names:
        return is_named_so
    keys = root.names
    return keys <= ASSIGNMENT.keys.keys() or (is_named_so and keys.isdisjoint(("cards", "piles")))
