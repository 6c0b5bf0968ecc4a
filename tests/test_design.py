"""Settings, piles and effects from the Design tab: spliced in, checked, merged and undone."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import ROOT
from sites import open_site

from generator import load_deck
from generator.diagnostics import Fault
from generator.edit import cards, undo
from generator.edit.design import effects, piles
from generator.edit.design.first_file import first_deck_file
from generator.edit.design.form import sections_of
from generator.edit.design.settings import SettingEdit, change_setting, value_of
from generator.edit.design.trees import merge, tidied
from generator.edit.workspace import Workspace
from generator.source.discovery import locate

TWO_PILES = """\
# An island game.
title: Isle   # a working title
types:
  Tool: {color: navy}   # blue
  Food:
piles:
  # What you find.
  finds:
    cards:
      - name: Rope   # long
        type: Tool
        cost: 2

      - name: Fig
        type: Food
  events: [Storm, Calm]   # the weather
# The end.
"""
ONE_PILE = (
    "# Mine.\ncards:   # all of them\n- name: Rope   # long\n  type: Tool\n  cost: 2\n- {name: Fig, type: Food}\n"
)
BARE_LIST = "# Mine.\n- name: Rope   # long\n  cost: 2\n- Fig\n"


class Bench:
    def __init__(self, folder, text, name="deck.yaml"):
        self.path = folder / name
        self.path.write_text(text, encoding="utf-8")
        self.workspace = Workspace(locate(self.path))

    def settings(self):
        sections = sections_of(self.workspace.current())
        return {each.path: each for section in sections for group in section.groups for each in group.settings}

    def get(self, *path):
        return value_of(self.workspace.current().deck, self.settings()[path])

    def set(self, *path, to, seen=None, over=False, author="me"):
        edit = SettingEdit(self.get(*path) if seen is None else seen, tidied(to), over)
        return change_setting(self.workspace, path, edit, author)

    def key(self, name):
        return next(key for key, (_, card) in self.workspace.current().cards.items() if card.id == name)

    def undo(self):
        undo.undo(self.workspace, max(self.workspace.history.rows), "me")

    @property
    def text(self):
        return self.workspace.location.file.read_text(encoding="utf-8")

    @property
    def deck(self):
        deck = load_deck(self.workspace.location.file)
        assert [problem.message for problem in deck.problems if problem.severity == "error"] == []
        return deck

    @property
    def piles(self):
        return {pile.title: [card.id for card in pile.cards] for pile in self.deck.piles}

    @property
    def history(self):
        return [row.step.label for row in self.workspace.history.rows.values()]


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [("title: A  # x\ncards: [B]\n", "title", "Go: now", 'title: "Go: now"  # x\ncards: [B]\n'),
     ("title: A\n\ncards: [B]\n", "players", "2-4", "title: A\nplayers: 2-4\n\ncards: [B]\n"),
     ("Card Size: mini\ncards: [B]\n", "card_size", "tarot", "Card Size: tarot\ncards: [B]\n"),
     ("theme: ash\ncards: [B]\n", "theme", "", "cards: [B]\n"),
     ("cards: [B]\nback: {Colour: red}\n", "back color", "#112233", 'cards: [B]\nback: {Colour: "#112233"}\n'),
     ("cards: [B]\nback: {color: red}\n", "back color", "", "cards: [B]\n"),
     ("cards: [B]\nbox: yes # x\n", "box paper", "a4", "cards: [B]\nbox: {paper: a4} # x\n"),
     ("cards: [B]\nbox: {paper: a4}\n", "box paper", "", "cards: [B]\nbox: {}\n"),
     ("cards: [B]\ncard_size: mini\n", "shape", "circle", "cards: [B]\ncard_size: 40mm\nshape: circle\n"),
     ("cards: [B]\ncard_size: 30mm\nshape: circle\n", "shape", "", "cards: [B]\n"),
     ("# x\n- B # y\n", "title", "A", "# x\ncards:\n- B # y\ntitle: A\n"),
     ("piles:\n  a: # x\n  - B # y\n", "piles a title", "C",
      "piles:\n  a: # x\n    cards:\n    - B # y\n    title: C\n"),
     ("fields:\n- n # x\n- m\ncards: [{name: B, n: 1, m: 2}]\n", "fields n place", "left",
      "fields:\n  n: {place: left} # x\n  m:\ncards: [{name: B, n: 1, m: 2}]\n"),
     ("cards: [B]\nchecks:\n  - 1 == 1 # x\n  - 2 == 2 # y\n", "checks", ["2 == 2", {"check": "3 > 2", "why": "So"}],
      "cards: [B]\nchecks:\n  - 2 == 2 # y\n  - check: 3 > 2\n    why: So\n"),
     ("cards: [B]\nstat_sheets:\n  sections:\n    - lines: 1 # x\n    - track: 5 # y\n", "stat_sheets",
      [{"sections": [{"track": "5"}, {"lines": "1"}]}],
      "cards: [B]\nstat_sheets:\n  - sections:\n      - track: 5 # y\n      - lines: 1 # x\n")],
)  # fmt: skip
def test_a_setting_changes_only_its_own_place_and_can_be_undone(tmp_path, before, path, value, after):
    bench = Bench(tmp_path, before)
    bench.set(*path.split(), to=value)
    assert bench.text == after
    bench.undo()
    assert bench.text == before


WORDS = st.sampled_from(["", "yes", "a: b", "# no", "'", '"x", [y]', "Ünï 猫", "- 1", "2-4", "3", "*a", "0.4mm"])
CHECKS = st.sampled_from(['count("Rope") >= 1', {"check": "deck.total > 1", "why": "Two: at least"}, "1 == 1"])
SECTIONS = st.sampled_from(
    [{"lines": "2"}, {"label": "A", "boxes": ["x", "y"]}, {"table": [["1", "a"]]}, {"cards": {}}]
)
VALUES = {
    "text": WORDS,
    "number": WORDS,
    "tick": st.sampled_from(["yes", "no"]),
    "color": st.sampled_from(["", "#aa2211", "teal", "nothing"]),
    "icon": st.sampled_from(["", "backpack", "no-such-icon"]),
    "picture": st.sampled_from(["", "missing.png"]),
    "values": st.dictionaries(st.sampled_from(["a", "b", "c"]), WORDS),
    "checks": st.lists(CHECKS, max_size=3),
    "sheets": st.lists(st.fixed_dictionaries({"sections": st.lists(SECTIONS, min_size=1, max_size=3)}), max_size=2),
}


@settings(max_examples=25, deadline=None)
@given(st.sampled_from([TWO_PILES, ONE_PILE, BARE_LIST]), st.data())
def test_any_settings_leave_a_readable_deck_with_its_other_lines(text, data):
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), text)
        listed = list(bench.workspace.roster.items())
        for _ in range(6):
            offered = list(bench.settings().values())
            control = data.draw(st.sampled_from(sorted({each.control for each in offered})))
            setting = data.draw(st.sampled_from([each for each in offered if each.control == control]))
            value = data.draw(VALUES[control] if control in VALUES else st.sampled_from(["", *setting.menu]))
            before = bench.text
            try:
                bench.set(*setting.path, to=value)
            except Fault as fault:
                assert fault.code != "cannot-edit"  # only a bad value is refused
                assert bench.text == before
                continue
            assert bench.get(*setting.path) == (value or "")
        assert bench.deck.total == len(listed)
        assert list(bench.workspace.roster.items()) == listed
        lines = [line.strip() for line in bench.text.splitlines()]
        untouched = [
            line.strip() for line in text.splitlines() if line.strip().startswith(("#", "- ", "cost", "type:"))
        ]
        assert [line for line in lines if line in untouched] == untouched
        assert all(
            f"# {line.split('# ')[1]}" in bench.text
            for line in text.splitlines()
            if "# " in line and "title" not in line
        )


def test_a_bad_value_is_refused_with_the_schemas_words(tmp_path):
    bench = Bench(tmp_path, TWO_PILES)
    with pytest.raises(Fault, match="not a number of players"):
        bench.set("players", to="lots")
    with pytest.raises(Fault, match="not in the deck"):
        bench.set("piles", "finds", "cards", to="elsewhere.csv", seen="")
    assert bench.text == TWO_PILES


def test_a_value_that_a_card_uses_cannot_be_removed(tmp_path):
    bench = Bench(tmp_path, "values: {reach: 2}\ncards:\n  - {name: Rope, text: 'Climb {reach}.'}\n")
    with pytest.raises(Fault, match='"reach" is still used'):
        bench.set("values", to={})
    with pytest.raises(Fault, match='"reach" is empty'):
        bench.set("values", to={"reach": ""})


def test_the_first_look_of_a_type_or_field_makes_no_typos_of_the_others(tmp_path):
    bench = Bench(tmp_path, ONE_PILE.replace("Food}", "Food, heal: 1}"))
    bench.set("types", "Tool", "color", to="#aa0000")
    bench.set("fields", "cost", "place", to="corner")
    assert bench.deck.problems == ()
    assert str(bench.deck.types["Tool"].color) == "#aa0000"
    assert bench.history == [
        'Changed the colour of the type "Tool" to "#aa0000"',
        'Changed the place of the field "cost" to "In the top corner"',
    ]


def test_piles_keep_their_own_size_when_the_deck_changes_shape(tmp_path):
    bench = Bench(tmp_path, TWO_PILES)
    bench.set("piles", "events", "card_size", to="mini")
    own = bench.deck.piles[1].format
    bench.set("shape", to="hexagon")
    assert [pile.format.shape for pile in bench.deck.piles] == ["hexagon", "rectangle"]
    assert bench.deck.piles[1].format == own


def test_two_people_change_different_settings_and_then_the_same_one(tmp_path):
    bench = Bench(tmp_path, TWO_PILES)
    bench.set("title", to="Reef", seen="Isle", author="one")
    bench.set("players", to="4", seen="", author="two")
    assert bench.set("title", to="Cove", seen="Isle", author="two") == {"clash": True}
    assert bench.deck.title == "Reef"
    bench.set("title", to="Cove", seen="Isle", over=True, author="two")
    assert bench.deck.title == "Cove"
    assert bench.deck.players == range(4, 5)


@pytest.mark.parametrize(
    ("seen", "mine", "theirs", "merged", "clashes"),
    [("", ["a"], ["b"], ["b", "a"], False),
     (["a", "b", "c"], ["a", "b", "C"], ["b", "c"], ["b", "C"], False),
     (["a", "b"], ["A", "b"], ["b"], ["A", "b"], True),
     ([{"x": "1"}], [{"x": "2"}], [{"x": "1", "y": "3"}], [{"x": "2", "y": "3"}], False),
     ({"x": "1", "y": "2"}, {"y": "2"}, {"x": "1", "y": "3"}, {"y": "3"}, False),
     ({"x": "1", "y": "2"}, {"y": "2"}, {"x": "5", "y": "2"}, {"y": "2"}, True)],
)  # fmt: skip
def test_changes_to_one_list_or_group_are_merged(seen, mine, theirs, merged, clashes):
    assert merge(seen, mine, theirs) == (merged, clashes)


@pytest.mark.parametrize("text", [ONE_PILE, BARE_LIST])
def test_a_simple_deck_gets_a_second_pile_and_a_card_moves_with_its_comment(tmp_path, text):
    bench = Bench(tmp_path, text)
    key = bench.key("Rope")
    piles.add_pile(bench.workspace, "Events", "me")
    piles.move_card(bench.workspace, key, "events", "me")
    assert bench.piles == {"Cards": ["Fig"], "Events": ["New Events card", "Rope"]}
    assert "      - name: Rope   # long\n" in bench.text
    assert bench.key("Rope") == key
    with pytest.raises(Fault, match="empty"):
        piles.move_card(bench.workspace, bench.key("Fig"), "events", "me")
    with pytest.raises(Fault, match="already"):
        piles.add_pile(bench.workspace, "events", "me")
    with pytest.raises(Fault, match="just changed"):
        piles.remove_pile(bench.workspace, "events", 1, "me")
    piles.remove_pile(bench.workspace, "events", 2, "me")
    assert bench.piles == {"": ["Fig"]}
    undo.go_back(bench.workspace, 1, "me")
    assert bench.text == text


@pytest.mark.parametrize(
    "text",
    [
        "cards:   # all\n  # One.\n  - name: Rope # long\n    text: |\n      Up.\n\n      Go.\n# End.\ntitle: Isle\n",
        "cards:\n- name: Rope\n- Fig\n",
        "cards: [Rope, Fig]   # two\ntitle: Isle\n",
        "cards: cards.csv\ntitle: Isle\n",
    ],
)
def test_adding_a_pile_and_removing_it_leaves_the_deck_as_it_was(tmp_path, text):
    (tmp_path / "cards.csv").write_text("name,count\nRope,2\n")
    bench = Bench(tmp_path, text)
    piles.add_pile(bench.workspace, "Events", "me")
    piles.remove_pile(bench.workspace, "events", 1, "me")
    assert bench.text == text


def test_a_size_that_fits_on_no_paper_is_not_saved(tmp_path):
    bench = Bench(tmp_path, TWO_PILES)
    for owner in ((), ("piles", "events")):
        with pytest.raises(Fault, match="any paper"):
            bench.set(*owner, "card_size", to="900x900mm")
    assert bench.text == TWO_PILES
    bench.set("card_size", to="250x350mm")
    assert bench.get("card_size") == "250x350mm"


def test_a_value_that_is_a_number_cannot_become_a_word(tmp_path):
    bench = Bench(tmp_path, "values: {hand: 5, foe: wolf}\ncards: [Rope]\n")
    with pytest.raises(Fault, match="is a number"):
        bench.set("values", to={"hand": "five", "foe": "wolf"})
    bench.set("values", to={"hand": "6", "foe": "bear"})
    assert bench.get("values") == {"hand": "6", "foe": "bear"}


def test_flashcards_are_offered_only_the_colour_of_their_backs(tmp_path):
    bench = Bench(tmp_path, "cards:\n" + "".join(f"  - {{name: Word {n}, back: Mot {n}}}\n" for n in range(6)))
    assert [path for path in bench.settings() if path[0] == "back"] == [("back", "color")]
    bench.set("activity", to="pairs")
    assert ("back", "title") in bench.settings()


def test_a_spreadsheet_gets_a_deck_file_and_keeps_its_piles_history_and_record(tmp_path):
    rows = "Pile,Name,Count\nFinds,Rope,2\nFinds,Fig,1\nEvents,Storm,1\nTraps,Pit,1\n"
    bench = Bench(tmp_path, rows, "isle.csv")
    (tmp_path / "isle.printed.json").write_text("{}")
    cards.change_card(bench.workspace, bench.key("Rope"), {"count": cards.Edit.of("2", "3")}, "me")
    with first_deck_file(bench.workspace):
        bench.set("piles", "events", "card_size", to="mini")
    piles.move_card(bench.workspace, bench.key("Rope"), "events", "me")
    piles.remove_pile(bench.workspace, "traps", 1, "me")
    assert bench.piles == {"Finds": ["Fig"], "Events": ["Storm", "Rope"]}
    assert bench.path.read_text() == "Pile,Name,Count\nFinds,Fig,1\nEvents,Storm,1\nEvents,Rope,3\n"
    assert bench.deck.title == "Isle"
    assert bench.history[0] == 'Changed the copies of "Rope"'
    assert (tmp_path / "printed.json").read_text() == "{}"


def test_a_spreadsheet_among_others_gets_no_deck_file(tmp_path):
    (tmp_path / "theirs.csv").write_text("Name\nRaft\n")
    bench = Bench(tmp_path, "Name\nRope\n", "mine.csv")
    with pytest.raises(Fault, match="no folder of its own"), first_deck_file(bench.workspace):
        bench.set("title", to="Reef")
    assert not (tmp_path / "deck.yaml").exists()


def test_questions_and_answers_stay_that_with_a_setting(tmp_path):
    bench = Bench(tmp_path, "- {question: gato, answer: cat}\n- {question: perro, answer: dog}\n")
    before = [card.fields for _, card in bench.deck.cards()]
    bench.set("theme", to="comic")
    assert bench.deck.theme == "comic"
    assert [card.fields for _, card in bench.deck.cards()] == before


@pytest.mark.parametrize("listed", ["[Rope, Fig]", "cards.csv"])
def test_effects_are_saved_on_their_card_and_checked(tmp_path, listed):
    (tmp_path / "cards.csv").write_text("Name,Count\nRope,1\nFig,1\n")
    bench = Bench(tmp_path, f"playtest: national-catastrophe\ncards: {listed}\n")
    key = bench.key("Fig")
    value = [{"flip": {"heads": [{"draw": "2", "who": "everyone"}], "tails": []}}]
    effects.change_effects(bench.workspace, key, SettingEdit("", value), "me")
    assert effects.effects_on(bench.deck.piles[0].cards[1]) == value
    with pytest.raises(Fault, match="not a number"):
        effects.change_effects(bench.workspace, key, SettingEdit(value, [{"draw": "lots"}]), "me")
    assert effects.change_effects(bench.workspace, key, SettingEdit("", "x"), "me") == {"clash": True}


def test_a_shipped_game_keeps_its_comments_through_every_kind_of_change(tmp_path):
    shutil.copy(ROOT / "decks/national-catastrophe/rulebook.md", tmp_path)
    text = (ROOT / "decks/national-catastrophe/deck.yaml").read_text(encoding="utf-8")
    bench = Bench(tmp_path, text)
    bench.set("values", to=bench.get("values") | {"hunger": "2"})
    bench.set("checks", to=bench.get("checks")[1:])
    bench.set("stat_sheets", to=[bench.get("stat_sheets")[0] | {"title": "Hero"}])
    piles.move_card(bench.workspace, bench.key("Pocket Pistol"), "scenarios", "me")
    assert bench.deck.values["hunger"] == 2
    assert bench.text.count("#") == text.count("#")


def test_a_layout_for_the_deck_takes_the_place_of_the_piles_own(tmp_path):
    bench = Bench(tmp_path, TWO_PILES)
    bench.set("piles", "finds", "template", to="item")
    bench.set("template", to="trading")
    assert {bench.deck.template_of(pile, card).name for pile, card in bench.deck.cards()} == {"trading"}


def test_a_groups_link_follows_its_spreadsheet_to_the_new_deck_file(tmp_path):
    sheet = tmp_path / "class" / "otters" / "cards.csv"
    sheet.parent.mkdir(parents=True)
    sheet.write_text("Name,Count\nRope,2\n")
    site, client = open_site(tmp_path / "class", shared=True)
    link = f"/{site.invitation(locate(sheet)).token}/"
    answer = client.post(f"{link}design/setting", json={"path": ["title"], "seen": "", "value": "Reef"})
    assert answer.status_code == 200, answer.json
    assert answer.json["state"]["title"] == "Reef"
    _, restarted = open_site(tmp_path / "class", shared=True)
    assert restarted.get(f"{link}design").json["design"]["sections"][0]["groups"][0]["settings"][0]["value"] == "Reef"
    assert client.post(f"{link}design/setting", json={"path": ["title"], "seen": "", "value": 3}).status_code == 422


@pytest.mark.parametrize(
    ("route", "body", "status"),
    [
        ("setting", {"path": ["players"], "seen": "", "value": "lots"}, 422),
        ("setting", {"path": ["players"], "seen": "", "value": ""}, 200),
        ("piles", {"name": " "}, 422),
    ],
)
def test_a_list_stays_as_it_is_until_a_setting_is_saved(tmp_path, route, body, status):
    sheet = tmp_path / "class" / "otters" / "cards.csv"
    sheet.parent.mkdir(parents=True)
    sheet.write_text("Name,Count\nRope,2\n")
    sheet.with_name("cards.printed.json").write_text("{}")
    site, client = open_site(tmp_path / "class", shared=True)
    link = f"/{site.invitation(locate(sheet)).token}/"
    identity = client.get(f"{link}design").json["state"]["identity"]
    before = set(sheet.parent.rglob("*"))
    assert client.post(f"{link}design/{route}", json=body).status_code == status
    assert set(sheet.parent.rglob("*")) == before
    assert client.get(f"{link}design").json["state"]["identity"] == identity
    client.post(f"{link}design/setting", json={"path": ["players"], "seen": "", "value": "3"})
    assert "players: 3" in sheet.with_name("deck.yaml").read_text()


def test_the_first_spreadsheet_in_a_class_does_not_take_over_its_folder(tmp_path):
    sheet = tmp_path / "class" / "otters.csv"
    sheet.parent.mkdir()
    sheet.write_text("Name,Count\nRope,2\n")
    site, client = open_site(sheet.parent, shared=True)
    link = f"/{site.invitation(locate(sheet)).token}/"
    answer = client.post(f"{link}design/setting", json={"path": ["title"], "seen": "", "value": "Reef"})
    assert "no folder of its own" in answer.json["message"]
    assert not sheet.with_name("deck.yaml").exists()
