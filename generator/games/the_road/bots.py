"""Players of The Road. Each knows only its view, and picks from what the rules offer."""

from collections.abc import Sequence
from functools import cache

from generator.games.the_road.components import CLOTHES, FOOD, Item, count
from generator.games.the_road.rules import SCAVENGE, SLEEP, Theft, View
from generator.rules.odds import chance_to_beat

# The least chance of winning at which each temper attacks.
_ATTACKS_AT = {"sensible": 0.75, "aggressive": 0.45, "cautious": 0.95}
_BLIND_DRAW = 4.0  # what the top card of the pile is worth, on the scale of `_worth`
_HIDDEN_WEAPON, _HIDDEN_DICE = 0.15, 3  # the chance that a hidden hand holds a good weapon, and how good


class Bot:
    def __init__(self, view: View, style: str) -> None:
        self._view, self._components, self._attacks_at = view, view.components, _ATTACKS_AT[style]

    def open_turn(self, options: Sequence[str | Theft]) -> str | Theft:
        hand = self._view.hand
        thefts = [option for option in options if isinstance(option, Theft)]
        if thefts:
            worths = {card: self._worth(card, hand) for card in {theft.card for theft in thefts}}
            best = max(thefts, key=lambda theft: worths[theft.card])
            if worths[best.card] > _BLIND_DRAW:
                return best
        is_starving = count(hand, FOOD) < self._components.meal
        return SLEEP if is_starving and SLEEP in options and count(hand, CLOTHES) else SCAVENGE

    def attack(self, targets: Sequence[int | None]) -> int | None:
        hand, components = self._view.hand, self._components
        is_last_rival, is_doomed = len(targets) == 2, not count(hand, CLOTHES)
        if not (is_last_rival or is_doomed or count(hand, FOOD) >= components.attack_cost + components.meal):
            return None
        dice = weapon.dice if (weapon := components.best_weapon(hand)) else 0
        chance, target = max([(self._chance_against(dice, each), each) for each in targets if each is not None])
        return target if is_doomed or chance >= self._attacks_at else None

    def loot(self, options: Sequence[Item | None]) -> Item | None:
        hand = self._view.hand
        return max(options, key=lambda card: self._worth(card, hand) if card else 0)

    def discard(self, options: Sequence[Item | None]) -> Item | None:
        if None in options:
            return None
        hand = self._view.hand
        return min(filter(None, options), key=lambda card: self._worth(card, _without(hand, card)))

    def _chance_against(self, dice: int, target: int) -> float:
        cards, shown = self._view.look_at(target)
        if cards is not None:
            weapon = self._components.best_weapon(cards)
            return _odds(dice, weapon.dice if weapon else 0)
        return _odds_unseen(dice, shown)

    def _worth(self, card: Item, hand: Sequence[Item]) -> float:
        """Of adding it to this hand."""
        if card.counts_as == FOOD:
            return max(9 - 1.5 * count(hand, FOOD), 2)
        if card.counts_as == CLOTHES:
            return 1 if count(hand, CLOTHES) else 20
        if card.hand_limit:
            return 1 if any(each.hand_limit for each in hand) else 5
        if card.dice and any(each.dice >= card.dice and not each.needs for each in hand):
            return 0.5
        before, after = (self._components.best_weapon(cards) for cards in (hand, [*hand, card]))
        gain = (after.dice if after else 0) - (before.dice if before else 0)
        return 6 + gain if gain else 2.5 if card.needs or card.counts_as else 0.5


def _without(hand: Sequence[Item], card: Item) -> list[Item]:
    rest = list(hand)
    rest.remove(card)
    return rest


@cache
def _odds(mine: int, theirs: int) -> float:
    return float(chance_to_beat(mine, theirs)) if theirs else 1.0


@cache
def _odds_unseen(mine: int, shown: int) -> float:
    known = max(shown, 1)
    return _odds(mine, known) * (1 - _HIDDEN_WEAPON) + _odds(mine, max(known, _HIDDEN_DICE)) * _HIDDEN_WEAPON
