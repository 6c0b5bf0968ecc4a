"""Paints drawings. A form takes its fill and line colour from where it is called, so it serves in any colours."""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from generator.color import Color
from generator.frame import Art, Drawing, Layer, Slot
from generator.geometry import TOLERANCE, Rect, Transform
from generator.memo import Memo
from generator.render.forms import Form, Forms
from generator.render.stream import ContentStream

_MOST_CALLS = 6  # a drawing that needs more gets one form around them, for each set of colours
_SIGNIFICANT_DIGITS = 4


@dataclass
class _Coat:
    """Neighbouring layers that can share a form: they use one chosen colour at most for fills, and one for lines."""

    fill: Slot | None = None
    stroke: Slot | None = None
    layers: list[Layer] = field(default_factory=list)

    def add(self, layer: Layer) -> bool:
        """False if it does not belong here."""
        fill = layer.fill if isinstance(layer.fill, Slot) else self.fill
        stroke = layer.stroke if isinstance(layer.stroke, Slot) else self.stroke
        if self.fill not in (None, fill) or self.stroke not in (None, stroke):
            return False
        self.fill = fill
        self.stroke = stroke
        self.layers.append(layer)
        return True


class _Call(NamedTuple):
    form: str
    fill: Slot | None = None
    stroke: Slot | None = None


class ArtPainter:
    """Serves one PDF."""

    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._calls = Memo(self._add_forms)

    def paint(self, art: Art, stream: ContentStream) -> None:
        drawing = art.drawing
        calls = self._calls[drawing]
        if len(calls) > _MOST_CALLS:
            calls = [_Call(self._forms.name((drawing, art.colors), partial(_one_form, calls, art)))]
        x, y, width, height = art.rect
        if art.tiled:
            columns = _tiles(art.window.x - x, art.window.right - x, width)
            rows = _tiles(art.window.y - y, art.window.bottom - y, height)
            x += columns.start * width
            y += rows.start * height
            calls = [call._replace(form=self._grid(call.form, drawing, len(columns), len(rows))) for call in calls]
        stream.push_state()
        if art.tiled or art.window != art.rect:
            stream.rectangle(art.window)
            stream.clip()
        stream.transform(Transform(width / drawing.size.width, 0, 0, height / drawing.size.height, x, y))
        stream.include(_called(calls, art.colors))
        stream.pop_state()

    def _add_forms(self, drawing: Drawing) -> list[_Call]:
        coats = [_Coat()]
        for layer in drawing.layers:
            if not coats[-1].add(layer):
                coats.append(_Coat())
                coats[-1].add(layer)
        return [
            _Call(self._forms.name((drawing, number), partial(self._form, drawing, coat)), coat.fill, coat.stroke)
            for number, coat in enumerate(coats)
        ]

    def _form(self, drawing: Drawing, coat: _Coat) -> Form:
        digits = max(_SIGNIFICANT_DIGITS - int(math.log10(max(drawing.size))) - 1, 1)
        stream = ContentStream()
        for layer in coat.layers:
            if layer.fill or layer.stroke:
                self._layer(layer, digits, stream)
        return Form(stream, Rect(0, 0, *drawing.size))

    def _layer(self, layer: Layer, digits: int, stream: ContentStream) -> None:
        stream.push_state()
        if layer.opacity < 1:
            self._forms.set_opacity(layer.opacity, stream)
        if isinstance(layer.fill, Color):
            stream.set_fill(layer.fill)
        if isinstance(layer.stroke, Color):
            stream.set_stroke_color(layer.stroke)
        if layer.stroke:
            stream.set_line(layer.thickness, layer.cap, layer.join, layer.dashes)
        stream.outline(layer.outline, digits)
        stream.paint(bool(layer.fill), bool(layer.stroke), layer.outline.even_odd)
        stream.pop_state()

    def _grid(self, tile: str, drawing: Drawing, columns: int, rows: int) -> str:
        """Not a PDF pattern, which readers and printers turn into pixels, often with seams."""
        width, height = drawing.size
        row_bounds = Rect(0, 0, width * columns, height)
        row = self._forms.name((tile, columns), lambda: Form(_repeated(tile, columns, width, 0), row_bounds))
        bounds = row_bounds._replace(height=height * rows)
        return self._forms.name((row, rows), lambda: Form(_repeated(row, rows, 0, height), bounds))


def _one_form(calls: list[_Call], art: Art) -> Form:
    return Form(_called(calls, art.colors), Rect(0, 0, *art.drawing.size))


def _called(calls: list[_Call], colors: tuple[Color, ...]) -> ContentStream:
    stream = ContentStream()
    for form, fill, stroke in calls:
        if fill:
            stream.set_fill(colors[fill.value])
        if stroke:
            stream.set_stroke_color(colors[stroke.value])
        stream.draw_form(form)
    return stream


def _tiles(start: float, end: float, side: float) -> range:
    """The numbers of the tiles that lie between two places."""
    return range(math.floor((start + TOLERANCE) / side), math.ceil((end - TOLERANCE) / side))


def _repeated(form: str, times: int, across: float, down: float) -> ContentStream:
    stream = ContentStream()
    for _ in range(times):
        stream.draw_form(form)
        stream.transform(Transform.placing(across, down))
    return stream
