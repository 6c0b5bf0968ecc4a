"""JSON as nodes with positions, which the json module cannot give. Comments and a last comma are let through."""

import json
import re

from generator import limits
from generator.diagnostics import Fault, Source, quoted
from generator.source.nodes import Mapping, Node, Scalar, Sequence
from generator.source.spreadsheets.cells import Offsets

_TOKEN = re.compile(r'(?:\s|//[^\r\n]*|```\w*)*+("(?:[^"\\\r\n]|\\.)*+"|[-+.\w]+|.|\Z)', re.DOTALL)
_VARIABLE = re.compile(r"\s*(?:export )?(?:var|let|const) \w+ *=")  # as a web page keeps its quiz
_WORD = re.compile(r"true|false|null|-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_LOST_BACKSLASH = re.compile(r"[\x00-\x08\x0b\x0c\ud800-\udfff]")  # as in "\frac", or half an emoji


class BrokenJson(Exception):
    def __init__(self, message: str, hint: str, place: Offsets) -> None:
        self.fault = Fault("json-syntax", message, hint)
        self.place = place


def parse_json(source: Source) -> Node:
    """Several values in a row, as in JSON Lines, are a list. Only the offsets of the nodes are filled in."""
    parser = _Parser(source)
    values = []
    while parser.token[1]:
        values.append(parser.value(0))
        parser.take(",")
        parser.take(";")
    return values[0] if len(values) == 1 else Sequence(source, 0, 0, values)


class _Parser:
    def __init__(self, source: Source) -> None:
        self._source = source
        variable = _VARIABLE.match(source.text)
        self._tokens = _TOKEN.finditer(source.text, variable.end() if variable else 0)
        self._values = 0
        self.token = next(self._tokens)

    def take(self, sign: str) -> bool:
        is_there = self.token[1] == sign
        if is_there:
            self.token = next(self._tokens)
        return is_there

    def value(self, depth: int) -> Node:
        self._values += 1
        if depth > limits.NESTING or self._values > limits.CELLS:
            message = f"this file passes the limit of {limits.CELLS:,} values, or of {limits.NESTING} levels"
            raise Fault("limit", message, "keep just the list of cards in it")
        start = self.token.start(1)
        if self.take("["):
            items = []
            while not self.take("]"):
                items.append(self.value(depth + 1))
                self._after_item("]")
            return Sequence(self._source, 0, 0, items, start, self.token.start())
        if self.take("{"):
            entries: dict[str, tuple[Scalar, Node]] = {}
            while not self.take("}"):
                key = self._scalar()
                if not self.take(":"):
                    raise self._expected("a colon")
                # A key that is there twice keeps both its values.
                name = f"{key.text} ({key.start})" if key.text in entries else key.text
                entries[name] = (key, self.value(depth + 1))
                self._after_item("}")
            return Mapping(self._source, 0, 0, entries, start, self.token.start())
        return self._scalar()

    def _after_item(self, closing: str) -> None:
        if not self.take(",") and self.token[1] != closing:
            raise self._expected(f"a comma or {closing}")

    def _scalar(self) -> Scalar:
        typed = self.token[1]
        place = Offsets(*self.token.span(1))
        if len(typed) > 1 and typed[0] == '"':
            try:
                text = json.loads(typed, strict=False)
            except ValueError:
                text = None
            if text is None or _LOST_BACKSLASH.search(text):
                message = "a backslash here stands for nothing that can be printed"
                raise BrokenJson(message, "to print a backslash, write two", place)
        elif _WORD.fullmatch(typed):
            text = "" if typed == "null" else typed
        else:
            raise self._expected("text between straight double quotes")
        self.take(typed)
        return Scalar(self._source, 0, 0, text, *place)

    def _expected(self, what: str) -> BrokenJson:
        found = f"has {quoted(self.token[1])}" if self.token[1] else "ends"
        hint = 'check the quotes, commas and brackets here and just before; write \\" for a quote inside text'
        return BrokenJson(f"this JSON {found} where it needs {what}", hint, Offsets(*self.token.span(1)))
