"""Says which of a list's fields no piece or key shows."""

from collections.abc import Iterator, Mapping, Sequence

from generator.activities.activity import Game
from generator.activities.rows import Row, Side
from generator.deck.model import Deck
from generator.diagnostics import Problems, listed, quoted


def note_left_out(deck: Deck, rows: Sequence[Row], games: Mapping[str, Game], problems: Problems) -> None:
    """Once for each field, at the first row that has it."""
    shown = {name: set(_fields_shown(game)) for name, game in games.items() if game.pieces}
    to_print = {"text", "flavor", *(name for name, field in deck.fields.items() if not field.hide)}
    for row in rows:
        card = row.card
        used = {row.question.field, row.answer.field, *card.filled_in}.union(*card.uses.values())
        for field in [name for name in card.values if name in to_print and name not in used]:
            to_print.remove(field)
            if lacking := [name for name, fields in shown.items() if field not in fields]:
                message = f"{quoted(field)} is left out of {listed(lacking, 'and')}"
                hint = "if students need it, put it into the question or the answer"
                problems.note("not-printed", message, hint, card.places.value(field))


def _fields_shown(game: Game) -> Iterator[str]:
    values: list[object] = []
    for piece in game.pieces:
        if piece.row:
            yield from piece.row.card.values
        for value in piece.fields.values():
            values += value if isinstance(value, list | tuple) else [value]
    if game.key:
        tables = [part for section in game.key.sections for part in section.parts if not isinstance(part, str)]
        values += (cell for table in tables for cells in table.rows for cell in cells)
    yield from (value.field for value in values if isinstance(value, Side))
