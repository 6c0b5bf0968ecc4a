"""What a document is made of, before it has a width or pages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from generator.diagnostics import Position, Source
from generator.frame import Frame
from generator.text.markup import Paragraph, Span, parse_markup

NOWHERE = Position(Source(""))  # for words that were not typed in any file


class RichText(NamedTuple):
    paragraphs: Sequence[Paragraph]
    at: Position
    is_english: bool = False  # Cardpress's own words are, whatever the deck's language


class Fact(NamedTuple):
    """Something to know before choosing a game, like how long it takes."""

    icon: str
    words: RichText


@dataclass
class Cover:
    """It becomes a part of the title above it."""

    cards: Sequence[Frame]
    description: str  # of the cards
    facts: list[Fact]
    with_contents: bool  # whether a long document may have a table of contents
    at: Position


@dataclass
class Heading:
    """Level 1 starts a page, under a coloured band."""

    words: RichText
    level: int
    subtitle: RichText | None = None
    cover: Cover | None = None


@dataclass
class Body:
    words: RichText


@dataclass
class ItemList:
    """Each item has its bullet or number."""

    items: list[tuple[str, list["Block"]]]
    at: Position


@dataclass
class Quote:
    blocks: list["Block"]


@dataclass
class Table:
    header: list[RichText]
    rows: list[list[RichText]]
    aligns: list[str]
    has_header: bool = True  # if not, its header only says how many columns there are
    pictures: Mapping[tuple[int, int], Frame] = field(default_factory=dict)  # by row and column, before the words
    shares: Sequence[float] = ()  # of the width, for each column. If left out, they follow from the cells
    row_height: float = 0  # the least
    text_size: float = 9.2


@dataclass
class Figure:
    """`draw` takes the room there is, across and down, and gives rows between which a page may end.

    Give the rows, or the frames in them, a role that says what they show.
    """

    draw: Callable[[float, float], list[Frame]]
    at: Position
    wide: bool = False
    gap: float = 7
    together: int = 1  # the fewest rows that may stand alone
    spans: bool = False  # it runs across the page, while the text around it stays in columns


@dataclass
class Break:
    new_page: bool


@dataclass
class ColumnBreak:
    """A page with one column ignores it, so a booklet or large print gets no gaps."""

    new_page: bool


Block: TypeAlias = Heading | Body | ItemList | Quote | Table | Figure | Break | ColumnBreak | Cover


def marked(markup: str, at: Position, maths: bool = True) -> RichText:
    """Pass the deck's `maths` for any text that its author typed."""
    return RichText(parse_markup(markup, maths), at)


def plain(text: str, at: Position, bold: bool = False) -> RichText:
    return RichText([Paragraph((Span(" ".join(text.split()), bold),))] if text.strip() else [], at)


def english(words: RichText) -> RichText:
    """For Cardpress's own words."""
    return words._replace(is_english=True)


def text_of(words: RichText) -> str:
    return " ".join("".join(span.text for span in each.spans if not span.is_icon) for each in words.paragraphs).strip()
