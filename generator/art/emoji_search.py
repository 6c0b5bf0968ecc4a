"""Finds colour pictures by everyday words, in several languages."""

import json
import re
import unicodedata
from functools import cache
from typing import NamedTuple

from generator.art.archive import Archive
from generator.art.emoji import PREFIX, WORDS_FILE, emoji_names, name_of_character

LANGUAGES = ("en", "es", "fr", "de", "it", "pt")
_SHORTEST_STEM = 3  # fewer letters would be the start of too many words


class _Entry(NamedTuple):
    """What one language calls one picture."""

    name: str
    title: tuple[str, ...]  # the words of its name in that language
    words: frozenset[str]  # those, and its keywords


def search_emoji(words: list[str]) -> list[str]:
    """Exact names come first, then names that hold the words, then keywords, then words that start that way."""
    typed = " ".join(words).lower().replace(PREFIX, "")
    if name := name_of_character(typed):
        return [name]
    wanted = _words(typed)
    if typed.strip() and not wanted:
        return []
    ranked = [(rank, entry) for entry in _entries() if (rank := _rank(wanted, entry)) is not None]
    ranked.sort(key=lambda pair: (pair[0], len(pair[1].title), len(pair[1].name)))
    return list(dict.fromkeys(entry.name for _, entry in ranked))


def _rank(wanted: tuple[str, ...], entry: _Entry) -> int | None:
    """Lower is better. None if it does not match."""
    if not all(word in entry.words or _starts_one(word, entry.words) for word in wanted):
        return None
    matches = (wanted == entry.title, set(wanted) <= set(entry.title), set(wanted) <= entry.words, True)
    return matches.index(True)


def _starts_one(start: str, words: frozenset[str]) -> bool:
    return len(start) >= _SHORTEST_STEM and any(word.startswith(start) for word in words)


@cache
def _entries() -> list[_Entry]:
    archive = Archive(WORDS_FILE)
    entries = []
    for language in LANGUAGES:
        for name, (title, *keywords) in json.loads(archive.read(language)).items():
            entries.append(_Entry(PREFIX + name, _words(title), frozenset(_words(" ".join((title, *keywords))))))
    for name in sorted(emoji_names()):
        title = _words(name.removeprefix(PREFIX))
        entries.append(_Entry(name, title, frozenset(title)))
    return entries


def _words(text: str) -> tuple[str, ...]:
    """In small letters, without accents or a plural's s."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe")))
    words = re.findall(r"[^\W_]+", plain)
    return tuple(word.removesuffix("s") if len(word) > _SHORTEST_STEM else word for word in words)
