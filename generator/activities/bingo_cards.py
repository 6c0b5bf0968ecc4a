"""Which answer goes on which square. Answers are only numbers here, so the words of a list never move one.

Each card depends only on those before it, so a larger class keeps the cards of a smaller one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, count
from math import comb

from generator.activities.order import Order

Squares = tuple[int, ...]  # a card's answers row by row, without its free square
Line = frozenset[int]
Pair = tuple[int, int]

# Well over the number of squares, so that a call is not on nearly every card.
_FEWEST_FOR_4_BY_4 = 20
_FEWEST_FOR_5_BY_5 = 30
_PAIRS_ON_A_CARD = 4  # the lines through the free square of a 3 × 3 card
_MOST_TRIES = 200
_TRIES_WHEN_CROWDED = 8  # once lines must be shared, a long search gains little
_FINE = 1000  # steps of chance between one use of an answer and the next
_GAMES = 201  # odd, so that one of them is the middle one


@dataclass(frozen=True)
class Grid:
    side: int

    @property
    def free_square(self) -> int | None:
        return self.side**2 // 2 if self.side % 2 else None

    @cached_property
    def places(self) -> list[int]:
        """The squares that hold answers, counted row by row."""
        return [place for place in range(self.side**2) if place != self.free_square]

    def lines(self, card: Squares) -> list[Line]:
        """The answers in each row, column and diagonal."""
        return [frozenset([card[index] for index in line]) for line in self._lines]

    @cached_property
    def _lines(self) -> list[list[int]]:
        side = self.side
        rows = [range(start, start + side) for start in range(0, side**2, side)]
        columns = [range(start, side**2, side) for start in range(side)]
        diagonals = [range(0, side**2, side + 1), range(side - 1, side**2 - 1, side - 1)]
        lines = rows + columns + diagonals
        return [[self.places.index(place) for place in line if place != self.free_square] for line in lines]


def grid_for(answers: int) -> Grid:
    if answers >= _FEWEST_FOR_5_BY_5:
        return Grid(5)
    return Grid(4 if answers >= _FEWEST_FOR_4_BY_4 else 3)


def different_cards(answers: int) -> int:
    """The same answers in another order do not count: those cards would fill up together."""
    return comb(answers, len(grid_for(answers).places))


def fewest_answers(cards: int, at_least: int = 0) -> int:
    return next(answers for answers in count(at_least) if different_cards(answers) >= cards)


def deal(answers: int, order: Order) -> Iterator[Squares]:
    """Every different card, with answers used evenly and with lines of its own for as long as any can be found."""
    grid = grid_for(answers)
    uses = Counter[int]()
    dealt: set[frozenset[int]] = set()
    lines: set[Line] = set()
    waiting = _all_pairs(answers, order) if grid.side == 3 else []
    tries = _MOST_TRIES
    for _ in range(different_cards(answers)):
        card = _paired_card(waiting, dealt, lines, order)
        if not card:
            chosen = _least_used(answers, uses, dealt, order)
            card = _with_fewest_shared((tuple(order.shuffled(chosen)) for _ in range(tries)), grid, lines)
        if not lines.isdisjoint(grid.lines(card)):
            tries = _TRIES_WHEN_CROWDED
        uses.update(card)
        dealt.add(frozenset(card))
        lines.update(grid.lines(card))
        yield card


def cards_sharing_a_line(cards: Sequence[Squares], grid: Grid) -> int:
    holders = Counter(line for card in cards for line in grid.lines(card))
    return sum(any(holders[line] > 1 for line in grid.lines(card)) for card in cards)


def have_own_lines(cards: Iterable[Squares], grid: Grid) -> bool:
    """Stops at the first shared line, since later cards are slow to deal."""
    seen: set[Line] = set()
    for card in cards:
        if not seen.isdisjoint(grid.lines(card)):
            return False
        seen.update(grid.lines(card))
    return True


def usual_calls_to_win(cards: Sequence[Squares], grid: Grid, calls: Sequence[int], order: Order) -> int:
    """Plays many games with the calls in any order, and gives the length of the middle one."""
    lines_with: dict[int, list[Line]] = {answer: [] for answer in calls}
    for line in {line for card in cards for line in grid.lines(card)}:
        for answer in line:
            lines_with[answer].append(line)

    def play() -> int:
        left = list(calls)
        called: set[int] = set()
        while True:
            answer = left.pop(order.below(len(left)))
            called.add(answer)
            if any(map(called.issuperset, lines_with[answer])):
                return len(calls) - len(left)

    return sorted(play() for _ in range(_GAMES))[_GAMES // 2]


def _all_pairs(answers: int, order: Order) -> list[Pair]:
    """Every pair of answers, in an order where those near each other have no answer in common.

    Two answers win through the free square of a 3 × 3 card, and a short list has few pairs. A search would waste many.
    The rounds of a round-robin tournament use them all, and every answer equally.
    """
    names = order.shuffled(range(answers))
    circle = answers if answers % 2 else answers - 1
    pairs = []
    for turn in range(circle):
        if circle < answers:
            pairs.append((names[turn], names[-1]))
        for step in range(1, circle // 2 + 1):
            pairs.append((names[(turn + step) % circle], names[(turn - step) % circle]))
    return pairs


def _paired_card(waiting: list[Pair], dealt: set[frozenset[int]], lines: set[Line], order: Order) -> Squares:
    """A new 3 × 3 card that shares no line, from the first waiting pairs that make one. It uses them up."""
    grid = Grid(3)
    for pairs in combinations(waiting[: 2 * _PAIRS_ON_A_CARD], _PAIRS_ON_A_CARD):
        chosen = frozenset(chain(*pairs))
        if len(chosen) < len(grid.places) or chosen in dealt:
            continue
        card = _with_fewest_shared((_opposite(pairs, order) for _ in range(_MOST_TRIES)), grid, lines)
        if lines.isdisjoint(grid.lines(card)):
            for pair in pairs:
                waiting.remove(pair)
            return card
    waiting.clear()
    return ()


def _opposite(pairs: Sequence[Pair], order: Order) -> Squares:
    """A 3 × 3 card on which each pair faces each other across the free square."""
    turned = [order.shuffled(pair) for pair in order.shuffled(pairs)]
    return (*[pair[0] for pair in turned], *[pair[1] for pair in reversed(turned)])


def _least_used(answers: int, uses: Counter[int], dealt: set[frozenset[int]], order: Order) -> list[int]:
    """Chance settles ties. Each time that this gives an earlier card's answers, chance counts for a little more."""
    squares = len(grid_for(answers).places)
    chance = _FINE
    while True:
        ranks = [uses[answer] * _FINE + order.below(chance) for answer in range(answers)]
        chosen = sorted(range(answers), key=ranks.__getitem__)[:squares]
        if frozenset(chosen) not in dealt:
            return chosen
        chance += chance // 10


def _with_fewest_shared(layouts: Iterator[Squares], grid: Grid, lines: set[Line]) -> Squares:
    shared = {}
    for card in layouts:
        shared[card] = len(lines.intersection(grid.lines(card)))
        if not shared[card]:
            return card
    return min(shared, key=shared.__getitem__)
