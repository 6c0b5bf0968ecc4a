"""What a box has besides its content: fill, border, outline, art behind and in front, opacity and turn."""

from functools import lru_cache
from typing import NamedTuple

from generator.color import Color
from generator.diagnostics import Fault
from generator.frame import Art, Drawing, Frame, Group, Item, Outline, Path, Rectangle
from generator.geometry import IDENTITY, Rect, Size, Transform
from generator.layout.art import ArtFitter
from generator.layout.cut_text import cut_by_corners, cut_by_outline
from generator.layout.edge import Edge
from generator.layout.patches import Backdrops, Patch
from generator.layout.placed import Placed
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box, Style

# A round corner reaches 1 - 1/√2 of its radius into the box, so padding of this share keeps the content clear of it.
_CORNER_REACH = 0.3
_CLEAR_OF_CORNERS = ("text", "icon")
_MOST_KEPT = 256


class _PlainEdge(NamedTuple):
    fill: Rectangle
    clip: Rectangle | None  # None if the padding keeps the content clear of the corners
    border: Rectangle


def _plain_edge(style: Style, size: Size) -> _PlainEdge:
    whole = Rect(0, 0, *size)
    return _PlainEdge(
        fill=Rectangle(whole, style.fill, radius=style.radius),
        clip=_rounded(style, whole) if style.radius and _corners_reach_content(style) else None,
        border=Rectangle(whole, None, style.border, style.border_width, style.radius),
    )


def _corners_reach_content(style: Style) -> bool:
    return min(style.padding) < style.radius * _CORNER_REACH


def _rounded(style: Style, whole: Rect) -> Rectangle:
    """Half under the border, so that no sliver of what is inside shows outside it."""
    inset = style.border_width / 2 if style.border else 0
    return Rectangle(whole.inset(inset), radius=max(style.radius - inset, 0))


def _along(edge: Edge, style: Style, whole: Rect) -> tuple[list[Item], Outline | None, list[Item]]:
    """The fill, clip and border of a box that takes a piece's shape."""
    line = edge.inset(style.border_width / 2 if style.border else 0).outline()
    border: list[Item] = [Path(line, style.border, style.border_width, dash=style.dash)] if style.border else []
    if not edge.margin:  # the face's own clip shapes it, so that bleed can carry it past the cut
        return [Rectangle(whole, style.fill)] if style.fill else [], None, border
    return [Path(line, fill=style.fill)] if style.fill else [], line, border


