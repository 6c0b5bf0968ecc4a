"""Turns a box into a frame. Growing boxes give way first, then text shrinks, and what still does not fit is named."""

from functools import lru_cache

from generator.art.pictures import Pictures
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Item, Region, Text
from generator.geometry import TOLERANCE, Rect, Size
from generator.layout.arrange import ARRANGERS
from generator.layout.art import ArtFitter
from generator.layout.artwork import SHARE, art_item, icon_item, picture_item, shape_item, with_halos
from generator.layout.contrast import faint_texts, first_letter, letters_in, paints_at
from generator.layout.dressing import Dresser, turned_and_faded
from generator.layout.edge import Edge
from generator.layout.inside_edge import cut_off, icon_inside, is_cut, row_inside, wrap_inside
from generator.layout.measure import Measurer, size_and_room
from generator.layout.patches import Backdrops, Patch
from generator.layout.placed import Placed
from generator.layout.problems import (
    LayoutProblem,
    picture_problems,
    too_large,
    too_tall,
    too_wide,
    unprintable,
)
from generator.layout.same_size import Sizer
from generator.layout.texts import MOST_SHRINK, Texts
from generator.template.boxes import Box
from generator.text.lines import WrappedText
from generator.text.words import Typesetter

_THINNEST_HALO = 0.025  # in ems. Any thinner, and it does not set the letters apart from what is behind them
_NOT_YET = Frame(Size(0, 0), ())
_SHRINKS = range(MOST_SHRINK + 1)
_MOST_FAULTS_IN_A_TEXT = 2
_MOST_KEPT = 4096
_MOST_PARTS_KEPT = 256


