"""A short code for what a frame draws. Print records of format 2 keep it, so how it is made must never change.

A drawing is its marks from back to front, each with its place on the face. Frames that only move their items leave no
trace, so two templates that draw the same give the same code. Links, roles and regions draw nothing, and are left out.
"""

import struct
from collections.abc import Iterable
from hashlib import blake2b
from typing import cast

from generator.color import Color
from generator.frame import (
    Art,
    Drawing,
    Frame,
    Group,
    Halo,
    Icon,
    Image,
    Layer,
    Outline,
    Path,
    Rectangle,
    Run,
    Slot,
    Symbol,
    Text,
)
from generator.frame.outline import CurveTo, LineTo, MoveTo
from generator.frame.resources import Glyph
from generator.geometry import Point
from generator.memo import Memo
from generator.text.fonts import Font

# With this added, a number stored in four bytes is rounded to 1/128, which in points is far less than a printer's dot.
_ROUNDER = 98304.0
_THOUSANDTHS = 1000  # ems and scales are small, so they are enlarged before they are rounded
_DIGEST_BYTES = 8
_GLYPH_BYTES = 4  # enough to tell a deck's glyphs apart, and a card has hundreds to hash


# Marks, each starting with a letter for its kind; and two numbers for the place of each, with _ROUNDER added.
_Drawing = tuple[list[bytes], list[float]]


class Fingerprints:
    """Serves one job. It reads each word, glyph, icon and drawing once, and a shared frame once for each place."""

    def __init__(self, sketched: bool = False) -> None:
        """`sketched` says that pictures are drawn as lines, which their digests do not show."""
        self._picture_letter = b"L" if sketched else b"I"
        self._seen: set[Frame] = set()
        self._shared: Memo[tuple[Frame, float, float], _Drawing] = Memo(lambda placed: self._drawing(*placed))
        self._sealed = Memo(self._seal)
        self._shapes = Memo(self._shape)
        self._clips = Memo(self._clip)
        self._runs = Memo(self._run)
        self._glyphs: Memo[Font, Memo[Glyph, bytes]] = Memo(_glyphs_of)
        self._icons: Memo[Icon | Drawing, bytes] = Memo(_icon)
        self._outlines: Memo[tuple[Outline, Point], bytes] = Memo(lambda placed: _outline(*placed))
        self._colors = Memo(_colors)
        self._pens: Memo[tuple[float, object, bool], bytes] = Memo(lambda pen: _pen(*pen))
        self._sizes: Memo[tuple[float, float], bytes] = Memo(_numbers)

    def of(self, frame: Frame) -> str:
        return _digest(self._sizes[frame.size] + self._seal(frame)).hex()

    @property
    def fonts(self) -> list[Font]:
        """Those that it has met so far."""
        return list(self._glyphs)

    def _seal(self, frame: Frame) -> bytes:
        marks, places = self._drawing(frame, _ROUNDER, _ROUNDER)
        return _digest(b"".join(marks) + struct.pack(f"<{len(places)}f", *places[::2], *places[1::2]))

    def _drawing(self, frame: Frame, left: float, top: float) -> _Drawing:
        marks: list[bytes] = []
        places: list[float] = []
        self._draw(frame, left, top, marks, places)
        return marks, places

    def _draw(self, frame: Frame, left: float, top: float, marks: list[bytes], places: list[float]) -> None:
        for item in frame.items:
            if type(item) is Group:
                x, y, inner, turn, scale, clip, opacity = item
                if not (turn or clip) and scale == opacity == 1:
                    if inner in self._seen:
                        inner_marks, inner_places = self._shared[inner, left + x, top + y]
                        marks += inner_marks
                        places += inner_places
                    else:  # most frames are on one card only, and keeping those would cost more than it saves
                        self._seen.add(inner)
                        self._draw(inner, left + x, top + y, marks, places)
                    continue
                mark = b"G" + self._sealed[inner] + self._sizes[turn, scale * _THOUSANDTHS] + self._clips[clip]
                if opacity != 1:
                    mark = b"O" + self._sizes[opacity * _THOUSANDTHS, 0] + mark
            elif type(item) is Text:
                x, y, size, color, runs, hollow = item
                mark = b"T%b%b." % (self._pens[size, color, hollow], b"".join(map(self._runs.__getitem__, runs)))
            elif type(item) is Rectangle:
                x, y, _, _ = item.rect
                mark = self._shapes[item]
            elif type(item) is Symbol:
                x, y, size, color, icon, hollow = item
                is_tinted = isinstance(icon, Icon) or icon.slots
                mark = b"S" + self._pens[size, color if is_tinted else None, hollow] + self._icons[icon]
            elif type(item) is Path and item.outline.steps:
                x, y = cast("MoveTo", item.outline.steps[0]).end
                mark = b"P" + self._outlines[item.outline, (x, y)] + self._pens[item.dash, item.fill, False]
                mark += self._pens[item.thickness if item.stroke else 0, item.stroke, True]
            elif type(item) is Image:
                x, y, width, height = item.rect
                window = (item.window.x - x, item.window.y - y, item.window.width, item.window.height)
                mark = self._picture_letter + _numbers((width, height, *window)) + _digest(item.picture.digest.encode())
            elif type(item) is Art:
                x, y, width, height = item.rect
                window = (item.window.x - x, item.window.y - y, item.window.width, item.window.height)
                mark = b"A" + _numbers((width, height, *window, item.tiled)) + self._icons[item.drawing]
                mark += self._colors[item.drawing, item.colors]
            elif type(item) is Halo:  # what it follows has a mark of its own
                x, y, _, _ = item.around.outline.bounds if isinstance(item.around, Path) else item.around.rect
                mark = b"H" + self._pens[item.reach, item.color, True]
            else:
                continue
            marks.append(mark)
            places += (left + x, top + y)

    def _shape(self, shape: Rectangle) -> bytes:
        mark = b"R" + self._sizes[shape.rect.width, shape.rect.height] + self._pens[shape.radius, shape.fill, False]
        return mark + self._pens[shape.thickness if shape.border else 0, shape.border, True]

    def _clip(self, clip: Outline | Rectangle | None) -> bytes:
        if isinstance(clip, Rectangle):
            x, y, width, height = clip.rect
            return b"r" + self._sizes[x, y] + self._sizes[width, height] + self._sizes[clip.radius, 0]
        return b"o" + self._outlines[clip, (0, 0)] if clip else b"-"

    def _run(self, run: Run) -> bytes:
        """Glyph by glyph, so that it does not matter where one run ends and the next starts."""
        glyphs = map(self._glyphs[cast("Font", run.font)].__getitem__, run.glyphs)
        if run.slanted or run.thickened:
            return b"".join(glyph + bytes((run.slanted, run.thickened)) for glyph in glyphs)
        return b"".join(glyphs)


