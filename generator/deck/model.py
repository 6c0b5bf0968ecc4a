"""A deck as the later stages see it: typed values, with the places where they were typed beside them.

`entries` are the settings as they were read. They are for loading and editing only.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from generator.art.pictures import Pictures
from generator.color import Color
from generator.deck.combine import Combine, Typed
from generator.deck.format import Format as Format
from generator.deck.patterns import Generated, Pattern
from generator.deck.places import Places
from generator.deck.settings import (
    Back,
    Check,
    Field,
    Fit,
    Labels,
    Look,
    Report,
    Rulebook,
    Share,
    StatSheet,
    Totals,
    TuckBox,
)
from generator.diagnostics import Position, Problem, quoted
from generator.expressions.data import Items, Namespace
from generator.geometry import CARD_SIZES, Size
from generator.options import Choices
from generator.source.discovery import Location
from generator.source.files import Files
from generator.source.nodes import Node, as_typed
from generator.source.overrides import Overrides
from generator.source.schema import Entries

if TYPE_CHECKING:
    from generator.deck.lists.uses import ColumnUses

# As expressions see it. A number still prints as it was typed.
FieldValue = str | int | float | Items | Namespace

DEFAULT_SIZE = CARD_SIZES["poker"]
DEFAULT_ICON = "card-random"
DEFAULT_TEMPLATE = "default"
DEFAULT_FILE = "cards.pdf"
_PLAIN_LOOK = Look(Color(68, 73, 79), DEFAULT_ICON)
DEFAULT_FORMAT = Format(DEFAULT_SIZE)


class NamedTemplate(NamedTuple):
    name: str
    position: Position


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Card:
    """One design. `id`, `name`, `count`, `type` and `fields` are public."""

    id: str
    name: str
    entries: Entries
    places: Places
    count: int = 1
    type: str = ""
    values: Mapping[str, FieldValue] = field(default_factory=dict)  # with placeholders filled in
    badges: Mapping[str, str] = field(default_factory=dict)
    uses: Mapping[str, frozenset[str]] = field(default_factory=dict)  # the fields that each one's placeholders read
    badge_uses: Mapping[str, frozenset[str]] = field(default_factory=dict)  # and those that each badge's read
    template: str = ""
    effects: Node | None = None  # only a game's rules can read these
    twins: tuple[Entries, ...] = ()  # identical entries, which add to its count
    filled_in: frozenset[str] = frozenset()  # fields that it shows already, so they need no badge

    def __repr__(self) -> str:
        return f"Card(id={self.id!r}, name={self.name!r}, count={self.count}, type={self.type!r})"

    @property
    def fields(self) -> dict[str, object]:
        """Everything but the name and the count, as typed."""
        typed = self.entries.typed
        return {name: as_typed(node) for name, (_, node) in typed.items() if name not in ("name", "count")}

    @property
    def pattern(self) -> Pattern | None:
        """What it was generated from."""
        return self.entries.pattern if isinstance(self.entries, Generated) else None

    @property
    def choice(self) -> Mapping[str, Typed]:
        """Its value of each field that its pattern combines."""
        return self.entries.choice if isinstance(self.entries, Generated) else {}

    @property
    def written(self) -> Entries:
        """What stands in the file for it: its pattern, or else the card itself."""
        return self.pattern.entries if self.pattern else self.entries

    @property
    def with_twins(self) -> tuple[Entries, ...]:
        """Its own entries, then those of each identical card."""
        return (self.entries, *self.twins)

    @property
    def label(self) -> str:
        return f"the card {quoted(self.name or self.values.get('text') or self.id)}"


@dataclass(frozen=True, eq=False, repr=False)
class Pile:
    """`id`, `title`, `cards` and `total` are public. The one pile of a simple deck has the id "cards" and no title."""

    id: str
    title: str
    cards: tuple[Card, ...]
    look: Look
    back: Back
    totals: Totals
    complete: bool  # every card and count could be read, so its sums mean something
    entries: Entries
    places: Places
    template: str = ""
    usual_template: str = DEFAULT_TEMPLATE  # if none is chosen anywhere
    combine: Combine = field(default_factory=dict)
    format: Format = DEFAULT_FORMAT  # as declared. A build may lay the cards out at another size
    file: str = DEFAULT_FILE  # that it prints into
    needs_backs: bool = False  # then its file is two-sided, unless someone chooses otherwise

    def __repr__(self) -> str:
        return f"Pile(id={self.id!r}, title={self.title!r}, cards={self.cards!r})"

    @cached_property
    def total(self) -> int:
        return sum(card.count for card in self.cards)

    @cached_property
    def written_cards(self) -> tuple[Card, ...]:
        """One for each entry in its file: the first card of a pattern stands for the pattern."""
        first: dict[Card | Pattern, Card] = {}
        for card in self.cards:
            first.setdefault(card.pattern or card, card)
        return tuple(first.values())

    @property
    def label(self) -> str:
        return f"the {self.id} pile" if self.title else "the deck"

    def blank_card(self) -> Card:
        nothing = Entries(self.entries.node)
        return Card("blank", "", nothing, Places(nothing), count=0)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Deck:
    """`title`, `path`, `piles`, `total`, `players`, `understood` and `problems` (from reading) are public."""

    title: str
    piles: tuple[Pile, ...]
    problems: tuple[Problem, ...]
    complete: bool  # every pile, card and count could be read, so its sums mean something

    lists: frozenset[str] = frozenset()  # the paths of the spreadsheets and other lists that hold its cards
    understood: tuple[str, ...] = ()  # for each list, one line that says how it was read
    column_uses: tuple["ColumnUses", ...] = ()  # and what became of each of its columns
    subtitle: str = ""
    declared_language: str = ""
    players: range | None = None
    best_with: int | None = None
    values: Mapping[str, FieldValue]
    characters: int = 0  # on its cards, as counted for the limit

    card_size: Size = DEFAULT_SIZE  # of the piles that have none of their own
    declared_size: Size | None  # of rectangles only
    template: str = ""
    theme: str = ""
    activity: tuple[str, ...] = ()
    image_fit: Fit = "cover"
    show_copies: bool = True
    maths: bool = True
    words: Labels
    types: Mapping[str, Look]
    automatic_looks: Mapping[str, Look]  # of the types and piles that chose none
    fields: Mapping[str, Field]

    totals: Totals
    deal: tuple[Share, ...] | None
    checks: tuple[Check, ...]
    playtest: str = ""

    rulebook: Rulebook
    stat_sheets: tuple[StatSheet, ...]
    report: Report | None
    box: TuckBox | None = None
    print: Choices

    entries: Entries
    places: Places
    value_places: Places
    print_places: Places
    location: Location
    overrides: Overrides
    files: Files
    pictures: Pictures

    def __repr__(self) -> str:
        return f"Deck(title={self.title!r}, piles={self.piles!r}, problems={self.problems!r})"

    @property
    def path(self) -> str:
        return str(self.location.path)

    @property
    def total(self) -> int:
        return sum(pile.total for pile in self.piles)

    @property
    def noun(self) -> str:
        """What players call one of the things that `total` counts."""
        nouns = {pile.format.noun for pile in self.piles if pile.total} or {"card"}
        return nouns.pop() if len(nouns) == 1 else "piece"

    @property
    def most_players(self) -> int:
        return max(self.players or [1])

    @property
    def has_own_backs(self) -> bool:
        return any(pile.needs_backs for pile in self.piles)

    def cards(self) -> Iterator[tuple[Pile, Card]]:
        return ((pile, card) for pile in self.piles for card in pile.cards)

    def written_cards(self) -> Iterator[tuple[Pile, Card]]:
        return ((pile, card) for pile in self.piles for card in pile.written_cards)

    @property
    def look(self) -> Look:
        """For documents: that of the first pile's back."""
        if not self.piles:
            return _PLAIN_LOOK
        back = self.piles[0].back
        return Look(back.color.readable(), back.icon)

    @cached_property
    def language(self) -> str:
        """As declared. Failing that, Japanese and Korean show by their letters, and need fonts of their own."""
        if self.declared_language:
            return self.declared_language
        texts = (value for _, card in self.cards() for value in card.values.values() if isinstance(value, str))
        text = "".join(text for text in texts if not text.isascii())
        if not text:  # the two patterns are slow to compile
            return ""
        if re.search("[ぁ-ヺ]", text):
            return "ja"
        return "ko" if re.search("[가-힣]", text) else ""

    def look_of(self, pile: Pile, card: Card) -> Look:
        return self.types[card.type] if card.type else pile.look

    def template_of(self, pile: Pile, card: Card) -> NamedTemplate:
        if self.overrides.template and not card.template:
            return NamedTemplate(self.overrides.template, self.places.start)
        for owner in (card, pile, self):
            if owner.template:
                return NamedTemplate(owner.template, owner.places.value("template"))
        return NamedTemplate(pile.usual_template, self.places.start)

    def chooses_size(self, pile: Pile) -> bool:
        """Whether the pile's size was asked for, and is not just the default."""
        return bool(self.declared_size) or "card_size" in pile.entries or pile.format != DEFAULT_FORMAT

    def size_place(self, pile: Pile) -> Position:
        owner = pile if "card_size" in pile.entries else self
        return owner.places.value("card_size")

    def copies_label(self, count: int) -> str:
        """Like "4 copies"."""
        if not self.show_copies:
            return ""
        word = self.words.copy if count == 1 else self.words.copies
        return word.replace("{count}", str(count)) if "{count}" in word else f"{count} {word}"
