"""Low ink: any frame as black line art. It works on what is drawn, so every template gets it."""

from functools import lru_cache

from generator.color import WHITE, Color
from generator.frame import Frame, Group, Image, Item, Path, Picture, Shape, Symbol, Text
from generator.geometry import MM

_PEN, _LINE = Color(51, 51, 51), 0.4  # nearly black, for a fifth less toner
_LARGEST_SOLID_ICON = 11 * MM
# A small filled shape is a pip or a dot, and must still differ from an empty one.
_LARGEST_PIP, _PIP = 5 * MM, Color(175, 175, 175)
_PALE = 0.5  # a fill with more luminance than this is just a tint, and needs no outline


class LineArt:
    def __init__(self) -> None:
        self.of = lru_cache(maxsize=4096)(self._of)
        self._sketches: dict[Picture, Picture] = {}

    def _of(self, frame: Frame) -> Frame:
        return Frame(frame.size, tuple(map(self._item, frame.items)))

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(frame=self.of(item.frame))
        if isinstance(item, Text):
            return item._replace(color=_PEN)
        if isinstance(item, Symbol):
            return item._replace(color=_PEN, hollow=item.size > _LARGEST_SOLID_ICON)
        if isinstance(item, Shape):
            fill, outline = _paints(item.fill, item.border, max(item.rect.width, item.rect.height))
            return item._replace(fill=fill, border=outline, thickness=_LINE)
        if isinstance(item, Path):
            across = max(item.outline.bounds[2:])
            fill, outline = _paints(item.fill, item.stroke, across)
            return item._replace(fill=fill, stroke=outline, thickness=min(item.thickness or _LINE, _LINE))
        if isinstance(item, Image):
            return item._replace(picture=self._sketches.setdefault(item.picture, item.picture.sketched()))
        return item


def _paints(fill: Color | None, outline: Color | None, across: float) -> tuple[Color | None, Color | None]:
    """A fill turns white and not clear, so that it still hides what is under it."""
    is_pip = across <= _LARGEST_PIP
    is_strong = fill is not None and (fill.luminance < _PALE or (is_pip and fill != WHITE))
    return fill and (_PIP if is_strong and is_pip else WHITE), _PEN if outline or is_strong else None
