"""Blocks at a width: slices that are stacked down the page, and never cut."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Position
from generator.frame import Frame, Group, Item
from generator.frame.roles import Role
from generator.geometry import Size


@dataclass(frozen=True)
class Strip:
    frame: Frame
    at: Position
    before: float = 0  # space above, dropped at the top of a column
    with_next: bool = False
    header: "Strip | None" = None  # repeated above it at the top of a column
    new_page: bool = False
    new_column: bool = False  # unless it is in the last column already

    @property
    def height(self) -> float:
        return self.frame.size.height

    def inside(self, role: Role, indent: float, width: float, *behind: Item) -> "Strip":
        """As a part of something wider, like an item of a list."""
        frame = Frame(Size(width, self.height), (*behind, Group(indent, 0, self.frame)), self.frame.baseline, role)
        return replace(self, frame=frame, header=self.header and self.header.inside(role, indent, width))


def held_together(strips: Sequence[Strip], before: float, ends: int = 2) -> Iterator[Strip]:
    """With space above, and never fewer than `ends` of them left alone on either side of a break."""
    for index, strip in enumerate(strips):
        held = index < len(strips) - 1 and (index < ends - 1 or index >= len(strips) - ends)
        yield replace(strip, before=strip.before if index else before, with_next=strip.with_next or held)
