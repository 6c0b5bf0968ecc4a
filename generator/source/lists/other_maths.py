"""Maths as Anki and chat programs mark it, like \\( x^2 \\)."""

import re

from generator.dollars import MASK, formulas_in, masked

_OTHER_MATHS = re.compile(r"\\\((.{1,1000}?)\\\)|\\\[(.{1,1000}?)\\\]|\[\$\$?\](.{1,1000}?)\[/\$\$?\]")
_ESCAPED_BRACKETS = re.compile(r"\\\[[\w ,.]*\\\]")


def with_dollars(text: str, is_markdown: bool = False) -> str:
    """Markdown also writes plain square brackets with backslashes, so there they need a sign between them."""

    def converted(found: re.Match[str]) -> str:
        if is_markdown and _ESCAPED_BRACKETS.fullmatch(found[0]):
            return found[0]
        return _between_dollars(found)

    return _OTHER_MATHS.sub(converted, text)


def all_maths_masked(text: str) -> str:
    """A text of the same length, in which a search finds nothing inside maths, however that is marked."""

    def hidden(found: re.Match[str]) -> str:
        return found[0] if _between_dollars(found) == found[0] else MASK * len(found[0])

    return _OTHER_MATHS.sub(hidden, masked(text)) if "\\" in text or "$" in text else text


def _between_dollars(found: re.Match[str]) -> str:
    formula = f"${found[found.lastindex or 0].strip()}$"
    before = found.string[max(found.start() - 1, 0) : found.start()]
    after = found.string[found.end() : found.end() + 1]
    return formula if formulas_in(before + formula + after) == [formula] else found[0]
