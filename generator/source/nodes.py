"""A file's contents as a tree. Every value is still the text that was typed, and knows where."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from generator.diagnostics import Position, Source


@dataclass(slots=True, eq=False)
class _Placed:
    """The `start` and `end` of each kind of node are offsets into the source's text."""

    source: Source
    line: int
    column: int

    @property
    def position(self) -> Position:
        return Position(self.source, self.line, self.column)


@dataclass(slots=True, eq=False)
class Scalar(_Placed):
    text: str
    start: int = 0
    end: int = 0

    @property
    def position(self) -> Position:
        typed = self.source.text[self.start : self.end].partition("\n")[0].rstrip()
        return Position(self.source, self.line, self.column, len(typed) or 1)

    def position_at(self, offset: int, width: int) -> Position:
        """Where these characters of the value were typed, or the whole value if they were spelled in another way."""
        typed = self.source.text
        # Quotes, indents and folded lines only add to what was typed, so the two texts can be walked back in step.
        at = self.end
        for character in reversed(self.text[offset:]):
            if at >= 0 and character not in " \n":
                at = typed.rfind(character, self.start, at)
        if at < 0 or not width or not typed.startswith(self.text[offset : offset + width], at, self.end):
            return self.position
        line = self.line + typed.count("\n", self.start, at)
        return Position(self.source, line, at - typed.rfind("\n", 0, at), width)


@dataclass(slots=True, eq=False)
class SpacedCell(Scalar):
    """A cell of a list, with no-break spaces. They are ordinary ones in `text`, so they never change what it means."""

    printed: str = ""


@dataclass(slots=True, eq=False)
class Sequence(_Placed):
    items: list["Node"]
    start: int = 0
    end: int = 0


@dataclass(slots=True, eq=False)
class Mapping(_Placed):
    entries: dict[str, tuple[Scalar, "Node"]]
    start: int = 0
    end: int = 0

    @property
    def names(self) -> set[str]:
        return set(self.entries)

    def get(self, name: str) -> "Node | None":
        entry = self.entries.get(name)
        return entry[1] if entry else None


@dataclass(slots=True, eq=False)
class Row(Mapping):
    """A row of a spreadsheet, with the row of its headings and the key that each column was taken as."""

    heading_row: int = 0
    columns: dict[int, str] = field(default_factory=dict)


Node: TypeAlias = Scalar | Sequence | Mapping


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def scalars(node: Node) -> Iterator[Scalar]:
    """Every value in the tree, without the keys."""
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from scalars(item)
    else:
        for _, value in node.entries.values():
            yield from scalars(value)


def as_typed(node: Node) -> object:
    """The tree as plain strings, lists and dictionaries."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [as_typed(item) for item in node.items]
    return {name: as_typed(value) for name, (_, value) in node.entries.items()}
