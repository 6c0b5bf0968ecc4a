"""Fits a template's lengths to the size of card that it is used on."""

import math
from typing import Any, NamedTuple

from generator.geometry import Size
from generator.template.boxes import Edges
from generator.template.schema import Percentage

_SMALLEST_SCALED_TEXT = 6.0
_ACROSS = ("width", "min_width")
_LENGTHS = (
    *_ACROSS,
    "height",
    "min_height",
    "border_width",
    "dash",
    "radius",
    "gap",
    "x",
    "y",
    "tile_size",
    "stroke_width",
)


class Scaling(NamedTuple):
    card: Size
    factor: float  # how much larger the card is than the one that the template was designed for

    def applied(self, setting: str, value: Any) -> Any:
        if isinstance(value, Percentage):
            return value.fraction * (self.card.width if setting in _ACROSS else self.card.height)
        if setting in _LENGTHS:
            return value * self.factor
        if setting == "padding":
            return Edges(*(side * self.factor for side in value))
        if setting in ("size", "shrink_to"):
            # Letters shrink less than boxes do, and never into something too small to read.
            return max(value * max(self.factor, math.sqrt(self.factor)), min(value, _SMALLEST_SCALED_TEXT))
        return value


def scaling_for(card: Size, design: Size) -> Scaling:
    """Short side is compared with short side, so that turning a card sideways shrinks nothing."""
    short_sides = min(card) / min(design)
    long_sides = max(card) / max(design)
    return Scaling(card, min(short_sides, long_sides))
