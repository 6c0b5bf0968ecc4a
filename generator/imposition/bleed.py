"""Carries the colour, art and pictures that touch a card's edge on past it, so that a crooked cut shows no white."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.frame import Art, Frame, Group, Image, Item, Outline, Path, Rectangle
from generator.frame.outline import Close, LineTo, MoveTo, PathStep
from generator.geometry import TOLERANCE, Point, Rect, Size

_QUARTER_TURN = 90
_OVERLAP = 0.2  # of art and its mirror image, so that no white line shows between them


def with_bleed(face: Frame, bleed: float) -> Frame:
    return _extended(face, Rect(0, 0, *face.size), bleed) if bleed else face


def _extended(frame: Frame, card: Rect, bleed: float) -> Frame:
    """`card` and `bleed` are in this frame's coordinates."""
    if _grown(Rect(0, 0, *frame.size), card, bleed) is None:
        return frame
    return frame.with_items(extended for item in frame.items for extended in _items(item, card, bleed))


def _items(item: Item, card: Rect, bleed: float) -> Iterator[Item]:
    if isinstance(item, Group):
        yield _group(item, card, bleed)
    elif isinstance(item, Rectangle) and not item.radius and (rect := _grown(item.rect, card, bleed)):
        yield item._replace(rect=rect)
        if item.border and item.thickness:
            yield _border_outwards(item, rect, bleed)
    elif isinstance(item, Image) and (window := _grown(item.window, card, bleed)):
        yield item._replace(rect=_covering(item.rect, window), window=window)
    elif isinstance(item, Art) and (window := _grown(item.window, card, bleed)):
        if item.tiled:
            yield item._replace(window=window)
        else:
            yield from _mirrored(item, window)
            yield item
    elif isinstance(item, Path) and item.fill and (outline := _pushed_out(item.outline, card, bleed)) != item.outline:
        yield Path(outline, fill=item.fill)
        if item.stroke:
            yield item._replace(fill=None)  # its line stays where it was
    else:
        yield item


class _Span(NamedTuple):
    """Where art lies in one direction, and the part of that which shows."""

    start: float
    length: float
    shown_from: float
    shown_to: float

    def mirrored(self, axis: float, shown_from: float, shown_to: float) -> "_Span":
        return _Span(2 * axis - self.start, -self.length, shown_from, shown_to)

    def with_mirrors(self, low: float, high: float) -> list["_Span"]:
        """Itself first, and then its mirror images as far as these two places."""
        spans = [self]
        if low < self.shown_from - TOLERANCE:
            spans.append(self.mirrored(self.shown_from + _OVERLAP / 2, low, self.shown_from + _OVERLAP))
        if high > self.shown_to + TOLERANCE:
            spans.append(self.mirrored(self.shown_to - _OVERLAP / 2, self.shown_to - _OVERLAP, high))
        return spans


def _mirrored(art: Art, grown: Rect) -> list[Art]:
    """Its mirror images beyond the card's edges. Enlarging it would move a frame away from what it frames."""
    rect = art.rect
    window = art.window
    columns = _Span(rect.x, rect.width, window.x, window.right).with_mirrors(grown.x, grown.right)
    rows = _Span(rect.y, rect.height, window.y, window.bottom).with_mirrors(grown.y, grown.bottom)
    images = [
        art._replace(
            rect=Rect(across.start, down.start, across.length, down.length),
            window=Rect(
                across.shown_from, down.shown_from, across.shown_to - across.shown_from, down.shown_to - down.shown_from
            ),
        )
        for across in columns
        for down in rows
    ]
    return images[1:]


def _border_outwards(shape: Rectangle, grown: Rect, bleed: float) -> Group:
    """The border, thickened outwards. The clip keeps that to the sides on the card's edge."""
    thick = Rectangle(shape.rect.inset(-bleed), border=shape.border, thickness=shape.thickness + bleed)
    return Group(0, 0, Frame(Size(grown.right, grown.bottom), (thick,)), clip=Rectangle(grown))


def _group(group: Group, card: Rect, bleed: float) -> Group:
    """A tilted frame has no side along the card's edge, and a Rectangle as a clip is meant to keep its corners."""
    if group.turn % _QUARTER_TURN or isinstance(group.clip, Rectangle):
        return group
    card = group.transform.inverse().rect(card)
    bleed /= group.scale
    clip = group.clip and _pushed_out(group.clip, card, bleed)
    if clip and clip == group.clip:
        return group  # nothing inside it reaches the edge
    return group._replace(frame=_extended(group.frame, card, bleed), clip=clip)


def _grown(rect: Rect, card: Rect, bleed: float) -> Rect | None:
    """None if it touches no edge."""
    distances = (rect.x - card.x, rect.y - card.y, card.right - rect.right, card.bottom - rect.bottom)
    left, top, right, bottom = (bleed if distance < TOLERANCE else 0 for distance in distances)
    if not (left or top or right or bottom):
        return None
    return Rect(rect.x - left, rect.y - top, rect.width + left + right, rect.height + top + bottom)


def _covering(rect: Rect, window: Rect) -> Rect:
    """Enlarged about its middle until it fills the window."""
    x, y, width, height = rect
    short_across = max(x - window.x, window.right - rect.right, 0) / width
    short_down = max(y - window.y, window.bottom - rect.bottom, 0) / height
    scale = 1 + 2 * max(short_across, short_down)
    return Rect(x - width * (scale - 1) / 2, y - height * (scale - 1) / 2, width * scale, height * scale)


def _pushed_out(outline: Outline, card: Rect, bleed: float) -> Outline:
    """Each straight side that runs along the card's edge goes round through the bleed. The rest stays as it is."""
    steps: list[PathStep] = []
    start = here = (0.0, 0.0)
    for step in outline.steps:
        end = start if isinstance(step, Close) else step.end
        if isinstance(step, MoveTo):
            start = end
        elif isinstance(step, LineTo | Close):
            steps += _detour(here, end, card, bleed)
        steps.append(step)
        here = end
    return Outline(tuple(steps), outline.even_odd)


def _detour(start: Point, end: Point, card: Rect, bleed: float) -> list[LineTo]:
    start_x, start_y = _outwards(start, card)
    end_x, end_y = _outwards(end, card)
    on_one_edge = start_x == end_x != 0 or start_y == end_y != 0
    if start == end or not on_one_edge:
        return []
    return [
        LineTo((start[0] + start_x * bleed, start[1] + start_y * bleed)),
        LineTo((end[0] + end_x * bleed, end[1] + end_y * bleed)),
    ]


def _outwards(point: Point, card: Rect) -> tuple[int, int]:
    """Which way leads off the card from a point on its edge: -1, 0 or 1 across, and the same down."""

    def direction(place: float, low: float, high: float) -> int:
        if place < low + TOLERANCE:
            return -1
        return 1 if place > high - TOLERANCE else 0

    return direction(point[0], card.x, card.right), direction(point[1], card.y, card.bottom)
