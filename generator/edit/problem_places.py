"""Which card, and which of its fields, a problem belongs to."""

from bisect import bisect_right
from typing import NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Problem
from generator.source.nodes import Mapping, Node, Row, Scalar, scalars
from generator.source.schema import Entries


class CardPlace(NamedTuple):
    pile: Pile
    card: Card
    field: str  # empty for the card as a whole


class _Spot(NamedTuple):
    file: str
    sheet: str
    line: int
    column: int


class _TypedCard(NamedTuple):
    """A card that is typed twice has two."""

    start: _Spot
    pile: Pile
    card: Card
    entries: Entries


class ProblemPlaces:
    def __init__(self, deck: Deck) -> None:
        self._typed_cards = [
            _TypedCard(_start_of(entries.node), pile, card, entries)
            for pile, card in deck.written_cards()
            for entries in card.with_twins
        ]
        self._typed_cards.sort(key=lambda typed: typed.start)

    def of(self, problem: Problem) -> CardPlace | None:
        """The card in whose lines it lies, or else the card that its message names."""
        sheet = (problem.cell or "").rpartition("!")[0]
        spot = _Spot(problem.file, sheet, problem.line or 0, problem.column or 0)
        index = bisect_right(self._typed_cards, spot, key=lambda typed: typed.start)
        if index and _holds(typed := self._typed_cards[index - 1], spot):
            return CardPlace(typed.pile, _card_meant(typed, problem), _field_at(typed.entries, spot))
        if problem.code == "near-miss" and (place := self._under_heading(spot)):
            return place
        words = f"{problem.message} {problem.detail}"
        if "the card " in words:
            return next(
                (CardPlace(each.pile, each.card, "") for each in self._typed_cards if each.card.label in words), None
            )
        return None

    def _under_heading(self, spot: _Spot) -> CardPlace | None:
        """The first card with something in the column that has its heading here."""
        for typed in self._typed_cards:
            row = typed.entries.node
            if not isinstance(row, Row):
                continue
            heading = typed.start._replace(line=row.heading_row, column=spot.column)
            if heading == spot and (field := _field_at(typed.entries, spot)):
                return CardPlace(typed.pile, typed.card, field)
        return None


def _card_meant(typed: _TypedCard, problem: Problem) -> Card:
    """Of a pattern's cards, the one that the message names, or else the first."""
    if not (pattern := typed.card.pattern):
        return typed.card
    named = (card for card in typed.pile.cards if card.pattern is pattern and card.label in problem.message)
    return next(named, typed.card)


def _start_of(node: Node) -> _Spot:
    return _Spot(node.source.path, node.source.sheet, node.line, node.column)


def _holds(typed: _TypedCard, spot: _Spot) -> bool:
    if (typed.start.file, typed.start.sheet) != (spot.file, spot.sheet):
        return False
    if isinstance(typed.entries.node, Row):
        return spot.line == typed.start.line
    last_lines = map(_last_line_of, scalars(typed.entries.node))
    return spot.line <= max([typed.start.line, *last_lines])


def _last_line_of(scalar: Scalar) -> int:
    line = scalar.line + scalar.text.strip().count("\n")
    return line + 1 if scalar.text.endswith("\n") else line  # a block of text starts on the line after its "|"


def _field_at(entries: Entries, spot: _Spot) -> str:
    node = entries.node
    if isinstance(node, Row):
        name = node.columns.get(spot.column, "")
        return name if name in entries.typed else ""
    assert isinstance(node, Mapping)
    own_keys = [key for key, _ in node.entries.values()]  # and not those that `like` brought
    before = {
        _start_of(key): name for name, (key, _) in entries.typed.items() if key in own_keys and _start_of(key) <= spot
    }
    return before[max(before)] if before else ""
