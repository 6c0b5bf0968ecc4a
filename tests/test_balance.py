"""Whether cards are fair: checked against brute force, and read back from the command and the report."""

import json
from contextlib import closing
from types import SimpleNamespace

import pypdfium2
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.balance.as_json import balance_json
from generator.balance.beaten import find_beaten
from generator.balance.charts import stat_bars
from generator.balance.judge import judge_balance
from generator.balance.quantities import read_quantity
from generator.balance.stats import Stat
from generator.balance.summary import summarize
from generator.balance.trumps import trumps_chances
from generator.cli import main
from generator.deck.load import read_deck
from generator.source.discovery import locate

FAIR = [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4), (4, 5)]


def deck_of(costs_and_attacks, *more):
    cards = [f"{{name: C{n}, cost: {cost}, attack: {attack}}}" for n, (cost, attack) in enumerate(costs_and_attacks)]
    return "title: Clash\ncards:\n" + "".join(f"  - {card}\n" for card in (*cards, *more))


@pytest.fixture
def balance_of(tmp_path):
    def judge(text):
        (tmp_path / "deck.yaml").write_text(text, encoding="utf-8")
        return balance_json(judge_balance(read_deck(locate(tmp_path))))

    return judge


@pytest.mark.parametrize(
    ("text", "language", "unit", "number"),
    [
        ("1,200 kg", "", "kg", 1200),
        ("50km/h", "", "km/h", 50),
        ("1.200 kg", "de", "kg", 1200),
        ("1.200 kg", "en", "kg", 1.2),
        ("1,5 m", "", "cm", 150),
        ("1 200 000", "", "", 1_200_000),
        ("1,200.5", "de", "", 1200.5),
        ("$2 million", "", "$", 2_000_000),
        ("−3 °C", "", "°C", -3),
        ("1 year", "", "months", 12),
        ("3 kg", "", "m", None),
    ],
)
def test_numbers_with_units(text, language, unit, number):
    assert read_quantity(text, language).in_unit(unit) == number


@pytest.mark.parametrize("text", ["X", "2d6", "10-12 years", "3/4", "1.2.3", "2 damage to every player", "nan", "1e9"])
def test_what_is_not_one_number(text):
    assert read_quantity(text) is None


@pytest.mark.parametrize(
    ("others", "cost", "attack", "is_found"),
    [
        (FAIR, 1, 99, True),
        (FAIR, 20, 25, False),
        (FAIR, 20, 200, True),
        (FAIR, 12, 1, True),
        ([*FAIR, (1, 1_000_000)], 1, 99, True),
        ([(3, 2)] * 6, 1, 99, True),
        ([(3, 2)] * 6, 4, 99, True),
        ([(3, 2)] * 6, 3, 3, False),
        ([(3, 2)] * 6, 15, 10, False),
        ([(1, 0)] * 4 + [(1, 4)] * 2, 1, 4, False),
        (FAIR[:3], 1, 99, False),
    ],
)
def test_outliers(balance_of, others, cost, attack, is_found):
    found = balance_of(deck_of(others, f"{{name: Odd, cost: {cost}, attack: {attack}}}"))["outliers"]
    assert [each["card"] for each in found if each["value"] != 1_000_000] == (["Odd"] if is_found else [])


def test_only_comparable_cards_are_beaten(balance_of):
    more = (
        "{name: Spell, type: Magic, cost: 5, attack: 1}",
        "{name: Wall, cost: 5, attack: 1, defense: 1}",
        "{name: Blob, cost: 5, attack: 1, defense: X}",
        "{name: Unused, cost: 0, attack: 9, count: 0}",
    )
    found = balance_of(deck_of([(1, 3), (2, 3), (1, 3)], *more))["beaten"]
    assert found == [{"card": "C1", "by": "C0", "pile": "cards"}]


def test_better_lower_and_serial_numbers(balance_of):
    cards = "cards: [{name: A, no: 1, lap: 90 s, grip: 2}, {name: B, no: 2, lap: 2 min, grip: 2}]"
    assert balance_of(cards)["beaten"][0]["by"] == "B"
    balance = balance_of("fields: {lap: {better: lower}}\n" + cards)
    assert balance["beaten"][0]["by"] == "A"
    assert [each["field"] for each in balance["fields"]] == ["lap", "grip"]


def test_too_few_cards_get_no_words(balance_of):
    assert balance_of(deck_of([(1, 1), (2, 50)]))["findings"] == []


