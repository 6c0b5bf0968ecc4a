"""The Road's cards and numbers, as its deck gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter, countOf
from typing import NamedTuple

from generator.diagnostics import Fault
from generator.games.effects import Effects, within
from generator.games.game_deck import GameDeck, require_only
from generator.rules.odds import MOST_DICE

FOOD = "food"
CLOTHES = "clothes"
_KIND = attrgetter("counts_as")
_VALUES = ("hand_limit", "meal", "attack_cost", "bullets_per_fight", "low_food", "loot")


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    name: str
    counts_as: str = ""
    dice: int = 0
    needs: str = ""  # to be used in a fight
    hand_limit: int = 0

    def __str__(self) -> str:
        return self.name


class Components(NamedTuple):
    scavenge: list[Item]
    hand: list[Item]  # what each player is given from the other piles
    from_scavenge: list[Item]  # and from the scavenge pile, by name
    at_random: dict[str, tuple[list[Item], int]]  # and at random, by pile
    hand_limit: int
    meal: int
    attack_cost: int
    bullets_per_fight: int
    low_food: int
    loot: int
    truce: bool = False

    def best_weapon(self, hand: Sequence[Item]) -> Item | None:
        best = None
        for card in hand:
            if card.dice > (best.dice if best else 0) and (
                not card.needs or count(hand, card.needs) >= self.bullets_per_fight
            ):
                best = card
        return best


def count(hand: Sequence[Item], kind: str) -> int:
    return countOf(map(_KIND, hand), kind)


def read_components(game_deck: GameDeck, variant: str) -> Components:
    game_deck.warn_of_unmatched((FOOD, CLOTHES))
    named, blind = game_deck.dealt(_item)
    from_scavenge = named.pop("scavenge", [])
    return Components(
        scavenge=game_deck.pile("scavenge", _item),
        hand=[card for cards in named.values() for card in cards],
        from_scavenge=from_scavenge,
        at_random={pile: (game_deck.pile(pile, _item), number) for pile, number in blind.items()},
        truce=variant == "truce",
        **{name: game_deck.number(name) for name in _VALUES},
    )


def _item(name: str, effects: Effects) -> Item:
    require_only(("counts_as", "dice", "needs", "hand_limit"), within(effects), "in this game")
    given = {effect.verb: effect for effect in effects}
    if len(given) < len(list(within(effects))):
        raise Fault(
            "bad-effect", "in this game a card has each effect once, with nothing under it", "remove the others"
        )
    if any(effect.verb == "dice" and effect.amount > MOST_DICE for effect in effects):
        raise Fault("bad-effect", f"a weapon can roll at most {MOST_DICE} dice", "give it fewer")
    words = {verb: effect.word for verb, effect in given.items()}
    amounts = {verb: effect.amount for verb, effect in given.items()}
    return Item(
        name,
        counts_as=words.get("counts_as", ""),
        dice=amounts.get("dice", 0),
        needs=words.get("needs", ""),
        hand_limit=amounts.get("hand_limit", 0),
    )
