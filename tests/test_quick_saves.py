"""A save that reads back one card must give what reading the whole deck gives."""

import random
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from generator import limits, load_deck
from generator.diagnostics import Fault
from generator.edit import workspace as workspace_module
from generator.edit.cards import Edit, add_card, change_card, fields_of
from generator.edit.outline import tools_version
from generator.edit.roster import Listing, read_roster, roster_bytes
from generator.edit.versions import splices
from generator.edit.workspace import Workspace
from generator.project.card_preview import CardDrawer
from generator.source.discovery import locate
from generator.web.session import DeckSession
from generator.web.views import DeckViews
from generator.web.workers import WorkerPools

PILES = """\
title: Camp
fields:
  cost: {badge: "{cost} gold"}
piles:
  items:
    cards:
      - name: Rope  # a note
        text: Climb {reach} steps.
        cost: 2
            # a note that is indented far

      - name: Lamp
        flavor: 'Warm.'
        text: |
          Light up.
          Then rest.

      # between cards
      - {name: Map, text: Look., weight: 1}
      - name: Axe {cost}
        cost: 3
        effects: [chop]
      - Stick
      - name: Tent
        text: Sleep.
      - name: Big Tent
        like: Tent
      - name: Apple
        text: Eat.
      - name: Apple
        text: Eat more.
      - name: Nut
      - name: Nut
      - text: No name here.
      -   name: Knife
          type: Tool
          text: Cut
            and carve.
  events:
    combine: {size: [Small, Large]}
    cards:
      - name: "{size} Storm"
        text: Hide.
values:
  reach: 4
"""
FLAT = 'cards:\n- name: Één\n  text: "Twee"\n  back: Drie\n- name: Vier\n  Text: >\n    Vijf\n- name: Zes\n  size: 7'
DECKS = {
    "piles": PILES,
    "windows": "\ufeff" + PILES.replace("\n", "\r\n"),
    "flat": FLAT,
    "anchors": "cards:\n  - name: A\n    text: &same Hi\n  - name: B\n    text: *same\n  - name: C\n    text: Bye\n",
    "typo": "cards:\n  - name: A\n    text: Rule: none\n  - name: B\n    text: Bye\n",
}
FIELDS = ["text"] * 6 + ["flavor", "back", "cost", "weight", "icon", "name", "Name", "id", "count", "type", "like"]
TEXTS = [
    *(
        "",
        "Eat.",
        "Tent",
        "Rope",
        "3",
        "0",
        "two\nlines",
        "a\n\n- name: b",
        "a: b # c",
        "*bold* & more",
        "&x y",
        "{cost}",
    ),
    *(
        "{reach} {nothing}",
        "'",
        '"so" she said',
        "[1, 2",
        "$\\frac{1}{2}$",
        "ひらがな",
        "a\u2028b",
        "tab\there",
        "|",
        "---",
    ),
    "A text that is much too long to be a badge.",
]


def workspace_with(folder, text):
    folder.mkdir()
    (folder / "deck.yaml").write_bytes(text.encode())
    return Workspace(locate(folder))


def type_into(workspace, place, field, text):
    key, (_, card) = list(workspace.latest.unplaced.cards.items())[place]
    try:
        return change_card(workspace, key, {field: Edit.of(fields_of(card).get(field, ""), text)}, "me")
    except Fault as fault:
        return fault.message


def values_of(deck):
    cards = [
        (
            pile.id,
            pile.needs_backs,
            card.id,
            card.name,
            card.count,
            card.type,
            card.template,
            card.filled_in,
            repr(card.values),
            card.fields,
            card.badges,
            card.uses,
            card.badge_uses,
            len(card.twins),
        )
        for pile, card in deck.cards()
    ]
    return cards, list(deck.fields.items()), deck.types, deck.language, deck.total, deck.complete, deck.characters


def places_of(deck):
    places = [card.places.value(name)[1:] for _, card in deck.cards() for name in card.entries.typed]
    return places, [(each.code, each.message, each.line, each.column, each.quote) for each in deck.problems]


def history_of(workspace):
    return [(save.row, save.step.label, [change[1:] for change in save.changes]) for save in workspace.history.saves]


@pytest.mark.parametrize("name", DECKS)
def test_random_typing_gives_what_the_whole_read_gives(tmp_path, monkeypatch, name):
    chance = random.Random(name)
    quick_saves = 0
    for attempt in range(3):
        quick = workspace_with(tmp_path / f"quick{attempt}", DECKS[name])
        whole = workspace_with(tmp_path / f"whole{attempt}", DECKS[name])
        monkeypatch.setattr(whole, "save_quickly", lambda *_: False)
        for _ in range(25):
            before = quick.latest
            edit = chance.randrange(len(before.unplaced.cards)), chance.choice(FIELDS), chance.choice(TEXTS)
            assert type_into(quick, *edit) == type_into(whole, *edit), edit
            assert quick.read("deck.yaml") == whole.read("deck.yaml"), edit
            assert values_of(quick.latest.unplaced.deck) == values_of(whole.latest.deck), edit
            assert places_of(quick.latest.deck) == places_of(whole.latest.deck), edit
            assert list(quick.roster.values()) == list(whole.roster.values()), edit
            assert list(quick.latest.cards) == list(quick.latest.unplaced.cards)
            quick_saves += quick.latest is not before and bool(quick.latest.late_read)
        assert history_of(quick) == history_of(whole)
        assert Workspace(quick.location).roster == quick.roster
    assert quick_saves >= 5 or name in ("anchors", "typo")