class Layouter:
    """A box at one size always gives the same frame and problems, so they are kept for later cards and runs."""

    def __init__(self, typesetter: Typesetter, pictures: Pictures, maths: bool = True) -> None:
        self._pictures = pictures
        self._typesetter = typesetter
        self._texts = Texts(typesetter, maths)
        self._measurer = Measurer(self._texts)
        self.sizer = Sizer(self._texts, self._measurer)
        self._fitter = ArtFitter()
        self._backdrops = Backdrops()
        self._dresser = Dresser(self._fitter, self._backdrops)
        self.place = lru_cache(_MOST_KEPT)(self._place)
        # Cards that differ in their words still have most of these in common, and sharing them saves much memory.
        self._size_and_room = lru_cache(_MOST_PARTS_KEPT)(size_and_room)
        self._region = lru_cache(_MOST_PARTS_KEPT)(Region)
        self._group = lru_cache(_MOST_PARTS_KEPT)(Group)

    def _place(self, box: Box, width: float, height: float, is_faded: bool = False, edge: Edge | None = None) -> Placed:
        """`is_faded` says that it lies in a box with an opacity, which will change its colours.

        `edge` is that of a round or hexagonal piece.
        """
        style = box.style
        size, room = self._size_and_room(style, width, height)
        placed = Placed(_NOT_YET, [], [])
        baseline = None
        own_edge = None
        if edge:
            edge = edge.before_turning(Size(width, height), size, style.rotate)
            if _takes_shape(box, size, edge):
                own_edge = edge
                edge = edge._replace(hidden=edge.margin)
            edge = edge.inset(min(style.padding))
        if box.kind == "text":
            items, baseline = self._text(box, room, placed, is_faded or style.opacity < 1, edge)
        elif box.kind in ARRANGERS:
            items = self._children(box, room, placed, is_faded or style.opacity < 1, edge)
        else:
            items = self._artwork(box, room, placed, edge)
        if style.is_dressed or own_edge:
            items = self._dresser.dressed(box, size, items, placed, is_faded, own_edge)
        elif box.kind != "shape" and (style.fill or style.border or style.radius):  # a shape paints these itself
            items = self._dresser.framed(box, size, items, placed, is_faded)
        if field := style.shows or box.origin.field:
            items.append(self._region(field))
        placed.frame = Frame(size, tuple(items), baseline)
        if style.is_dressed and (style.rotate or style.opacity < 1):
            size = Size(width, height)
            placed.frame = Frame(size, (turned_and_faded(box, placed.frame, size, placed),))
        return placed

    def _fit(self, box: Box, room: Rect, problems: list[LayoutProblem]) -> tuple[int, Rect]:
        """The least shrink at which the content fits, and its room, which is made taller if none is enough."""
        for shrink in _SHRINKS:
            excess = self._measurer.content_height(box, room.width, shrink) - room.height
            if excess <= TOLERANCE:
                return shrink, room
        problems.append(too_tall(box, room.width, excess, self._measurer, self._texts)._replace(excess=excess))
        return MOST_SHRINK, room._replace(height=room.height + excess)

    def _children(self, box: Box, room: Rect, placed: Placed, is_faded: bool, edge: Edge | None) -> list[Item]:
        problems = placed.problems
        if edge and box.kind in ("row", "table") and not all(child.style.grow for child in box.children):
            room = row_inside(room, edge, self._measurer.width(box))
        shrink, room = self._fit(box, room, problems)
        left, top, room_width, room_height = room
        right = left + room_width + TOLERANCE
        bottom = top + room_height + TOLERANCE
        left -= TOLERANCE
        top -= TOLERANCE
        items: list[Item] = []
        for child, (x, y, width, height) in ARRANGERS[box.kind](box, room, shrink, self._measurer):
            if x < left or x + width > right:
                problems.append(too_large(box, max(room.x - x, x + width - room.right), "wide"))
            elif y < top or y + height > bottom:
                problems.append(too_large(box, max(room.y - y, y + height - room.bottom), "tall"))
            if edge:
                inner = self.place(child, width, height, is_faded, edge.seen_from(x, y))
                placed.cramped += inner.cramped
            else:
                inner = self.place(child, width, height, is_faded)
            if items and box.kind == "layers":
                self._lay_over(items, inner, x, y, placed, is_faded)
            else:
                for text, letters, across, down in inner.inks:
                    placed.inks.append((text, letters, x + across, y + down))
                if inner.patches:
                    placed.patches += tuple([patch.moved(x, y) for patch in inner.patches])
            if inner.has_art:
                placed.has_art = True
                for group in inner.tilted:
                    placed.tilted += (group._replace(x=x + group.x, y=y + group.y),)
            items.append(self._group(x, y, inner.frame))
            problems += inner.problems
        return items

    def _lay_over(self, behind: list[Item], inner: Placed, x: float, y: float, placed: Placed, is_faded: bool) -> None:
        """Judges the texts of a layer at `x` and `y` against the layers before it."""
        patches = [patch.moved(x, y) for patch in inner.patches]
        for text, letters, across, down in inner.inks:
            ink = (text, letters, x + across, y + down)
            if placed.has_art:
                patches.append(Patch.of(*ink))
            elif not (paints := list(paints_at(behind, *first_letter(ink)))):
                placed.inks.append(ink)
            elif paints[0]:
                placed.problems += faint_texts([text], paints[0])
        for patch in patches:
            placed.judge(self._backdrops.behind(patch, behind), is_faded)

    def _text(
        self, box: Box, room: Rect, placed: Placed, is_faded: bool, edge: Edge | None
    ) -> tuple[list[Item], float | None]:
        """Its items, and the baseline of its first line."""
        problems = placed.problems
        shrink, room = self._fit(box, room, problems)
        wrapped = self._texts.wrapped(box, room.width, shrink)
        style = box.style
        for fault in self._texts.measured(box).faults[:_MOST_FAULTS_IN_A_TEXT]:
            problems.append(unprintable(box, fault))
        if wrapped.too_wide:
            problems.append(too_wide(box, wrapped, wrapped.too_wide))
        y = room.y
        if edge and wrapped.lines and not problems and (inside := self._inside(box, room, wrapped, edge, placed)):
            wrapped = inside
        elif style.valign:
            y += (room.height - wrapped.height) * SHARE[style.valign]
        baseline = None
        if wrapped.lines:
            baseline = y + wrapped.lines[0].top * wrapped.size + wrapped.baseline_of(wrapped.lines[0])
        if style.shows == "set":  # it only keeps room: each set's own letter is laid over it
            return [], baseline
        items = wrapped.items(room.x, y, style.color, style.align or "start")
        if edge and not problems and is_cut(items, edge.visible):
            problems.append(cut_off(box, edge))
        letters = letters_in(items)
        if style.stroke and style.stroke_width >= wrapped.size * _THINNEST_HALO:
            if is_faded:
                placed.patches = (Patch.of(box, letters).on(style.stroke),)
            elif Text in map(type, letters):
                problems += faint_texts([box], style.stroke)
        elif is_faded:
            placed.patches = (Patch.of(box, letters),)
        elif Text in map(type, letters):
            placed.inks.append((box, tuple(letters), 0, 0))
        return with_halos(style, items) if style.stroke else items, baseline

    def _inside(self, box: Box, room: Rect, plain: WrappedText, edge: Edge, placed: Placed) -> WrappedText | None:
        """`plain` is the text as it wraps in a rectangle. If the edge makes it smaller, it asks for more height."""
        style = box.style
        inside = wrap_inside(box, room, edge, self._texts)
        shrinks_alone = style.one_line or sum(len(line.words) for line in plain.lines) == 1
        if inside is None or not (shrinks_alone or inside.size >= plain.size):
            taller = room.bottom + style.padding.bottom + plain.size * style.line_height
            placed.cramped = ((box, taller),)
        if inside is None:
            placed.problems.append(cut_off(box, edge))
        return inside

    def _artwork(self, box: Box, room: Rect, placed: Placed, edge: Edge | None) -> list[Item]:
        problems = placed.problems
        if not box.content:
            return []
        if min(room.width, room.height) <= 0:
            fault = Fault("box-overflow", f"there is no room left for this {box.kind}", "give it a min_height or width")
            problems.append(LayoutProblem(box, fault))
            return []
        if box.kind == "icon":
            name = self._typesetter.icon_for(box.content)
            icon = icon_inside(box, room, name, edge) if edge else icon_item(box, room, name)
            if edge and is_cut([icon], edge.visible):
                problems.append(cut_off(box, edge))
            return with_halos(box.style, [icon])
        if box.kind == "shape":
            return [shape_item(box, room)]
        if box.kind == "art":
            placed.has_art = True
            try:
                return [art_item(box, room, self._fitter)] if box.style.art else []
            except Fault as fault:
                problems.append(LayoutProblem(box, fault))
                return []
        crop = self._pictures.crop_of(box.content)
        try:
            image = picture_item(box, room, self._pictures.open(box.content), crop)
        except Fault as fault:
            problems.append(LayoutProblem(box, fault, box.content))
            return []
        problems += picture_problems(box, image, crop)
        return [image]


def _takes_shape(box: Box, size: Size, edge: Edge) -> bool:
    """A box that covers the whole piece does, if it paints something and has no shape of its own."""
    style = box.style
    paints = style.fill or style.border or style.background or style.foreground or box.kind == "picture"
    return bool(paints) and box.kind != "shape" and not style.outline and edge.is_inside(size)
