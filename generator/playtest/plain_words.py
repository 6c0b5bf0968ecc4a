"""A playtest in words for a student: no seeds, seat numbers or margins of error."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.balance.charts import Bars, Row
from generator.diagnostics import listed, plural
from generator.games.referee import MOST_ROUNDS
from generator.playtest.analysis import WORTH_MENTIONING
from generator.playtest.figures import Figure, Kind, figures_of
from generator.playtest.outcome import Outcome
from generator.playtest.results import Settings, Statistics

_MISHAPS: tuple[Kind, ...] = ("no-survivor", "unfinished", "ran-dry")
_CAVEAT = (
    "Bots are not people: they never bluff, bargain or hold a grudge. "
    "Use them to see what a change does, then play it for real."
)


class Wording(NamedTuple):
    """`{subject}` is the figure's. `{size}` is a difference in rounds."""

    topic: str
    label: str
    more: str
    less: str


WORDINGS: dict[Kind, Wording] = {
    "length": Wording(
        "how long games last", "Length of a game", "games are about {size} longer", "games are about {size} shorter"
    ),
    "seat": Wording(
        "who wins",
        "Going {subject}",
        "the player who goes {subject} wins more often",
        "the player who goes {subject} wins less often",
    ),
    "no-survivor": Wording(
        "how games end", "Nobody survives", "more games end with nobody alive", "fewer games end with nobody alive"
    ),
    "unfinished": Wording(
        "how games end", f"Nobody has won after {MOST_ROUNDS} rounds", "more games never end", "fewer games never end"
    ),
    "ran-dry": Wording(
        "how often piles run out",
        "The {subject} pile runs out",
        "the {subject} pile runs out more often",
        "the {subject} pile runs out less often",
    ),
    "death": Wording(
        "what players die from",
        "{subject}",
        "more of the deaths are from {subject}",
        "fewer of the deaths are from {subject}",
    ),
    "useful": Wording(
        "how much each card matters", "{subject}", "{subject} matters more often", "{subject} matters less often"
    ),
    "lasts": Wording(
        "how long the cards last", "{subject}", "{subject} lasts {size} longer", "{subject} runs out {size} sooner"
    ),
    "in-hand": Wording(
        "the odds of an opening hand",
        "{subject}",
        "you start with {subject} more often",
        "you start with {subject} less often",
    ),
}


@dataclass(frozen=True)
class PlainResult:
    heading: str
    findings: Sequence[str]
    caveat: str
    bars: Sequence[Bars]
    lists: dict[str, list[str]]


def in_plain_words(outcome: Outcome) -> PlainResult:
    results = outcome.results
    settings = outcome.settings
    if not (isinstance(results, Statistics) and settings):
        heading = f"Worked out for {plural(outcome.players, 'player')}"
        bars = [
            Bars(title, "", [Row(each.label, each.value, percent(each.value)) for each in chances])
            for title, chances in outcome.charts
        ]
        return PlainResult(heading, outcome.findings, outcome.caveat, bars, outcome.lists)
    figures = figures_of(outcome)
    heading = f"{settings.players} {settings.bots} bots played {plural(settings.games, 'game')}"
    return PlainResult(heading, list(_findings(figures, results, settings)), _CAVEAT, _charts(outcome, figures), {})


def percent(share: float) -> str:
    """Only what never happens is 0%, and only what always happens is 100%."""
    rounded = f"{share:.0%}"
    if rounded == "0%" and share > 0:
        return "under 1%"
    return "over 99%" if rounded == "100%" and share < 1 else rounded


def with_capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _findings(figures: Sequence[Figure], results: Statistics, settings: Settings) -> Iterator[str]:
    if settings.undeclared:
        yield f"The bots don't know how to use {listed(settings.undeclared, 'and')}, so that is left out."
    rounds = results.rounds
    yield f"A usual game lasts {plural(rounds.median, 'round')}. Most last from {rounds.p10} to {rounds.p90}."
    worst, *_, best = sorted(_of(figures, "seat"), key=lambda seat: seat.value)
    if best.differs_from(worst):
        yield (
            f"Turn order matters. The player who goes {best.subject} wins {percent(best.value)} of games, "
            f"but the player who goes {worst.subject} wins {percent(worst.value)}."
        )
    else:
        yield "Turn order looks fair: every player wins about as often."
    if deaths := _of(figures, "death"):
        yield f"Players most often die from {deaths[0].subject}. That is {percent(deaths[0].value)} of deaths."
    for mishap in _of(figures, *_MISHAPS):
        if mishap.value >= WORTH_MENTIONING:
            yield f"{_label(mishap)} in {percent(mishap.value)} of games."
    if results.idle:
        yield f"Players draw {listed(results.idle, 'and')}, but it hardly ever makes a difference."


def _charts(outcome: Outcome, figures: Sequence[Figure]) -> list[Bars]:
    lengths = [Row(each.label, each.value, percent(each.value)) for each in outcome.charts[0].figures if not each.unit]
    cards = sorted(_of(figures, "useful"), key=lambda card: card.value)
    charts = [
        Bars("How long games last", "Out of all games.", lengths),
        Bars("Who wins", "In a fair game these are about the same.", _rows(_of(figures, "seat"))),
        Bars("What players die from", "Out of all deaths.", _rows(_of(figures, "death"))),
        Bars("What goes wrong", "Out of all games.", _rows(_of(figures, *_MISHAPS))),
        Bars("How often each card matters", "Out of the games in which someone draws it.", _rows(cards)),
    ]
    return [chart for chart in charts if chart.rows]


def _of(figures: Sequence[Figure], *kinds: Kind) -> list[Figure]:
    return [figure for figure in figures if figure.kind in kinds]


def _rows(figures: Sequence[Figure]) -> list[Row]:
    return [Row(_label(figure), figure.value, percent(figure.value)) for figure in figures]


def _label(figure: Figure) -> str:
    return with_capital(WORDINGS[figure.kind].label.format(subject=figure.subject))