def test_typing_and_its_view_never_read_the_whole_deck(tmp_path, monkeypatch):
    workspace = workspace_with(tmp_path / "deck", PILES)
    monkeypatch.setattr(workspace_module, "read_deck", None)
    views = DeckViews()
    for place, text in [(0, "One\nTwo"), (1, "Three"), (2, "Four, five"), (0, "Six")]:
        assert type_into(workspace, place, "text", text) == {}
        assert views.view(workspace.latest)["piles"][0]["cards"][place]["fields"]["text"] == text
    saved = load_deck(workspace.folder).piles[0].cards
    assert [card.values["text"] for card in saved[:3]] == ["Six", "Three", "Four, five"]


def test_the_pages_typing_reads_no_whole_deck_while_the_first_check_runs(tmp_path, monkeypatch):
    never_done = SimpleNamespace(start=lambda *_: Future())
    session = DeckSession(workspace_with(tmp_path / "deck", PILES).location, WorkerPools(*[never_done] * 3))
    first = session.state()
    with monkeypatch.context() as patched:
        patched.setattr(workspace_module, "read_deck", None)
        type_into(session.workspace, 0, "text", "{nothing}")
        state = session.state(f"{first['run']}.{first['version']}")
    assert [card["fields"]["text"] for card in state["changed_cards"]] == ["{nothing}"]
    assert state["check"]["pending"]
    whole = session.state(f"another-run.{first['version']}")
    assert whole["piles"][0]["cards"][0]["fields"]["text"] == "{nothing}"
    assert "unknown-placeholder" in [problem["code"] for problem in whole["check"]["problems"]]


def test_what_a_preview_reads_does_not_become_part_of_the_deck(tmp_path):
    workspace = workspace_with(tmp_path / "deck", PILES)
    before = workspace.latest
    CardDrawer(before.deck).draw(before.deck, *next(before.deck.cards()), {}, with_back=True)
    type_into(workspace, 0, "text", "One")
    assert (workspace.latest.read, workspace.latest.texts) == (before.read, before.texts)
    assert tools_version(workspace.latest) == tools_version(before)


def test_the_limit_on_a_decks_text_still_holds(tmp_path, monkeypatch):
    workspace = workspace_with(tmp_path / "deck", PILES)
    monkeypatch.setattr(limits, "DECK_CHARACTERS", workspace.latest.deck.characters + 50)
    assert type_into(workspace, 0, "text", "x" * 40) == {}
    assert "limit" in type_into(workspace, 1, "text", "x" * 90)


def test_a_change_on_disk_between_two_saves_is_kept(tmp_path):
    workspace = workspace_with(tmp_path / "deck", PILES)
    type_into(workspace, 0, "text", "One")
    file = workspace.location.file
    file.write_bytes(file.read_bytes().replace(b"Warm.", b"Very warm."))
    type_into(workspace, 0, "text", "Two")
    rope, lamp, *_ = load_deck(workspace.folder).piles[0].cards
    assert (rope.values["text"], lamp.values["flavor"]) == ("Two", "Very warm.")


def test_the_changed_cards_turn_any_earlier_view_into_the_latest(tmp_path):
    chance = random.Random(1)
    workspace = workspace_with(tmp_path / "deck", PILES)
    views = DeckViews()
    earlier = {}
    sizes = set()
    for turn in range(40):
        if turn % 15 == 14:
            add_card(workspace, "items", "me")
        type_into(workspace, chance.randrange(12), chance.choice(FIELDS), chance.choice(TEXTS))
        latest = earlier[workspace.latest.version] = DeckViews().view(workspace.latest)
        for version, known in earlier.items():
            view = dict(views.view(workspace.latest, version))
            if "changed_cards" in view:
                changed = {card["key"]: card for card in view.pop("changed_cards")}
                sizes.add(len(changed))
                view["piles"] = [
                    pile | {"cards": [changed.get(card["key"], card) for card in old["cards"]]}
                    for pile, old in zip(view["piles"], known["piles"], strict=True)
                ]
            assert view == latest
    assert {0, 1} <= sizes


def test_splices_turn_one_text_into_another():
    chance = random.Random(2)
    for _ in range(500):
        old, new = ("".join(chance.choices("ab\r\n\n", k=chance.randrange(12))) for _ in range(2))
        text = old
        for start, end, inserted in reversed(splices(old, new)):
            text = text[:start] + inserted + text[end:]
        assert text == new


def test_a_text_that_looks_like_the_end_of_a_rosters_line_is_stored():
    roster = {"a1": Listing("cards", "A", {"text": "x}], ["}, {}), "b2": Listing("cards", "B", {}, {})}
    assert read_roster(roster_bytes(roster)) == roster
