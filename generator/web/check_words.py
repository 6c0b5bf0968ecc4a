"""A deck's checks in everyday words, for people who have never seen the file."""

import re

_COUNT = re.compile(r"""count\(((?:"[^"]*"|'[^']*'|[^()"'])*)\)""")
_ARGUMENT = re.compile(r"""(?:(\w+)\s*=\s*)?("[^"]*"|'[^']*'|[^,\s]+)""")
_SIGNS = {
    "==": "exactly",
    "!=": "different from",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
}
_WORDS = {
    "deck.total": "the number of cards",
    "deck.designs": "the number of different cards",
    "deck.max_players": "the most players",
    "deck.min_players": "the fewest players",
    "players": "the number of players",
    "*": "times",
    "+": "plus",
    "/": "divided by",
} | {sign: f"must be {words}" for sign, words in _SIGNS.items()}
_PART = re.compile(rf"""{_COUNT.pattern}|"[^"]*"|'[^']*'|[\w.]+|[=!<>]=|\S""")
_COMPARISON = re.compile(r"(\S+) ([=!<>]=|[<>]) (\S+) is false$")


def check_in_words(check: str) -> str:
    """Like: the number of “Rope” cards must be at least the number of players."""
    return _PART.sub(lambda part: _WORDS.get(part[0], part[0]) if part[1] is None else _counted(part), check)


def working_in_words(working: str) -> str:
    """The sums behind a failed check."""
    words = _COUNT.sub(_counted, working)
    words = _COMPARISON.sub(lambda sum_: f"{sum_[1]} is not {_SIGNS[sum_[2]]} {sum_[3]}", words)
    return words[:1].upper() + words[1:]


def _counted(call: re.Match[str]) -> str:
    wanted = {key or "name": value.strip("\"'") for key, value in _ARGUMENT.findall(call[1])}
    words = ["the number of"]
    words += [f"“{wanted.pop(key)}”" for key in ("name", "type") if key in wanted]
    words.append("cards")
    if "pile" in wanted:
        words.append(f"in the {wanted.pop('pile')} pile")
    words += [f"with {key} {value}" for key, value in wanted.items()]
    return " ".join(words)
