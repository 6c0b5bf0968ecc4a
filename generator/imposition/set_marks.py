"""The letter of its set on a front: where the template keeps room for it, or else in a free spot."""

import math
from collections.abc import Iterator

from generator.color import BLACK, WHITE
from generator.deck.format import Format, Shape
from generator.frame import Art, Frame, Group, Rectangle, Region, Symbol, Text
from generator.geometry import MM, Rect, Size
from generator.text.lines import one_line
from generator.text.words import Typesetter

_USUAL_SIZE = 6.5
_SMALLER_SIZE = 5.0
_CLEAR_OF_THE_CUT = 0.8 * MM
_NUDGE = 0.1 * MM
_LARGEST_EMBLEM = 20 * MM  # larger art is a backdrop or a frame, and may be written on


class SetMarks:
    def __init__(self, labels: list[str], typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        widest = max(one_line(label, typesetter, 1, bold=True).lines[0].width for label in labels)
        self._ems = Size(widest + 0.6, 1.3)  # the size of a tag
        self._tags: dict[tuple[str, float], Frame] = {}  # by label and size, so that cards share one frame

    def spot(self, face: Frame, shape: Shape = "rectangle") -> tuple[Rect, bool]:
        """Where the mark goes, and whether nothing else is written there."""
        taken = []
        for item, place in face.walk():
            if isinstance(item, Region) and item.field == "set":
                return place.rect, True
            if isinstance(item, Text | Symbol):
                taken.append(place.of(item.rect))
            elif isinstance(item, Art) and max(item.window.width, item.window.height) <= _LARGEST_EMBLEM:
                taken.append(place.of(item.window))
        piece = Format(face.size, shape)
        spots = self._near_corners(face.size) if piece.is_rectangle else list(self._inside_outline(piece))
        free = next((spot for spot in spots if not any(map(spot.overlaps, taken))), None)
        return free or spots[0], bool(free)

    def _near_corners(self, card: Size) -> list[Rect]:
        across, down = card
        width, height = (side * _USUAL_SIZE for side in self._ems)
        return [
            Rect(x, y, width, height)
            for edge in (3.5 * MM, 1 * MM)
            for y in (down - edge - height, edge)
            for x in (across - edge - width, (across - width) / 2, edge)
        ]

    def _inside_outline(self, piece: Format) -> Iterator[Rect]:
        """As low as it fits, then as high; then the same in smaller letters."""
        across, down = piece.size
        largest = (across - 2 * _CLEAR_OF_THE_CUT) / math.hypot(*self._ems)
        for size in (_USUAL_SIZE, _SMALLER_SIZE):
            width, height = (side * min(size, largest) for side in self._ems)
            spot = Rect((across - width) / 2, (down - height) / 2, width, height)
            while piece.holds(lower := spot._replace(y=spot.y + _NUDGE), _CLEAR_OF_THE_CUT):
                spot = lower
            yield spot
            yield spot._replace(y=down - spot.bottom)

    def mark(self, label: str, spot: Rect) -> Group:
        size = round(min(spot.width / self._ems.width, spot.height / self._ems.height), 1)
        if (label, size) not in self._tags:
            self._tags[label, size] = self._drawn(label, size)
        tag = self._tags[label, size]
        return Group(spot.x + (spot.width - tag.size.width) / 2, spot.y + (spot.height - tag.size.height) / 2, tag)

    def _drawn(self, label: str, size: float) -> Frame:
        outline = Rect(0, 0, self._ems.width * size, self._ems.height * size)
        block = one_line(label, self._typesetter, size, bold=True)
        words = block.items((outline.width - block.lines[0].width * size) / 2, 0, BLACK, "left")
        return Frame(Size(outline.width, outline.height), (Rectangle(outline, WHITE, BLACK, 0.4, 2), *words))
