"""Finds the tag that was left open. Jinja only notices much later, often at the end of the file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Fault, Position, Source, quoted

_CLOSERS = {"{{": "}}", "{%": "%}", "{#": "#}"}
_OPENER = re.compile(r"\{[{%#]")
_INSIDE_A_TAG = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?P<quote>["'])|(?P<braces>\{[{%#]|[}%]\})""")
_NAME = re.compile(r"\{%[-+]?\s*(end\s+\w+|/?\w*)")
_END_OF_RAW = re.compile(r"\{%[-+]?\s*endraw")
_BLOCKS = ("for", "if", "raw")


class TagFault(Fault):
    """`offset` counts characters from the start of the text."""

    def __init__(self, message: str, hint: str, offset: int) -> None:
        super().__init__("bad-expression", message, hint)
        self.offset = offset

    def position(self, source: Source, text: str) -> Position:
        return Position(source, _line(text, self.offset), self.offset - text.rfind("\n", 0, self.offset), 2)


class _Tag(NamedTuple):
    name: str
    offset: int


def check_tags(text: str) -> None:
    """Raises a TagFault at the first tag that has no partner. Only for text that Jinja has refused."""
    opened: list[_Tag] = []
    for tag in _block_tags(text):
        if tag.name in _BLOCKS:
            opened.append(tag)
        elif not tag.name.lower().startswith(("end", "/")) and tag.name not in ("set", "else", "elif"):
            return  # the name itself is wrong, and Jinja knows its line
        elif tag.name in ("else", "elif") and not opened:
            message = f"this {_shown(tag.name)} has no {{% if %}} before it"
            raise TagFault(message, "move it between an {% if %} and its {% endif %}, or delete it", tag.offset)
        elif tag.name.lower().startswith(("end", "/")):
            _close(opened, tag, text)
    if opened:
        raise _never_ended(opened[-1])


def _close(opened: list[_Tag], end: _Tag, text: str) -> None:
    if not opened:
        hint = "delete it, or add the {% for %} or {% if %} that it belongs to"
        raise TagFault(f"this {_shown(end.name)} has nothing to end", hint, end.offset)
    start = opened.pop()
    if end.name == f"end{start.name}":
        return
    line = _line(text, end.offset)
    right = _shown(f"end{start.name}")
    if any(end.name == f"end{outer.name}" for outer in opened):
        raise _never_ended(start, f", before line {line}")
    message = f"this {_shown(start.name)} needs {right}, but line {line} has {_shown(end.name)}"
    raise TagFault(message, f"write {right} on line {line}", start.offset)


def _never_ended(tag: _Tag, where: str = "") -> TagFault:
    hint = f"add {_shown('end' + tag.name)} after the last line that belongs to it{where}"
    return TagFault(f"this {_shown(tag.name)} is never ended", hint, tag.offset)


def _block_tags(text: str) -> Iterator[_Tag]:
    done = 0
    while opener := _OPENER.search(text, done):
        done = _end_of_tag(text, opener)
        if name := _NAME.match(text, opener.start(), done):
            yield _Tag(name[1], opener.start())
            if name[1] == "raw":
                end = _END_OF_RAW.search(text, done)
                done = end.start() if end else len(text)


def _end_of_tag(text: str, opener: re.Match[str]) -> int:
    closer = _CLOSERS[opener[0]]
    if closer == "#}":
        if (end := text.find(closer, opener.end())) >= 0:
            return end + len(closer)
    else:
        marks = _INSIDE_A_TAG.finditer(text, opener.end())
        quote = None
        for mark in marks:
            quote = quote or mark["quote"]
            if mark["braces"] == closer and quote:
                hint = 'put the same kind of quote at both ends of the text, like "Rope"'
                raise TagFault(f"a quote ({quote}) in this tag is never closed", hint, opener.start())
            if mark["braces"] == closer:
                return mark.end()
            if mark["braces"] and mark["braces"] != "}}":
                break
    hint = f"end it with {closer}. To print these characters, write {{{{ {quoted(opener[0])} }}}}"
    raise TagFault(f"this {opener[0]} is never closed", hint, opener.start())


def _shown(name: str) -> str:
    return f"{{% {' '.join(name.split())[:20]} %}}"


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
