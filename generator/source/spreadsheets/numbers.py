"""A number as its cell shows it: a workbook stores 001 as 1, and 50% as 0.5."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_GENERAL_WIDTH = 11
_SMALLEST_ROUNDED = 0.0001
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^\]]*\]'
_FORMAT = re.compile(rf"((?:{_LITERAL}|[^0#?])*)([0#?][0#?,]*)(?:\.([0#?]*))?((?:{_LITERAL}|[^0#?])*)")
_NO_DIGITS = re.compile(rf"(?:{_LITERAL}|[-–—?$€£ ])*+")


def as_shown(number: float, number_format: str) -> str | None:
    """None if the format is one that this does not know."""
    plain = f"{number:.15g}"
    sections = number_format.split(";")
    chosen = _section_for(number, len(sections))
    pattern = sections[chosen]
    if not number_format or pattern.lower() in ("general", "@") or not abs(number) < 1e15:
        return _general(number)
    if number == 0 and _NO_DIGITS.fullmatch(pattern) and not re.search(r"\[[<>=]", number_format):
        return _words(pattern).replace("?", "").strip()  # a zero that is hidden, or shown as a dash
    if not pattern:
        return ""
    sign = "-" if number < 0 and not chosen else ""
    if fraction := re.fullmatch(r"#?\\? ?\?+/(\?+)", pattern):
        whole, part = divmod(Fraction(abs(number)).limit_denominator(10 ** len(fraction[1][:3]) - 1), 1)
        return sign + (" ".join(str(each) for each in (whole, part) if each) or "0")
    if len(pattern) > 100 or not (match := _FORMAT.fullmatch(pattern)) or re.search(r"\[[<>=]|,$", pattern):
        return None
    before, digits, decimals, after = match.groups("")
    value = abs(Decimal(plain)) * (100 if "%" in re.sub(_LITERAL, "", before + after) else 1)
    rounded = value.quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP, Context(prec=200))
    whole_digits, _, rest = f"{rounded:{',' if ',' in digits else ''}f}".partition(".")
    rest = rest.rstrip("0").ljust(decimals.count("0"), "0")
    whole_digits = whole_digits.zfill(digits.count("0"))
    figure = f"{whole_digits}.{rest}" if rest else whole_digits
    return f"{sign}{_words(before)}{figure}{_words(after)}".strip()


def _general(number: float) -> str:
    """Decimals are rounded to fit the width that Excel gives them. A whole number keeps all its digits."""
    is_tiny = abs(number) < _SMALLEST_ROUNDED and round(number, _GENERAL_WIDTH - len("0.")) != number
    if is_tiny or not 0 < abs(number) < 1e15:
        return f"{number:.6G}" if number else "0"
    decimals = max(_GENERAL_WIDTH - len(f"{int(abs(number))}."), 0)
    rounded = Decimal(f"{number:.15g}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    return f"{rounded.normalize():f}"


def _section_for(number: float, sections: int) -> int:
    """A format may have one section for positive numbers, one for negative ones and one for zero."""
    if number < 0 and sections > 1:
        return 1
    return 2 if number == 0 and sections > 2 else 0


def _words(pattern: str) -> str:
    def literal(match: re.Match[str]) -> str:
        text = match[0]
        if text.startswith("[$"):  # a currency sign and its region
            return text[2:-1].partition("-")[0]
        if text[0] == '"':
            return text[1:-1]
        return text[1] if text[0] == "\\" else ""

    return re.sub(_LITERAL, literal, pattern)
