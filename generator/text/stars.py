"""Which stars switch bold and italic, and which mean "times". web/page/markup.js has the same rules."""

import re

_STYLES = {1: ("italic",), 2: ("bold",), 3: ("bold", "italic")}
_CONTEXT = 3  # characters on each side of the stars are enough to tell
_NUMBER = r"[-−+$€£]?\.?\d"
_STARTS_NUMBER = re.compile(_NUMBER)
# A Greek letter alone is a symbol, like π. Beside another, it is part of a word.
_STARTS_TERM = re.compile(rf"{_NUMBER}|[-−]?[A-Za-z(]|√|[α-ω](?![ά-ώ])")
_ENDS_TERM = re.compile(r"(?:[A-Za-z0-9²³%°)\]]|(?<![Ά-ώ])[α-ω])\Z")


def paired_stars(text: str, stars: list[re.Match[str]]) -> dict[int, set[str]]:
    """The styles that each group of stars switches on or off, by its offset. The rest print as stars."""
    switches: dict[int, set[str]] = {}
    opened: dict[str, re.Match[str]] = {}
    for group in stars:
        for style in _STYLES.get(len(group[0]), ()):
            opener = opened.get(style)
            if opener and _before(group)[-1:].strip() and not _are_times(text, opener, group, style):
                switches.setdefault(opened.pop(style).start(), set()).add(style)
                switches.setdefault(group.start(), set()).add(style)
            elif _after(group)[:1].strip() and not _follows_number(group):
                opened[style] = group
    return switches


def _follows_number(group: re.Match[str]) -> bool:
    """As in 5*3 and (a+b)*c, where a style never starts."""
    last = _before(group)[-1:]
    after = _after(group)
    starts_factor = after[:1].isalnum() or after[:1] == "(" or bool(_STARTS_NUMBER.match(after))
    return (last.isdigit() or last == ")") and starts_factor


def _are_times(text: str, opener: re.Match[str], closer: re.Match[str], style: str) -> bool:
    """Whether the stars that would close a style are part of a sum instead."""
    has_number_next = bool(_STARTS_NUMBER.match(_after(closer)))
    if _before(opener)[-1:].isalpha() and _STARTS_NUMBER.match(_after(opener)) and has_number_next:
        return True  # x**2 + y**2
    if style != "italic":
        return False
    if _ENDS_TERM.search(_before(opener)) and _STARTS_TERM.match(_after(closer)):
        return True  # a*b*c
    is_between_numbers = len(closer[0]) == 1 and _before(closer)[-1].isdecimal() and has_number_next
    return is_between_numbers and len(text[opener.end() : closer.start()].split()) > 1  # *Deal 5*3 damage*


def _before(group: re.Match[str]) -> str:
    return group.string[max(group.start() - _CONTEXT, 0) : group.start()]


def _after(group: re.Match[str]) -> str:
    return group.string[group.end() : group.end() + _CONTEXT]