def test_trumps_names_cards_that_never_win_or_lose(balance_of):
    balance = balance_of(
        "template: trumps\ncards: [{name: Top, a: 9, b: 9, count: 2}, {name: Mid, a: 1, b: 5}, {name: Low, a: 1, b: 1}]"
    )
    chances = [(each["card"], each["win"], each["tie"]) for each in balance["trumps"]]
    assert chances == [("Top", 2 / 3, 1 / 3), ("Mid", 1 / 3, 0), ("Low", 0, 1 / 3)]
    assert "Low can never win a round, whichever stat is picked." in balance["findings"]
    assert "Top can never lose a round, whichever stat is picked." in balance["findings"]


class FakeCard(SimpleNamespace):
    __hash__ = object.__hash__
    __eq__ = object.__eq__


@st.composite
def piles(draw):
    counts = draw(st.lists(st.integers(1, 3), min_size=2, max_size=9))
    cards = [FakeCard(count=count, type="", name="Card", id="Card") for count in counts]
    ways = draw(st.lists(st.sampled_from(["higher", "lower"]), min_size=2, max_size=3))
    return cards, [
        Stat("x", "X", "", way, False, {card: draw(st.integers(0, 3)) for card in cards}, []) for way in ways
    ]


@given(piles())
@settings(deadline=None, max_examples=60)
def test_trumps_chances_match_playing_every_pair(pile):
    cards, stats = pile
    chances = trumps_chances(cards, stats)
    assert len(chances) == len(cards)
    for chance in chances:
        others = [card for card in cards for _ in range(card.count)]
        others.remove(chance.card)
        records = {}
        for stat in stats:
            leads = [stat.score(chance.card) - stat.score(other) for other in others]
            records[stat] = (sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))
        assert chance.record == records[chance.stat] == max(records.values())
        assert chance.never_wins == all(wins == 0 for wins, _, _ in records.values())
        assert chance.never_loses == all(losses == 0 for _, _, losses in records.values())


@given(piles())
@settings(deadline=None, max_examples=60)
def test_beaten_cards_match_comparing_every_pair(pile):
    cards, stats = pile

    def beats(one, other):
        leads = [stat.score(one) - stat.score(other) for stat in stats]
        return min(leads) >= 0 and max(leads) > 0

    found = find_beaten(cards, stats, across_types=False)
    assert [each.card for each in found] == [card for card in cards if any(beats(other, card) for other in cards)]
    for each in found:
        assert beats(each.by, each.card)
        assert not any(beats(other, each.by) for other in cards)


@given(st.lists(st.integers(-50, 10**9), min_size=17, max_size=40), st.sampled_from([1, 10, 1000]))
@settings(deadline=None, max_examples=60)
def test_a_chart_of_ranges_holds_every_card(numbers, divisor):
    by_card = {FakeCard(count=2): number / divisor for number in numbers}
    rows = stat_bars(Stat("x", "X", "", "higher", False, by_card, []), "").rows
    assert sum(row.value for row in rows) == 2 * len(numbers)
    assert len(rows) < 20


def test_the_command_and_the_report_say_the_same(scratch):
    deck = deck_of(FAIR, "{name: Imp, cost: 1, attack: 99}") + "report: yes\n"
    scratch.write(deck)
    command = ["playtest", str(scratch.folder)]
    out = scratch.folder.parent / "playtest"
    answer = json.loads(CliRunner().invoke(main, [*command, "--json", "--report", "-o", str(out)]).stdout)
    with closing(pypdfium2.PdfDocument(answer["report"])) as report:
        printed = " ".join(" ".join(page.get_textpage().get_text_range() for page in report).split())
    assert [each["card"] for each in answer["balance"]["outliers"]] == ["Imp"]
    for text in (CliRunner().invoke(main, command).stdout, printed):
        assert text.count("Imp may be too strong. Its Attack is 99") == 1
        assert "Cost against power" in text
        assert "not the card text" in text


def findings(folder, rows):
    cards = "".join(f"- {{name: C{n}, speed: {a}, size: {b}, age: {c}}}\n" for n, (a, b, c) in enumerate(rows))
    (folder / "deck.yaml").write_text(cards, encoding="utf-8")
    summary = summarize(judge_balance(read_deck(locate(folder))))
    return " ".join(summary.findings) if summary else ""


def test_a_card_that_can_never_lose_stands_out_and_gets_one_sentence(tmp_path):
    said = findings(tmp_path, [(1, 2, 3), (2, 3, 1), (3, 1, 2), (3, 2, 1), (4, 4, 4)])
    assert "C4 beats C0, C1, C2 and C3" in said
    assert "C4 can never lose" in said
    assert "No card stands out" not in said


def test_two_cards_are_not_taken_for_trumps(tmp_path):
    assert "round" not in findings(tmp_path, [(1, 1, 1), (2, 2, 2)])
