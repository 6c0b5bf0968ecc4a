"""Each rule, ruling and card of National Catastrophe, on a rigged deck."""

import pytest
from rigging import Puppet, RiggedReferee, components_of, names

from generator.games.national_catastrophe.rules import Game
from generator.games.referee import GameOver

COMPONENTS = components_of("national-catastrophe")
ITEMS = {item.name.split()[-1]: item for item in COMPONENTS.items}  # Pistol, Rifle, Dagger, Gun, Crowbar, Cart…
SCENARIOS = {scenario.name.split()[-1].strip("!"): scenario for scenario in COMPONENTS.scenarios}


class Rig:
    """Four players with HP 4 of 5, INT 4 and STR 4. Play passes to the left, and the item pile is all Crowbars."""

    def __init__(self, *hands):
        self.game = Game(COMPONENTS, RiggedReferee(), 4, Puppet)
        self.seats, self.referee = self.game.seats, self.game.referee
        for seat, hand in zip(self.seats, [*hands, "", "", "", ""], strict=False):
            seat.hp, seat.most_hp, seat.intelligence, seat.strength = 4, 5, 4, 4
            seat.hand = [ITEMS[name] for name in hand.split()]
        self.game.items.clear()
        self.game.items.extend([ITEMS["Crowbar"]] * 9)

    def script(self, seat, **answers):
        self.seats[seat].bot.script = {key: [ITEMS.get(each, each) for each in value] for key, value in answers.items()}
        return self

    def draw(self, scenario, coins=""):
        self.referee.coins = coins.split()
        self.game.scenarios.appendleft(SCENARIOS[scenario])
        self.game.turn(self.seats[0])
        assert self.referee.coins == []
        return self

    @property
    def hp(self):
        return [seat.hp for seat in self.seats]

    @property
    def held(self):
        return [len(seat.hand) + len(seat.carts) for seat in self.seats]


def test_rolls_become_stats_that_are_placed_freely_and_nobody_has_items():
    referee, bots = RiggedReferee(), [Puppet(), Puppet()]
    referee.rolls, bots[0].script = [2, 3, 6, 1, 4, 5], {"place_stats": [(5, 3, 4)]}
    first, second = Game(COMPONENTS, referee, 2, lambda view: bots[view.number]).seats
    assert [(s.hp, s.intelligence, s.strength, s.hand) for s in (first, second)] == [(5, 3, 4, []), (3, 4, 5, [])]


def test_the_longer_variant():
    seats = Game(components_of("national-catastrophe", "long"), RiggedReferee(), 6, Puppet).seats
    assert all(len(seat.hand) == 2 and 8 <= seat.hp == seat.most_hp <= 10 for seat in seats)


