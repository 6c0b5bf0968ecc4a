"""What every simulated game has: seats, draw piles, and a referee who rolls the dice and keeps the record."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar, TypeVarTuple

from generator.games import BotStyle
from generator.games.game_deck import GameDeck

T = TypeVar("T")
Facts = TypeVarTuple("Facts")

MOST_ROUNDS = 200  # a game that lasts longer counts as having no end


class Named(Protocol):
    @property
    def name(self) -> str: ...


class GameOver(Exception):
    """Raised at the moment that the game is decided."""


class Seat:
    """Seats are numbered from 0 in the order of play. Who rolled highest changes only who sits where."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.alive = True

    def __str__(self) -> str:
        return f"Player {self.number + 1}"


class Referee:
    """Rolls the dice and flips the coins of one game, and records what happens in it."""

    def __init__(self, chance: Random, narrated: bool = False) -> None:
        self.chance = chance
        self.log: list[str] | None = [] if narrated else None
        self.round = 0
        self.winners: tuple[int, ...] = ()
        self.survivors = 0
        self.deaths: list[str] = []
        self.ran_dry: dict[str, bool] = {}  # for each pile
        self.drawn: set[str] = set()
        self.mattered: set[str] = set()

    def say(self, words: str, *parts: object) -> None:
        if self.log is not None:
            self.log.append(words.format(*parts))

    def roll(self, dice: int) -> int:
        return sum([int(self.chance.random() * 6) for _ in range(dice)]) + dice

    def flip(self) -> bool:
        """True for heads."""
        heads = self.chance.random() < 0.5
        self.say("  The coin shows {}.", "heads" if heads else "tails")
        return heads

    def play(self, one_round: Callable[[], None]) -> None:
        try:
            while self.round < MOST_ROUNDS:
                self.round += 1
                self.say("Round {}", self.round)
                one_round()
            self.say("Nobody has won after {} rounds, so the game is stopped.", MOST_ROUNDS)
        except GameOver:
            self.say("{} won.", " and ".join(f"Player {number + 1}" for number in self.winners))

    def eliminate(self, dead: Sequence[Seat], cause: str, seats: Iterable[Seat]) -> None:
        """Ends the game if at most one player is left. If none is, those who died last share the win."""
        for seat in dead:
            seat.alive = False
            self.deaths.append(cause)
            self.say("  {} dies ({}).", seat, cause)
        if len(living := [seat for seat in seats if seat.alive]) <= 1:
            self.winners = tuple(seat.number for seat in living or dead)
            self.survivors = len(living)
            raise GameOver


def ask(question: Callable[[Sequence[T], *Facts], T], options: Sequence[T], *facts: *Facts) -> T:
    """Lets a bot pick among the legal choices, and no other."""
    if len(options) == 1:
        return options[0]
    if (choice := question(options, *facts)) not in options:
        raise ValueError(f"{question.__name__} chose {choice}, which the rules do not allow")
    return choice


C = TypeVar("C", bound=Named)


class DrawPile(deque[C]):
    """Face down, with its top card first."""

    def __init__(self, name: str, cards: Iterable[C], referee: Referee) -> None:
        self.name = name
        self._referee = referee
        self.discards: list[C] = []
        referee.ran_dry[name] = False
        self._shuffle_in(list(cards))

    def draw(self) -> C | None:
        """An empty pile is refilled from its discards, if the game keeps any."""
        if not self:
            self._referee.ran_dry[self.name] = True
            self._shuffle_in(self.discards)
            self.discards = []
        if not self:
            return None
        self._referee.drawn.add(self[0].name)
        return self.popleft()

    def _shuffle_in(self, cards: list[C]) -> None:
        random = self._referee.chance.random
        self.extend(sorted(cards, key=lambda _: random()))  # a fair shuffle, and quicker than Random's own


class Rules(NamedTuple, Generic[T]):
    """What a game's package gives a playtest."""

    prepare: Callable[[GameDeck, str], T]  # reads the game's components from a deck, for a variant
    play: Callable[[T, Referee, int, BotStyle], None]  # one game with those, for so many players
    variants: Mapping[str, str]  # what each one changes
    causes: Mapping[str, str] = {}  # of death, to follow "die from", where the cause itself does not read well
