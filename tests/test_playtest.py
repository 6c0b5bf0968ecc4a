import json
import shutil
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import ROOT, run, text_of
from rigging import components_of
from test_any_input import EDITS, mutated

from generator import load_deck
from generator.games.national_catastrophe import play as national_catastrophe
from generator.games.referee import MOST_ROUNDS, Referee, ask
from generator.games.the_road import play as the_road
from generator.playtest import BOT_STYLES
from generator.playtest.run import PlaytestOptions, playtest

ROAD, CATASTROPHE = ROOT / "decks/the-road", ROOT / "decks/national-catastrophe"
COMPONENTS = {
    (game, variant): components_of(game, variant)
    for game, other in (("the-road", "truce"), ("national-catastrophe", "long"))
    for variant in ("", other)
}


def played(deck, *options, status=0):
    result = run("playtest", deck, "--json", "--games", 400, *options)
    assert result.exit_code == status, result.stderr
    return json.loads(result.stdout)


def edited(scratch, deck, *changes):
    shutil.copytree(deck, scratch.folder)
    text = (deck / "deck.yaml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    scratch.write(text.encode())
    return scratch.folder


class Reckless:
    """Makes any legal choice."""

    def __init__(self, chance):
        self.chance = chance

    def __getattr__(self, question):
        return lambda options, *facts: self.chance.choice(options)


@settings(max_examples=400)
@given(st.sampled_from(sorted(COMPONENTS)), st.integers(3, 6), st.sampled_from([*BOT_STYLES, None]),
       st.integers(0, 10**6))  # fmt: skip
def test_no_card_is_made_or_lost_and_every_game_ends(choice, players, style, seed):
    components, referee, package = (
        COMPONENTS[choice],
        Referee(Random(seed)),
        the_road if choice[0] == "the-road" else national_catastrophe,
    )
    game = package.Game(
        components, referee, players, lambda view: package.Bot(view, style) if style else Reckless(referee.chance)
    )
    referee.play(game.round)
    held = [card for seat in game.seats for card in (*seat.hand, *getattr(seat, "carts", ()))]
    if package is the_road:
        assert Counter([*held, *game.pile, *game.used_up]) == Counter(components.scavenge + components.hand * players)
    else:
        assert Counter([*held, *game.items, *game.items.discards]) == Counter(components.items)
        assert len(game.scenarios) + len(game.scenarios.discards) == 36
        assert all(seat.excess(4) <= 0 and 0 <= seat.hp <= seat.most_hp for seat in game.seats)
    assert referee.winners and referee.round < MOST_ROUNDS


def test_a_game_with_no_end_stops_at_the_cap(scratch):
    deck = edited(
        scratch, ROAD, ("meal: 1 ", "meal: 0 "), ("attack_cost: 1 ", "attack_cost: 99 "), ("low_food: 1", "low_food: 0")
    )
    result = played(deck, "--games", 5)
    assert (result["unfinished"], result["rounds"]["median"], sum(result["wins_by_seat"])) == (1, MOST_ROUNDS, 0)


def test_a_bot_cannot_make_an_illegal_choice():
    with pytest.raises(ValueError, match="do not allow"):
        ask(lambda options: 3, [1, 2])


def test_the_seed_decides_and_the_cores_do_not():
    one, three = (played(ROAD, "--games", 800, "--cores", cores) for cores in (1, 3))
    assert one == three != played(ROAD, "--games", 800, "--seed", 2)


def test_the_shipped_games_play_as_an_independent_simulation_found():
    result = played(CATASTROPHE, "--games", 2000)
    assert (result["players"], result["rounds"], result["undeclared"]) == (4, {"median": 3, "p10": 2, "p90": 5}, [])
    assert (result["no_survivor"], result["deaths"]["hunger"]) == pytest.approx((0.19, 0.58), abs=0.04)
    assert sum(result["wins_by_seat"]) == pytest.approx(1) and "Hunting Rifle" in result["idle"]
    assert played(ROAD, "--games", 2000, "--players", 3)["wins_by_seat"] == pytest.approx([0.38, 0.33, 0.29], abs=0.04)


def test_no_card_is_known_by_its_name(scratch):
    deck = edited(
        scratch, ROAD, ("Food", "Zork"), ("Clothes", "Food"), ("Bullet", "Pea"), ("Cart", "Bag"), ("Knife", "Pin")
    )
    assert played(deck)["wins_by_seat"] == played(ROAD)["wins_by_seat"]


def test_a_spreadsheet_export_plays_the_same(scratch):
    run("export", CATASTROPHE, "--to", "csv", "-o", scratch.out)
    assert played(scratch.out / "national-catastrophe/csv") == played(CATASTROPHE)


def test_an_invented_scenario_is_simulated_and_an_undeclared_one_named(scratch):
    deck = edited(scratch, CATASTROPHE, ("Lightning!", "Plague"), ("{set_hp: hp_left}", "{lose_hp: 9, who: everyone}"),
                  ("effects: {draw: draw, who: everyone}", ""))  # fmt: skip
    result = played(deck)
    assert result["deaths"]["Plague"] > 0.3 and result["undeclared"] == ["Strike It Rich!"]
    assert "Strike It Rich!" in result["findings"][0] and result["problems"][0]["code"] == "undeclared-effect"


@pytest.mark.parametrize(
    ("effects", "hint"),
    [("{lose_hpp: 1}", '"lose_hp"'), ("{draw: hp_lef}", '"hp_left"'), ("{who: everyone}", "line it up"),
     ("{give: 1}", "meet"), ("{dice: 2}", "use draw"), ("{flip: {edge: []}}", "heads"), ("{choose: {}}", "what can"),
     ("{meet: left, fight: {winner: {fight: {loser: []}}}}", "use draw")],
)  # fmt: skip
def test_a_wrong_effect_stops_a_playtest_but_not_the_printing(scratch, effects, hint):
    deck = edited(scratch, CATASTROPHE, ("{set_hp: hp_left}", effects))
    problem = played(deck, status=1)["problems"][0]
    assert (
        hint in problem["hint"] and effects in (deck / "deck.yaml").read_text("utf-8").split("\n")[problem["line"] - 1]
    )
    assert scratch.check(only="cards").ok


def test_a_deck_can_name_rules_but_not_bring_code(scratch):
    scratch.write("raise SystemExit(9)", "mine.py")
    scratch.write("players: 2\nplaytest: mine\ncards: [A]")
    assert played(scratch.folder, status=1)["problems"][0]["code"] == "unknown-name"
    assert played(ROAD, "--players", 9, status=1)["problems"][0]["code"] == "bad-options"


def test_comparing_shows_an_edit_and_not_noise(scratch):
    deck = edited(scratch, CATASTROPHE, ("hunger: 1 ", "hunger: 2 "))
    changes = played(deck, "--compare", CATASTROPHE)["compared"]["changes"]
    assert changes[0]["label"] == "On average" and changes[0]["here"] < changes[0]["there"]
    assert played(CATASTROPHE, "--compare", CATASTROPHE)["compared"]["changes"] == []


def test_narration_and_the_report(tmp_path):
    story = run("playtest", ROAD, "--narrate").stdout
    assert "Round 1" in story and "Player 1 scavenges" in story and " won." in story
    said = run("playtest", ROAD, "--games", 300, "--report", "-o", tmp_path).stdout
    report = text_of(tmp_path / "the-road/report.pdf")
    assert "Wins by seat" in said and "WINS BY SEAT" in report  # the theme sets headings in capitals
    assert all(words in text for words in ("Bots are not people", "±") for text in (said, report))


def test_any_other_deck_gets_hands_and_odds(scratch):
    scratch.write("players: 2\ndeal: 2\ncards: [{name: Ace, count: 1}, {name: Dud, count: 9}]")
    (pile,) = played(scratch.folder)["piles"]
    assert (pile["rounds"], pile["opening_odds"]) == (3, {"Dud": 1.0, "Ace": 0.2})
    assert [len(hand) for hand in pile["sample_hands"]] == [2, 2, 2]


def test_odd_deals(scratch):
    scratch.write(
        "players: 2\ndeal: {cards: {food: 1, Map: 0}}\ncards: [{name: Food, count: 2}, {name: Map, count: 0}]"
    )
    assert played(scratch.folder)["piles"][0]["opening_odds"] == {"Food": 1}
    shutil.rmtree(scratch.folder)
    deck = edited(scratch, CATASTROPHE, ("items: 0", "scenarios: 1"))
    assert "only from the items pile" in played(deck, status=1)["problems"][0]["message"]


@settings(max_examples=60)
@given(EDITS, st.sampled_from([ROAD, CATASTROPHE]))
def test_no_mutation_of_a_deck_breaks_a_playtest(tmp_path_factory, edits, game):
    path = tmp_path_factory.mktemp("mutant") / "deck.yaml"
    path.write_text(mutated((game / "deck.yaml").read_text("utf-8"), edits), "utf-8", "replace")
    outcome = playtest(load_deck(path), PlaytestOptions(games=5))
    assert not outcome.ok or outcome.heading
