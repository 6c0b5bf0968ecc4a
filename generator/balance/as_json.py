"""A deck's balance for `playtest --json`. Unlike the summary, it leaves no card out."""

from statistics import median
from typing import Any

from generator.balance.judge import Balance, PileBalance, card_name
from generator.balance.summary import CAVEAT, summarize

_Lists = dict[str, list[dict[str, Any]]]
_KEYS = ("fields", "power", "beaten", "outliers", "trumps")


def balance_json(balance: Balance) -> dict[str, Any]:
    lists: _Lists = {key: [] for key in _KEYS}
    for each in balance:
        for key, entries in _pile_lists(each).items():
            lists[key] += ({**entry, "pile": each.pile.id} for entry in entries)
    summary = summarize(balance)
    return {**lists, "findings": summary.findings if summary else [], "caveat": CAVEAT}


def _pile_lists(balance: PileBalance) -> _Lists:
    lists: _Lists = {}
    lists["fields"] = [
        {
            "field": stat.name,
            "unit": stat.unit,
            "better": stat.better,
            "cards": len(stat.numbers),
            "lowest": min(stat.numbers.values()),
            "median": median(stat.numbers.values()),
            "highest": max(stat.numbers.values()),
        }
        for stat in balance.stats
    ]
    if power := balance.power:
        lists["power"] = [
            {"card": card_name(card), "cost": power.costs[card], "power": each} for card, each in power.powers.items()
        ]
    lists["beaten"] = [{"card": card_name(each.card), "by": card_name(each.by)} for each in balance.beaten]
    lists["outliers"] = [
        {
            "card": card_name(each.card),
            "field": each.stat.name,
            "value": each.stat.numbers[each.card],
            "usual": each.usual,
            "strong": each.is_strong,
        }
        for each in balance.outliers
    ]
    lists["trumps"] = [
        {
            "card": card_name(each.card),
            "field": each.stat.name,
            "win": each.record.share(each.record.wins),
            "tie": each.record.share(each.record.ties),
            "lose": each.record.share(each.record.losses),
            "never_wins": each.never_wins,
            "never_loses": each.never_loses,
        }
        for each in balance.chances
    ]
    return lists
