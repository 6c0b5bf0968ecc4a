"""Gives a deck that is only a spreadsheet or list a deck.yaml, so that it can have settings."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from generator.build.record_file import printed_file
from generator.diagnostics import Fault, quoted
from generator.edit.workspace import Workspace
from generator.edit.yaml_quoting import safely
from generator.safe_write import write_all
from generator.source.discovery import YAML_ENDINGS, Location, is_searched, locate, visible_entries
from generator.source.loose_files import LooseKind, kind_of

_OWN_FOLDERS = ("pictures", "themes", "output")


def is_only_a_list(workspace: Workspace) -> bool:
    return not workspace.location.file.name.lower().endswith(YAML_ENDINGS)


@contextmanager
def first_deck_file(workspace: Workspace) -> Iterator[None]:
    """The file stays only if the block saves something in it. The deck keeps its title, history and print record."""
    with workspace.editing() as snapshot:
        old = workspace.location
        if not _has_own_folder(old.file):  # a deck.yaml would hide any other deck in its folder
            raise no_own_folder(old.file)
        file = workspace.folder / "deck.yaml"
        data = f"title: {safely(snapshot.deck.title, False)}\ncards: {safely(old.file.name, False)}\n".encode()
        with ExitStack() as undo:
            undo.callback(_go_back, workspace, old)
            workspace.location = replace(old, confined=False)  # there is no other deck here to keep it from
            with workspace.writing():
                _carry_over(workspace, old, locate(file), undo)
                write_all([(workspace.path(file.name), data)])
            undo.callback(file.unlink)
            workspace.move_to(file)
            yield
            if workspace.read(file.name) != data:
                undo.pop_all()


def no_own_folder(file: Path) -> Fault:
    message = f"{quoted(file.name)} has no folder of its own, so there is nowhere to keep its design"
    return Fault("cannot-edit", message, "put it in a new folder and open that, or ask your teacher to")


def _go_back(workspace: Workspace, old: Location) -> None:
    workspace.location = old
    workspace.move_to(old.file)


def _carry_over(workspace: Workspace, old: Location, new: Location, undo: ExitStack) -> None:
    old_history = workspace.path(f".cardpress/{old.file.name}")
    new_history = workspace.path(".cardpress/history")
    if not new_history.exists():
        undo.callback(shutil.rmtree, new_history, ignore_errors=True)
        if old_history.is_dir():
            shutil.copytree(old_history, new_history, symlinks=True)
    old_record = workspace.path(printed_file(old).name)
    new_record = workspace.path(printed_file(new).name)
    if old_record.is_file() and not new_record.exists():
        undo.callback(new_record.unlink, missing_ok=True)
        shutil.copyfile(old_record, new_record)


def _has_own_folder(file: Path) -> bool:
    """Whether all that lies beside it goes with it, like pictures, a rulebook or the list that it was made from."""
    for entry in visible_entries(file.parent):
        if entry.name.lower().endswith(YAML_ENDINGS):
            return False
        if entry.is_dir():
            if is_searched(entry) and entry.name not in _OWN_FOLDERS:
                return False
        elif entry.stem != file.stem and kind_of(entry) is not LooseKind.SUPPORTING:
            return False
    return True
