"""Flashcards: the list's own cards, with the question on the front and the answer on the back."""

from collections.abc import Sequence

from generator.activities.activity import Activity, Game, Piece, Settings
from generator.activities.rows import Row
from generator.deck.model import DEFAULT_SIZE
from generator.diagnostics import Position, Problems, quoted

_HOW_TO_PLAY = (
    "Read the front and say the answer. Then turn the card over to check.",
    "Put the cards that you got right on one pile, and the rest on another.",
    "Go through the second pile again until it is empty.",
)


def _check(rows: Sequence[Row], _settings: Settings, problems: Problems, at: Position) -> None:
    hint = "type the answer beside its question, as the back of its card"
    if not any(row.answer for row in rows):
        problems.error("missing-answer", "this list has no answers for the backs of flashcards", hint, at)
        return
    for row in rows:
        if not row.answer:
            problems.error("missing-answer", f"{quoted(row.question.typed)} has no answer", hint, row.question.position)


def _make(rows: Sequence[Row], settings: Settings) -> Game:
    """They stay in the list's order, unless someone asks for a shuffle."""
    if settings.shuffle:
        rows = settings.order("flashcards").shuffled(rows)
    pieces = [Piece(str(row.number), row.card.name, {}, [row.question.typed, row.answer.typed], row) for row in rows]
    return Game(pieces, "study", DEFAULT_SIZE, _HOW_TO_PLAY)


ACTIVITY = Activity("flashcards", "Flashcards", _check, _make, needs_backs=True, shows_choices=True)
