"""Pairs: two cards for each row, with one back for all."""

from collections.abc import Sequence

from generator.activities.activity import Activity, Game, Piece, Settings
from generator.activities.checks import check_answers, check_enough_rows, check_one_partner_each
from generator.activities.key import Key, Section, Table
from generator.activities.order import Order
from generator.activities.rows import Row
from generator.diagnostics import Position, Problems, plural
from generator.geometry import MM, Size

_SIZE = Size(63 * MM, 63 * MM)  # twelve fill a sheet of Letter or A4
_FEWEST_ROWS = 2
_APART = 7  # places in print order: more than a line of cards across the sheet, even of small ones
_HOW_TO_PLAY = (
    "**Memory:** lay the cards face down. Take turns to turn two over. If they match, keep them and go again. "
    "Whoever has the most pairs wins.",
    "**Snap:** deal out the cards, and take turns to put one face up in the middle. "
    "The first to spot two that match takes them.",
    "**Matching:** lay the cards face up, and put each with its partner. Then check with this key.",
)


def _check(rows: Sequence[Row], _settings: Settings, problems: Problems, at: Position) -> None:
    check_enough_rows(rows, _FEWEST_ROWS, "pairs", problems, at)
    check_answers(rows, problems)
    check_one_partner_each(rows, problems)


def _make(rows: Sequence[Row], settings: Settings) -> Game:
    order = settings.order("pairs")
    pairs = [order.shuffled(_pair(row, settings)) for row in order.shuffled(rows)]
    pieces = [first for first, _ in pairs] + _kept_apart([second for _, second in pairs], order)
    contents = f"A set has {plural(len(pieces), 'card')}, which make {plural(len(rows), 'pair')}."
    table = Table(["Question", "Answer"], [[row.question, row.answer] for row in rows])
    return Game(pieces, "pairs", _SIZE, _HOW_TO_PLAY, Key([Section("The pairs", [contents, table])]))


def _pair(row: Row, settings: Settings) -> list[Piece]:
    """Each is named by its own words, so that --card finds it."""
    return [
        Piece(
            f"{row.number} {kind}",
            " ".join(side.text.split()) or f"{settings.words.card} {row.number}",
            {"shown": side, "kind": kind},
            [side.typed],
        )
        for kind, side in (("question", row.question), ("answer", row.answer))
    ]


def _kept_apart(partners: Sequence[Piece], order: Order) -> list[Piece]:
    """They come in the order of their first cards. The last of those were only just placed, so theirs wait."""
    ready_at_once = max(len(partners) - _APART, 0)
    ready = list(partners[:ready_at_once])
    placed = []
    for partner in partners[ready_at_once:]:
        ready.append(partner)
        placed.append(ready.pop(order.below(len(ready))))
    return placed + order.shuffled(ready)


ACTIVITY = Activity("pairs", "Pairs", _check, _make, needs_backs=True)
