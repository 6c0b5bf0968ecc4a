"""What stands between the two sides of a card in a typed list, and between its cards."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from statistics import mean

from generator.source.lists.excerpts import SAMPLE_CHARACTERS, Excerpt
from generator.source.lists.other_maths import all_maths_masked
from generator.source.reading import separator_named

MOST = 0.75  # of the lines
_SAMPLE_LINES = 300
_LONGEST_ASIDE = 60  # characters between brackets
_DASHES = r"\-‐‑‒–—―−"
_SIGNS = re.compile(r"(?!://)(?<!:)[-|~@#$%^&=<>:;/+§¦→⇒↔➔]{2,12}|[|~§¦→⇒↔➔]|[<\[{_]+(?:[A-Z]{3,12}|sep)[>\]}_]+")
_EMPTY_BLANK = re.compile(r"[_.… ]{3,}(?:\w+: *[_.… ]*)*")


class Strength(IntEnum):
    """How surely it is a separator, and not part of a sentence."""

    TAB = 0
    CLEAR = 1
    WEAK = 2


@dataclass(frozen=True)
class Separator:
    text: str
    pattern: re.Pattern[str]
    strength: Strength
    is_exported: bool = False  # programs write it, and they let a side run over several lines
    is_closed: bool = False  # the line's last character belongs to it

    def split(self, line: Excerpt) -> list[Excerpt]:
        """The sides, or nothing if the line does not have two. Only tabs and bars make more."""
        found = self._find(all_maths_masked(line.text))
        if not found:
            return []
        end = len(line.text) - 1 if self.is_closed else len(line.text)
        front, back = _with_stars_paired(line.part(0, found.start()), line.part(found.end(), end))
        if not front.text or not back.text or _EMPTY_BLANK.fullmatch(back.text):
            return []
        if self.text not in ("\t", "|", "||"):
            return [front.without_bold(), back]
        return [front.without_bold(), *back.split(self.pattern)]

    def _find(self, text: str) -> re.Match[str] | None:
        """The first, but people also type it inside brackets, or inside a question like "What is 5 - 3?"."""
        if self.is_exported and self.text != ",":
            return self.pattern.search(text)
        asked = text.find("?") + 1
        if asked and (found := self.pattern.match(text, asked)):
            return found
        return next(filter(_is_outside_brackets, self.pattern.finditer(text)), None)


def _is_outside_brackets(found: re.Match[str]) -> bool:
    before = found.string[max(found.start() - _LONGEST_ASIDE, 0) : found.start()]
    return before.rfind("(") <= before.rfind(")") or ")" not in found.string[found.end() : found.end() + _LONGEST_ASIDE]


def _with_stars_paired(front: Excerpt, back: Excerpt) -> tuple[Excerpt, Excerpt]:
    """In "**cat:** gato" the separator is inside the bold."""
    for stars in ("**", "*"):
        if front.text.startswith(stars) and front.text.count(stars) == 1 and stars in back.text:
            back = back.part(len(stars)) if back.text.startswith(stars) else back.saying(stars + back.text)
            return front.saying(front.text + stars), back
    return front, back


def exactly(text: str, strength: Strength = Strength.CLEAR) -> Separator:
    return Separator(text, re.compile(re.escape(text)), strength, is_exported=True)


TAB = Separator("\t", re.compile(r"\t+"), Strength.TAB, is_exported=True)
# A hyphen needs a space beside it. The minus in "5 - 3 = 2" and the dash in "1914–1918" separate nothing.
_DASH = Separator(
    "-",
    re.compile(
        rf"(?!(?<=[0-9)])\s[-−–]\s[0-9(][^A-Za-z=]{{0,40}}=)\s[{_DASHES}]{{1,3}}(?=\s|\*\*\s)"
        rf"|(?<=[^\s{_DASHES}])[-–](?=(?:\*\*)?\s(?!(?:and|or|und|oder)\s))"
        r"|(?<![0-9\s])(?:[–—―]|--)(?![->])|[—―]|–(?![0-9])"
    ),
    Strength.CLEAR,
)
_COLON = Separator(":", re.compile(r"(?<![0-9:]):(?![:/=])|(?<!:):(?![0-9:/=])|："), Strength.CLEAR)
_EQUALS = Separator("=", re.compile(r"(?<![=<>!])[=＝](?![=>])"), Strength.CLEAR)
CLEAR = (TAB, _DASH, _COLON, _EQUALS)
ARROW = Separator("=>", re.compile(r"\s(?:=>|->|→)\s"), Strength.CLEAR)
BRACKETS = Separator("(", re.compile(r"(?<=.)[(\[（](?=[^()\[\]（）]+[)\]）]$)"), Strength.WEAK, is_closed=True)
_WEAK = (
    Separator("  ", re.compile(r"(?<![.!?\s])\s{2,}|\.{4,}"), Strength.WEAK),
    Separator("?", re.compile(r"(?<=[?？])\s(?!.*[?？]$)"), Strength.WEAK),
    Separator("true", re.compile(r"(?<=[.!])\s(?=\(?(?:true|false|T|F)\)?\.?$)", re.IGNORECASE), Strength.WEAK),
    Separator("(n.)", re.compile(r"\s(?=\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\) )"), Strength.WEAK),
    # From a word in another script, Greek to Korean, to its meaning in Latin letters.
    Separator("script", re.compile(r"(?<=[\u0370-\u1cff\u3040-\ud7a3])\s(?=[A-Za-z])"), Strength.WEAK),
    exactly(";", Strength.WEAK),
    Separator(",", re.compile(r"(?<![0-9]),|,(?![0-9]{3}\b)|，"), Strength.WEAK, is_exported=True),
    *(exactly(sign, Strength.WEAK) for sign in (" / ", " > ", "@", "#", "/", " -")),
    Separator("-", re.compile("-"), Strength.WEAK),
)


def chosen_separator(name: str) -> Separator:
    text = separator_named(name)
    return {"\t": TAB, "dash": _DASH, "brackets": BRACKETS}.get(text) or exactly(text)


def find_separator(lines: Sequence[Excerpt], share: float = MOST) -> Separator | None:
    """The surest one that splits this share of the lines. Among equals it is the one that comes first in them."""
    sample = lines[:: len(lines) // _SAMPLE_LINES + 1]
    fronts = {}
    for separator in (*_made_up(sample), *CLEAR, *_WEAK):
        lengths = [len(sides[0].text) for line in sample if (sides := separator.split(line))]
        is_weak = separator.strength == Strength.WEAK
        if lengths and len(lengths) >= len(sample) * (max(share, MOST) if is_weak else share):
            fronts[separator] = lengths
    most = max(map(len, fronts.values()), default=0)

    def rank(separator: Separator) -> tuple[bool, int, float]:
        is_rare = len(fronts[separator]) < most * MOST
        if separator.strength == Strength.WEAK:
            return is_rare, separator.strength, -len(fronts[separator])
        return is_rare, separator.strength, mean(fronts[separator])

    best = min(fronts, key=rank, default=None)
    if best and best.text == "," and all(map(_is_sentence_with_comma, sample)):
        return None
    return best


def _is_sentence_with_comma(line: Excerpt) -> bool:
    return line.text.endswith((".", "?", "!")) and not re.search(r",[^\s0-9]", line.text)


def _made_up(lines: Sequence[Excerpt]) -> list[Separator]:
    counts = Counter(sign for line in lines for sign in _SIGNS.findall(all_maths_masked(line.text)) if sign.strip("-"))
    return [exactly(sign) for sign, _ in counts.most_common(4)]


def cut(text: Excerpt, between_cards: str) -> list[Excerpt]:
    """The cards of a list that does not have one on each line."""
    pattern = r"(?:\r\n|\r|\n)".join(map(re.escape, between_cards.split("\n")))
    return [card for card in text.split(re.compile(pattern)) if card.text]


def find_card_separator(text: Excerpt) -> str | None:
    """As in "cat,gato;dog,perro". Every card must have two sides, and no front may run over a line's end."""
    start = text.part(0, SAMPLE_CHARACTERS)
    signs = [each.text for each in _made_up([start])]
    for sign in dict.fromkeys((*signs, ";", ",")):
        cards = cut(start, sign)
        if len(text.text) > SAMPLE_CHARACTERS:
            del cards[-1:]  # it may be cut short
        separator = find_separator(cards, share=1) if len(cards) > 1 else None
        if separator and not (separator.strength == Strength.WEAK and sign == ","):
            sides = [separator.split(card) for card in cards]
            is_one_line = len(start.text.splitlines()) == 1
            if (is_one_line or sign != ",") and all(len(each) == 2 and "\n" not in each[0].text for each in sides):
                return sign
    return None
