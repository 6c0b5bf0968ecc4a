"""A schema's building blocks. One declaration validates nodes, and gives the JSON Schema and the reference tables.

A schema reads as much as it can: what is wrong is reported and left out, and the rest goes on to the later stages.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from generator.diagnostics import Fault, Position, Problems, listed, quoted
from generator.source.nodes import Mapping, Node, Scalar, Sequence, is_blank

Json = dict[str, Any]
_ONE_VALUE: Json = {"type": ["string", "number", "boolean"]}
_ANY_VALUE: Json = {}


class Schema(Protocol):
    @property
    def description(self) -> str: ...

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        """The node's value, or None once its problem has been reported."""

    def json_schema(self) -> Json: ...


class Value(NamedTuple):
    """One typed value. `parse` raises a Fault for a bad one."""

    description: str
    parse: Callable[[str], Any]
    json: Json = _ONE_VALUE

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        if not isinstance(node, Scalar):
            return wrong_kind(node, label, self, problems)
        try:
            return self.parse(node.text)
        except Fault as fault:
            problems.add(fault, node.position)
            return None

    def json_schema(self) -> Json:
        return self.json


class Anything(NamedTuple):
    """A node that a later stage reads for itself."""

    description: str
    json: Json = _ANY_VALUE

    def read(self, node: Node, label: str, problems: Problems) -> Node:
        return node

    def json_schema(self) -> Json:
        return self.json


class ListOf(NamedTuple):
    description: str
    item: Schema

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        if not isinstance(node, Sequence):
            return wrong_kind(node, label, self, problems)
        values = (self.item.read(item, f"each entry of {label}", problems) for item in node.items)
        return [value for value in values if value is not None]

    def json_schema(self) -> Json:
        return {"type": "array", "items": self.item.json_schema()}


class Entries(dict[str, Any]):
    """The good values of a mapping, by key, with the way back to where each was typed."""

    __slots__ = ("node", "typed")

    def __init__(self, node: Node) -> None:
        self.node = node
        self.typed: dict[str, tuple[Scalar, Node]] = {}  # bad values too

    def at(self, name: str) -> Position:
        if name not in self.typed:
            return self.node.position
        key, value = self.typed[name]
        return value.position if isinstance(value, Scalar) and value.text else key.position

    def copied(self) -> "Entries":
        entries = Entries(self.node)
        entries.update(self)
        entries.typed = dict(self.typed)
        return entries

    def node_of(self, name: str) -> Node | None:
        return self.typed[name][1] if name in self.typed else None

    def key_at(self, name: str) -> Position:
        return self.typed[name][0].position if name in self.typed else self.node.position


class MapOf(NamedTuple):
    """Names of the user's choosing, each with a value of one schema."""

    description: str
    item: Schema

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        if not isinstance(node, Mapping):
            return wrong_kind(node, label, self, problems)
        entries = Entries(node)
        entries.typed = node.entries
        for name, (_, child) in node.entries.items():
            if (value := self.item.read(child, quoted(name), problems)) is not None:
                entries[name] = value
        return entries

    def json_schema(self) -> Json:
        return {"type": "object", "additionalProperties": self.item.json_schema()}


class Key(NamedTuple):
    schema: Schema
    meaning: str


class KnownKeys(NamedTuple):
    """Known keys, in any letter case. A key with nothing after it counts as left out."""

    description: str
    keys: dict[str, Key]
    others: Schema | None = None

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        if is_blank(node):
            return Entries(node)
        if not isinstance(node, Mapping):
            return wrong_kind(node, label, self, problems)
        entries = Entries(node)
        for typed, entry in node.entries.items():
            key, child = entry
            name = typed if typed in self.keys else self._known_as(typed)
            schema = self.keys[name].schema if name in self.keys else self.others
            if schema is None:
                message = f"{label} has no setting called {quoted(typed)}"
                hint = f"use {listed(self.keys, most=40)}"
                if "cards" in self.keys:
                    hint = f"line it up under the card's name if it belongs to a card, or else {hint}"
                problems.add(Fault("unknown-key", message, hint, word=typed, choices=self.keys), key.position)
            elif name in entries.typed:
                message = f"{quoted(name)} is given twice; the first is on line {entries.typed[name][0].line}"
                problems.error("duplicate-key", message, "remove one of them", key.position)
            elif not is_blank(child):
                entries.typed[name] = entry
                if (value := schema.read(child, f'"{name}"', problems)) is not None:
                    entries[name] = value
        return entries

    def _known_as(self, typed: str) -> str:
        tidy = typed.strip().lower().replace(" ", "_").replace("-", "_").replace("colour", "color")
        return tidy if tidy in self.keys else typed

    def json_schema(self) -> Json:
        return {
            "type": ["object", "null"],
            "properties": {
                name: {"description": key.meaning, **key.schema.json_schema()} for name, key in self.keys.items()
            },
            "additionalProperties": self.others.json_schema() if self.others else False,
        }


class Either(NamedTuple):
    """A choice of schemas, by whether the node is one value, a list or a mapping."""

    value: Schema | None = None
    sequence: Schema | None = None
    mapping: Schema | None = None
    in_short: str = ""  # for when listing the choices would be hard to read

    @property
    def _choices(self) -> list[Schema]:
        return [schema for schema in (self.value, self.sequence, self.mapping) if schema]

    @property
    def description(self) -> str:
        return self.in_short or ", or ".join(schema.description for schema in self._choices)

    def read(self, node: Node, label: str, problems: Problems) -> Any:
        schema = self.sequence
        if isinstance(node, Scalar):
            schema = self.value
        elif isinstance(node, Mapping):
            schema = self.mapping
        return schema.read(node, label, problems) if schema else wrong_kind(node, label, self, problems)

    def json_schema(self) -> Json:
        return {"anyOf": [schema.json_schema() for schema in self._choices]}


def wrong_kind(node: Node, label: str, schema: Schema, problems: Problems) -> Any:
    if isinstance(node, Scalar):
        found = quoted(node.text) if node.text else "empty"
        hint = 'start each entry of a list with "- ", and write each setting as "name: value", with a space after the :'
    else:
        found = "a list" if isinstance(node, Sequence) else 'written as "name: value"'
        hint = 'check how far these lines are indented; if this is meant as text, put it in quotes, like "..."'
    problems.error("wrong-kind", f"{label} should be {schema.description}, but it is {found}", hint, node.position)
