"""Which encoding a file has if it is not Unicode. Nothing in the file says, so each is tried on its words.

Libraries for this go by how common each letter is, and a short word list has too few letters for that.
"""

import re
from collections.abc import Mapping
from itertools import combinations, islice, pairwise
from typing import NamedTuple

from generator.source.alphabets import BALTIC, CENTRAL_EUROPEAN, MOST_TAUGHT, TURKISH, WESTERN, Language
from generator.source.everyday_spelling import is_everyday


class Encoding(NamedTuple):
    name: str
    languages: tuple[Language, ...]


USUAL = "cp1252"
ENCODINGS = {
    USUAL: Encoding("Western European", WESTERN),
    "mac_roman": Encoding("old Mac", WESTERN),
    "cp850": Encoding("MS-DOS", WESTERN),
    "cp1254": Encoding("Turkish", TURKISH),
    "cp1250": Encoding("Central European", CENTRAL_EUROPEAN),
    "iso8859_2": Encoding("Central European", CENTRAL_EUROPEAN),
    "cp852": Encoding("Central European MS-DOS", CENTRAL_EUROPEAN),
    "cp1257": Encoding("Baltic", BALTIC),
}
_DOS = ("cp850", "cp852")  # too rare to doubt a file whose words all make sense
_RARE = (*_DOS, "iso8859_2", "cp1257")  # too rare to warn about
_WORDS_TRIED = 500
_ENOUGH_WORDS = 3  # to be sure of another encoding than the usual one
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_OPENING = "¿¡«»‹›“”„‘‚’–—…•·€£¥§©°±×÷¼½¾µ\u00a0"
_CLOSING = "«»‹›“”‘’´–—…•·€£¥¢©®™°ºª²³±×÷¼½¾†\u00a0"
_SIGNS = frozenset(_OPENING + _CLOSING + "‡‰¹¬¶")
_SIGN_AS_A_LETTER = re.compile(
    r"[A-Za-z]{3}[³¥±¾º]$|[a-z][aeouy]³$|^[£¥±][a-z]{2}"
)  # Polish and Romanian letters look like this
_BETWEEN_WORDS = re.compile("[’‘´–—…•×÷°\u00a0\u00ad]|(?<=[lL])·(?=[lL])")
# What a Mac's í, ñ and ó look like in the usual encoding. People type these too, so they only raise a doubt.
_LIKE_A_MAC = re.compile(
    r"(?:[a-z]{2}(?<!qu)(?<!i)|^[dt])’[ao]s?$|[a-z]’(?!clock)[cdfglmnstv][aeiou][a-z]{2}|^[a-z]*[aeiou]–[aeiou][a-z]{0,2}$|"
    r"[a-z]—[ns]$|d“$"
)
_WINDOWS_PUNCTUATION = re.compile(r"n’t\b|“[^“”]{1,200}”|„[^„“]{1,200}“")
# Western text does not look like this: accents in a row, or a capital or a sign in the middle of a word.
_MISREAD = re.compile(r"[À-ÿ]{4}|[a-z][À-ÞŒŠŽŸ]|[a-z][ˆ‡†ƒ‰˜‚„³¹¿¥][a-z]|[ÂÃ][¡-¿]|â€|\ufffd")
_MIXED_WITH_UTF8 = re.compile(r"[a-z][ÂÃ][¡-¿]|â€")


class Spelling(NamedTuple):
    """How well an encoding spells a file's words."""

    encoding: str
    words: tuple[str, ...]
    strange: list[str]  # in none of its languages
    foreign: list[str]  # not in the language that fits best, which includes the strange ones

    @property
    def misfits(self) -> int:
        return len(self.strange) + len(self.foreign)


class Guess(NamedTuple):
    """`encoding` is None if it cannot be told. If it is in doubt, `readings` has `odd_word` in each likely encoding."""

    encoding: str | None
    odd_word: bytes = b""
    readings: Mapping[str, str] = {}


def guess_encoding(data: bytes) -> Guess:
    """The usual encoding, unless it gives nonsense or another fits better. That one must then be beyond doubt."""
    different = dict.fromkeys(word for word in _WORD.findall(data) if not word.isascii())
    words = list(islice(different, _WORDS_TRIED))
    text = data.decode(USUAL, "replace")
    trials = {encoding: _trial(encoding, words) for encoding in ENCODINGS}
    if _WINDOWS_PUNCTUATION.search(text):
        del trials["mac_roman"]
    usual = trials[USUAL]
    misread = _MISREAD.search(text)
    if not misread and all(map(is_everyday, usual.words)) and not _is_other_script(usual):
        return Guess(USUAL)
    # Slovak or Slovene words may come out the same in the usual encoding.
    best_alike = min((trial for trial in trials.values() if trial.words == usual.words), key=lambda each: each.misfits)
    others = sorted((trial for trial in trials.values() if trial.words != usual.words), key=lambda each: each.misfits)
    rivals = [trial for trial in others if _beats(trial, best_alike)]
    if not (misread or rivals or _is_other_script(usual) or _is_turkish(usual, trials["cp1254"])):
        return _usual_with_doubts(words, usual, others)
    possible = {trial.words for trial in trials.values() if not trial.strange}
    perfect = [trial for trial in rivals if not trial.misfits]
    is_clear = perfect and len(possible) == 1 and len(usual.foreign) >= _ENOUGH_WORDS
    if is_clear and not _MIXED_WITH_UTF8.search(text) and "\ufffd" not in data.decode(perfect[0].encoding, "replace"):
        return Guess(perfect[0].encoding)
    if misread:
        odd_word = next(word[0] for word in _WORD.finditer(data) if word.end() > misread.start())
    else:
        odd_word = words[usual.words.index((usual.strange or usual.foreign or usual.words)[0])]
    sensible = [trial for trial in others if trial in rivals or _makes_sense(trial)]
    common = [trial for trial in sensible if trial.encoding not in _RARE or trial.misfits < sensible[-1].misfits]
    return Guess(None, odd_word, _readings(odd_word, common or sensible))


