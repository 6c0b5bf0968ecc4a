"""Icons, pictures, shapes and art inside their boxes."""

import math
from collections.abc import Iterator, Sequence
from typing import cast

from generator.art.crop import Crop
from generator.art.icons import find_icon
from generator.color import Color
from generator.frame import (
    Drawing,
    Frame,
    Group,
    Halo,
    Image,
    Item,
    Outline,
    Path,
    Picture,
    Rectangle,
    Symbol,
    Text,
    line,
)
from generator.geometry import Rect
from generator.layout.art import ArtFitter
from generator.template.boxes import Box, Style

SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
# How far each corner is from the middle, clockwise from the top.
_POLYGONS = {"triangle": (1,) * 3, "diamond": (1,) * 4, "hexagon": (1,) * 6, "star": (1, 0.45) * 5}


def icon_item(box: Box, room: Rect, name: str) -> Item:
    x, y, side, _ = _square(box.style, room)
    return Symbol(x, y, side, box.style.color, find_icon(name))


def picture_item(box: Box, room: Rect, picture: Picture, crop: Crop) -> Image:
    choose = max if (crop.fit or box.style.fit) == "cover" else min
    scale = choose(room.width / picture.width, room.height / picture.height) * crop.zoom
    rect = _aligned(box.style, room, picture.width * scale, picture.height * scale)
    if focus := crop.focus or box.style.focus:
        if rect.width > room.width:
            rect = rect._replace(x=room.x - _cut_before(focus.across, rect.width, room.width))
        if rect.height > room.height:
            rect = rect._replace(y=room.y - _cut_before(focus.down, rect.height, room.height))
    if choose is max:
        return Image(rect, room, picture)
    window = _aligned(box.style, room, min(rect.width, room.width), min(rect.height, room.height))
    return Image(rect, window, picture)


def _cut_before(focus: float, length: float, room: float) -> float:
    """How much is cut off the left or top, to bring the focus as near the middle as it goes without leaving a gap."""
    return min(max(focus * length - room / 2, 0), length - room)


def shape_item(box: Box, room: Rect) -> Item:
    style = box.style
    fill = style.fill or (None if style.border else style.color)
    if box.content in ("rectangle", "line"):
        rect = _aligned(style, room, room.width * style.scale, room.height * style.scale)
        if box.content == "rectangle":
            return Rectangle(rect, fill, style.border, style.border_width, style.radius)
        middle = rect.y + rect.height / 2
        return line((rect.x, middle), (rect.right, middle), style.border or style.color, style.border_width)
    square = _square(style, room)
    half = square.width / 2
    if box.content == "circle":
        return Rectangle(square, fill, style.border, style.border_width, half)
    reaches = _POLYGONS[box.content]
    angles = (math.tau * corner / len(reaches) for corner in range(len(reaches)))
    points = tuple(
        (square.x + half * (1 + reach * math.sin(angle)), square.y + half * (1 - reach * math.cos(angle)))
        for reach, angle in zip(reaches, angles, strict=True)
    )
    return Path(Outline.through(points, closed=True), style.border, style.border_width, fill)


def art_item(box: Box, room: Rect, fitter: ArtFitter) -> Item:
    style = box.style
    room = _aligned(style, room, room.width * style.scale, room.height * style.scale)
    anchor = (SHARE.get(style.align, 0.5), SHARE.get(style.valign, 0.5))
    return fitter.item(cast("Drawing", style.art), room, style.art_fit or "contain", style, anchor)


def with_halos(style: Style, items: list[Item]) -> list[Item]:
    """All halos come first, so that none covers a letter of the line above."""
    if not (style.stroke and style.stroke_width):
        return items
    return [*_halos(items, style.stroke, style.stroke_width), *items]


def _halos(items: Sequence[Item], color: Color, reach: float) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Text | Symbol | Path):
            yield Halo(item, color, reach)
        elif isinstance(item, Group):  # a formula
            yield item._replace(frame=Frame(item.frame.size, tuple(_halos(item.frame.items, color, reach))))


def _square(style: Style, room: Rect) -> Rect:
    side = min(room.width, room.height) * style.scale
    return _aligned(style, room, side, side)


def _aligned(style: Style, room: Rect, width: float, height: float) -> Rect:
    x = room.x + (room.width - width) * SHARE.get(style.align, 0.5)
    return Rect(x, room.y + (room.height - height) * SHARE.get(style.valign, 0.5), width, height)
