"""Reads a plain subset of SVG as a drawing. Whatever it could not print as drawn is an error."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from generator import limits
from generator.art.svg_tags import SHAPES, ArtError, Tag, outline_of, read_tags, transform_of
from generator.color import BLACK, Color, parse_color
from generator.diagnostics import Fault, listed, quoted
from generator.frame import Drawing, Layer, Paint, Slot
from generator.frame.drawing import LineCap, LineJoin
from generator.geometry import Rect, Size, Transform

_SLOTS = {"currentcolor": Slot.COLOR, "var(--color2)": Slot.COLOR2, "var(--color3)": Slot.COLOR3}
_OWN_ATTRIBUTES = {
    "svg": ("viewBox", "data-slice", "width", "height", "x", "y", "version", "preserveAspectRatio"),
    "g": (),
    "use": ("href", "x", "y"),
    **SHAPES,
}
_NOT_DRAWN = ("defs", "title", "desc", "metadata")
_HARMLESS = ("id", "class", "xmlns", "role", "clip-rule", "stroke-miterlimit")
_SMALLEST_SIDE = 0.01


class _Pen(NamedTuple):
    """What a tag hands down to those inside it."""

    transform: Transform
    fill: Paint | None = BLACK
    stroke: Paint | None = None
    thickness: float = 1
    cap: LineCap = "butt"
    join: LineJoin = "miter"
    dashes: tuple[float, ...] = ()
    fill_rule: str = "nonzero"
    fill_opacity: float = 1
    stroke_opacity: float = 1
    opacity: float = 1


def read_drawing(name: str, svg: str | bytes) -> Drawing:
    try:
        return _drawing(name, read_tags(svg))
    except ArtError as error:
        raise Fault(error.code, f"in {quoted(name + '.svg')}, line {error.line}: {error.message}", error.hint) from None


def _drawing(name: str, root: Tag) -> Drawing:
    view = root.numbers(root.attributes.get("viewBox", ""))
    if root.name != "svg" or len(view) != len(Rect._fields) or min(view[2:]) < _SMALLEST_SIDE:
        raise ArtError(root.line, "art must start with its size", 'start it like <svg viewBox="0 0 100 100">')
    size = Size(*view[2:])
    corner = root.length("data-slice")
    if 2 * corner >= min(size):
        raise root.bad("data-slice", "make it less than half of the viewBox's width and height")
    layers = tuple(_Reader(root).layers(root, _Pen(Transform.placing(-view[0], -view[1])), ()))
    if not layers:
        raise ArtError(root.line, "it draws nothing", f"add a {listed(SHAPES)}")
    return Drawing(name, size, layers, corner)


class _Reader:
    """Counts what it reads, because a few `use` tags can stand for millions of shapes."""

    def __init__(self, root: Tag) -> None:
        self._root = root
        self._by_id = {f"#{tag.attributes['id']}": tag for tag in _all_tags(root) if "id" in tag.attributes}
        self._tags = 0
        self._steps = 0
        self._characters = 0

    def layers(self, tag: Tag, outer: _Pen, around: tuple[Tag, ...]) -> Iterator[Layer]:
        self._count(tag, around)
        if tag.name in _NOT_DRAWN or ":" in tag.name:  # a drawing program keeps its own notes under a prefix
            return
        if tag.name not in _OWN_ATTRIBUTES or (tag.name == "svg" and tag is not self._root):
            hint = f"use only {listed(('g', 'use', *SHAPES), 'and')}, or show the file with picture:"
            raise ArtError(tag.line, f"art cannot have <{tag.name}>", hint)
        pen = _pen_of(tag, outer)
        if tag.name in SHAPES:
            yield from self._shape(tag, pen)
        elif tag.name == "use":
            moved = Transform.placing(tag.number("x"), tag.number("y")).then(pen.transform)
            yield from self.layers(self._used_by(tag), pen._replace(transform=moved), (*around, tag))
        for child in tag.children:
            yield from self.layers(child, pen, (*around, tag))

    def _count(self, tag: Tag, around: tuple[Tag, ...]) -> None:
        if tag in around:
            raise ArtError(around[-1].line, "this <use> has itself inside it", "use another shape here")
        self._tags += 1
        self._characters += sum(len(name) + len(value) for name, value in tag.attributes.items())
        is_too_long = self._characters > limits.ART_FILE_BYTES
        if self._tags > limits.ART_SHAPES or len(around) > limits.NESTING or is_too_long:
            raise _too_detailed(tag)

    def _used_by(self, use: Tag) -> Tag:
        target = use.attributes.get("href") or use.attributes.get("xlink:href", "")
        if target not in self._by_id:
            hint = 'name the id of a shape in the same file, like href="#leaf"'
            raise ArtError(use.line, f"there is no {quoted(target)} in this file", hint)
        return self._by_id[target]

    def _shape(self, tag: Tag, pen: _Pen) -> Iterator[Layer]:
        outline = outline_of(tag, pen.fill_rule == "evenodd").mapped(pen.transform.point)
        self._steps += len(outline.steps)
        if self._steps > limits.ART_POINTS:
            raise _too_detailed(tag)
        a, b, c, d, _, _ = pen.transform
        scale = math.sqrt(abs(a * d - b * c))
        dashes = tuple(dash * scale for dash in pen.dashes)
        numbers = (pen.thickness * scale, *dashes, *(number for point in outline.points for number in point))
        if not all(abs(number) <= limits.ART_NUMBER for number in numbers):
            raise tag.too_far()
        if not outline.steps:
            return
        fill = None if tag.name == "line" else pen.fill
        stroke = pen.stroke if pen.thickness else None
        layer = Layer(
            outline, fill, stroke, pen.thickness * scale, pen.opacity * pen.fill_opacity, pen.cap, pen.join, dashes
        )
        if not stroke or pen.fill_opacity == pen.stroke_opacity:
            yield layer
        else:
            yield layer._replace(stroke=None)
            yield layer._replace(fill=None, opacity=pen.opacity * pen.stroke_opacity)


def _all_tags(tag: Tag) -> Iterator[Tag]:
    yield tag
    for child in tag.children:
        yield from _all_tags(child)


def _too_detailed(tag: Tag) -> ArtError:
    message = f"it has more detail than the limit of {limits.ART_SHAPES:,} shapes or {limits.ART_POINTS:,} points"
    return ArtError(tag.line, message, "make it simpler, or show the file with picture:", "limit")


def _pen_of(tag: Tag, outer: _Pen) -> _Pen:
    changes: dict[str, Any] = {}
    for name in tag.attributes:
        match name:
            case "transform":
                changes[name] = transform_of(tag).then(outer.transform)
            case "fill" | "stroke":
                changes[name] = _paint(tag, name)
            case "stroke-width":
                changes["thickness"] = tag.length(name)
            case "stroke-linecap":
                changes["cap"] = _choice(tag, name, get_args(LineCap))
            case "stroke-linejoin":
                changes["join"] = _choice(tag, name, get_args(LineJoin))
            case "stroke-dasharray":
                changes["dashes"] = _dashes(tag, name)
            case "fill-rule":
                changes["fill_rule"] = _choice(tag, name, ("nonzero", "evenodd"))
            case "opacity":
                changes[name] = outer.opacity * min(tag.length(name), 1)
            case "fill-opacity" | "stroke-opacity":
                changes[name.replace("-", "_")] = min(tag.length(name), 1)
            case _ if not (name in _OWN_ATTRIBUTES[tag.name] or _is_harmless(name)):
                hint = "remove it, or show the file with picture:"
                raise ArtError(tag.line, f"art cannot have {quoted(name)} on a <{tag.name}>", hint)
    return outer._replace(**changes)


def _is_harmless(attribute: str) -> bool:
    return attribute in _HARMLESS or ":" in attribute or attribute.startswith(("data-", "aria-"))


def _choice(tag: Tag, name: str, choices: tuple[str, ...]) -> str:
    if tag.attributes[name] not in choices:
        raise tag.bad(name, f"use {listed(choices)}")
    return tag.attributes[name]


def _dashes(tag: Tag, name: str) -> tuple[float, ...]:
    dashes = [] if tag.attributes[name] == "none" else tag.numbers(tag.attributes[name])
    if min(dashes, default=0) < 0:
        raise tag.bad(name, "remove the minus sign")
    return tuple(dashes) if any(dashes) else ()


def _paint(tag: Tag, name: str) -> Paint | None:
    text = tag.attributes[name].replace(" ", "").lower()
    if text in ("none", "transparent"):
        return None
    if rgb := re.fullmatch(r"rgb\(([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,3})\)", text):
        return Color(*(min(int(part), 255) for part in rgb.groups()))
    try:
        return _SLOTS.get(text) or parse_color(text)
    except Fault:
        raise tag.bad(name, "use one plain colour, none, currentColor, var(--color2) or var(--color3)") from None
