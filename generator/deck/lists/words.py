"""What kind of column a heading names. The words are in headings.yaml."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from generator.source.spreadsheets.headings import KNOWN, field_name
from generator.source.yaml_nodes import LOADER

Kind = Literal[
    "front", "back", "maybe_back", "subject", "explanation", "extra", "bookkeeping", "game",
    "language", "choice", "choices", "wrong", "key", "unknown",
]  # fmt: skip
_LISTED: tuple[Kind, ...] = ("front", "back", "explanation", "extra", "game", "maybe_back", "subject", "bookkeeping")
_LONGEST_HEADING = 80
_MOST_WORDS_IN_AN_ID = 4  # like "new_card_order_index"
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|\s[-–]\s.*|\n.*", re.DOTALL)  # as in "Question - max 120 characters"
_WITH_UNIT = re.compile(r"[^\W\d_][^(\[]{2,}[(\[][^)\]]+[)\]]")
_NUMBERED = re.compile(r"(.*?)(?: ?[0-9]{1,2}|(?:^| )[a-h])")


class KnownHeading(NamedTuple):
    """Among headings of one kind, a lower `rank` has the better claim. Names of one language have the same."""

    kind: Kind
    rank: int = 0


def folded(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " number ")
    letters = (each for each in unicodedata.normalize("NFKD", spaced.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters)))


@cache
def _lists() -> dict[str, dict[str, int]]:
    """Each list's words, with their ranks."""
    typed = yaml.load(Path(__file__).with_name("headings.yaml").read_text("utf-8"), LOADER)
    languages = {folded(name): rank for rank, names in enumerate(typed.pop("languages")) for name in names.split(",")}
    lists = {"language": languages}
    for side in ("front", "back"):
        typed[side] += "," + typed[f"{side}_in_other_languages"]
    for name, words in typed.items():
        lists[name] = {folded(word): rank for rank, word in reversed(list(enumerate(words.split(","))))}
    return lists


def may_be_count(heading: str) -> bool:
    return folded(heading) in _lists()["maybe_count"]


def names_a_measure(heading: str) -> bool:
    """Like "Top speed", or anything with a unit, like "Flow (m³/s)"."""
    return bool(_WITH_UNIT.fullmatch(heading)) or any(word in _lists()["measures"] for word in folded(heading).split())


def is_side_in_another_language(text: str) -> bool:
    return any(folded(text) in _lists()[f"{side}_in_other_languages"] for side in ("front", "back"))


def is_word_for_name(text: str) -> bool:
    return folded(text) in _lists()["words_for_name"]


def starts_with_article(text: str) -> bool:
    first, _, rest = folded(text).partition(" ")
    return bool(rest) and first in _lists()["articles"]


def read_heading(text: str) -> KnownHeading:
    if len(text) > _LONGEST_HEADING:
        return KnownHeading("unknown")
    lists = _lists()
    words = folded(_ASIDE.sub("", text)).split()
    plain = [word for word in words if word not in lists["filler"]]
    for phrase in (" ".join(words), " ".join(plain)):
        if found := _whole(phrase):
            return found
    if field_name(text) in KNOWN:
        return KnownHeading("key")
    if languages := [lists["language"][word] for word in plain if word in lists["language"]]:
        rest = _whole(" ".join(word for word in plain if word not in lists["language"]))
        if rest:  # "Spanish word" is a language, and "English translation" a translation
            return KnownHeading("language", languages[0]) if rest.kind in ("front", "subject") else rest
    return _by_its_parts(words)


def _whole(phrase: str) -> KnownHeading | None:
    lists = _lists()
    singular = phrase.removesuffix("s")
    if phrase in lists["language"]:
        return KnownHeading("language", lists["language"][phrase])
    for form in (phrase, singular):
        for kind in _LISTED:
            if form in lists[kind]:
                return KnownHeading(kind, lists[kind][form])
        if form in lists["choice"]:
            return KnownHeading("choices")
    numbered = _NUMBERED.fullmatch(phrase)
    if (numbered[1] if numbered else singular) in lists["wrong"] or phrase in lists["wrong"]:
        return KnownHeading("wrong")
    if numbered and (numbered[1].removesuffix("s") in lists["choice"] or (len(phrase) == 1 and phrase.isalpha())):
        return KnownHeading("choice")
    return None


def _by_its_parts(words: list[str]) -> KnownHeading:
    """Two or three words, like "example_translation" or "user_id"."""
    lists = _lists()
    if words[-1:] in (["id"], ["index"]) and len(words) <= _MOST_WORDS_IN_AN_ID:
        return KnownHeading("bookkeeping")
    if not 2 <= len(words) <= 3:
        return KnownHeading("unknown")
    if words[0] in lists["bookkeeping_starts"] or words[-1] in lists["bookkeeping_ends"]:
        return KnownHeading("bookkeeping")
    if words[0] in ("vocab", "vocabulary", "word") and (rest := _whole(" ".join(words[1:]))):
        return rest
    if words[0] in ("example", "sentence") and (words[-1] in lists["back"] or words[-1] in lists["language"]):
        return KnownHeading("explanation")
    return KnownHeading("unknown")
