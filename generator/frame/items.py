"""A frame, and the items that it can hold. Measures are in points, from the frame's top left corner."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from generator.color import Color
from generator.frame.drawing import Drawing, Slot
from generator.frame.outline import Outline
from generator.frame.resources import Icon, Picture, Run
from generator.frame.roles import Figure, Role
from generator.geometry import IDENTITY, Point, Rect, Size, Transform, add_up

_LETTER_ASCENT = 0.75  # in ems, for most letters of most fonts
_LETTER_HEIGHT = 0.95


class Text(NamedTuple):
    """Text on one line, in one size and colour."""

    x: float
    """Its left end."""
    baseline: float
    """The height that its letters stand on."""
    size: float
    """The font size."""
    color: Color
    """The colour of its letters."""
    runs: tuple[Run, ...]
    """From left to right, with no gaps."""
    hollow: bool = False
    """Whether only the edges of its letters are drawn."""

    @property
    def rect(self) -> Rect:
        """Around its letters, roughly."""
        width = add_up(run.width for run in self.runs) * self.size
        return Rect(self.x, self.baseline - _LETTER_ASCENT * self.size, width, _LETTER_HEIGHT * self.size)


class Rectangle(NamedTuple):
    """A rectangle, perhaps with round corners. Any other shape is a Path."""

    rect: Rect
    """Its outer edge."""
    fill: Color | None = None
    """None lets what is behind it show."""
    border: Color | None = None
    """The colour of its border, which lies inside `rect`."""
    thickness: float = 0
    """The width of its border."""
    radius: float = 0
    """The radius of its corners."""

    @property
    def outline(self) -> Outline:
        return Outline.rectangle(self.rect, self.radius)

    def holds(self, x: float, y: float) -> bool:
        """Whether filling it would cover this point."""
        rect = self.rect
        radius = min(self.radius, rect.width / 2, rect.height / 2)
        # How far the point is outside the rectangle whose corners are the middles of the arcs.
        across = max(rect.x + radius - x, x - rect.right + radius, 0)
        down = max(rect.y + radius - y, y - rect.bottom + radius, 0)
        return math.hypot(across, down) <= radius


class Path(NamedTuple):
    """Any outline, drawn as a line or filled or both."""

    outline: Outline
    """Where it runs, and which parts are holes."""
    stroke: Color | None = None
    """The colour of the line, which lies half on each side of the outline."""
    thickness: float = 0
    """The width of the line."""
    fill: Color | None = None
    """None lets what is behind it show."""
    dash: float = 0
    """The length of each dash and each gap, or 0 for a solid line."""
    in_text: bool = False
    """Whether it is a part of some text, like a fraction's bar. Halos and low ink then treat it as a letter."""

    def holds(self, x: float, y: float) -> bool:
        return self.outline.holds(x, y)


class Art(NamedTuple):
    """A drawing, perhaps cropped or repeated."""

    rect: Rect
    """The whole drawing is stretched over this. With a negative width or height it is mirrored."""
    window: Rect
    """Only the part inside this shows."""
    drawing: Drawing
    """A PDF holds each drawing once, in whatever colours it is used."""
    colors: tuple[Color, ...]
    """One for each Slot."""
    tiled: bool = False
    """Whether it repeats in every direction, until it fills the window."""


class Symbol(NamedTuple):
    """An icon in a square."""

    x: float
    """The square's left side."""
    y: float
    """The square's top."""
    size: float
    """The length of the square's sides."""
    color: Color
    """The colour of the whole icon, unless that is a drawing with colours of its own."""
    icon: Icon | Drawing
    """A PDF holds each icon once, however often it is used."""
    hollow: bool = False
    """Whether only its edges are drawn."""

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, self.size, self.size)

    @property
    def role(self) -> Figure:
        return Figure.of_icon(self.icon.name)

    def art(self, drawing: Drawing) -> Art:
        """Its icon, if that is a drawing, in the middle of the square."""
        width, height = (side * self.size / max(drawing.size) for side in drawing.size)
        rect = Rect(self.x + (self.size - width) / 2, self.y + (self.size - height) / 2, width, height)
        return Art(rect, rect, drawing, (self.color,) * len(Slot))


class Halo(NamedTuple):
    """A band of colour along the edges of text or an icon. That is an item of its own, drawn later."""

    around: Text | Symbol | Path
    """What it follows."""
    color: Color
    """The colour of the band."""
    reach: float
    """How far it shows outside the edges."""


