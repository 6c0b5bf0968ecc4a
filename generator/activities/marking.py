"""Whether a sum's answer is surely wrong. If the question or the answer could mean something else, it is not."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial

from generator.activities.arithmetic import NUMBER, Rounding, values_of
from generator.activities.sum_text import sum_text

_LONGEST_TEXT = 400
_ASKING = re.compile(r"^(?:what is|what['’]s|how much is|work out|calculate|evaluate|find):? | ?=[ ?_□…]*$")
_OTHER_THINGS = re.compile(
    r"""
    \b[0-9]{1,2}:[0-9]{2}\b             # a time
    | ^[0-9]+([-/])[0-9]+(\1[0-9]+)+$   # a date or a phone number
    | ^[0-9]{4}-[0-9]+$                 # years
    | ^[12][0-9]{3}\ -\ [12][0-9]{3}$
    | \b0×[0-9]                         # hexadecimal
    | ×\ ?(\+|-\ )                      # 3x + 2
    | [0-9]×-                           # 3x-2
    | :.*:                              # a ratio of three
    | (^|\ )[0-9]+\ of\                 # "3 of 4"
    | ^[^%]*[0-9)]\ ?[-+][^×÷/o]*%$     # 50 + 10% may be 55
    """,
    re.VERBOSE,
)
_RANGE = re.compile(r"[0-9.,]+%?-[0-9.,]+%?")
_RATIO_OR_FRACTION = re.compile(r"[0-9.,]+(?: ?: ?|/)[0-9.,]+")
_WHOLE_DIVISION = re.compile(r"([0-9]+) ?[÷/:] ?([0-9]+)")
_OTHER_BASES = (2, 3, 4, 5, 6, 7, 8, 9, 12, 16)
_SMALLEST_ROUNDED = 100  # 60 for 7 × 8 is a mistake, but 600 for 77 × 8 is an estimate
_MOST_PLACES = 12
_AMOUNT = r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{2})?"
_SMALLEST_COIN = Fraction(5, 100)  # in countries that round a cash total


def number_in(markup: str) -> Fraction | None:
    """The value of a text that is only a number, like 0.5, 1 1/2 or 50%."""
    text = sum_text(markup) if len(markup) <= _LONGEST_TEXT else ""
    values = values_of(text) if NUMBER.fullmatch(text) else []
    return values[0] if values else None


def correction(question: str, answer: str) -> str:
    """The right answer if this one is surely wrong, and otherwise nothing. Both are in card markup."""
    if max(len(question), len(answer)) > _LONGEST_TEXT:
        return ""
    if number_in(answer) is None:
        return _money_correction(_ASKING.sub("", sum_text(question).rstrip("?. ")), sum_text(answer))
    given = sum_text(answer)
    asked = _sum_in(question, given)
    values = values_of(asked)
    if not values or any(_could_be_right(asked, value, given) for value in values) or _is_right_in(2, asked, given):
        return ""
    return _written(values[0], given)


def _money_correction(asked: str, given: str) -> str:
    """Only for prices in one currency that are added, taken away, or multiplied by a whole number."""
    if not re.fullmatch(f"[$£€]{_AMOUNT}", given):
        return ""
    currency = given[0]
    price = re.escape(currency) + _AMOUNT
    term = f"(?:[0-9]+ ?× ?{price}|{price}(?: ?× ?[0-9]+)?)"
    if not re.fullmatch(f"{term}(?: ?[-+] ?{term})*", asked):
        return ""
    amount = Decimal(given[1:])
    right = correction(asked.replace(currency, ""), f"{amount.normalize():f}")  # $3.60 may be to the nearest ten cents
    if not right or Decimal(right) < 0:  # $5 - $10 may be a range of prices
        return ""
    is_cash = Fraction(amount) == _to_nearest(_SMALLEST_COIN, Fraction(right))
    return "" if is_cash else f"{currency}{Decimal(right):.2f}"


def are_in_another_base(sums: Sequence[tuple[str, str]]) -> bool:
    """Whether one base makes all these questions and answers right. One alone may be chance, like 6 × 9 = 42."""
    texts = [(_sum_in(question, sum_text(answer)), sum_text(answer)) for question, answer in sums]
    return len(texts) > 1 and any(all(_is_right_in(base, *each) for each in texts) for base in _OTHER_BASES)


def _sum_in(question: str, given: str) -> str:
    """Without the words that ask for it. Nothing if it may be no sum."""
    whole = sum_text(question).rstrip("?. ")
    asked = _ASKING.sub("", whole)
    if _OTHER_THINGS.search(asked):
        return ""
    values = values_of(asked)
    if not values:
        return ""
    if _RATIO_OR_FRACTION.fullmatch(asked):
        is_division = values[0].denominator == 1 and given.isdecimal()
        return asked if is_division or whole.endswith("=") else ""
    if NUMBER.fullmatch(asked) or (_RANGE.fullmatch(asked) and values[0] <= 0 and asked == whole):
        return ""
    return asked


def _could_be_right(asked: str, value: Fraction, given: str) -> bool:
    return any(
        answer == value
        or ("%" in asked and answer == value * 100)
        or _is_rounded(value, answer, given)
        or _is_estimate(asked, value, answer)
        or _is_remainder(asked, answer)
        for answer in values_of(given)
    )


def _is_rounded(value: Fraction, answer: Fraction, given: str) -> bool:
    """Up or down, to as many places as the answer has."""
    if "/" in given:
        return False
    decimals = re.search(r"[.,]([0-9]+) ?%?$", given)
    step = Fraction(1, 10 ** len(decimals[1])) if decimals else Fraction(1)
    return abs(value - answer) < (step / 100 if "%" in given else step)


def _is_estimate(asked: str, value: Fraction, answer: Fraction) -> bool:
    """A round answer may come from rounding the result, and any may come from rounding the numbers first."""
    digits = str(abs(answer.numerator))
    step = 10 ** (len(digits) - len(digits.rstrip("0")))
    if answer.denominator == 1 and answer and abs(value) >= _SMALLEST_ROUNDED:
        is_near = abs(value - answer) <= Fraction(step, 2)
        if is_near and abs(value - answer) < abs(value) / 3:
            return True
    roundings: list[Rounding] = [_to_one_figure, *(partial(_to_nearest, unit) for unit in (1, 10, 100, 1000))]
    return any(answer in values_of(asked, rounding) for rounding in roundings)


def _to_nearest(step: Fraction | int, number: Fraction) -> Fraction:
    """A number smaller than the step stays, as the 8 does in 48 × 8."""
    return number if number < step else Fraction(math.floor(number / step + Fraction(1, 2)) * step)


def _to_one_figure(number: Fraction) -> Fraction:
    return _to_nearest(Fraction(10) ** math.floor(math.log10(number)), number) if number else number


def _is_remainder(asked: str, answer: Fraction) -> bool:
    division = _WHOLE_DIVISION.fullmatch(asked)
    return division is not None and answer != 0 and answer == int(division[1]) % int(division[2])


def _is_right_in(base: int, asked: str, given: str) -> bool:
    try:
        in_tens = [re.sub("[0-9]+", lambda digits: str(int(digits[0], base)), text) for text in (asked, given)]
    except ValueError:
        return False
    return bool(set(values_of(in_tens[0])) & set(values_of(in_tens[1])))


def _written(value: Fraction, given: str) -> str:
    """As a fraction if the given answer is one, or if its decimals do not end."""
    scaled = value * 10**_MOST_PLACES
    if value.denominator == 1 or "/" in given or scaled.denominator != 1:
        return str(value)
    return f"{Decimal(f'{scaled}e-{_MOST_PLACES}'):f}".rstrip("0")
