"""Low ink: any frame as black line art. It works on what is drawn, so every template gets it."""

from collections.abc import Iterator

from generator.color import WHITE, Color
from generator.frame import Frame, Group, Image, Item, Outline, Path, Picture, Shape, Symbol, Text
from generator.geometry import MM, Rect
from generator.imposition.pips import pips_in

_INK = Color(51, 51, 51)  # nearly black, for a fifth less toner
_LINE = 0.4
_LARGEST_SOLID_ICON = 11 * MM
# A small filled shape is a pip or a dot, and must still differ from an empty one.
_LARGEST_PIP = 5 * MM
_PIP = Color(175, 175, 175)
_FADED_PIP = Color(235, 235, 235)
_VIVID = 100  # a pale colour whose red, green and blue differ by this much, like gold, is not faded


class LineArt:
    """Serves one build. It converts each frame and picture once, so what was shared stays shared."""

    def __init__(self) -> None:
        self._frames: dict[Frame, Frame] = {}
        self._sketches: dict[Picture, Picture] = {}

    def of(self, frame: Frame) -> Frame:
        if frame not in self._frames:
            self._frames[frame] = frame.with_items(self._items(frame))
        return self._frames[frame]

    def _items(self, frame: Frame) -> Iterator[Item]:
        pips = pips_in(frame)
        for item in frame.items:
            if isinstance(item, Group) and item.frame in pips:
                yield item._replace(frame=item.frame.with_items(map(self._pip, item.frame.items)))
                continue
            yield self._item(item)
            if isinstance(item, Group) and isinstance(item.clip, Outline) and _has_dark_fill(item.frame):
                # The clip gave the fill its shape, which would be lost now that the fill is white.
                edge = Path(item.clip, _INK, _LINE / item.scale)
                yield item._replace(frame=Frame(item.frame.size, (edge,)), clip=None)

    def _pip(self, item: Item) -> Item:
        """A full pip must still differ from an empty or a faded one."""
        drawn = self._item(item)
        if isinstance(item, Symbol) and isinstance(drawn, Symbol):
            return drawn._replace(hollow=drawn.hollow or _is_faded(item.color))
        if not isinstance(item, Shape | Path) or not item.fill or item.fill == WHITE:
            return drawn
        fill = _FADED_PIP if _is_faded(item.fill) else _PIP
        if isinstance(item, Shape):
            return item._replace(fill=fill, border=_INK, thickness=_LINE)
        return item._replace(fill=fill, stroke=_INK, thickness=min(item.thickness or _LINE, _LINE))

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(frame=self.of(item.frame))
        if isinstance(item, Text):
            return item._replace(color=_INK)
        if isinstance(item, Symbol):
            return item._replace(color=_INK, hollow=item.size > _LARGEST_SOLID_ICON)
        if isinstance(item, Shape):
            fill, border = _paints(item.fill, item.border, item.rect)
            return item._replace(fill=fill, border=border, thickness=_LINE)
        if isinstance(item, Path):
            fill, stroke = _paints(item.fill, item.stroke, item.outline.bounds)
            return item._replace(fill=fill, stroke=stroke, thickness=min(item.thickness or _LINE, _LINE))
        if isinstance(item, Image):
            if item.picture not in self._sketches:
                self._sketches[item.picture] = item.picture.sketched()
            return item._replace(picture=self._sketches[item.picture])
        return item


def _paints(fill: Color | None, edge: Color | None, bounds: Rect) -> tuple[Color | None, Color | None]:
    """The new fill and edge. A fill turns white and not clear, so that it still hides what is under it."""
    if fill and fill != WHITE and max(bounds.width, bounds.height) <= _LARGEST_PIP:
        return _PIP, _INK
    needs_edge = edge or _is_dark(fill)
    return fill and WHITE, _INK if needs_edge else None


def _is_dark(fill: Color | None) -> bool:
    return fill is not None and fill.is_dark


def _is_faded(color: Color) -> bool:
    return color != WHITE and not color.is_dark and max(color) - min(color) < _VIVID


def _has_dark_fill(frame: Frame) -> bool:
    return any(isinstance(item, Shape | Path) and _is_dark(item.fill) for item in frame.all_items())
