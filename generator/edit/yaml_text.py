"""A YAML file's text, and splicing it. A splice is read back, and kept only if nothing else came out differently."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from generator.diagnostics import Fault, Problems, Source
from generator.edit.lines import rewritten, text_in
from generator.edit.yaml_quoting import as_block, on_one_line
from generator.source import nodes
from generator.source.nodes import Mapping, Node, Row, Scalar
from generator.source.repair import read_yaml

Trail = tuple[str | int, ...]  # the keys and places that lead from the top of the file to a node
Splice = tuple[int, int, str]


class YamlText:
    """What `YamlFile`, for cards, and `YamlTree`, for settings, are both built on."""

    def __init__(self, data: bytes, earlier: "YamlText | None" = None, encoding: str | None = None) -> None:
        """If `earlier` ended with the same bytes, they are not read again."""
        self.data = data
        self._encoding = encoding
        root: Node | None
        self._typos: int
        if earlier and earlier.data == data and earlier._encoding == encoding:
            root = earlier.root
            self._typos = earlier._typos
        else:
            root, self._typos = _read(text_in(data, self._encoding))
        if root is None:
            raise refusal()
        self.root: Node = root
        self._trails = {
            (node.line, node.column, isinstance(node, nodes.Sequence)): trail for trail, node in _walk(root, ())
        }

    @property
    def text(self) -> str:
        return self.root.source.text

    def at(self, trail: Trail) -> Any:
        node: Any = self.root
        for step in trail:
            node = node.items[step] if isinstance(step, int) else node.entries[step][1]
        return node

    def trail_of(self, node: Node) -> Trail:
        if isinstance(node, Row):  # it stands where its first value does
            starts = [(record.line, record.column) for record in self.at(()).items]
            return (bisect_right(starts, (node.line, node.column)) - 1,)
        if (trail := self._trails.get((node.line, node.column, False))) is None:
            raise refusal()
        return trail

    def splice(self, splices: Iterable[Splice], expected: Any) -> None:
        """Keeps the first one after which the whole file reads as `expected`."""
        for start, end, replacement in splices:
            data = rewritten(self.data, self.text, self.text[:start] + replacement + self.text[end:], self._encoding)
            root, typos = _read(text_in(data, self._encoding))
            if root and typos <= self._typos and plain(root) == expected:
                self.data = data
                self.root = root
                self._typos = typos
                return
        raise refusal()

    def rename_key(self, way: Trail, name: str, new_name: str) -> None:
        key = self.at(way).entries[name][0]
        expected = plain(self.root)
        entries = inside(expected, way)
        entries[new_name] = entries.pop(name)
        spellings = on_one_line(new_name, self.in_brackets((*way, name)))
        self.splice(((key.start, key.end, each) for each in spellings), expected)

    def remove_key(self, way: Trail, name: str) -> None:
        key, value = self.at(way).entries[name]
        expected = plain(self.root)
        del inside(expected, way)[name]
        if not self.in_brackets((*way, name)):
            start = self.text.rfind("\n", 0, key.start) + 1
            end = self.line_end(value.end) + 1
        elif comma := re.compile(r"\s*,\s*").match(self.text, value.end):
            start = key.start
            end = comma.end()
        else:
            start = self.text.rfind(",", 0, key.start)
            end = value.end
        self.splice([(start, end, "")], expected)

    def remove_run(self, way: Trail, first: int, last: int) -> None:
        items = self.at(way).items
        expected = plain(self.root)
        del inside(expected, way)[first : last + 1]
        if not self.in_brackets((*way, first)):
            start = self.lines_of(items[first])[0]
            end = self.lines_of(items[last])[1]
            if first:  # with the blank line before it, or else with the one after
                span = max(start - len(self.separator((*way, first))), 0), end
            else:
                span = start, end + (2 if self.text.startswith("\n\n", end) else 1)
        elif last + 1 < len(items):
            span = items[first].start, items[last + 1].start
        else:
            span = items[first - 1].end, items[last].end
        self.splice([(*span, "")], expected)

    def replacements(self, key: Scalar, old: Node, value: str, in_brackets: bool) -> Iterator[Splice]:
        """Ways to write a new text for a key, the best first."""
        text = self.text
        start = old.start
        end = max(len(text[: old.end].rstrip()), old.start)
        lead = ""
        if alias := re.compile(r"\s*:\s*(\*[^\s,\]}]+)").match(text, key.end):
            start, end = alias.span(1)
        elif start == end or (not isinstance(old, Scalar) and text[start] not in "[{"):
            start = text.index(":", key.end) + 1
            lead = " "
            end = max(end, start) if old.start != old.end else start
        header = re.compile(r"[|>][-+0-9]*(.*)").match(text, start, end)
        if not in_brackets and (header or "\n" in value):
            line_end = self.line_end(end)
            comment = header[1] if header else text[end:line_end]
            first_line = re.compile(r".*\n+( +)").match(text, start, end) if header else None
            indent = len(first_line[1]) if first_line else key.column + 1
            yield from ((start, line_end, lead + each) for each in as_block(value, indent, comment))
        yield from (
            (start, end, lead + each + (header[1] if header else "")) for each in on_one_line(value, in_brackets)
        )

    def in_brackets(self, trail: Trail) -> bool:
        return any(self.text[self.at(trail[:depth]).start] in "[{" for depth in range(len(trail)))

    def line_end(self, offset: int) -> int:
        """Of the line on which the last word before this offset stands."""
        return f"{self.text}\n".index("\n", len(self.text[:offset].rstrip()))

    def lines_of(self, item: Node) -> tuple[int, int]:
        """From the start of the line with its dash to the end of its last line."""
        return self.text.rfind("\n", 0, self.text.rfind("-", 0, item.start)) + 1, self.line_end(item.end)

    def separator(self, trail: Trail) -> str:
        """Cards with a blank line between them stay that way."""
        items = self.at(trail[:-1]).items
        start = self.lines_of(items[min(max(int(trail[-1]), 1), len(items) - 1)])[0]
        return "\n\n" if self.text.endswith("\n\n", 0, start) else "\n"


def _read(text: str) -> tuple[Node | None, int]:
    problems = Problems()
    return read_yaml(Source("", text), problems), len(problems.in_order())


def _walk(node: Node, trail: Trail) -> Iterator[tuple[Trail, Node]]:
    yield trail, node
    if isinstance(node, Mapping):
        for name, (key, child) in node.entries.items():
            if child.start >= key.start >= node.start:  # and not an alias, or merged in with <<
                yield from _walk(child, (*trail, name))
    elif isinstance(node, nodes.Sequence):
        latest = node.start
        for index, child in enumerate(node.items):
            if child.start >= latest:  # an alias leads back to a node that has its own trail
                latest = child.end
                yield from _walk(child, (*trail, index))


def plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Mapping):
        return {name: plain(value) for name, (_, value) in node.entries.items()}
    return [plain(item) for item in node.items]


def inside(tree: Any, trail: Iterable[str | int]) -> Any:
    for step in trail:
        tree = tree[step]
    return tree


def refusal() -> Fault:
    message = "this cannot be changed here without changing something else in the file"
    return Fault("cannot-edit", message, "it may be shared through & and *; change it under Files")
