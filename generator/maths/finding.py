"""Tells maths between dollar signs from prices. web/page/dollars.js has the same rules."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from generator.maths import signs

_DOLLARS = re.compile(r"\\.|\$+")
_LINE_END = re.compile(r"[\t\n\r\v\f\x85\u2028\u2029]")
_SWEARING = re.compile(r"[^\w\\]*[#@&%!][^\w\\]*")
_PRICE_RANGE = re.compile(r"(?<=\})\$\W*\{\w+\}\$")  # {min}$-{max}$
_WITH_WORDS = "|".join((*signs.TEXTS, *signs.STYLES, "ce", "begin", "end"))
_COMMAND_OR_LETTERS = re.compile(rf"\\(?P<words>{_WITH_WORDS}) *\{{|\\[A-Za-z]+|\\.|(?P<letters>[^\W\d_]+)")
_BRACE = re.compile(r"\\.|[{}]")
_OTHER_ALPHABET = re.compile(r"[^A-Za-zΑ-Ωα-ωϑϕϵµºℂ-ℤ²³¹⁰-₉¼-¾⅐-⅞]|[Α-Ωα-ω]{4}")
_NAMES = frozenset((*signs.FUNCTIONS, *signs.PLAIN_NAMES, *signs.ROOTS))
_NAME_AND_LETTER = re.compile(r"(?:sin|cos|tan|log)[xyθABC]|[a-z]?(?:sqrt|theta)|pir")
_VOWEL = re.compile("[aeiou]", re.IGNORECASE)
_UNKNOWNS = re.compile("a?b?c?d?x?y?z?")
# These are products in "u + at" and "ax + by", but words in "5 at 6".
_SHORT_WORDS = frozenset(
    signs.words("""
    an as at be by do go if in is it me my no of on or so to up us vs we au da de di du el en es et la le na og
    ou po zu and for per the usd aud cad nzd
""")
)
_SIGNS_BEFORE = tuple("=+-−*×/^_<>({")
_SIGN_AFTER = re.compile(r"[\^_/)}]| *[=+*×<>]| [-−] ")


def find_formulas(text: str) -> list[tuple[int, int]]:
    """The start and end of each formula, with its dollar signs."""
    found: list[tuple[int, int]] = []
    for start, end in dollar_pairs(text):
        is_free = not found or start >= found[-1][1]
        if is_free and not first_word(text[start:end]):
            found.append((start, end))
    return found


def dollar_pairs(text: str) -> Iterator[tuple[int, int]]:
    """Each stretch from a sign that could open maths to the next sign, if that one could close it."""
    opening = None
    for sign in _DOLLARS.finditer(text):
        if sign[0].startswith("\\"):
            continue
        if opening and opening[0] == sign[0] and _closes(sign):
            inside = text[opening.end() : sign.start()]
            is_text = _SWEARING.fullmatch(inside) or _PRICE_RANGE.match(text, opening.start())
            if not is_text and not _LINE_END.search(inside):
                yield opening.start(), sign.end()
        opening = sign if _opens(sign) else None


def first_word(formula: str) -> re.Match[str] | None:
    """The first ordinary word outside \\text and \\ce."""
    done = 0
    while found := _COMMAND_OR_LETTERS.search(formula, done):
        if found["letters"] and _is_word(found):
            return found
        done = found.end()
        if found["words"]:
            done = group_end(formula, done) or len(formula)
    return None


def group_end(text: str, start: int) -> int | None:
    """Just past the brace that closes a group whose inside begins at `start`."""
    depth = 1
    for brace in _BRACE.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if not depth:
            return brace.end()
    return None


def _opens(sign: re.Match[str]) -> bool:
    before, after = _neighbours(sign)
    return len(sign[0]) <= len("$$") and not before.isdecimal() and not after.isspace() and after != "{"


def _closes(sign: re.Match[str]) -> bool:
    before, after = _neighbours(sign)
    return not before.isspace() and not after.isdecimal() and after != "{"


def _neighbours(found: re.Match[str]) -> tuple[str, str]:
    return found.string[max(found.start() - 1, 0) : found.start()], found.string[found.end() : found.end() + 1]


def _is_word(found: re.Match[str]) -> bool:
    if _OTHER_ALPHABET.search(found[0]):
        return True
    letters = re.sub("[^A-Za-z]", "", found[0])
    before, after = _neighbours(found)
    if letters in _NAMES or _NAME_AND_LETTER.fullmatch(letters) or (letters in signs.CALLS and after == "("):
        return False
    if letters.lower() in _SHORT_WORDS and " " in (before, after):
        follows_sign = found.string[: found.start()].rstrip().endswith(_SIGNS_BEFORE)
        names_a_line = letters.isupper() and re.search(r"\\[a-z]", found.string)
        if not (follows_sign or names_a_line or _SIGN_AFTER.match(found.string, found.end())):
            return True
    if letters.isupper():  # the corners of a shape are in the order of the alphabet, apart from the origin
        corners = letters.removeprefix("O")
        return len(letters) > len("ABC") and list(corners) != sorted(corners) and bool(_VOWEL.search(letters))
    is_product = letters in ascii_lowercase or _UNKNOWNS.fullmatch(letters)
    return len(letters) > len("ab") and letters[1:].islower() and bool(_VOWEL.search(letters)) and not is_product