class Image(NamedTuple):
    """A picture, perhaps cropped."""

    rect: Rect
    """The whole picture is stretched over this."""
    window: Rect
    """Only the part inside this shows."""
    picture: Picture
    """A PDF holds each picture once, with enough pixels for its widest use."""

    @property
    def role(self) -> Figure:
        return Figure.of_picture(self.picture.name)


class Group(NamedTuple):
    """A frame inside another."""

    x: float
    """Where the inner frame's top left corner goes, across."""
    y: float
    """Where that corner goes, down."""
    frame: "Frame"
    """The inner frame."""
    turn: float = 0
    """Degrees clockwise, about that corner."""
    scale: float = 1
    """How much it is enlarged, from that corner."""
    clip: Outline | Rectangle | None = None
    """Only what is inside this shows. It is in the inner frame's coordinates. A Rectangle's colours are ignored."""
    opacity: float = 1
    """From 0, which is invisible, to 1. The frame fades as a whole, so its items still hide each other."""

    @property
    def transform(self) -> Transform:
        """From the inner frame's coordinates to the outer frame's."""
        return Transform.placing(self.x, self.y, self.turn, self.scale)


class Link(NamedTuple):
    """A place to click. Nothing is drawn."""

    rect: Rect
    """The area that can be clicked."""
    target: str
    """A web or mail address, or "#" and the name of a bookmark."""


class Bookmark(NamedTuple):
    """Lists the top of its frame in a PDF reader's side panel. Nothing is drawn."""

    name: str
    """A number, which gives the reading order: a booklet's pages are not in that order."""
    title: str
    """What the panel shows."""
    level: int
    """1 for the highest. It is listed under the last bookmark with a lower number here."""


class Region(NamedTuple):
    """Marks its frame as the part of a card that shows one field. Nothing is drawn."""

    field: str
    """The field's name."""


Item: TypeAlias = Text | Rectangle | Path | Art | Symbol | Halo | Image | Group | Link | Bookmark | Region


class Spot(NamedTuple):
    """Where a frame lies inside an outer one."""

    transform: Transform
    """From the frame's coordinates to the outer one's."""
    size: Size
    """The frame's own size, before any turning or scaling."""

    def of(self, rect: Rect) -> Rect:
        """Where a rectangle of the frame lies in the outer one. If it is tilted, the upright one around it."""
        return self.transform.rect(rect)

    @property
    def rect(self) -> Rect:
        return self.of(Rect(0, 0, *self.size))


@dataclass(slots=True, eq=False)  # Final and not frozen, which would make each of the many frames slow to create
class Frame:
    """A finished piece of layout. Frames are shared, and the painter draws a repeated one once."""

    size: Final[Size]
    """The room that it takes. Items may reach outside it, as bleed does."""
    items: Final[tuple[Item, ...]]
    """From back to front."""
    baseline: Final[float | None] = None
    """How far down its first line of text stands, for lining it up with other text. None if that is not known."""
    role: Final[Role | None] = None
    """What it is to a reader. With None, it is just a part of the frame around it."""

    @property
    def ascent(self) -> float:
        """Its height above the baseline. A frame without a baseline stands on its bottom edge."""
        return self.size.height if self.baseline is None else self.baseline

    @property
    def descent(self) -> float:
        """Its depth below the baseline."""
        return self.size.height - self.ascent

    def with_items(self, items: Iterable[Item]) -> "Frame":
        """The same size, baseline and role, but drawn differently."""
        return Frame(self.size, tuple(items), self.baseline, self.role)

    def with_role(self, role: Role) -> "Frame":
        return Frame(self.size, self.items, self.baseline, role)

    def all_items(self) -> list[Item]:
        """Every item at any depth, from back to front. Quicker than `walk`, if their places do not matter."""
        found: list[Item] = []
        for item in self.items:
            found.append(item)
            if isinstance(item, Group):
                found += item.frame.all_items()
        return found

    def walk(self, transform: Transform = IDENTITY) -> Iterator[tuple[Item, Spot]]:
        """Every item at any depth, from back to front, with the place of the frame that holds it."""
        place = Spot(transform, self.size)
        for item in self.items:
            yield item, place
            if isinstance(item, Group):
                yield from item.frame.walk(item.transform.then(transform))


def magnified(frame: Frame, scale: float) -> Frame:
    if scale == 1:
        return frame
    size = Size(frame.size.width * scale, frame.size.height * scale)
    baseline = None if frame.baseline is None else frame.baseline * scale
    return Frame(size, (Group(0, 0, frame, scale=scale),), baseline)


def line(start: Point, end: Point, color: Color, thickness: float, dash: float = 0) -> Path:
    return Path(Outline.through((start, end)), color, thickness, dash=dash)
