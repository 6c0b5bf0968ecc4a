"""Each rule and ruling of The Road, on a rigged deck."""

from random import Random

import pytest
from rigging import Puppet, RiggedReferee, components_of, names

from generator.games.referee import GameOver, Referee
from generator.games.the_road.rules import Game
from generator.rules.odds import chance_to_beat

COMPONENTS = components_of("the-road")
CARDS = {card.name: card for card in (*COMPONENTS.hand, *COMPONENTS.scavenge)}
BOW, FED = "Bow and Arrow", "Clothes,Food,Food,Food"


def cards(text):
    return [CARDS[name] for name in text.split(",") if name]


def rigged(*hands, pile="", components=COMPONENTS, rolls=(), **script):
    """The script is the first player's."""
    game = Game(components, RiggedReferee(), max(len(hands), 3), Puppet)
    for seat, hand in zip(game.seats, hands, strict=False):
        seat.hand = cards(hand)
    game.pile.clear()
    game.pile.extend(cards(pile))
    game.referee.rolls, game.seats[0].bot.script = list(rolls), script
    return game, *game.seats[:2]


def test_starting_hands_do_not_come_from_the_52():
    game = Game(COMPONENTS, RiggedReferee(), 8, Puppet)
    assert len(game.pile) == 52
    assert [names(seat.hand) for seat in game.seats] == [["Knife", "Clothes", "Food", "Food", "Food"]] * 8


def test_a_turn_scavenges_then_eats_and_eaten_food_leaves_the_game():
    game, me, _ = rigged("Clothes,Food", pile="Bullet,Cart")
    game.turn(me)
    assert (names(me.hand), names(game.pile), names(game.used_up)) == (["Clothes", "Bullet"], ["Cart"], ["Food"])


def test_an_empty_pile_gives_no_card():
    game, me, _ = rigged("Clothes,Food")
    game.turn(me)
    assert names(me.hand) == ["Clothes"] and game.referee.ran_dry["scavenge"]


@pytest.mark.parametrize(
    ("hand", "opening", "cause"),
    [
        ("Clothes", "scavenge", "hunger"),
        ("", "scavenge", "hunger"),
        ("Food", "scavenge", "cold"),
        ("Food", "sleep", "cold"),
    ],
)
def test_hunger_and_then_cold_kill(hand, opening, cause):
    game, me, _ = rigged(hand, open_turn=[opening])
    game.turn(me)
    assert (me.alive, game.referee.deaths) == (False, [cause])


@pytest.mark.parametrize(("food", "may_sleep"), [(0, True), (1, True), (2, False)])
def test_sleep_needs_low_food(food, may_sleep):
    game, me, _ = rigged("Clothes" + ",Food" * food)
    game.turn(me)
    assert ("sleep" in me.bot.offered.get("open_turn", [])) == may_sleep


def test_a_sleeper_does_nothing_eats_nothing_and_cannot_sleep_twice():
    game, me, other = rigged("Knife,Clothes,Food", FED, pile="Food", open_turn=["sleep"])
    game.turn(me)
    assert len(me.hand) == 3 and len(game.pile) == 1 and "attack" not in me.bot.offered
    assert names(other.bot.view.look_at(0)[0]) == ["Knife", "Clothes", "Food"]
    me.bot.offered.clear()
    game.turn(me)
    assert "open_turn" not in me.bot.offered and not me.asleep and other.bot.view.look_at(0)[0] is None


@pytest.mark.parametrize("state", [{"asleep": True}, {"alive": False}, {}])
def test_stealing_replaces_scavenging_and_needs_a_face_up_hand(state):
    game, me, other = rigged("Knife,Clothes,Food,Food", "Gun,Cart", pile="Bullet", open_turn=["Cart"] if state else [])
    vars(other).update(state)
    game.turn(me)
    assert me.hand[-1].name == ("Cart" if state else "Bullet") and len(game.pile) == bool(state)
    assert "attack" in me.bot.offered


@pytest.mark.parametrize("hand", [FED, f"Gun,{FED}", "Knife,Clothes"])
def test_no_attack_without_a_usable_weapon_or_food(hand):
    game, me, _ = rigged(hand)
    game.turn(me)
    assert "attack" not in me.bot.offered


