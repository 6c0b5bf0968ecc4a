"""Checking a class's decks, and printing sets."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import ROOT, codes, find, page_texts, run, text_of

from generator import build_deck
from generator.rules.seating import seat

GAME = "title: Isle\nplayers: 2-6\nbest_with: 4\ncards: [{name: Rope, count: 7}, {name: Raft, count: 3}]\n"


@pytest.fixture
def submissions(scratch):
    scratch.write(GAME, "red/deck.yaml")
    scratch.write("Row.", "red/rulebook.md")
    scratch.write("name,count\nCell,60", "blue/cards.csv")
    scratch.write("cards:\n  - name: <b>A\n    count: two\n    txet: " + "long" * 60, "green.yaml")
    scratch.write(b"\x00\x01PK", "grey.xlsx")
    return scratch


def test_checking_a_class_ends_with_one_table(submissions):
    result = run("check", submissions.folder)
    rows = [line.replace("\\", "/").split() for line in result.stdout.strip().splitlines()[-7:]]
    assert result.exit_code == 1 and rows[0] == ["Group", "Cards", "Sheets", "Errors", "Warnings"]
    assert ["red", "10", "2", "0", "0"] in rows and ["blue/cards.csv", "60", "7", "0", "0"] in rows
    assert rows[-1][:4] == ["2", "of", "4", "ready"]


def test_an_assignment_is_checked_on_every_deck_and_is_no_deck_itself(submissions):
    rules = "max_cards: 54\nrulebook: yes\nmax_sheets: 2\nchecks:\n  - deck.designs >= 2"
    result = run("check", submissions.folder, "--json", "--require", submissions.write(rules, "assignment.yaml"))
    decks = {deck["title"]: deck for deck in json.loads(result.stdout)["decks"]}
    assert len(decks) == 4 and decks["Isle"]["ok"]
    found = [(problem["line"], problem["code"]) for problem in decks["Cards"]["problems"]]
    assert found == [(1, "assignment"), (2, "assignment"), (3, "assignment"), (5, "check-failed")]


@pytest.mark.parametrize("rules", ["max_crads: 5", "checks: [deck.total <]", "# nothing", None])
def test_a_broken_assignment_is_shown_once(submissions, rules):
    path = submissions.write(rules, "a.yaml") if rules else submissions.root / "none.yaml"
    result = run("check", submissions.folder, "--require", path)
    assert (result.exit_code, result.stderr.count("error:"), result.stdout) == (2, 1, "")


def test_one_feedback_page_for_each_group(submissions):
    submissions.write("cards:\n" + "".join(f"- {{name: n{n}, count: x}}\n" for n in range(40)), "many.yaml")
    run("check", submissions.folder, "--feedback", "-o", submissions.out)
    assert len(page_texts(submissions.out / "feedback.pdf")) == 5
    (page,) = page_texts(submissions.out / "green/feedback.pdf")
    assert "Not ready" in page and "line 3" in page and "Write it in digits: 2" in page
    assert "Ready to print" in text_of(submissions.out / "red/feedback.pdf")
    assert re.search(r"And \d+ more", text_of(submissions.out / "many/feedback.pdf"))


@pytest.mark.parametrize("template", [None, "front: {text: '{{ card.name }}', valign: bottom, align: right}"])
def test_each_set_starts_a_sheet_and_has_its_letter_on_every_front(scratch, template):
    if template:
        scratch.write(template, "templates/default.yaml")
    pages = page_texts(scratch.build(GAME, sets=3))
    labelled = [re.findall(r"Set ([A-Z])", page) for page in pages]  # the margin's label has it too
    assert labelled == [[letter] * (cards + 1) for letter in "ABC" for cards in (9, 1)]
    assert not scratch.check(sets=3).problems


def test_the_letter_covers_nothing_and_takes_the_decks_word(scratch):
    pdf = scratch.build("title: A rather long name for a game\nwords: {set: Juego}\ncards: [A]", sets=28)
    assert "Juego AB" in page_texts(pdf)[-1]
    assert find(pdf, 0, "Juego A")[0][0] < find(pdf, 0, "copy")[0][0] - 20


def test_students_make_tables_with_stat_sheets_and_packing_lists(tmp_path):
    result = run("build", ROOT / "decks/national-catastrophe", "--students", 30, "-o", tmp_path)
    folder = tmp_path / "national-catastrophe"
    assert "A class of 30 makes 6 tables of 4 and 2 tables of 3, so 8 sets" in result.stdout
    assert len(page_texts(folder / "cards.pdf")) == 64 and "on 64 sheets" in result.stdout
    assert text_of(folder / "stat-sheets.pdf").count("SURVIVOR") == 32
    lists = text_of(folder / "packing-lists.pdf")
    assert "SET H · 3 PLAYERS" in lists and lists.count("Rusted Dagger") == 8 and lists.count("4 stat sheets") == 6
    run("build", ROOT / "decks/national-catastrophe", "-o", tmp_path)
    assert not (folder / "packing-lists.pdf").exists()


@given(st.integers(1, 200), st.integers(1, 8), st.integers(0, 6), st.data())
def test_everyone_has_a_seat(students, fewest, spread, data):
    players = range(fewest, fewest + spread + 1)
    tables = seat(students, players, data.draw(st.sampled_from([None, *players])))
    assert sum(tables) == students and max(tables) <= players[-1] and max(tables) - min(tables) <= 1
    if any(n * players[0] <= students <= n * players[-1] for n in range(1, students + 1)):
        assert min(tables) >= fewest


def test_more_sets_cost_little_file_size(tmp_path):
    sizes = [build_deck(ROOT / "decks/the-road", tmp_path, sets=n).files[0].path.stat().st_size for n in (1, 9)]
    assert sizes[1] < 2.5 * sizes[0]


def test_check_knows_the_sheets_that_build_prints(scratch):
    checked = scratch.check(GAME, students=9, backs="duplex").as_json()
    assert checked["tables"] == [5, 4]
    assert checked["printing"]["sheets"] * 2 == len(page_texts(scratch.build(students=9, backs="duplex"))) == 8


def test_sets_on_the_command_line_override_the_decks_students(scratch):
    assert scratch.check(GAME + "print: {students: 30}", sets=2).as_json()["printing"]["sets"] == 2


@pytest.mark.parametrize(
    ("options", "code"),
    [({"sets": 2, "students": 9}, "bad-options"), ({"stock": "avery-5371", "bleed": "3mm"}, "bad-options"),
     ({"stock": "5371", "backs": "fold"}, "bad-options"), ({"stock": "L7414", "paper": "letter"}, "bad-options"),
     ({"small": True, "large_print": True}, "bad-options"), ({"changed": True, "card": "A"}, "bad-options"),
     ({"mark_printed": True, "draft": True}, "bad-options"), ({"stock": "avery-537"}, "unknown-name"),
     ({"students": 30}, "no-players"), ({"sets": 300}, "limit"), ({"card": "B"}, "unknown-card"),
     ({"pile": "x"}, "unknown-pile")],
)  # fmt: skip
def test_impossible_combinations(scratch, options, code):
    assert codes(scratch.check("cards: [{name: A, count: 700}]", **options))[0] == code


def test_a_draft_does_not_allow_impossible_options(scratch):
    scratch.write("cards: [A]")
    assert not build_deck(scratch.folder, scratch.out, draft=True, stock="5371", backs="fold").files
