"""The ready-made parts of rulebooks and reports. Each is made from the deck, so it cannot disagree with the cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from generator.deck.model import Card, Pile
from generator.deck.scope import DeckScope, require_known
from generator.deck.settings import Report
from generator.diagnostics import Fault, Position, listed, plural, quoted
from generator.documents.blocks import (
    Block,
    Body,
    Break,
    ColumnBreak,
    Heading,
    ItemList,
    Table,
    english,
    marked,
)
from generator.documents.card_reference import reference_table
from generator.documents.figures import galleries, labelled_card
from generator.documents.pen import Pen
from generator.documents.tallies import Grouping, pile_contents, pile_heading, tally
from generator.expressions.budget import spend
from generator.expressions.data import Function
from generator.frame import Frame, Region
from generator.rules.odds import MOST_DICE, chance_to_beat, chance_within, percent
from generator.text.markup import escape

_DEFAULT_DRAWS = Report().draws
_MOST_NAMED = 8  # different cards of a pile; more are summed up
_FACE_SCALE = 0.66  # of a card's real size
_FACES_IN_A_COLUMN = 4  # more run across the page
_MOST_DRAWS = 1000
_MOST_COLUMNS = 12
_LABELS = {
    "name": "**Name**",
    "type": "**Type**, also shown by the colour and the corner symbol",
    "text": "**What it does**",
    "flavor": "**Story**, which is not a rule",
    "copies": "**How many** are in its pile",
}


@dataclass
class Part:
    """Blocks that are made once it is known where they go."""

    name: str
    blocks: Callable[[Position], list[Block]]

    def __str__(self) -> str:
        raise Fault("bad-expression", f"{self.name} cannot be used as text", "put it on a line of its own")

    __repr__ = __str__


class Parts:
    """Users call these from a rulebook, so each checks its arguments, and spends steps in line with its work."""

    def __init__(self, scope: DeckScope, front_of: Callable[[Card], Frame | None], pen: Pen) -> None:
        self._scope = scope
        self._deck = scope.deck
        self._front_of = front_of
        self._pen = pen

    def functions(self) -> dict[str, Function]:
        examples: dict[Callable[..., Part], str] = {
            self.components: "",
            self.card_reference: 'pile="items"',
            self.faces: '"Rope", "Raft"',
            self.how_to_read: '"Rope"',
            self.draw_odds: '"items", draws=[1, 5]',
            self.dice_odds: "1, 2, 3",
            self.page_break: "",
            self.column_break: "",
        }
        return {run.__name__: Function(run.__name__, run, f"{run.__name__}({how})") for run, how in examples.items()}

    def page_break(self) -> Part:
        return Part("page_break", lambda _: [Break(new_page=True)])

    def column_break(self, *, page: Any = False) -> Part:
        new_page = checked_switch("page", page)
        return Part("column_break", lambda _: [ColumnBreak(new_page)])

    def components(self) -> Part:
        spend(sum(1 + len(pile.cards) / 100 for pile in self._deck.piles))
        lines = [pile_contents(pile, _MOST_NAMED) for pile in self._deck.piles if pile.total]
        return Part(
            "components",
            lambda at: [ItemList([("•", [Body(marked(line, at, self._deck.maths))]) for line in lines], at)],
        )

    def card_reference(self, /, **fields: Any) -> Part:
        cards = [card for card in self._scope.find(**fields) if card.count]
        spend(len(cards) * 5)
        by_pile: dict[Pile, list[Card]] = {}
        for card in cards:
            by_pile.setdefault(self._scope.pile_of[card], []).append(card)

        def blocks(at: Position) -> list[Block]:
            made: list[Block] = []
            for pile, members in by_pile.items():
                if len(by_pile) > 1:
                    made.append(Heading(pile_heading(pile, at, self._deck.maths), 3))
                made.append(reference_table(self._deck, members, at))
            return made

        return Part("card_reference", blocks)

    def faces(self, /, *names: Any, **fields: Any) -> Part:
        cards = [self._scope.first(name, **fields) for name in names] or self._scope.find(**fields)
        spend(len(cards) * 20)
        fronts = [front for card in cards if (front := self._front_of(card))]
        wide = len(fronts) > _FACES_IN_A_COLUMN
        return Part("faces", lambda at: [*galleries(fronts, _FACE_SCALE, at, wide)])

    def how_to_read(self, name: Any, /, **wording: Any) -> Part:
        spend(50)
        front = self._front_of(self._scope.first(name))
        if not front:
            return Part("how_to_read", lambda _: [])
        shown = [item.field for item in front.all_items() if isinstance(item, Region)]
        for field in wording:
            require_known("field", field, shown, f"the front of {quoted(name)}")
        labels = _LABELS | {key: f"**{field.label}**" for key, field in self._deck.fields.items()} | wording

        def blocks(at: Position) -> list[Block]:
            words = {field: marked(str(text), at, self._deck.maths) for field, text in labels.items() if str(text)}
            return [labelled_card(front, words, self._pen, at)]

        return Part("how_to_read", blocks)

    def draw_odds(self, pile: Any = None, /, draws: Sequence[int] = _DEFAULT_DRAWS, by: Grouping = "card") -> Part:
        found = self._scope.find() if pile is None else self._scope.find(pile=pile)
        cards = [card for card in found if card.count]
        if not (0 < len(draws) <= _MOST_COLUMNS and all(isinstance(n, int) and 0 < n <= _MOST_DRAWS for n in draws)):
            message = f"draws must be 1 to {_MOST_COLUMNS} whole numbers, each from 1 to {_MOST_DRAWS:,}"
            raise Fault("bad-value", message, "write it like [1, 3, 5]")
        if by not in get_args(Grouping):
            raise Fault("bad-value", f"odds cannot be given by {quoted(by)}", 'use by="card" or by="type"')
        spend(len(cards) * 2)
        copies = tally(cards, by)
        total = sum(card.count for card in cards)
        columns = list(dict.fromkeys(min(int(n), total) for n in draws))
        odds = {number: [percent(chance_within(number, total, n)) for n in columns] for number in set(copies.values())}
        header = [by.title(), "Copies", *(plural(n, "draw").replace(" ", "\n") for n in columns)]
        rows = [[name, f"{number:,}", *odds[number]] for name, number in copies.items()]
        return Part("draw_odds", lambda at: [_number_table(header, rows, at, self._deck.maths)] if rows else [])

    def dice_odds(self, /, *dice: Any, exact: bool = False) -> Part:
        """`dice` are numbers of dice, or the name of the field that holds them."""
        spend(500)
        if len(dice) == 1 and isinstance(dice[0], str):
            require_known("field", dice[0], self._deck.fields)
            pairs: list[tuple[Any, str]]
            pairs = [(card.values[dice[0]], card.name) for _, card in self._deck.cards() if dice[0] in card.values]
        else:
            pairs = [(number, "") for number in dice]
        if not pairs or not all(isinstance(number, int) and 1 <= number <= MOST_DICE for number, _ in pairs):
            raise Fault(
                "bad-value", f"dice odds need whole numbers of dice, from 1 to {MOST_DICE}", "check the numbers"
            )
        numbers = sorted({int(number) for number, _ in pairs})
        rows = []
        for mine in numbers:
            names = listed(dict.fromkeys(name for number, name in pairs if number == mine and name), most=3)
            chances = [chance_to_beat(mine, theirs) for theirs in numbers]
            cells = [f"{float(chance):.2%}\n{chance}" if exact else percent(chance) for chance in chances]
            rows.append([f"{names} ({mine})" if names else plural(mine, "die", "dice"), *cells])
        header = ["Chance to beat", *(plural(number, "die", "dice") for number in numbers)]
        return Part("dice_odds", lambda at: [_number_table(header, rows, at, self._deck.maths)])


def checked_switch(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise Fault("bad-value", f"{name} cannot be {quoted(value)}", f"write {name}=true or {name}=false")
    return value


def _number_table(header: list[str], rows: list[list[str]], at: Position, maths: bool) -> Table:
    cells = [[marked(row[0], at, maths), *(marked(escape(cell), at) for cell in row[1:])] for row in rows]
    return Table([english(marked(heading, at)) for heading in header], cells, ["start", *["right"] * (len(header) - 1)])
