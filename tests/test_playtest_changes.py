"""The Playtest tab says what the latest changes did, in plain words."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from browsing import assert_accessible, field, press, saved
from playwright.sync_api import expect
from serving import Editor
from sites import AtOnce, open_site

from generator.playtest.changes import Effect, changes_between
from generator.playtest.figures import Figure
from generator.playtest.record import Record
from generator.project.playtests import PlaytestOptions, playtest_deck
from generator.source.discovery import locate
from generator.web import tasks

DECKS = Path(__file__).parent.parent / "decks"
LONG = "Climb up the nearest tree and then draw"
BEASTS = """title: Beasts
players: 2-4
fields: {cost: {}, attack: {}}
cards:
  - {name: Ant, cost: 1, attack: 2, count: 4}
  - {name: Bat, cost: 2, attack: 4, count: 4}
  - {name: Cat, cost: 3, attack: 6, count: 4}
  - {name: Dog, cost: 4, attack: 8, count: 4}
  - {name: Elk, cost: 5, attack: 10, count: 4}
  - {name: Fox, cost: 6, attack: 12, count: 4}
  - {name: Gnu, cost: 7, attack: 14, count: 4}
  - {name: Hen, cost: 1, attack: 90, count: 4}
"""


class Tab:
    """The tab's requests, on a server that has just started."""

    def __init__(self, scratch):
        site, self.client = open_site(scratch.folder, workers=AtOnce())
        self.link = site.teacher_link(locate(scratch.folder))

    def play(self, settings=""):
        return self.client.post(f"{self.link}playtests?{settings}", json={}).json

    def since(self, settings=""):
        return self.play(settings)["playtest"]["since"]

    def latest(self):
        return self.client.get(f"{self.link}playtests").json


def between(before, after):
    record = Record(players=4, bots="sensible", cards=[], figures=before, balance=[])
    return changes_between(record, replace(record, figures=after))


@pytest.mark.parametrize(
    ("now", "words"),
    [(9.9, "about 2 rounds shorter"), (13.1, "about 1 round longer"), (11.4, "about 0.6 rounds shorter")],
)
def test_a_change_in_length_is_told_in_rounds(now, words):
    changes = between([Figure("length", "", 12.0, 0.1)], [Figure("length", "", now, 0.1)])
    assert changes.effects == [Effect(f"Games are {words}", "12 rounds", f"{now} rounds")]


def test_a_difference_that_luck_could_make_is_called_that():
    before = [Figure("length", "", 12.0, 0.1), Figure("seat", "first", 0.25, 0.01)]
    changes = between(before, [Figure("length", "", 12.3, 0.1), Figure("seat", "first", 0.28, 0.01)])
    assert changes.effects == []
    assert changes.the_rest == [
        "No clear change in how long games last or who wins. Any difference there is small enough to be luck."
    ]


def test_a_cause_of_death_can_appear_and_vanish():
    changes = between([Figure("death", "hunger", 0.4, 0.01)], [Figure("death", "the cold", 0.3, 0.01)])
    assert changes.effects == [
        Effect("Fewer of the deaths are from hunger", "40%", "0%"),
        Effect("More of the deaths are from the cold", "0%", "30%"),
    ]


def test_only_the_biggest_changes_of_a_kind_are_listed_and_the_rest_are_counted():
    before = [Figure("in-hand", name, 0.1) for name in "ABCDEF"]
    changes = between(before, [Figure("in-hand", name, 0.2 + number / 10) for number, name in enumerate("ABCDEF")])
    assert [effect.after for effect in changes.effects] == ["70%", "60%", "50%", "40%"]
    assert changes.the_rest == ["And 2 smaller changes like these."]


def test_a_real_game_is_compared_in_plain_words(scratch, monkeypatch):
    monkeypatch.setattr(tasks, "_GAMES", 300)
    shutil.copytree(DECKS / "the-road", scratch.folder)
    tab = Tab(scratch)
    first = tab.play()["playtest"]
    assert first["heading"] == "5 sensible bots played 300 games"
    assert any(line.startswith("Turn order matters. The player who goes") for line in first["findings"])
    assert "Being attacked" in json.dumps(first["bars"])
    scratch.write((scratch.folder / "deck.yaml").read_text(encoding="utf-8").replace("meal: 1 ", "meal: 2 "))
    second = tab.play()["playtest"]
    assert second["since"]["edits"] == ["The deck's meal is 2, was 1."]
    assert re.fullmatch(r"Games are about [\d.]+ rounds? shorter", second["since"]["effects"][0]["words"])
    assert not re.search(r"seed|Player \d|±|defending|cause of death", json.dumps([first, second], ensure_ascii=False))


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("", "max_hp: 3", "Rope's max hp is 3, was empty."),
        ("type: Gear", "type: Tool", 'Rope\'s type is "Tool", was "Gear".'),
        ("effects: [{gain_hp: 2}]", "effects: [{gain_hp: 3}]", "Rope's effect (gain hp) is 3, was 2."),
        (f"text: {LONG} 1 card", f"text: {LONG} 2 cards", 'Rope\'s text says "2 cards", was "1 card".'),
        (f"flavor: {LONG} it", f"flavor: {LONG}", 'Rope\'s story line no longer says "it".'),
    ],
)
def test_an_edit_is_told_with_what_it_was(scratch, before, after, words):
    scratch.write(f"cards: [Raft, {{name: Rope, {before}}}]")
    tab = Tab(scratch)
    tab.play()
    scratch.write(f"cards: [Raft, {{name: Rope, {after}}}]")
    assert tab.since()["edits"] == [words]


