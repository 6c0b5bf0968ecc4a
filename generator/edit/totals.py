"""The totals that a deck states, and making them agree with the counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.deck.lists.totals import stated_total
from generator.deck.model import Card, Deck
from generator.edit.open_files import OpenFiles
from generator.edit.saves import HistoryStep
from generator.edit.workbooks import sheets_of
from generator.edit.workspace import Workspace
from generator.rules.totals import of_type
from generator.source.nodes import Row, Scalar
from generator.source.schema import Entries


class StatedTotal(NamedTuple):
    node: Scalar
    actual: int


def stated_totals(deck: Deck) -> list[StatedTotal]:
    """Only those whose cards could all be read."""
    totals: list[StatedTotal] = []
    for pile in deck.piles:
        if pile.complete:
            totals += _of_owner(pile.entries, pile.cards)
    if deck.complete:
        totals += _of_owner(deck.entries, [card for _, card in deck.cards()])
    for cards in sheets_of([pile for pile in deck.piles if pile.complete]).values():
        row = cards[0].entries.node
        if isinstance(row, Row) and (cell := stated_total(row)):
            by_row = {card.entries.node.line: card.count for card in cards}  # a row may be in several piles
            totals.append(StatedTotal(cell, sum(by_row.values())))
    return totals


def wrong_totals(deck: Deck) -> list[StatedTotal]:
    return [total for total in stated_totals(deck) if total.node.text.strip() != str(total.actual)]


def write_totals(totals: Sequence[StatedTotal], files: OpenFiles) -> None:
    for total in totals:
        files.replace(total.node, str(total.actual))


def accept_totals(workspace: Workspace, author: str) -> None:
    """Makes every stated total what the counts add up to."""
    with workspace.editing() as snapshot:
        files = OpenFiles(workspace)
        write_totals(wrong_totals(snapshot.deck), files)
        workspace.save(files.data, HistoryStep("Changed the totals to match the counts", author))


def _of_owner(owner: Entries, cards: Sequence[Card]) -> Iterator[StatedTotal]:
    if isinstance(node := owner.node_of("total"), Scalar):
        yield StatedTotal(node, sum(card.count for card in cards))
    by_type = owner.get("totals", Entries(owner.node))
    for name, (_, node) in by_type.typed.items():
        if isinstance(node, Scalar):
            yield StatedTotal(node, sum(card.count for card in of_type(cards, name)))
