"""Low ink: any frame as black line art. It works on what is drawn, so every template gets it."""

from collections.abc import Iterator

from generator.color import WHITE, Color
from generator.frame import (
    Art,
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
)
from generator.geometry import MM, Rect
from generator.imposition.line_drawings import BROADEST_DESIGNED_LINE, INK, LINE, PIP, LineDrawings, Purpose, is_tint
from generator.imposition.pips import pips_in

_LARGEST_SOLID_ICON = 11 * MM
# A small filled shape is a pip or a dot, and must still differ from an empty one.
_LARGEST_PIP = 5 * MM
_FADED_PIP = Color(235, 235, 235)
_VIVID = 100  # a pale colour whose red, green and blue differ by this much, like gold, is not faded


class LineArt:
    """Serves one build. It converts each frame and picture once, so what was shared stays shared."""

    def __init__(self, is_designed: bool = False) -> None:
        """`is_designed` says that a theme has drawn the frames for low ink, so their lines and tints stay, in grey."""
        self._is_designed = is_designed
        self._frames: dict[tuple[Frame, float], Frame] = {}
        self._sketches: dict[Picture, Picture] = {}
        self._drawings = LineDrawings()

    def of(self, frame: Frame, opacity: float = 1) -> Frame:
        """`opacity` is that of the frames around it."""
        if (frame, opacity) not in self._frames:
            self._frames[frame, opacity] = frame.with_items(self._items(frame, opacity))
        return self._frames[frame, opacity]

    def _items(self, frame: Frame, opacity: float) -> Iterator[Item]:
        pips = pips_in(frame)
        for item in frame.items:
            if isinstance(item, Group) and item.frame in pips:
                yield item._replace(frame=item.frame.with_items(map(self._pip, item.frame.items)))
                continue
            if isinstance(item, Art) and item.tiled and not self._is_designed:
                continue  # as lines, a pattern would only clutter the text on it
            yield self._item(item, opacity)
            if isinstance(item, Group) and isinstance(item.clip, Outline) and self._loses_shape(item.frame):
                # The clip gave the fill its shape, which would be lost now that the fill is white.
                edge = Path(item.clip, INK, LINE / item.scale)
                yield item._replace(frame=Frame(item.frame.size, (edge,)), clip=None)

    def _loses_shape(self, clipped: Frame) -> bool:
        items = clipped.all_items()
        has_dark_fill = any(isinstance(item, Rectangle | Path) and _is_dark(item.fill) for item in items)
        return has_dark_fill or (not self._is_designed and any(isinstance(item, Art) for item in items))

    def _pip(self, item: Item) -> Item:
        """A full pip must still differ from an empty or a faded one."""
        if isinstance(item, Art):
            return self._drawings.of(item, "pip")
        drawn = self._item(item)
        if isinstance(item, Symbol) and isinstance(drawn, Symbol):
            return drawn._replace(hollow=drawn.hollow or _is_faded(item.color))
        if not isinstance(item, Rectangle | Path) or not item.fill or item.fill == WHITE:
            return drawn
        fill = _FADED_PIP if _is_faded(item.fill) else PIP
        if isinstance(item, Rectangle):
            return item._replace(fill=fill, border=INK, thickness=LINE)
        return item._replace(fill=fill, stroke=INK, thickness=min(item.thickness or LINE, LINE))

    def _item(self, item: Item, opacity: float = 1) -> Item:
        if isinstance(item, Group):
            if item.opacity < 1 and any(isinstance(each, Text) for each in item.frame.all_items()):
                item = item._replace(opacity=1)  # thin grey letters would be lost on a copier
            return item._replace(frame=self.of(item.frame, opacity * item.opacity))
        if isinstance(item, Text):
            return item._replace(color=INK)
        if isinstance(item, Path) and item.in_text:
            return item._replace(fill=INK)
        if isinstance(item, Halo):  # it now keeps the lines behind clear of the black letters
            return item._replace(color=WHITE)
        if isinstance(item, Art):
            return self._drawings.of(item, self._purpose(item), opacity)
        if isinstance(item, Symbol):
            if isinstance(item.icon, Drawing):
                return item._replace(color=INK, icon=self._drawings.of(item.art(item.icon), "picture").drawing)
            return item._replace(color=INK, hollow=item.size > _LARGEST_SOLID_ICON)
        if isinstance(item, Rectangle | Path) and self._is_designed and (kept := _as_designed(item, opacity)):
            return kept
        if isinstance(item, Rectangle):
            fill, border = _paints(item.fill, item.border, item.rect)
            return item._replace(fill=fill, border=border, thickness=LINE)
        if isinstance(item, Path):
            fill, stroke = _paints(item.fill, item.stroke, item.outline.bounds)
            return item._replace(fill=fill, stroke=stroke, thickness=min(item.thickness or LINE, LINE))
        if isinstance(item, Image):
            if item.picture not in self._sketches:
                self._sketches[item.picture] = item.picture.sketched()
            return item._replace(picture=self._sketches[item.picture])
        return item

    def _purpose(self, art: Art) -> Purpose:
        if not art.tiled and max(abs(art.rect.width), abs(art.rect.height)) <= _LARGEST_PIP:
            return "pip"
        return "designed" if self._is_designed else "decoration"


def _as_designed(item: Rectangle | Path, opacity: float) -> Item | None:
    """The same in grey, or None if that would be too much ink or too dark to write on."""
    edge = item.border if isinstance(item, Rectangle) else item.stroke
    if edge and item.thickness > BROADEST_DESIGNED_LINE:
        return None
    if item.fill and not is_tint(item.fill, opacity):
        bounds = item.outline.bounds if isinstance(item, Path) else item.rect
        if min(bounds.width, bounds.height) > BROADEST_DESIGNED_LINE:
            return None
    if isinstance(item, Rectangle):
        return item._replace(fill=item.fill and item.fill.grey, border=edge and edge.grey)
    return item._replace(fill=item.fill and item.fill.grey, stroke=edge and edge.grey)


def _paints(fill: Color | None, edge: Color | None, bounds: Rect) -> tuple[Color | None, Color | None]:
    """The new fill and edge. A fill turns white and not clear, so that it still hides what is under it."""
    if fill and fill != WHITE and max(bounds.width, bounds.height) <= _LARGEST_PIP:
        return PIP, INK
    needs_edge = edge or _is_dark(fill)
    return fill and WHITE, INK if needs_edge else None


def _is_dark(fill: Color | None) -> bool:
    return fill is not None and fill.is_dark


def _is_faded(color: Color) -> bool:
    return color != WHITE and not color.is_dark and max(color) - min(color) < _VIVID
