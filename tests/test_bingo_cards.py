"""What every set of bingo cards promises."""

from collections import Counter
from itertools import islice
from math import comb
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.activities.bingo_cards import cards_sharing_a_line, deal, fewest_answers, grid_for, usual_calls_to_win
from generator.activities.order import Order


def dealt(answers, students, shuffle=0):
    return list(islice(deal(answers, Order(shuffle)), students))


def lines_of(card):
    """Worked out here, and not by the code that is tested."""
    squares = list(card)
    side = {8: 3, 16: 4, 24: 5}[len(card)]
    if side % 2:
        squares.insert(len(card) // 2, None)
    rows = [squares[start : start + side] for start in range(0, side * side, side)]
    diagonals = [[row[n] for n, row in enumerate(rows)], [row[-1 - n] for n, row in enumerate(rows)]]
    return [frozenset(line) - {None} for line in [*rows, *zip(*rows, strict=True), *diagonals]]


def share_a_line(cards):
    lines = [line for card in cards for line in lines_of(card)]
    return len(set(lines)) < len(lines)


@settings(max_examples=60)
@given(st.integers(10, 70), st.integers(1, 45), st.integers(0, 1000))
def test_cards_differ_use_answers_evenly_and_share_no_line_if_the_list_allows(answers, students, shuffle):
    cards = dealt(answers, students, shuffle)
    assert len({frozenset(card) for card in cards}) == students
    assert all(len(set(card)) == len(card) for card in cards)
    uses = Counter(answer for card in cards for answer in card)
    assert max(uses.values()) - min(uses[answer] for answer in range(answers)) <= 3
    must_share = len(cards[0]) == 8 and 4 * students > comb(answers, 2)
    assert share_a_line(cards) == must_share
    assert bool(cards_sharing_a_line(cards, grid_for(answers))) == must_share
    assert dealt(answers, students // 2, shuffle) == cards[: students // 2]


@pytest.mark.parametrize("answers", range(10, 20))
def test_a_short_list_uses_every_pair_before_it_shares_a_line(answers):
    assert not any(share_a_line(dealt(answers, comb(answers, 2) // 4, shuffle)) for shuffle in range(3))


@pytest.mark.parametrize(("answers", "cards"), [(0, 0), (7, 0), (8, 1), (9, 9), (10, 45)])
def test_dealing_ends_when_no_different_card_is_left(answers, cards):
    assert len(dealt(answers, 100)) == cards


def test_the_grid_and_the_fewest_answers():
    assert [grid_for(answers).side for answers in (8, 19, 20, 29, 30, 500)] == [3, 3, 4, 4, 5, 5]
    assert [fewest_answers(cards) for cards in (1, 9, 10, 45, 46)] == [8, 9, 10, 10, 11]


@pytest.mark.parametrize(("answers", "students"), [(12, 4), (24, 30), (60, 10)])
def test_the_usual_number_of_calls_is_what_games_take(answers, students):
    cards = dealt(answers, students)
    lines = [line for card in cards for line in lines_of(card)]
    random = Random(1)
    games = []
    for _ in range(300):
        called_at = random.sample(range(1, answers + 1), answers)
        games.append(min(max(called_at[answer] for answer in line) for line in lines))
    assert abs(usual_calls_to_win(cards, grid_for(answers), range(answers), Order(0)) - median(games)) <= 1
