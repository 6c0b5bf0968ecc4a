"""Boxes: a template with every value worked out, ready to be laid out."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.color import INK, Color
from generator.diagnostics import Position
from generator.text.catalog import TEXT_FAMILY


class Edges(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


class Style(NamedTuple):
    """Every setting of a box, in points. The template schema says what each means."""

    width: float | None = None
    height: float | None = None
    min_width: float = 0
    min_height: float = 0
    grow: float = 0
    padding: Edges = Edges()
    fill: Color | None = None
    border: Color | None = None
    border_width: float = 0.75
    radius: float = 0
    align: str = ""
    valign: str = ""
    at: str = ""
    x: float | None = None
    y: float | None = None
    gap: float = 0
    wrap: bool = False
    color: Color = INK
    font: str = TEXT_FAMILY
    size: float = 9.5
    shrink_to: float = 0
    bold: bool = False
    italic: bool = False
    upper: bool = False
    tracking: float = 0
    line_height: float = 1.2
    one_line: bool = False
    scale: float = 1
    fit: str = "cover"
    shows: str = ""


class Origin(NamedTuple):
    """Where a box comes from: its place in the template, and the fields of the card that it shows."""

    position: Position
    fields: tuple[str, ...]
    counts: bool  # it shows the number of copies


@dataclass(slots=True, eq=False)
class Box:
    """Boxes are never changed, and equal ones are mostly the same object, so each is laid out once."""

    kind: str
    style: Style
    content: str
    children: tuple["Box", ...]
    origin: Origin