def test_an_attack_costs_the_attacker_one_food_and_ties_are_free():
    game, me, other = rigged(f"Knife,{BOW},{FED}", "Flare Gun,Knife,Food,Cart", rolls=[7, 7, 9, 8], attack=[1, 2],
                             loot=["Cart", "Knife", "Food"])  # fmt: skip
    game.turn(me)
    assert game.referee.dice == [3, 2, 3, 2] and names(game.used_up) == ["Food", "Food"]
    assert names(other.hand) == ["Flare Gun", "Food"] and game.referee.deaths == ["defending"]
    assert BOW in names(me.hand) and game.seats[2].alive


def test_the_attacker_can_die_and_the_defender_keeps_loot_past_the_limit():
    game, me, other = rigged(f"{BOW},{FED}", f"Knife,{FED}", rolls=[3, 6], attack=[1])
    other.bot.script, other.asleep = {"loot": [BOW, "Food"]}, True
    game.turn(me)
    assert game.referee.deaths == ["attacking"] and len(other.hand) == 7
    game.turn(other)
    assert len(other.hand) == 5


@pytest.mark.parametrize(("hand", "dice", "spent"), [("Gun,Bullet,Bullet,Knife", 4, ["Bullet"]), ("Gun,Knife", 1, [])])
def test_the_gun_spends_one_bullet_a_fight(hand, dice, spent):
    game, me, other = rigged(hand, "Knife", rolls=[5, 5, 6, 1])
    game.fight(me, other)
    assert game.referee.dice[0] == dice and names(game.used_up) == spent and "Gun" in names(me.hand)


@pytest.mark.parametrize("hand", ["Gun", "Food"])
def test_a_player_without_a_weapon_loses_at_once(hand):
    game, me, other = rigged("Knife", hand)
    game.fight(me, other)
    assert not other.alive and game.referee.dice == []


@pytest.mark.parametrize(("extra", "discards", "kept"), [("Knife", [], 5), ("Cart", [], 8), ("Cart", ["Cart"], 5)])
def test_the_hand_limit_and_discards_under_the_pile(extra, discards, kept):
    game, me, _ = rigged("Food," * 9 + f"Clothes,{extra}", pile="Food,Gun", discard=list(discards))
    game.turn(me)
    assert len(me.hand) == kept and len(game.pile) == 1 + 11 - kept and game.pile[0].name == "Gun"


def test_anything_may_be_discarded():
    game, me, _ = rigged(f"Knife,{FED}", discard=["Knife"])
    game.turn(me)
    assert names(game.pile) == ["Knife"]


def test_the_last_one_alive_wins_at_once_even_with_nothing_to_eat():
    game, me, _ = rigged("Knife,Food", "", attack=[1])
    game.seats[2].alive = False
    with pytest.raises(GameOver):
        game.turn(me)
    assert game.referee.winners == (0,)


def test_play_goes_round_the_living_in_order():
    game, _, other = rigged(FED, FED, FED, pile="Gun,Cart")
    other.alive, other.hand = False, []
    game.round()
    assert [names(seat.hand)[-1:] for seat in game.seats] == [["Gun"], [], ["Cart"]]


@pytest.mark.parametrize("number", [1, 2])
def test_the_truce_lasts_one_round(number):
    game, me, _ = rigged(f"Knife,{FED}", components=components_of("the-road", "truce"))
    game.referee.round = number
    game.turn(me)
    assert ("attack" in me.bot.offered) == (number == 2)


@pytest.mark.parametrize(("mine", "theirs"), [("Knife", "Knife"), ("Flare Gun", "Knife"), (BOW, "Flare Gun"),
                                              (BOW, "Gun,Bullet")])  # fmt: skip
def test_duels_match_the_exact_odds(mine, theirs):
    game, duels, wins = Game(COMPONENTS, Referee(Random(1)), 3, Puppet), 8000, 0
    me, other, _ = game.seats
    for _ in range(duels):
        me.hand, other.hand, me.alive, other.alive = cards(mine), cards(theirs), True, True
        game.fight(me, other)
        wins += me.alive
    exact = float(chance_to_beat(cards(mine)[0].dice, cards(theirs)[0].dice))
    assert wins / duels == pytest.approx(exact, abs=3.5 * (exact * (1 - exact) / duels) ** 0.5)
