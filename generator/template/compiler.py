"""Checks a template's nodes and turns them into elements. What is constant is read here, once."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from generator import limits
from generator.diagnostics import Fault, Position, Problems, listed, quoted
from generator.expressions.budget import spend
from generator.expressions.expression import Expression, parse_expression, parse_text
from generator.source.nodes import Node, Scalar, Sequence
from generator.source.schema import Entries, wrong_kind
from generator.template.boxes import Origin, Style
from generator.template.elements import Binding, Element, loop_items
from generator.template.library import Template
from generator.template.scaling import Scaling
from generator.template.schema import CONTAINERS, CONTENTS, ELEMENT, SETTINGS

_KINDS = (*CONTAINERS, *CONTENTS, "part")
_LOOP = re.compile(r"\s*([A-Za-z_]\w*)\s+in\s+(.+)", re.DOTALL | re.ASCII)
_STEPS_TO_COMPILE = 40


@dataclass
class Side:
    """A compiled front or back. `shown` are the names that it reads, like ("card", "text")."""

    root: Element
    shown: frozenset[tuple[str, ...]]


class Compiler:
    def __init__(self, blueprint: Template, scaling: Scaling, image_fit: str, problems: Problems) -> None:
        self._image_fit = image_fit
        self._blueprint, self._scaling, self._problems = blueprint, scaling, problems
        self._parsed: dict[tuple[Any, ...], Expression] = {}
        self._shown: set[tuple[str, ...]] = set()
        self._elements, self._failed, self._outer_names = 0, False, 0

    def side(self, node: Node, names: Collection[str]) -> Side | None:
        """None if it has errors. Needs a budget in use."""
        self._shown, self._failed, self._outer_names = set(), False, len(names)
        with self._problems.at(node.position):
            root = self._element(node, tuple(names), (), {})
            if root and root.loop:
                raise Fault("bad-template", "a whole front or back cannot have for:", "put the loop inside a stack")
            if root and not self._failed:
                root.prepare()
                return Side(root, frozenset(self._shown))
        return None

    def _report(self, fault: Fault, at: Position) -> None:
        if fault.code == "limit":
            raise fault
        self._failed = True
        self._problems.add(fault, at)

    def _element(
        self, node: Node, names: tuple[str, ...], trail: tuple[str, ...], outer: dict[str, Node]
    ) -> Element | None:
        """`trail` is the way here through elements and parts, and `outer` the settings given beside `part:`."""
        self._elements += 1
        if self._elements > limits.FACE_ELEMENTS or len(trail) > limits.NESTING:
            message = f"this has more than the limit of {limits.FACE_ELEMENTS:,} elements or {limits.NESTING} levels"
            raise Fault("limit", message, "use fewer parts inside parts")
        errors = self._problems.errors
        entries = ELEMENT.read(node, "an element", self._problems)
        kinds = [kind for kind in _KINDS if kind in (entries or ())]
        if len(kinds) != 1:
            self._failed = True
            if entries is not None and (kinds or self._problems.errors == errors):
                found = f"but this has {listed(kinds, 'and')}" if kinds else "but this has none"
                hint = 'start each element with "- ", and give it one of them'
                self._report(Fault("bad-template", f"an element needs one of {listed(_KINDS)}, {found}", hint),
                             node.position)  # fmt: skip
            return None
        kind, loop = kinds[0], self._loop(entries.get("for"), names)
        names = (*names, loop[0]) if loop else names
        condition = self._live(entries.get("if"), parse_expression, names, bool)
        settings = self._styles(entries) | {name: entries[name] for name in entries if name in SETTINGS} | outer
        if kind == "part":
            element = self._part(entries, names, trail, settings)
        else:
            element = self._own(kind, entries, names, trail, settings)
        if element and loop and element.loop:
            fault = Fault("bad-template", "this part has a for: of its own", "put the part inside a stack or row")
            self._report(fault, entries.key_at("for"))
        if element:
            element.loop = loop or element.loop
            element.conditions[:0] = [condition] if condition else []
        return element

    def _part(
        self, entries: Entries, names: tuple[str, ...], trail: tuple[str, ...], settings: dict[str, Node]
    ) -> Element | None:
        name, parts = entries["part"], self._blueprint.parts
        if name in trail:
            fault = Fault("bad-template", f"the part {quoted(name)} has itself inside it", "use another part here")
        elif name not in parts:
            fault = _unknown("part", name, parts)
        else:
            return self._element(parts[name], names, (*trail, name), settings)
        self._report(fault, entries.at("part"))
        return None

    def _own(
        self, kind: str, entries: Entries, names: tuple[str, ...], trail: tuple[str, ...], settings: dict[str, Node]
    ) -> Element:
        constant: dict[str, Any] = {"fit": self._image_fit} if kind == "picture" else {}
        live = {}
        for name, node in settings.items():
            kinds = SETTINGS[name].kinds
            if not kinds or kind in kinds:
                value = self._value(node, name, names)
                if isinstance(value, Binding):
                    live[name] = value
                elif value != "":
                    constant[name] = value
            elif name in entries:  # a style may hold settings for other kinds of element, but an element may not
                message = f"{name}: does nothing on a {kind}"
                self._report(Fault("unknown-key", message, f"put it on the {listed(kinds)} that it is for"),
                             entries.key_at(name))  # fmt: skip
        content: str | Binding = ""
        children = []
        if kind in CONTENTS:
            content = self._value(entries[kind], kind, names)
        elif isinstance(entries[kind], Sequence):
            made = [self._element(child, names, (*trail, ""), {}) for child in entries[kind].items]
            children = [child for child in made if child]
        else:
            self._failed = True
            wrong_kind(entries[kind], f'"{kind}"', ELEMENT.keys[kind].shape, self._problems)
        paths = sorted(content.expression.paths) if isinstance(content, Binding) else []
        fields = tuple(path[1] for path in paths if path[0] == "card" and len(path) > 1)
        origin = Origin(entries.at(kind), fields, ("copies",) in paths)
        return Element(kind, origin, Style(**constant), content, live, children)

    def _styles(self, entries: Entries) -> dict[str, Node]:
        settings: dict[str, Node] = {}
        for name in entries.get("style", "").replace(",", " ").split():
            if name not in self._blueprint.styles:
                self._report(_unknown("style", name, self._blueprint.styles), entries.at("style"))
            settings |= self._blueprint.styles.get(name, {})
        return settings

    def _value(self, node: Node, name: str, names: tuple[str, ...]) -> Any:
        """A constant's value, or a Live that gives it. Empty text stands for a value that is left out."""
        parse, scaling = (SETTINGS.get(name) or CONTENTS[name]).value.parse, self._scaling

        @lru_cache(maxsize=256)
        def read_text(text: str) -> Any:
            return scaling.applied(name, parse(text)) if text.strip() else ""

        if not isinstance(node, Scalar) or "{{" in node.text or "{%" in node.text:
            return self._live(node, parse_text, names, str if name == "text" else lambda v: read_text(str(v))) or ""
        try:
            return read_text(node.text)
        except Fault as fault:
            self._report(fault, node.position)
            return ""

    def _loop(self, node: Node | None, names: tuple[str, ...]) -> tuple[str, Binding] | None:
        if node is None:
            return None
        if not (isinstance(node, Scalar) and (match := _LOOP.fullmatch(node.text))):
            self._report(Fault("bad-expression", "this is not a loop", "write it like: n in range(3)"), node.position)
            return None
        items = self._live(node, lambda _, names: parse_expression(match[2], names), names, loop_items)
        return (match[1], items) if items else None

    def _live(
        self,
        node: Node | None,
        parse: Callable[[str, tuple[str, ...]], Expression],
        names: tuple[str, ...],
        read: Callable[[Any], Any],
    ) -> Binding | None:
        if node is None:
            return None
        try:
            if not isinstance(node, Scalar):
                hint = 'put it in quotes, like "{{ card.name }}"'
                raise Fault("wrong-kind", "this should be one value, but it is a list or a group", hint)
            key = (node.text, parse, names)
            if key not in self._parsed:
                spend(_STEPS_TO_COMPILE + len(node.text) / 2)
                self._parsed[key] = parse(node.text, names)
        except Fault as fault:
            self._report(fault, node.position)
            return None
        self._shown |= self._parsed[key].paths
        in_loop = any(path[0] in names[self._outer_names :] for path in self._parsed[key].paths)
        return Binding(self._parsed[key], node.position, read, in_loop)


def _unknown(kind: str, name: str, known: Collection[str]) -> Fault:
    hint = f"use {listed(known)}" if known else f"add it under {kind}s:"
    return Fault("bad-template", f"there is no {kind} called {quoted(name)}", hint, word=name, choices=known)
