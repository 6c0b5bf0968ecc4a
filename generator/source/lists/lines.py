"""The lines of a typed list, each with its number or bullet set apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from generator import limits
from generator.diagnostics import Fault
from generator.source.lists.excerpts import Excerpt

MarkerKind = Literal["", "number", "letter", "bullet", "heading"]

_LIST_MARKERS: tuple[MarkerKind, ...] = ("number", "letter", "bullet")
_LINE = re.compile(r"([^\r\n\v\f\u2028\u2029]*)(?:\r\n|[\r\n\v\f\u2028\u2029]|\Z)")
_MARKER = re.compile(
    r"(?P<bold>\*\*)?(?:"
    r"(?P<number>\(?[0-9]{1,5}(?:\.?\)|\.-|\.(?![0-9.])|[、．]))\s*"
    r"|(?P<letter>\(?[A-Za-z][.)])\s+"
    r"|(?P<bullet>[-*+–—](?=\s)|[•◦▪■●○‣·☐□➢➤\uf0b7\uf0a7])\s*(?:\[[ xX]\]\s+)?"
    r")(?=\S)"
)
_HEADING = re.compile(r"#{1,6} +(?=\S)")
_RULE = re.compile(r"([-=_*~#—] ?){3,}|```\w*")
_MOST_LINES = limits.DIFFERENT_CARDS * 8  # a quiz question takes several


@dataclass(frozen=True, eq=False)
class TypedLine:
    typed: Excerpt
    words: Excerpt  # without the marker
    marker: str = ""  # as typed, like "3." or "b)"
    kind: MarkerKind = ""
    indent: int = 0
    gap: int = 0  # the empty lines above it

    @property
    def after_gap(self) -> bool:
        return self.gap > 0

    @property
    def is_question(self) -> bool:
        return self.words.without_bold().text.endswith(("?", "？"))


def lines_of(text: Excerpt) -> list[TypedLine]:
    """The lines with words. A ruled line counts as an empty one."""
    lines: list[TypedLine] = []
    gap = 0
    for found in _LINE.finditer(text.text):
        typed = text.part(*found.span(1))
        if len(typed.text) > limits.FIELD_CHARACTERS * 2 or len(lines) > _MOST_LINES:
            message = "this list has more lines, or a longer line, than the limit"
            raise Fault("limit", message, "put each card on a line of its own, and split a long list into smaller ones")
        if not typed.text or _RULE.fullmatch(typed.text):
            gap += 1
            continue
        indent = len(found[1].expandtabs(4)) - len(found[1].expandtabs(4).lstrip())
        lines.append(line_from(typed, indent, gap))
        gap = 0
    return lines


def line_from(typed: Excerpt, indent: int = 0, gap: int = 0) -> TypedLine:
    if heading := _HEADING.match(typed.text):
        return TypedLine(typed, typed.part(heading.end()), heading[0].strip(), "heading", indent, gap)
    marker = _MARKER.match(typed.text)
    if not marker:
        return TypedLine(typed, typed, indent=indent, gap=gap)
    words = typed.part(marker.end())
    if marker["bold"]:
        words = words.part(2) if words.text.startswith("**") else words.saying(f"**{words.text}")
    kind = next(kind for kind in _LIST_MARKERS if marker[kind])
    return TypedLine(typed, words, marker[kind], kind, indent, gap)


def unmarked(line: TypedLine) -> TypedLine:
    """For a line whose start only looks like a marker, as in "E. coli" or "1. Mai"."""
    return TypedLine(line.typed, line.typed, indent=line.indent, gap=line.gap)


def blocks_of(lines: list[TypedLine]) -> Iterator[list[TypedLine]]:
    """The groups of lines between empty ones."""
    start = 0
    for index, line in enumerate(lines):
        if line.after_gap and index:
            yield lines[start:index]
            start = index
    if lines:
        yield lines[start:]
