"""Colours and symbols for the types, piles and backs that do not choose their own."""

import colorsys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count, cycle
from typing import Any

from generator.color import Color, parse_color
from generator.deck.model import Back, Look

_COLORS = ("#23587a", "#9c2f22", "#4a6b29", "#4b3d66", "#a2540c", "#12696b", "#8c2d5e", "#6b4a2b", "#3d4f9f", "#44494f")
_SYMBOLS = ("round-star", "diamonds", "plain-circle", "clubs", "water-drop", "spades", "moon", "hearts", "plain-square",
            "crown", "anchor", "cog", "key", "sun", "oak-leaf", "flying-flag", "ringing-bell", "feather", "flame",
            "snowflake-1", "hourglass", "paw-print", "musical-notes", "puzzle")  # fmt: skip
_GOLDEN_TURN = 0.381966


class Palette:
    """Hands out looks that differ from each other and from those that the deck chose.

    What it gave to each owner is in `given`. An owner in `kept` gets the same again, so that a reprint matches.
    """

    def __init__(self, chosen: Iterable[Mapping[str, Any]], kept: Mapping[str, Look] | None = None) -> None:
        self._kept = kept or {}
        self.given: dict[str, Look] = {}
        taken = {choice.get(key) for choice in chosen for key in ("color", "icon")}
        taken |= {part for look in self._kept.values() for part in look}
        self._colors = (color for color in chain(map(parse_color, _COLORS), _more_colors()) if color not in taken)
        self._symbols = chain((symbol for symbol in _SYMBOLS if symbol not in taken), cycle(_SYMBOLS))

    def look(self, chosen: Mapping[str, Any], owner: str = "") -> Look:
        color, icon = self._kept.get(owner, (None, None))
        look = Look(
            chosen.get("color") or color or next(self._colors), chosen.get("icon") or icon or next(self._symbols)
        )
        if not (chosen.get("color") and chosen.get("icon")):
            self.given[owner] = look
        return look


def _more_colors() -> Iterator[Color]:
    for step in count():
        yield Color(*(round(part * 255) for part in colorsys.hsv_to_rgb(step * _GOLDEN_TURN % 1, 0.75, 0.5)))


def back_of(chosen: Mapping[str, Any], title: str, subtitle: str, look: Look) -> Back:
    return Back(
        chosen.get("title", title),
        chosen.get("subtitle", subtitle),
        chosen.get("icon", look.icon),
        chosen.get("image", ""),
        chosen.get("color", look.color),
    )