@pytest.mark.parametrize(
    ("scenario", "choice", "coins", "hp", "held"),
    [("Loot", None, "", [4, 4, 4, 4], [1, 0, 0, 0]), ("Trailer", None, "", [4, 4, 4, 4], [2, 0, 0, 0]),
     ("Town", None, "", [4, 4, 4, 4], [2, 0, 0, 0]), ("Rich", None, "", [4, 4, 4, 4], [1, 1, 1, 1]),
     ("Cave", None, "heads", [4, 4, 4, 4], [1, 0, 0, 0]), ("Cave", None, "tails", [3, 4, 4, 4], [0, 0, 0, 0]),
     ("Raining", None, "", [3, 3, 3, 3], [0, 0, 0, 0]), ("Snowing", None, "", [3, 3, 3, 3], [0, 0, 0, 0]),
     ("Lightning", None, "", [1, 4, 4, 4], [0, 0, 0, 0]), ("Earthquake", None, "", [3, 3, 3, 3], [0, 0, 0, 0]),
     ("Box", None, "", [4, 4, 4, 4], [0, 0, 0, 0]), ("Conscience", None, "", [4, 4, 4, 4], [0, 0, 0, 0]),
     ("Attacks", "fight", "", [3, 4, 4, 4], [0, 0, 0, 0]), ("Attacks", "run", "heads", [4, 4, 4, 4], [0, 0, 0, 0]),
     ("Attacks", "run", "tails", [3, 4, 4, 4], [0, 0, 0, 0]), ("Time", "sleep", "", [4, 4, 4, 4], [0, 0, 0, 0]),
     ("Time", "sneak", "tails heads", [4, 3, 4, 4], [0, 0, 0, 0]),
     ("Encounter", "fight", "heads", [4, 3, 4, 4], [0, 0, 0, 0]),
     ("Encounter", "fight", "tails", [3, 4, 4, 4], [0, 0, 0, 0]),
     ("Encounter", "flee", "heads", [4, 4, 4, 4], [0, 0, 0, 0]),
     ("Encounter", "flee", "tails", [3, 4, 4, 4], [0, 0, 0, 0]),
     ("One", "fight", "heads", [4, 4, 4, 3], [1, 0, 0, 0]), ("One", "fight", "tails", [3, 4, 4, 4], [0, 0, 0, 1]),
     ("One", "flee", "tails", [3, 4, 4, 4], [0, 0, 0, 0])],
)  # fmt: skip
def test_every_scenario_with_empty_hands_and_equal_strength(scenario, choice, coins, hp, held):
    rig = Rig().script(0, choose=[choice]).draw(scenario, coins)
    assert (rig.hp, rig.held, rig.game.scenarios.discards) == (hp, held, [SCENARIOS[scenario]])


def test_a_tent_covers_its_owner_for_one_storm():
    rig = Rig("", "Tent").script(1, spend=["Tent"]).draw("Raining")
    assert (rig.hp, names(rig.game.items.discards)) == ([3, 4, 3, 3], ["Old Tent"])


def test_a_crowbar_opens_a_box():
    assert Rig("Crowbar").script(0, spend=["Crowbar"]).draw("Box").held[0] == 3


def test_a_roadrat_costs_a_usable_weapon():
    rig = Rig("Rifle Dagger").script(0, choose=["fight"], spend=["Dagger"]).draw("Attacks")
    assert rig.seats[0].bot.offered["spend"] == ["None", "Rusted Dagger"]
    assert (rig.hp[0], names(rig.seats[0].hand)) == (4, ["Hunting Rifle", "Old Crowbar"])


def test_one_weapon_each_and_the_player_in_turn_declares_first():
    rig = Rig("Dagger Dagger", "Pistol").script(0, arm=["Dagger", "Dagger"]).script(1, arm=["Pistol"]).draw("Encounter")
    assert (rig.hp[:2], names(rig.game.items.discards)) == ([3, 4], ["Rusted Dagger", "Pocket Pistol"])
    assert "choose" not in rig.seats[1].bot.offered


@pytest.mark.parametrize(("coin", "hp"), [("heads", 2), ("tails", 3)])
def test_a_winning_dagger_may_cut_deeper(coin, hp):
    assert Rig("Dagger").script(0, arm=["Dagger"]).draw("Encounter", coin).hp[1] == hp


def test_left_and_right_follow_the_direction_and_skip_the_dead():
    rig = Rig()
    rig.game.to_the_left, rig.seats[3].alive = -1, False
    assert rig.draw("Encounter", "heads").hp == [4, 4, 3, 4]


def test_night_time_takes_an_item_unseen_from_the_named_player():
    rig = Rig("", "Corn", "Pistol Tent").script(0, choose=["sneak"], pick=[2]).draw("Time", "heads")
    assert rig.held == [1, 1, 1, 0] and "steal" not in rig.seats[0].bot.offered


def test_the_last_flare_counts_and_never_names_the_one_who_drew():
    rig = Rig("", "Gun", "Gun").script(1, redirect=[2]).script(2, redirect=[3]).draw("Encounter", "heads")
    assert (rig.hp, rig.held, rig.seats[1].bot.offered["redirect"]) == ([4, 4, 4, 3], [0] * 4, ["1", "2", "3"])


