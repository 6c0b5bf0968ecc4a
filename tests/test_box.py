"""box.pdf, measured and read from the real file."""

from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from pypdf import PdfReader
from pypdf.generic import ContentStream

from generator import build_deck, check_deck
from generator.box.marks import CUT_LINE, FOLD_LINE
from generator.cli import main
from generator.geometry import MM, PAPERS, Transform
from generator.template.theme import theme_names

DECKS = Path(__file__).parent.parent / "decks"
DECK = """\
title: Camp
players: 2-4
cards:
  - {name: Rope, count: 40, text: Cross the river.}
"""
BOXED = DECK + "box: {thickness: 0.5mm}\n"


def texts(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def long_lines(path, thickness):
    """The left, bottom, right and top of each line of this thickness on the first page, in mm."""
    reader = PdfReader(path)
    found = []

    def read(stream, resources, place, width=1):
        saved = []
        points = []
        for values, operator in ContentStream(stream, reader).operations:
            if operator == b"q":
                saved.append((place, width))
            elif operator == b"Q":
                place, width = saved.pop()
            elif operator == b"cm":
                place = Transform(*map(float, values)).then(place)
            elif operator == b"w":
                width = float(values[0])
            elif operator in (b"m", b"l"):
                points.append(place.point(*map(float, values)))
            elif operator == b"Do" and (form := resources["/XObject"][values[0]])["/Subtype"] == "/Form":
                read(form, form.get("/Resources", resources), place, width)
            elif operator in (b"S", b"s", b"f", b"f*", b"n", b"B", b"B*"):
                if operator in (b"S", b"s") and points and width == thickness:
                    xs, ys = zip(*points, strict=True)
                    found.append([side / MM for side in (min(xs), min(ys), max(xs), max(ys))])
                points = []

    read(reader.pages[0].get_contents(), reader.pages[0]["/Resources"], Transform.placing(0, 0))
    return [line for line in found if max(line[2] - line[0], line[3] - line[1]) > 40]


def measured(path):
    """The width, height and depth of the box, from its four upright folds."""
    folds = sorted(line for line in long_lines(path, FOLD_LINE) if line[0] == line[2])
    assert len(folds) == 4
    return [folds[1][0] - folds[0][0], folds[0][3] - folds[0][1], folds[2][0] - folds[1][0]]


def test_the_printed_box_fits_the_cards_and_says_what_is_in_it(scratch):
    path = scratch.build(BOXED, "box.pdf", sets=2)
    assert measured(path) == pytest.approx([65.5, 90.9, 22], abs=0.05)
    first, second = texts(path)
    for words in ("Camp", "2–4 players", "40 cards", "Set A", "Cut around", "Fold", "Glue", "50 mm"):
        assert words in first
    assert "Set B" in second
    assert "Set A" not in second


def test_folded_cards_are_twice_as_thick(scratch):
    path = scratch.build(DECK, "box.pdf", box=True, backs="fold")
    assert measured(path)[2] == pytest.approx(2 * 40 * 0.3 + 2, abs=0.05)


@pytest.mark.parametrize("option", ["small", "large_print"])
def test_the_box_follows_the_printed_size(scratch, option):
    path = scratch.build(DECK + "box: {paper: a3}", "box.pdf", **{option: True})
    card = scratch.check(**{option: True}).printing.sizes[0].size
    assert abs(card.width / MM - 63.5) > 10
    assert measured(path)[:2] == pytest.approx([side / MM + 2 for side in card], abs=0.05)
    assert sorted(pypdfium2.PdfDocument(path)[0].get_size()) == pytest.approx(PAPERS["a3"], abs=0.1)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", ["the-road", "national-catastrophe"])
def test_the_games_boxes_are_within_a_printers_reach(tmp_path, game, paper):
    result = build_deck(DECKS / game, tmp_path, only="box", paper=paper)
    assert not result.problems
    (file,) = result.files
    width, height = (side / MM for side in pypdfium2.PdfDocument(file.path)[0].get_size())
    cut = max(long_lines(file.path, CUT_LINE), key=lambda line: line[2] - line[0])
    assert cut[2] - cut[0] > 2 * 65.5 + 2 * result.deck.total * 0.3
    assert min(cut[0], cut[1], width - cut[2], height - cut[3]) > 6.35


def test_small_boxes_share_a_sheet_and_count_in_the_paper(scratch):
    scratch.write(DECK.replace("40", "20") + "card_size: mini\n")
    result = build_deck(scratch.folder, scratch.out, box=True, sets=3)
    assert {"file": "box.pdf", "pages": 2, "sheets": 2} in result.as_json()["paper"]
    first, second = texts(scratch.out / "game/box.pdf")
    assert all(words in first for words in ("Set A", "Set B", "Cut around"))
    assert "Set C" in second


@pytest.mark.parametrize("theme", theme_names())
def test_every_theme_fits_a_long_title_on_the_smallest_box(scratch, theme):
    deck = "title: The Very Long Journey to the Middle of the Earth\ncard_size: 25x25mm\ncards: [A]\nplayers: 2-4"
    assert {problem.code for problem in scratch.check(deck, only="box", theme=theme, sets=2).problems} <= {
        "box-crowded"
    }


def test_a_note_names_what_a_side_has_no_room_for(scratch):
    piles = "".join(f"  pile{number}: [Card {number}]\n" for number in range(30))
    title = "The Very Long Journey to the Middle of the Earth and All the Way Back Home Again in Time for Tea and Cake"
    problems = scratch.check(
        f"title: {title}\nbox: {{thickness: 0.1mm}}\ncard_size: mini\npiles:\n{piles}", only="box", sets=2
    ).problems
    assert {(problem.code, problem.severity) for problem in problems} == {("box-crowded", "note")}
    messages = " ".join(problem.message for problem in problems)
    assert "back of the box has no room for the subtitle or the list of piles" in messages
    assert "lid of the box has no room for the title" in messages


@pytest.mark.parametrize("paper", PAPERS)
def test_the_usual_steps_fit_beside_a_box_of_any_size(scratch, paper):
    for size in ("25x25mm", "mini", "bridge"):
        deck = DECK.replace("40", "2") + f"card_size: {size}"
        assert scratch.check(deck, only="box", paper=paper).problems == ()


def test_long_steps_get_a_page_of_their_own(scratch):
    deck = BOXED + "words: {box_steps: " + "Fold it with care. " * 200 + "Done}"
    box, steps = texts(scratch.build(deck, "box.pdf"))
    assert "care" not in box
    assert steps.count("care") == 200
    assert [(problem.code, problem.line) for problem in scratch.check().problems] == [("box-crowded", 6)]
    too_long = BOXED + 'words: {box_steps: "' + "Fold.\\n" * 200 + '"}'
    assert "text-overflow" in [problem.code for problem in scratch.check(too_long).problems]


def test_a_thin_box_has_its_title_on_all_six_faces(scratch):
    assert texts(scratch.build(DECK.replace("40", "5"), "box.pdf", box=True))[0].count("Camp ") == 6


def test_its_words_can_be_translated(scratch):
    words = "words: {players: jugadores, cards: 'Cartas: {count}', cut: Corta, fold: Dobla, glue: Pega, box_steps: Ya}"
    (text,) = texts(scratch.build(BOXED + words, "box.pdf"))
    assert all(word in text for word in ("2–4 jugadores", "Cartas: 40", "Corta", "Dobla", "Pega", "Ya"))
    assert not any(word in text for word in ("players", "Cut", "Fold", "Glue"))


def test_a_deck_can_change_the_template(scratch):
    scratch.write("extends: box\nparts:\n  box_contents: {text: Room 12}\n", "templates/box.yaml")
    assert "Room 12" in texts(scratch.build(BOXED, "box.pdf"))[0]


def test_a_box_that_is_too_large_names_its_paper_and_the_cards_still_print(scratch):
    path = scratch.build(BOXED, "box.pdf")
    scratch.write(BOXED.replace("0.5mm", "1.5mm"))
    result = build_deck(scratch.folder, scratch.out)
    (problem,) = result.problems
    assert (problem.code, problem.severity, problem.line) == ("box-too-large", "warning", 5)
    assert "needs A3 or Tabloid" in problem.message
    assert "box: {paper: a3}" in problem.hint
    assert [file.path.name for file in result.files] == ["cards.pdf"]
    assert not path.exists()
    assert not scratch.check(only="box").ok
    assert "no paper is large enough" in scratch.check(BOXED.replace("0.5mm", "5mm")).problems[0].hint


def test_the_thickness_of_a_whole_stack_is_refused(scratch):
    (problem,) = scratch.check(BOXED.replace("0.5mm", "20mm")).problems
    assert (problem.code, problem.line) == ("bad-length", 5)


def test_a_reprint_lists_the_box_only_when_it_has_changed(scratch):
    scratch.build(BOXED, sets=2, mark_printed=True)
    assert scratch.check(BOXED.replace("river", "lake"), changed=True).reprint.documents == []
    assert scratch.check(BOXED.replace("40", "44"), changed=True).reprint.documents == ["box.pdf"]
    more_sets = scratch.check(BOXED, changed=True, sets=3).reprint
    assert more_sets.documents == []
    assert "Print each new set's box from box.pdf" in more_sets.lines()


def test_the_flag_asks_for_a_box_and_the_caller_can_refuse_one(scratch):
    scratch.write(DECK)
    assert "box.pdf" in CliRunner().invoke(main, ["build", str(scratch.folder), "-o", str(scratch.out), "--box"]).output
    scratch.write(BOXED)
    assert [need.file for need in check_deck(scratch.folder, scratch.out, box=False).needs] == ["cards.pdf"]
