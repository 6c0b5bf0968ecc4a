"""The kinds of single value that decks and templates share."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from generator.color import parse_color
from generator.diagnostics import Fault, listed, quoted
from generator.geometry import CARD_SIZES, parse_card_size, parse_length
from generator.source.schema import Value

NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def parse_count(text: str) -> int:
    typed = unicodedata.normalize("NFKC", text).strip().lower().removesuffix("e+00")
    # "1,000" and "1.000" could be one or a thousand, so three zeros are not taken as decimals.
    if match := re.fullmatch(r"[x×+]?\s*([0-9]{1,15})(?:[.,]00?)?\s*[x×]?", typed):
        return int(match[1])
    if typed in NUMBER_WORDS:
        hint = f"write it in digits: {NUMBER_WORDS.index(typed)}"
    elif typed.startswith(("-", "−")):
        hint = "a count cannot be negative; 0 keeps a card out of print"
    elif re.fullmatch(r"\d+([., ]\d{3})+", typed):
        hint = "write the digits alone, with no comma, full stop or space"
    elif re.fullmatch(r"\d*[.,]\d+", typed):
        hint = "cards come in whole numbers, so round it up or down"
    else:
        hint = "write a whole number in digits, like 4"
    raise Fault("bad-count", f"{quoted(text)} is not a count", hint)


def parse_number(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?|\.[0-9]+", text.strip()):
        raise Fault("bad-value", f"{quoted(text)} is not a number of 0 or more", "write it like 2 or 1.5")
    return float(text)


def parse_switch(text: str) -> bool:
    if (value := _SWITCH.get(text.strip().lower())) is None:
        raise Fault("bad-value", f"{quoted(text)} is not yes or no", "write yes or no")
    return value


def one_of(choices: Collection[str], other_words: Mapping[str, str] | None = None) -> Value:
    """`other_words` are what people may type for a choice."""

    def parse(text: str) -> str:
        typed = text.strip().lower().replace("centre", "center")
        typed = (other_words or {}).get(typed, typed)
        if typed not in choices:
            message = f"{quoted(text)} is not one of the choices here"
            raise Fault("bad-value", message, f"use {listed(choices)}", word=typed, choices=choices)
        return typed

    return Value(listed(choices), parse, {"enum": list(choices)})


TEXT = Value("text", str.strip)
NAME = Value("a name", lambda text: " ".join(text.split()))
FILE = Value("a file name", str.strip, {"type": "string"})
COUNT = Value("a whole number", parse_count, {"type": "integer", "minimum": 0})
NUMBER = Value("a number", parse_number, {"type": "number", "minimum": 0})
SWITCH = Value("yes or no", parse_switch, {"enum": [True, False, *_SWITCH]})
COLOR = Value("a colour", parse_color, {"type": "string"})
LENGTH = Value("a length", parse_length, {"type": ["string", "integer"]})
CARD_SIZE = Value("a card size", parse_card_size, {"type": "string", "examples": [*CARD_SIZES, "70x120mm"]})
