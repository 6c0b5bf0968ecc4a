"""The letter of its set on a front: where the template keeps room for it, or else in a free spot."""

from functools import cache

from generator.color import BLACK, WHITE
from generator.frame import Frame, Group, Region, Shape, Symbol, Text
from generator.geometry import MM, Rect, Size
from generator.text.lines import one_line
from generator.text.words import Typesetter

_USUAL_SIZE = 6.5


class SetMarks:
    def __init__(self, labels: list[str], typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        widest = max(one_line(label, typesetter, 1, bold=True).lines[0].width for label in labels)
        self._shape = Size(widest + 0.6, 1.3)  # in ems
        self._tag = cache(self._drawn)

    def spot(self, face: Frame) -> tuple[Rect, bool]:
        """Where the mark goes, and whether nothing else is written there."""
        taken = []
        for item, place in face.walk():
            if isinstance(item, Region) and item.field == "set":
                return place.rect, True
            if isinstance(item, Text):
                taken.append(place.of(item.rect))
            elif isinstance(item, Symbol):
                taken.append(place.of(Rect(item.x, item.y, item.size, item.size)))
        (across, down), (width, height) = face.size, (side * _USUAL_SIZE for side in self._shape)
        spots = [
            Rect(x, y, width, height)
            for edge in (3.5 * MM, 1 * MM)
            for y in (down - edge - height, edge)
            for x in (across - edge - width, (across - width) / 2, edge)
        ]
        free = next((spot for spot in spots if not any(map(spot.overlaps, taken))), None)
        return free or spots[0], bool(free)

    def mark(self, label: str, spot: Rect) -> Group:
        size = round(min(spot.width / self._shape.width, spot.height / self._shape.height), 1)
        tag = self._tag(label, size)
        return Group(spot.x + (spot.width - tag.size.width) / 2, spot.y + (spot.height - tag.size.height) / 2, tag)

    def _drawn(self, label: str, size: float) -> Frame:
        outline = Rect(0, 0, self._shape.width * size, self._shape.height * size)
        block = one_line(label, self._typesetter, size, bold=True)
        words = block.items((outline.width - block.lines[0].width * size) / 2, 0, BLACK, "left")
        return Frame(Size(outline.width, outline.height), (Shape(outline, WHITE, BLACK, 0.4, 2), *words))