def test_many_edits_are_cut_short_and_counted(scratch):
    scratch.write(BEASTS)
    tab = Tab(scratch)
    tab.play()
    scratch.write(BEASTS.replace("count: 4", "count: 5, speed: 1"))
    assert tab.since()["edits"][9:] == ["Elk's speed is 1, was empty.", "And 6 more changes."]


@pytest.mark.parametrize(("seed", "ending"), [(1, ""), (7, ", with shuffle number 7")])
def test_the_terminal_and_the_report_have_plain_words_too(seed, ending):
    outcome = playtest_deck(locate(DECKS / "the-road"), PlaytestOptions(games=50, seed=seed, cores=1))
    assert outcome.heading == f"5 sensible bots played 50 games{ending}"
    assert any(line.startswith("Players most often die from being attacked.") for line in outcome.findings)
    assert outcome.as_json()["seed"] == seed


def test_balance_findings_come_and_go(scratch):
    scratch.write(BEASTS)
    tab = Tab(scratch)
    assert tab.since() is None
    scratch.write(BEASTS.replace("attack: 90", "attack: 2").replace("attack: 6, count: 4", "attack: 99, count: 12"))
    since = tab.since()
    assert since["edits"] == ["Cat: 12 cards, was 4.", "Cat's attack is 99, was 6.", "Hen's attack is 2, was 90."]
    assert "No longer too strong: Hen." in since["gone_findings"]
    assert "May now be too strong: Cat." in since["new_findings"]
    assert {"words": "The deck lasts 2 rounds longer", "before": "3 rounds", "after": "5 rounds"} in since["effects"]


def test_the_earlier_playtest_outlasts_repeats_errors_other_players_and_restarts(scratch):
    scratch.write(BEASTS)
    tab = Tab(scratch)
    tab.play()
    changed = BEASTS.replace("Hen", "Owl")
    scratch.write(changed)
    assert tab.latest()["is_current"] is False
    since = tab.since()
    assert since["edits"] == ["Added Owl (4 cards).", "Removed Hen (4 cards)."]
    assert since["gone_findings"][-1] == "Looked unfair, and no longer in the deck: Hen."
    assert tab.since("players=2") is None
    assert tab.since() == since
    refused = tab.play("players=9")
    assert refused["playtest"] is None
    assert [problem["code"] for problem in refused["problems"]] == ["bad-options"]
    latest = Tab(scratch).latest()
    assert latest["is_current"] is True
    assert latest["playtest"]["since"] == since


@pytest.mark.parametrize("damage", ["{", "[]", '{"format": 2, "playtests": [{"time": "x"}]}'])
def test_a_damaged_log_starts_again(scratch, damage):
    scratch.write(BEASTS)
    scratch.write(damage, ".cardpress/playtests.json")
    tab = Tab(scratch)
    assert tab.latest()["playtest"] is None
    assert tab.since() is None
    assert tab.latest()["is_current"] is True


def test_a_playtest_that_cannot_be_kept_is_still_shown(scratch):
    scratch.write(BEASTS)
    (scratch.folder / ".cardpress/playtests.json").mkdir(parents=True)
    answer = Tab(scratch).play()
    assert answer["playtest"]["findings"]
    assert "could not be saved" in answer["problems"][-1]["message"]


def test_the_tab_opens_from_the_address_and_keeps_the_comparison_after_a_reload(scratch, visit):
    scratch.write(BEASTS)
    with Editor(scratch.folder) as editor:
        page = visit(f"{editor.link}#playtest")
        expect(page.get_by_role("link", name="Home")).to_be_visible()
        press(page, "Run a playtest")
        expect(page.locator("#changes")).to_contain_text("no earlier playtest")
        page.get_by_role("tab", name="Cards").click()
        field(page, "Copies").fill("12")
        saved(page, scratch)
        page.get_by_role("tab", name="Playtest").click()
        expect(page.locator("#results-mark")).to_contain_text("the deck has changed")
        assert_accessible(page)
        press(page, "Run a playtest")
        expect(page.locator("#changes")).to_contain_text("You start with Ant more often")
        page.reload()
        expect(page.locator("#changes")).to_contain_text("Ant: 12 cards, was 4.")
        expect(page.locator("#results-mark")).to_be_empty()
        assert_accessible(page)
