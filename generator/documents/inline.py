"""The inside of a Markdown paragraph: spans of text, and the pictures and parts that interrupt them."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token

from generator.documents.parts import Part
from generator.expressions.script import RESERVED
from generator.text.markup import ICON, Span, parse_markup

_SLOT = "\ufdd2([0-9]+)\ufdd3"
_SPECIAL = re.compile(f"{_SLOT}|{ICON}")
_PLAIN_WORDS = re.compile(r"[^\W_]+(?: [^\W_]+)*")
_WEB_OR_MAIL = re.compile(r"(https?://|mailto:)\S+", re.IGNORECASE)
NEW_LINE = Span("\n")


class Slots:
    """Values wait here while the Markdown is read, so that nothing in them can change its structure."""

    def __init__(self, maths: bool = True) -> None:
        self.maths = maths
        self.values: list[Part | str] = []

    def hold(self, value: Any) -> str:
        if not isinstance(value, Part):
            value = RESERVED.sub("\ufffd", str(value))
            if not value or _PLAIN_WORDS.fullmatch(value):
                return str(value)
        self.values.append(value)
        return f"\ufdd2{len(self.values) - 1}\ufdd3"

    def filled(self, text: str) -> str:
        return re.sub(_SLOT, lambda match: str(self.values[int(match[1])]), text)


class PictureName(NamedTuple):
    file: str
    caption: str


Inline = Span | Part | PictureName


def inlines(tokens: list[Token], slots: Slots, dead_link: Callable[[str], None]) -> Iterator[tuple[Inline, int]]:
    """Each piece, with how many line ends came before it."""
    bold = 0  # how many marks are open, like the next
    italic = 0
    line = 0
    address = ""
    for token in tokens:
        style = Span("", bold > 0, italic > 0, link=address if _WEB_OR_MAIL.fullmatch(address) else "")
        if token.type in ("strong_open", "strong_close"):
            bold += token.nesting
        elif token.type in ("em_open", "em_close"):
            italic += token.nesting
        elif token.type == "link_open":
            address = slots.filled(str(token.attrs["href"]))
        elif token.type == "link_close":
            if address and not style.link:
                dead_link(address)
                yield style._replace(text=f" ({address})"), line
            address = ""
        elif token.type in ("softbreak", "hardbreak"):
            yield (NEW_LINE if token.type == "hardbreak" else style._replace(text=" ")), line
            line += 1
        elif token.type == "image":
            yield PictureName(unquote(slots.filled(str(token.attrs["src"]))), slots.filled(token.content)), line
        elif token.type == "code_inline":
            yield style._replace(text=slots.filled(token.content), bold=True), line
        else:
            yield from ((piece, line) for piece in _text(token.content, style, slots))


def _text(text: str, style: Span, slots: Slots) -> Iterator[Inline]:
    pieces = _SPECIAL.split(text)  # text, slot, icon, text, slot, icon, ..., text
    for index, piece in enumerate(pieces):
        if not piece:
            continue
        if index % 3 == 0:
            yield style._replace(text=re.sub(r"\S{40,}", _breakable, piece))
        elif index % 3 == 2:
            yield style._replace(text=slots.filled(piece), is_icon=True)
        elif isinstance(value := slots.values[int(piece)], Part):
            yield value
        else:
            yield from _card_text(value, style, slots.maths)


def _breakable(address: re.Match[str]) -> str:
    """A long address may break after any of its marks."""
    return re.sub(r"[/.?&=_]", "\\g<0>\u200b", address[0])


def _card_text(markup: str, style: Span, maths: bool) -> Iterator[Span]:
    if markup.startswith(" "):
        yield style._replace(text=" ")
    for number, paragraph in enumerate(parse_markup(markup, maths)):
        yield NEW_LINE if number else style
        yield style._replace(text=f"{paragraph.marker} " if paragraph.marker else "")
        for span in paragraph.spans:
            yield span._replace(bold=span.bold or style.bold, italic=span.italic or style.italic, link=style.link)
    if markup.endswith(" "):
        yield style._replace(text=" ")
