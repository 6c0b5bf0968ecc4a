"""What to print again, swap and remove, to bring a printed set up to date."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.build.record import PrintedCard

Action = Literal["swap", "add", "remove"]


class Change(NamedTuple):
    """What to do in each set."""

    action: Action
    pile: str
    card: str
    copies: int


def compare(before: Sequence[PrintedCard], now: Sequence[PrintedCard]) -> tuple[list[int], list[Change]]:
    """How many of each present card to print, and what to do with them. A card that looks the same is kept."""
    on_hand: Counter[str] = Counter()
    for card in before:
        on_hand[card.fingerprint] += card.copies
    needed = [card.copies - _take(on_hand, card.fingerprint, card.copies) for card in now]
    unwanted: Counter[tuple[str, str]] = Counter()
    for card in before:
        unwanted[card.pile, card.id] += _take(on_hand, card.fingerprint, card.copies)
    changes = []
    for card, copies in zip(now, needed, strict=True):
        swapped = min(copies, unwanted[card.pile, card.id])
        unwanted[card.pile, card.id] -= swapped
        changes += [Change("swap", card.pile, card.id, swapped), Change("add", card.pile, card.id, copies - swapped)]
    changes += [Change("remove", pile, card, copies) for (pile, card), copies in unwanted.items()]
    return needed, [change for change in changes if change.copies > 0]


def _take(on_hand: Counter[str], fingerprint: str, wanted: int) -> int:
    """Takes as many as there are, up to `wanted`, and says how many that was."""
    taken = min(wanted, on_hand[fingerprint])
    on_hand[fingerprint] -= taken
    return taken
