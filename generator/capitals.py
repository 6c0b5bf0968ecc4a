"""Capital letters, as each language writes them."""

import re
import unicodedata

_CASE_MATTERS = re.compile(r"\b([µμ][A-Za-z]+|[a-z]+[A-Z]\w*)")  # µmol in capitals would read as mmol; also mRNA, pH
_DOTTED_I = ("tr", "az", "crh", "gag")  # languages in which i and ı are two letters
_GREEK_ACCENTS = "[\u0300\u0301\u0313\u0314\u0342]"
_GREEK_WORD = re.compile("(?:[Α-ω][\u0300-\u036f]*)+")
_GREEK_OR = "η\u0301"  # keeps its accent, which tells it from "the"
# An accent on the first vowel shows that the two are said apart. In capitals, two dots on the second show it.
_VOWELS_APART = "(?i)(?:[αεου]\u0301ι|[αεοη]\u0301υ)(?![\u0300-\u036f])"
_LITHUANIAN_DOT = re.compile("(?<=[ij\u0328])\u0307")  # stays under an accent, but only on small letters


def capitals(text: str, language: str) -> str:
    code = re.split("[-_]", language.lower())[0]
    parts = _CASE_MATTERS.split(text)
    return "".join(part if index % 2 else _upper(part, code) for index, part in enumerate(parts))


def capitalized(text: str, language: str) -> str:
    """With a capital first letter, which keeps its accent even in Greek."""
    if text.startswith("i"):
        return capitals("i", language) + text[1:]
    return text.capitalize()


def _upper(text: str, code: str) -> str:
    if code in _DOTTED_I:
        text = unicodedata.normalize("NFC", text).replace("i", "İ")
    elif code == "el":
        text = _GREEK_WORD.sub(_without_accents, unicodedata.normalize("NFD", text))
    elif code == "lt":
        text = _LITHUANIAN_DOT.sub("", text)
    return text.upper()


def _without_accents(word: re.Match[str]) -> str:
    if word[0].lower() == _GREEK_OR:
        return word[0]
    return re.sub(_GREEK_ACCENTS, "", re.sub(_VOWELS_APART, "\\g<0>\u0308", word[0]))
