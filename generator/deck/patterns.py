"""A card that names fields of `combine:` is a pattern. It becomes an ordinary card for each combination of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from generator import limits
from generator.deck.braces import fill_braces, find_braces
from generator.deck.combine import Combine, CombinedField, Typed
from generator.deck.schema import CARD
from generator.diagnostics import Fault, Position, Problems, closest, listed, quoted
from generator.source import nodes
from generator.source.nodes import Node, Scalar, scalars
from generator.source.schema import Entries
from generator.source.spreadsheets.headings import field_name

_MOST_GUESSED_FROM = 200


@dataclass(slots=True, eq=False, kw_only=True)
class Filled(Scalar):
    """A text with combined fields filled in. It keeps the place of the text that was typed."""

    typed: Scalar

    def position_at(self, offset: int, width: int) -> Position:
        found = self.typed.text.find(self.text[offset : offset + width])
        return self.typed.position_at(found, width) if found >= 0 else self.position


class UsedKey(Scalar):
    """The key of a field that was filled in elsewhere on its card. `like` copies keys, so the mark goes along."""

    __slots__ = ()


class Generated(Entries):
    """One card of a pattern. `choice` has its value of each combined field, and `made` the fields before `like`."""

    __slots__ = ("choice", "made", "pattern")
    pattern: "Pattern"
    choice: dict[str, Typed]
    made: frozenset[str]


class Pattern:
    """`fields` are the combined fields that the card names. With none, it is just a card."""

    def __init__(self, entries: Entries, combine: Combine, maths: bool) -> None:
        self.entries = entries
        self._maths = maths
        self.other_names: set[str] = set()  # in its placeholders
        self._givers = {name: field for field in combine.values() for name in field.brought} | combine
        self._combine = combine
        self._texts = [(name, text) for name, (_, node) in entries.typed.items() for text in scalars(node)]
        self._used: set[str] = set()  # in a field other than themselves
        named = set()
        for owner, text in self._texts:
            for match in find_braces(text.text, maths):
                if name := self._field_in(match, owner):
                    named.add(self._givers[name])
                    self._used |= {name} - {owner}
                elif match["name"]:
                    self.other_names.add(match["name"].strip())
        self.fields = [field for field in combine.values() if field in named]
        self.size = prod(field.size for field in self.fields)
        self.characters = 0  # filled in so far

    @property
    def typed_characters(self) -> int:
        return sum(len(text.text) + 1 for _, text in self._texts)

    def choices(self) -> Iterator[tuple[Typed, ...]]:
        """The field that is listed first under `combine:` changes the slowest."""
        return product(*(field.values() for field in self.fields))

    def card(self, choice: Sequence[Typed], problems: Problems) -> Generated:
        """The card's own fields win over those that a value brings. Raises a Fault if a text gets too long."""
        given = {name: entry for value in choice for name, entry in value.items()}
        values = {name: (key, self._filled(node, name, given)) for name, (key, node) in given.items()}
        typed = {name: (key, self._filled(node, name, values)) for name, (key, node) in self.entries.typed.items()}
        for name, (key, node) in values.items():
            if name in self._used:
                key = UsedKey(key.source, key.line, key.column, key.text, key.start, key.end)
            typed.setdefault(name, (key, node))
        self.characters += len(typed)
        start = self.entries.node
        read = CARD.read(nodes.Mapping(start.source, start.line, start.column, typed), "a card", problems)
        card = Generated(start)
        card.update(read)
        card.typed = read.typed
        card.pattern = self
        card.choice = {field.name: value for field, value in zip(self.fields, choice, strict=True)}
        card.made = frozenset(read.typed)
        return card

    def take_back_problems(self, problems: Problems) -> None:
        """A count like "{copies}" was refused when the file was read, but can only be judged once it is filled in."""
        early = Problems()
        for name, text in self._texts:
            if name in CARD.keys and any(self._field_in(match, name) for match in find_braces(text.text, self._maths)):
                CARD.keys[name].schema.read(text, name, early)
        problems.take_back(early.in_order())

    def _field_in(self, match: re.Match[str], owner: str) -> str | None:
        """The field that a placeholder names, as {suit}, {symbol} or {suit.symbol}, unless the card has its own."""
        typed = (match["name"] or "").strip()
        group, dot, part = typed.partition(".")
        if dot and group in self._combine and group not in self.entries.typed:
            if part == "name":
                return group
            return part if part in self._combine[group].brought else None
        name = typed if typed in self._givers else field_name(typed)
        is_own = name in self.entries.typed and name != owner
        return name if name in self._givers and not is_own else None

    def _filled(self, node: Node, owner: str, values: Typed) -> Node:
        if isinstance(node, nodes.Sequence):
            return replace(node, items=[self._filled(item, owner, values) for item in node.items])
        if isinstance(node, nodes.Mapping):
            parts = {name: (key, self._filled(part, owner, values)) for name, (key, part) in node.entries.items()}
            return replace(node, entries=parts)
        length = len(node.text)

        def fill(match: re.Match[str]) -> str:
            nonlocal length
            name = self._field_in(match, owner)
            if name is None or self._givers[name] not in self.fields:
                return match[0]
            self._used |= {name} - {owner}
            value = _text_of(values[name][1]) if name in values else ""  # not every value of a field brings it
            length += len(value) - len(match[0])
            if length > limits.FIELD_CHARACTERS:
                message = f"with its values filled in, a text passes the limit of {limits.FIELD_CHARACTERS:,} letters"
                raise Fault("limit", message, "shorten it")
            return value

        text = fill_braces(node.text, fill, self._maths)
        self.characters += len(text)
        if self.characters > limits.DECK_CHARACTERS:
            raise _too_much_text()
        if text == node.text:
            return node
        return Filled(node.source, node.line, node.column, text, node.start, node.end, typed=node)


