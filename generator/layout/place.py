"""Turns a box into a frame. Growing boxes give way first, then text shrinks, and what still does not fit is named."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from generator.art.pictures import Pictures
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Item, Region, Shape, Text
from generator.geometry import TOLERANCE, Rect, Size
from generator.layout.arrange import ARRANGERS
from generator.layout.artwork import SHARE, icon_item, picture_item, shape_item
from generator.layout.contrast import Ink, faint_texts, paints_at
from generator.layout.measure import Measurer
from generator.layout.problems import (
    LayoutProblem,
    cut_by_corners,
    picture_problems,
    too_large,
    too_tall,
    too_wide,
    unprintable,
)
from generator.layout.same_size import Sizer
from generator.layout.texts import MOST_SHRINK, Texts
from generator.template.boxes import Box
from generator.text.words import Typesetter

# A round corner reaches 1 - 1/√2 of its radius into the box, so padding of this share keeps the content clear of it.
_CORNER_REACH = 0.3
_MOST_FAULTS_IN_A_TEXT = 2
_MOST_KEPT = 4096


@dataclass(slots=True, eq=False)
class Placed:
    frame: Frame
    problems: tuple[LayoutProblem, ...]
    inks: Sequence[Ink]  # its texts whose background is not known yet


class Layouter:
    """A box at one size always gives the same frame and problems, so they are kept for later cards and runs."""

    def __init__(self, typesetter: Typesetter, pictures: Pictures) -> None:
        self._pictures = pictures
        self._texts = Texts(typesetter)
        self._measurer = Measurer(self._texts)
        self.sizer = Sizer(self._texts, self._measurer)
        self.place = lru_cache(_MOST_KEPT)(self._place)

    def _place(self, box: Box, width: float, height: float) -> Placed:
        style = box.style
        size = Size(width, height)
        top, right, bottom, left = style.padding
        room = Rect(left, top, width - left - right, height - top - bottom)
        problems: list[LayoutProblem] = []
        inks: list[Ink] = []
        baseline = None
        if box.kind == "text":
            items, baseline = self._text(box, room, problems, inks)
        elif box.kind in ARRANGERS:
            items = self._children(box, room, problems, inks)
        else:
            items = self._artwork(box, room, problems)
        if box.kind != "shape" and (style.fill or style.border or style.radius):  # a shape paints these itself
            items = _with_outline(box, size, items, problems)
            if style.fill:
                problems += faint_texts(inks, style.fill)
                inks = []
        if field := style.shows or box.origin.field:
            items.append(Region(field))
        return Placed(Frame(size, tuple(items), baseline), tuple(problems), inks)

    def _fit(self, box: Box, room: Rect, problems: list[LayoutProblem]) -> tuple[int, Rect]:
        """The least shrink at which the content fits, and its room, which is made taller if none is enough."""
        for shrink in range(MOST_SHRINK + 1):
            excess = self._measurer.content_height(box, room.width, shrink) - room.height
            if excess <= TOLERANCE:
                return shrink, room
        problems.append(too_tall(box, room.width, excess, self._measurer, self._texts)._replace(excess=excess))
        return MOST_SHRINK, room._replace(height=room.height + excess)

    def _children(self, box: Box, room: Rect, problems: list[LayoutProblem], inks: list[Ink]) -> list[Item]:
        shrink, room = self._fit(box, room, problems)
        left = room.x - TOLERANCE
        top = room.y - TOLERANCE
        right = room.x + room.width + TOLERANCE
        bottom = room.y + room.height + TOLERANCE
        items: list[Item] = []
        for child, (x, y, width, height) in ARRANGERS[box.kind](box, room, shrink, self._measurer):
            if x < left or x + width > right:
                problems.append(too_large(box, max(room.x - x, x + width - room.right), "wide"))
            elif y < top or y + height > bottom:
                problems.append(too_large(box, max(room.y - y, y + height - room.bottom), "tall"))
            placed = self.place(child, width, height)
            for text, across, down in placed.inks:
                ink = (text, x + across, y + down)
                behind = list(paints_at(items, x + across, y + down)) if box.kind == "layers" else None
                if not behind:
                    inks.append(ink)
                elif behind[0]:
                    problems += faint_texts([ink], behind[0])
            items.append(Group(x, y, placed.frame))
            problems += placed.problems
        return items

    def _text(
        self, box: Box, room: Rect, problems: list[LayoutProblem], inks: list[Ink]
    ) -> tuple[list[Item], float | None]:
        """Its items, and the baseline of its first line."""
        shrink, room = self._fit(box, room, problems)
        wrapped = self._texts.wrapped(box, room.width, shrink)
        for fault in self._texts.measured(box).faults[:_MOST_FAULTS_IN_A_TEXT]:
            problems.append(unprintable(box, fault))
        if wrapped.too_wide:
            problems.append(too_wide(box, wrapped, wrapped.too_wide))
        y = room.y
        if box.style.valign:
            y += (room.height - wrapped.height) * SHARE[box.style.valign]
        baseline = y + wrapped.baseline_of(wrapped.lines[0]) if wrapped.lines else None
        if box.style.shows == "set":  # it only keeps room: each set's own letter is laid over it
            return [], baseline
        items = wrapped.items(room.x, y, box.style.color, box.style.align or "start")
        for item in items:
            if isinstance(item, Text):  # its contrast is judged near the middle of its first letter
                inks.append((box, item.x + item.size / 2, item.baseline - item.size / 3))
                break
        return items, baseline

    def _artwork(self, box: Box, room: Rect, problems: list[LayoutProblem]) -> list[Item]:
        if not box.content:
            return []
        if min(room.width, room.height) <= 0:
            fault = Fault("box-overflow", f"there is no room left for this {box.kind}", "give it a min_height or width")
            problems.append(LayoutProblem(box, fault))
            return []
        if box.kind == "icon":
            return [icon_item(box, room)]
        if box.kind == "shape":
            return [shape_item(box, room)]
        crop = self._pictures.crop_of(box.content)
        try:
            image = picture_item(box, room, self._pictures.open(box.content), crop)
        except Fault as fault:
            problems.append(LayoutProblem(box, fault, box.content))
            return []
        problems += picture_problems(box, image, crop)
        return [image]


def _with_outline(box: Box, size: Size, items: list[Item], problems: list[LayoutProblem]) -> list[Item]:
    """The box's fill behind the items, its round corners cutting them, and its border on top."""
    style = box.style
    outline = Rect(0, 0, size.width, size.height)
    if style.radius and min(style.padding) < style.radius * _CORNER_REACH and box.kind not in ("text", "icon"):
        # Half under the border, so that no sliver of what is inside shows outside it.
        inset = style.border_width / 2 if style.border else 0
        clip = Shape(outline.inset(inset), radius=max(style.radius - inset, 0))
        inside = Frame(size, tuple(items))
        problems += cut_by_corners(box, inside)
        items = [Group(0, 0, inside, clip=clip)]
    if style.fill:
        items.insert(0, Shape(outline, style.fill, radius=style.radius))
    if style.border:
        items.append(Shape(outline, None, style.border, style.border_width, style.radius))
    return items
