"""Checks a template's nodes and turns them into elements. What is constant is read here, once."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from generator import limits
from generator.art.folders import ArtFolders
from generator.deck.placeholders import check_formulas
from generator.deck.settings import Fit
from generator.diagnostics import Fault, Position, Problems, listed, quoted
from generator.expressions.budget import spend
from generator.expressions.data import NamePath
from generator.expressions.expression import Expression, parse_expression, parse_text
from generator.source.nodes import Node, Scalar, Sequence
from generator.source.schema import Entries, wrong_kind
from generator.template.boxes import ART_UNIT, BoxKind, Origin, Style
from generator.template.elements import Binding, Element, Loop, loop_items
from generator.template.library import Template
from generator.template.reuse import Cache
from generator.template.scaling import Scaling
from generator.template.schema import ART_NAMES, BOX_KINDS, CONTENTS, ELEMENT, PICTURE_FIT, SETTINGS, style_names

_KIND_KEYS = (*BOX_KINDS, "part")
_LOOP = re.compile(r"\s*([A-Za-z_]\w*)\s+in\s+(.+)", re.DOTALL | re.ASCII)
_STEPS_TO_COMPILE = 40
_STEPS_PER_CHARACTER = 0.5

Parser = Callable[[str, Collection[str]], Expression]


class Side(NamedTuple):
    """A compiled front, back or stat sheet."""

    root: Element
    reads: frozenset[NamePath]  # every path that it names, like ("card", "text"), in conditions and settings too
    prints: frozenset[NamePath]  # those that reach the content of a box
    inputs: frozenset[NamePath]  # those that are not items of a loop, and so need cache keys
    shares_sizes: bool  # some text in it has `same_size`


class _Context(NamedTuple):
    """What is around an element."""

    loops: Mapping[str, tuple[NamePath, ...]]  # the name of each loop's item, with the paths of its list
    parts: tuple[str, ...] = ()
    depth: int = 0

    def lists_behind(self, paths: Iterable[NamePath]) -> tuple[NamePath, ...]:
        """The lists whose items these paths read."""
        return tuple(dict.fromkeys(source for path in sorted(paths) for source in self.loops.get(path[0], ())))

    def outside_loops(self, paths: Iterable[NamePath]) -> tuple[NamePath, ...]:
        return tuple(path for path in sorted(paths) if path[0] not in self.loops)


class _SettingReader:
    """Reads one setting from its text, and scales it. Empty text stands for a setting that is left out."""

    def __init__(self, name: str, parse: Callable[[str], Any], scaling: Scaling) -> None:
        self._name = name
        self._parse = parse
        self._scaling = scaling
        self._read: Cache[Any] = Cache()

    def __call__(self, value: Any) -> Any:
        text = str(value)
        if text in self._read:
            return self._read[text]
        return self._read.keep(text, self._scaling.applied(self._name, self._parse(text)) if text.strip() else "")


class Compiler:
    """Compiles one side of a template. `names` are those that its expressions may use."""

    def __init__(
        self,
        template: Template,
        names: Collection[str],
        scaling: Scaling,
        image_fit: Fit,
        art: ArtFolders,
        problems: Problems,
        maths: bool = True,
    ) -> None:
        self._maths = maths
        self._template = template
        self._names = names
        self._scaling = scaling
        self._image_fit = image_fit
        self._art = art
        self._problems = problems
        self._parsed: dict[tuple[str, Parser, tuple[str, ...]], Expression] = {}
        self._reads: set[NamePath] = set()
        self._prints: set[NamePath] = set()
        self._inputs: set[NamePath] = set()
        self._shares_sizes = False
        self._element_count = 0
        self._failed = False

    def compile(self, node: Node) -> Side | None:
        """None if it has errors. Needs a budget in use."""
        with self._problems.at(node.position):
            root = self._element(node, _Context({}), {})
            if root and root.loop:
                raise Fault("bad-template", "a whole front or back cannot have for:", "put the loop inside a stack")
            if root and not self._failed:
                root.start_caching()
                return Side(
                    root, frozenset(self._reads), frozenset(self._prints), frozenset(self._inputs), self._shares_sizes
                )
        return None

    def _report(self, fault: Fault, at: Position) -> None:
        if fault.code == "limit":
            raise fault
        self._failed = True
        self._problems.add(fault, at)

    def _element(self, node: Node, context: _Context, overrides: dict[str, Node]) -> Element | None:
        """`overrides` are the settings given beside the `part:` that names this element."""
        self._element_count += 1
        if self._element_count > limits.FACE_ELEMENTS or context.depth > limits.NESTING:
            message = f"this has more than the limit of {limits.FACE_ELEMENTS:,} elements or {limits.NESTING} levels"
            raise Fault("limit", message, "use fewer parts inside parts")
        given = self._read_element(node)
        if given is None:
            self._failed = True
            return None
        loop = self._loop(given.get("for"), context)
        if loop:
            paths = loop.items.expression.paths
            sources = context.outside_loops(paths) + context.lists_behind(paths)
            context = context._replace(loops={**context.loops, loop.name: sources})
        condition = self._binding(given["if"], parse_expression, context, bool) if "if" in given else None
        settings = self._styles(given) | {name: given[name] for name in given if name in SETTINGS} | overrides
        kind = next((kind for kind in BOX_KINDS if kind in given), None)
        element = self._box_element(kind, given, context, settings) if kind else self._part(given, context, settings)
        if element and loop:
            if element.loop:
                fault = Fault("bad-template", "this part has a for: of its own", "put the part inside a stack or row")
                self._report(fault, given.key_at("for"))
            element.loop = loop
        if element and condition:
            element.conditions.insert(0, condition)
        return element

    def _read_element(self, node: Node) -> Entries | None:
        """None unless it is of exactly one kind."""
        errors_before = self._problems.errors
        given: Entries | None = ELEMENT.read(node, "an element", self._problems)
        if given is None:
            return None
        kinds = [kind for kind in _KIND_KEYS if kind in given]
        if len(kinds) == 1:
            return given
        if kinds or self._problems.errors == errors_before:  # a typo in its kind has been reported already
            found = listed(kinds, "and") or "none"
            message = f"an element needs one of {listed(_KIND_KEYS)}, but this has {found}"
            hint = 'start each element with "- ", and give it one of them'
            self._report(Fault("bad-template", message, hint), node.position)
        return None

    def _part(self, given: Entries, context: _Context, settings: dict[str, Node]) -> Element | None:
        name = given["part"]
        parts = self._template.parts
        if name in context.parts:
            fault = Fault("bad-template", f"the part {quoted(name)} has itself inside it", "use another part here")
        elif name not in parts:
            fault = _unknown("part", name, parts)
        else:
            inside = context._replace(parts=(*context.parts, name), depth=context.depth + 1)
            return self._element(parts[name], inside, settings)
        self._report(fault, given.at("part"))
        return None

    def _box_element(self, kind: BoxKind, given: Entries, context: _Context, settings: dict[str, Node]) -> Element:
        constant: dict[str, Any] = {"fit": self._image_fit} if kind == "picture" else {}
        varying = {}
        positions = {}
        has_art = kind == "art" or any(name in settings for name in ART_NAMES)
        if has_art:
            constant["art_unit"] = ART_UNIT * self._scaling.factor
        if kind == "art":  # it finds its drawing as a background does, and its `fit` is its `art_fit`
            settings = {"art_fit" if name == "fit" else name: node for name, node in settings.items()}
            settings["art"] = given["art"]
        for name, node in settings.items():
            kinds = (SETTINGS.get(name) or CONTENTS[name]).kinds
            if kind in kinds or (has_art and name == "color"):
                positions[name] = node.position
                value = self._value(node, name, context, self._parser(name, node, kind))
                if isinstance(value, Binding):
                    varying[name] = value
                elif value != "":
                    constant[name] = value
            elif name in given:  # a style may hold settings for other kinds of element, but an element may not
                hint = f"put it on the {listed(kinds)} that it is for"
                self._report(Fault("unknown-key", f"{name}: does nothing on a {kind}", hint), given.key_at(name))
        self._shares_sizes |= "same_size" in positions
        content = self._value(given[kind], kind, context, CONTENTS[kind].value.parse) if kind in CONTENTS else ""
        children = [] if kind in CONTENTS else self._children(kind, given[kind], context)
        origin = _origin(given.at(kind), positions, content, context)
        self._prints.update(origin.paths, origin.loop_paths)
        return Element(kind, origin, Style(**constant), content, varying, children)

    def _children(self, kind: BoxKind, node: Node, context: _Context) -> list[Element]:
        if not isinstance(node, Sequence):
            self._failed = True
            wrong_kind(node, f'"{kind}"', ELEMENT.keys[kind].schema, self._problems)
            return []
        inside = context._replace(depth=context.depth + 1)
        children = [self._element(child, inside, {}) for child in node.items]
        found = [child for child in children if child]
        if kind == "table":
            for row in found:
                row.keep_columns()
        return found

    def _parser(self, name: str, node: Node, kind: BoxKind) -> Callable[[str], Any]:
        if name in ART_NAMES:
            return lambda typed: None if typed.strip().lower() == "none" else self._art.open(typed, node.position)
        return (PICTURE_FIT if kind == "picture" and name == "fit" else SETTINGS[name].value).parse

    def _styles(self, given: Entries) -> dict[str, Node]:
        styles = self._template.styles
        settings: dict[str, Node] = {}
        for name in style_names(given.get("style", "")):
            if name in styles:
                settings |= styles[name]
            else:
                self._report(_unknown("style", name, styles), given.at("style"))
        return settings

    def _value(self, node: Node, name: str, context: _Context, parse: Callable[[str], Any]) -> Any:
        """A constant's value, or a Binding that gives it. Empty text stands for a value that is left out."""
        read = _SettingReader(name, parse, self._scaling)
        has_tags = isinstance(node, Scalar) and ("{{" in node.text or "{%" in node.text)
        if isinstance(node, Scalar) and name == "text" and self._maths:
            check_formulas(node, self._problems, has_tags)
        if has_tags or not isinstance(node, Scalar):
            return self._binding(node, parse_text, context, str if name == "text" else read) or ""
        try:
            return read(node.text)
        except Fault as fault:
            self._report(fault, node.position)
            return ""

    def _loop(self, node: Node | None, context: _Context) -> Loop | None:
        if node is None:
            return None
        if not (isinstance(node, Scalar) and (match := _LOOP.fullmatch(node.text))):
            self._report(Fault("bad-expression", "this is not a loop", "write it like: n in range(3)"), node.position)
            return None
        items = self._binding(node, _parse_loop_items, context, loop_items)
        return Loop(match[1], items) if items else None

    def _binding(self, node: Node, parse: Parser, context: _Context, read: Callable[[Any], Any]) -> Binding | None:
        try:
            expression = self._expression(node, parse, (*self._names, *context.loops))
        except Fault as fault:
            self._report(fault, node.position)
            return None
        self._reads |= expression.paths
        self._inputs.update(context.outside_loops(expression.paths))
        first_names = {path[0] for path in expression.paths}
        loop_names = tuple(name for name in context.loops if name in first_names)
        return Binding(expression, node.position, read, loop_names)

    def _expression(self, node: Node, parse: Parser, names: tuple[str, ...]) -> Expression:
        if not isinstance(node, Scalar):
            hint = 'put it in quotes, like "{{ card.name }}"'
            raise Fault("wrong-kind", "this should be one value, but it is a list or a group", hint)
        key = (node.text, parse, names)
        if key not in self._parsed:
            spend(_STEPS_TO_COMPILE + len(node.text) * _STEPS_PER_CHARACTER)
            self._parsed[key] = parse(node.text, names)
        return self._parsed[key]


def _origin(position: Position, settings: dict[str, Position], content: str | Binding, context: _Context) -> Origin:
    read = content.expression.paths if isinstance(content, Binding) else frozenset()
    paths = context.outside_loops(read)
    field = next((path[1] for path in paths if path[0] == "card" and len(path) > 1), "")
    return Origin(position, settings, paths, context.lists_behind(read), field)


def _parse_loop_items(loop: str, names: Collection[str]) -> Expression:
    return parse_expression(_LOOP.sub(r"\2", loop, count=1), names)


def _unknown(kind: str, name: str, known: Collection[str]) -> Fault:
    hint = f"use {listed(known)}" if known else f"add it under {kind}s:"
    return Fault("bad-template", f"there is no {kind} called {quoted(name)}", hint, word=name, choices=known)
