"""What a frame is to someone who reads the document, as a screen reader needs to know. A role draws nothing.

One role object stands for one part of the document. When that part is split into several frames, as a paragraph is
into lines, they all carry the same object.
"""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, eq=False)
class Heading:
    level: int
    """1 for the highest."""


class Paragraph:
    """Ordinary text."""


class List:
    """It can run over several pages, so it has no frame of its own: its items name it."""


@dataclass(frozen=True, eq=False)
class ListItem:
    """A bullet or number, and all that belongs to it."""

    list: List
    """The list that it is in."""


class Table:
    """It can run over several pages, so it has no frame of its own: its rows name it."""


@dataclass(frozen=True, eq=False)
class Row:
    table: Table
    """The table that it is in."""


@dataclass(frozen=True, eq=False)
class Cell:
    """Its frame lies inside the frame of its row."""

    is_header: bool = False
    """Whether it names its column."""


@dataclass(frozen=True, eq=False)
class Figure:
    description: str
    """What to say to someone who cannot see it."""


class Formula(Figure):
    """Typeset maths. Its description is how it is said."""


class Decoration:
    """Not read out, like a page number or a dividing line."""


Role: TypeAlias = Heading | Paragraph | List | ListItem | Table | Row | Cell | Figure | Decoration
