"""Reads a typed value like "1,200 kg" as a number and a unit."""

import re
from decimal import Decimal
from typing import NamedTuple

CURRENCIES = "$€£¥₹"  # they stand before their number

_QUANTITY = re.compile(
    rf"[~≈]?\s*(?P<sign>[-−+]?)(?P<money>[{CURRENCIES}]?)\s*"
    r"(?P<digits>[0-9]{1,3}(?:[ ,.'\u00a0\u202f][0-9]{3}){1,6}(?:[.,][0-9]{1,15})?|[0-9]{0,18}[.,]?[0-9]{1,18})\+?"
    r"\s*(?:(?P<times>thousand|million|billion|trillion)\b)?"
    r"\s*(?P<unit>(?:[^\s0-9.,+\-−–/:][^\s0-9]{0,15}(?: [^\s0-9]{1,15})?|[ck]?m[23])?)",
    re.IGNORECASE,
)
_TIMES = {"thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_DECIMAL_COMMA = frozenset({"cs", "da", "de", "es", "fi", "fr", "id", "it", "nb", "nl", "pl", "pt", "ru", "sv", "tr"})
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[.,][0-9]{3})+")

# The units of one group can be turned into each other. Each has its size in the group's first unit.
_UNITS = (
    {"m": "1", "mm": "0.001", "cm": "0.01", "km": "1000", "metre": "1", "meter": "1"}
    | {"in": "0.0254", "inch": "0.0254", "inche": "0.0254", "ft": "0.3048", "feet": "0.3048", "mile": "1609.344"},
    {"kg": "1", "mg": "0.000001", "g": "0.001", "gram": "0.001", "t": "1000", "tonne": "1000", "ton": "1000"}
    | {"lb": "0.45359237", "oz": "0.028349523125"},
    {"s": "1", "sec": "1", "second": "1", "min": "60", "minute": "60", "h": "3600", "hour": "3600", "day": "86400"}
    | {"week": "604800", "month": "2629800", "year": "31557600", "yr": "31557600"},
    {"km/h": "1", "kph": "1", "mph": "1.609344", "m/s": "3.6"},
    {"l": "1", "ml": "0.001", "litre": "1", "liter": "1"},
)


class Quantity(NamedTuple):
    amount: Decimal
    unit: str

    def in_unit(self, unit: str) -> float | None:
        """None if the two units measure different things. A bare number is taken to be in `unit` already."""
        own = _singular(self.unit)
        wanted = _singular(unit)
        if own in ("", wanted):
            return float(self.amount)
        for sizes in _UNITS:
            if own in sizes and wanted in sizes:
                return float(self.amount * Decimal(sizes[own]) / Decimal(sizes[wanted]))
        return None


def read_quantity(text: str, language: str = "") -> Quantity | None:
    """None for anything but one number: a range, a dice roll or a sentence."""
    match = _QUANTITY.fullmatch(text.strip())
    if not match:
        return None
    digits = _plain_digits(match["digits"], language)
    if digits.count(".") > 1:
        return None
    amount = Decimal(digits) * _TIMES.get((match["times"] or "").lower(), 1)
    return Quantity(-amount if match["sign"] in ("-", "−") else amount, match["money"] or match["unit"])


def _plain_digits(typed: str, language: str) -> str:
    """With a point for the decimals, and nothing between the thousands. Only "1,200" and "1.200" need the language."""
    digits = re.sub(r"[^0-9.,]", "", typed)
    marks = re.findall("[.,]", digits)
    if len(set(marks)) > 1:
        return digits.replace(marks[0], "").replace(",", ".")
    between_thousands = "." if language.partition("-")[0].lower() in _DECIMAL_COMMA else ","
    if _THOUSANDS.fullmatch(digits) and (len(marks) > 1 or marks[0] == between_thousands):
        return digits.replace(marks[0], "")
    return digits.replace(",", ".")


def _singular(unit: str) -> str:
    unit = unit.casefold().rstrip(".")
    return unit[:-1] if re.fullmatch("[a-z]{2,}s", unit) else unit
