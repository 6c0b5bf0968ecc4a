"""Works out plain sums exactly. Anything else, or anything too large, has no value."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

_LONGEST_SUM = 200  # characters, which also limits how deep its brackets go
_MOST_BITS = 1000  # in a power or a result

# Thousands may be marked by a space, an apostrophe or the mark that is not the decimal one. India groups in twos.
_WITH_POINT = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{2})*(?:[, '][0-9]{3})+|[1-9][0-9]*|0|(?=\.[0-9]))(?:\.[0-9]+)?"
_WITH_COMMA = r"(?:[1-9][0-9]{0,2}(?:[. '][0-9]{3})+|[1-9][0-9]*|0)(?:,[0-9]+)?"
# In 1/2 ÷ 1/4 each fraction is one number, but not in 2^6/4 or 2/3^2.
_FRACTION = r"(?<![/^])(?<!\^ )(?<!\^-)(?:[0-9]+ )?[0-9]+/[0-9]+(?![0-9.,]| ?\^)"
_NUMBER_WITH = {".": _WITH_POINT, ",": _WITH_COMMA}  # by decimal mark
_CLOSING = {"(": ")", "[": "]"}
NUMBER = re.compile(rf"[-+]? ?(?:{_FRACTION}|(?:{_WITH_POINT}|{_WITH_COMMA}) ?%?)")

Rounding = Callable[[Fraction], Fraction]


def values_of(text: str, rounded: Rounding = Fraction) -> list[Fraction]:
    """What a text from `sum_text` can come to, the likeliest first: 1,500 is another number in Germany.

    An estimate rounds each number before it starts.
    """
    if len(text) > _LONGEST_SUM:
        return []
    values = []
    for decimal_mark in _NUMBER_WITH:
        with suppress(ValueError, ZeroDivisionError):
            values.append(_Calculator(_tokens(text, decimal_mark, rounded)).result())
    return list(dict.fromkeys(values))


def _tokens(text: str, decimal_mark: str, rounded: Rounding) -> deque[Fraction | str]:
    tokens: deque[Fraction | str] = deque()
    for fraction, number, sign in re.findall(rf"({_FRACTION})|({_NUMBER_WITH[decimal_mark]})|(of|\S)", text):
        if fraction:
            tokens.append(rounded(sum(map(Fraction, fraction.split()), Fraction())))
        elif number:
            digits = re.sub(f"[^0-9{decimal_mark}]", "", number)
            tokens.append(rounded(Fraction(digits.replace(",", "."))))
        else:
            tokens.append(sign)
    return tokens


class _Calculator:
    """Follows the order of operations, and raises ValueError for what is not a sum."""

    def __init__(self, tokens: deque[Fraction | str]) -> None:
        self._tokens = tokens

    def result(self) -> Fraction:
        value = self._sum()
        if self._tokens:
            raise ValueError("something is left over")
        if _bits(value) > _MOST_BITS:
            raise ValueError("it is too long to write down")
        return value

    def _take(self, *signs: str) -> str:
        return str(self._tokens.popleft()) if self._tokens and self._tokens[0] in signs else ""

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._take("+", "-"):
            value += self._product() if sign == "+" else -self._product()
        return value

    def _product(self) -> Fraction:
        value = self._signed()
        while sign := self._take("×", "÷", "/", ":", "of", "("):
            if sign == "(":
                self._tokens.appendleft(sign)
            if sign in ("×", "of", "("):
                value *= self._signed()
                continue
            value /= self._signed()
            if self._take("(", "of"):
                raise ValueError("people disagree about 6 ÷ 2(1 + 2)")
        return value

    def _signed(self) -> Fraction:
        if self._take("-"):
            return -self._signed()
        self._take("+")
        value = self._term()
        if self._take("%"):
            return value / 100
        return _power(value, self._signed()) if self._take("^") else value

    def _term(self) -> Fraction:
        if opening := self._take(*_CLOSING):
            value = self._sum()
            if not self._take(_CLOSING[opening]):
                raise ValueError("a bracket is not closed")
            return value
        token = self._tokens.popleft() if self._tokens else ""
        if isinstance(token, str):
            raise ValueError("a number is missing")
        return token


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or _bits(base) * abs(exponent) > _MOST_BITS or base == exponent == 0:
        raise ValueError("it has no exact value of a sensible size")
    return base**exponent.numerator


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
