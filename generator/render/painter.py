"""Frames to content streams. The page is flipped once, so y runs downwards here as it does in frames."""

from dataclasses import dataclass
from functools import lru_cache, partial

from generator.frame import (
    ICON_GRID,
    Art,
    Drawing,
    Frame,
    Group,
    Halo,
    Icon,
    Image,
    Item,
    Outline,
    Path,
    Picture,
    Rectangle,
    Region,
    Symbol,
    Text,
)
from generator.frame.roles import Formula
from generator.geometry import Rect, Transform
from generator.memo import Memo
from generator.render.art import ArtPainter
from generator.render.forms import Form, Forms
from generator.render.halo import HaloPainter
from generator.render.stream import ContentStream
from generator.render.text import TextPainter

_HOLLOW_LINE = 0.4
_MOST_FRAMES_KEPT = 2048
_ICON_BOUNDS = Rect(0, 0, ICON_GRID, ICON_GRID).inset(-9)  # with room for the line of a hollow icon
_FADED_MARGIN = 36  # at least this much around a faded frame is kept, for its halos and bleed
_MOST_STEPS_REPEATED = 24  # a longer path gets a form


@dataclass
class PictureUse:
    name: str
    widest: float = 0


class Painter:
    """Paints the frames of one PDF, and notes the fonts, forms and pictures that they need."""

    def __init__(self, repeated: dict[Frame, str]) -> None:
        """`repeated` names the frames that the PDF holds once, for its pages to point to."""
        self._calls = {frame: _call(name) for frame, name in repeated.items()}
        self.forms = Forms()
        self.has_color_pictures = False
        self.has_formulas = False
        self._art = ArtPainter(self.forms)
        self._halos = HaloPainter(self.forms)
        self.text = TextPainter()
        self.pictures: dict[Picture, PictureUse] = {}
        self._frames: dict[Frame, ContentStream] = {}
        self._shapes = Memo(_shape)
        self._clips = Memo(_clip)

    def page(self, page: Frame) -> ContentStream:
        stream = self.start_page(page)
        for item in page.items:
            if type(item) is Group:
                self.group(item, self._calls.get(item.frame) or self.frame(item.frame), stream)
            else:
                self.item(item, stream)
        stream.pop_state()
        return stream

    def start_page(self, page: Frame) -> ContentStream:
        """End it with `pop_state`."""
        if len(self._frames) > _MOST_FRAMES_KEPT:  # or a huge deck would fill the memory with cards that are done
            self._frames.clear()
            self._shapes.clear()
        stream = ContentStream()
        stream.push_state()
        stream.transform(flip_of(page), digits=4)
        return stream

    def frame(self, frame: Frame) -> ContentStream:
        if (stream := self._frames.get(frame)) is None:
            stream = self._frames[frame] = ContentStream()
            if type(frame.role) is Formula:
                self.has_formulas = True
            for item in frame.items:  # the most common kinds are spared the search in `item`
                if type(item) is Group:
                    self.group(item, self._frames.get(item.frame) or self.frame(item.frame), stream)
                elif type(item) is Text:
                    self.text.paint(item, stream)
                elif type(item) is not Region:
                    self.item(item, stream)
        return stream

    def item(self, item: Item, stream: ContentStream) -> None:
        """Any but a Group."""
        if type(item) is Text:
            self.text.paint(item, stream)
        elif type(item) is Rectangle:
            stream.include(self._shapes[item])
        elif type(item) is Symbol:
            self._symbol(item, stream)
        elif type(item) is Image:
            self._image(item, stream)
        elif type(item) is Path:
            self._path(item, stream)
        elif type(item) is Art:
            self._art.paint(item, stream)
        elif type(item) is Halo:
            self._halos.paint(item, stream)

    def group(self, group: Group, inside: ContentStream, stream: ContentStream) -> None:
        x, y, _, turn, scale, clip, opacity = group
        if opacity != 1:
            inside = self._faded(group, inside)
        if turn or scale != 1 or clip:
            self._transformed(group, inside, stream)
        elif x or y:
            stream.include_at(x, y, inside)
        else:
            stream.include(inside)

    def _faded(self, group: Group, inside: ContentStream) -> ContentStream:
        bounds = Rect(0, 0, *group.frame.size).inset(-max(*group.frame.size, _FADED_MARGIN))
        name = self.forms.name((inside.written()[0], bounds), lambda: Form(inside, bounds, is_group=True))
        stream = ContentStream()
        stream.push_state()
        self.forms.set_opacity(group.opacity, stream)
        stream.draw_form(name)
        stream.pop_state()
        return stream

    def _transformed(self, group: Group, inside: ContentStream, stream: ContentStream) -> None:
        stream.push_state()
        stream.transform(group.transform)
        if group.clip:
            stream.include(self._clips[group.clip])
        stream.include(inside)
        stream.pop_state()

    def _symbol(self, symbol: Symbol, stream: ContentStream) -> None:
        if isinstance(symbol.icon, Drawing):
            self.has_color_pictures = True
            self._art.paint(symbol.art(symbol.icon), stream)
            return
        name = self.forms.name((symbol.icon, symbol.hollow), partial(_icon_form, symbol.icon, symbol.hollow))
        scale = symbol.size / ICON_GRID
        stream.push_state()
        if symbol.hollow:
            stream.set_stroke(symbol.color, _HOLLOW_LINE / scale)
            stream.set_round_joins()
        else:
            stream.set_fill(symbol.color)
        stream.transform(Transform(scale, 0, 0, scale, symbol.x, symbol.y), digits=2)
        stream.draw_form(name)
        stream.pop_state()

    def _path(self, path: Path, stream: ContentStream) -> None:
        if not path.fill and not path.stroke:
            return
        stream.push_state()
        if path.fill:
            stream.set_fill(path.fill)
        if path.stroke:
            stream.set_stroke(path.stroke, path.thickness)
        if path.dash:
            stream.set_dash(path.dash)
        key = (path.outline, bool(path.fill), bool(path.stroke))
        if len(path.outline.steps) > _MOST_STEPS_REPEATED:
            stream.draw_form(self.forms.name(key, lambda: Form(_painted(*key))))
        else:
            stream.include(_painted(*key))
        stream.pop_state()

    def _image(self, image: Image, stream: ContentStream) -> None:
        rect = image.rect
        use = self.pictures.setdefault(image.picture, PictureUse(f"P{len(self.pictures) + 1}"))
        use.widest = max(use.widest, rect.width)
        stream.push_state()
        stream.rectangle(image.window)
        stream.clip()
        stream.transform(Transform(round(rect.width, 3), 0, 0, -round(rect.height, 3), rect.x, rect.bottom))
        stream.draw_form(use.name)
        stream.pop_state()


