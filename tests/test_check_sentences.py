"""Checks are told in sentences, not in code."""

import json

import pytest

from generator.expressions.library import FILTERS, TESTS
from generator.rules import phrases, sentences

DECK = """\
title: Camp
players: 2-4
values: {hand_limit: 3}
cards:
  - {name: Rope, count: 4, type: Tool, cost: 1, text: Cross the river.}
  - {name: Bean, count: 7, type: Food, cost: 2}
  - {name: Axe, type: Tool, cost: 3}
"""
FOUND = {
    'count("Rope") >= 4': "There are 4 Rope cards, which is at least 4.",
    'count("Rope") >= 5': "There are 4 Rope cards, which is less than 5.",
    'count("Axe") == 2': "There is 1 Axe card, which is not 2.",
    'count("Rope") > count("Bean")': "There are 4 Rope cards, which is not more than 7 (the number of Bean cards).",
    'count(type="Tool") != 5': "There are 5 Tool cards, which is exactly 5. The Tool cards are Rope 4 + Axe 1 = 5.",
    'count("Rope") + count("Axe") <= 2 * players': (
        "With 2 players, 4 Rope cards plus 1 Axe card comes to 5, which is more than 4 (2 times 2 players)."
    ),
    'count("Bean") / 2 < values.hand_limit': (
        "7 Bean cards divided by 2 comes to 3.5, which is not less than 3 (the hand limit)."
    ),
    '2 * (count("Axe") + 1) == 4': "2 times (1 Axe card plus 1) comes to 4, which is exactly 4.",
    'count("Rope") == 4 and count("Axe") > 3': "There is 1 Axe card, which is not more than 3.",
    'count("Rope") == 4 or count("Gone") > 3': "There are 4 Rope cards, which is exactly 4.",
    'not count("Rope") is odd': "There are 4 Rope cards, which is not odd.",
    'count("Axe") in [1, 2]': "There is 1 Axe card, which is in the list 1 and 2.",
    'find_card("Axe").size is defined': "The size of the Axe card is missing.",
    'find_card("Rope").cost < 2': "The cost of the Rope card is 1, which is less than 2.",
    'find_cards() | map(attribute="cost") | sum <= 10': (
        "The total of the cost values of the different cards is 6, which is at most 10."
    ),
    'find_cards() | rejectattr("cost", "le", 1) | length == 2': (
        "The number of different cards whose cost is more than 1 is 2, which is exactly 2."
    ),
    'not count("Rope")': "There are 4 Rope cards, which is more than 0.",
    'count("Rope") / deck.total < 0.25': (
        "4 Rope cards divided by the number of cards (12) comes to about 0.3333, which is not less than 0.25."
    ),
    'count("Bean") * 0.1 == 0.7': (
        "Both sides come to 0.7, except for a tiny error that computers make with decimals, "
        "so write the check with whole numbers."
    ),
    'find_card("Rope").text == "Cross  the river."': (
        'Both sides look like "Cross the river.", but their spaces or their endings differ.'
    ),
    '[count("Rope"), 2] | max < 3': (
        "The highest of the list of the number of Rope cards and 2 is 4, which is not less than 3."
    ),
    '{"a": 1}.a == 2': "The first part is 1, which is not 2.",
    'count("Axe") > 0 if deck.total > 9 else false': "There is 1 Axe card, which is more than 0.",
    "1 < 2 < 3 < 4 < 5 < 6 < 7 < 8": "The check comes out true. Its steps are too tangled to put into words.",
}


def test_each_check_says_what_it_found(scratch):
    result = scratch.check(f"{DECK}checks: {json.dumps(list(FOUND))}")
    assert [verdict.sum for verdict in result.verdicts] == list(FOUND.values())
    assert [problem.detail for problem in result.problems] == [each.sum for each in result.verdicts if each.fault]


@pytest.mark.parametrize(
    ("check", "claim"),
    [
        (
            'count(type="Food", pile="items") >= 2 * players',
            "the number of Food cards in the items pile must be at least 2 times the number of players",
        ),
        (
            "not (deck.total > 9 or players is odd)",
            "the number of cards must not be more than 9, and the number of players must not be odd",
        ),
        ("deck.total % 4 == 0", "what is left over when the number of cards is divided by 4 must be exactly 0"),
        ("(true or false) and true", "the following must be true: (true or false) and true"),
        ('not count("Rope")', "the number of Rope cards must not be more than 0"),
        ("count(", "the following must be true: count("),
    ],
)
def test_a_check_without_a_reason_says_what_it_asks_for(check, claim):
    assert sentences.claim_of(check) == claim


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("players > 1", "this check fails with 1 player, and is off by 1"),
        ("0.1 + 0.2 == 0.3", "this check fails"),
        ("(1 > 2) == true", "this check fails"),
    ],
)
def test_a_failure_gives_only_numbers_that_mean_something(scratch, check, message):
    (problem,) = scratch.check(f"players: 1-3\ncards: [Rope]\nchecks: ['{check}']").problems
    assert problem.message == message


def test_every_filter_and_test_has_words():
    assert {*phrases.FILTERS, *phrases.PICKING_FILTERS, "map"} == set(FILTERS)
    assert set(TESTS) <= set(phrases.RELATIONS)


def test_putting_checks_into_words_never_uses_up_their_steps(scratch, monkeypatch):
    monkeypatch.setattr(sentences, "STEPS_TO_COMPILE", 10_000)
    result = scratch.check(f"{DECK}checks: {json.dumps(['deck.total + 1 > deck.designs + 1'] * 8)}")
    assert not result.problems
    assert result.verdicts[0].sum.startswith("The number of cards (12) plus 1 comes to 13")
    assert result.verdicts[-1].sum.startswith("The check comes out true.")
