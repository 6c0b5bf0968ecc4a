"""The display list: text, shapes, icons and pictures, all placed. The painter draws it and decides nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from generator.color import Color
from generator.geometry import Rect, Size

Point: TypeAlias = tuple[float, float]
# One step of an outline: "m", "l", "c" or "h" as in PDF, and its coordinates.
PathStep: TypeAlias = tuple[str, tuple[float, ...]]


class Font(Protocol):
    """What the painter needs of a font. Measures are in ems."""

    name: str
    ascent: float
    descent: float
    cap_height: float

    def advance(self, glyph: int) -> float: ...

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        """A TrueType file with just these glyphs, and the number that each has in it."""


class Bitmap(NamedTuple):
    """Pixels ready to embed: JPEG, or else raw RGB with perhaps a raw alpha channel."""

    width: int
    height: int
    data: bytes
    is_jpeg: bool
    alpha: bytes | None


class Picture(Protocol):
    name: str
    digest: str
    width: int
    height: int

    def bitmap(self, printed_width: float) -> Bitmap: ...

    def sketched(self) -> "Picture":
        """The same picture as dark lines on white."""


class Glyph(NamedTuple):
    """A glyph and the characters that it stands for. Measures are in ems."""

    number: int
    text: str
    advance: float
    right: float = 0
    up: float = 0


@dataclass(slots=True, eq=False)
class Run:
    """Shaped text in one font, glyphs from left to right. Runs are shared and never changed."""

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    level: int = 0  # odd means right to left
    plain: bool = True  # the glyphs, read in order, spell the text
    slanted: bool = False  # these two stand in for an italic or a bold that the font lacks
    thickened: bool = False
    link: str = ""


@dataclass(frozen=True, eq=False)
class Icon:
    """An outline on a square of ICON_GRID units."""

    name: str
    steps: tuple[PathStep, ...]


ICON_GRID = 512


class Text(NamedTuple):
    x: float
    baseline: float
    size: float
    color: Color
    runs: tuple[Run, ...]
    hollow: bool = False

    @property
    def rect(self) -> Rect:
        """Around its letters, roughly."""
        width = sum(run.width for run in self.runs) * self.size
        return Rect(self.x, self.baseline - 0.75 * self.size, width, 0.95 * self.size)


class Shape(NamedTuple):
    """A rectangle, perhaps with round corners. Its border lies inside it."""

    rect: Rect
    fill: Color | None = None
    border: Color | None = None
    thickness: float = 0
    radius: float = 0


class Path(NamedTuple):
    points: tuple[Point, ...]
    stroke: Color | None
    thickness: float
    fill: Color | None = None
    closed: bool = False
    dash: float = 0


class Symbol(NamedTuple):
    x: float
    y: float
    size: float
    color: Color
    icon: Icon
    hollow: bool = False


class Image(NamedTuple):
    """A picture stretched over `rect`, of which the part inside `window` shows."""

    rect: Rect
    window: Rect
    picture: Picture


class Group(NamedTuple):
    """A frame whose top left corner is put at (x, y), then scaled and turned clockwise about that point."""

    x: float
    y: float
    frame: "Frame"
    turn: float = 0
    scale: float = 1
    clip: Shape | None = None  # in the frame's own coordinates


class Link(NamedTuple):
    """A place to click. `target` is a web or mail address, or "#" and the name of a bookmark."""

    rect: Rect
    target: str


class Bookmark(NamedTuple):
    name: str
    title: str
    level: int


class Region(NamedTuple):
    """Marks its frame as the part of a card that shows one field. Nothing is drawn."""

    field: str


class Place(NamedTuple):
    """Where a frame of this size lies inside an outer one."""

    x: float
    y: float
    scale: float
    size: Size

    def of(self, rect: Rect) -> Rect:
        x, y, width, height = (measure * self.scale for measure in rect)
        return Rect(self.x + x, self.y + y, width, height)

    @property
    def rect(self) -> Rect:
        return self.of(Rect(0, 0, *self.size))


Item: TypeAlias = Text | Shape | Path | Symbol | Image | Group | Link | Bookmark | Region


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    """Items from back to front. Frames are shared, and the painter draws a repeated one once."""

    size: Size
    items: tuple[Item, ...]

    def walk(self, x: float = 0, y: float = 0, scale: float = 1) -> Iterator[tuple[Item, Place]]:
        """Every item, with the place of the frame that holds it. Turns are not followed."""
        place = Place(x, y, scale, self.size)
        for item in self.items:
            yield item, place
            if isinstance(item, Group):
                yield from item.frame.walk(x + item.x * scale, y + item.y * scale, scale * item.scale)


def magnified(frame: Frame, scale: float) -> Frame:
    size = Size(frame.size.width * scale, frame.size.height * scale)
    return frame if scale == 1 else Frame(size, (Group(0, 0, frame, scale=scale),))


def line(start: Point, end: Point, color: Color, thickness: float, dash: float = 0) -> Path:
    return Path((start, end), color, thickness, dash=dash)