class Dresser:
    def __init__(self, fitter: ArtFitter, backdrops: Backdrops) -> None:
        self._fitter = fitter
        self._backdrops = backdrops
        self._plain_edge = lru_cache(_MOST_KEPT)(_plain_edge)  # cards that differ in their words share these shapes

    def framed(self, box: Box, size: Size, items: list[Item], placed: Placed, is_faded: bool) -> list[Item]:
        """For a box with no art: its fill behind the items, its round corners cutting them, and its border on top."""
        style = box.style
        fill, clip, border = self._plain_edge(style, size)
        if clip and box.kind not in _CLEAR_OF_CORNERS:
            inside = Frame(size, tuple(items))
            placed.problems += cut_by_corners(box, inside)
            items = [Group(0, 0, inside, clip=clip)]
        if style.fill:
            items.insert(0, fill)
            placed.judge_inks_on(style.fill)
            patches = placed.patches
            placed.patches = ()
            for patch in patches:
                placed.judge(patch.on(style.fill), is_faded)
        if style.border:
            items.append(border)
        return items

    def dressed(
        self, box: Box, size: Size, items: list[Item], placed: Placed, is_faded: bool, edge: Edge | None
    ) -> list[Item]:
        """From the back: fill, background, content, foreground, border. The three in the middle are clipped.

        With an `edge`, the box takes that shape, and its content has been kept inside it.
        """
        style = box.style
        whole = Rect(0, 0, *size)
        if min(size) <= (style.border_width if style.border else 0):
            return items  # it has no inside
        fill, clip, border = _along(edge, style, whole) if edge else self._edge(box, whole, items)
        if box.kind == "shape":
            items = []
        if isinstance(clip, Outline) and not edge:
            placed.problems += cut_by_outline(box, [*items, *placed.tilted], clip)
        elif isinstance(clip, Rectangle) and _corners_reach_content(style) and box.kind not in _CLEAR_OF_CORNERS:
            placed.problems += cut_by_corners(box, Frame(size, tuple(items)))
        background = self._art(box, style.background, whole, placed)
        inside: list[Item] = [*background, *items, *self._art(box, style.foreground, whole, placed)]
        if clip and inside:
            inside = [Group(0, 0, Frame(size, tuple(inside)), clip=clip)]
        if style.fill and box.kind != "shape" and style.opacity == 1:
            self._judge_on_fill(style.fill, background, placed)
        if fill or background:
            self._put_behind([*fill, *background], placed, is_faded or style.opacity < 1)
        placed.has_art = True
        return [*fill, *inside, *border]

    def _edge(
        self, box: Box, whole: Rect, items: list[Item]
    ) -> tuple[list[Item], Outline | Rectangle | None, list[Item]]:
        """Its fill, its clip and its border."""
        style = box.style
        color = style.fill or (style.color if box.kind == "shape" and not style.border else None)
        fill: Item
        border: Item
        clip: Outline | Rectangle | None
        if style.outline:
            clip = self._fitter.outline(style.outline, _rounded(style, whole).rect, style.art_unit)
            fill = Path(clip, fill=color)
            border = Path(clip, style.border, style.border_width, dash=style.dash)
        elif box.kind == "shape":
            shapes = [item.outline for item in items if isinstance(item, Rectangle | Path)]
            return items, shapes[0] if shapes else None, []
        else:
            clip = _rounded(style, whole) if style.radius else None
            fill = Rectangle(whole, color, radius=style.radius)
            border = Rectangle(whole, None, style.border, style.border_width, style.radius)
            if style.dash:
                border = Path(_rounded(style, whole).outline, style.border, style.border_width, dash=style.dash)
        return [fill] if color else [], clip, [border] if style.border else []

    def _art(self, box: Box, drawing: Drawing | None, whole: Rect, placed: Placed) -> list[Art]:
        try:
            return [self._fitter.item(drawing, whole, box.style.art_fit or "cover", box.style)] if drawing else []
        except Fault as fault:
            placed.problems.append(LayoutProblem(box, fault))
            return []

    def _judge_on_fill(self, fill: Color, background: list[Art], placed: Placed) -> None:
        """Settles the texts for which it does not matter where they stand, which is most."""
        if not background:
            placed.judge_inks_on(fill)
        for art in background:
            is_readable = self._backdrops.is_surely_readable
            placed.inks = [
                ink for ink in placed.inks if not is_readable(ink[0].style.color, fill, art.drawing, art.colors)
            ]

    def _put_behind(self, items: list[Item], placed: Placed, is_faded: bool) -> None:
        for patch in _take_patches(placed):
            placed.judge(self._backdrops.behind(patch, items), is_faded)


def turned_and_faded(box: Box, inside: Frame, size: Size, placed: Placed) -> Group:
    """The frame in the middle of a box of this size."""
    style = box.style
    transform = IDENTITY
    if style.rotate:
        to_middle = Transform.placing(-inside.size.width / 2, -inside.size.height / 2)
        transform = to_middle.then(Transform.placing(size.width / 2, size.height / 2, style.rotate))
    placed.patches = tuple([patch.transformed(transform, style.opacity) for patch in _take_patches(placed)])
    group = Group(transform.x, transform.y, inside, turn=style.rotate, opacity=style.opacity)
    placed.tilted = tuple([group._replace(frame=inside.with_items([each])) for each in placed.tilted])
    if style.rotate % 90:
        placed.tilted += (group,)
    return group


def _take_patches(placed: Placed) -> list[Patch]:
    """Takes away all the texts that are still to be judged."""
    patches = [*placed.patches, *[Patch.of(text, items, x, y) for text, items, x, y in placed.inks]]
    placed.inks = []
    placed.patches = ()
    return patches
