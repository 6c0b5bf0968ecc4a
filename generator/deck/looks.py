"""Colours and symbols for the types, piles and backs that do not choose their own."""

import colorsys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, cycle

from generator.color import Color, parse_color
from generator.deck.settings import ChosenLook, Look

_COLORS = ("#23587a", "#9c2f22", "#4a6b29", "#4b3d66", "#a2540c", "#12696b", "#8c2d5e", "#6b4a2b", "#3d4f9f", "#44494f")
_SYMBOLS = ("round-star", "diamonds", "plain-circle", "clubs", "water-drop", "spades", "moon", "hearts", "plain-square",
            "crown", "anchor", "cog", "key", "sun", "oak-leaf", "flying-flag", "ringing-bell", "feather", "flame",
            "snowflake-1", "hourglass", "paw-print", "musical-notes", "puzzle")  # fmt: skip
FIRST_COLOR = parse_color(_COLORS[0])
_GOLDEN_TURN = 0.381966  # steps of this size round the colour wheel never come back to a hue


class Palette:
    """Hands out looks that differ from each other and from those that the deck chose.

    What it gave to each owner is in `given`. An owner in `kept` gets the same again, so that a reprint matches.
    """

    def __init__(self, chosen: Iterable[ChosenLook | Look], kept: Mapping[str, Look] | None = None) -> None:
        self._kept = kept or {}
        self.given: dict[str, Look] = {}
        taken = {part for look in (*chosen, *self._kept.values()) for part in look}
        self._colors = (color for color in chain(map(parse_color, _COLORS), _more_colors()) if color not in taken)
        self._symbols = chain((symbol for symbol in _SYMBOLS if symbol not in taken), cycle(_SYMBOLS))

    def look(self, chosen: ChosenLook, owner: str = "") -> Look:
        kept = self._kept.get(owner) or ChosenLook()
        color = chosen.color or kept.color or next(self._colors)
        icon = chosen.icon or kept.icon or next(self._symbols)
        if not (chosen.color and chosen.icon):
            self.given[owner] = Look(color, icon)
        return Look(color, icon)


def _more_colors() -> Iterator[Color]:
    for step in count():
        yield Color(*(round(part * 255) for part in colorsys.hsv_to_rgb(step * _GOLDEN_TURN % 1, 0.75, 0.5)))
