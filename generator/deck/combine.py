"""Reads `combine:`, the fields whose values are combined into cards. Ranges are counted, but not written out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from generator.deck.schema import CARD
from generator.diagnostics import Fault, Problems, quoted
from generator.source.nodes import Node, Scalar, Sequence, is_blank
from generator.source.schema import Entries

Typed = dict[str, tuple[Scalar, Node]]  # fields by name, each with its key

_NUMBERS = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})")
_LETTERS = re.compile(r"([A-Z]) *\.\. *([A-Z])|([a-z]) *\.\. *([a-z])")
_MEANT_AS_RANGE = re.compile(r"[\w-]+ *\.\. *[\w-]+|-?[0-9][0-9.]* *(\.\.+|…) *[-0-9.]*")


@dataclass(frozen=True)
class ValueRange:
    """One entry of a field's list: a value, or a range of them. `brings` are the other fields of its group."""

    node: Scalar
    brings: Typed
    steps: range = range(1)
    format: str = ""  # how each step of a range is written; empty for a single value

    def nodes(self) -> Iterator[Scalar]:
        for step in self.steps:
            yield replace(self.node, text=format(step, self.format)) if self.format else self.node


@dataclass(frozen=True, eq=False)
class CombinedField:
    name: str
    key: Scalar
    ranges: list[ValueRange]
    complete: bool  # every value could be read

    @cached_property
    def size(self) -> int:
        return sum(len(each.steps) for each in self.ranges)

    @cached_property
    def brought(self) -> list[str]:
        return list(dict.fromkeys(name for each in self.ranges for name in each.brings))

    def values(self) -> Iterator[Typed]:
        """For each value, the fields that it gives a card."""
        for each in self.ranges:
            for node in each.nodes():
                yield each.brings | {self.name: (self.key, node)}


Combine = dict[str, CombinedField]


def read_combine(owner: Entries, problems: Problems) -> Combine:
    """That of a deck or a pile."""
    given = owner.get("combine", Entries(owner.node))
    fields = (_field(name, given, problems) for name in given.typed)
    return {field.name: field for field in fields}


def _field(name: str, given: Entries, problems: Problems) -> CombinedField:
    key, node = given.typed[name]
    listed = given.get(name, [])
    if isinstance(listed, Scalar):
        listed = _without_brackets(listed, problems)
    typed_items = node.items if isinstance(node, Sequence) else [node]
    if not typed_items:
        problems.error("bad-value", f"{quoted(name)} has no values", "list some, like [Red, Blue]", key.position)
    ranges = []
    for item in listed:
        with problems.at(item.position if isinstance(item, Scalar) else item.node.position):
            ranges.append(_range(item))
    complete = bool(ranges) and len(ranges) == len(typed_items)
    return CombinedField(name.lower() if name.lower() in CARD.keys else name, key, ranges, complete)


def _without_brackets(node: Scalar, problems: Problems) -> list[Scalar]:
    if "," not in node.text:
        return [node]
    hint = "put the values in square brackets, like [Red, Blue]"
    problems.error("wrong-kind", f"{quoted(node.text)} is one text, not a list", hint, node.position)
    return []


def _range(item: Scalar | Entries) -> ValueRange:
    node = item if isinstance(item, Scalar) else item.node_of("name")
    if not isinstance(node, Scalar) or is_blank(node):
        raise Fault("bad-value", "this value has no name", "write a word like Red, or give the group a name")
    brings = {} if isinstance(item, Scalar) else {name: part for name, part in item.typed.items() if name != "name"}
    text = node.text.strip()
    if match := _NUMBERS.fullmatch(text):
        digits = max((len(end) for end in match.groups() if end.startswith("0")), default=1)  # 01..12 keeps its zeros
        return ValueRange(node, brings, _from_to(int(match[1]), int(match[2])), f"0{digits}d")
    if _LETTERS.fullmatch(text):
        return ValueRange(node, brings, _from_to(ord(text[0]), ord(text[-1])), "c")
    if _MEANT_AS_RANGE.fullmatch(text):
        hint = "write two whole numbers or two letters with two dots between them, like 2..10 or A..F"
        raise Fault("bad-value", f"{quoted(text)} is not a range", hint)
    return ValueRange(node, brings)


def _from_to(first: int, last: int) -> range:
    step = 1 if first <= last else -1
    return range(first, last + step, step)
