"""What a user says in place of Cardpress's guesses. The deck's keys, the flags and the keywords follow from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from generator.diagnostics import Fault, quoted
from generator.source.encoding_names import parse_encoding
from generator.source.reading import Reading
from generator.source.schema import Either, Key, ListOf, MapOf, Value
from generator.source.values import NAME, one_of


class Override(NamedTuple):
    value: Value
    metavar: str
    help: str


@dataclass(frozen=True)
class Overrides:
    """From the command line or from Python. They win over the deck's own settings."""

    reading: Reading = field(default_factory=Reading)
    template: str = ""

    def then(self, later: "Overrides") -> "Overrides":
        return Overrides(combined(self.reading, later.reading), later.template or self.template)


def _heading_row(text: str) -> int | Literal["none"]:
    typed = text.strip().lower()
    if typed in ("none", "no", "false", "0"):
        return "none"
    if typed in ("yes", "true"):
        return 1
    if not typed.isdecimal() or len(typed) > len("1000000"):
        raise Fault("bad-value", f"{quoted(text)} is not the number of a row", "write a number like 1, or none")
    return int(typed)


_SEPARATOR = Value("text", str)
OVERRIDES = {
    "template": Override(NAME, "NAME", "The template of every card."),
    "headings": Override(Value("a number, or none", _heading_row), "ROW", "The row that has the headings, or none."),
    "front": Override(NAME, "COLUMN", "The column for the front: its heading, letter or number."),
    "back": Override(NAME, "COLUMN", "The column for the back, or none."),
    "columns": Override(NAME, "KEY=COLUMN", "Which column is which, like count=Stock."),
    "ignore": Override(NAME, "COLUMN", "A column to leave off the cards."),
    "separator": Override(_SEPARATOR, "TEXT", "What stands between the sides of a card, like tab, brackets or ::."),
    "card_separator": Override(_SEPARATOR, "TEXT", "What stands between cards, if that is not a new line."),
    "hidden_rows": Override(one_of(("print", "skip")), "print|skip", "What to do with a workbook's hidden rows."),
    "answers_from": Override(one_of(("0", "1")), "0|1", "The number that means a quiz's first choice."),
    "encoding": Override(
        Value("an encoding", parse_encoding),
        "NAME",
        "For a list that is not in UTF-8: western, mac, turkish, central-european, or a name like windows-1251.",
    ),
}
# Under `cards:` in a deck, which has a `template:` of its own.
READING_KEYS = {name: Key(each.value, each.help) for name, each in OVERRIDES.items() if name != "template"} | {
    "columns": Key(MapOf("pairs like {name: Titel}", NAME), "Which column is which."),
    "ignore": Key(Either(NAME, ListOf("a list of columns", NAME)), "Columns to leave off the cards."),
}
_PLAIN = ("separator", "card_separator", "headings", "hidden_rows", "answers_from", "encoding")
_SIDES = {"front": "name", "back": "back"}


def read_reading(given: Mapping[str, Any]) -> Reading:
    """From good values, by the names of their overrides."""
    columns = dict(given.get("columns", {}))
    columns |= {key: given[side] for side, key in _SIDES.items() if side in given}
    ignore = given.get("ignore", ())
    return Reading(
        columns=tuple(columns.items()),
        ignore=(ignore,) if isinstance(ignore, str) else tuple(ignore),
        **{name: given[name] for name in _PLAIN if name in given},
    )


def combined(deck: Reading, given: Reading) -> Reading:
    """A column that `given` names loses what the deck said of it."""
    named = {column.casefold() for column in (*dict(given.columns).values(), *given.ignore)}
    columns = {key: column for key, column in deck.columns if column.casefold() not in named} | dict(given.columns)
    ignore = [column for column in deck.ignore if column.casefold() not in named]
    plain = {name: getattr(given, name) for name in _PLAIN if getattr(given, name) is not None}
    return replace(deck, columns=tuple(columns.items()), ignore=(*ignore, *given.ignore), **plain)


def take_overrides(keywords: dict[str, Any]) -> Overrides:
    """Removes the overrides from these keywords. Raises a ValueError that starts with the flag of a bad one."""
    given = {}
    for name in OVERRIDES:
        value = keywords.pop(name, None)
        if value not in (None, (), ""):
            try:
                given[name] = _parsed(name, value)
            except Fault as fault:
                raise ValueError(f"{flag_name(name)}: {fault.message}; {fault.full_hint()}") from None
    return Overrides(read_reading(given), given.get("template", ""))


def flag_name(name: str) -> str:
    return "column" if name == "columns" else name.replace("_", "-")


def _parsed(name: str, value: Any) -> Any:
    parse = OVERRIDES[name].value.parse
    several = value if isinstance(value, list | tuple) else [value]
    if name == "ignore":
        return [parse(str(each)) for each in several]
    if name == "columns":
        pairs = value.items() if isinstance(value, Mapping) else map(_key_and_column, several)
        return {parse(str(key)): parse(str(column)) for key, column in pairs}
    return parse(str(value))


def _key_and_column(text: object) -> tuple[str, str]:
    key, _, column = str(text).partition("=")
    if not key.strip() or not column.strip():
        raise Fault("bad-value", f"{quoted(text)} is not a key and a column", "write it like count=Stock")
    return key, column
