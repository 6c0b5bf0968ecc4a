"""Players of National Catastrophe. Each knows only its view, and weighs any card by its declared effects."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.games.effects import Effect, Effects, within
from generator.games.national_catastrophe.components import Item, who
from generator.games.national_catastrophe.survivor import View

Stats = tuple[int, int, int]  # HP, INT and STR


class _Style(NamedTuple):
    stat_weights: Stats
    fear: float  # of losing 1 HP, against gaining 1 item
    rivalry: float  # how much a rival's loss counts as a gain


_STYLES = {
    "sensible": _Style((3, 1, 2), 1.5, 0.35),
    "aggressive": _Style((2, 1, 3), 1.0, 1.2),
    "cautious": _Style((3, 2, 1), 3.0, 0.0),
}
_WORTH = {"draw": 1, "discard": -1, "give": -1, "steal": 1}


class Bot:
    def __init__(self, view: View, style: str) -> None:
        self._view, self._style = view, _STYLES[style]

    def place_stats(self, options: Sequence[Stats]) -> Stats:
        hp, intelligence, strength = self._style.stat_weights
        return max([(each[0] * hp + each[1] * intelligence + each[2] * strength, each) for each in options])[1]

    def direction(self, options: Sequence[int]) -> int:
        """Nothing much hangs on it."""
        return options[0]

    def choose(self, options: Sequence[str], branches: Mapping[str, Effects], other: int) -> str:
        return max(options, key=lambda name: self._value(branches[name], other, True))

    def pick(self, rivals: Sequence[int], then: Effects) -> int:
        return max(rivals, key=lambda rival: (self._value(then, rival, True), self._view.stats(rival).items))

    def redirect(self, options: Sequence[int], target: int, then: Effects) -> int:
        me, is_gift = self._view.number, any(effect.verb == "give" for effect in within(then))
        if is_gift and me in options:
            return me
        return (
            max((each for each in options if each != me), key=lambda each: self._view.hp(each))
            if target == me
            else target
        )

    def arm(self, options: Sequence[Item | None], against: int, is_first: bool) -> Item | None:
        """The least weapon that gets ahead, or failing that level."""
        lead = self._view.stats().strength - against
        weapons = sorted(filter(None, options), key=lambda item: item.strength)
        if lead > 0 and not (is_first and self._style.rivalry > 1):
            return None
        return next((item for wanted in (1, 0) for item in weapons if lead + item.strength >= wanted), None)

    def spend(self, options: Sequence[Item | None]) -> Item | None:
        return min(filter(None, options), key=self._worth)

    def eat(self, options: Sequence[Item | None], coming_damage: int) -> Item | None:
        """Whenever none of it is wasted, and in any case rather than die."""
        hp, most_hp, *_ = self._view.stats()
        food = min(filter(None, options), key=lambda item: item.gain_hp)
        return food if hp + food.gain_hp <= most_hp or hp <= coming_damage < most_hp else None

    def turn_up(self, options: Sequence[Item | None]) -> Item | None:
        return options[-1]

    def steal(self, options: Sequence[Item | None]) -> Item | None:
        return options[-1]

    def give_up(self, options: Sequence[Item]) -> Item:
        return min(options, key=self._worth)

    def _worth(self, item: Item) -> float:
        if item.needs_int > self._view.stats().intelligence:
            return 0
        return (
            item.gain_hp * 1.5 + item.strength * 0.6 + item.carries * 0.5 + 0.5 * bool(item.counts_as or item.redirect)
        )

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
                has_it = any(effect.word in item.counts_as for item in self._view.usable)
                total += self._value(branches["then" if has_it else "else"], other, mine) - 0.5 * has_it
            elif effect.verb == "fight":
                chance, won, lost = self._chance_against(other), branches.get("winner", ()), branches.get("loser", ())
                for share, to_me, to_them in ((chance, won, lost), (1 - chance, lost, won)):
                    total += share and share * (self._value(to_me, other, True) + self._value(to_them, other, False))
            else:
                total += self._plain_value(effect, other, mine)
        return total

    def _plain_value(self, effect: Effect, other: int, mine: bool) -> float:
        affected = who(effect)
        is_me = affected == "everyone" or (affected == "you") == mine
        if effect.verb not in _WORTH:
            hp = self._view.hp(None if is_me else other)
            change = -effect.amount if effect.verb == "lose_hp" else effect.amount - hp * (effect.verb == "set_hp")
            worth = change * self._style.fear * (3 if hp + change <= 0 else 1)
        else:
            is_empty_handed = effect.verb == "steal" and not self._view.stats(other).items
            worth = 0 if is_empty_handed else _WORTH[effect.verb] * effect.amount
        return worth if is_me else -worth * self._style.rivalry

    def _chance_against(self, other: int) -> float:
        rival = self._view.stats(other)
        lead = self._view.stats().strength + max([0, *(item.strength for item in self._view.usable)]) - rival.strength
        unarmed = 0.8**rival.items  # each face-down item may be a weapon
        return (1 if lead > 0 else 0.5 if lead == 0 else 0) * (1 if lead > 1 else unarmed)
