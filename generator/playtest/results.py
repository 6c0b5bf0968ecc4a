"""A playtest's results as plain data. The fields' names and their order are those of the JSON."""

from dataclasses import dataclass, field

from generator.games import BotStyle


@dataclass(frozen=True)
class Settings:
    """How the games were played."""

    games: int
    players: int
    seed: int
    rules: str
    bots: BotStyle
    variant: str | None
    undeclared: list[str]  # the cards that were not simulated


@dataclass(frozen=True)
class Rounds:
    """The length of a game. One in ten is shorter than `p10`, and one in ten longer than `p90`."""

    median: int
    p10: int
    p90: int


@dataclass(frozen=True)
class CardUse:
    """Shares of all games."""

    drawn: float
    mattered: float


@dataclass(frozen=True)
class MarginsOfError:
    """The margins of error of the statistics with the same names."""

    wins_by_seat: list[float]
    no_survivor: float
    unfinished: float
    deaths: dict[str, float]


@dataclass(frozen=True)
class Statistics:
    """Of many games. Shares are fractions of 1."""

    rounds: Rounds
    wins_by_seat: list[float]
    no_survivor: float
    unfinished: float
    deaths: dict[str, float]  # by cause
    ran_dry: dict[str, float]  # by pile
    cards: dict[str, CardUse]
    idle: list[str]  # the cards that are drawn but hardly ever matter
    margins: MarginsOfError


@dataclass(frozen=True)
class Narration:
    """One game, turn by turn."""

    story: list[str]


@dataclass(frozen=True)
class PileOdds:
    id: str
    hand: int  # the size of an opening hand
    rounds: int  # how long the pile lasts
    sample_hands: list[list[str]]
    opening_odds: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class DeckOdds:
    """For a deck that names no rules, so that no games are played."""

    games: int = field(default=0, init=False)
    players: int
    rules: None = field(default=None, init=False)
    piles: list[PileOdds]


@dataclass(frozen=True)
class Shift:
    chart: str
    label: str
    here: float
    there: float


@dataclass(frozen=True)
class Comparison:
    other_deck: str  # its path, which the JSON calls "with"
    changes: list[Shift]
