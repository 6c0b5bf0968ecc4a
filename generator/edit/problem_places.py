"""Which card, and which of its fields, a problem belongs to."""

from bisect import bisect_right
from typing import NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Problem
from generator.edit.outline import last_line
from generator.source.nodes import Mapping, Node, Row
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


class _Listing(NamedTuple):
    """A card that is typed twice has two."""

    start: _Spot
    pile: Pile
    card: Card
    entries: Entries


class ProblemPlaces:
    def __init__(self, deck: Deck) -> None:
        self._listings = [
            _Listing(_start_of(entries.node), pile, card, entries)
            for pile, card in deck.written_cards()
            for entries in (card.entries, *card.twins)
        ]
        self._listings.sort(key=lambda listing: listing.start)

    def of(self, problem: Problem) -> CardPlace | None:
        """The card in whose lines it lies, or else the card that its message names."""
        sheet = (problem.cell or "").rpartition("!")[0]
        spot = _Spot(problem.file, sheet, problem.line or 0, problem.column or 0)
        index = bisect_right(self._listings, spot, key=lambda listing: listing.start)
        if index and _holds(listing := self._listings[index - 1], spot):
            return CardPlace(listing.pile, _card_meant(listing, problem), _field_at(listing.entries, spot))
        if problem.code == "near-miss" and (place := self._under_heading(spot)):
            return place
        words = f"{problem.message} {problem.detail}"
        if "the card " in words:
            return next(
                (CardPlace(each.pile, each.card, "") for each in self._listings if each.card.label in words), None
            )
        return None

    def _under_heading(self, spot: _Spot) -> CardPlace | None:
        """The first card with something in the column that has its heading here."""
        for listing in self._listings:
            row = listing.entries.node
            if not isinstance(row, Row):
                continue
            heading = listing.start._replace(line=row.heading_row, column=spot.column)
            if heading == spot and (field := _field_at(listing.entries, spot)):
                return CardPlace(listing.pile, listing.card, field)
        return None


def _card_meant(listing: _Listing, problem: Problem) -> Card:
    """Of a pattern's cards, the one that the message names, or else the first."""
    if not (pattern := listing.card.pattern):
        return listing.card
    named = (card for card in listing.pile.cards if card.pattern is pattern and card.label in problem.message)
    return next(named, listing.card)


def _start_of(node: Node) -> _Spot:
    return _Spot(node.source.path, node.source.sheet, node.line, node.column)


def _holds(listing: _Listing, spot: _Spot) -> bool:
    if (listing.start.file, listing.start.sheet) != (spot.file, spot.sheet):
        return False
    if isinstance(listing.entries.node, Row):
        return spot.line == listing.start.line
    return spot.line <= max(last_line(listing.card), listing.start.line)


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
