"""Changes one thing in a YAML file. Each change is read back, and kept only if nothing else came out differently."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from generator.diagnostics import Fault, Problems, Source
from generator.edit.lines import rewritten, text_in
from generator.edit.yaml_quoting import as_block, on_one_line, safely
from generator.source import nodes
from generator.source.nodes import Mapping, Node, Row, Scalar
from generator.source.repair import read_yaml

Trail = tuple[str | int, ...]  # the keys and places that lead from the top of the file to a node
Splice = tuple[int, int, str]


class YamlFile:
    """Cards are named by their nodes in the file as it was first read, so change later ones first."""

    def __init__(self, data: bytes, earlier: "YamlFile | None" = None, encoding: str | None = None) -> None:
        """If `earlier` ended with the same bytes, they are not read again."""
        self.data = data
        self._encoding = encoding
        root: Node | None
        self._typos: int
        if earlier and earlier.data == data and earlier._encoding == encoding:
            root = earlier._root
            self._typos = earlier._typos
        else:
            root, self._typos = _read(text_in(data, self._encoding))
        if root is None:
            raise _refusal()
        self._root: Node = root
        self._trails = {
            (node.line, node.column, isinstance(node, nodes.Sequence)): trail for trail, node in _walk(root, ())
        }

    def set(self, owner: Node, name: str, value: str) -> None:
        self._set(self._trail(owner), self._typed_key(owner, name), value)

    def set_many(self, changes: dict[Node, dict[str, str]]) -> None:
        """Like `set` for each field of each card, but a long file is read back only once if that can be done."""
        by_trail = {
            self._trail(card): {self._typed_key(card, name): value for name, value in fields.items()}
            for card, fields in changes.items()
        }
        with suppress(Fault):
            if by_trail and not any(map(self._in_brackets, by_trail)):
                self._set_apart(by_trail)
                return
        for trail, fields in by_trail.items():
            for name, value in fields.items():
                self._set(trail, name, value)

    def replace(self, node: Scalar, value: str) -> None:
        *way, last = trail = self._trail(node)
        if isinstance(last, int):
            self._set(trail, "name", value)
        else:
            self._set(tuple(way), last, value)

    def rename(self, owner: Node, name: str, new_name: str) -> None:
        trail = self._trail(owner)
        expected = _plain(self._root)
        key = self._at(trail).entries[name][0]
        entries = _inside(expected, trail)
        entries[new_name] = entries.pop(name)
        self._try(
            ((key.start, key.end, each) for each in on_one_line(new_name, self._in_brackets((*trail, name)))), expected
        )

    def duplicate(self, card: Node, changes: dict[str, str]) -> None:
        changes = {self._typed_key(card, name): value for name, value in changes.items()}
        *way, index = trail = self._trail(card)
        node = self._at(trail)
        expected = _plain(self._root)
        _inside(expected, way).insert(index, _plain(node))
        if self._in_brackets(trail):
            self._try([(node.end, node.end, f", {self._text[node.start : node.end]}")], expected)
        else:
            start, end = self._lines_of(node)
            self._try([(end, end, self._separator(trail) + self._text[start:end])], expected)
        for name, value in changes.items():
            self._set((*way, int(index) + 1), name, value)

    def add(self, after: Node, cards: Sequence[dict[str, str]]) -> None:
        cards = [{self._typed_key(after, name): value for name, value in card.items()} for card in cards]
        *way, index = trail = self._trail(after)
        node = self._at(trail)
        expected = _plain(self._root)
        _inside(expected, way)[int(index) + 1 : int(index) + 1] = cards
        if self._in_brackets(trail):
            self._try([(node.end, node.end, "".join(f", {_in_braces(card)}" for card in cards))], expected)
            return
        start, end = self._lines_of(node)
        dash = " " * (self._text.index("-", start) - start)
        rows = (
            [f"{safely(name, False)}: {_value(text, len(dash) + 4)}" for name, text in card.items()] for card in cards
        )
        text = "".join(f"{self._separator(trail)}{dash}- " + f"\n{dash}  ".join(lines) for lines in rows)
        self._try([(end, end, text)], expected)

    def remove(self, cards: Sequence[Node]) -> None:
        """Some card must be left in their list."""
        trails = sorted(map(self._trail, cards), key=lambda trail: -int(trail[-1]))
        while trails:
            *way, last = trails[0]
            run = next(n for n in range(len(trails) + 1) if trails[n : n + 1] != [(*way, int(last) - n)])
            self._remove_run(tuple(way), int(last) - run + 1, int(last))
            del trails[:run]

    def drop(self, value: Node) -> None:
        """Removes a setting, or an entry of a list. If it is the only one, what holds it goes too."""
        trail = self._trail(value)
        while len(trail) > 1 and len(_plain(self._at(trail[:-1]))) == 1:
            trail = trail[:-1]
        last = trail[-1]
        if isinstance(last, int):
            self._remove_run(trail[:-1], last, last)
        else:
            self._remove_key(trail[:-1], last)

    def declare(self, setting: str, name: str) -> None:
        """Adds a name, with no value, to a setting at the top of the file. The setting may not be there yet."""
        typed = next((key for key in self._at(()).entries if key.strip().lower() == setting), setting)
        expected = _plain(self._root)
        if not expected.get(typed):
            self._set((), typed, "")
            old = self._at((typed,))
            self._try([(old.start, old.end, _in_braces({name: ""}))], expected | {typed: {name: ""}})
        elif isinstance(expected[typed], dict):
            self._set((typed,), name, "")
        elif isinstance(expected[typed], list):
            expected[typed].append(name)
            last = self._at((typed, -1))
            if self._in_brackets((typed, 0)):
                self._try([(last.end, last.end, f", {safely(name, True)}")], expected)
            else:
                start, end = self._lines_of(last)
                self._try([(end, end, f"\n{self._text[start : last.start]}{safely(name, False)}")], expected)
        else:
            raise _refusal()

    def _remove_key(self, way: Trail, name: str) -> None:
        key, value = self._at(way).entries[name]
        expected = _plain(self._root)
        del _inside(expected, way)[name]
        if not self._in_brackets((*way, name)):
            start = self._text.rfind("\n", 0, key.start) + 1
            end = self._line_end(value.end) + 1
        elif comma := re.compile(r"\s*,\s*").match(self._text, value.end):
            start = key.start
            end = comma.end()
        else:
            start = self._text.rfind(",", 0, key.start)
            end = value.end
        self._try([(start, end, "")], expected)

    def _remove_run(self, way: Trail, first: int, last: int) -> None:
        items = self._at(way).items
        expected = _plain(self._root)
        del _inside(expected, way)[first : last + 1]
        if not self._in_brackets((*way, first)):
            start = self._lines_of(items[first])[0]
            end = self._lines_of(items[last])[1]
            if first:  # with the blank line before it, or else with the one after
                span = max(start - len(self._separator((*way, first))), 0), end
            else:
                span = start, end + (2 if self._text.startswith("\n\n", end) else 1)
        elif last + 1 < len(items):
            span = items[first].start, items[last + 1].start
        else:
            span = items[first - 1].end, items[last].end
        self._try([(*span, "")], expected)

    def _set_apart(self, changes: dict[Trail, dict[str, str]]) -> None:
        """Changes the lines of each card as a little file of their own."""
        expected = _plain(self._root)
        text = ""
        done = 0
        for trail in sorted(changes, key=lambda each: self._at(each).start):
            start, end = self._lines_of(self._at(trail))
            alone = YamlFile(f"{self._text[start:end]}\n".encode(), encoding="utf-8")
            if not isinstance(alone._root, nodes.Sequence):
                raise _refusal()
            for name, value in changes[trail].items():
                alone._set((0,), name, value)
            _inside(expected, trail[:-1])[trail[-1]] = _plain(alone._root)[0]
            text += self._text[done:start] + alone._text.removesuffix("\n")
            done = end
        self._try([(0, done, text)], expected)

    def _set(self, trail: Trail, name: str, value: str) -> None:
        node = self._at(trail)
        expected = _plain(self._root)
        if isinstance(node, Scalar):  # a card that is just its name
            card = {"name": node.text, name: value}
            is_bare = name == "name" and bool(value)
            _inside(expected, trail[:-1])[trail[-1]] = value if is_bare else card
            spellings = on_one_line(value, self._in_brackets(trail)) if is_bare else [_in_braces(card)]
            self._try(((node.start, node.end, each) for each in spellings), expected)
            return
        typed = next((key for key in node.entries if key == name or key.strip().lower() == name), name)
        _inside(expected, trail)[typed] = value
        in_brackets = self._in_brackets((*trail, typed))
        if typed in node.entries and node.entries[typed][0].start >= node.start:  # and not merged in with <<
            key, old = node.entries[typed]
            self._try(self._replacements(key, old, value, in_brackets), expected)
        elif in_brackets:
            end = len(self._text[: node.end - 1].rstrip(", \n"))
            self._try(((end, end, f", {safely(name, True)}: {each}") for each in on_one_line(value, True)), expected)
        else:
            end = self._line_end(node.end)
            indent = max((key.start, key.column) for key, _ in node.entries.values())[1] - 1
            spellings = [*(as_block(value, indent + 2) if "\n" in value else ()), *on_one_line(value, False)]
            self._try(((end, end, f"\n{' ' * indent}{safely(name, False)}: {each}") for each in spellings), expected)

    def _replacements(self, key: Scalar, old: Node, value: str, in_brackets: bool) -> Iterator[Splice]:
        text = self._text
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
            line_end = self._line_end(end)
            comment = header[1] if header else text[end:line_end]
            first_line = re.compile(r".*\n+( +)").match(text, start, end) if header else None
            indent = len(first_line[1]) if first_line else key.column + 1
            yield from ((start, line_end, lead + each) for each in as_block(value, indent, comment))
        yield from (
            (start, end, lead + each + (header[1] if header else "")) for each in on_one_line(value, in_brackets)
        )

    def _try(self, splices: Iterable[Splice], expected: Any) -> None:
        for start, end, replacement in splices:
            data = rewritten(self.data, self._text, self._text[:start] + replacement + self._text[end:], self._encoding)
            root, typos = _read(text_in(data, self._encoding))
            if root and typos <= self._typos and _plain(root) == expected:
                self.data = data
                self._root = root
                self._typos = typos
                return
        raise _refusal()

    @property
    def _text(self) -> str:
        return self._root.source.text

    def _typed_key(self, card: Node, name: str) -> str:
        """A list of questions and answers is read as a table, so a card's `name` may be typed as `question`."""
        if not isinstance(card, Row):
            return name
        headings = list(dict.fromkeys(key for record in self._at(()).items for key in record.entries))
        return next((headings[column - 1] for column, key in card.columns.items() if key == name), name)

    def _trail(self, node: Node) -> Trail:
        if isinstance(node, Row):  # it stands where its first value does
            starts = [(record.line, record.column) for record in self._at(()).items]
            return (bisect_right(starts, (node.line, node.column)) - 1,)
        if (trail := self._trails.get((node.line, node.column, False))) is None:
            raise _refusal()
        return trail

    def _at(self, trail: Trail) -> Any:
        node: Any = self._root
        for step in trail:
            node = node.items[step] if isinstance(step, int) else node.entries[step][1]
        return node

    def _in_brackets(self, trail: Trail) -> bool:
        return any(self._text[self._at(trail[:depth]).start] in "[{" for depth in range(len(trail)))

    def _line_end(self, offset: int) -> int:
        """Of the line on which the last word before this offset stands."""
        return f"{self._text}\n".index("\n", len(self._text[:offset].rstrip()))

    def _lines_of(self, item: Node) -> tuple[int, int]:
        """From the start of the line with its dash to the end of its last line."""
        return self._text.rfind("\n", 0, self._text.rfind("-", 0, item.start)) + 1, self._line_end(item.end)

    def _separator(self, trail: Trail) -> str:
        """Cards with a blank line between them stay that way."""
        items = self._at(trail[:-1]).items
        start = self._lines_of(items[min(max(int(trail[-1]), 1), len(items) - 1)])[0]
        return "\n\n" if self._text.endswith("\n\n", 0, start) else "\n"


