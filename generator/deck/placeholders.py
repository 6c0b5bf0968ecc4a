"""Fills {field} and {value} into text, so that each number is written once."""

import re
from collections.abc import Mapping
from typing import Any

from generator import limits
from generator.art.icons import icon_name
from generator.diagnostics import Fault, Problems, quoted
from generator.expressions.data import Items, Namespace, typed_value
from generator.source.nodes import Node, Scalar, Sequence
from generator.source.spreadsheets.headings import field_name
from generator.text.markup import ESCAPE, ICON

_BRACES = re.compile(rf"{ESCAPE}|{ICON}|\{{\{{([^{{}}\n]*)\}}\}}|\{{([^{{}}\n]*)\}}")
_NOT_PRINTED = ("effects", "like", "template", "image", "icon")


class Placeholders:
    """Works out one card's values, or the deck's. A name is looked up in `own` first, then in `shared`."""

    def __init__(self, own: Mapping[str, Node], shared: Mapping[str, Any], problems: Problems) -> None:
        self._own, self._shared, self._problems = own, shared, problems
        self._done: dict[str, Any] = {}
        self._open: list[str] = []
        self.characters = 0

    def value(self, name: str) -> Any:
        if name not in self._done:
            self._open.append(name)
            self._done[name] = self._convert(self._own[name], name)
            self._open.pop()
        return self._done[name]

    def whole(self, node: Node, name: str) -> Any:
        """A node's value. A placeholder that stands alone gives its value as it is, even a list."""
        if isinstance(node, Scalar) and (match := re.fullmatch(r"\{([^{}]+)\}", node.text.strip())):
            found = self._find(match[1].strip())
            if found is not None:
                return found
        return self._convert(node, name)

    def text(self, node: Scalar) -> str:
        text = node.text.strip()
        if "{" in text:
            room = limits.FIELD_CHARACTERS - len(text)

            def fill(match: re.Match[str]) -> str:
                nonlocal room
                filled = self._filled(match, node)
                room -= len(filled) - len(match[0])
                return filled if room >= 0 else ""

            text = _BRACES.sub(fill, text)
            if room < 0:
                message = (
                    f"with its placeholders filled in, this passes the limit of {limits.FIELD_CHARACTERS:,} letters"
                )
                self._problems.error("limit", message, "shorten it", node.position)
        self.characters += len(text) + 1
        return text

    def _convert(self, node: Node, name: str) -> Any:
        if self.characters > limits.DECK_CHARACTERS:
            return ""  # the caller reports it
        if isinstance(node, Scalar):
            return typed_value(self.text(node))
        if isinstance(node, Sequence):
            return Items(self._convert(item, name) for item in node.items)
        return Namespace(quoted(name), {key: self._convert(value, key) for key, (_, value) in node.entries.items()})

    def _filled(self, match: re.Match[str], node: Scalar) -> str:
        icon, doubled, single = match.groups()
        if icon is not None:
            with self._problems.at(node.position_of(match[0])):
                icon_name(icon)
                return match[0]
            return "\ufffd"
        if doubled is None and single is None:
            return match[0]
        name = (single or doubled or "").strip()
        if single is not None and (value := self._find(name)) is not None:
            return str(value)
        if name in self._open and single is not None:
            message, hint = f"{quoted(match[0])} leads back to itself, so it prints as typed", "write the value itself"
        else:
            message = f"{quoted(match[0])} is not a field of this card or one of the values, so it prints as typed"
            hint = "add that field or value, or write \\{ to print a brace"
        if doubled is not None:
            message, hint = f"{quoted(match[0])} prints as typed", "card text takes single braces, like {strength}"
        choices = [*self._own.keys() - self._open, *self._shared] if single and len(self._shared) < 1000 else []
        fault = Fault("unknown-placeholder", message, hint, word=name, choices=choices)
        self._problems.add(fault, node.position_of(match[0]), "warning")
        return match[0]

    def _find(self, name: str) -> Any:
        """The value of a name, or of a dotted path into a group of values; None if there is none."""
        for key in (name, field_name(name)):
            if key in self._own and key not in (*self._open, *_NOT_PRINTED) and len(self._open) < 10:
                return self.value(key)
            if key in self._shared:
                return self._shared[key]
        owner, dot, part = name.rpartition(".")
        group = self._find(owner) if dot and name.count(".") < limits.NESTING else None
        return group.values.get(part) if isinstance(group, Namespace) else None
