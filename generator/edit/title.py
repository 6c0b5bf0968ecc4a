"""Giving a deck a new title."""

from generator.edit.saves import HistoryStep
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.source.discovery import YAML_ENDINGS
from generator.source.nodes import Mapping


def set_title(workspace: Workspace, title: str, author: str) -> None:
    """A deck that is only a list has nowhere to write one. Its title follows its file's name."""
    name = workspace.location.file.name
    if not name.lower().endswith(YAML_ENDINGS):
        return
    with workspace.editing() as snapshot:
        settings = snapshot.deck.entries.node
        if snapshot.deck.title != title and isinstance(settings, Mapping):
            file = YamlFile(workspace.read(name) or b"")
            file.set(settings, "title", title)
            workspace.save({name: file.data}, HistoryStep(f"Renamed the deck to {title}", author), same_cards=True)
