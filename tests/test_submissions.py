"""A class's folder as it really arrives."""

import json
from pathlib import Path

import pytest
from reading import run

PAIRS = "sol\tsun\nluna\tmoon\nmar\tsea\n"


def checked(folder, *flags):
    """Each row's problem codes by its file name, and the whole result."""
    result = run("check", folder, "--json", *flags)
    decks = json.loads(result.stdout)["decks"]
    errors = {
        Path(deck["path"]).name: [each["code"] for each in deck["problems"] if each["severity"] == "error"]
        for deck in decks
    }
    return errors, result


@pytest.fixture
def two_decks(scratch):
    scratch.write("cards: [A]", "red/deck.yaml")
    scratch.write("name\nB", "blue.csv")
    return scratch


def test_what_cannot_be_read_has_a_row_with_its_reason(two_decks):
    for name in ("ann.pages", "bo.pdf", "cy.zip", "di/game.pptx", "ed.docx", "flo.json", "red/plan.pdf"):
        two_decks.write("{x", name)
    two_decks.write("", "gus.txt")
    (two_decks.folder / "hal").mkdir()
    errors, result = checked(two_decks.folder)
    failed = {name for name, codes in errors.items() if codes}
    assert failed == {"ann.pages", "bo.pdf", "cy.zip", "di", "ed.docx", "flo.json", "gus.txt", "hal"}
    for reason in ("is still packed", 'has no deck, only "game.pptx"', '"gus.txt" is empty', "a .pages file"):
        assert reason in result.stderr
    table = run("check", two_decks.folder, "--feedback", "-o", two_decks.out).stdout
    assert "2 of 10 ready" in table
    assert (two_decks.out / "ann/feedback.pdf").exists()


def test_lists_are_decks(two_decks):
    two_decks.write(PAIRS, "ann.txt")
    two_decks.write('{"sol": "sun", "luna": "moon"}', "bo/words.json")
    two_decks.write("# Sky\n\n| Term | Definition |\n|---|---|\n| sol | sun |\n| luna | moon |\n", "cy.md")
    two_decks.write("because\nfriend\nnecessary\n", "di.txt")
    errors, _ = checked(two_decks.folder)
    assert errors == {name: [] for name in ("red", "blue.csv", "ann.txt", "words.json", "cy.md", "di.txt")}


def test_other_files_are_neither_decks_nor_failures(two_decks):
    for name in ("README.md", "rulebook.md", "credits.txt", "changed.txt", "printed.json", "pictures/a.png"):
        two_decks.write(PAIRS, name)
    noted = {
        "notes.txt": PAIRS,
        "Week 3 instructions.pdf": "x",
        "hello.txt": "Dear class, please hand in your decks by Friday.\nWe will print them all on Monday morning.\n",
        "editor.json": '{"fontSize": "12", "wrap": true}',
        "sorry.txt": "Hi Miss, sorry this is late.\nMy laptop broke, so I typed it again.\nThanks, Sam\n",
        "people.json": '[{"id": 1, "email": "a@example.org"}, {"id": 2, "email": "b@example.org"}]',
        "plan.md": "We made a game about pirates, and it is fun and quick to play.\n\n" * 3
        + "- Sam: art\n- Jo: text\n",
        "blue.pdf": "x",
        "red.zip": "x",
    }
    for name, text in noted.items():
        two_decks.write(text, name)
    run("build", two_decks.folder, "-o", two_decks.folder / "printouts")
    errors, result = checked(two_decks.folder)
    assert errors == {"red": [], "blue.csv": []}
    assert {name for name in noted if f"{name} does not look like a deck" in result.stderr} == set(noted)
    assert result.stderr.count("passed over") == len(noted)


def test_one_persons_folder_still_builds_with_other_things_in_it(scratch):
    scratch.write("cards: words.txt", "game.yaml")
    scratch.write(PAIRS, "words.txt")
    scratch.write("x", "poster.pdf")
    scratch.write("x", "sketches/one.kra")
    errors, result = checked(scratch.folder)
    assert errors == {"game.yaml": []}
    assert "poster.pdf does not look like a deck" in result.stderr
