"""A pile's balance as charts, which the terminal, the report and the editor each draw in their own way."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from generator.balance.judge import PileBalance, card_name
from generator.balance.power import USUAL_POINTS, Power
from generator.balance.quantities import CURRENCIES
from generator.balance.stats import Stat
from generator.diagnostics import listed, plural

_MOST_CARDS = 16  # that get a bar each
_MOST_VALUES = 12  # that get a bar each. More are put into ranges
_RANGES = 8
_TICKS = 5
_ROUND_STEPS = (1, 2, 5, 10)
_MOST_CHANCES = 60
_MOST_NAMED_DOTS = 4
_LONGEST_WORDS = 40
_DOT_PLACES = 2  # decimals. Cards that are closer than this share a dot


@dataclass(frozen=True)
class Row:
    label: str
    value: float
    shown: str


@dataclass(frozen=True)
class Bars:
    title: str
    note: str
    rows: Sequence[Row]


@dataclass(frozen=True)
class Tick:
    along: float  # from 0 to 1
    label: str


@dataclass(frozen=True)
class Dot:
    x: float  # from 0 at the left to 1
    y: float  # from 0 at the bottom to 1
    cards: int
    is_outlier: bool
    name: str  # to write beside it


@dataclass(frozen=True)
class Scatter:
    title: str
    note: str
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    dots: Sequence[Dot]
    x_label: str = "Cost"
    y_label: str = "Power"


def short(words: str) -> str:
    return words if len(words) <= _LONGEST_WORDS else f"{words[: _LONGEST_WORDS - 1]}…"


def figure(number: float) -> str:
    """Like 1,200, 2.5 or 0.004."""
    if 0 < abs(number) < 1:
        return f"{number:.3g}"
    return f"{number + 0.0:,.2f}".rstrip("0").rstrip(".")  # adding zero turns -0 into 0


def with_unit(figures: str, stat: Stat) -> str:
    if not stat.unit:
        return figures
    return f"{stat.unit}{figures}" if stat.unit in CURRENCIES else f"{figures} {stat.unit}"


def stat_bars(stat: Stat, where: str) -> Bars:
    """A bar for each card if there are few and most differ, since counting them would give bars all alike."""
    numbers = stat.numbers.values()
    is_by_card = len(numbers) <= _MOST_CARDS and len(set(numbers)) * 2 > len(numbers) and min(numbers) >= 0
    rows = _card_rows(stat) if is_by_card else _count_rows(stat)
    middle = with_unit(figure(median(numbers)), stat)
    note = f"{stat.better.capitalize()} counts as better. The middle number is {middle}."
    unit = f", in {stat.unit}" if stat.unit else ""
    return Bars(f"{short(stat.label)}{unit}{where}", note, rows)


def _card_rows(stat: Stat) -> list[Row]:
    best_first = sorted(stat.numbers, key=stat.score, reverse=True)
    return [Row(short(card_name(card)), stat.numbers[card], figure(stat.numbers[card])) for card in best_first]


def _count_rows(stat: Stat) -> list[Row]:
    """How many cards have each number, copies included."""
    copies: Counter[float] = Counter()
    for card, number in stat.numbers.items():
        copies[number] += card.count
    if len(copies) <= _MOST_VALUES:
        counts = [(figure(number), count) for number, count in sorted(copies.items())]
    else:
        counts = _in_ranges(copies)
    return [Row(label, count, plural(count, "card")) for label, count in counts]


def chance_bars(balance: PileBalance, where: str) -> Bars:
    chances = list(balance.chances)
    note = "Each card picks its best stat, against one other card from the shuffled pile. A tie is not a win."
    if len(chances) > _MOST_CHANCES:
        half = _MOST_CHANCES // 2
        chances = chances[:half] + chances[-half:]
        note += f" These are the {half} best and the {half} worst cards."
    rows = []
    for each in chances:
        share = each.record.share(each.record.wins)
        rows.append(Row(f"{short(card_name(each.card))}: {short(each.stat.label)}", share, f"{share:.1%}"))
    return Bars(f"Chance of winning{where}", note, rows)


def power_scatter(power: Power, balance: PileBalance, where: str) -> Scatter:
    xs = _round_marks([0, *(power.costs[card] for card in power.powers)], _TICKS)
    ys = _round_marks([0, *power.powers.values()], _TICKS)
    spots = {card: (_along(power.costs[card], xs), _along(each, ys)) for card, each in power.powers.items()}
    outliers = [each.card for each in balance.outliers if each.card in spots]
    names = {spots[card]: short(card_name(card)) for card in outliers[:_MOST_NAMED_DOTS]}
    marked = {spots[card] for card in outliers}
    dots = [Dot(*spot, cards, spot in marked, names.get(spot, "")) for spot, cards in Counter(spots.values()).items()]
    note = (
        f"{_power_means(power)} Each dot is a card, or several with the same cost and power. "
        "Cards near the top left give a lot for a little."
    )
    return Scatter(f"Cost against power{where}", note, _ticks(xs), _ticks(ys), dots)


def _power_means(power: Power) -> str:
    added = [short(stat.label) for stat in power.stats if stat.better == "higher"]
    taken = [short(stat.label) for stat in power.stats if stat.better == "lower"]
    words = f"Power is {' + '.join(added) or '0'}"
    if taken:
        words += f", minus {listed(taken, 'and')}"
    if power.is_scaled:
        words += f", with each scaled so that its middle number is worth {USUAL_POINTS}"
    return f"{words}."


def _in_ranges(copies: Counter[float]) -> list[tuple[str, int]]:
    """Equal ranges. If those would put most numbers into one bar, the ranges grow instead: 10, 20, 50, 100."""
    numbers = sorted(copies)
    marks = _round_marks(numbers, _RANGES)
    if numbers[0] >= 0 and median(numbers) < marks[1]:
        marks = _growing_marks(numbers)
    if marks[-1] <= numbers[-1]:
        marks.append(2 * marks[-1] - marks[-2])
    counts: Counter[int] = Counter()
    for number, count in copies.items():
        counts[max(bisect_right(marks, number) - 1, 0)] += count
    ranges = enumerate(pairwise(marks))
    return [(f"{figure(low)} to under {figure(high)}", counts[index]) for index, (low, high) in ranges]


def _growing_marks(numbers: Sequence[float]) -> list[float]:
    smallest = next(number for number in numbers if number > 0)
    exponents = range(math.floor(math.log10(smallest)), math.floor(math.log10(numbers[-1])) + 2)
    marks = [step * 10.0**exponent for exponent in exponents for step in _ROUND_STEPS[:-1]]
    marks = marks[max(bisect_right(marks, smallest) - 1, 0) : bisect_right(marks, numbers[-1]) + 1]
    if len(marks) > _MOST_VALUES:
        marks = [10.0**exponent for exponent in exponents]
    return marks if numbers[0] else [0, *marks]


def _round_marks(numbers: Collection[float], about: int) -> list[float]:
    """Evenly spaced round numbers that reach from the lowest to the highest."""
    low = min(numbers)
    high = max(numbers) if max(numbers) > low else low + 1
    rough = (high - low) / about
    exponent = math.floor(math.log10(rough))
    step = min((each * 10.0**exponent for each in _ROUND_STEPS), key=lambda each: abs(each - rough))
    if all(float(number).is_integer() for number in numbers):
        step = max(step, 1)
    return [round(index * step, -exponent) for index in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _along(number: float, marks: Sequence[float]) -> float:
    return round((number - marks[0]) / (marks[-1] - marks[0]), _DOT_PLACES)


def _ticks(marks: Sequence[float]) -> list[Tick]:
    return [Tick(_along(mark, marks), figure(mark)) for mark in marks]
