"""What a template file may hold."""

import re
from typing import NamedTuple, get_args

from generator.color import Color, parse_color
from generator.deck.schema import FOCUS, ICON, TEMPLATE
from generator.deck.settings import Fit
from generator.diagnostics import Fault, quoted
from generator.geometry import MM, parse_length, parse_signed_length
from generator.source.schema import Anything, Key, KnownKeys, MapOf, Value
from generator.source.values import CARD_SIZE, COLOR, FILE, NAME, NUMBER, SWITCH, one_of, parse_number
from generator.template.boxes import (
    DEFAULT_STYLE,
    Align,
    Anchor,
    ArtFit,
    BoxKind,
    ContainerKind,
    ContentKind,
    ShapeName,
    VerticalAlign,
)

CONTAINERS: tuple[ContainerKind, ...] = get_args(ContainerKind)
BOX_KINDS: tuple[BoxKind, ...] = (*CONTAINERS, *get_args(ContentKind))
_SMALLEST_TEXT = 4
_LARGEST_TEXT = 500


class Percentage(NamedTuple):
    """A length given as a percentage of the card."""

    fraction: float


def style_names(text: str) -> list[str]:
    """The names after `style:`."""
    return text.replace(",", " ").split()


def _extent(text: str) -> float | Percentage:
    match = re.fullmatch(r"\s*([0-9]{1,3}(?:\.[0-9]+)?)\s*%\s*", text)
    return Percentage(float(match[1]) / 100) if match else parse_length(text)


