"""What was printed, or last built: kept so that a later build can tell what has changed."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.deck.settings import Look
from generator.geometry import Size
from generator.options import Choices

Since = Literal["printed", "built"]


class PrintedCard(NamedTuple):
    pile: str
    id: str
    copies: int  # in each set
    front: str  # a fingerprint. In format 1 it covers the back too.
    back: str = ""  # empty if none was printed
    name: str = ""  # as typed, if it is printed on the card
    detail: str = ""  # what tells it from other cards of that name


class PrintedDocument(NamedTuple):
    words: str  # a digest
    pictures: str = ""  # a digest, which format 1 lacks
    paper: str = ""  # these two decide where its pages end, and so count in `words`
    booklet: bool = False
    copies: tuple[int, ...] = ()  # of each stat sheet


@dataclass(frozen=True, kw_only=True)
class PrintRecord:
    """One build. Format 1 knows only the first five of these."""

    deck: str  # its short path
    options: Choices  # those that a reprint must share
    cards: list[PrintedCard]
    looks: dict[str, Look]  # the colours and symbols that Cardpress chose
    documents: dict[str, PrintedDocument]  # by file name

    format: int = 2
    since: Since = "built"
    is_reprint: bool = False  # just its changes were printed, since the record before it
    repeats: int = 0  # later marks that changed nothing. --unmark takes those back first
    is_taken_back: bool = False  # by --unmark. It is kept until the next mark, for --undo-unmark
    sizes: dict[Size, Size] = field(default_factory=dict)  # for each card size of the deck, the size on paper
    students: int = 0
    # Neither label makes a printed card useless, so a card is compared with these on it.
    set_label: str = ""
    copies_labels: dict[int, str] = field(default_factory=dict)
    pile_titles: dict[str, str] = field(default_factory=dict)
    # Only to say why every card differs.
    title: str = ""
    fonts: str = ""  # a digest
    shapes: dict[str, str] = field(default_factory=dict)  # by pile, for those that are not rectangles

    @property
    def sets(self) -> int:
        return self.options.options.sets
