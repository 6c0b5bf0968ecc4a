"""The net: the box as one flat shape, seen from its printed side.

                    lip
flap          flap  lid
side  front   side  back  tab
flap          flap  lid
                    lip
"""

from typing import Literal, NamedTuple

from generator.box.size import BoxSize
from generator.geometry import MM, Point, Rect, Size, Transform

PanelName = Literal["front", "back", "side", "lid", "lip", "flap", "tab"]
Segment = tuple[Point, Point]

_LIP = 16 * MM
_LIP_RADIUS = 9 * MM
_LONGEST_FLAP = 15 * MM
_WIDEST_TAB = 14 * MM
_CLEARANCE = 0.7 * MM  # between a part that goes inside and the wall next to it
_FLAP_SLANT = 2 * MM
_TAB_SLANT = 4 * MM
_NOTCH = Size(18 * MM, 4 * MM)  # for a thumb
_CURVE_STEPS = 16


class Panel(NamedTuple):
    name: PanelName
    points: tuple[Point, ...]  # around its edge
    turn: int = 0  # degrees clockwise, so that its words are the right way up on the closed box

    @property
    def rect(self) -> Rect:
        xs, ys = zip(*self.points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Net(NamedTuple):
    size: Size
    panels: list[Panel]
    folds: list[Segment]
    cut: list[Point]  # once around the whole shape
    gaps: tuple[Rect, Rect]  # the spare paper above and below the front


def net_of(box: BoxSize) -> Net:
    width, height, depth = box
    top = _LIP + depth
    bottom = top + height
    left = Rect(0, top, depth, height)
    front = Rect(left.right, top, width, height)
    right = Rect(front.right, top, depth, height)
    back = Rect(right.right, top, width, height)
    lid = Rect(back.x, _LIP, width, depth)
    tab = _tab(back, min(depth - _CLEARANCE, _WIDEST_TAB))
    flap_length = min(width / 2 - _CLEARANCE, _LONGEST_FLAP)
    left_flap = _flap(left, flap_length)
    right_flap = _flap(right, flap_length)
    lip = _lip(lid)
    notch = _notch(front)

    # The bottom end mirrors the top.
    mirror = Transform(1, 0, 0, -1, 0, top + bottom)

    def mirrored(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple(mirror.point(*point) for point in points)

    end = [
        Panel("flap", left_flap),
        Panel("flap", right_flap),
        Panel("lid", _corners(lid), turn=180),
        Panel("lip", lip),
    ]
    end_folds = [_top_edge(rect) for rect in (left, right, back, lid)]
    front_corners = _corners(front)
    walls = [
        Panel("side", _corners(left), turn=90),
        Panel("front", (front_corners[0], *notch, *front_corners[1:])),
        Panel("side", _corners(right), turn=90),
        Panel("back", _corners(back)),
    ]
    return Net(
        size=Size(max(x for x, _ in tab), top + bottom),
        panels=[*walls, Panel("tab", tab), *end, *(each._replace(points=mirrored(each.points)) for each in end)],
        folds=[
            *(((wall.right, top), (wall.right, bottom)) for wall in (left, front, right, back)),
            *end_folds,
            *((mirror.point(*start), mirror.point(*stop)) for start, stop in end_folds),
        ],
        cut=[*left_flap, *notch, *right_flap, *lip, *tab, *reversed(mirrored((*left_flap, *right_flap, *lip)))],
        gaps=(Rect(front.x, 0, width, top), Rect(front.x, bottom, width, top)),
    )


def _corners(rect: Rect) -> tuple[Point, ...]:
    return (*_top_edge(rect), (rect.right, rect.bottom), (rect.x, rect.bottom))


def _top_edge(rect: Rect) -> Segment:
    return (rect.x, rect.y), (rect.right, rect.y)


def _flap(side: Rect, length: float) -> tuple[Point, ...]:
    tip = side.y - length
    return (side.x, side.y), (side.x + _FLAP_SLANT, tip), (side.right - _FLAP_SLANT, tip), (side.right, side.y)


def _tab(back: Rect, width: float) -> tuple[Point, ...]:
    tip = back.right + width
    return (back.right, back.y), (tip, back.y + _TAB_SLANT), (tip, back.bottom - _TAB_SLANT), (back.right, back.bottom)


def _lip(lid: Rect) -> tuple[Point, ...]:
    left = _arc((lid.x + _CLEARANCE + _LIP_RADIUS, _LIP_RADIUS), Size(_LIP_RADIUS, _LIP_RADIUS), 180, 270)
    right = _arc((lid.right - _CLEARANCE - _LIP_RADIUS, _LIP_RADIUS), Size(_LIP_RADIUS, _LIP_RADIUS), 270, 360)
    return (lid.x, lid.y), *left, *right, (lid.right, lid.y)


def _notch(front: Rect) -> list[Point]:
    return _arc((front.x + front.width / 2, front.y), Size(_NOTCH.width / 2, _NOTCH.height), 180, 0)


def _arc(middle: Point, radii: Size, start: float, stop: float) -> list[Point]:
    """Angles are in degrees, clockwise from the right."""
    angles = (start + (stop - start) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    stretch = Transform(radii.width, 0, 0, radii.height, *middle)
    return [stretch.point(*Transform.placing(0, 0, angle).point(1, 0)) for angle in angles]
