"""A deck as the later stages see it. Everything keeps the way back to where it was typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from generator.art.pictures import Pictures
from generator.color import Color
from generator.diagnostics import Position, Problem, quoted
from generator.geometry import Size
from generator.source.discovery import Location
from generator.source.files import Files
from generator.source.nodes import as_typed, scalars
from generator.source.schema import Entries


class Look(NamedTuple):
    """The colour and symbol of a type, or of a pile's cards that have none."""

    color: Color
    icon: str


class Back(NamedTuple):
    title: str
    subtitle: str
    icon: str
    image: str
    color: Color


class Field(NamedTuple):
    """How a field of the user's prints."""

    label: str
    icon: str
    hide: bool
    is_short: bool = True  # on every card, so that it can be a badge on all of them


class Check(NamedTuple):
    text: str
    why: str
    position: Position


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """One design. `id`, `name`, `count`, `type` and `fields` are public."""

    id: str
    name: str
    count: int
    type: str
    values: Mapping[str, Any] = field(repr=False)  # as expressions see them, with placeholders filled in
    badges: Mapping[str, str] = field(repr=False)
    entries: Entries = field(repr=False)
    twins: tuple[Entries, ...] = field(default=(), repr=False)  # identical entries, which add to its count

    @property
    def fields(self) -> dict[str, object]:
        """Everything but the name and the count, as typed."""
        typed = self.entries.typed
        return {name: as_typed(node) for name, (_, node) in typed.items() if name not in ("name", "count")}

    @property
    def label(self) -> str:
        return f"the card {quoted(self.name or self.values.get('text') or self.id)}"

    def position_of(self, part: str, first: Sequence[str] = ()) -> Position | None:
        return position_in(self.entries, part, first)


@dataclass(frozen=True, eq=False)
class Pile:
    """`id`, `title`, `cards` and `total` are public. The one pile of a simple deck has the id "cards" and no title."""

    id: str
    title: str
    cards: tuple[Card, ...]
    look: Look = field(repr=False)
    back: Back = field(repr=False)
    entries: Entries = field(repr=False)
    complete: bool = field(repr=False)  # every card and count could be read, so its sums mean something

    @property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def label(self) -> str:
        return f"the {self.id} pile" if self.title else "the deck"


@dataclass(frozen=True, eq=False)
class Deck:
    """`title`, `path`, `piles`, `total`, `players` and `problems` (those found while reading) are public."""

    title: str
    piles: tuple[Pile, ...]
    problems: tuple[Problem, ...]
    players: range | None = field(repr=False)
    card_size: Size = field(repr=False)
    values: Mapping[str, Any] = field(repr=False)
    types: Mapping[str, Look] = field(repr=False)
    automatic_looks: Mapping[str, Look] = field(repr=False)  # of the types and piles that chose none
    fields: Mapping[str, Field] = field(repr=False)
    checks: tuple[Check, ...] = field(repr=False)
    entries: Entries = field(repr=False)
    location: Location = field(repr=False)
    files: Files = field(repr=False)
    pictures: Pictures = field(repr=False)

    @property
    def path(self) -> str:
        return str(self.location.path)

    @property
    def total(self) -> int:
        return sum(pile.total for pile in self.piles)

    @property
    def complete(self) -> bool:
        declared = self.entries.get("piles")
        every_pile = declared is None or len(declared) == len(declared.typed)
        return bool(self.piles) and every_pile and all(pile.complete for pile in self.piles)

    @property
    def has_own_backs(self) -> bool:
        return any(card.count and "back" in card.values for _, card in self.cards())

    def cards(self) -> Iterator[tuple[Pile, Card]]:
        return ((pile, card) for pile in self.piles for card in pile.cards)

    @property
    def look(self) -> Look:
        """For documents: that of the first pile's back."""
        if not self.piles:
            return Look(Color(68, 73, 79), "card-random")
        back = self.piles[0].back
        return Look(back.color.readable(), back.icon)

    @cached_property
    def language(self) -> str:
        """As declared. Failing that, Japanese and Korean show by their letters, and need fonts of their own."""
        if declared := self.entries.get("language"):
            return str(declared)
        texts = (value for _, card in self.cards() for value in card.values.values() if isinstance(value, str))
        text = "".join(text for text in texts if not text.isascii())
        return "ja" if re.search("[ぁ-ヺ]", text) else "ko" if re.search("[가-힣]", text) else ""

    @property
    def rulebook_file(self) -> str:
        declared = self.entries.get("rulebook", {})
        named = declared if isinstance(declared, str) else declared.get("file", "")
        return str(named or ("rulebook.md" if not self.files.loose and self.files.has("rulebook.md") else ""))

    @property
    def wants_reference(self) -> bool:
        declared = self.entries.get("rulebook")
        return isinstance(declared, dict) and bool(declared.get("reference"))

    def look_of(self, pile: Pile, card: Card) -> Look:
        return self.types[card.type] if card.type else pile.look

    def position_of(self, part: str) -> Position | None:
        return position_in(self.entries, part)


def position_in(entries: Entries, part: str, first: Sequence[str] = ()) -> Position | None:
    """Where `part` was typed among these entries, if it was. Those named `first` are searched first."""
    for name in (*first, *entries.typed):
        key, node = entries.typed[name]
        for scalar in (*scalars(node), key):
            if part in scalar.text:
                return scalar.position_of(part)
    return None
