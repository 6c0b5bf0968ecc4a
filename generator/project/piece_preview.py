"""The pieces of a deck's activities that one of its rows is on."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.activities.activity import Piece
from generator.activities.pieces import piece_card_id
from generator.activities.rows import Side
from generator.build.run import DEFAULT_OUT, start_job
from generator.deck.model import Deck
from generator.options import Choices
from generator.project.chooser import card_pdf

_MOST_DRAWN = 2  # its question and its answer. In bingo it is on many more
_WHOLE_DECK = Choices.of({"changed": False, "draft": False})


class RowPieces(NamedTuple):
    title: str  # of the activity
    total: int
    pdfs: list[bytes]  # the first ones' fronts


def pieces_with(deck: Deck, pile_id: str, card_id: str) -> list[RowPieces]:
    """For each activity, except flashcards: those are the list's own cards."""
    job = start_job(deck, DEFAULT_OUT, _WHOLE_DECK)
    rows = {card for pile, card in job.list_job.deck.cards() if (pile.id, card.id) == (pile_id, card_id)}
    cards = {card.id: card for _, card in job.deck.cards()}
    found = []
    for activity, game in job.activities.values():
        own = [piece for piece in game.pieces if any(side.card in rows for side in _sides(piece))]
        drawn = [cards[piece_card_id(activity.name, piece)] for piece in own[:_MOST_DRAWN]]
        if pdfs := [pdf for card in drawn if (pdf := card_pdf(job, card, with_back=False))]:
            found.append(RowPieces(activity.title, len(own), pdfs))
    return found


def _sides(piece: Piece) -> Iterator[Side]:
    for value in piece.fields.values():
        if isinstance(value, Side):
            yield value
        elif not isinstance(value, str | int):
            yield from (item for item in value if isinstance(item, Side))
