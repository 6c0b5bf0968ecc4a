"""Finds what looks like markup in card text, but would print as typed."""

import re
from collections.abc import Iterator

from generator.diagnostics import Fault, quoted
from generator.text.markup import ESCAPE

_SUSPECT = re.compile(r"[<&#{}\n]")
_TAGS = "a|b|big|br|center|code|del|div|em|font|h[1-6]|hr|i|img|li|mark|ol|p|s|small|span|strong|sub|sup|table|u|ul"
_HTML = re.compile(rf"(?<!\\)(?:</?(?:{_TAGS})(?: +[a-z-]+=[^<>\n]*)? ?/?>|&#?\w+;)", re.IGNORECASE)
_HEADING = re.compile(r"^ *(#{2,6} *|# +)(?!of\b)(?=[^\W\d_])", re.MULTILINE)  # but not "#1" or "# of players"
# Word endings like "-ing" and amounts like "-HP" are no list items.
_TIGHT_DASH = re.compile(r"^ *(-)(?=[A-Z][a-z]|[^\W\d_]{4,} +\w)", re.MULTILINE)
_TIGHT_STAR = re.compile(r"^ *(\*)(?=[^\W\d_][^*\n]*$)", re.MULTILINE)
_BRACE = re.compile(rf"{ESCAPE}|[{{}}]")

Typo = tuple[Fault, tuple[int, int]]  # with the start and end of its characters


def markup_typos(text: str) -> Iterator[Typo]:
    """The first of each kind."""
    if not _SUSPECT.search(text):
        return
    if html := next((match for match in _HTML.finditer(text) if _is_html(match[0])), None):
        message = f"{quoted(html[0])} looks like HTML, which prints as typed"
        hint = f"write **bold** or *italic*, or paste the character itself, like ₂ or é; to keep it, write \\{html[0]}"
        yield Fault("stray-markup", message, hint), html.span()
    if heading := _HEADING.search(text):
        message = f"cards have no headings, so {quoted(heading[1])} prints as typed"
        hint = "make the line **bold** instead, or write \\# to keep the mark"
        yield Fault("stray-markup", message, hint), heading.span(1)
    if bullet := _tight_bullet(text):
        message = f"this {quoted(bullet[1])} has no space after it, so it prints as typed and starts no list"
        hint = f"add a space, or write \\{bullet[1]} to keep it as it is"
        yield Fault("stray-markup", message, hint), bullet.span(1)
    if brace := _lone_brace(text):
        message = f"this {quoted(brace[0])} has no partner, so it prints as typed"
        hint = f"a placeholder has one brace on each side, like {{strength}}; to print a brace, write \\{brace[0]}"
        yield Fault("unknown-placeholder", message, hint), brace.span()


def _is_html(typed: str) -> bool:
    from html import unescape  # slow to import, and most decks have no suspect

    return typed.startswith("<") or not unescape(typed).endswith(";")  # "R&D;" stands for no character


def _tight_bullet(text: str) -> re.Match[str] | None:
    if "\n" not in text:
        return None
    stars = list(_TIGHT_STAR.finditer(text))
    return stars[0] if len(stars) > 1 else _TIGHT_DASH.search(text)  # one star marks a footnote


def _lone_brace(text: str) -> re.Match[str] | None:
    """A brace with a backslash needs no partner, but can be one."""
    opened = []
    lone = []
    for match in _BRACE.finditer(text):
        if match[0].endswith("{"):
            opened.append(match)
        elif match[0].endswith("}") and opened:
            opened.pop()
        elif match[0] == "}":
            lone.append(match)
    return next((match for match in lone + opened if match[0] in "{}"), None)
