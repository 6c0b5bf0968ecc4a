"""Colours: reading, mixing, and telling whether one can be read on another."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator.diagnostics import Fault, quoted

_READABLE_CONTRAST = 4.5  # WCAG's level AA for ordinary text
_PALE = 0.5  # a colour with more luminance than this is just a tint


class Color(NamedTuple):
    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def mixed(self, other: "Color", share: float) -> "Color":
        share = min(max(share, 0), 1)
        return Color(*(round(mine + (theirs - mine) * share) for mine, theirs in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        """By WCAG's formula, for values up to 255."""
        red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def is_dark(self) -> bool:
        return self.luminance < _PALE

    def contrast(self, other: "Color") -> float:
        dark, light = sorted((self.luminance, other.luminance))
        return (light + 0.05) / (dark + 0.05)

    @property
    def grey(self) -> "Color":
        """As a copier without colour sees it."""
        level = round(0.299 * self.red + 0.587 * self.green + 0.114 * self.blue)
        return Color(level, level, level)

    def worst_contrast(self, other: "Color") -> float:
        return min(self.contrast(other), self.grey.contrast(other.grey))

    def lettering(self) -> "Color":
        """White or black, whichever reads better on this colour, also in grey."""
        return WHITE if self.worst_contrast(WHITE) >= min(self.worst_contrast(BLACK), _READABLE_CONTRAST) else BLACK

    def readable(self) -> "Color":
        """This colour, darkened if need be until it reads well on white."""
        color = self
        while color.worst_contrast(WHITE) < _READABLE_CONTRAST:
            color = color.mixed(BLACK, 0.1)
        return color


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
INK = Color(26, 26, 26)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    typed = text.replace(" ", "").lower()
    if match := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed):
        return Color(*bytes.fromhex(match[1] or "".join(digit * 2 for digit in match[2])))
    if typed in ("white", "black"):
        return WHITE if typed == "white" else BLACK
    from PIL import ImageColor

    if typed in ImageColor.colormap:
        return Color(*ImageColor.getrgb(typed)[:3])
    hint = 'use a name like darkred, or a code in quotes like "#9c2f22"'
    raise Fault("bad-color", f"{quoted(text)} is not a colour", hint, word=typed, choices=ImageColor.colormap)
