"""Vector art in several colours. A template's art and the colour pictures are both drawings."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple, TypeAlias

from generator.color import Color
from generator.frame.outline import Outline
from generator.geometry import Size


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
