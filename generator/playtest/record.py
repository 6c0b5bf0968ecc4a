"""What is kept of one playtest, so that a later one can be compared with it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from generator.balance.judge import Balance, card_name
from generator.deck.model import Card, Deck
from generator.naming import digest
from generator.playtest.figures import Figure, Kind, figures_of
from generator.playtest.outcome import Outcome

Verdict = Literal["too-strong", "too-weak", "beaten", "never-wins", "never-loses"]


class BalanceFinding(NamedTuple):
    card: str
    verdict: Verdict


class CardVersion(NamedTuple):
    name: str
    copies: int
    fields: str  # their digest


@dataclass(frozen=True)
class Record:
    """The bots always get the same luck, so one version of a deck always gives an equal record."""

    players: int
    bots: str  # empty if no games were played
    cards: list[CardVersion]
    figures: list[Figure]
    balance: list[BalanceFinding]

    @classmethod
    def of(cls, outcome: Outcome) -> "Record":
        return cls(
            players=outcome.players,
            bots=outcome.settings.bots if outcome.settings else "",
            cards=_card_versions(outcome.deck),
            figures=figures_of(outcome),
            balance=list(dict.fromkeys(_balance_findings(outcome.balance or ()))),
        )

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Record":
        """Reads what `asdict` made. Kinds that this version does not know are left out."""
        return cls(
            players=int(stored["players"]),
            bots=str(stored["bots"]),
            cards=[CardVersion(str(name), int(copies), str(fields)) for name, copies, fields in stored["cards"]],
            figures=[
                Figure(kind, str(subject), float(value), float(error))
                for kind, subject, value, error in stored["figures"]
                if kind in get_args(Kind)
            ],
            balance=[
                BalanceFinding(str(card), verdict)
                for card, verdict in stored["balance"]
                if verdict in get_args(Verdict)
            ],
        )

    def is_played_like(self, other: "Record") -> bool:
        return self.players == other.players and self.bots == other.bots


def _card_versions(deck: Deck) -> list[CardVersion]:
    """Cards of one name in several piles count as one."""
    by_name: dict[str, list[Card]] = defaultdict(list)
    for pile in deck.piles:
        for card in pile.cards:
            if card.count:
                by_name[card_name(card)].append(card)
    return [
        CardVersion(name, sum(card.count for card in cards), digest(*(repr(card.fields) for card in cards)))
        for name, cards in by_name.items()
    ]


def _balance_findings(balance: Balance) -> Iterator[BalanceFinding]:
    for pile in balance:
        for outlier in pile.outliers:
            yield BalanceFinding(card_name(outlier.card), "too-strong" if outlier.is_strong else "too-weak")
        yield from (BalanceFinding(card_name(each.card), "beaten") for each in pile.beaten)
        yield from (BalanceFinding(card_name(each.card), "never-wins") for each in pile.chances if each.never_wins)
        yield from (BalanceFinding(card_name(each.card), "never-loses") for each in pile.chances if each.never_loses)
