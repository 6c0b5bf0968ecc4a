"""A card as a playing card: its rank and suit, from its fields, its type or a name like "7 of Hearts"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import cycle
from typing import NamedTuple

import yaml

from generator.art.icons import icon_names
from generator.deck.looks import Palette
from generator.deck.model import Card, Deck
from generator.deck.placement import plain_words
from generator.deck.settings import ChosenLook

_RED = "#c4202b"
_BLACK = "#1d1d21"
_SUIT_COLORS = {"hearts": _RED, "diamonds": _RED, "clubs": _BLACK, "spades": _BLACK}
_SHAPES = ("circle", "triangle", "square", "hexagon", "star", "drop")
_PIP_COUNTS = {str(number): number for number in range(2, 11)}
_ALIKE_UPSIDE_DOWN = re.compile("[0689]*[69][0689]*")
_NAME_PARTS = re.compile(r"[♠-♧]|[^\s♠-♧\ufe0f]+")


class Suit(NamedTuple):
    color: str
    pip: str = ""  # one of the four usual suits, or a plain shape
    icon: str = ""  # in place of a pip


@dataclass(frozen=True)
class PlayingCard:
    """What a template sees as `playing`."""

    rank: str
    suit: str
    index: str  # the rank as the corners show it
    color: str
    pip: str
    icon: str
    usual: bool  # its suit is hearts, diamonds, clubs or spades, or it is a joker
    pips: int  # 2 to 10 in a usual suit, or else 0
    figure: str  # ace, jack, queen, king, joker or nothing
    underlined: bool
    named: bool  # its name says more than its rank and suit


class _Words(NamedTuple):
    suits: Mapping[str, str]
    figures: Mapping[str, str]
    numbers: Mapping[str, str]
    colors: Mapping[str, str]
    joining: frozenset[str]


class Pack:
    """`cards` has each card with the values of its rank and suit fields. Its own suits get looks in that order."""

    def __init__(self, deck: Deck, cards: Mapping[Card, tuple[str, str]]) -> None:
        self._deck = deck
        self._palette = Palette(deck.types.values())
        self._shapes = cycle(_SHAPES)
        self._own_suits: dict[str, Suit] = {}
        for card, fields in cards.items():
            self.playing_card(card, *fields)

    def playing_card(self, card: Card, rank: str, suit: str) -> PlayingCard:
        """`rank` and `suit` are the values of its fields, if it has them."""
        rank_in_name, suit_in_name = _read_name(card.name)
        rank = rank or rank_in_name
        suit = suit or suit_in_name or card.type
        figure = _words().figures.get(_key(rank), "")
        look = self._suit(card, suit)
        is_usual = look.pip in _SUIT_COLORS or figure == "joker"
        if is_usual:
            rank = _words().numbers.get(_key(rank), rank)
        is_word = is_usual and figure and figure != "joker"
        said = {_meaning(part) for part in _NAME_PARTS.findall(f"{rank} {suit}")} | _words().joining
        return PlayingCard(
            rank=rank,
            suit=suit,
            index=rank[0].upper() if is_word else rank,
            **look._asdict(),
            usual=is_usual,
            pips=_PIP_COUNTS.get(rank, 0) if is_usual else 0,
            figure=figure if is_usual else "",
            underlined=not is_usual and bool(_ALIKE_UPSIDE_DOWN.fullmatch(rank)),
            named=any(_meaning(part) not in said for part in _NAME_PARTS.findall(card.name)),
        )

    def _suit(self, card: Card, suit: str) -> Suit:
        key = _key(suit)
        if usual := _words().suits.get(key):
            return Suit(_SUIT_COLORS[usual], usual)
        if not suit:
            return Suit(_BLACK, "star")
        is_chosen = f"type {card.type.casefold()}" not in self._deck.automatic_looks
        if card.type and (is_chosen or (suit == card.type and key not in _words().colors)):
            color, icon = self._deck.types[card.type]
            return Suit(str(color), icon=icon)
        if key not in self._own_suits:
            self._own_suits[key] = self._own_suit(key)
        return self._own_suits[key]

    def _own_suit(self, key: str) -> Suit:
        if color := _words().colors.get(key):
            return Suit(color, next(self._shapes))
        color = str(self._palette.look(ChosenLook()).color)
        for name in (key, key.removesuffix("s")):
            if name in _SHAPES:
                return Suit(color, name)
            if name in icon_names():
                return Suit(color, icon=name)
        return Suit(color, next(self._shapes))


def _read_name(name: str) -> tuple[str, str]:
    """The rank and suit in a name like "7 of Hearts", "Q♠", "Red 6" or "Joker"."""
    words = _words()
    parts = [part for part in _NAME_PARTS.findall(name) if _key(part) not in words.joining]
    if len(parts) == 1:
        return parts[0], ""
    if len(parts) == 2:
        for rank, suit in (parts, reversed(parts)):
            if _key(suit) in words.suits or _key(suit) in words.colors:
                return rank, suit
    return "", ""


def _meaning(word: str) -> str:
    """The same for "Q" and "Queen", or for "♠" and "Spades"."""
    words = _words()
    key = _key(word)
    return words.figures.get(key) or words.suits.get(key) or words.numbers.get(key) or key


def _key(word: str) -> str:
    return plain_words(word) or word.strip("\ufe0f")  # a suit's symbol has no letters


@cache
def _words() -> _Words:
    typed = yaml.safe_load(files(__package__).joinpath("playing_words.yaml").read_text("utf-8"))

    def meanings(group: str) -> dict[str, str]:
        return {_key(word): meaning for meaning, words in typed[group].items() for word in words}

    return _Words(
        meanings("suits"), meanings("figures"), meanings("numbers"), meanings("colors"), frozenset(typed["joining"])
    )
