"""Fills {field} and {value} into text, so that each number is written once."""

import re
from collections.abc import Collection, Mapping

from generator import limits
from generator.art.icons import icon_name
from generator.deck.braces import fill_braces
from generator.deck.model import FieldValue
from generator.deck.places import Places
from generator.diagnostics import Fault, Position, Problems, quoted
from generator.dollars import masked
from generator.expressions.data import Items, Namespace, typed_value
from generator.source.nodes import Node, Scalar, Sequence, SpacedCell
from generator.source.spreadsheets.headings import field_name
from generator.text.breaks import NO_BREAK_SPACE
from generator.text.formula_typos import formula_typos, mistakes_around_tags
from generator.text.markup_typos import markup_typos

_NOT_PRINTED = ("effects", "like", "template", "image", "icon")
_LONGEST_CHAIN = 10  # of placeholders that lead to further ones
_MOST_GUESSED_FROM = 1000  # looking for a close name among more values takes too long
_MOST_NOTED = 50  # past so many placeholders in one text, a problem points at the text itself


class _NoBreakText(str):
    """Text that prints with its no-break spaces. Nobody can see them, so it compares as if they were ordinary."""

    def __str__(self) -> str:
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str) and _plain_spaces(self) == _plain_spaces(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(_plain_spaces(self))

    def __contains__(self, part: object) -> bool:
        return _plain_spaces(str(part)) in _plain_spaces(self)

    def casefold(self) -> str:
        return _plain_spaces(self).casefold()


def _plain_spaces(text: str) -> str:
    return text.replace(NO_BREAK_SPACE, " ")


class Placeholders:
    """Works out one card's values, or the deck's. A name is looked up in `own` first, then in `shared`.

    It notes what went into each text, so that a problem in it can be shown where that part was typed.
    """

    def __init__(
        self,
        own: Mapping[str, Node],
        shared: Mapping[str, FieldValue],
        problems: Problems,
        shared_places: Places | None = None,
        hidden: Collection[str] = (),
        combined: Collection[str] = (),
        maths: bool = True,
    ) -> None:
        self._maths = maths
        self._own = own
        self._shared = shared
        self._shared_places = shared_places
        self._hidden = hidden
        self._combined = combined  # only to suggest, since they are filled in already
        self._problems = problems
        self._done: dict[str, FieldValue] = {}
        self._open: list[str] = []
        self.characters = 0
        self.filled_in: dict[str, list[Node]] = {}  # by the name of each text
        self.uses: dict[str, frozenset[str]] = {}  # the names in `own` among them

    def value(self, name: str) -> FieldValue:
        if name not in self._done:
            self._open.append(name)
            self._done[name] = self._convert(self._own[name], name, name)
            self._open.pop()
        return self._done[name]

    def whole(self, node: Node, name: str) -> FieldValue:
        """A node's value. A placeholder that stands alone gives its value as it is, even a list."""
        if isinstance(node, Scalar) and (match := re.fullmatch(r"\{([^{}]+)\}", node.text.strip())):
            found = self._find(match[1].strip(), name)
            if found is not None:
                return found
        return self._convert(node, name, name)

    def text(self, node: Scalar, owner: str) -> str:
        """`owner` is the name under which to note what went into it."""
        text = (node.printed if isinstance(node, SpacedCell) else node.text).strip()
        if owner not in self._hidden:
            for fault, span in markup_typos(masked(text) if self._maths else text):
                self._problems.add(fault, _position_of(span, node), "warning")
            if self._maths and owner not in _NOT_PRINTED:
                check_formulas(node, self._problems)
        if "{" in text:
            text = self._filled_text(text, node, owner)
        self.characters += len(text) + 1
        return text

    def _filled_text(self, typed: str, node: Scalar, owner: str) -> str:
        room = limits.FIELD_CHARACTERS - len(typed)

        def fill(match: re.Match[str]) -> str:
            nonlocal room
            filled = self._filled(match, node, owner)
            room -= len(filled) - len(match[0])
            return filled if room >= 0 else ""

        text = fill_braces(typed, fill, self._maths)
        if room < 0:
            message = f"with its placeholders filled in, this passes the limit of {limits.FIELD_CHARACTERS:,} letters"
            self._problems.error("limit", message, "shorten it", node.position)
        return text

    def _convert(self, node: Node, label: str, owner: str) -> FieldValue:
        if self.characters > limits.DECK_CHARACTERS:
            return ""  # the caller reports it
        if isinstance(node, Scalar):
            text = self.text(node, owner)
            value: FieldValue = _NoBreakText(text) if NO_BREAK_SPACE in text else typed_value(text)
            return value
        if isinstance(node, Sequence):
            return Items(self._convert(item, label, owner) for item in node.items)
        parts = {key: self._convert(part, key, owner) for key, (_, part) in node.entries.items()}
        return Namespace(quoted(label), parts)

    def _filled(self, match: re.Match[str], node: Scalar, owner: str) -> str:
        icon, doubled, single = match.groups()
        if icon is not None:
            with self._problems.at(_position_of(match.span(), node)):
                icon_name(_plain_spaces(icon))
                return match[0]
            return "\ufffd"
        if single is not None:
            if (value := self._find(_plain_spaces(single).strip(), owner)) is not None:
                return str(value)
            self._problems.add(self._unknown(match[0], single.strip()), _position_of(match.span(), node), "warning")
        elif doubled is not None:
            message = f"{quoted(match[0])} prints as typed"
            hint = "card text takes single braces, like {strength}"
            self._problems.warning("unknown-placeholder", message, hint, _position_of(match.span(), node))
        return match[0]

    def _unknown(self, typed: str, name: str) -> Fault:
        if name in self._open:
            message = f"{quoted(typed)} leads back to itself, so it prints as typed"
            hint = "write the value itself"
        else:
            message = f"{quoted(typed)} is not a field of this card or one of the values, so it prints as typed"
            hint = "add that field or value, or write \\{ to print a brace"
        can_guess = name and len(self._shared) < _MOST_GUESSED_FROM
        choices = [*self._own.keys() - self._open, *self._shared, *self._combined] if can_guess else []
        return Fault("unknown-placeholder", message, hint, word=name, choices=choices)

    def _find(self, name: str, owner: str) -> FieldValue | None:
        """The value of a name, or of a dotted path into a group of values; None if there is none."""
        for key in (name, field_name(name)):
            if key in self._own and key not in (*self._open, *_NOT_PRINTED) and len(self._open) < _LONGEST_CHAIN:
                value = self.value(key)
                self.uses[owner] = frozenset((key, *self.uses.get(key, ()), *self.uses.get(owner, ())))
                self._note(owner, [self._own[key], *self.filled_in.get(key, ())])
                return value
            if key in self._shared:
                if self._shared_places:
                    self._note(owner, self._shared_places.sources(key))
                return self._shared[key]
        path, dot, part = name.rpartition(".")
        group = self._find(path, owner) if dot and name.count(".") < limits.NESTING else None
        return group.values.get(part) if isinstance(group, Namespace) else None

    def _note(self, owner: str, nodes: list[Node]) -> None:
        noted = dict.fromkeys((*self.filled_in.get(owner, ()), *nodes))
        self.filled_in[owner] = list(noted)[:_MOST_NOTED]


def check_formulas(node: Scalar, problems: Problems, has_tags: bool = False) -> None:
    for typo in mistakes_around_tags(node.text) if has_tags else formula_typos(node.text):
        start, end = typo.span
        problems.add(typo.fault, node.position_at(start, end - start), typo.severity)


def _position_of(span: tuple[int, int], node: Scalar) -> Position:
    """The span is in the node's text without the spaces around it."""
    start, end = span
    stripped = len(node.text) - len(node.text.lstrip())
    return node.position_at(stripped + start, end - start)
