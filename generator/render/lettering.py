"""Text items as PDF operators."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import filterfalse, groupby

from generator.color import Color
from generator.frame import Font, Glyph, Run, Text
from generator.render.embedding import EmbeddedFont, utf16

_SLANT, _THICKENING = 0.2, 0.03


@lru_cache(maxsize=1024)
def rgb(color: Color) -> str:
    return " ".join(f"{part / 255:.3g}" for part in color)


@lru_cache(maxsize=1024)
def _opening(color: Color, font: str, size: float, slanted: bool) -> str:
    """Letters are one unit high and the matrix scales them, so a run's operators serve at every size."""
    return f"BT {rgb(color)} rg /{font} 1 Tf {size:.3f} 0 {size * _SLANT if slanted else 0:.2g} -{size:.3f}"


class Letterer:
    def __init__(self) -> None:
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._manners: dict[Run, tuple[str, bool, bool]] = {}  # how each run is set
        self._arrays: dict[Run, str] = {}  # and what goes inside a TJ array for it
        self._glyph = cache(_glyph)

    def operators(self, text: Text) -> str:
        x, baseline, size, color, runs, hollow = text
        for run in filterfalse(self._arrays.__contains__, runs):
            self._encode(run)
        parts = []
        earlier: Sequence[Run] = ()
        for (resource, slanted, thickened), group in groupby(runs, self._manners.__getitem__):
            if earlier:
                x += sum([run.width for run in earlier]) * size
            earlier = list(group)
            array = "".join(map(self._arrays.__getitem__, earlier)).replace("><", "")
            operators = f"{_opening(color, resource, size, slanted)} {x:.2f} {baseline:.2f} Tm [{array}]TJ ET\n"
            if hollow or thickened:
                width = size * _THICKENING / (2 if hollow else 1)
                operators = f"q {rgb(color)} RG {width:.2f} w {1 if hollow else 2} Tr {operators}Q\n"
            parts.append(operators)
        return "".join(parts).replace("[]TJ", "")

    def _encode(self, run: Run) -> None:
        if run.font not in self.fonts:
            self.fonts[run.font] = EmbeddedFont(run.font, f"F{len(self.fonts) + 1}")
        font = self.fonts[run.font]
        array = "".join([self._glyph(font, glyph) for glyph in run.glyphs])
        if not run.plain:
            array = f"]TJ/Span<</ActualText<feff{utf16(run.text)}> >>BDC[{array}]TJ EMC["
        self._manners[run], self._arrays[run] = (font.resource, run.slanted, run.thickened), array


def _glyph(font: EmbeddedFont, glyph: Glyph) -> str:
    code, width = font.encode(glyph)
    right = round(glyph.right * 1000)
    back = width + right - round(glyph.advance * 1000)
    shown = f"{f' {-right}' if right else ''}<{code:04x}>{back or ''}"
    return f"]TJ {glyph.up:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.up else shown
