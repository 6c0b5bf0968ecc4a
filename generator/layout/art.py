"""Fits a drawing to a box: whole, cropped, stretched, as a frame or as a pattern."""

from functools import lru_cache

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.frame import Art, Drawing, Outline
from generator.geometry import Rect, Size, Transform
from generator.template.boxes import ArtFit, Style

_MIDDLE = (0.5, 0.5)
_MOST_KEPT = 1024


class ArtFitter:
    """It keeps each frame and outline at the sizes that it has met, so that boxes of one size share them."""

    def __init__(self) -> None:
        self._sliced = lru_cache(_MOST_KEPT)(Drawing.sliced)
        self.outline = lru_cache(_MOST_KEPT)(self._outline)

    def item(
        self, drawing: Drawing, room: Rect, fit: ArtFit, style: Style, anchor: tuple[float, float] = _MIDDLE
    ) -> Art:
        """`anchor` is the share of the spare room that goes to the left of it, and the share that goes above."""
        colors = (style.color, style.color2, style.color3)
        if drawing.corner:
            size = Size(max(round(room.width, 1), 1), max(round(room.height, 1), 1))
            return Art(room, room, self._sliced(drawing, size, style.art_unit), colors)
        if fit == "stretch":
            return Art(room, room, drawing, colors)
        if fit == "tile":
            scale = style.tile_size / drawing.size.width if style.tile_size else style.art_unit
        else:
            choose = max if fit == "cover" else min
            scale = choose(room.width / drawing.size.width, room.height / drawing.size.height)
        width, height = (side * scale for side in drawing.size)
        across, down = anchor
        rect = Rect(room.x + (room.width - width) * across, room.y + (room.height - height) * down, width, height)
        if fit == "tile" and (room.width / width + 1) * (room.height / height + 1) > limits.ART_TILES:
            message = f"{quoted(drawing.name)} would repeat more than the limit of {limits.ART_TILES:,} times here"
            raise Fault("limit", message, "use a larger tile_size")
        return Art(rect, rect if fit == "contain" else room, drawing, colors, tiled=fit == "tile")

    def _outline(self, drawing: Drawing, rect: Rect, unit: float) -> Outline:
        """The drawing's first shape, stretched over the rectangle."""
        if drawing.corner:
            first = Drawing(drawing.name, drawing.size, drawing.layers[:1], drawing.corner)
            drawing = first.sliced(Size(rect.width, rect.height), unit)
        stretch = Transform(rect.width / drawing.size.width, 0, 0, rect.height / drawing.size.height, rect.x, rect.y)
        return drawing.layers[0].outline.mapped(stretch.point)
