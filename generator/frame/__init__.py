"""The display list: text, shapes, icons and pictures, all placed. The painter draws it and decides nothing."""

from generator.frame import roles
from generator.frame.drawing import Drawing, Layer, Paint, Slot
from generator.frame.items import (
    Art,
    Bookmark,
    Frame,
    Group,
    Halo,
    Image,
    Item,
    Link,
    Path,
    Rectangle,
    Region,
    Spot,
    Symbol,
    Text,
    line,
    magnified,
)
from generator.frame.outline import Outline
from generator.frame.resources import ICON_GRID, Bitmap, Font, Glyph, Icon, Picture, Run

__all__ = [
    "ICON_GRID",
    "Art",
    "Bitmap",
    "Bookmark",
    "Drawing",
    "Font",
    "Frame",
    "Glyph",
    "Group",
    "Halo",
    "Icon",
    "Image",
    "Item",
    "Layer",
    "Link",
    "Outline",
    "Paint",
    "Path",
    "Picture",
    "Rectangle",
    "Region",
    "Run",
    "Slot",
    "Spot",
    "Symbol",
    "Text",
    "line",
    "magnified",
    "roles",
]
