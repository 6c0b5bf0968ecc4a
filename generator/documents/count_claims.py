"""The ways in which English states a count. Only forms that can mean nothing else are read."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.deck.model import Pile
from generator.documents.counted import Count, DeckCounts
from generator.source.values import NUMBER_WORDS

# What the heading or the line above says about a list: that it is the game's contents, nothing, or something else.
Topic = Literal["contents", "unknown", "other"]

_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_TEENS = ("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_WORDS = {word: number for number, word in enumerate((*NUMBER_WORDS, *_TEENS))}
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)}


def _pattern(text: str) -> re.Pattern[str]:
    """A space stands for any gap, since markup has been replaced by spaces."""
    return re.compile(text.replace(" ?", r"\s*").replace(" ", r"\s+"), re.IGNORECASE)


_DIGITS = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}"
_IN_WORDS = rf"(?:{'|'.join(_TENS)})(?:-| )(?:{'|'.join(NUMBER_WORDS[1:10])})|{'|'.join(_WORDS)}"
_NUMBER = rf"(?<![\w.,–-])(?P<number>{_DIGITS}|(?:{_IN_WORDS})\b)"
_PILE = r"(?P<name>(?:[\w'-]+ ){0,3}?)(?P<whole>pile|deck)\b"
_WHOLE = r"(?:the|this|our) (?P<name>(?:[\w'-]+ ){0,3}?)(?P<whole>pile|deck|game|box)\b"
_IN_ALL = r"(?:in total|in all|altogether|all together|total)"

_COPIES = _pattern(rf"{_NUMBER} cop(?:y|ies) of (?=(?P<name>.{{1,80}}))")
_SIZED_PILE = _pattern(rf"{_NUMBER}-card {_PILE}")
_PILE_HAS = _pattern(rf"\bthe {_PILE} (?:has|holds|contains|of) {_NUMBER} cards\b(?! left| or)")
_STATEMENT = _pattern(rf" ?(?:{_IN_ALL},? )?(?:(?:in {_WHOLE},? )?there(?: are| is|'s)|(?:components|contents) ?:) ?")
_OWNER = _pattern(
    rf" ?(?:{_IN_ALL},? )?{_WHOLE} (?:has|holds|contains|includes|comes with|consists of|is made (?:up )?of"
    r"|is played with) ?:? ?"
)
_ASIDE = r", (?:which|so|but|each)\b.*"
_ENDING = _pattern(rf"(?<=\S)(?: {_IN_ALL})?(?: in {_WHOLE})?(?: {_IN_ALL})? ?(?:{_ASIDE}|[.!:]? ?)$")
_AMOUNT = _pattern(rf" ?(?:a total of |only |exactly )?{_NUMBER}(?: ?[x×])? (?:copies of )?(?P<name>\S.*?) ?")
_BETWEEN_AMOUNTS = _pattern(r"(?:, and |, | and |[:;] )(?=(?:a|an|[0-9]+|" + _IN_WORDS + r")\b)")
_SHUFFLE = _pattern(
    rf" ?(?:(?:first|then|now|next),? )?(?:shuffle|mix|sort|separate)(?: up)? (?:all of the|all the|all|the) {_NUMBER} "
    r"(?P<name>.{1,60}?) ?(?:[.,!]|$|(?<=\s)(?:and|together|well|face|to (?:make|form)|into (?:a|one|two|three))\b)"
)
_NAME_FIRST = _pattern(
    r" ?(?P<name>\S.*?) ?(?:(?P<times>\(?(?<!\w)[x×])|[:(–—-]) ?"
    rf"(?P<number>{_DIGITS})(?P<unit> cards?| cop(?:y|ies))? ?\)? ?"
)
_ONLY_CARDS = _pattern(rf" ?(?:playing |game )?cards(?: {_IN_ALL})? ?")
_REMARK = _pattern(r"(?<=\S) (?:\([^\W\d].*\)|[–—-] [^\W\d].*)? ?$|\. ?$")
# In a sentence with one of these, a number is something that happens in play.
IN_PLAY = _pattern(
    r"\b(you|your|players?|anyone|everyone|whoever|each|every|if|when|once|until|after|may|must|up to|at least|at most"
    r"|than|deals?|dealt|draws?|takes?|gives?|gets?|discards?|collects?|plays?|spends?|removes?|adds?|puts?|places?"
    r"|trades?|swaps?|keeps?|reveals?|needs?|makes?|builds?|use|set aside|prints?|hand|beats?|scores?|wins?|worth"
    r"|example|costs?|left|now|per)\b"
)
_TAKES_OUT = _pattern(r"\b(gives?|deals?|takes?|gets?|removes?|aside|leave out|use no|without)\b")
_PUTS_IN = _pattern(r"\badds?\b|\b(mix|shuffle|put)\b.{1,80}\binto\b")
_SOMEWHERE = _pattern(r"\b(on|in|at|under|for|to|from|with|or|that|face|more|fewer|extra)\b")


class Claim(NamedTuple):
    start: int
    typed: str
    real: Count

    @property
    def number(self) -> int:
        if self.typed[0].isdigit():
            return int(self.typed.replace(",", ""))
        return sum(_WORDS.get(word, 0) for word in re.split(r"[\s-]+", self.typed.casefold()))

    @property
    def is_about_most(self) -> bool:
        """ "Shuffle the 3 cards" is about a few that were just named, and not about all that there are."""
        return self.number * 2 > self.real.right[0]


class Handling(NamedTuple):
    """What the steps so far have done to the piles."""

    took_out: bool = False
    put_in: bool = False

    def after(self, sentence: str) -> "Handling":
        took_out = self.took_out or bool(_TAKES_OUT.search(sentence))
        return Handling(took_out, self.put_in or bool(_PUTS_IN.search(sentence)))

    def explains(self, claim: Claim) -> bool:
        return self.took_out if claim.number < claim.real.right[0] else self.put_in


def sentence_claims(sentence: str, counts: DeckCounts, handling: Handling) -> Iterator[Claim]:
    yield from _stated(sentence, counts)
    in_play = bool(IN_PLAY.search(sentence))
    if (match := _SHUFFLE.match(sentence)) and (count := _count_of(match["name"], counts, counts.any_pile)):
        claim = _claim(match, count)
        if claim.is_about_most and not handling.explains(claim):
            yield claim
    for match in _COPIES.finditer(sentence):
        if not in_play and (count := counts.of_card_at_start(match["name"])):
            yield _claim(match, count)
    for pattern in (_SIZED_PILE, _PILE_HAS):
        for match in pattern.finditer(sentence):
            is_named = pattern is _SIZED_PILE and sentence[: match.start()].lower().split()[-1:] == ["the"]
            if (is_named or not in_play) and (pile := counts.pile(match["name"])):
                yield _claim(match, counts.of_pile(pile))
            elif not in_play and not match["name"] and match["whole"].lower() == "deck":
                yield _claim(match, counts.any_pile)


def entry_claims(entry: str, topic: Topic, counts: DeckCounts) -> Iterator[Claim]:
    """For one line of a list, like "30 Food cards" or "Food x30"."""
    entry = _REMARK.sub("", entry) if not IN_PLAY.search(entry) else entry
    if match := _AMOUNT.fullmatch(entry):
        is_clear = match["name"].lower().endswith(("card", "cards"))
    elif match := _NAME_FIRST.fullmatch(entry):
        is_clear = bool(match["times"] or match["unit"])
    else:
        return
    if count := _count_of(match["name"], counts, counts.any_pile):
        claim = _claim(match, count)
        if topic == "contents" or (topic == "unknown" and is_clear and claim.is_about_most):
            yield claim


def _stated(sentence: str, counts: DeckCounts) -> Iterator[Claim]:
    """ "There are 30 Food cards and 2 Guns in the game", or "The Scavenge pile has 50 cards"."""
    opening = _STATEMENT.match(sentence) or _OWNER.match(sentence)
    ending = _ENDING.search(sentence, opening.end()) if opening else None
    if not opening or not ending:
        return
    owner = opening if opening["whole"] else ending
    pile = counts.pile(owner["name"] or "")
    if owner["whole"] and not pile and (owner["name"] or owner["whole"].lower() == "pile"):
        return  # a pile that is only made in play
    whole = counts.deck if (owner["whole"] or "").lower() in ("game", "box") else counts.any_pile
    claims = []
    for start, end in _parts(sentence, opening.end(), ending.start()):
        match = _AMOUNT.fullmatch(sentence, start, end)
        if match and (count := _count_of(match["name"], counts, whole, pile)):
            claims.append(_claim(match, count))
        elif IN_PLAY.search(sentence, start, end) or _SOMEWHERE.search(sentence, start, end):
            return
    yield from (claim for claim in claims if owner["whole"] or claim.real != whole or claim.is_about_most)


def _parts(sentence: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for gap in _BETWEEN_AMOUNTS.finditer(sentence, start, end):
        yield start, gap.start()
        start = gap.end()
    yield start, end


def _count_of(words: str, counts: DeckCounts, whole: Count, pile: Pile | None = None) -> Count | None:
    if _ONLY_CARDS.fullmatch(words):
        return counts.of_pile(pile) if pile else whole
    return counts.of(words, pile)


def _claim(match: re.Match[str], count: Count) -> Claim:
    return Claim(match.start("number"), match["number"], count)
