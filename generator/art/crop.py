"""Which part of a picture shows."""

import re
from typing import Literal, NamedTuple

from generator.diagnostics import Fault, listed, quoted
from generator.source.values import parse_number

Fit = Literal["cover", "contain"]
MOST_ZOOM = 5


class Focus(NamedTuple):
    """The point of a picture that a crop is centred on, as shares of its width and height from the top left."""

    across: float
    down: float


_NAMED = {
    "top": Focus(0.5, 0.2),  # where the face in a portrait is
    "bottom": Focus(0.5, 0.8),
    "left": Focus(0.2, 0.5),
    "right": Focus(0.8, 0.5),
    "center": Focus(0.5, 0.5),
}
_PERCENTAGE = r"([0-9]{1,3}(?:\.[0-9]+)?)\s*%"


class Crop(NamedTuple):
    """What a deck says about one picture. The template decides what is left out here."""

    focus: Focus | None = None
    zoom: float = 1
    fit: Fit | None = None


def parse_focus(text: str) -> Focus:
    typed = text.strip().lower().replace("centre", "center").replace("middle", "center")
    if typed in _NAMED:
        return _NAMED[typed]
    if match := re.fullmatch(rf"{_PERCENTAGE}[\s,]*{_PERCENTAGE}", typed):
        focus = Focus(float(match[1]) / 100, float(match[2]) / 100)
        if max(focus) <= 1:
            return focus
    hint = f'use {listed(_NAMED)}, or how far across and down it is, like "30% 60%"'
    raise Fault("bad-value", f"{quoted(text)} is not a place in a picture", hint, word=typed, choices=_NAMED)


def parse_zoom(text: str) -> float:
    typed = text.strip().lower()
    zoom = parse_number(typed[:-1]) / 100 if typed.endswith("%") else parse_number(typed.strip("x×"))
    if not 1 <= zoom <= MOST_ZOOM:
        hint = f"use 1 to {MOST_ZOOM}; to show all of the picture, write fit: contain"
        raise Fault("bad-value", f"{quoted(text)} is out of range for a zoom", hint)
    return zoom
