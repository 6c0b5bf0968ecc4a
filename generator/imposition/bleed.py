"""Carries the colour and pictures that touch a card's edge on past it, so that a crooked cut shows no white."""

from generator.frame import Frame, Group, Image, Item, Shape
from generator.geometry import TOLERANCE, Rect


def with_bleed(face: Frame, bleed: float) -> Frame:
    return _extended(face, Rect(0, 0, *face.size), bleed) if bleed else face


def _extended(frame: Frame, card: Rect, bleed: float) -> Frame:
    """`card` is the card's outline in this frame's coordinates."""
    if _grown(Rect(0, 0, *frame.size), card, bleed) is None:
        return frame
    return Frame(frame.size, tuple(_item(item, card, bleed) for item in frame.items))


def _item(item: Item, card: Rect, bleed: float) -> Item:
    if isinstance(item, Group) and not item.clip:
        return item._replace(frame=_extended(item.frame, card._replace(x=card.x - item.x, y=card.y - item.y), bleed))
    if isinstance(item, Shape) and not item.radius and (rect := _grown(item.rect, card, bleed)):
        return item._replace(rect=rect, thickness=item.thickness + bleed)
    if isinstance(item, Image) and (window := _grown(item.window, card, bleed)):
        x, y, width, height = item.rect
        scale = 1 + 2 * max(
            max(x - window.x, window.right - item.rect.right, 0) / width,
            max(y - window.y, window.bottom - item.rect.bottom, 0) / height,
        )
        rect = Rect(x - width * (scale - 1) / 2, y - height * (scale - 1) / 2, width * scale, height * scale)
        return item._replace(rect=rect, window=window)
    return item


def _grown(rect: Rect, card: Rect, bleed: float) -> Rect | None:
    """None if it touches no edge."""
    distances = (rect.x - card.x, rect.y - card.y, card.right - rect.right, card.bottom - rect.bottom)
    left, top, right, bottom = (bleed if distance < TOLERANCE else 0 for distance in distances)
    if not (left or top or right or bottom):
        return None
    return Rect(rect.x - left, rect.y - top, rect.width + left + right, rect.height + top + bottom)
