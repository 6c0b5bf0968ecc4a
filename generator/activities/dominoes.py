"""Tiles with an answer at one end and a question at the other, which form one closed loop."""

from collections.abc import Sequence
from math import ceil

from generator.activities.activity import Activity, Game, Piece, PieceValue, Settings
from generator.activities.chain import Link, chain_of, check_chain, in_print_order, solution
from generator.activities.key import Key, Section
from generator.activities.rows import Row
from generator.deck.settings import Labels
from generator.geometry import MM, Size

_SIZE = Size(88 * MM, 39 * MM)  # fifteen fill a sheet of Letter or A4
_LARGEST_GROUP = 4
_HOW_TO_PLAY = (
    "Play alone or in a small group. Spread out all the tiles, face up.",
    "Start with any tile, and read the question on its right half.",
    "Find the tile with the answer on its left half, and put it next to the question.",
    "Keep going. If every match is right, you use all the tiles, and the first one answers the last.",
)


def make(rows: Sequence[Row], settings: Settings) -> Game:
    chain = chain_of(rows, settings, "dominoes")
    pieces = [_piece(link, settings.words) for link in in_print_order(chain)]
    sections = [
        Section("Sharing the tiles", [_sharing(len(chain), settings.students)]),
        Section("The loop", ["Each tile has its letter in a bottom corner.", solution(chain, "tile")]),
    ]
    return Game(pieces, "dominoes", _SIZE, _HOW_TO_PLAY, Key(sections))


def _piece(link: Link, words: Labels) -> Piece:
    fields: dict[str, PieceValue] = {"answer": link.answer, "question": link.question, "code": link.code}
    return Piece(str(link.place), f"{words.card} {link.code}", fields, link.texts)


def _sharing(tiles: int, students: int) -> str:
    advice = f"Each group of up to {_LARGEST_GROUP} students needs a whole set of {tiles} tiles."
    if students <= _LARGEST_GROUP:
        return advice
    return f"{advice} For {students} students to play at once, print {ceil(students / _LARGEST_GROUP)} sets."


ACTIVITY = Activity("dominoes", "Dominoes", check_chain, make, resizable=False)
