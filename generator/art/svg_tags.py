"""The tags of an art file, and the numbers, shapes and transforms in them. No other file is ever opened."""

import math
import re
from dataclasses import dataclass, field
from xml.parsers import expat

from generator import limits
from generator.art.svg_path import path_outline
from generator.diagnostics import quoted
from generator.frame import Outline
from generator.geometry import IDENTITY, Transform

# Each shape, with the attributes that say where it is.
SHAPES = {
    "path": ("d",),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "polygon": ("points",),
    "polyline": ("points",),
    "line": ("x1", "y1", "x2", "y2"),
}
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_TRANSFORM = re.compile(r"\b([a-zA-Z]+)\s*\(([^()]*)\)")


class ArtError(Exception):
    """What is wrong in an art file, and how to fix it."""

    def __init__(self, line: int, message: str, hint: str, code: str = "bad-art") -> None:
        self.line = line
        self.message = message
        self.hint = hint
        self.code = code


@dataclass(eq=False)
class Tag:
    name: str
    attributes: dict[str, str]  # with what `style` holds among them
    line: int
    children: list["Tag"] = field(default_factory=list)

    def numbers(self, text: str) -> list[float]:
        numbers = [float(number) for number in _NUMBER.findall(text)]
        if _NUMBER.sub("", text).replace("px", "").strip(", \t\r\n"):
            raise ArtError(self.line, f"{quoted(text)} is not made of plain numbers", "leave out units like mm and %")
        if any(abs(number) > limits.ART_NUMBER for number in numbers):
            raise self.too_far()
        return numbers

    def number(self, name: str, default: float = 0) -> float:
        numbers = self.numbers(self.attributes[name]) if name in self.attributes else [default]
        if len(numbers) != 1:
            raise self.bad(name, "give one number")
        return numbers[0]

    def length(self, name: str, default: float = 0) -> float:
        if (number := self.number(name, default)) < 0:
            raise self.bad(name, "remove the minus sign")
        return number

    def bad(self, name: str, hint: str) -> ArtError:
        return ArtError(self.line, f"{name} cannot be {quoted(self.attributes.get(name, ''))}", hint)

    def too_far(self) -> ArtError:
        return ArtError(self.line, f"a number is over the limit of {limits.ART_NUMBER:,}", "draw it smaller", "limit")


def read_tags(svg: str | bytes) -> Tag:
    parser = expat.ParserCreate()
    open_tags = [Tag("", {}, 0)]

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        if len(open_tags) > limits.NESTING:
            raise ArtError(line, f"it has more than the limit of {limits.NESTING} levels", "use fewer groups", "limit")
        for setting in filter(str.strip, attributes.pop("style", "").split(";")):
            key, _, value = setting.partition(":")
            attributes[key.strip()] = value.strip()
        tag = Tag(name, attributes, line)
        open_tags[-1].children.append(tag)
        open_tags.append(tag)

    def doctype(_name: str, _address: str | None, _public_name: str | None, has_declarations: bool) -> None:
        if has_declarations:  # entities can name other files, or grow without end
            raise ArtError(parser.CurrentLineNumber, "art cannot declare entities", "remove the DOCTYPE")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _name: open_tags.pop()
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(svg, True)
    except (expat.ExpatError, ValueError, LookupError):  # the last two are for encodings that it does not know
        hint = "check its quotes and brackets, or save it again as plain SVG"
        raise ArtError(parser.CurrentLineNumber, "this cannot be read as SVG", hint) from None
    return open_tags[0].children[0]


def transform_of(tag: Tag) -> Transform:
    text = tag.attributes.get("transform", "")
    steps = [_transform_step(name, tag.numbers(numbers)) for name, numbers in _TRANSFORM.findall(text)]
    if None in steps or _TRANSFORM.sub("", text).strip(", \t\r\n"):
        raise tag.bad("transform", "use translate, scale, rotate, skewX, skewY or matrix, like rotate(45 50 50)")
    whole = IDENTITY
    for step in filter(None, steps):
        whole = step.then(whole)
    return whole


def _transform_step(name: str, numbers: list[float]) -> Transform | None:
    match name, numbers:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*numbers)
        case "translate", [x]:
            return Transform.placing(x, 0)
        case "translate", [x, y]:
            return Transform.placing(x, y)
        case "scale", [_] | [_, _]:
            return Transform(numbers[0], 0, 0, numbers[-1], 0, 0)
        case "rotate", [degrees]:
            return Transform.placing(0, 0, degrees)
        case "rotate", [degrees, x, y]:
            return Transform.placing(-x, -y).then(Transform.placing(x, y, degrees))
        case "skewX", [degrees]:
            return Transform(1, 0, _slope(degrees), 1, 0, 0)
        case "skewY", [degrees]:
            return Transform(1, _slope(degrees), 0, 1, 0, 0)
    return None


def _slope(degrees: float) -> float:
    return round(math.tan(math.radians(degrees)), 12)  # computers differ in the last digit


def outline_of(shape: Tag, even_odd: bool) -> Outline:
    try:
        return path_outline(_as_path(shape), even_odd)
    except ValueError:
        hint = "start it with M, and give each letter all its numbers"
        raise ArtError(shape.line, f"this {shape.name} cannot be read", hint) from None


def _as_path(shape: Tag) -> str:
    match shape.name:
        case "path":
            return shape.attributes.get("d", "")
        case "line":
            return "M{} {}L{} {}".format(*map(shape.number, SHAPES["line"]))
        case "polygon" | "polyline":
            numbers = shape.numbers(shape.attributes.get("points", ""))
            if not numbers or len(numbers) % 2:
                raise shape.bad("points", "give two numbers for each point")
            return "M" + " ".join(map(str, numbers)) + ("Z" if shape.name == "polygon" else "")
        case "rect":
            return _rectangle(shape)
    across = shape.length("r" if shape.name == "circle" else "rx")
    down = shape.length("ry", across)
    half = f"a{across} {down} 0 0 1"
    start = f"M{shape.number('cx') - across} {shape.number('cy')}"
    return f"{start}{half} {2 * across} 0{half} {-2 * across} 0Z" if across and down else ""


def _rectangle(shape: Tag) -> str:
    x, y = map(shape.number, ("x", "y"))
    width, height = map(shape.length, ("width", "height"))
    across = min(shape.length("rx", shape.length("ry")), width / 2)
    down = min(shape.length("ry", shape.length("rx")), height / 2)
    if not (width and height):
        return ""
    if not (across and down):
        return f"M{x} {y}h{width}v{height}H{x}Z"
    corner = f"a{across} {down} 0 0 1"
    return (
        f"M{x + across} {y}H{x + width - across}{corner} {across} {down}V{y + height - down}{corner} {-across} {down}"
        f"H{x + across}{corner} {-across} {-down}V{y + down}{corner} {across} {-down}Z"
    )
