"""Players of The Road. Each knows only its view, and picks from what the rules offer."""

from collections.abc import Sequence
from functools import cache

from generator.games import BotStyle
from generator.games.the_road.components import CLOTHES, FOOD, Item, count
from generator.games.the_road.rules import SCAVENGE, SLEEP, Theft, View
from generator.rules.odds import chance_to_beat

# The least chance of winning at which each style attacks.
_ATTACKS_AT: dict[BotStyle, float] = {"sensible": 0.75, "aggressive": 0.45, "cautious": 0.95}
_BLIND_DRAW = 4.0  # what the top card of the pile is worth, on the scale of `_worth`
_HIDDEN_WEAPON = 0.15  # the chance that a hidden hand holds a good weapon
_HIDDEN_DICE = 3  # and the dice that it rolls


class Bot:
    def __init__(self, view: View, style: BotStyle) -> None:
        self._view = view
        self._components = view.components
        self._attacks_at = _ATTACKS_AT[style]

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
        hand = self._view.hand
        components = self._components
        is_last_rival = len(targets) == 2  # one rival, and None for not attacking
        is_doomed = not count(hand, CLOTHES)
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
        """Of adding it to this hand, in rough points: 20 saves a life, and 0.5 is useless."""
        if card.counts_as == FOOD:
            return max(9 - 1.5 * count(hand, FOOD), 2)
        if card.counts_as == CLOTHES:
            return 1 if count(hand, CLOTHES) else 20
        if card.hand_limit:
            return 1 if any(each.hand_limit for each in hand) else 5
        if card.dice and any(each.dice >= card.dice and not each.needs for each in hand):
            return 0.5
        before = self._components.best_weapon(hand)
        after = self._components.best_weapon([*hand, card])
        gain = (after.dice if after else 0) - (before.dice if before else 0)
        if gain:
            return 6 + gain
        return 2.5 if card.needs or card.counts_as else 0.5  # half of a pair, like a gun and its bullet, may help later


def _without(hand: Sequence[Item], card: Item) -> list[Item]:
    rest = list(hand)
    rest.remove(card)
    return rest


# These two caches last as long as the process. They hold only dice odds, and there are few of those.
@cache
def _odds(mine: int, theirs: int) -> float:
    return float(chance_to_beat(mine, theirs)) if theirs else 1.0


@cache
def _odds_unseen(mine: int, shown: int) -> float:
    known = max(shown, 1)
    return _odds(mine, known) * (1 - _HIDDEN_WEAPON) + _odds(mine, max(known, _HIDDEN_DICE)) * _HIDDEN_WEAPON
