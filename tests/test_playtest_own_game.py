"""`playtest` on a game without bots: tokens, piles that are too small, and a trumps spreadsheet."""

import json

import pytest
from reading import run

from generator import load_deck
from generator.playtest.run import PlaytestOptions, playtest

TOKENS = """title: T
piles:
  moves: [{name: Hop, count: 30}]
  coins: {shape: circle, card_size: 20mm, cards: [{name: Gold, count: 9}]}
"""


def played(path, *options):
    result = run("playtest", path, "--json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_tokens_are_dealt_only_if_the_deck_says_so(scratch):
    scratch.write(TOKENS)
    assert [pile["hand"] for pile in played(scratch.folder)["piles"]] == [5]
    scratch.write(f"{TOKENS}players: 4\ndeal: {{moves: 3, coins: 2}}")
    assert [pile["hand"] for pile in played(scratch.folder)["piles"]] == [3, 2]


def test_a_deck_of_round_cards_alone_is_dealt(scratch):
    scratch.write("title: T\nshape: circle\ncard_size: 80mm\ncards: [{name: Sun, count: 30}]")
    assert [pile["hand"] for pile in played(scratch.folder)["piles"]] == [5]


def test_a_pile_that_is_too_small_to_deal_is_named(scratch):
    scratch.write("title: T\ncards: [{name: Hop, count: 19}]")
    assert played(scratch.folder)["findings"] == [
        "With 19 cards, the deck is too small to deal 5 to each of 4 players."
    ]
    assert "lasts 1 full round" in played(scratch.folder, "--players", "3")["findings"][0]


def test_one_unknown_number_does_not_hide_the_trumps_chances(tmp_path):
    sheet = tmp_path / "animals.csv"
    sheet.write_text("Name,Speed,Weight,Age\nFox,50,7,4\nCat,48,4,15\nHare,54,?,3\nMole,5,1,2\nVole,6,2,1\n")
    chances = {each["card"]: each["win"] for each in played(sheet)["balance"]["trumps"]}
    assert chances == {"Fox": 1, "Cat": 1, "Hare": 1, "Mole": 0.25, "Vole": 0.5}


def test_a_spreadsheet_can_be_played_as_trumps(tmp_path):
    sheet = tmp_path / "cars.csv"
    sheet.write_text("Name,Speed,Seats\nVan,90,3\nBus,100,50\nKart,40,1\n")
    assert not played(sheet)["balance"]["trumps"]
    chances = played(sheet, "--template", "trumps")["balance"]["trumps"]
    assert {each["card"]: each["win"] for each in chances} == {"Bus": 1, "Van": 0.5, "Kart": 0}


def test_a_game_for_one_number_of_players_names_just_that_number(scratch):
    scratch.write("players: 4\ncards: [A, B]")
    outcome = playtest(load_deck(scratch.folder), PlaytestOptions(players=3))
    assert [problem.message for problem in outcome.problems] == ["this game is for 4 players, not 3"]


@pytest.mark.parametrize(("cards", "is_cut"), [(30, False), (31, True)])
def test_a_chart_that_leaves_cards_out_says_so(scratch, cards, is_cut):
    scratch.write(f"cards: [{', '.join(f'Card {number}' for number in range(cards))}]")
    outcome = playtest(load_deck(scratch.folder), PlaytestOptions())
    assert len(outcome.charts[0].figures) == 30
    assert ("shows only 30 cards" in outcome.caveat) == is_cut
