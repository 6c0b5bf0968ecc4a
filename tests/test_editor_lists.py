"""Lists in the editor: pasted, uploaded, or opened as the deck itself."""

import json

import pytest
import yaml
from browsing import field, press, saved
from playwright.sync_api import expect
from serving import Editor

from generator import load_deck
from generator.diagnostics import Fault
from generator.edit import cards
from generator.edit.converting import convert_workbooks
from generator.edit.workspace import Workspace
from generator.project.card_preview import CardDrawer
from generator.source.discovery import locate
from generator.web.sent_lists import pasted_list, uploaded_list

PAIRS = [{"name": "sol", "back": "sun"}, {"name": "luna", "back": "moon"}, {"name": "mar", "back": "sea"}]
QUIZ = [
    {"question": "Which is a planet?", "choices": ["Pluto", "Venus, the hot one"], "answer": "B"},
    {"question": "Which is a star?", "choices": ["Vega", "Io"], "answer": "A"},
]
LISTS = {
    "words.txt": "Sky words\n\n1. sol - sun\n2. luna - moon\n3. mar - sea\n",
    "words.md": "| Spanish | English |\n|---|---|\n| sol | sun |\n| luna | moon |\n| mar | sea |\n",
    "labelled.txt": "Q: sol\nA: sun\nQ: luna\nA: moon\nQ: mar\nA: sea\n",
    "words.json": json.dumps({"sol": "sun", "luna": "moon", "mar": "sea"}),
}


def drawn(deck):
    drawer = CardDrawer(deck)
    return [drawer.draw(deck, pile, card, {}, with_back=True).pdfs for pile, card in deck.cards()]


def change(workspace, index, name, typed):
    key, (_, card) = list(workspace.current().cards.items())[index]
    cards.change_card(workspace, key, {name: cards.Edit(cards.fields_of(card).get(name, ""), typed)}, "me")


@pytest.mark.parametrize("name", LISTS)
def test_a_list_gives_the_same_cards_pasted_or_uploaded(name):
    assert pasted_list(LISTS[name], "cards").cards == PAIRS
    assert uploaded_list(name, LISTS[name].encode(), "cards").cards == PAIRS


@pytest.mark.parametrize(("name", "text"), [*LISTS.items(), ("quiz.json", json.dumps(QUIZ))])
def test_a_list_prints_the_same_after_converting_and_can_then_be_changed(scratch, name, text):
    path = scratch.write(text, name)
    workspace = Workspace(locate(path))
    before = drawn(workspace.current().deck)
    with pytest.raises(Fault, match="cannot be changed here"):
        change(workspace, 0, "back", "star")
    convert_workbooks(workspace, "me")
    assert drawn(workspace.current().deck) == before
    change(workspace, 0, "back", "star")
    cards.add_card(workspace, workspace.current().deck.piles[0].id, "me")
    deck = Workspace(locate(path)).current().deck
    assert deck.piles[0].cards[0].values["back"] == "star"
    assert {deck.template_of(pile, card).name for pile, card in deck.cards()} == {"study"}
    assert path.read_text() == text


def test_a_csv_file_without_headings_can_be_changed(scratch):
    path = scratch.write("sol,sun\nluna,moon\nmar,sea\n", "words.csv")
    workspace = Workspace(locate(path))
    change(workspace, 0, "back", "the sun")
    assert path.read_text() == "sol,the sun\nluna,moon\nmar,sea\n"
    change(workspace, 1, "example", "Mira la luna.")
    cards.add_card(workspace, "cards", "me")
    deck = load_deck(path)
    assert [card.name for _, card in deck.cards()] == ["sol", "luna", "mar", "New card"]
    assert deck.piles[0].cards[1].values["example"] == "Mira la luna."
    assert {deck.template_of(pile, card).name for pile, card in deck.cards()} == {"study"}


def test_questions_in_yaml_are_changed_under_their_own_keys(scratch):
    path = scratch.write("- question: One?\n  answer: a\n- {question: 'Two?', answer: b}\n", "asked.yaml")
    workspace = Workspace(locate(path))
    change(workspace, 0, "name", "First?")
    change(workspace, 1, "back", "c")
    cards.add_cards(workspace, "cards", PAIRS[:1], "me")
    cards.duplicate_card(workspace, next(iter(workspace.current().cards)), "me")
    cards.delete_card(workspace, next(iter(workspace.current().cards)), "me")
    assert yaml.safe_load(path.read_text()) == [
        {"question": "First? copy", "answer": "a"},
        {"question": "Two?", "answer": "c"},
        {"question": "sol", "answer": "sun"},
    ]


def test_a_card_that_was_joined_from_several_rows_is_not_torn_apart(scratch):
    text = "Term\tDefinition\nStates\t- solid\n- liquid\n- gas\nIce\tFrozen water\n"
    path = scratch.write(text, "terms.tsv")
    with pytest.raises(Fault, match="several rows"):
        change(Workspace(locate(path)), 0, "back", "Three")
    assert path.read_text() == text


def test_a_pasted_list_is_shown_then_added_or_replaces_the_pile_and_is_undone(scratch, visit):
    original = "template: study\ncards:\n  - {name: gato, back: cat}\n"
    scratch.write(original)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        press(page, "Paste a list")
        field(page, "Your list").fill("sol - sun\nluna - moon\nmar - sea")
        expect(page.locator("#paste-understood")).to_contain_text("3 two-sided cards")
        expect(page.locator("#paste-cards td")).to_have_text(["sol", "sun", "luna", "moon", "mar", "sea"])
        press(page, "Add 3 cards")
        expect(page.locator(".tile")).to_have_count(4)
        press(page, "Paste a list")
        field(page, "Your list").fill("rojo\tred\nazul\tblue")
        press(page, "Replace the pile")
        expect(page.locator(".tile")).to_have_count(2)
        press(page, "Undo")
        expect(page.locator(".tile")).to_have_count(4)
        press(page, "Undo")
        expect(page.locator(".tile")).to_have_count(1)
        assert saved(page, scratch) == original


def test_a_text_file_opens_with_what_was_understood(scratch, visit):
    with Editor(scratch.write(LISTS["words.txt"], "words.txt")) as editor:
        page = visit(editor.link)
        expect(page.locator("#understood")).to_contain_text("3 two-sided cards")
        press(page, "Convert to CSV")
        field(page, "Name").fill("el sol")
        assert "el sol" in saved(page, scratch, "words.csv")