def flip_of(page: Frame) -> Transform:
    """From the page's coordinates to PDF's, where y runs up."""
    return Transform(1, 0, 0, -1, 0, page.size.height)


@lru_cache(maxsize=256)  # the bundled icons never change, and the editor paints the same few at every keystroke
def _icon_form(icon: Icon, hollow: bool) -> Form:
    """With no colour of its own, so that it takes that of the place where it is used."""
    stream = ContentStream()
    stream.outline(icon.outline, digits=1)
    if hollow:
        stream.stroke()
    else:
        stream.fill(icon.outline.even_odd)
    return Form(stream, _ICON_BOUNDS)


def _call(form: str) -> ContentStream:
    stream = ContentStream()
    stream.draw_form(form)
    return stream


def _clip(edge: Rectangle | Outline) -> ContentStream:
    if isinstance(edge, Rectangle):
        stream = _rectangle(edge.rect, edge.radius)
        stream.clip()
    else:
        stream = ContentStream()
        stream.outline(edge)
        stream.clip(edge.even_odd)
    return stream


def _shape(shape: Rectangle) -> ContentStream:
    stream = ContentStream()
    if shape.fill:
        stream.set_fill(shape.fill)
        stream.include(_rectangle(shape.rect, shape.radius))
        stream.fill()
    if shape.border and shape.thickness:
        half = shape.thickness / 2
        stream.set_stroke(shape.border, shape.thickness)
        stream.include(_rectangle(shape.rect.inset(half), max(shape.radius - half, 0)))
        stream.stroke()
    return stream


def _rectangle(rect: Rect, radius: float) -> ContentStream:
    stream = ContentStream()
    if radius:
        stream.outline(Outline.rectangle(rect, radius), digits=2)
    else:
        stream.rectangle(rect)
    return stream


def _painted(outline: Outline, filled: bool, stroked: bool) -> ContentStream:
    stream = ContentStream()
    stream.outline(outline)
    stream.paint(filled, stroked, outline.even_odd)
    return stream
