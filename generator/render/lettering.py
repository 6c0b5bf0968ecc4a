"""Text items as PDF operators."""

from functools import lru_cache
from itertools import groupby

from generator.color import Color
from generator.frame import Font, Run, Text
from generator.render.embedding import EmbeddedFont, utf16

_SLANT, _THICKENING = 0.2, 0.03


@lru_cache(maxsize=1024)
def rgb(color: Color) -> str:
    return " ".join(f"{part / 255:.3g}" for part in color)


class Letterer:
    def __init__(self) -> None:
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._runs: dict[Run, tuple[tuple[str, bool, bool], str]] = {}

    def operators(self, text: Text) -> str:
        x, baseline, size, color, runs, hollow = text
        known = self._runs
        encoded = [known.get(run) or self._encode(run) for run in runs]
        parts = []
        done = 0
        for (resource, slanted, thickened), group in groupby(encoded, key=lambda pair: pair[0]):
            shown = [operators for _, operators in group]
            # Letters are one unit high and the matrix scales them, so a run's operators serve at every size.
            matrix = f"{size:.3f} 0 {size * _SLANT if slanted else 0:.2g} -{size:.3f} {x:.2f} {baseline:.2f} Tm"
            array = "".join(shown).replace("><", "")
            operators = f"BT {rgb(color)} rg /{resource} 1 Tf {matrix} [{array}]TJ ET\n".replace("[]TJ", "")
            if hollow or thickened:
                width = size * _THICKENING / (2 if hollow else 1)
                operators = f"q {rgb(color)} RG {width:.2f} w {1 if hollow else 2} Tr {operators}Q\n"
            parts.append(operators)
            if done + len(shown) < len(runs):
                x += sum(run.width for run in runs[done : done + len(shown)]) * size
                done += len(shown)
        return "".join(parts)

    def _encode(self, run: Run) -> tuple[tuple[str, bool, bool], str]:
        """How the run is set, and what goes inside a TJ array for it."""
        if run.font not in self.fonts:
            self.fonts[run.font] = EmbeddedFont(run.font, f"F{len(self.fonts) + 1}")
        font = self.fonts[run.font]
        parts = []
        for glyph in run.glyphs:
            code, width = font.encode(glyph)
            right = round(glyph.right * 1000)
            back = width + right - round(glyph.advance * 1000)
            shown = f"{f' {-right}' if right else ''}<{code:04x}>{back or ''}"
            parts.append(f"]TJ {glyph.up:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.up else shown)
        array = "".join(parts)
        if not run.plain:
            array = f"]TJ/Span<</ActualText<feff{utf16(run.text)}> >>BDC[{array}]TJ EMC["
        self._runs[run] = ((font.resource, run.slanted, run.thickened), array)
        return self._runs[run]
