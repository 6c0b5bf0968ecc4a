"""YAML text to nodes. Built from the parser's events, which keep typed text, positions and repeated keys."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from generator import limits
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.source.nodes import Mapping, Node, Scalar, Sequence

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = 'put the whole value in quotes, like text: "..."'


class BrokenYaml(Exception):
    """The file cannot be read past this fault."""

    def __init__(self, fault: Fault, position: Position) -> None:
        self.fault = fault
        self.position = position


@dataclass
class _Anchor:
    node: Node
    nodes: int
    characters: int
    depth: int
    used: bool = False


def compose(source: Source, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be read."""
    try:
        return _Composer(source, problems).document()
    except BrokenYaml as unreadable:
        problems.add(unreadable.fault, unreadable.position)
    except yaml.MarkedYAMLError as error:
        problems.add(*_explained(error, source))
    except yaml.reader.ReaderError as error:
        found = max(source.text.find(chr(int(error.character))), 0)
        at = Position(source, source.text.count("\n", 0, found) + 1, found - source.text.rfind("\n", 0, found))
        message = f"there is an invisible control character (U+{error.character:04X}) here"
        problems.error("control-character", message, "delete it, or type this line again", at)
    return None


def _explained(error: Any, source: Source) -> tuple[Fault, Position]:
    """The reader often gives up well after the typo, and then its context tells where that began."""
    mark = error.problem_mark
    context = str(error.context)
    problem = str(error.problem)
    message = "this line cannot be read"
    hint = f"line it up with the lines around it; if its text has : or # in it, {_QUOTE_IT}"
    began = error.context_mark or mark
    earlier = next(
        (n for n in range(min(mark.line, len(source.lines) - 1), -1, -1) if _has_odd_quote(source.lines[n])), None
    )
    if "simple key" in context:
        mark = began
        hint = 'write it as "name: value", with a colon and a space, or start it with "- " if it is a card'
    elif "quoted scalar" in context or ("block" in context and earlier is not None):
        message = "a quote on this line is not closed, or has more text after it"
        hint = """close it; to print a quote, put the other kind around the whole text, like '"Run!" she said'"""
        if "block" in context and earlier is not None:
            return Fault("needs-quotes", message, hint), Position(source, earlier + 1)
        return Fault("needs-quotes", message, hint), Position(source, began.line + 1, began.column + 1)
    elif "flow" in context and "nest" not in problem:
        mark = began if began.line < len(source.lines) and source.lines[began.line].strip() else mark
        message = "what is between the brackets here cannot be read"
        hint = "close every [ and {, and put quotes around any text in them that has a comma, colon or bracket"
    fault = Fault("yaml-syntax", message, hint, detail=f"The reader says: {problem}")
    line = min(mark.line + 1, len("\n".join(source.lines).rstrip().split("\n")))
    return _too_deep() if "nest" in problem else fault, Position(source, line, mark.column + 1)


def _has_odd_quote(line: str) -> bool:
    value = line.partition(": ")[2].strip()
    return value[:1] in ("'", '"') and value.count(value[0]) % 2 == 1


