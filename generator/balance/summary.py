"""A deck's balance in sentences and charts: the same for the terminal, the report and the editor."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from generator.balance.beaten import Beaten
from generator.balance.charts import Bars, Scatter, chance_bars, figure, power_scatter, short, stat_bars, with_unit
from generator.balance.judge import Balance, PileBalance, card_name
from generator.balance.outliers import Outlier
from generator.balance.stats import Stat
from generator.balance.trumps import Chance
from generator.deck.model import Card
from generator.diagnostics import listed, plural
from generator.text.markup import plain_text

CAVEAT = (
    "Only the numbers are weighed, not the card text. A card that looks too weak or too strong here may be fair "
    "because of what it says, so play it to find out."
)
_MOST_SENTENCES = 10  # of one kind, for one pile
_MOST_NAMES = 8
_MOST_TOLD_APART = 2  # cards that the same card beats


@dataclass(frozen=True)
class Summary:
    findings: Sequence[str]
    scatters: Sequence[Scatter]
    bars: Sequence[Bars]
    caveat: str = CAVEAT


def summarize(balance: Balance) -> Summary | None:
    """None if there are too few cards with numbers to tell anything."""
    findings: list[str] = []
    scatters = []
    bars = []
    for each in balance:
        title = short(plain_text(each.pile.title))
        where = f" ({title})" if title else ""
        findings += (f"{title}: {sentence}" if title else sentence for sentence in _sentences(each))
        if each.power:
            scatters.append(power_scatter(each.power, each, where))
        if each.chances:
            bars.append(chance_bars(each, where))
        bars += (stat_bars(stat, where) for stat in each.common_stats)
    return Summary(findings, scatters, bars) if findings or bars else None


def _sentences(balance: PileBalance) -> Iterator[str]:
    yield from map(_outlier, balance.outliers[:_MOST_SENTENCES])
    if rest := balance.outliers[_MOST_SENTENCES:]:
        yield f"Also far from usual: {_names(each.card for each in rest)}."
    yield from _beaten_cards(balance.beaten)
    yield from _trumps(balance.chances)
    has_extremes = bool(balance.outliers) or any(each.never_wins or each.never_loses for each in balance.chances)
    if any(not stat.is_cost for stat in balance.common_stats) and not has_extremes:
        yield "No card stands out as far stronger or weaker than the rest."
    for stat in balance.common_stats:
        if stat.unread:
            yield (
                f"{short(stat.label)} is left out for {_names(stat.unread)}, "
                f"because it is not a number like {_shown(next(iter(stat.numbers)), stat)}."
            )


def _outlier(outlier: Outlier) -> str:
    card, stat, usual, cost, is_strong = outlier
    verdict = "may be too strong" if is_strong else "may be too weak"
    others = "a usual card" if cost is None else f"a usual card that costs {figure(cost)}"
    about = with_unit(figure(round(usual) if abs(usual) >= 1 else usual), stat)
    return f"{_name(card)} {verdict}. Its {short(stat.label)} is {_shown(card, stat)}, but {others} has about {about}."


def _beaten_cards(beaten: Sequence[Beaten]) -> Iterator[str]:
    """One strong card gets one sentence, however many it beats."""
    by_winner: dict[Card, list[Beaten]] = {}
    for each in beaten:
        by_winner.setdefault(each.by, []).append(each)
    groups = list(by_winner.values())
    for group in groups[:_MOST_SENTENCES]:
        if len(group) <= _MOST_TOLD_APART:
            yield from map(_beaten, group)
        else:
            losers = _names(each.card for each in group)
            yield f"{_name(group[0].by)} beats {losers}: it is as good in every number, and better in at least one."
    if rest := [each.card for group in groups[_MOST_SENTENCES:] for each in group]:
        yield f"Also beaten by another card: {_names(rest)}."


def _beaten(beaten: Beaten) -> str:
    card, by, stats = beaten
    if all(stat.score(by) > stat.score(card) for stat in stats):
        return f"{_name(by)} beats {_name(card)} in every number."
    leads = [
        f"{short(stat.label)} ({_shown(by, stat)} against {_shown(card, stat)})"
        for stat in stats
        if stat.score(by) > stat.score(card)
    ]
    return f"{_name(by)} beats {_name(card)} in {listed(leads, 'and', _MOST_NAMES)}, and ties in the rest."


def _trumps(chances: Sequence[Chance]) -> Iterator[str]:
    if not chances:
        return
    never_win = [each.card for each in chances if each.never_wins]
    never_lose = [each.card for each in chances if each.never_loses]
    if never_win:
        yield f"{_names(never_win)} can never win a round, whichever stat is picked."
    if never_lose:
        yield f"{_names(never_lose)} can never lose a round, whichever stat is picked."
    if not never_win and not never_lose:
        yield "Played as trumps, every card can win a round, and every card can lose one."
    if safe := [each.card for each in chances if not each.record.losses and not each.never_loses]:
        yield f"{_names(safe)} cannot lose when it is their turn to pick the stat."
    card, stat, record, *_ = chances[-1]
    if record.wins and record != chances[0].record:
        others = plural(record.wins + record.ties + record.losses, "other card")
        best = f"Its best stat, {short(stat.label)}, beats {record.wins:,} of the {others}."
        yield f"{_name(card)} has the lowest chance. {best}"


def _shown(card: Card, stat: Stat) -> str:
    return short(str(card.values[stat.name]))


def _name(card: Card) -> str:
    return short(card_name(card))


def _names(cards: Iterable[Card]) -> str:
    return listed(map(_name, cards), "and", _MOST_NAMES)
