"""Small pictures of a game's pieces: a card, a fan or a stack of cards, an empty place, a die, a coin."""

import math
from collections.abc import Sequence

from generator.art.icons import find_icon
from generator.color import WHITE, Color
from generator.deck.format import Format
from generator.documents.pen import GREY
from generator.frame import Frame, Group, Item, Outline, Path, Rectangle, Symbol
from generator.geometry import Rect, Size

_CORNER = 0.06  # of a card's shorter side
_EDGE = 0.5
_LAYERS = 4  # of a stack
_LAYER_STEP = 1.1
_GAP = 3.0
_DIE_FACES = ("five", "three", "six", "two", "four", "one")


def piece(face: Frame, shape: Format, side: float) -> Frame:
    """The face as if cut out, with its longer side this long."""
    scale = side / max(face.size)
    size = Size(face.size.width * scale, face.size.height * scale)
    edge = _edge(size, shape)
    cut = Group(0, 0, Frame(size, (Group(0, 0, face, scale=scale),)), clip=edge)
    return Frame(size, (Path(edge, fill=WHITE), cut, Path(edge, GREY, _EDGE)))


def empty_place(size: Size, shape: Format) -> Frame:
    return Frame(size, (Path(_edge(size, shape), GREY, 0.8, dash=2.5),))


def stack(top: Frame, shape: Format) -> Frame:
    under = Frame(top.size, (Path(_edge(top.size, shape), GREY, _EDGE, WHITE),))
    items = [Group(layer * _LAYER_STEP, layer * _LAYER_STEP, under) for layer in range(_LAYERS, 0, -1)]
    depth = _LAYERS * _LAYER_STEP
    return Frame(Size(top.size.width + depth, top.size.height + depth), (*items, Group(0, 0, top)))


def fan(cards: Sequence[Frame], turn: float, step: float) -> Frame:
    """Each card is `turn` degrees further round than the one before, and `step` of its width further along."""
    radius = max(card.size.width for card in cards) * step / math.radians(turn)
    arms = []
    for index, card in enumerate(cards):
        arm = Frame(Size(0, 0), (Group(-card.size.width / 2, -card.size.height / 2 - radius, card),))
        arms.append(Group(0, 0, arm, turn=(index - (len(cards) - 1) / 2) * turn))
    covered = [
        arm.transform.rect(Rect(-width / 2, -height / 2 - radius, width, height))
        for arm, (width, height) in zip(arms, (card.size for card in cards), strict=True)
    ]
    left = min(rect.x for rect in covered)
    top = min(rect.y for rect in covered)
    size = Size(max(rect.right for rect in covered) - left, max(rect.bottom for rect in covered) - top)
    return Frame(size, tuple(arm._replace(x=-left, y=-top) for arm in arms))


def side_by_side(frames: Sequence[Frame], gap: float = _GAP) -> Frame:
    """With their middles level."""
    height = max(frame.size.height for frame in frames)
    items = []
    x = 0.0
    for frame in frames:
        items.append(Group(x, (height - frame.size.height) / 2, frame))
        x += frame.size.width + gap
    return Frame(Size(x - gap, height), tuple(items))


def one_above_another(frames: Sequence[Frame], gap: float = _GAP) -> Frame:
    """Centred."""
    width = max(frame.size.width for frame in frames)
    items = []
    y = 0.0
    for frame in frames:
        items.append(Group((width - frame.size.width) / 2, y, frame))
        y += frame.size.height + gap
    return Frame(Size(width, y - gap), tuple(items))


def symbol(icon: str, side: float, color: Color) -> Frame:
    return Frame(Size(side, side), (Symbol(0, 0, side, color, find_icon(icon)),))


def die(number: int, side: float, color: Color) -> Frame:
    """The dice of a set show different faces."""
    return symbol(f"dice-six-faces-{_DIE_FACES[number % len(_DIE_FACES)]}", side, color)


def disc(icon: str, side: float, color: Color) -> Frame:
    """An icon in a ring, for a coin or a seat."""
    inset = side * 0.2
    items: tuple[Item, ...] = (
        Rectangle(Rect(0, 0, side, side), WHITE, color, 1.2, side / 2),
        Symbol(inset, inset, side - 2 * inset, color, find_icon(icon)),
    )
    return Frame(Size(side, side), items)


def _edge(size: Size, shape: Format) -> Outline:
    if shape.is_rectangle:
        return Outline.rectangle(Rect(0, 0, *size), min(size) * _CORNER)
    return Format(size, shape.shape).outline()
