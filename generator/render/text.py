"""Paints shaped text."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.frame import Font, Run, Text
from generator.geometry import add_up
from generator.memo import Memo
from generator.render.fonts import EmbeddedFont
from generator.render.stream import ContentStream

SLANT = 0.2  # how far a made-up italic leans, for each unit of height
_THICKENING = 0.03  # the line around a made-up bold, in ems
_HOLLOW_LINE = _THICKENING / 2

Marking = Callable[[Run, ContentStream], ContentStream]


class _RunStyle(NamedTuple):
    """Neighbouring runs that agree in this are painted together."""

    font: str
    slant: float
    thickened: bool


class TextPainter:
    """Serves one PDF, and encodes each run once for it."""

    def __init__(self) -> None:
        self.fonts: dict[Font, EmbeddedFont] = {}
        self._styles = Memo(self._encode)
        self._shared_styles: dict[_RunStyle, _RunStyle] = {}  # one object for equal styles, which compares quickly
        self._shown_runs = Memo(self._shown)
        self._codes: dict[Run, str] = {}
        self._complex: set[Run] = set()  # runs with raised accents, or with glyphs that do not spell their text

    def paint(self, text: Text, stream: ContentStream, mark: Marking | None = None) -> None:
        """With `mark`, links get tags of their own, while no letter moves."""
        x, baseline, size, color, _, hollow = text
        runs: list[Run] = []
        for (font, slant, thickened), group in groupby(text.runs, self._styles.__getitem__):
            if runs:
                x += add_up([run.width for run in runs]) * size
            runs = list(group)
            if hollow or thickened:
                stream.push_state()
                stream.set_stroke(color, size * (_HOLLOW_LINE if hollow else _THICKENING))
                stream.set_text_stroked(filled=not hollow)
            if not mark and (not self._complex or self._complex.isdisjoint(runs)):
                stream.plain_text(color, font, size, slant, x, baseline, "".join(map(self._codes.__getitem__, runs)))
            else:
                stream.begin_text(color, font, size, slant, x, baseline)
                for run in runs:
                    shown = self._shown_runs[run]
                    stream.include(mark(run, shown) if mark else shown)
                stream.end_text()
            if hollow or thickened:
                stream.pop_state()

    def _encode(self, run: Run) -> _RunStyle:
        """Notes its codes, and gives its style."""
        if run.font not in self.fonts:
            self.fonts[run.font] = EmbeddedFont(run.font, f"F{len(self.fonts) + 1}")
        font = self.fonts[run.font]
        style = _RunStyle(font.name, SLANT if run.slanted else 0, run.thickened)
        self._codes[run] = "".join(map(font.encode, run.glyphs))
        if not run.plain or any(map(attrgetter("up"), run.glyphs)):
            self._complex.add(run)
        return self._shared_styles.setdefault(style, style)

    def _shown(self, run: Run) -> ContentStream:
        stream = ContentStream()
        if not run.plain:
            stream.begin_actual_text(run.text)
        for rise, glyphs in groupby(run.glyphs, attrgetter("up")):
            if rise:
                stream.set_text_rise(rise)
            stream.show_glyphs("".join(map(self.fonts[run.font].encode, glyphs)))
            if rise:
                stream.set_text_rise(0)
        if not run.plain:
            stream.end_actual_text()
        return stream