class _Composer:
    def __init__(self, source: Source, problems: Problems) -> None:
        self._source = source
        self._problems = problems
        self._next = LOADER(source.text).get_event
        self._anchors: dict[str, _Anchor] = {}
        self._nodes = self._aliased_nodes = self._characters = self._deepest = 0
        self._end = 0  # of the last value or closing bracket, so without the comments after it

    def document(self) -> Node:
        self._next()  # the start of the stream
        if isinstance(self._next(), yaml.StreamEndEvent):
            return Scalar(self._source, 1, 1, "")
        root = self._node(self._next(), 1)
        self._next()  # the end of the document
        while isinstance(start := self._next(), yaml.DocumentStartEvent):
            if getattr(self._next(), "value", None) != "":
                fault = Fault("yaml-syntax", "this line starts a second file inside this one", "remove the --- line")
                raise BrokenYaml(fault, self._position(start))
            self._next()
        for name, anchor in self._anchors.items():
            if not anchor.used and isinstance(anchor.node, Scalar):
                message = f"{quoted('&' + name)} would be left out, because YAML reads & as the start of a label"
                self._problems.error("needs-quotes", message, _QUOTE_IT, anchor.node.position)
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if type(event) is yaml.AliasEvent:
            return self._alias(event, depth)
        if event.tag is not None and event.tag != "tag:yaml.org,2002:str":
            message = "the start of this value would be left out, because YAML reads ! as an instruction"
            self._problems.error("needs-quotes", message, _QUOTE_IT, self._position(event))
        if event.anchor is None:
            return self._content(event, depth)
        nodes = self._nodes
        characters = self._characters
        deepest = self._deepest
        self._deepest = depth
        node = self._content(event, depth)
        self._anchors[event.anchor] = _Anchor(
            node, self._nodes - nodes, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(deepest, self._deepest)
        return node

    def _content(self, event: Any, depth: int) -> Node:
        self._nodes += 1
        mark = event.start_mark
        end = event.end_mark
        if type(event) is yaml.ScalarEvent:
            text = event.value
            self._characters += len(text)
            if len(text) > limits.FIELD_CHARACTERS:
                message = f"this value has {len(text):,} characters; the limit is {limits.FIELD_CHARACTERS:,}"
                raise BrokenYaml(Fault("limit", message, "shorten it"), self._position(event))
            self._end = end.index
            return Scalar(self._source, mark.line + 1, mark.column + 1, text, mark.index, end.index)
        self._reach(depth, event)
        if type(event) is yaml.MappingStartEvent:
            entries = self._entries(depth + 1)
            return Mapping(self._source, mark.line + 1, mark.column + 1, entries, mark.index, self._end)
        items = []
        while type(item := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(item, depth + 1))
            if len(items) > limits.DIFFERENT_CARDS:
                message = f"this list has more than the limit of {limits.DIFFERENT_CARDS:,} different cards or entries"
                raise BrokenYaml(Fault("limit", message, "split it into smaller decks"), self._position(event))
        self._close(item)
        return Sequence(self._source, mark.line + 1, mark.column + 1, items, mark.index, self._end)

    def _close(self, event: Any) -> None:
        if event.end_mark.index > event.start_mark.index:
            self._end = event.end_mark.index

    def _entries(self, depth: int) -> dict[str, tuple[Scalar, Node]]:
        entries: dict[str, tuple[Scalar, Node]] = {}
        merged: dict[str, tuple[Scalar, Node]] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key = self._node(event, depth)
            value = self._node(self._next(), depth)
            if not isinstance(key, Scalar):
                message = "YAML reads the brackets here as a list or a group, not as text"
                self._problems.error("needs-quotes", message, _QUOTE_IT, key.position)
            elif isinstance(value, Scalar) and not value.text and self._lacks_colon(key):
                self._problems.add(_without_value(key.text), key.position)
            elif key.text in entries:
                message = f"{quoted(key.text)} is given twice; the first is on line {entries[key.text][0].line}"
                hint = 'remove one of them, or start this line with "- " if a new card begins here'
                self._problems.error("duplicate-key", message, hint, key.position)
            elif key.text == "<<" and (groups := _groups_to_merge(value)):
                for group in reversed(groups):
                    merged |= group.entries
            else:
                entries[key.text] = (key, value)
        self._close(event)
        return merged | entries if merged else entries

    def _lacks_colon(self, key: Scalar) -> bool:
        return not self._source.text[key.end : key.end + 20].lstrip().startswith(":")

    def _alias(self, event: Any, depth: int) -> Node:
        if not (anchor := self._anchors.get(event.anchor)):
            message = f"YAML reads {quoted('*' + event.anchor)} as a copy of something labelled earlier, but nothing is"
            raise BrokenYaml(Fault("needs-quotes", message, _QUOTE_IT), self._position(event))
        anchor.used = True
        self._end = event.end_mark.index
        self._nodes += anchor.nodes
        self._aliased_nodes += anchor.nodes
        self._characters += anchor.characters
        self._reach(depth + anchor.depth, event)
        if self._aliased_nodes > limits.ALIAS_NODES or self._characters > limits.DECK_CHARACTERS:
            message = (
                f"the copies made with * pass the limit of {limits.ALIAS_NODES:,} values "
                f"or {limits.DECK_CHARACTERS:,} characters"
            )
            raise BrokenYaml(Fault("limit", message, "use count: to make copies of a card"), self._position(event))
        return anchor.node

    def _reach(self, depth: int, event: Any) -> None:
        self._deepest = max(self._deepest, depth)
        if depth > limits.NESTING:
            raise BrokenYaml(_too_deep(), self._position(event))

    def _position(self, event: Any) -> Position:
        return Position(self._source, event.start_mark.line + 1, event.start_mark.column + 1)


def _groups_to_merge(value: Node) -> list[Mapping]:
    items = value.items if isinstance(value, Sequence) else [value]
    groups = [item for item in items if isinstance(item, Mapping)]
    return groups if len(groups) == len(items) else []


def _too_deep() -> Fault:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return Fault("limit", message, "put fewer things inside one another")


def _without_value(key: str) -> Fault:
    """For words between braces that no colon and space follow."""
    if joined := re.fullmatch(r"([A-Za-z_]+):(?!//)(\S.*)", key):
        hint = f"write {joined[1]}: {joined[2]}, or put quotes around the whole text that it is part of"
        return Fault("missing-space", f"the colon in {quoted(key)} needs a space after it", hint)
    return Fault("needs-quotes", f"between braces a comma ends a value, so {quoted(key)} would be lost", _QUOTE_IT)