class PatternReader:
    """Makes the cards of all the patterns of one deck, within the deck's limits."""

    def __init__(self, problems: Problems, maths: bool) -> None:
        self._problems = problems
        self._maths = maths
        self._cards = 0
        self._characters = 0
        self._is_used: dict[CombinedField, bool] = {}
        self._other_names: set[str] = set()

    def cards(self, written: list[Entries], combine: Combine) -> tuple[list[Entries], bool]:
        """A pile's cards, and whether all of them could be made."""
        self._is_used = dict.fromkeys(combine.values(), False) | self._is_used
        cards: list[Entries] = []
        complete = True
        for entries in written:
            pattern = Pattern(entries, combine, self._maths)
            self._other_names |= pattern.other_names
            if not pattern.fields:
                cards.append(entries)
                continue
            self._is_used |= dict.fromkeys(pattern.fields, True)
            pattern.take_back_problems(self._problems)
            made: list[Generated] = []
            with self._problems.at(entries.node.position):
                made = self._cards_of(pattern)
            complete &= bool(made) and all(field.complete for field in pattern.fields)
            cards += made
        return cards, complete

    def report_unused(self) -> None:
        typed = sorted(self._other_names)[:_MOST_GUESSED_FROM]
        for field in [field for field, is_used in self._is_used.items() if not is_used]:
            hint = f"write {{{field.name}}} in a card's name or text, or remove it here"
            if near := closest(field.name, typed):
                hint = f"a card has {{{near}}}; spell the two the same way"
            message = f"no card names {quoted(field.name)}, so it makes no cards"
            self._problems.warning("unused-combine", message, hint, field.key.position)

    def _cards_of(self, pattern: Pattern) -> list[Generated]:
        if self._cards + pattern.size > limits.DIFFERENT_CARDS:
            sizes = " × ".join(f"{field.size:,} of {field.name}" for field in pattern.fields)
            message = f"this pattern takes the deck past the limit of {limits.DIFFERENT_CARDS:,} different cards"
            raise Fault("limit", message, "give combine: fewer values", detail=f"It combines {sizes}.")
        if self._characters + pattern.size * pattern.typed_characters > limits.DECK_CHARACTERS:
            raise _too_much_text()
        if not pattern.size:
            return []
        self._cards += pattern.size
        self._look_for_clashes(pattern)
        pattern.characters = self._characters
        try:
            return [pattern.card(choice, self._problems) for choice in pattern.choices()]
        finally:
            self._characters = pattern.characters

    def _look_for_clashes(self, pattern: Pattern) -> None:
        givers: dict[str, CombinedField] = {}
        for field in pattern.fields:
            for name in (field.name, *field.brought):
                first = givers.setdefault(name, field)
                if first is not field and name not in pattern.entries.typed:
                    both = listed([quoted(first.name), quoted(field.name)], "and")
                    message = f"{both} both give a card its {quoted(name)}"
                    self._problems.error("duplicate-key", message, "keep it in just one of them", field.key.position)


def filled_fields(entries: Entries) -> frozenset[str]:
    """The combined fields that went into a card's other fields, even through `like`."""
    return frozenset(name for name, (key, _) in entries.typed.items() if isinstance(key, UsedKey))


def one_card(
    written: Entries, combine: Combine, choice: Mapping[str, Typed], problems: Problems, maths: bool
) -> Entries:
    """A pattern's card with these values, and the first of any others. Raises a Fault if its text gets too long."""
    pattern = Pattern(written, combine, maths)
    if not pattern.fields or not 0 < pattern.size <= limits.DIFFERENT_CARDS:
        return written
    pattern.take_back_problems(problems)
    return pattern.card([choice.get(field.name) or next(field.values()) for field in pattern.fields], problems)


def _text_of(node: Node) -> str:
    return ", ".join(text.text.strip() for text in scalars(node))


def _too_much_text() -> Fault:
    message = f"this pattern's cards would hold more than the limit of {limits.DECK_CHARACTERS:,} characters"
    return Fault("limit", message, "give combine: fewer values, or shorten the text")
