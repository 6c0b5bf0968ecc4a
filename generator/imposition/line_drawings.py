"""Low ink for vector art and colour pictures: what is thin stays, and what is broad keeps only its edge."""

import math
from typing import Literal, NamedTuple

from generator.color import WHITE, Color
from generator.frame import Art, Drawing, Layer, Paint, Slot
from generator.geometry import MM
from generator.memo import Memo

INK = Color(51, 51, 51)  # nearly black, for a fifth less toner
LINE = 0.4
PIP = Color(175, 175, 175)
BROADEST_DESIGNED_LINE = 1.2 * MM
_BROADEST_SOLID = 0.7 * MM
_DARKEST_TINT = 205  # a level of grey, out of 255
_NEARLY_BLACK = 90
_SHADING = 0.5  # a layer with less opacity than this only shades what is under it
_SCALES_TO_DOUBLE = 2  # sizes this close share one line drawing, so that the PDF holds few

# A "designed" drawing is part of a theme's own low-ink form. A "pip" must still look filled.
Purpose = Literal["decoration", "designed", "picture", "pip"]


def is_tint(color: Color, opacity: float = 1) -> bool:
    """Whether it is pale enough to take little ink, and to write on."""
    return WHITE.mixed(color, opacity).grey.red >= _DARKEST_TINT


class _Tints(NamedTuple):
    """Whether each is pale, or missing."""

    fill: bool
    stroke: bool


class _Use(NamedTuple):
    drawing: Drawing
    purpose: Purpose
    scale: float  # points to a unit, roughly
    tints: tuple[_Tints, ...]  # for each layer


class LineDrawings:
    """Serves one build. A drawing is converted once for all the colours that are equally dark."""

    def __init__(self) -> None:
        self._converted = Memo(_converted)
        self._tints = Memo(_tints)

    def of(self, art: Art, purpose: Purpose, opacity: float = 1) -> Art:
        """`opacity` is that of the frames around it."""
        drawing = art.drawing
        area = abs(art.rect.width * art.rect.height) / (drawing.size.width * drawing.size.height)
        scale = 2 ** (round(math.log2(area) / 2 * _SCALES_TO_DOUBLE) / _SCALES_TO_DOUBLE)
        tints = self._tints[drawing, art.colors, opacity]
        converted = self._converted[_Use(drawing, purpose, round(scale, 9), tints)]
        return art._replace(drawing=converted, colors=tuple(color.grey for color in art.colors))


def _tints(use: tuple[Drawing, tuple[Color, ...], float]) -> tuple[_Tints, ...]:
    drawing, colors, opacity = use

    def is_pale(paint: Paint | None, layer: Layer) -> bool:
        return not paint or is_tint(colors[paint.value] if isinstance(paint, Slot) else paint, layer.opacity * opacity)

    return tuple(_Tints(is_pale(layer.fill, layer), is_pale(layer.stroke, layer)) for layer in drawing.layers)


def _converted(use: _Use) -> Drawing:
    convert = _designed if use.purpose == "designed" else _as_lines
    layers = (convert(layer, tint, use) for layer, tint in zip(use.drawing.layers, use.tints, strict=True))
    return Drawing(use.drawing.name, use.drawing.size, tuple(layer for layer in layers if layer.fill or layer.stroke))


def _as_lines(layer: Layer, tint: _Tints, use: _Use) -> Layer:
    """A fill turns white and not clear, so that it still hides what is under it."""
    if layer.opacity < _SHADING:
        return Layer(layer.outline)
    edge = layer._replace(stroke=INK, thickness=LINE / use.scale, opacity=1, join="round")
    if not layer.fill:
        return edge
    is_thin = layer.outline.polygon.breadth * use.scale <= _BROADEST_SOLID
    if use.purpose == "picture":  # pale parts are outlined too, or a chick or a snowman would vanish
        is_black = isinstance(layer.fill, Slot) or layer.fill.grey.red < _NEARLY_BLACK
        return Layer(layer.outline, INK) if is_thin and is_black else edge._replace(fill=WHITE)
    if tint.fill:
        return edge._replace(fill=WHITE, stroke=INK if layer.stroke or use.purpose == "pip" else None)
    if is_thin:
        return Layer(layer.outline, INK)
    return edge._replace(fill=PIP if use.purpose == "pip" else WHITE)


def _designed(layer: Layer, tint: _Tints, use: _Use) -> Layer:
    """As it was drawn, in grey. Only what is broad and dark has to go, because black text may stand on it."""
    grey = layer._replace(fill=_grey(layer.fill), stroke=_grey(layer.stroke))
    if not tint.stroke and layer.thickness * use.scale > BROADEST_DESIGNED_LINE:
        grey = grey._replace(stroke=INK, thickness=LINE / use.scale)
    if tint.fill or layer.outline.polygon.breadth * use.scale <= BROADEST_DESIGNED_LINE:
        return grey
    return Layer(layer.outline, WHITE, INK, LINE / use.scale, join="round")


def _grey(paint: Paint | None) -> Paint | None:
    return paint.grey if isinstance(paint, Color) else paint
