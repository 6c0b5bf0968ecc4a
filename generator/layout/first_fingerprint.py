"""How print records of format 1 tell what a face looks like. Users still have them, so this never changes.

Format 1 is the digest of the box tree, with each box written as

    (kind settings length:content children)

with no space before or between the children. `settings` is the digest of a list like

    [('grow', 1.0), ('fill', Color(red=0, green=0, blue=0)), ('bold', True)]

which holds those of _FORMAT_1_SETTINGS that differ from their default there, in that order.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from generator.art.crop import Crop
from generator.art.pictures import Pictures
from generator.color import Color
from generator.diagnostics import Fault
from generator.naming import digest
from generator.template.boxes import Box, Edges, Style

_MOST_KEPT = 1024


def _number(value: float | None) -> str:
    """The fewest digits that give the same number back, and always with a fraction or an exponent."""
    return "None" if value is None else repr(float(value))


def _switch(value: bool) -> str:
    return "True" if value else "False"


def _word(value: str) -> str:
    """In quotes, as Python writes a string."""
    return repr(value)


def _color(color: Color | None) -> str:
    return "None" if color is None else f"Color(red={color.red}, green={color.green}, blue={color.blue})"


def _edges(edges: Edges) -> str:
    return (
        f"Edges(top={_number(edges.top)}, right={_number(edges.right)}, "
        f"bottom={_number(edges.bottom)}, left={_number(edges.left)})"
    )


class _Setting(NamedTuple):
    name: str  # as the format writes it
    read: Callable[[Style], Any]  # the one column that follows a change in the code
    write: Callable[[Any], str]
    default: str  # as the format writes it


_FORMAT_1_SETTINGS = (
    _Setting("width", attrgetter("width"), _number, "None"),
    _Setting("height", attrgetter("height"), _number, "None"),
    _Setting("min_width", attrgetter("min_width"), _number, "0.0"),
    _Setting("min_height", attrgetter("min_height"), _number, "0.0"),
    _Setting("grow", attrgetter("grow"), _number, "0.0"),
    _Setting("padding", attrgetter("padding"), _edges, "Edges(top=0.0, right=0.0, bottom=0.0, left=0.0)"),
    _Setting("fill", attrgetter("fill"), _color, "None"),
    _Setting("border", attrgetter("border"), _color, "None"),
    _Setting("border_width", attrgetter("border_width"), _number, "0.75"),
    _Setting("radius", attrgetter("radius"), _number, "0.0"),
    _Setting("align", attrgetter("align"), _word, "''"),
    _Setting("valign", attrgetter("valign"), _word, "''"),
    _Setting("at", attrgetter("at"), _word, "''"),
    _Setting("x", attrgetter("x"), _number, "None"),
    _Setting("y", attrgetter("y"), _number, "None"),
    _Setting("gap", attrgetter("gap"), _number, "0.0"),
    _Setting("wrap", attrgetter("wrap"), _switch, "False"),
    _Setting("color", attrgetter("color"), _color, "Color(red=26, green=26, blue=26)"),
    _Setting("font", attrgetter("font"), _word, "'Source Sans 3'"),
    _Setting("size", attrgetter("size"), _number, "9.5"),
    _Setting("shrink_to", attrgetter("shrink_to"), _number, "0.0"),
    _Setting("bold", attrgetter("bold"), _switch, "False"),
    _Setting("italic", attrgetter("italic"), _switch, "False"),
    _Setting("upper", attrgetter("upper"), _switch, "False"),
    _Setting("tracking", attrgetter("tracking"), _number, "0.0"),
    _Setting("line_height", attrgetter("line_height"), _number, "1.2"),
    _Setting("one_line", attrgetter("one_line"), _switch, "False"),
    _Setting("scale", attrgetter("scale"), _number, "1.0"),
    _Setting("fit", lambda style: style.fit or "cover", _word, "'cover'"),
    _Setting("shows", attrgetter("shows"), _word, "''"),
)


class Format1Fingerprints:
    """The number of copies and the set's letter are left out: neither makes a printed card useless."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._written_box = lru_cache(_MOST_KEPT)(self._write_box)
        self._settings_digest = lru_cache(_MOST_KEPT)(_digest_settings)

    def of(self, box: Box, copies: str) -> str:
        return digest(self._written_box(box, copies))

    def _write_box(self, box: Box, copies: str) -> str:
        content = box.content
        if ("copies",) in box.origin.paths:
            content = content.replace(copies, "")
        if box.kind == "picture" and content:
            with suppress(Fault):  # a picture that cannot be opened counts by its name
                content = self._pictures.open(content).digest
            crop = self._pictures.crop_of(box.content)
            if crop != Crop() or box.style.focus:  # no card in a record of format 1 was printed like this
                content += " cropped"
        written = f"({box.kind} {self._settings_digest(box.style)} {len(content)}:{content}"
        for child in box.children:
            if child.style.shows != "set":
                written += self._written_box(child, copies)
        return f"{written})"


def _digest_settings(style: Style) -> str:
    pairs = []
    for setting in _FORMAT_1_SETTINGS:
        value = setting.write(setting.read(style))
        if value != setting.default:
            pairs.append(f"('{setting.name}', {value})")
    return digest(f"[{', '.join(pairs)}]")
