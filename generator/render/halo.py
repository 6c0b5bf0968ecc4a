"""Paints halos. One around text is made of its letters' outlines, or a reader would find and copy each word twice."""

from functools import partial

from generator.frame import Drawing, Font, Halo, Icon, Outline, Path, Run, Symbol, Text
from generator.frame.resources import GLYPH_GRID, ICON_GRID
from generator.geometry import Transform
from generator.memo import Memo
from generator.render.forms import Form, Forms
from generator.render.stream import ContentStream
from generator.render.text import SLANT


class HaloPainter:
    """Serves one PDF, which holds the edge of each letter and icon once."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._runs = Memo(self._run)

    def paint(self, halo: Halo, stream: ContentStream) -> None:
        stream.push_state()
        stream.set_stroke_color(halo.color)
        if isinstance(halo.around, Text):
            self._text(halo.around, halo.reach, stream)
        elif isinstance(halo.around, Path):
            stream.set_line(2 * halo.reach, "round", "round")
            stream.outline(halo.around.outline)
            stream.stroke()
        else:
            self._symbol(halo.around, halo.reach, stream)
        stream.pop_state()

    def _text(self, text: Text, reach: float, stream: ContentStream) -> None:
        scale = text.size / GLYPH_GRID
        stream.set_line(2 * reach / scale, "round", "round")
        stream.transform(Transform(scale, 0, 0, -scale, text.x, text.baseline))
        for run in text.runs:
            stream.include(self._runs[run])

    def _run(self, run: Run) -> ContentStream:
        """It leaves the origin at its end, for the next run."""
        stream = ContentStream()
        x = 0.0
        for glyph in run.glyphs:
            place = Transform(
                1, 0, SLANT if run.slanted else 0, 1, (x + glyph.right) * GLYPH_GRID, glyph.up * GLYPH_GRID
            )
            if not glyph.text.isspace():
                stream.push_state()
                stream.transform(place, digits=0)
                stream.draw_form(self._forms.name((run.font, glyph.number), partial(_letter, run.font, glyph.number)))
                stream.pop_state()
            x += glyph.advance
        stream.transform(Transform.placing(run.width * GLYPH_GRID, 0), digits=1)
        return stream

    def _symbol(self, symbol: Symbol, reach: float, stream: ContentStream) -> None:
        icon = symbol.icon
        if isinstance(icon, Drawing):
            rect = symbol.art(icon).rect
            scale = rect.width / icon.size.width
        else:
            rect = symbol.rect
            scale = symbol.size / ICON_GRID
        stream.set_line(2 * reach / scale, "round", "round")
        stream.transform(Transform.placing(rect.x, rect.y, scale=scale))
        stream.draw_form(self._forms.name((Halo, icon), partial(_icon, icon)))


def _letter(font: Font, glyph: int) -> Form:
    return _edges([font.outline(glyph)], digits=1)


def _icon(icon: Icon | Drawing) -> Form:
    return _edges([layer.outline for layer in icon.layers] if isinstance(icon, Drawing) else [icon.outline], digits=2)


def _edges(outlines: list[Outline], digits: int) -> Form:
    stream = ContentStream()
    for outline in outlines:
        if outline.steps:
            stream.outline(outline, digits)
            stream.stroke()
    return Form(stream)
