"""The editor and the smaller commands treat a deck as `build` does."""

import io
import json
import sys

import pytest
from pypdf import PdfReader
from reading import run
from serving import Editor

from generator import load_deck
from generator.project import playtests
from generator.project.card_preview import CardDrawer
from generator.web.sent_lists import uploaded_list


def test_the_editor_opens_a_markdown_rulebook_and_refuses_a_draft_with_conflicting_options(scratch):
    scratch.write("rulebook: rules.markdown\nprint: {stock: avery-5371}\ncards: [A]")
    scratch.write("# Take turns", "rules.markdown")
    with Editor(scratch.folder) as editor:
        assert b"Take turns" in editor.request("text?name=rules.markdown")[2]
        status, _, said = editor.request("pdf/cards.pdf?draft=yes&backs=fold")
    assert status == 422 and b"print options" in said


@pytest.mark.parametrize(("sets", "labelled"), [(1, False), (3, True)])
def test_the_preview_has_the_label_of_the_first_set(scratch, sets, labelled):
    deck = load_deck(scratch.write(f"print: {{sets: {sets}}}\ncards: [Rope]"))
    ((pile, card),) = deck.cards()
    drawn = CardDrawer(deck).draw(deck, pile, card, {}, with_back=True)
    front, back = (PdfReader(io.BytesIO(pdf)).pages[0].extract_text() for pdf in drawn.pdfs)
    assert "Rope" in front and ("Set A" in front) == labelled
    assert "Set A" not in back


def test_a_csv_file_that_starts_with_pk_is_no_workbook():
    cards = uploaded_list("a.csv", b"PK,name\n1,Rope\n", "cards").cards
    assert [card["name"] for card in cards] == ["Rope"]


def test_a_crash_in_a_playtest_is_reported_as_a_problem(scratch, monkeypatch):
    monkeypatch.setattr(playtests, "playtest", lambda *_: 1 / 0)
    result = run("playtest", scratch.write("cards: [A]"), "--json")
    assert result.exit_code == 1
    assert [problem["code"] for problem in json.loads(result.stdout)["problems"]] == ["internal"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such names")
def test_new_prints_no_control_characters(scratch):
    scratch.write("cards: [A]", "a\a/deck.yaml")
    for arguments in (["a\a"], ["b\a"], ["c", "--from", "x\a"]):
        output = run("new", scratch.folder / arguments[0], *arguments[1:]).output
        assert "?" in output and "\a" not in output
