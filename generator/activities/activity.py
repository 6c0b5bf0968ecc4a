"""What an activity is. Each has a module of its name, with one `ACTIVITY`."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.activities.key import Key
from generator.activities.order import Order
from generator.activities.rows import Row, Side
from generator.deck.settings import Labels
from generator.diagnostics import Position, Problems
from generator.geometry import Size

PieceValue = str | int | Side | Sequence[Side | str]


class Settings(NamedTuple):
    students: int = 0  # 0 if not given
    shuffle: int = 0
    words: Labels = Labels()

    def order(self, *purpose: int | str) -> Order:
        """A new order for each purpose, like order("loop") or order("bingo", 17)."""
        return Order(self.shuffle, *purpose)


class Piece(NamedTuple):
    """One card or tile. Its template reads each of `fields` as `card.<name>`.

    A Side has `.text`, `.image` and `.icon` there, and a problem with it is reported at its row. So has each item of a
    list, where a plain text stands for something that no row has, like a free square.
    """

    id: str  # from numbers alone, like "7", so that it outlasts a typo fix
    name: str  # for swap lists and --card, like "Card 17"
    fields: Mapping[str, PieceValue]
    texts: Sequence[str]  # for JSON, as typed
    row: Row | None = None  # its own card prints in place of `fields`, with its answer on the back


class Game(NamedTuple):
    """An activity, made from one list."""

    pieces: Sequence[Piece]  # in print order
    template: str
    size: Size  # a deck's own card_size replaces it only if the activity is `resizable`
    how_to_play: Sequence[str]  # a few steps, in card markup
    key: Key | None = None


class Activity(NamedTuple):
    """`check` reports what is wrong with the rows; its position is for problems with the list as a whole.

    `make` is called even after errors, for a draft. So it must cope with any rows, and may give no pieces.
    """

    name: str
    title: str
    check: Callable[[Sequence[Row], Settings, Problems, Position], None]
    make: Callable[[Sequence[Row], Settings], Game]
    needs_backs: bool = False
    resizable: bool = True
    can_shrink: bool = True  # if not, a card_size that is smaller than its own was not meant for it
    one_each: bool = False  # each student gets a piece, so with --students one set is enough
    shows_choices: bool = False  # if not, its rows have no choices, and their answers no letters