def _read(text: str) -> tuple[Node | None, int]:
    problems = Problems()
    return read_yaml(Source("", text), problems), len(problems.in_order())


def _walk(node: Node, trail: Trail) -> Iterator[tuple[Trail, Node]]:
    yield trail, node
    if isinstance(node, Mapping):
        for name, (key, child) in node.entries.items():
            yield from _walk(child, (*trail, name)) if child.start >= key.start >= node.start else ()
    elif isinstance(node, nodes.Sequence):
        latest = node.start
        for index, child in enumerate(node.items):
            if child.start >= latest:  # an alias leads back to a node that has its own trail
                latest = child.end
                yield from _walk(child, (*trail, index))


def _plain(node: Node) -> Any:
    if isinstance(node, Scalar):
        return node.text.strip()
    if isinstance(node, Mapping):
        return {name: _plain(value) for name, (_, value) in node.entries.items()}
    return [_plain(item) for item in node.items]


def _inside(tree: Any, trail: Iterable[str | int]) -> Any:
    for step in trail:
        tree = tree[step]
    return tree


def _in_braces(card: dict[str, str]) -> str:
    return "{" + ", ".join(f"{safely(name, True)}: {safely(text, True)}" for name, text in card.items()) + "}"


def _value(text: str, indent: int) -> str:
    return ("\n" in text and next(as_block(text, indent), "")) or safely(text, False)


def _refusal() -> Fault:
    message = "this cannot be changed here without changing something else in the file"
    return Fault("cannot-edit", message, "it may be shared through & and *; change it under Files")
