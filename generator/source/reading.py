"""What a user says about how to read a card list, in place of Cardpress's guesses."""

from dataclasses import dataclass
from typing import Literal

_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "colon": ":", "equals": "=", "pipe": "|", "space": " "}


@dataclass(frozen=True)
class Reading:
    """Whatever is left at its default is worked out from the file. A column is a heading, a letter or a number."""

    separator: str | None = None  # between the sides of a card, or a word for it like "tab"
    card_separator: str | None = None  # between cards, if that is not the end of a line
    headings: int | Literal["none"] | None = None  # the number of the row that holds them
    columns: tuple[tuple[str, str], ...] = ()  # each key, and the column that fills it
    ignore: tuple[str, ...] = ()  # columns
    hidden_rows: Literal["print", "skip"] | None = None
    answers_from: Literal["0", "1"] | None = None  # the number that means a quiz's first choice
    encoding: str | None = None  # Python's name for it, if the file is not in Unicode


def separator_named(name: str) -> str:
    """The characters for a word like "tab". As in Quizlet, \\n is the end of a line."""
    return _SEPARATORS.get(name.lower()) or name.replace("\\n", "\n").replace("\\t", "\t")
