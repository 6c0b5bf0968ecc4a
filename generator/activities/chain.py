"""The closed loop that both loop cards and dominoes are made from."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.activities.activity import Settings
from generator.activities.checks import check_answers, check_enough_rows, check_one_partner_each
from generator.activities.key import Cell, Table
from generator.activities.order import Order
from generator.activities.rows import Row, Side
from generator.diagnostics import Position, Problems, lettered

FEWEST_ROWS = 3  # two pieces can only answer each other
FEWEST_TO_KEEP_APART = 5  # with fewer, every order has two neighbours side by side


class Link(NamedTuple):
    """One piece of the loop. It holds the answer to the question of the link before it."""

    place: int  # in print order, from 1
    answer: Side
    question: Side

    @property
    def code(self) -> str:
        """Letters, since a number could be taken for an answer."""
        return lettered(self.place)

    @property
    def texts(self) -> list[str]:
        return [self.answer.typed, self.question.typed]


def check_chain(rows: Sequence[Row], _settings: Settings, problems: Problems, at: Position) -> None:
    check_enough_rows(rows, FEWEST_ROWS, "a loop", problems, at)
    check_answers(rows, problems)
    check_one_partner_each(rows, problems)


def chain_of(rows: Sequence[Row], settings: Settings, purpose: str) -> list[Link]:
    """In solution order, starting with the piece that prints first."""
    asked = [rows[index] for index in scattered(len(rows), settings.order(purpose, "rows"))]
    printed = scattered(len(rows), settings.order(purpose, "print"))
    links = {step: Link(place, asked[step - 1].answer, asked[step].question) for place, step in enumerate(printed, 1)}
    return [links[(printed[0] + step) % len(rows)] for step in range(len(rows))]


def in_print_order(chain: Sequence[Link]) -> list[Link]:
    return sorted(chain, key=lambda link: link.place)


def solution(chain: Sequence[Link], piece: str) -> Table:
    """Each line has a question beside its answer, so the teacher can check it at a glance."""
    following = [*chain[1:], *chain[:1]]
    lines: list[list[Cell]] = [
        [f"**{link.code}**", link.question, after.answer, f"**{after.code}**"]
        for link, after in zip(chain, following, strict=True)
    ]
    return Table([piece.capitalize(), "Question", "Answer", f"Next {piece}"], lines)


def scattered(count: int, order: Order) -> list[int]:
    """The numbers below `count`, with none beside its neighbour. In both orders the last is beside the first.

    With too few for that, none is followed by the next one.
    """
    if count < FEWEST_ROWS:
        return list(range(count))
    banned_steps = {1, count - 1} if count >= FEWEST_TO_KEEP_APART else {1}
    while True:  # at any length, at least one try in twenty works
        numbers = order.shuffled(range(count))
        if all((numbers[index] - numbers[index - 1]) % count not in banned_steps for index in range(count)):
            return numbers
