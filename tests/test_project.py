"""The service behind the commands and the editor, used by itself."""

import pytest
from reading import page_texts, text_of

from generator import build_deck, load_deck
from generator.diagnostics import Fault
from generator.options import Choices, parse_options
from generator.project import decks, fixes
from generator.project.card_preview import CardDrawer
from generator.project.decks import BadAssignment, Project
from generator.project.downloads import make_pdf, preview_rulebook
from generator.project.feedback import write_feedback
from generator.project.new import create_deck
from generator.project.playtests import PlaytestOptions, playtest_deck
from generator.source.discovery import locate
from generator.web import tasks

TYPO = "cards:\n  - name: Rope\n    text: Careful: it frays\n"


@pytest.fixture(autouse=True)
def nothing_is_printed(capsys):
    yield
    assert capsys.readouterr() == ("", "")


def test_a_class_is_found_checked_and_given_feedback(scratch):
    scratch.write("title: Red\ncards: [A, B]", "red/deck.yaml")
    scratch.write("title: Blue\ncards: [A]", "blue/deck.yaml")
    notes = scratch.write("not a deck", "notes.docx")
    project = Project.find([scratch.folder], scratch.write("min_cards: 2", "assignment.yaml"))
    assert project.passed_over == [notes]

    results = [run.result for run in project.check(Choices(), scratch.out)]
    assert {result.deck.title: result.ok for result in results} == {"Blue": False, "Red": True}
    assert not scratch.out.exists()

    feedback = write_feedback(results, scratch.out)
    assert len(page_texts(feedback.file)) == 2
    assert "Blue" in text_of(feedback.results[0].files[0].path)


def test_a_bad_assignment_is_blamed_on_no_group(scratch):
    scratch.write("cards: [A]")
    with pytest.raises(BadAssignment) as caught:
        Project.find([scratch.folder], scratch.write("min_cards: many", "assignment.yaml"))
    assert [problem.line for problem in caught.value.problems] == [1]


def test_decks_are_built_one_at_a_time(scratch):
    scratch.write("cards: [Apple]", "a.yaml")
    scratch.write("cards: [Berry]", "b.yaml")
    runs = Project.find([scratch.folder]).build(parse_options({"paper": "a4"}), scratch.out)
    assert next(runs).result.printing.paper == "a4"
    assert [path.name for path in scratch.out.iterdir()] == ["a"]
    assert "Berry" in text_of(next(runs).result.files[0].path)


def test_fixes_come_back_with_the_second_check(scratch):
    file = scratch.write(TYPO)
    (run,) = Project.find([scratch.folder]).check(Choices(), fix=True)
    (fix,) = run.fixes
    assert run.result.ok
    assert fix.backup.read_text() == TYPO
    assert [line.after for line in fix.lines] == file.read_text().splitlines()[2:]


def test_a_fix_that_cannot_be_written_keeps_the_first_check(scratch, monkeypatch):
    def full_disk(files):
        raise Fault("cannot-write", "the disk is full", "make room")

    scratch.write(TYPO)
    monkeypatch.setattr(fixes, "write_all", full_disk)
    (run,) = Project.find([scratch.folder]).check(Choices(), fix=True)
    assert run.fix_fault.code == "cannot-write"
    assert [problem.line for problem in run.result.problems] == [3]


def test_the_editors_check_has_the_crash_guard_too(scratch, monkeypatch):
    scratch.write("cards: [A]")
    monkeypatch.setattr(decks, "check_job", lambda *_: 1 / 0)
    answer = tasks.check(locate(scratch.folder), Choices())
    assert [problem["code"] for problem in answer["problems"]] == ["internal"]


def test_a_new_deck_can_be_exported_and_playtested(scratch):
    assert create_deck(scratch.folder, "the-road") == scratch.folder / "deck.yaml"
    (run,) = Project.find([scratch.folder]).export("csv", scratch.out)
    assert run.result.ok
    assert all(file.path.is_file() for file in run.result.files)

    deck = locate(scratch.folder)
    outcome = playtest_deck(deck, PlaytestOptions(games=20, cores=1), compare_with=deck)
    assert outcome.as_json()["compared"]["changes"] == []


def test_a_download_is_the_file_that_a_build_writes(scratch):
    built = scratch.build("cards: [A]", ink="low")
    assert make_pdf(locate(scratch.folder), parse_options({"ink": "low"}), "cards.pdf") == built.read_bytes()
    with pytest.raises(Fault, match="has no"):
        make_pdf(locate(scratch.folder), Choices(), "rulebook.pdf")


def test_a_rulebook_preview_counts_the_pages_that_it_leaves_out(scratch):
    scratch.write("cards: [A]")
    scratch.write("Draw a card.\n\n" * 150, "rulebook.md")
    preview = preview_rulebook(locate(scratch.folder), most_pages=1)
    assert len(page_texts(preview.pdf)) == 1
    assert preview.pages == len(page_texts(scratch.build(name="rulebook.pdf"))) > 1


def test_one_card_is_drawn_with_unsaved_changes(scratch):
    scratch.write("cards: [{name: Rope, text: Old}]")
    deck = load_deck(scratch.folder)
    pile, card = next(deck.cards())
    drawn = CardDrawer(deck).draw(deck, pile, card, {"text": "Climb", "count": "lots"}, with_back=True)
    assert len(drawn.pdfs) == 2
    assert "Climb" in text_of(drawn.pdfs[0])
    assert [each.field for each in drawn.problems] == ["count"]


@pytest.mark.parametrize("options", ["{strict: yes}", "{small: yes, large_print: yes, draft: yes}"])
def test_a_download_is_refused_when_a_build_would_be(scratch, options):
    scratch.write(f"print: {options}\ncards: [{{name: A, txet: Hi}}]")
    assert not build_deck(scratch.folder, scratch.out).files
    with pytest.raises(Fault):
        make_pdf(locate(scratch.folder), Choices(), "cards.pdf")
