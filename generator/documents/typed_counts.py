"""Finds counts typed into a rulebook that contradict the deck. Only forms that can mean nothing else are read."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.deck.model import Deck
from generator.diagnostics import Problems, Source, quoted
from generator.expressions.script import line_position
from generator.source.values import NUMBER_WORDS

_NUMBER = rf"(?<![\w.,–-])(?P<number>[0-9]{{1,9}}|{'|'.join(NUMBER_WORDS)})"
_COPIES = re.compile(rf"{_NUMBER} cop(?:y|ies) of (?=(?P<name>.{{1,80}}))", re.IGNORECASE)
_SIZED_PILE = re.compile(rf"{_NUMBER}-card (?P<name>(?:[\w'-]+ ){{0,3}}?)(?:pile|deck)\b", re.IGNORECASE)
_PILE_HAS = re.compile(
    rf"\bthe (?P<name>(?:[\w'-]+ ){{0,3}}?)(?:pile|deck) (?:has|holds|contains|of) {_NUMBER} cards\b(?! left| or)",
    re.IGNORECASE,
)
# In a sentence with one of these, a number is something that happens in play.
_IN_PLAY = re.compile(
    r"\b(you|your|players?|anyone|whoever|each|every|if|when|once|until|after|may|must|up to|at least|at most|than"
    r"|deals?|dealt|draws?|takes?|gives?|gets?|discards?|collects?|plays?|spends?|removes?|adds?|puts?|places?"
    r"|trades?|swaps?|keeps?|reveals?|needs?|makes?|builds?|use|set aside|prints?|hand|beats?|scores?|wins?|worth)\b",
    re.IGNORECASE,
)


class _Claim(NamedTuple):
    match: re.Match[str]
    right: Sequence[int]  # the first is the plainest reading
    expression: str


def check_typed_counts(source: Source, lines: Sequence[tuple[str, int]], deck: Deck, problems: Problems) -> None:
    counts = _Counts(deck)
    for text, starts in _paragraphs(lines):
        for sentence in re.finditer(r"(?:[^.!?|]|[.!?](?=\w))+[.!?]?", text):
            for match, right, expression in counts.claims(sentence[0]):
                typed = match["number"]
                if (int(typed) if typed.isdigit() else NUMBER_WORDS.index(typed.lower())) not in right:
                    offset = sentence.start() + match.start("number")
                    line = next(line for start, line in reversed(starts) if start <= offset)
                    message = f"the rulebook says {quoted(typed)} here, but the deck has {right[0]:,}"
                    hint = f"write {{{{ {expression} }}}} in its place, and it will follow the deck"
                    problems.warning("rulebook-count", message, hint, line_position(source, line, typed))


def _paragraphs(lines: Sequence[tuple[str, int]]) -> Iterator[tuple[str, list[tuple[int, int]]]]:
    """Each paragraph or list entry on one line, with the offset at which each of its source lines starts."""
    text = ""
    starts: list[tuple[int, int]] = []
    for line, number in (*lines, ("", 0)):
        if not line.strip() or re.match(r"\s*([-*+#|]|[0-9]+[.)])\s", line):
            yield text, starts
            text = ""
            starts = []
        starts.append((len(text), number))
        text += " ".join(re.sub(r"[*_`>\"“”]", "", line).replace("’", "'").split()) + " "


class _Counts:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._piles = {name.casefold(): pile for pile in deck.piles for name in (pile.id, pile.title) if name}
        self._cards: dict[str, Counter[str]] = {}
        self._names = {card.name.casefold(): card.name for _, card in deck.cards()}
        for pile, card in deck.cards():
            self._cards.setdefault(card.name.casefold(), Counter())[pile.id] += card.count

    def claims(self, sentence: str) -> Iterator[_Claim]:
        in_play = bool(_IN_PLAY.search(sentence))
        for match in _COPIES.finditer(sentence):
            if not in_play and (name := self._card_at_start(match["name"].casefold())):
                by_pile = self._cards[name]
                yield _Claim(match, [by_pile.total(), *by_pile.values()], f'count("{self._names[name]}")')
        for pattern in (_SIZED_PILE, _PILE_HAS):
            for match in pattern.finditer(sentence):
                name = match["name"].strip().casefold()
                is_fact = not in_play or (pattern is _SIZED_PILE and sentence[: match.start()].lower().endswith("the "))
                if is_fact and (pile := self._piles.get(name)):
                    yield _Claim(match, [pile.total], f'count(pile="{pile.id}")')
                elif not in_play and not name and match[0].lower().count("deck"):
                    yield _Claim(match, [self._deck.total, *(pile.total for pile in self._deck.piles)], "deck.total")

    def _card_at_start(self, text: str) -> str | None:
        for words in (text, text.removeprefix("the ")):
            for end in range(len(words), 0, -1):
                if words[:end] in self._cards and not words[end : end + 1].isalnum():
                    return words[:end]
        return None
