"""Several changes to a deck's files that are saved together, as one step of the history."""

from collections.abc import Callable
from typing import NamedTuple

from generator.edit.cards import open_file
from generator.edit.csv_file import CsvFile
from generator.edit.lines import rewritten, text_in
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.source.nodes import Node, Scalar


class OpenFiles:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._opened: dict[str, YamlFile | CsvFile] = {}
        self._rewritten: dict[str, bytes] = {}

    @property
    def data(self) -> dict[str, bytes]:
        return {name: file.data for name, file in self._opened.items()} | self._rewritten

    def holding(self, node: Node) -> YamlFile | CsvFile:
        name = self._workspace.name_of(node.source.path)
        if name not in self._opened:
            _, self._opened[name] = open_file(self._workspace, node)
        return self._opened[name]

    def yaml_holding(self, setting: Node) -> YamlFile:
        file = self.holding(setting)
        assert isinstance(file, YamlFile)  # a spreadsheet holds only cards
        return file

    def replace(self, node: Scalar, text: str) -> None:
        file = self.holding(node)
        if isinstance(file, CsvFile):
            file.put(node.line, node.column, text)
        else:
            file.replace(node, text)

    def text(self, path: str) -> str:
        name = self._workspace.name_of(path)
        return text_in(self._workspace.read(name) or b"", self._workspace.encoding_of(name))

    def rewrite(self, path: str, text: str) -> None:
        """For a file that gets no other change."""
        name = self._workspace.name_of(path)
        data = self._workspace.read(name) or b""
        self._rewritten[name] = rewritten(data, self.text(path), text, self._workspace.encoding_of(name))


class Remedy(NamedTuple):
    label: str  # on its button
    done: str  # in the history
    change: Callable[[OpenFiles], None]
