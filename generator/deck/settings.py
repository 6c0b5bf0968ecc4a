"""What a deck says beside its cards. Each default stands here, or on the deck itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.art.crop import Fit as Fit
from generator.color import Color
from generator.deck.places import Places
from generator.diagnostics import Position
from generator.geometry import MM, Size
from generator.source.nodes import Node

Place = Literal["corner", "left", "right", "table", "badge", "line", "list", "rarity", "number", "rank", "suit"]
Better = Literal["higher", "lower"]
SectionKind = Literal["lines", "boxes", "track", "ticks", "table", "cards"]


class Look(NamedTuple):
    """The colour and symbol of a type, or of a pile's cards that have none."""

    color: Color
    icon: str


class ChosenLook(NamedTuple):
    """As much of a look as the deck chose."""

    color: Color | None = None
    icon: str = ""


class Back(NamedTuple):
    title: str
    subtitle: str
    icon: str
    image: str
    color: Color


class Field(NamedTuple):
    """How a field of the user's prints."""

    label: str
    icon: str = ""
    hide: bool = False
    is_short: bool = True  # on every card, so that it can be a badge on all of them
    place: Place | None = None  # as declared
    better: Better | None = None  # as declared


class Labels(NamedTuple):
    """The words that Cardpress itself prints on cards."""

    copy: str = "copy"
    copies: str = "copies"
    set: str = "Set"
    i_have: str = "I have"
    who_has: str = "Who has"
    bingo: str = "BINGO"
    free: str = "Free"
    card: str = "Card"
    name: str = "Name"
    answer_sheet: str = "Answer sheet"
    player: str = "player"
    players: str = "players"
    cards: str = "cards"
    glue: str = "Glue"
    cut: str = "Cut"
    fold: str = "Fold"
    box_steps: str = (
        "**1** Cut around the thick line.\n"
        "**2** Fold each dashed line, print side out.\n"
        "**3** Glue the striped tab inside the far side.\n"
        "**4** Fold in the flaps, and tuck in the lids."
    )


class Check(NamedTuple):
    text: str
    position: Position
    why: str = ""


class Counts(NamedTuple):
    """A number for each of some types or cards."""

    numbers: Mapping[str, int]
    places: Places


class Totals(NamedTuple):
    """What the counts of a deck or pile must add up to."""

    total: int | None = None
    by_type: Counts | None = None


class Share(NamedTuple):
    """What each player gets from one pile: so many cards at random, or cards by name."""

    pile: str | None  # None if the deal is just a number
    cards: int | Counts
    pile_at: Position
    cards_at: Position


class Rulebook(NamedTuple):
    file: str = ""
    reference: bool = False

    @property
    def wanted(self) -> bool:
        return bool(self.file or self.reference)


class Report(NamedTuple):
    draws: Sequence[int] = (1, 3, 5, 10)
    dice: Sequence[int | str] = ()  # numbers of dice, or the name of the field that holds them


class TuckBox(NamedTuple):
    thickness: float = 0.3 * MM  # of one card. This is heavy card, so thinner ones fit too
    paper: str = ""  # that of the cards, if empty


class Section(NamedTuple):
    """Its texts are still nodes: their placeholders are filled in only if the sheet is printed."""

    places: Places
    kinds: tuple[SectionKind, ...]  # more than one is a mistake
    content: Node | None  # of the first kind, unless that is "cards"
    cards: Mapping[str, str]  # the fields that the cards in its table must have
    label: Node | None = None
    text: Node | None = None
    columns: Node | None = None


@dataclass(frozen=True)
class StatSheet:
    places: Places
    sections: tuple[Section, ...]
    title: Node | None
    size: Size = Size(95 * MM, 128 * MM)  # noqa: RUF009 (a tuple). Four fit on a page.
    count: int | None = None  # one for each player, if None
    template: str = "stat-sheet"
