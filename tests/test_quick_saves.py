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
from generator.edit.renaming import Renames
from generator.edit.roster import Listing, read_roster, roster_bytes
from generator.edit.undo import undo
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


def both_ways(folder, text):
    """Two copies of a deck. The second never takes the quick way."""
    folder.mkdir(exist_ok=True)
    quick = workspace_with(folder / "quick", text)
    whole = workspace_with(folder / "whole", text)
    whole.save_quickly = lambda *_: False
    return quick, whole


def assert_alike(quick, whole):
    assert quick.read("deck.yaml") == whole.read("deck.yaml")
    assert values_of(quick.latest.unplaced.deck) == values_of(whole.latest.deck)
    assert places_of(quick.latest.deck) == places_of(whole.latest.deck)
    assert list(quick.roster.values()) == list(whole.roster.values())
    assert list(quick.latest.cards) == list(quick.latest.unplaced.cards)
    assert history_of(quick) == history_of(whole)


ROPE = "cards:\n  - name: Rope\n    text: Climb.\n"
# Random typing seldom hits these. Each is a deck, and a field and a text for its first card.
REACHING_FURTHER = {
    "becomes a pattern": ("combine: {size: [S, L]}\n" + ROPE, "text", "Size {size}"),
    "has a twin": (ROPE + "  - name: Rope\n    text: Climb.\n", "text", "Pull."),
    "is a model": (ROPE + "  - name: Cord\n    like: Rope\n", "text", "Pull."),
    "is a model by its id": (ROPE + "    id: r\n  - name: Cord\n    like: r\n", "text", "Pull."),
    "is like another": (ROPE + "    like: Cord\n  - name: Cord\n    flavor: Thin.\n", "text", "Pull."),
    "becomes a twin": (ROPE + "  - name: Rope\n    text: Pull.\n", "text", "Pull."),
    "is in two piles": ("piles:\n  a: &same\n    - name: Rope\n      text: Climb.\n  b: *same\n", "text", "Pull."),
    "has a typo above it": ("title: Camp: two\n" + ROPE, "text", "Pull."),
    "gets a new type": (ROPE, "type", "Tool"),
    "gets a bad count": (ROPE, "count", "lots"),
    "gets a back": (ROPE, "back", "Knot"),
    "gets a new field": (ROPE, "cost", "2"),
    "gets a field too long for a badge": (ROPE + "    cost: 2\n", "cost", "Much too long to be a badge."),
    "takes another's name": ("cards:\n  - name: Axe {cost}\n    cost: 1\n  - name: Axe 2\n", "cost", "2"),
    "makes the deck Japanese": (ROPE, "text", "ひらがな"),
}


@pytest.mark.parametrize("case", REACHING_FURTHER)
def test_typing_that_reaches_past_its_card_gives_what_the_whole_read_gives(tmp_path, case):
    deck, field, text = REACHING_FURTHER[case]
    quick, whole = both_ways(tmp_path, deck)
    assert type_into(quick, 0, field, text) == type_into(whole, 0, field, text)
    assert_alike(quick, whole)


def test_typing_on_a_card_in_another_file_leaves_its_lookalike_alone(tmp_path):
    card = "  - name: Rope\n    text: Climb.\n"
    start = "piles:\n  a: more.yaml\n  b:\n"
    (tmp_path / "deck.yaml").write_bytes(f"{start}{card}".encode())
    (tmp_path / "more.yaml").write_bytes(f"{'#' * (len(start) - 1)}\n{card}".encode())  # so both start at one offset
    type_into(Workspace(locate(tmp_path)), 0, "text", "Pull.")
    assert [card.values["text"] for _, card in load_deck(tmp_path).cards()] == ["Pull.", "Climb."]


def test_undo_a_failed_write_and_a_broken_file_between_quick_saves(tmp_path, monkeypatch):
    def fail(_):
        raise OSError("the disk is full")

    def type_without_room(workspace):
        with monkeypatch.context() as patched:
            patched.setattr(workspace_module, "write_all", fail)
            assert "cannot be written" in type_into(workspace, 0, "text", "Not saved")

    def change_outside(workspace, old, new):
        workspace.location.file.write_bytes(workspace.read("deck.yaml").replace(old, new))
        return workspace.current()

    quick, whole = both_ways(tmp_path, PILES)
    keys = list(quick.roster)
    steps = [
        lambda each: type_into(each, 0, "text", "One\nTwo\nThree"),
        type_without_room,
        lambda each: type_into(each, 1, "text", "Four"),
        lambda each: undo(each, 1, "me"),
        lambda each: type_into(each, 0, "text", "Five\nSix"),
        lambda each: change_outside(each, b"piles:", b"piles: [["),
        lambda each: change_outside(each, b"piles: [[", b"piles:"),
        lambda each: type_into(each, 1, "text", "Seven"),
    ]
    for step in steps:
        step(quick)
        step(whole)
        assert_alike(quick, whole)
        assert list(quick.roster) == keys
    assert quick.latest.late_read
    assert Workspace(quick.location).roster == quick.roster


def test_typing_stays_quick_after_a_rename_and_the_deck_can_still_follow(tmp_path, monkeypatch):
    workspace = workspace_with(tmp_path / "deck", PILES)
    renames = Renames(workspace)
    type_into(workspace, 0, "name", "Cord")
    assert renames.offers() == []
    with monkeypatch.context() as patched:
        patched.setattr(workspace_module, "read_deck", None)
        type_into(workspace, 0, "text", "Two\nlines")
        type_into(workspace, 1, "text", "Burn a Rope.")
        assert [(offer.old, offer.places) for offer in renames.offers()] == [("Rope", ['the card "Lamp"'])]
    renames.follow("me")
    cord, lamp, *_ = load_deck(workspace.folder).piles[0].cards
    assert (cord.values["text"], lamp.values["text"]) == ("Two\nlines", "Burn a Cord.")


@pytest.mark.parametrize("name", DECKS)
def test_random_typing_gives_what_the_whole_read_gives(tmp_path, name):
    chance = random.Random(name)
    quick_saves = 0
    for attempt in range(3):
        quick, whole = both_ways(tmp_path / str(attempt), DECKS[name])
        for _ in range(25):
            before = quick.latest
            edit = chance.randrange(len(before.unplaced.cards)), chance.choice(FIELDS), chance.choice(TEXTS)
            assert type_into(quick, *edit) == type_into(whole, *edit), edit
            assert_alike(quick, whole)
            quick_saves += quick.latest is not before and bool(quick.latest.late_read)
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
