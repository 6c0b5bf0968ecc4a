"""Boxes: a template with every value worked out, ready to be laid out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.art.crop import Focus
from generator.color import INK, WHITE, Color
from generator.deck.settings import Fit
from generator.diagnostics import Position
from generator.expressions.data import NamePath
from generator.frame import Drawing
from generator.geometry import MM
from generator.text.catalog import TEXT_FAMILY

SideName = Literal["front", "back", "sheet", "box"]
ContainerKind = Literal["stack", "row", "layers", "table"]
ContentKind = Literal["text", "icon", "picture", "shape", "art"]
BoxKind = ContainerKind | ContentKind
ShapeName = Literal["rectangle", "circle", "line", "diamond", "triangle", "hexagon", "star"]
Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]
Anchor = Literal["top-left", "top", "top-right", "left", "center", "right", "bottom-left", "bottom", "bottom-right"]
ArtFit = Literal["cover", "contain", "stretch", "tile"]
Unset = Literal[""]


class Edges(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


_NO_PADDING = Edges()
ART_UNIT = MM / 10  # the length of one unit of a frame's corners


@dataclass(slots=True, eq=False)  # not frozen, which would make it three times as slow to define and to create
class Style:
    """Every setting of a box, with its default. Lengths are in points. The template schema says what each means.

    Boxes share their styles, so one is never changed.
    """

    width: float | None = None
    height: float | None = None
    min_width: float = 0
    min_height: float = 0
    grow: float = 0
    padding: Edges = _NO_PADDING
    fill: Color | None = None
    border: Color | None = None
    border_width: float = 0.75
    dash: float = 0
    radius: float = 0
    align: Align | Unset = ""
    valign: VerticalAlign | Unset = ""
    at: Anchor | Unset = ""
    x: float | None = None
    y: float | None = None
    gap: float = 0
    wrap: bool = False
    color: Color = INK
    font: str = TEXT_FAMILY
    size: float = 9.5
    shrink_to: float = 0
    same_size: str = ""
    bold: bool = False
    italic: bool = False
    upper: bool = False
    tracking: float = 0
    line_height: float = 1.2
    one_line: bool = False
    scale: float = 1
    fit: Fit | Unset = ""  # a picture always has one: its own, or else the deck's
    focus: Focus | None = None
    shows: str = ""
    art: Drawing | None = None  # what an `art` element shows
    background: Drawing | None = None
    foreground: Drawing | None = None
    outline: Drawing | None = None
    art_fit: ArtFit | Unset = ""
    art_unit: float = ART_UNIT  # scaled, like every length, to the size of the card
    tile_size: float = 0
    color2: Color = WHITE
    color3: Color = INK
    stroke: Color | None = None
    stroke_width: float = 0.75
    rotate: float = 0
    opacity: float = 1
    # These two follow from the rest. They are asked of every box, so they are worked out once.
    is_dressed: bool = field(init=False)
    is_sideways: bool = field(init=False)

    def __post_init__(self) -> None:
        has_art = self.background or self.foreground or self.outline
        self.is_dressed = bool(has_art or self.dash or self.rotate or self.opacity != 1)
        self.is_sideways = self.rotate % 180 == 90


DEFAULT_STYLE = Style()


class Origin(NamedTuple):
    """Where a box comes from, in the template and in the deck."""

    position: Position  # of its element
    settings: Mapping[str, Position]  # of each setting, which may be in a style far from the element
    paths: tuple[NamePath, ...]  # what its content reads by name, like ("card", "text")
    loop_paths: tuple[NamePath, ...]  # what it reads through `for:`: the item if that has a path, then the list
    field: str  # the first field of the card among `paths`, if there is one


@dataclass(slots=True, eq=False)
class Box:
    """Boxes are never changed, and equal ones are mostly the same object, so each is laid out once."""

    kind: BoxKind
    style: Style
    content: str  # a text, or the name of an icon, picture, shape or art
    children: tuple["Box", ...]
    origin: Origin