def _usual_with_doubts(words: list[bytes], usual: Spelling, others: list[Spelling]) -> Guess:
    """With the first unusual word that makes as much sense in another encoding, if there is one."""
    as_good = [trial for trial in others if len(trial.foreign) <= len(usual.foreign)]
    likely = [trial for trial in as_good if trial.encoding not in _RARE and _makes_sense(trial)]
    for index, word in enumerate(words):
        readings = _readings(word, [trial for trial in likely if trial.words[index] not in trial.strange])
        if len(readings) > 1 and not is_everyday(usual.words[index]):
            return Guess(USUAL, word, readings)
    return Guess(USUAL)


def _readings(word: bytes, others: list[Spelling]) -> dict[str, str]:
    """Each different way to read the word, by its encoding. The usual one comes first."""
    readings: dict[str, str] = {}
    for encoding in (USUAL, *(trial.encoding for trial in others)):
        reading = word.decode(encoding, "replace")
        if "\ufffd" not in reading and reading not in readings.values():
            readings[encoding] = reading
    return readings


def _makes_sense(trial: Spelling) -> bool:
    """At least half its words are in one language. Any list may have names from others."""
    return len(trial.foreign) <= len(trial.words) // 2


def _beats(trial: Spelling, usual: Spelling) -> bool:
    """Names from many countries fit no one language in any encoding, so a rival must fit nearly all the words."""
    if not usual.strange:
        changed = set(trial.words) - set(usual.words)
        is_enough = len(changed) > 1 or len(trial.words) > _ENOUGH_WORDS
        return is_enough and trial.encoding not in _DOS and not trial.misfits and _is_mixed(usual)
    fits = len(trial.foreign) * 4 <= len(trial.words) or len(trial.strange) * 2 < len(usual.strange) - 1
    return fits and trial.misfits < usual.misfits and len(trial.strange) <= len(usual.strange)


def _is_mixed(usual: Spelling) -> bool:
    """Whether its words are in an unlikely mix of languages. French with Spanish, say, is an ordinary word list."""
    pairs = combinations(MOST_TAUGHT, 2)
    return bool(usual.foreign) and not any(all(_languages_of(word, pair) for word in usual.words) for pair in pairs)


def _is_other_script(usual: Spelling) -> bool:
    """Greek, Cyrillic, Chinese and the like come out as runs of accents and signs."""
    runs = [word for word in usual.strange if re.search(r"[^\x00-\x7f]{3}|^[^\x00-\x7f]{2}$|ƒ[^\x00-\x7f]|ƒ.ƒ", word)]
    return bool(runs) and len(runs) * 2 >= len(usual.words)


def _is_turkish(usual: Spelling, turkish: Spelling) -> bool:
    """Turkish ı comes out as ý. Czech and Slovak have that too, but hardly ever in the middle of a later syllable."""
    has_late_y = any(re.search("[aý][b-z]+ý[klnrz]", word) for word in usual.words)
    return has_late_y and bool(usual.strange) and not turkish.misfits


def _trial(encoding: str, words: list[bytes]) -> Spelling:
    languages = ENCODINGS[encoding].languages
    decoded = tuple(word.decode(encoding, "replace") for word in words)
    fitting = {word: _languages_of(word, languages) for word in decoded}
    best = max(languages, key=lambda language: sum(language in found for found in fitting.values()))
    strange = [word for word, found in fitting.items() if not found]
    foreign = [word for word, found in fitting.items() if best not in found]
    return Spelling(encoding, decoded, strange, foreign)


def _languages_of(word: str, languages: tuple[Language, ...]) -> list[Language]:
    if set(word) <= _SIGNS:
        return list(languages) if len(set(word) - set("“”‘’–—…")) < _ENOUGH_WORDS else []
    if _SIGN_AS_A_LETTER.search(word) or _LIKE_A_MAC.search(word):
        return []
    parts = _BETWEEN_WORDS.split(word.lstrip(_OPENING).rstrip(_CLOSING))
    parts = [part.replace("İ", "I") for part in parts if not part.isascii()]
    if not all(part.isalpha() and not _has_stray_capital(part) for part in parts):
        return []
    return [language for language in languages if all(language.spells(part.lower()) for part in parts)]


def _has_stray_capital(word: str) -> bool:
    return any(before.islower() and letter.isupper() and not letter.isascii() for before, letter in pairwise(word))
