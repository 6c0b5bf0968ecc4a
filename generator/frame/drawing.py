"""Vector art in several colours. A template's art and the colour pictures are both drawings."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from generator.color import Color
from generator.frame.outline import Outline
from generator.geometry import Point, Size


class Slot(Enum):
    """A colour that is chosen where the drawing is used. The value is its place among the chosen colours."""

    COLOR = 0
    COLOR2 = 1
    COLOR3 = 2


Paint: TypeAlias = Color | Slot
LineCap: TypeAlias = Literal["butt", "round", "square"]
LineJoin: TypeAlias = Literal["miter", "round", "bevel"]


class Layer(NamedTuple):
    """One outline of a drawing, filled or drawn as a line or both."""

    outline: Outline
    """In the drawing's units."""
    fill: Paint | None = None
    """None lets what is behind it show."""
    stroke: Paint | None = None
    """The colour of the line, which lies half on each side of the outline."""
    thickness: float = 1
    """The width of the line."""
    opacity: float = 1
    """From 0, which is invisible, to 1."""
    cap: LineCap = "butt"
    """How the line ends."""
    join: LineJoin = "miter"
    """How the line turns a corner."""
    dashes: tuple[float, ...] = ()
    """The lengths of a dash, a gap and so on. Empty for a solid line."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """Drawings are shared: a PDF holds each one once, whatever colours it is used in."""

    name: str
    """What users type to get it."""
    size: Size
    """Its layers lie between (0, 0) and this, with y running down. Anything outside is cut off."""
    layers: tuple[Layer, ...]
    """From back to front."""
    corner: float = 0
    """If it is a frame, how far its corners reach. They keep their size when the rest is stretched."""

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Those that it uses."""
        paints = {paint for layer in self.layers for paint in (layer.fill, layer.stroke)}
        return tuple(slot for slot in Slot if slot in paints)

    def sliced(self, size: Size, unit: float) -> "Drawing":
        """This frame at another size, in which each of its own units near the corners is `unit` long."""
        unit = min(unit, min(size) / (2 * self.corner))

        def along(place: float, old: float, new: float) -> float:
            in_middle = min(max(place - self.corner, 0), old - 2 * self.corner)
            stretch = (new - 2 * self.corner * unit) / (old - 2 * self.corner)
            return (place - in_middle) * unit + in_middle * stretch

        def move(x: float, y: float) -> Point:
            return along(x, self.size.width, size.width), along(y, self.size.height, size.height)

        layers = (
            layer._replace(
                outline=layer.outline.mapped(move),
                thickness=layer.thickness * unit,
                dashes=tuple(dash * unit for dash in layer.dashes),
            )
            for layer in self.layers
        )
        return Drawing(self.name, size, tuple(layers))
