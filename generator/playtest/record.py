"""What is kept of one playtest, so that a later one can be compared with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from generator.balance.judge import Balance, card_name
from generator.deck.model import Card, Deck
from generator.playtest.figures import Figure, Kind, figures_of
from generator.playtest.outcome import Outcome

Verdict = Literal["too-strong", "too-weak", "beaten", "never-wins", "never-loses"]


class BalanceFinding(NamedTuple):
    card: str
    verdict: Verdict


class CardVersion(NamedTuple):
    name: str
    copies: int
    fields: dict[str, str]


@dataclass(frozen=True)
class Record:
    """The bots always get the same luck, so one version of a deck always gives an equal record."""

    players: int
    bots: str  # empty if no games were played
    cards: list[CardVersion]
    figures: list[Figure]
    balance: list[BalanceFinding]
    values: dict[str, str] = field(default_factory=dict)  # those that the cards and the rules share

    @classmethod
    def of(cls, outcome: Outcome) -> "Record":
        return cls(
            players=outcome.players,
            bots=outcome.settings.bots if outcome.settings else "",
            cards=_card_versions(outcome.deck),
            figures=figures_of(outcome),
            balance=list(dict.fromkeys(_balance_findings(outcome.balance or ()))),
            values=_as_texts([outcome.deck.values]),
        )

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Record":
        """Reads what `asdict` made. Kinds that this version does not know are left out."""
        return cls(
            players=int(stored["players"]),
            bots=str(stored["bots"]),
            cards=[
                CardVersion(str(name), int(copies), _as_texts([fields])) for name, copies, fields in stored["cards"]
            ],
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
            values=_as_texts([stored["values"]]),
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
        CardVersion(name, sum(card.count for card in cards), _as_texts(card.fields for card in cards))
        for name, cards in by_name.items()
    ]


def _as_texts(trees: Iterable[Mapping[str, object]]) -> dict[str, str]:
    """One line for each name, however deep it is: `effects: {gain_hp: 2}` gives "effect (gain_hp)": "2"."""
    texts: dict[str, list[str]] = defaultdict(list)
    for tree in trees:
        for (name, *inner), text in _leaves(tree, ()):
            texts[f"{name.removesuffix('s')} ({', '.join(inner)})" if inner else name].append(text)
    return {name: ", ".join(found) for name, found in texts.items()}


def _leaves(tree: object, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(tree, Mapping):
        for name, branch in tree.items():
            yield from _leaves(branch, (*path, name))
    elif isinstance(tree, list | tuple):
        for branch in tree:
            yield from _leaves(branch, path)
    else:
        yield path, " ".join(str(tree).split())


def _balance_findings(balance: Balance) -> Iterator[BalanceFinding]:
    for pile in balance:
        for outlier in pile.outliers:
            yield BalanceFinding(card_name(outlier.card), "too-strong" if outlier.is_strong else "too-weak")
        yield from (BalanceFinding(card_name(each.card), "beaten") for each in pile.beaten)
        yield from (BalanceFinding(card_name(each.card), "never-wins") for each in pile.chances if each.never_wins)
        yield from (BalanceFinding(card_name(each.card), "never-loses") for each in pile.chances if each.never_loses)
