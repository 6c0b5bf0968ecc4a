"""What a frame is to someone who reads the document, as a screen reader needs to know. A role draws nothing.

One role object stands for one part of the document. When that part is split into several frames, as a paragraph is
into lines, they all carry the same object.

`is_english` is for Cardpress's own words, which need an English voice whatever the deck's language is.
"""

from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True, eq=False)
class Heading:
    level: int
    """1 for the highest."""
    is_english: bool = False


class Paragraph:
    """Ordinary text."""

    def __init__(self, is_english: bool = False) -> None:
        self.is_english = is_english


class RightToLeft:
    """A line whose letters are not drawn in the order that they are read."""

    def __init__(self, text: str) -> None:
        self.text = text


class Quote:
    """Paragraphs that are set apart, like those to read aloud."""


class Link(NamedTuple):
    """Words that can be clicked. Neighbours with the same target are one link."""

    target: str


class List:
    """It can run over several pages, so it has no frame of its own: its items name it."""

    def __init__(self, is_numbered: bool = False) -> None:
        self.is_numbered = is_numbered


@dataclass(frozen=True, eq=False)
class ListItem:
    """A bullet or number, and all that belongs to it."""

    list: List
    """The list that it is in."""


class Label:
    """The bullet or number of a list's item."""


class ListBody:
    """All of a list's item but its label. It has no frame of its own."""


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
    is_english: bool = False


@dataclass(frozen=True, eq=False)
class Figure:
    description: str
    """What to say to someone who cannot see it."""
    is_english: bool = False

    @staticmethod
    def of_icon(name: str) -> "Figure":
        return Figure(f"{_in_words(name.rpartition('/')[2])} icon", is_english=True)

    @staticmethod
    def of_picture(file: str) -> "Figure":
        """With no caption, the name of its file is all that is known."""
        return Figure(f"picture: {_in_words(PurePosixPath(file).stem)}")


class Formula(Figure):
    """Typeset maths. Its description is how it is said, always in English."""


class Decoration:
    """Not read out, like a page number or a dividing line."""


class Page:
    """One of the pages on a booklet's sheet, which are not printed in the order that they are read."""

    def __init__(self, number: int) -> None:
        self.number = number


Role: TypeAlias = (
    Heading
    | Paragraph
    | RightToLeft
    | Quote
    | Link
    | List
    | ListItem
    | Label
    | ListBody
    | Table
    | Row
    | Cell
    | Figure
    | Decoration
    | Page
)


def _in_words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")