def test_a_gift_and_an_earthquake():
    rig = Rig("Tent Pistol").script(0, pick=[3], give_up=["Pistol"]).draw("Conscience")
    assert names(rig.seats[3].hand) == ["Pocket Pistol"]
    assert (rig.draw("Earthquake").held, rig.hp) == ([0] * 4, [3] * 4)


def test_a_fifth_item_is_discarded_at_once():
    rig = Rig("Tent Tent Tent Rifle").script(0, give_up=["Rifle", "Crowbar"]).draw("Town")
    assert (rig.held[0], names(rig.game.items.discards)) == (4, ["Hunting Rifle", "Old Crowbar"])


def with_a_loaded_cart():
    rig = Rig("Cart Tent Tent Tent").script(0, turn_up=["Cart"]).draw("Town")
    assert rig.held[0] == 6
    return rig


def test_a_cart_fills_a_place_carries_two_and_is_kept():
    rig = with_a_loaded_cart().draw("Loot")
    assert rig.held[0] == 6 and names(rig.seats[0].carts) == ["Cart"]


def test_a_carts_load_follows_a_gift_or_a_theft():
    rig = with_a_loaded_cart().script(0, give_up=["Cart"]).draw("Conscience")
    assert names(rig.seats[1].hand) == ["Cart", "Old Crowbar", "Old Crowbar"] and rig.held[0] == 3
    rig = with_a_loaded_cart().script(1, choose=["sneak"], pick=[0], steal=["Cart"])
    rig.referee.coins = ["heads"]
    rig.game.follow(SCENARIOS["Time"].effects, rig.seats[1], rig.seats[1])
    assert rig.held[:2] == [3, 3]


def test_a_discarded_carts_load_returns_to_the_hand():
    rig = with_a_loaded_cart().script(0, give_up=["Cart", "Tent"]).draw("Earthquake")
    assert names(rig.seats[0].hand) == ["Old Tent", "Old Tent", "Old Crowbar", "Old Crowbar"]


def test_food_comes_just_before_damage_and_never_heals_past_the_start():
    rig = Rig("", "Beans", "Corn").script(1, eat=["Beans"]).script(2, eat=["Corn"])
    rig.seats[2].hp = 1
    assert rig.draw("Raining").hp == [3, 4, 2, 3]


def test_the_dead_discard_their_items_and_food_cannot_bring_them_back():
    rig = Rig("", "Corn Tent")
    rig.seats[1].hp = 1
    rig.draw("Raining").script(1, eat=["Corn"]).draw("Rich")
    assert (rig.seats[1].alive, rig.held[1], len(rig.game.items.discards)) == (False, 0, 2)


def test_hunger_comes_once_a_round_even_if_the_first_player_is_dead():
    rig = Rig()
    rig.seats[0].alive = False
    rig.game.scenarios.extendleft([SCENARIOS["Loot"]] * 4)
    rig.game.round()
    assert (rig.hp[1:], rig.held) == ([3, 3, 3], [0, 1, 1, 1])


@pytest.mark.parametrize(("hp", "winners", "survivors"), [([1, 1, 1, 1], (0, 1, 2, 3), 0), ([1, 2, 1, 1], (1,), 1)])
def test_the_last_one_wins_and_those_who_die_together_share(hp, winners, survivors):
    rig = Rig()
    for seat, points in zip(rig.seats, hp, strict=True):
        seat.hp = points
    with pytest.raises(GameOver):
        rig.draw("Snowing")
    assert (rig.referee.winners, rig.referee.survivors) == (winners, survivors)


def test_an_empty_pile_is_refilled_from_its_discards():
    rig = Rig()
    rig.game.items.clear()
    rig.game.items.discards = [ITEMS["Rifle"]]
    assert names(rig.draw("Town").seats[0].hand) == ["Hunting Rifle"] and rig.referee.ran_dry["items"]