def _edges(text: str) -> tuple[float, ...]:
    lengths = [parse_length(part) for part in re.split(r"(?<=[A-Za-z])\s+|(?<=0)\s+(?=[0-9.])", text.strip())]
    if len(lengths) not in (1, 2, 4):
        hint = "give one length for all sides, two for top-and-bottom and sides, or four clockwise from the top"
        raise Fault("bad-length", f"{quoted(text)} is not a padding", hint)
    return tuple(lengths * (4 // len(lengths)))


def _text_size(text: str) -> float:
    size = parse_length(f"{text}pt" if text.strip()[-1:].isdigit() else text)
    if not _SMALLEST_TEXT <= size <= _LARGEST_TEXT:
        hint = f"use {_SMALLEST_TEXT}pt to {_LARGEST_TEXT}pt"
        raise Fault("bad-length", f"text of size {quoted(text)} cannot be read on a card", hint)
    return size


def _between(least: float, most: float) -> Value:
    def parse(text: str) -> float:
        if not least <= (number := parse_number(text)) <= most:
            raise Fault("bad-value", f"{quoted(text)} is out of range here", f"use {least:g} to {most:g}")
        return number

    return Value(f"a number from {least:g} to {most:g}", parse)


def _angle(text: str) -> float:
    if not (match := re.fullmatch(r"\s*([-+]?(?:[0-9]{1,6}(?:\.[0-9]+)?|\.[0-9]+))\s*(?:°|deg|degrees)?\s*", text)):
        raise Fault("bad-value", f"{quoted(text)} is not an angle", "write the degrees clockwise, like 90 or -5")
    return float(match[1]) % 360


def _opacity(text: str) -> float:
    typed = text.strip()
    opacity = parse_number(typed[:-1]) / 100 if typed.endswith("%") else parse_number(typed)
    if opacity > 1:
        raise Fault("bad-value", f"{quoted(text)} is out of range here", "use 0 to 1, or 0% to 100%")
    return opacity


def _tile_size(text: str) -> float:
    if (size := parse_length(text)) < MM:
        raise Fault("bad-length", f"tiles of {quoted(text)} are too small to print", "use 1mm or more")
    return size


def _paint(text: str) -> Color | None:
    return None if text.strip().lower() == "none" else parse_color(text)


_EXTENT = Value("a length or a percentage", _extent)
_LENGTH = Value("a length", parse_length)
_OFFSET = Value("a length", parse_signed_length)
_PAINT = Value("a colour, or none", _paint)
_ART = Value("the name of some art, or none", str.strip, {"type": "string"})
_SIZE = Value("a text size", _text_size)


class Setting(NamedTuple):
    value: Value
    meaning: str
    kinds: tuple[BoxKind, ...] = BOX_KINDS  # the elements that have it


CONTENTS = {
    "text": Setting(Value("text", str), "Text, with the same markup as on cards."),
    "icon": Setting(ICON, "A bundled icon, as large as its box allows."),
    "picture": Setting(FILE, "A picture from the deck's folder."),
    "shape": Setting(one_of(get_args(ShapeName)), "A shape that fills its box."),
    "art": Setting(_ART, "[Vector art](#art) from an `art` folder."),
}
SETTINGS = {
    "width": Setting(_EXTENT, "A fixed width. A percentage is of the card."),
    "height": Setting(_EXTENT, "A fixed height."),
    "min_width": Setting(_EXTENT, "The least width, in a row."),
    "min_height": Setting(_EXTENT, "The least height."),
    "grow": Setting(NUMBER, "Its share of the room left over in a stack or row."),
    "padding": Setting(Value("one, two or four lengths", _edges), "Space inside its edges, clockwise from the top."),
    "fill": Setting(_PAINT, "The background, or a shape's inside."),
    "border": Setting(_PAINT, "The colour of the outline."),
    "border_width": Setting(_LENGTH, "The thickness of the outline."),
    "dash": Setting(_LENGTH, "Draws the outline in dashes of this length.", CONTAINERS),
    "radius": Setting(_LENGTH, "Rounds the corners, of what is inside it too."),
    "align": Setting(one_of(get_args(Align)), "Where its content stands, across."),
    "valign": Setting(one_of(get_args(VerticalAlign)), "Where its content stands, up and down."),
    "at": Setting(one_of(get_args(Anchor)), "Inside `layers`: keep its own size and stand here."),
    "x": Setting(_OFFSET, "Inside `layers`: move it to the right."),
    "y": Setting(_OFFSET, "Inside `layers`: move it down."),
    "shows": Setting(NAME, "The field that it shows, for a rulebook's `how_to_read`. Seldom needed."),
    "background": Setting(_ART, "[Art](#art) over its fill and under its content."),
    "foreground": Setting(_ART, "Art over its content."),
    "outline": Setting(_ART, "Art whose first shape is the box's own: its fill, its border, and where it is cut off."),
    "art_fit": Setting(one_of(get_args(ArtFit)), "How its background and foreground fill it. `cover` if left out."),
    "tile_size": Setting(Value("a length", _tile_size), "The width of one tile of a pattern."),
    "color2": Setting(COLOR, "What its art calls `var(--color2)`. White if left out."),
    "color3": Setting(COLOR, "What its art calls `var(--color3)`. Nearly black if left out."),
    "rotate": Setting(Value("an angle", _angle), "Turns it about its middle, by so many degrees clockwise."),
    "opacity": Setting(Value("a number from 0 to 1", _opacity), "Below 1, what is behind it shows through."),
    "stroke": Setting(_PAINT, "The colour of a halo around it.", ("text", "icon")),
    "stroke_width": Setting(
        _LENGTH, f"How far the halo shows. {DEFAULT_STYLE.stroke_width}pt if left out.", ("text", "icon")
    ),
    "gap": Setting(_LENGTH, "Space between the children.", ("stack", "row", "table")),
    "wrap": Setting(SWITCH, "Go on in a new row when this one is full.", ("row",)),
    "color": Setting(
        COLOR,
        "The ink, which art calls `currentColor`. A box with art has it too.",
        ("text", "icon", "shape", "art"),
    ),
    "font": Setting(NAME, "A font's family name.", ("text",)),
    "size": Setting(_SIZE, f"The size of the letters. {DEFAULT_STYLE.size}pt if left out.", ("text",)),
    "shrink_to": Setting(_SIZE, "The smallest size that it may take in order to fit.", ("text",)),
    "same_size": Setting(
        NAME, "Texts with this name get [one size across the deck](#one-size-across-the-deck).", ("text",)
    ),
    "one_line": Setting(SWITCH, "Shrink to stay on one line, and wrap only if that is not enough.", ("text",)),
    "bold": Setting(SWITCH, "Bold letters.", ("text",)),
    "italic": Setting(SWITCH, "Italic letters.", ("text",)),
    "upper": Setting(SWITCH, "Capital letters, except in words like mRNA and µm.", ("text",)),
    "tracking": Setting(_between(0, 1), "Extra space between letters, as a share of their size.", ("text",)),
    "line_height": Setting(
        _between(0.9, 4), f"The height of a line, in sizes. {DEFAULT_STYLE.line_height} if left out.", ("text",)
    ),
    "scale": Setting(_between(0.05, 1), "How much of its box it takes.", ("icon", "shape", "art")),
    "focus": Setting(FOCUS, "The part that a crop keeps, unless the deck's `pictures` gives one.", ("picture",)),
    "fit": Setting(
        one_of(get_args(ArtFit)),
        "Fill the box, or show it whole. Only art can stretch or tile. "
        "If left out, the deck's `image_fit` for a picture, and `contain` for art.",
        ("picture", "art"),
    ),
}
ART_NAMES = ("art", "background", "foreground", "outline")
PICTURE_FIT = one_of(get_args(Fit))

_ELEMENT = Anything("an element", {"$ref": "#/$defs/element"})
_ELEMENTS = Anything("a list of elements", {"type": "array", "items": _ELEMENT.json})


def _key_for(setting: Setting) -> Key:
    """A setting may hold Jinja, so it is read only when that has been worked out."""
    only = f" For {', '.join(f'`{kind}`' for kind in setting.kinds)}." if setting.kinds != BOX_KINDS else ""
    json = {"anyOf": [setting.value.json, {"type": "string", "pattern": r"\{[{%]"}]}
    return Key(Anything(setting.value.description, json), setting.meaning + only)


STYLE = KnownKeys("settings like {bold: yes}", {name: _key_for(setting) for name, setting in SETTINGS.items()})
ELEMENT = KnownKeys(
    'an element, like {text: "Hello"}',
    {
        "stack": Key(_ELEMENTS, "Children from top to bottom."),
        "row": Key(_ELEMENTS, "Children from left to right."),
        "layers": Key(_ELEMENTS, "Children on top of each other, the first at the back."),
        "table": Key(_ELEMENTS, "Rows from top to bottom, whose children [line up in columns](#tables)."),
        **{name: _key_for(setting) for name, setting in CONTENTS.items()},
        "part": Key(NAME, "One of the template's `parts`. Settings beside it win over the part's own."),
        "style": Key(NAME, "One or more of the template's `styles`, with spaces between. Later ones win."),
        "if": Key(Anything("an expression"), "Leave the element out unless this is true."),
        "for": Key(Anything("a loop"), "Repeat the element, like `for: n in range(3)`."),
        **STYLE.keys,
    },
)
TEMPLATE_FILE = KnownKeys(
    'settings like "front:"',
    {
        "extends": Key(TEMPLATE, "Start from another template, and replace only what is given here."),
        "designed_for": Key(CARD_SIZE, "The card size that the lengths are for. On other sizes they are scaled."),
        "styles": Key(
            MapOf("each style's name, with its settings under it", STYLE), "Settings to share, with `style`."
        ),
        "parts": Key(MapOf("each part's name, with its element under it", _ELEMENT), "Elements to share, with `part`."),
        "front": Key(_ELEMENT, "The front of a card."),
        "back": Key(_ELEMENT, "Its back."),
        "sheet": Key(_ELEMENT, "A stat sheet."),
        "box": Key(_ELEMENT, "A panel of [the box](pieces.md#a-box)."),
    },
)
