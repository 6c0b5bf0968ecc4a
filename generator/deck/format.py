"""The size and shape that a pile's cards are cut to."""

import math
from typing import Literal, NamedTuple

from generator.frame import Frame, Group, Outline
from generator.geometry import MM, TOLERANCE, Point, Rect, Size

Shape = Literal["rectangle", "circle", "hexagon"]

HEXAGON_HEIGHT = 2 / math.sqrt(3)  # from point to point, in widths
_LEAST_BLEED = 1 * MM  # an outline is cut by hand, so the scissors must be able to stray
_NOUNS: dict[Shape, str] = {"rectangle": "card", "circle": "token", "hexagon": "tile"}


class Format(NamedTuple):
    """Piles of one format can share sheets. `size` is the box around the shape. A hexagon stands on a point."""

    size: Size
    shape: Shape = "rectangle"

    @staticmethod
    def across(width: float, shape: Shape) -> "Format":
        """A circle by its diameter, or a hexagon from one flat side to the other."""
        return Format(Size(width, width * HEXAGON_HEIGHT if shape == "hexagon" else width), shape)

    def __str__(self) -> str:
        return str(self.size) if self.is_rectangle else f"{round(self.size.width / MM, 2):g} mm {self.shape}"

    @property
    def is_rectangle(self) -> bool:
        return self.shape == "rectangle"

    @property
    def noun(self) -> str:
        """What players call one piece."""
        return _NOUNS[self.shape]

    def bleed(self, chosen: float) -> float:
        """What it is printed with."""
        return chosen if self.is_rectangle else max(chosen, _LEAST_BLEED)

    def box(self, inset: float = 0) -> Rect:
        """Around the outline with this inset."""
        down = inset * HEXAGON_HEIGHT if self.shape == "hexagon" else inset
        return Rect(inset, down, self.size.width - 2 * inset, self.size.height - 2 * down)

    def outline(self, inset: float = 0) -> Outline:
        """The cut, or a line that runs this far inside it. A negative inset runs outside."""
        box = self.box(inset)
        if self.shape == "hexagon":
            return Outline.through(_hexagon_corners(box), closed=True)
        return Outline.rectangle(box, radius=box.width / 2 if self.shape == "circle" else 0)

    def clip(self, face: Frame, bleed: float = 0) -> Frame:
        """Nothing shows further than `bleed` outside the cut."""
        return Frame(face.size, (Group(0, 0, face, clip=self.outline(-bleed)),), face.baseline)

    def clearance(self, x: float, y: float) -> float:
        """How far inside the cut a point is. Less than 0 if it is outside."""
        radius = self.size.width / 2
        across = abs(x - radius)
        down = abs(y - self.size.height / 2)
        if self.shape == "circle":
            return radius - math.hypot(across, down)
        if self.shape == "hexagon":
            return radius - max(across, across / 2 + down / HEXAGON_HEIGHT)
        return min(radius - across, self.size.height / 2 - down)

    def holds(self, rect: Rect, inset: float = 0) -> bool:
        """Whether all of it is at least this far inside the cut."""
        corners = ((x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom))
        return all(self.clearance(x, y) >= inset - TOLERANCE for x, y in corners)


def _hexagon_corners(box: Rect) -> list[Point]:
    middle = box.x + box.width / 2
    upper = box.y + box.height / 4
    lower = box.bottom - box.height / 4
    right_half = [(middle, box.y), (box.right, upper), (box.right, lower)]
    return [*right_half, (middle, box.bottom), (box.x, lower), (box.x, upper)]
