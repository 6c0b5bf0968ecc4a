"""Finds a card's name in text, and writes another in its place."""

import ast
import json
import re
from collections.abc import Collection
from functools import cached_property

from generator.dollars import keeping_formulas

# Chinese and Japanese have no spaces between words, so there a name may touch other letters.
_LETTER = r"[^\W_\u2e80-\u9fff]"
_BETWEEN_WORDS = r"[*_]*(?:[^\S\n]+|[^\S\n]*\n[^\S\n]*)[*_]*"  # bold may start or end here, and the line may break
_NOT_PROSE = r"\{[^{}]*\}|\]\([^()]*\)"  # placeholders, icons, and where links lead
_STRING = re.compile(r"""(?P<lead>(?P<key>\w+)\s*[=!]?=\s*)?(?P<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')""")
_TAG = re.compile(r"(\{[{%#].*?[#%}]\})", re.DOTALL)
_VOWELS = tuple("aeiou")


class NameChange:
    """Each method returns its text with the new name. `others` are names to leave whole, like "Rope Ladder"."""

    def __init__(self, old: str, new: str, others: Collection[str]) -> None:
        self._old = old
        self._new = new
        self.found = 0  # how often the old name has been met
        self._others = others
        # Every mention has this in it, even a plural like "Berries". Most texts do not, and need no closer look.
        self._stem = max(re.findall(r"[^\W_]+", old.casefold()), key=len, default="")[:-1]

    @cached_property
    def _name(self) -> re.Pattern[str]:
        return re.compile(_pattern(self._old))

    @cached_property
    def _prose(self) -> re.Pattern[str]:
        longer = [name for name in self._others if len(name) > len(self._old) and self._stem in name.casefold()]
        left_whole = "|".join(map(_pattern, sorted(longer, key=len, reverse=True))) or "(?!)"
        article = rf"(?:(?<!{_LETTER})(?P<article>[Aa]n?)(?P<gap>\s+[*_]*))?"
        return re.compile(rf"{_NOT_PROSE}|{article}(?:{left_whole}|(?P<name>{self._name.pattern}))")

    def in_name(self, text: str) -> str:
        if " ".join(text.split()).casefold() != self._old.casefold():
            return text
        self.found += 1
        return self._new

    def in_prose(self, text: str) -> str:
        if self._stem not in text.casefold():
            return text
        return keeping_formulas(text, self._in_words)

    def in_expression(self, text: str) -> str:
        return _STRING.sub(self._for_string, text) if self._stem in text.casefold() else text

    def in_rulebook(self, text: str) -> str:
        parts = _TAG.split(text)  # prose and tags take turns
        parts[::2] = map(self.in_prose, parts[::2])
        parts[1::2] = map(self.in_expression, parts[1::2])
        return "".join(parts)

    def _in_words(self, text: str) -> str:
        """The name alone is looked for first, since `_prose` is slow where many names are alike."""
        return self._prose.sub(self._for_mention, text) if self._name.search(text) else text

    def _for_mention(self, match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        self.found += 1
        is_plural = len(_letters(match["name"])) > len(_letters(self._old))
        name = _plural(self._new) if is_plural else self._new
        if match["name"].isupper() and not self._old.isupper():
            name = name.upper()
        return self._article(match) + _with_marks(name, match["name"])

    def _article(self, match: re.Match[str]) -> str:
        article = match["article"]
        if not article:
            return ""
        has_vowel = self._new.lower().startswith(_VOWELS)
        if has_vowel != self._old.lower().startswith(_VOWELS):
            article = article[0] + ("n" if has_vowel else "")
        return article + match["gap"]

    def _for_string(self, match: re.Match[str]) -> str:
        if match["key"] not in (None, "name"):  # a type or a field's value may be spelled like the card
            return match[0]
        try:
            text = ast.literal_eval(match["string"])
        except (SyntaxError, ValueError):
            return match[0]
        new = self.in_name(text)
        if new == text:
            new = self.in_prose(text)
        return match[0] if new == text else (match["lead"] or "") + json.dumps(new, ensure_ascii=False)


def _pattern(name: str) -> str:
    """Whole words, or their plural. One word in small letters is more likely the everyday word than the card."""
    forms = [_plural(name), name]
    if " " not in name:
        forms += [form.upper() for form in forms]
    spellings = "|".join(_BETWEEN_WORDS.join(map(_word, form.split())) for form in forms)
    flags = "i" if " " in name else ""
    return rf"(?<!{_LETTER})(?{flags}:{spellings})(?!{_LETTER})"


def _word(word: str) -> str:
    return re.sub("['’]", "['’]", re.escape(word))


def _plural(name: str) -> str:
    if not re.search(r"[A-Za-z]$", name) or re.search(r"[^s]s$", name):
        return name
    if re.search(r"[^aeiou]y$", name):
        return f"{name[:-1]}ies"
    return f"{name}es" if name.endswith(("s", "x", "z", "ch", "sh")) else f"{name}s"


def _letters(text: str) -> str:
    return re.sub(r"[\s*_]", "", text)


def _with_marks(name: str, mention: str) -> str:
    """Bold or italics that started or ended inside the mention go around the whole new name."""
    opening = "".join(re.findall(r"\s([*_]+)", mention))
    closing = "".join(re.findall(r"([*_]+)\s", mention))
    return name if opening == closing else opening + name + closing
