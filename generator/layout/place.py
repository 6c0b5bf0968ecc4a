"""Gives every box its place. Growing boxes give way first, then text shrinks, and what still does not fit is named."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.art.pictures import Pictures
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Item, Region, Shape, Text
from generator.geometry import TOLERANCE, Rect, Size
from generator.layout.artwork import SHARE, icon_item, picture_item, shape_item
from generator.layout.contrast import Ink, faint_texts, paints_at
from generator.layout.measure import Measurer, gaps
from generator.layout.problems import LayoutProblem, cut_by_corners, picture_doubts, too_large, too_tall, too_wide
from generator.layout.texts import TIGHTEST, Texts
from generator.template.boxes import Box
from generator.template.schema import CONTAINERS
from generator.text.words import Typesetter

Spot = tuple[Box, float, float, float, float]  # with its x, y, width and height


class Placed(NamedTuple):
    frame: Frame
    problems: tuple[LayoutProblem, ...]
    inks: Sequence[Ink] = ()


class Layouter:
    def __init__(self, typesetter: Typesetter, pictures: Pictures) -> None:
        self._pictures = pictures
        self._texts = Texts(typesetter)
        self._measure = Measurer(self._texts)
        self.place = lru_cache(maxsize=4096)(self._place)

    def _place(self, box: Box, width: float, height: float) -> Placed:
        style = box.style
        top, right, bottom, left = style.padding
        room = Rect(left, top, width - left - right, height - top - bottom)
        problems: list[LayoutProblem] = []
        inks: list[Ink] = []
        items = self._content(box, room, problems, inks)
        size = Size(width, height)
        if box.kind != "shape" and (style.fill or style.border or style.radius):
            outline = Rect(0, 0, width, height)
            if style.radius and not (min(style.padding) >= style.radius * 0.3 or box.kind in ("text", "icon")):
                # Half under the border, so that no sliver of what is inside shows outside it.
                inset = style.border_width / 2 if style.border else 0
                clip = Shape(outline.inset(inset), radius=max(style.radius - inset, 0))
                inside = Frame(size, tuple(items))
                problems += cut_by_corners(box, inside)
                items = [Group(0, 0, inside, clip=clip)]
            if style.fill:
                items.insert(0, Shape(outline, style.fill, radius=style.radius))
                problems += faint_texts(inks, style.fill)
                inks = []
            if style.border:
                items.append(Shape(outline, None, style.border, style.border_width, style.radius))
        if style.shows or box.origin.fields:
            items.append(Region(style.shows or box.origin.fields[0]))
        return Placed(Frame(size, tuple(items)), tuple(problems), inks)

    def _content(self, box: Box, room: Rect, problems: list[LayoutProblem], inks: list[Ink]) -> list[Item]:
        if box.kind != "text" and box.kind not in CONTAINERS:
            return self._artwork(box, room, problems)
        for squeeze in range(TIGHTEST + 1):
            excess = self._measure.content_height(box, room.width, squeeze) - room.height
            if excess <= TOLERANCE:
                break
        else:
            problems.append(too_tall(box, room.width, excess, self._measure, self._texts)._replace(excess=excess))
            room = room._replace(height=room.height + excess)
        if box.kind == "text":
            lines = self._text(box, room, squeeze, problems)
            if first := next((item for item in lines if isinstance(item, Text)), None):
                inks.append((box, first.x + first.size / 2, first.baseline - first.size / 3))
            return lines
        arrange = self._stack if box.kind == "stack" else self._row if box.kind == "row" else self._layers
        items: list[Item] = []
        left, top, right, bottom = (
            room.x - TOLERANCE,
            room.y - TOLERANCE,
            room.right + TOLERANCE,
            room.bottom + TOLERANCE,
        )
        for child, x, y, width, height in arrange(box, room, squeeze):
            if x < left or x + width > right:
                problems.append(too_large(box, max(room.x - x, x + width - room.right), "wide"))
            elif y < top or y + height > bottom:
                problems.append(too_large(box, max(room.y - y, y + height - room.bottom), "tall"))
            frame, own_problems, own_inks = self.place(child, width, height)
            for text, across, down in own_inks:
                ink = (text, x + across, y + down)
                if box.kind != "layers" or not (under := list(paints_at(items, x + across, y + down))):
                    inks.append(ink)
                elif under[0]:
                    problems += faint_texts([ink], under[0])
            items.append(Group(x, y, frame))
            problems += own_problems
        return items

    def _text(self, box: Box, room: Rect, squeeze: int, problems: list[LayoutProblem]) -> list[Item]:
        block = self._texts.block(box, room.width, squeeze)
        for fault in self._texts.prose(box).faults[:2]:
            problems.append(LayoutProblem(box, fault, fault.word))
        if block.too_wide:
            problems.append(too_wide(box, block, block.too_wide.text.strip(), block.too_wide.width))
        if box.style.shows == "set":  # it only keeps room: each set's own letter is laid over it
            return []
        y = room.y + (room.height - block.height) * SHARE.get(box.style.valign, 0)
        return block.items(room.x, y, box.style.color, box.style.align or "start")

    def _artwork(self, box: Box, room: Rect, problems: list[LayoutProblem]) -> list[Item]:
        if not box.content:
            return []
        if min(room.width, room.height) <= 0:
            fault = Fault("box-overflow", f"there is no room left for this {box.kind}", "give it a min_height or width")
            problems.append(LayoutProblem(box, fault))
            return []
        if box.kind != "picture":
            return [icon_item(box, room) if box.kind == "icon" else shape_item(box, room)]
        try:
            image = picture_item(box, room, self._pictures.open(box.content))
        except Fault as fault:
            problems.append(LayoutProblem(box, fault, box.content))
            return []
        problems += picture_doubts(box, image)
        return [image]

    def _stack(self, box: Box, room: Rect, squeeze: int) -> Iterator[Spot]:
        style = box.style
        left, y, full_width, full_height = room
        spare = max(full_height - self._measure.content_height(box, full_width, squeeze), 0)
        growth = sum([child.style.grow for child in box.children if child.style.height is None])
        across = SHARE.get(style.align, 0)
        y += 0 if growth else spare * SHARE.get(style.valign, 0)
        for child in box.children:
            width = child.style.width or full_width
            height = self._measure.height(child, width, squeeze)
            if child.style.grow and child.style.height is None:
                height += spare * child.style.grow / growth
            yield child, left + (full_width - width) * across, y, width, height
            y += height + style.gap

    def _row(self, box: Box, room: Rect, squeeze: int) -> Iterator[Spot]:
        style = box.style
        rows = self._measure.rows(box, room.width)
        y = room.y
        for row in rows:
            row_height = room.height if len(rows) == 1 else self._measure.row_height(row, squeeze)
            spare = room.width - sum([width for _, width in row]) - gaps(box, len(row))
            x = room.x + spare * SHARE.get(style.align, 0)
            for child, width in row:
                stretched = not style.valign and child.style.height is None
                height = row_height if stretched else self._measure.height(child, width, squeeze)
                yield child, x, y + (row_height - height) * SHARE.get(style.valign, 0), width, height
                x += width + style.gap
            y += row_height + style.gap

    def _layers(self, box: Box, room: Rect, squeeze: int) -> Iterator[Spot]:
        for child in box.children:
            style = child.style
            width = self._measure.layer_width(child, room.width)
            if style.at or style.height is not None:
                height = self._measure.height(child, width, squeeze)
            else:
                height = room.height - abs(style.y or 0)
            anchor = style.at or "top-left"
            across = 0 if "left" in anchor else 1 if "right" in anchor else 0.5
            down = 0 if "top" in anchor else 1 if "bottom" in anchor else 0.5
            x = room.x + (room.width - width) * across + (style.x or 0)
            yield child, x, room.y + (room.height - height) * down + (style.y or 0), width, height
