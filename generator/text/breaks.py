"""Where a line may end."""

import re
from functools import cache
from typing import Any

from generator.text.latin import is_plain_latin

SPACES = " \u200b\u2002\u2003\u2009\u3000"
NO_BREAK_SPACE = "\u00a0"
SOFT_HYPHEN = "\u00ad"
_THAI = "[\u0e01-\u0e5b]"
_HAS_PARTS = re.compile(f"[{NO_BREAK_SPACE}{SOFT_HYPHEN}]|{_THAI}")
_AFTER_SOFT_BREAK = re.compile(f"(?<=[{NO_BREAK_SPACE}{SOFT_HYPHEN}])(?![{NO_BREAK_SPACE}{SOFT_HYPHEN}])")
# A word starts with a consonant or a leading vowel, and never ends with a leading vowel.
_THAI_WORD_EDGE = re.compile(f"{_THAI}(?<![\u0e40-\u0e44])[\u0e01-\u0e2e\u0e40-\u0e44]")
# German quotes the other way round, »like this«, with the marks touching the word.
_OPENS_QUOTE = re.compile(r"(?:^|[\s(\['’—])[«‹]\s+\Z")
_CLOSES_QUOTE = re.compile(r"[»›](?![\w…])")
_FIRST_IDEOGRAPH = "\u2e80"
# Most text has nothing that `_TOKEN` treats in a special way, and is much quicker to split at its spaces.
_ORDINARY = r"""[A-Za-z ,.'"()%·]*"""
_ONLY_SPACES_MATTER = re.compile(rf"{_ORDINARY}(?:(?:[0-9](?! [A-Z])|(?<! )[?!:;]){_ORDINARY})*")
_WORD = re.compile(r"[^ ]+ *| +")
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
    if _ONLY_SPACES_MATTER.fullmatch(text):
        return _WORD.findall(text)
    tokens: list[str] = _TOKEN.findall(text)
    if text.isascii() or max(text) < _FIRST_IDEOGRAPH:
        return tokens
    return [part for token in tokens for part in _between_ideographs().split(token) if part]


def split_word(word: str) -> list[str]:
    """The parts that a word breaks into if it is wider than a line.

    They end at soft hyphens, at no-break spaces (pasted web text may have no others), and between Thai words.
    The last is empty if the word ends at such a place.
    """
    if word.isascii() or not _HAS_PARTS.search(word):
        return [word]
    return [part for stretch in _AFTER_SOFT_BREAK.split(word) for part in _thai_words(stretch)]


def _thai_words(text: str) -> list[str]:
    if not _THAI_WORD_EDGE.search(text):
        return [text]
    words: list[str] = []
    for guess in _thai_parser().parse(text):
        if words and not is_thai_edge(words[-1], guess):
            words[-1] += guess
        else:
            words.append(guess)
    return words


def is_thai_edge(before: str, after: str) -> bool:
    """Whether one Thai word could end between these, and another start."""
    return bool(_THAI_WORD_EDGE.match(before[-1] + after[0]))


@cache  # one model, which is slow to load
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()


def strands_quote(before: str, after: str) -> bool:
    """Whether a break between these words would part a French quote mark from what it quotes."""
    return bool(_OPENS_QUOTE.search(before) or _CLOSES_QUOTE.match(after))


@cache  # one pattern, which is slow to compile
def _between_ideographs() -> Any:
    """Chinese and Japanese break between any two characters, but punctuation and small kana stay with their word.

    The classes are those of Unicode's line breaking rules. Korean has spaces, and breaks at them.
    """
    import regex

    def any_of(*classes: str) -> str:
        return "".join(rf"\p{{Line_Break={name}}}" for name in classes)

    wide = rf"[{any_of('ID', 'CJ', 'EB', 'EM')}\u3001-\u303f\u30fb\uff01-\uff60]"
    no_start = any_of("CL", "CP", "EX", "IS", "NS", "CJ", "CM", "ZWJ", "EM", "IN", "BA", "HY", "PO", "SY", "GL", "WJ")
    no_end = any_of("OP", "PR", "ZWJ", "GL", "WJ")
    return regex.compile(
        rf"(?:(?<={wide})|(?={wide}))(?<=[^{no_end}\p{{Pi}}\"{SPACES}])(?=[^{no_start}\p{{Pf}}\"{SPACES}])"
    )


def may_break_between(before: str, after: str) -> bool:
    if before[-1] in SPACES:
        return after[0] not in SPACES
    pair = before[-1] + after[0]
    if max(pair) < _FIRST_IDEOGRAPH or is_plain_latin(pair):
        return False
    return bool(_between_ideographs().match(pair, 1))
