import pytest
from reading import assert_problems, codes

CARDS = "cards: [{name: Rope, count: 4, type: Tool, cost: 1}, {name: Bean, count: 7, type: Food, cost: 2}]\n"


def test_totals_of_piles_types_and_the_deck(scratch):
    source = """
        total: 9                 # error: wrong-total
        totals: {Tool: 5}
        piles:
          a:
            total: 3             # error: wrong-total
            totals:
              Tool: 2            # error: wrong-total
              Fod: 1             # error: unknown-type
            cards: [{name: Rope, count: 4, type: Tool}]
          b: [{name: Axe, type: tool}]
    """
    result = scratch.check(source)
    assert_problems(result, source)
    assert (result.problems[0].detail, result.problems[0].hint[:11]) == ("a 4 + b 1 = 5", "add 4 cards")


@pytest.mark.parametrize(("deal", "seats"), [("3", 3), ("{cards: 5}", 2), ("{cards: {Rope: 1, Bean: 2}}", 3)])
def test_a_deal_with_too_few_cards_says_how_many_can_play(scratch, deal, seats):
    (problem,) = scratch.check(f"{CARDS}players: 2-4\ndeal: {deal}").problems
    assert problem.code == "too-few-to-deal"
    assert f"can seat only {seats} players" in problem.message


def test_a_deal_that_uses_every_card_passes(scratch):
    assert not scratch.check(f"{CARDS}players: 2-4\ndeal: {{cards: {{Rope: 1}}}}").problems


def test_a_failed_check_shows_its_sums_and_the_gap(scratch):
    (problem,) = scratch.check(
        f"{CARDS}players: 2-7\nchecks: [{{check: count() >= 2 * players, why: Two each.}}]"
    ).problems
    assert problem.message == "this check fails with 6 or 7 players, and is off by 3: Two each."
    assert problem.detail == (
        "With 7 players, there are 11 cards, which is less than 14 (2 times 7 players). "
        "The cards are Rope 4 + Bean 7 = 11."
    )


@pytest.mark.parametrize(
    ("check", "found"),
    [
        ('count("Rope") == 4 and count(type="Food") == 7 and count(cost=2, pile="cards") == 7', []),
        ('count("Rope", type="Food") == 0', []),
        ('count("Rope") > 4', ["check-failed"]),
        ('count("Axe") == 0', ["unknown-card"]),
        ('count(type="Gem") == 0', ["unknown-type"]),
        ('count(pile="x") == 0', ["unknown-pile"]),
        ("count(price=1) == 0", ["unknown-name"]),
        ("values.limit == 4", ["unknown-name"]),
        ("count(Rope) == 4", ["unknown-name"]),
        ('count("Rope") = 4', ["bad-expression"]),
        ('count("Rope")', ["bad-expression"]),
        ("1 / 0 == 1", ["bad-expression"]),
        ("players > 1", ["no-players"]),
    ],
)
def test_checks(scratch, check, found):
    assert codes(scratch.check(f"{CARDS}checks:\n  - {check}")) == found


def test_an_unreadable_count_causes_no_false_sums(scratch):
    assert codes(scratch.check("total: 2\ncards: [{name: A, count: two}]\nchecks: [count() == 2]")) == ["bad-count"]
