"""Players of National Catastrophe. Each knows only its view, and weighs any card by its declared effects."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games import BotStyle
from generator.games.effects import Effect, Effects, within
from generator.games.national_catastrophe.components import Item, who
from generator.games.national_catastrophe.survivor import View

Stats = tuple[int, int, int]  # HP, INT and STR


class _Style(NamedTuple):
    stat_weights: Stats
    fear: float  # of losing 1 HP, against gaining 1 item
    rivalry: float  # how much a rival's loss counts as a gain


_STYLES: dict[BotStyle, _Style] = {
    "sensible": _Style(stat_weights=(3, 1, 2), fear=1.5, rivalry=0.35),
    "aggressive": _Style(stat_weights=(2, 1, 3), fear=1.0, rivalry=1.2),
    "cautious": _Style(stat_weights=(3, 2, 1), fear=3.0, rivalry=0.0),
}
_ITEMS_GAINED = {"draw": 1, "discard": -1, "give": -1, "steal": 1}
_COST_OF_SPENDING = 0.5  # an item, against gaining one
_FEAR_OF_DEATH = 3  # how many times worse it is to lose the last HP
_NOT_A_WEAPON = 0.8  # the chance of that, for each face-down item


class Bot:
    def __init__(self, view: View, style: BotStyle) -> None:
        self._view = view
        self._style = _STYLES[style]

    def place_stats(self, options: Sequence[Stats]) -> Stats:
        hp, intelligence, strength = self._style.stat_weights
        return max([(each[0] * hp + each[1] * intelligence + each[2] * strength, each) for each in options])[1]

    def direction(self, options: Sequence[int]) -> int:
        """It hardly matters."""
        return options[0]

    def choose(self, options: Sequence[str], branches: Mapping[str, Effects], other: int) -> str:
        return max(options, key=lambda name: self._value(branches[name], other, mine=True))

    def pick(self, rivals: Sequence[int], then: Effects) -> int:
        return max(rivals, key=lambda rival: (self._value(then, rival, mine=True), self._view.stats(rival).items))

    def redirect(self, options: Sequence[int], target: int, then: Effects) -> int:
        me = self._view.number
        is_gift = any(effect.verb == "give" for effect in within(then))
        if is_gift and me in options:
            return me
        if target != me:
            return target
        return max((each for each in options if each != me), key=self._view.hp)

    def arm(self, options: Sequence[Item | None], against: int, is_first: bool) -> Item | None:
        """The weakest weapon that wins, or else the weakest that ties."""
        lead = self._view.stats().strength - against
        weapons = sorted(filter(None, options), key=lambda item: item.strength)
        if lead > 0 and not (is_first and self._style.rivalry > 1):
            return None
        return next((item for wanted in (1, 0) for item in weapons if lead + item.strength >= wanted), None)

    def spend(self, options: Sequence[Item | None]) -> Item | None:
        return min(filter(None, options), key=self._worth)

    def eat(self, options: Sequence[Item | None], coming_damage: int) -> Item | None:
        """Whenever none of it is wasted, and in any case rather than die."""
        stats = self._view.stats()
        food = min(filter(None, options), key=lambda item: item.gain_hp)
        return food if stats.hp + food.gain_hp <= stats.most_hp or stats.hp <= coming_damage < stats.most_hp else None

    def turn_up(self, options: Sequence[Item | None]) -> Item | None:
        return options[-1]

    def steal(self, options: Sequence[Item | None]) -> Item | None:
        return options[-1]

    def give_up(self, options: Sequence[Item]) -> Item:
        return min(options, key=self._worth)

    def _worth(self, item: Item) -> float:
        """In rough points, only to rank items."""
        if item.needs_int > self._view.stats().intelligence:
            return 0
        special = 0.5 if item.counts_as or item.redirect else 0
        return item.gain_hp * 1.5 + item.strength * 0.6 + item.carries * 0.5 + special

    def _value(self, effects: Effects, other: int, mine: bool) -> float:
        """What these effects are likely to be worth to me. With `mine`, their "you" is me, and else the other."""
        total = 0.0
        for effect in effects:
            branches = effect.branches
            if effect.verb == "meet":
                other = max(self._view.rivals, key=lambda rival: self._view.stats(rival).items)
            elif effect.verb == "flip":
                total += sum([self._value(branch, other, mine) for branch in branches.values()]) / 2
            elif effect.verb == "choose":
                total += max(self._value(branch, other, mine) for branch in branches.values())
            elif effect.verb == "needs":
                if any(effect.word in item.counts_as for item in self._view.usable):
                    total += self._value(branches["then"], other, mine) - _COST_OF_SPENDING
                else:
                    total += self._value(branches["else"], other, mine)
            elif effect.verb == "fight":
                chance = self._chance_against(other)
                won = branches.get("winner", ())
                lost = branches.get("loser", ())
                for share, to_me, to_them in ((chance, won, lost), (1 - chance, lost, won)):
                    if share:
                        worth = self._value(to_me, other, mine=True) + self._value(to_them, other, mine=False)
                        total += share * worth
            else:
                total += self._plain_value(effect, other, mine)
        return total

    def _plain_value(self, effect: Effect, other: int, mine: bool) -> float:
        affected = who(effect)
        is_me = affected == "everyone" or (affected == "you") == mine
        if effect.verb not in _ITEMS_GAINED:
            hp = self._view.hp(None if is_me else other)
            change = effect.amount
            if effect.verb == "lose_hp":
                change = -effect.amount
            elif effect.verb == "set_hp":
                change = effect.amount - hp
            worth = change * self._style.fear
            if hp + change <= 0:
                worth *= _FEAR_OF_DEATH
        else:
            is_empty_handed = effect.verb == "steal" and not self._view.stats(other).items
            worth = 0 if is_empty_handed else _ITEMS_GAINED[effect.verb] * effect.amount
        return worth if is_me else -worth * self._style.rivalry

    def _chance_against(self, other: int) -> float:
        rival = self._view.stats(other)
        lead = self._view.stats().strength + max([0, *(item.strength for item in self._view.usable)]) - rival.strength
        if lead < 0:
            return 0
        if lead > 1:
            return 1
        is_unarmed = _NOT_A_WEAPON**rival.items
        return is_unarmed if lead == 1 else is_unarmed / 2  # a coin decides a tie