def _glyphs_of(font: Font) -> Memo[Glyph, bytes]:
    """A glyph counts by its outline and its place, not by its number or its font's name."""

    def traced(number: int) -> bytes:
        pen = _GlyphPen()
        font.shaper.draw_glyph_with_pen(number, pen)
        return _digest(pen.steps + struct.pack(f"<I{len(pen.numbers)}f", font.units, *pen.numbers))

    def placed(glyph: Glyph) -> bytes:
        place = (glyph.advance * _THOUSANDTHS, glyph.right * _THOUSANDTHS, glyph.up * _THOUSANDTHS)
        return _digest(outlines[glyph.number] + _numbers(place))[:_GLYPH_BYTES]

    outlines = Memo(traced)
    return Memo(placed)


class _GlyphPen:
    """HarfBuzz calls these by the names that fontTools gave them."""

    def __init__(self) -> None:
        self.steps = b""
        self.numbers: list[float] = []

    def moveTo(self, end: Point) -> None:
        self.steps += b"M"
        self.numbers += end

    def lineTo(self, end: Point) -> None:
        self.steps += b"L"
        self.numbers += end

    def qCurveTo(self, control: Point, end: Point) -> None:
        self.steps += b"Q"
        self.numbers += control + end

    def curveTo(self, first_control: Point, second_control: Point, end: Point) -> None:
        self.steps += b"C"
        self.numbers += first_control + second_control + end

    def closePath(self) -> None:
        self.steps += b"Z"


def _icon(icon: Icon | Drawing) -> bytes:
    if isinstance(icon, Icon):
        return _outline(icon.outline)
    return _digest(_numbers(icon.size) + b"".join(map(_layer, icon.layers)))


def _layer(layer: Layer) -> bytes:
    line = f"{_paint(layer.stroke)} {layer.cap} {layer.join}" if layer.stroke else ""
    numbers = (layer.opacity * _THOUSANDTHS, *((layer.thickness, *layer.dashes) if layer.stroke else ()))
    return _digest(_outline(layer.outline) + f"{_paint(layer.fill)} {line}.".encode() + _numbers(numbers))


def _paint(paint: Color | Slot | None) -> str:
    return str(paint.value if isinstance(paint, Slot) else paint)


def _colors(use: tuple[Drawing, tuple[Color, ...]]) -> bytes:
    """Only those that the drawing uses."""
    drawing, colors = use
    return _digest(" ".join(str(colors[slot.value]) for slot in drawing.slots).encode())


def _outline(outline: Outline, origin: Point = (0, 0)) -> bytes:
    steps = b"E" if outline.even_odd else b"N"
    points: list[Point] = []
    for step in outline.steps:
        if type(step) is CurveTo:
            steps += b"C"
            points += (step.first_control, step.second_control, step.end)
        elif isinstance(step, (MoveTo, LineTo)):
            steps += b"M" if type(step) is MoveTo else b"L"
            points.append(step.end)
        else:
            steps += b"Z"
    left, top = origin
    return _digest(steps + _numbers([x - left for x, _ in points]) + _numbers([y - top for _, y in points]))


def _pen(size: float, color: object, hollow: bool) -> bytes:
    """A colour is written like #23587a, or as None."""
    return _digest(_numbers((size, hollow)) + str(color).encode())


def _numbers(numbers: Iterable[float]) -> bytes:
    rounded = [number + _ROUNDER for number in numbers]
    return struct.pack(f"<{len(rounded)}f", *rounded)


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=_DIGEST_BYTES).digest()
