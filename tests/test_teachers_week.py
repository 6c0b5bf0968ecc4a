"""Small things that a teacher meets in a week on the command line."""

import json

import pypdfium2
import pytest
from click.testing import CliRunner

from generator.cli import main

ISLE = """
    title: Isle
    players: 2-4
    piles:
      finds: [Rope, Map, Crab]
      shells: {shape: circle, card_size: 25mm, cards: [{name: Shell, count: 4}]}
    """
ASSIGNMENT = "checks:\n  - check: deck.designs >= 8\n"


@pytest.fixture
def run(scratch, monkeypatch):
    monkeypatch.chdir(scratch.root)
    return lambda *words: CliRunner().invoke(main, words)


def first_page(path):
    return pypdfium2.PdfDocument(path)[0].get_textpage().get_text_range()


@pytest.mark.parametrize("theme", ["classic", "fable", "comic"])
def test_a_thin_box_in_large_print_has_room_for_its_title_and_letter(scratch, theme):
    deck = "title: Isle\nbox: yes\ncards: [Rope, Map, Crab, Storm]"
    assert scratch.check(deck, theme=theme, large_print=True, sets=2).problems == ()


def test_an_export_takes_a_theme(scratch, run):
    def picture(*options):
        assert run("export", "game", "--to", "png", *options).exit_code == 0
        return (scratch.out / "game/png/001-rope.png").read_bytes()

    scratch.write("cards: [Rope]")
    plain = picture()
    themed = picture("--theme", "ash")
    scratch.write("theme: ash\ncards: [Rope]")
    assert plain != themed == picture()


def test_an_assignment_in_the_class_folder_is_not_a_group(scratch, run):
    scratch.write("cards: [Rope]")
    (scratch.root / "assignment.yaml").write_text(ASSIGNMENT)
    result = run("check", ".", "--json")
    assert [deck["ok"] for deck in json.loads(result.stdout)["decks"]] == [True]
    assert "assignment.yaml is an assignment" in result.stderr


def test_a_deck_may_be_called_assignment(scratch, run):
    (scratch.root / "assignment.yaml").write_text("cards: [Rope]")
    assert [deck["total"] for deck in json.loads(run("check", ".", "--json").stdout)["decks"]] == [1]


def test_students_are_not_told_to_change_the_teachers_check(scratch, run):
    scratch.write("cards: [Rope]")
    (scratch.root / "assignment.yaml").write_text(ASSIGNMENT)
    assert "hint: change the cards to meet the assignment" in run("check", ".", "--require", "assignment.yaml").stderr


def test_a_command_in_the_wrong_folder_says_where_it_looked(scratch, run, monkeypatch):
    scratch.write("cards: [Rope]")
    scratch.write("# Rules", "rulebook.md")
    monkeypatch.chdir(scratch.folder)
    (problem,) = json.loads(run("build", "game", "--json").stdout)["decks"][0]["problems"]
    assert problem["hint"].endswith(f"it is not in {scratch.folder.resolve()}")


def test_a_playtest_of_a_whole_class_names_one_of_its_decks(scratch, run):
    scratch.write("cards: [Rope]")
    assert "name one deck, like game" in run("playtest", ".").stderr


def test_a_missing_space_between_braces_is_not_blamed_on_a_comma(scratch):
    (problem,) = scratch.check("cards:\n  - {name: Rope, count:6}").problems
    assert problem.code == "missing-space"
    assert problem.hint.startswith("write count: 6")


def test_documents_do_not_call_tokens_cards(scratch):
    scratch.write("# Isle\n\n{{ cover() }}", "rulebook.md")
    rulebook = scratch.build(ISLE, "rulebook.pdf", only="rulebook,report")
    assert "7 pieces" in first_page(rulebook)
    assert "Shell" not in first_page(rulebook)
    assert "7 pieces" in first_page(rulebook.with_name("report.pdf"))


def test_a_packing_lists_heading_keeps_the_number_with_its_players(scratch):
    words = first_page(scratch.build(ISLE, "packing-lists.pdf", students=8, theme="fable"))
    assert ["4", "players"] in [line.split() for line in words.splitlines()]


def test_more_damage_does_not_count_as_better_in_national_catastrophe(run):
    run("new", "mine", "--from", "national-catastrophe")
    fields = json.loads(run("playtest", "mine", "--games", "10", "--json").stdout)["balance"]["fields"]
    assert {each["better"] for each in fields if each["field"] == "damage"} == {"lower"}
