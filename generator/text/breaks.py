"""Where a line may end."""

import re

SPACES = " \u200b\u2002\u2003\u2009\u3000"
_TOKEN = re.compile(
    rf"""
    (?: [+−-]?[0-9]+ \  (?= [A-Z]{{2,3}}\b ) )?   # "2 HP" stays together
    [^{SPACES}]+?
    (?: (?<= \w\w[-/–] ) (?= [^\W\d]\w ) | (?<= — ) (?= \w ) | (?= [{SPACES}] ) | \Z )
    (?: \  [?!:;»]+ (?= \  | \Z ) )?              # French puts a space before these
    [{SPACES}]*
    | [{SPACES}]+
    """,
    re.VERBOSE,
)


def split_at_breaks(text: str) -> list[str]:
    """The stretches between the places where a line may end, each with the spaces after it."""
    return _TOKEN.findall(text)


def may_break_between(before: str, after: str) -> bool:
    return before[-1] in SPACES and after[0] not in SPACES
