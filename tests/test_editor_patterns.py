"""The editor shows every generated card, and changes its pattern."""

import pytest
from browsing import field, press, saved
from classroom import Server
from playwright.sync_api import expect
from serving import Editor

from generator import load_deck
from generator.deck.edited_card import edited_card
from generator.diagnostics import Problems

DECK = """\
combine:
  suit: [Sun, Moon]
  rank: [1..3]
cards:
  - name: "{rank} of {suit}"  # the numbers
    text: Play it.
  - name: Joker
"""


@pytest.fixture
def server(scratch):
    scratch.write(DECK)
    return Server(scratch.folder)


def keys(browser):
    return {card["name"]: card["key"] for pile in browser.state()["piles"] for card in pile["cards"]}


def change(browser, key, name, seen, typed):
    return browser.ask(f"cards/{key}", {"edits": {name: {"seen": seen, "typed": typed}}})["conflicts"]


def test_keys_last_through_new_values_a_new_name_and_a_restart(server):
    ada = server.browser("ada")
    before = keys(ada)
    assert len(set(before.values())) == 7
    ada.write("deck.yaml", DECK.replace("[Sun,", "[Star, Sun,"))
    change(ada, before["2 of Sun"], "name", "{rank} of {suit}", "{suit} {rank}")
    server.restart()
    assert keys(ada)["Moon 3"] == before["3 of Moon"]


def test_two_people_on_two_cards_of_a_pattern_lose_nothing(server):
    ada = server.browser("ada")
    ben = server.browser("ben")
    cards = keys(ada)
    assert not change(ada, cards["1 of Sun"], "text", "Play it.", "Draw {rank}.")
    assert change(ben, cards["3 of Moon"], "text", "Play it.", "Skip.") == {"text": "Draw {rank}."}
    assert not change(ada, cards["1 of Sun"], "name", "{rank} of {suit}", "Just {rank}")
    assert not change(ben, cards["3 of Moon"], "flavor", "", "Shiny")  # his card is gone, but its pattern is there
    ada.undo()
    assert keys(ada) == cards
    assert ada.cards()[cards["2 of Sun"]] == {"name": "{rank} of {suit}", "text": "Draw {rank}.", "flavor": "Shiny"}
    assert ada.cards()[cards["Joker"]] == {"name": "Joker"}


def test_duplicate_delete_and_undo_act_on_the_pattern(server):
    ada = server.browser("ada")
    cards = keys(ada)
    ada.ask(f"cards/{cards['2 of Moon']}/duplicate", {})
    assert keys(ada).keys() - cards.keys() == {f"{name} copy" for name in cards if name != "Joker"}
    ada.undo()
    ada.ask(f"cards/{cards['2 of Moon']}/delete", {})
    assert list(keys(ada)) == ["Joker"]
    assert ada.rows()[0]["label"] == 'Deleted the pattern "{rank} of {suit}"'
    ada.undo()
    assert keys(ada) == cards
    assert ada.text("deck.yaml") == DECK


def test_typing_that_makes_too_many_cards_is_refused(scratch):
    scratch.write('combine: {a: 1..2, b: 1..20000}\ncards: ["x{a}", Joker]')
    ada = Server(scratch.folder).browser("ada")
    refusal = ada.refused(f"cards/{keys(ada)['x1']}", {"edits": {"name": {"seen": "x{a}", "typed": "{a}{b}"}}})
    assert "limit of 25,000" in str(refusal)


def test_a_preview_with_no_typing_is_the_card_as_it_prints(scratch):
    scratch.write("""
        combine: {n: [1, 2, 2, {name: 2, type: Gold}]}
        cards:
          - {name: Base, text: Hello}
          - {name: "Coin {n}", like: Base, count: "{n}"}
          - {name: Copy, like: Coin 1}
    """)
    deck = load_deck(scratch.folder)
    for pile, card in deck.cards():
        problems = Problems()
        drawn = edited_card(deck, pile, card, {}, deck.pictures, problems).card
        assert (drawn.values, drawn.count, drawn.filled_in) == (card.values, card.count, card.filled_in)
        assert not problems.in_order()


def test_the_page_says_that_it_changes_the_pattern_and_keeps_typing_in_place(scratch, visit):
    scratch.write(DECK)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        press(page, "2 of Moon")
        expect(page.locator("#pattern")).to_contain_text("a pattern that makes 6 cards")
        field(page, "Text").fill("Draw {rank}.")
        press(page, "3 of Moon")
        expect(field(page, "Text")).to_have_value("Draw {rank}.")
        field(page, "Name").fill("Half typed")
        field(page, "Text").fill("")
        expect(page.locator(".tile")).to_have_count(2)
        expect(page.locator("#deleted")).to_be_hidden()
        field(page, "Name").fill("{suit} {rank}")
        expect(page.locator("#card-title")).to_have_text("Moon 3")
        expect(page.locator("#front")).to_be_visible()
        assert '"{suit} {rank}"  # the numbers' in saved(page, scratch)
        press(page, "Delete pattern")
        expect(page.locator(".tile")).to_have_count(1)
        press(page, "Undo")
        expect(page.locator(".tile")).to_have_count(7)
