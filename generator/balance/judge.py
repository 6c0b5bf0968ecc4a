"""Works out a deck's balance, pile by pile."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.balance.beaten import Beaten, find_beaten
from generator.balance.outliers import Outlier, find_outliers
from generator.balance.power import Power, cost_and_power
from generator.balance.stats import FEWEST_CARDS, Stat, find_stats
from generator.balance.trumps import Chance, trumps_chances
from generator.deck.model import Card, Deck, Pile
from generator.text.markup import plain_text

_FEWEST_TRUMPS_STATS = 3
_LONGEST_NAME = 40


class PileBalance(NamedTuple):
    pile: Pile
    stats: Sequence[Stat]
    common_stats: Sequence[Stat]  # on enough cards to say what is usual
    power: Power | None
    beaten: Sequence[Beaten]
    outliers: Sequence[Outlier]
    chances: Sequence[Chance]  # if it is played as trumps


Balance = Sequence[PileBalance]


def judge_balance(deck: Deck) -> Balance:
    """Only the piles that have numbers. Cards with a count of 0 are not in the game."""
    piles = []
    for pile in deck.piles:
        cards = [card for card in pile.cards if card.count]
        if stats := list(find_stats(deck, cards)):
            is_trumps = _is_trumps(deck, pile, cards, stats)
            piles.append(
                PileBalance(
                    pile=pile,
                    stats=stats,
                    common_stats=[stat for stat in stats if len(stat.numbers) >= FEWEST_CARDS],
                    power=cost_and_power(stats),
                    beaten=find_beaten(cards, stats, across_types=is_trumps),
                    outliers=find_outliers(cards, stats),
                    chances=trumps_chances(_in_play(cards, stats), _printed(deck, stats)) if is_trumps else [],
                )
            )
    return piles


def card_name(card: Card) -> str:
    """Its id tells it from another card of the same name."""
    is_twin = card.id.startswith(f"{card.name} #")
    return plain_text(card.id if is_twin else card.name) or card.id[:_LONGEST_NAME]


def _is_trumps(deck: Deck, pile: Pile, cards: Sequence[Card], stats: Sequence[Stat]) -> bool:
    """By its template, or else because its cards are nothing but a table of numbers."""
    if any(deck.template_of(pile, card).name == "trumps" for card in cards):
        return True
    on_every_card = [stat for stat in stats if len(stat.numbers) + len(stat.unread) == len(cards)]
    has_rules = any(stat.is_cost for stat in stats) or any(card.values.get("text") for card in cards)
    return len(cards) >= FEWEST_CARDS and len(on_every_card) >= _FEWEST_TRUMPS_STATS and not has_rules


def _in_play(cards: Sequence[Card], stats: Sequence[Stat]) -> list[Card]:
    """A card with no numbers at all, like one with the rules, is not dealt."""
    return [card for card in cards if any(card in stat.numbers for stat in stats)]


def _printed(deck: Deck, stats: Sequence[Stat]) -> list[Stat]:
    return [stat for stat in stats if not deck.fields[stat.name].hide]
