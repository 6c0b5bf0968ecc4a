"""Spots the text that needs none of Unicode's tables of scripts, joining and breaks, which are slow to import."""

import re

# Latin letters, punctuation, common signs, and the stand-in for an icon. None is an emoji or joins its neighbour.
_PLAIN_LATIN = re.compile("[\x00-\u02ff\u2010-\u2027←↑→↓−☐✓✗\ufffc]*")


def is_plain_latin(text: str) -> bool:
    return text.isascii() or bool(_PLAIN_LATIN.fullmatch(text))
