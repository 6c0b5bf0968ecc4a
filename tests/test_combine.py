"""`combine:` makes many ordinary cards from one pattern."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import assert_problems, codes, page_texts, run, text_of

from generator import build_deck, load_deck
from generator.deck.patterns import Pattern

PLAYING = """
    combine:
      rank: [A, 2..10, J, Q, K]
      suit: [Hearts, Diamonds, Clubs, Spades]
    total: 54
    checks: ['count(suit="Clubs") == 13', 'count(rank=7) == 4', 'count("Q of Spades") == 1']
    cards:
      - name: "{rank} of {suit}"
      - {name: Joker, count: 2}
"""
SPELLS = """
    combine:
      colour:
        - {name: Red, type: Fire, symbol: heart, copies: 2, range: 7}
        - {name: Blue, type: Water, symbol: star, copies: 3, range: 8}
      power: 1..2
    cards:
      - {name: "{colour} Bolt {power}", icon: "{colour.symbol}", count: "{copies}", text: "Deal {power}."}
      - {name: Scroll, like: Blue Bolt 2}
"""


def cards_of(scratch, source):
    scratch.write(source)
    deck = load_deck(scratch.folder)
    assert not deck.problems
    return [card for pile in deck.piles for card in pile.cards]


def test_suits_and_ranks_are_ordinary_cards_without_stray_badges(scratch):
    assert not scratch.check(PLAYING).problems
    words = text_of(scratch.build())
    assert "10 of Diamonds" in words
    assert "Rank" not in words
    assert "Suit" not in words


def test_a_group_brings_fields_and_placeholders_work_in_settings(scratch):
    cards = cards_of(scratch, SPELLS)
    assert [(card.name, card.type, card.count, card.fields["icon"]) for card in cards] == [
        ("Red Bolt 1", "Fire", 2, "heart"),
        ("Red Bolt 2", "Fire", 2, "heart"),
        ("Blue Bolt 1", "Water", 3, "star"),
        ("Blue Bolt 2", "Water", 3, "star"),
        ("Scroll", "Water", 1, "star"),
    ]
    words = text_of(scratch.build())
    assert words.count("Range 8") == 7
    assert "Power" not in words


def test_a_template_or_a_place_still_prints_a_field_that_is_filled_in(scratch):
    source = 'combine: {n: [41]}\nfields: {n: {place: badge, label: Size}}\ncards: [{name: "Hat {n}"}]'
    assert "Size 41" in text_of(scratch.build(source))


@pytest.mark.parametrize(
    ("values", "names"),
    [("3..1", "3 2 1"), ("08..10", "08 09 10"), ("-1..1", "-1 0 1"), ("[a..c, 2-4, Hm...]", "a b c 2-4 Hm...")],
)
def test_ranges(scratch, values, names):
    cards = cards_of(scratch, f'combine:\n  n: {values}\ncards: ["{{n}}"]')
    assert [card.name for card in cards] == names.split()


def test_a_pile_adds_to_the_decks_fields_and_a_cards_own_field_wins(scratch):
    scratch.write("name,count\n{size} {n},{n}\n", "b.csv")
    source = r"""
        combine: {size: [Big], n: 1..2}
        piles:
          a: ["{size} {n}", {name: "Own {n}", n: 9}, '\{n}']
          b: {combine: {n: [5]}, cards: b.csv}
    """
    found = [(card.name, card.count) for card in cards_of(scratch, source)]
    assert found == [("Big 1", 1), ("Big 2", 1), ("Own 9", 1), ("\\{n}", 1), ("Big 5", 5)]


def test_each_mistake_is_reported_once_where_it_was_typed(scratch):
    source = f"""
        values: {{all: [a, b]}}
        combine:
          rank: 1..13
          suit: [Hearts, Clubs]
          colour: [Red]                                   # warning: unused-combine
          size: [S, 1...4]                                # error: bad-value
          mood: [{{type: Calm}}]                          # error: bad-value
          side: left, right                               # error: wrong-kind
          none: []                                        # error: bad-value
        cards:
          - name: "{{rank}} of {{suit}}"
            image: "{{rank}}.png"                         # error: missing-file
            flavor: "{{color}}"                           # warning: unknown-placeholder
          - name: "Long {{rank}}"
            text: {"word " * 900}                         # error: text-overflow
          - {{name: "X {{suit}}", count: "{{suit}}"}}     # error: bad-count
          - name: "{{size}} {{mood}} {{side}} {{none}}"
          - name: "{{all}}"                               # warning: list-in-name
    """
    result = scratch.check(source)
    assert_problems(result, source)
    by_code = {problem.code: problem for problem in result.problems}
    assert "12 more like it" in by_code["missing-file"].message
    assert "12 more like it" in by_code["text-overflow"].message
    assert "{color}" in by_code["unused-combine"].hint
    assert '"colour"' in by_code["unknown-placeholder"].hint
    assert "combine:" in by_code["list-in-name"].hint


def test_two_fields_cannot_bring_the_same_one(scratch):
    source = 'combine: {a: [{name: A, type: X}], b: [{name: B, type: Y}]}\ncards: ["{a}{b}"]'
    assert codes(scratch.check(source)) == ["duplicate-key"]


@pytest.mark.parametrize("card", ['"{a} {b}"', '"{huge}"', '{name: "{a}", text: ' + "x" * 5000 + "}"], ids=len)
def test_the_size_is_refused_before_any_card_is_made(scratch, monkeypatch, card):
    monkeypatch.setattr(Pattern, "choices", lambda _: pytest.fail("cards were made"))
    scratch.write(f"combine: {{a: 1..9000, b: 1..9000, huge: 1..999999999}}\ncards:\n  - {card}\n")
    errors = [problem for problem in load_deck(scratch.folder).problems if problem.severity == "error"]
    assert [(error.code, error.line) for error in errors] == [("limit", 3)]


@pytest.mark.parametrize("source", [PLAYING, SPELLS], ids=["playing", "spells"])
def test_a_csv_export_has_a_row_for_each_card_and_prints_the_same(scratch, source):
    before = page_texts(scratch.build(source))
    run("export", scratch.folder, "--to", "csv", "-o", scratch.out)
    exported = scratch.out / "game" / "csv"
    assert "{" not in (exported / "cards.csv").read_text("utf-8-sig")
    result = build_deck(exported, scratch.root / "again")
    assert all(problem.severity == "note" for problem in result.problems)
    assert page_texts(next((scratch.root / "again").glob("*/cards.pdf"))) == before


@settings(max_examples=40)
@given(
    lists=st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=4), min_size=3, max_size=3),
    named=st.lists(st.sets(st.sampled_from("xyz")), min_size=1, max_size=3),
    count=st.integers(1, 3),
)
def test_a_pattern_makes_the_same_cards_as_typing_them_out(tmp_path_factory, lists, named, count):
    values = dict(zip("xyz", lists, strict=True))
    patterns = []
    expected = []
    for number, fields in enumerate(map(sorted, named)):
        name = " ".join([f"Card{number}", *(f"{{{field}}}" for field in fields)])
        patterns.append({"name": name, "count": count})
        for choice in itertools.product(*(values[field] for field in fields)):
            expected += [name.format(**dict(zip(fields, choice, strict=True)))] * count
    path = tmp_path_factory.mktemp("deck") / "deck.yaml"
    path.write_text(f"combine: {values}\ncards: {patterns}\n")
    deck = load_deck(path)
    cards = deck.piles[0].cards
    assert {problem.code for problem in deck.problems} <= {"unused-combine"}
    assert [(card.name, card.count) for card in cards] == [
        (name, expected.count(name)) for name in dict.fromkeys(expected)
    ]
