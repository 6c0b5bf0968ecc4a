"""National Catastrophe's cards and numbers, as its deck gives them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from generator.diagnostics import Fault, quoted
from generator.games.effects import Effect, Effects, within
from generator.games.game_deck import GameDeck, require_only
from generator.games.national_catastrophe.words import TO_ANYONE

WEAPON = "weapon"
_ON_AN_ITEM = ("counts_as", "needs_int", "strength", "on_win", "gain_hp", "carries", "redirect")
_AFTER_A_FIGHT = (*TO_ANYONE, "meet", "give", "steal", "flip", "choose", "needs")
_ON_A_SCENARIO = (*_AFTER_A_FIGHT, "fight")


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    name: str
    counts_as: tuple[str, ...] = ()
    needs_int: int = 0
    strength: int = 0
    on_win: Effects = ()
    gain_hp: int = 0
    carries: int = 0
    redirect: bool = False

    def __str__(self) -> str:
        return self.name


class Scenario(NamedTuple):
    name: str
    effects: Effects


class Components(NamedTuple):
    items: list[Item]
    scenarios: list[Scenario]
    stat_for_roll: dict[int, int]
    item_limit: int
    hunger: int
    given: list[Item]  # what each player starts with, by name
    starting_items: int  # and at random
    extra_hp: int = 0


def who(effect: Effect) -> str:
    return effect.details.get("who", "you")


def read_components(game_deck: GameDeck, variant: str) -> Components:
    game_deck.warn_of_unmatched([WEAPON])
    named, blind = game_deck.dealt(_item)
    if {*named, *blind} - {"items"}:
        raise Fault("bad-value", "these rules deal only from the items pile", "change deal:")
    components = Components(
        items=game_deck.pile("items", _item),
        scenarios=game_deck.pile("scenarios", _scenario),
        stat_for_roll=_stat_for_roll(game_deck.value("stat_rolls")),
        item_limit=game_deck.number("item_limit"),
        hunger=game_deck.number("hunger"),
        given=named.get("items", []),
        starting_items=blind.get("items", 0),
    )
    if variant == "long":
        starting_items = components.starting_items + game_deck.number("long_game_items")
        return components._replace(starting_items=starting_items, extra_hp=game_deck.number("long_game_hp"))
    return components


def _item(name: str, effects: Effects) -> Item:
    require_only(_ON_AN_ITEM, effects, "on an item")
    on_win = tuple(step for effect in effects for step in effect.branches.get("on_win", ()))
    require_only(_AFTER_A_FIGHT, within(on_win), "after a fight")
    if any(who(effect) != "you" or "unless" in effect.details for effect in effects):
        raise Fault("bad-effect", "an item affects only the player who uses it", "remove who: and unless:")
    amounts = {verb: sum(effect.amount for effect in effects if effect.verb == verb) for verb in _ON_AN_ITEM}
    kinds = [effect.word for effect in effects if effect.verb == "counts_as"]
    if amounts["strength"]:
        kinds.append(WEAPON)
    numbers = {verb: amounts[verb] for verb in ("needs_int", "strength", "gain_hp", "carries")}
    return Item(name, tuple(kinds), on_win=on_win, redirect=any(each.verb == "redirect" for each in effects), **numbers)


def _scenario(name: str, effects: Effects) -> Scenario:
    require_only(_ON_A_SCENARIO, within(effects), "on a scenario")
    for fight in (effect for effect in within(effects) if effect.verb == "fight"):
        require_only(
            _AFTER_A_FIGHT, (each for branch in fight.branches.values() for each in within(branch)), "after a fight"
        )
    _require_meeting(effects, has_met=False)
    return Scenario(name, effects)


def _require_meeting(effects: Effects, has_met: bool) -> None:
    for effect in effects:
        has_met |= effect.verb == "meet"
        if not has_met and (effect.verb in ("give", "steal", "fight") or who(effect) == "other"):
            message = f"{quoted(effect.verb)} needs another player, but none has been picked"
            raise Fault("bad-effect", message, 'put "- meet: left", right or anyone before it')
        for branch in effect.branches.values():
            _require_meeting(branch, has_met)


def _stat_for_roll(rows: object) -> dict[int, int]:
    stats: dict[int, int] = {}
    if isinstance(rows, tuple):
        for row in rows:
            if isinstance(row, tuple) and len(row) == 2 and isinstance(row[1], int) and row[1] > 0:
                rolls, stat = row
                sides = [int(side) for side in re.findall("[1-6]", str(rolls))] or [0]
                stats |= dict.fromkeys(range(sides[0], sides[-1] + 1), int(stat))
    if sorted(stats) != [1, 2, 3, 4, 5, 6]:
        raise Fault("bad-value", "stat_rolls must give a stat for each side of the die", "write each row like [1-2, 3]")
    return stats
