"""Works out the colours that text really has around it on art, or through things that are partly see-through."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.color import Color
from generator.frame import ICON_GRID, Art, Drawing, Group, Image, Item, Paint, Path, Rectangle, Slot, Symbol, Text
from generator.geometry import Transform
from generator.layout.contrast import contrast_warning, faint_texts
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box

_MOST_SAMPLES = 15
_FEWEST_ON_A_LINE = 3
_EMS_APART = 1.3
_FAINT_SHARE = 0.2  # of its samples. Fewer may be a thin line or a dot, which hides no word
_CELLS = 128  # along each side of a drawing. Points in one cell count as the same
_SOLID = 0.99
_MOST_KEPT = 32_768


class Coat(NamedTuple):
    """Paint that may be see-through. Its red, green and blue are already multiplied by its opacity."""

    red: float = 0
    green: float = 0
    blue: float = 0
    opacity: float = 0

    @staticmethod
    def of(color: Color, opacity: float = 1) -> "Coat":
        return Coat(color.red * opacity, color.green * opacity, color.blue * opacity, opacity)

    def over(self, under: "Coat") -> "Coat":
        if not self.opacity:
            return under
        if self.opacity == 1:
            return self
        rest = 1 - self.opacity
        red, green, blue, opacity = under
        return Coat(
            self.red + red * rest, self.green + green * rest, self.blue + blue * rest, self.opacity + opacity * rest
        )

    def faded(self, opacity: float) -> "Coat":
        return self if opacity == 1 else Coat(*[part * opacity for part in self])

    @property
    def color(self) -> Color:
        return Color(round(self.red), round(self.green), round(self.blue))


_CLEAR = Coat()


class Sample(NamedTuple):
    """A point on a text."""

    x: float
    y: float
    letters: Coat
    ground: Coat


class Pair(NamedTuple):
    letters: Color
    ground: Color


class Patch(NamedTuple):
    """Points spread over a text, with all that has been found behind them so far."""

    box: Box
    samples: list[Sample]
    x: float = 0  # to add to the place of each sample
    y: float = 0

    @staticmethod
    def of(box: Box, items: Sequence[Item], x: float = 0, y: float = 0) -> "Patch":
        """`items` are those of the text's own frame, which lies at `x` and `y`."""
        points = []
        for item in items:
            if type(item) is Text:
                width = item.rect.width
                count = max(round(width / item.size / _EMS_APART), _FEWEST_ON_A_LINE)
                height = item.baseline - item.size / 3
                points += [(item.x + width * (step + 0.5) / count, height) for step in range(count)]
        count = min(len(points), _MOST_SAMPLES)
        chosen = [points[(2 * step + 1) * len(points) // (2 * count)] for step in range(count)]
        letters = Coat.of(box.style.color)
        return Patch(box, [Sample(across, down, letters, _CLEAR) for across, down in chosen], x, y)

    def moved(self, x: float, y: float) -> "Patch":
        return Patch(self.box, self.samples, self.x + x, self.y + y)

    def transformed(self, transform: Transform, opacity: float) -> "Patch":
        samples = [
            Sample(*transform.point(self.x + x, self.y + y), letters.faded(opacity), ground.faded(opacity))
            for x, y, letters, ground in self.samples
        ]
        return Patch(self.box, samples)

    def on(self, color: Color) -> "Patch":
        coat = Coat.of(color)
        samples = [Sample(x, y, letters.over(coat), ground.over(coat)) for x, y, letters, ground in self.samples]
        return self._replace(samples=samples)

    @property
    def is_settled(self) -> bool:
        """Whether nothing further back can show through."""
        return all(sample.ground.opacity > _SOLID for sample in self.samples)

    def problems(self) -> list[LayoutProblem]:
        """A warning with the colours of its worst point, if too much of it is hard to read."""
        coats = [(letters, ground) for _, _, letters, ground in self.samples]
        pairs = {each: Pair(each[0].color, each[1].color) for each in dict.fromkeys(coats)}
        faint = {each: pair for each, pair in pairs.items() if contrast_warning(*pair)}
        if not faint or sum(each in faint for each in coats) < max(len(coats) * _FAINT_SHARE, 2):
            return []
        worst = min(faint.values(), key=lambda pair: pair.letters.worst_contrast(pair.ground))
        return faint_texts([self.box], worst.ground, worst.letters)


class Backdrops:
    """Finds what is painted at a point. It keeps what it finds in each drawing, as cards share their art."""

    def __init__(self) -> None:
        self._paints_in = lru_cache(_MOST_KEPT)(_paints_in)
        self._coat_in = lru_cache(_MOST_KEPT)(self._mix)
        self.is_surely_readable = lru_cache(_MOST_KEPT)(_is_surely_readable)

    def behind(self, patch: Patch, items: Sequence[Item]) -> Patch:
        """The patch with these items behind it. Points on a picture are left out: its colours are not judged."""
        samples = []
        for x, y, letters, ground in patch.samples:
            coat = _CLEAR if ground.opacity > _SOLID else self._coat_at(items, patch.x + x, patch.y + y)
            if coat:
                samples.append(Sample(x, y, letters.over(coat), ground.over(coat)))
        return Patch(patch.box, samples, patch.x, patch.y)

    def _coat_at(self, items: Sequence[Item], x: float, y: float) -> Coat | None:
        """None stands for a picture."""
        coat = _CLEAR
        for item in reversed(items):
            under = self._coat_of(item, x, y)
            if under is None:
                return None
            if under.opacity:
                coat = coat.over(under)
                if coat.opacity > _SOLID:
                    break
        return coat

    def _coat_of(self, item: Item, x: float, y: float) -> Coat | None:
        if type(item) is Group:
            return self._coat_of_group(item, x, y)
        if type(item) is Art:
            return self._coat_of_art(item, x, y)
        if type(item) is Rectangle or type(item) is Path:
            return Coat.of(item.fill) if item.fill and item.holds(x, y) else _CLEAR
        if type(item) is Symbol and item.rect.holds(x, y):
            if isinstance(item.icon, Drawing):
                return self._coat_of_art(item.art(item.icon), x, y)
            scale = ICON_GRID / item.size
            return (
                Coat.of(item.color) if item.icon.outline.holds((x - item.x) * scale, (y - item.y) * scale) else _CLEAR
            )
        return None if type(item) is Image and item.window.holds(x, y) else _CLEAR

    def _coat_of_group(self, group: Group, x: float, y: float) -> Coat | None:
        if group.turn or group.scale != 1:
            x, y = group.transform.inverse().point(x, y)
        else:
            x -= group.x
            y -= group.y
        coat = self._coat_at(group.frame.items, x, y)
        if coat is _CLEAR or (group.clip and not group.clip.holds(x, y)):
            return _CLEAR
        return coat and coat.faded(group.opacity)

    def _coat_of_art(self, art: Art, x: float, y: float) -> Coat:
        if not art.window.holds(x, y):
            return _CLEAR
        column = math.floor((x - art.rect.x) / art.rect.width * _CELLS) % _CELLS
        row = math.floor((y - art.rect.y) / art.rect.height * _CELLS) % _CELLS
        return self._coat_in(art.drawing, art.colors, column, row)

    def _mix(self, drawing: Drawing, colors: tuple[Color, ...], column: int, row: int) -> Coat:
        coat = _CLEAR
        for paint, opacity in self._paints_in(drawing, column, row):
            coat = coat.over(Coat.of(_color_of(paint, colors), opacity))
        return coat


def _color_of(paint: Paint, colors: tuple[Color, ...]) -> Color:
    return colors[paint.value] if isinstance(paint, Slot) else paint


def _is_surely_readable(letters: Color, fill: Color, drawing: Drawing, colors: tuple[Color, ...]) -> bool:
    """Whether the letters could stand anywhere on this art over this fill, so that no points need be looked at.

    It takes the worst case, in which every layer that makes them harder to read lies on all the others.
    """
    is_lighter = fill.luminance > letters.luminance
    worst = fill
    for layer in drawing.layers:
        for paint in filter(None, (layer.fill, layer.stroke)):
            mixed = worst.mixed(_color_of(paint, colors), layer.opacity)
            if (mixed.luminance > letters.luminance) != is_lighter:
                return False
            worst = min(worst, mixed, key=letters.worst_contrast)
    return not contrast_warning(letters, worst)


def _paints_in(drawing: Drawing, column: int, row: int) -> list[tuple[Paint, float]]:
    """What covers the middle of a cell, from the top down, each with its opacity."""
    x = (column + 0.5) / _CELLS * drawing.size.width
    y = (row + 0.5) / _CELLS * drawing.size.height
    paints: list[tuple[Paint, float]] = []
    for layer in reversed(drawing.layers):
        polygon = layer.outline.polygon
        if layer.stroke and polygon.runs_near(x, y, layer.thickness / 2):
            paints.append((layer.stroke, layer.opacity))
        elif layer.fill and polygon.holds(x, y):
            paints.append((layer.fill, layer.opacity))
        else:
            continue
        if layer.opacity == 1:
            break
    return paints
