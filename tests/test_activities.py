"""A list printed as activities: the files, the options, reprints, flashcards and pairs."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import codes, page_texts, run, text_of

from generator import build_deck, check_deck, load_deck
from generator.activities.activity import Settings
from generator.activities.catalog import find_activity
from generator.activities.order import Order
from generator.activities.rows import rows_of
from generator.build.outputs import OUTPUTS
from generator.options import ACTIVITIES, Choices
from generator.project.card_preview import CardDrawer
from generator.project.downloads import make_pdf
from generator.template.theme import theme_names
from generator.web.tasks import check as check_in_editor


def words(rows=12, settings=""):
    cards = "".join(f"  - {{name: ask{number}x, back: say{number}x}}\n" for number in range(rows))
    return f"title: Words\n{settings}\ncards:\n{cards}"


def files_in(scratch):
    return {path.name for path in (scratch.out / "game").iterdir() if not path.name.startswith(".")}


def pieces(result):
    return {each["kind"]: each["pieces"] for each in result.as_json()["activities"]}


def test_the_order_is_the_same_on_every_python():
    assert Order(0, "pairs").shuffled(range(6)) == [3, 4, 2, 5, 0, 1]


def test_each_activity_has_its_own_files(scratch):
    scratch.build(words())
    scratch.build(activity=ACTIVITIES, backs="separate")
    declared = {kind.file for kind in OUTPUTS if kind.file.startswith(ACTIVITIES)}
    assert files_in(scratch) == declared - {"flashcards-key.pdf"} | {"cards.pdf"}
    assert all("how to play" in text_of(key).lower() for key in (scratch.out / "game").glob("*-key.pdf"))
    scratch.build(activity="pairs")
    assert files_in(scratch) == declared - {"flashcards-key.pdf", "pairs-backs.pdf"} | {"cards.pdf"}


def test_earlier_files_stay_until_the_list_changes(scratch):
    scratch.build(words(4))
    scratch.build(activity="loop")
    scratch.build(words(4, "activity: pairs"))
    assert files_in(scratch) == {"cards.pdf", "loop.pdf", "loop-key.pdf", "pairs.pdf", "pairs-key.pdf"}
    scratch.write(words(4).replace("say1x", "say1y"))
    result = build_deck(scratch.folder, scratch.out, activity="loop")
    assert files_in(scratch) == {"loop.pdf", "loop-key.pdf"}
    removed = [each.message.split()[0] for each in result.problems if each.code == "file-removed"]
    assert sorted(removed) == ['"cards.pdf"', '"pairs.pdf"']


def test_large_print_enlarges_bingo(scratch):
    assert scratch.check(words(), activity="bingo", students=2, large_print=True).printing.per_sheet == 2


def test_flashcards_warn_of_a_wrong_sum(scratch):
    assert codes(scratch.check("cards: [{name: 7 × 8, back: 54}]", activity="flashcards")) == ["wrong-answer"]


def test_capitals_make_another_answer_with_a_warning(scratch):
    deck = words().replace("say1x", "Co").replace("say2x", "CO")
    result = scratch.check(deck, activity="loop,bingo", students=2)
    assert [(each.code, each.severity) for each in result.problems] == [("ambiguous-answer", "warning")]
    assert {"Co", "CO"} <= {text for card in pieces(result)["bingo"] for text in card}


def test_the_flag_wins_over_the_deck(scratch):
    assert list(pieces(scratch.check(words(3, "activity: [pairs, flashcards]")))) == ["pairs", "flashcards"]
    assert pieces(scratch.check(activity="none")) == {}
    (deck,) = json.loads(run("check", scratch.folder, "--as", "flashcards", "--json").stdout)["decks"]
    assert deck["activities"][0]["pieces"] == [["ask0x", "say0x"], ["ask1x", "say1x"], ["ask2x", "say2x"]]
    assert 'did you mean "bingo"' in run("check", scratch.folder, "--as", "bingoo").stderr


def test_totals_checks_and_the_rulebook_are_about_the_list(scratch):
    scratch.write('There are {{ deck.total }} words, and {{ count("ask1x") }} is hard.', "rulebook.md")
    book = scratch.build(words(3, "total: 3\nactivity: pairs\nchecks: [deck.total == 3]"), "rulebook.pdf")
    assert "There are 3 words, and 1 is hard." in text_of(book)
    data = scratch.check().as_json()
    assert (data["total"], data["printing"]["cards"]) == (3, 6)


def test_students_and_sets_go_together(scratch):
    result = scratch.check(words(), activity="pairs,bingo,tasks", students=5, sets=3)
    assert codes(result) == []
    cards = {file: each.cards for file, each in result.printings.items()}
    assert cards == {"pairs.pdf": 72, "bingo.pdf": 5, "tasks.pdf": 36}
    sheets = {need.file: need.sheets for need in result.needs}
    assert (sheets["pairs-key.pdf"], sheets["bingo-key.pdf"]) == (3, 1)
    assert [each.backs for each in result.printings.values()] == ["duplex", "none", "none"]


def test_a_small_card_size_does_not_shrink_bingo(scratch):
    result = scratch.check(words(settings="card_size: business"), activity="pairs,bingo", students=2)
    assert codes(result) == []
    assert [each.per_sheet for each in result.printings.values()] == [10, 4]


def test_a_shuffle_gives_the_same_bytes_each_time(scratch):
    scratch.write(words(5))
    made = [scratch.build(name="pairs.pdf", activity="pairs", shuffle=number).read_bytes() for number in (1, 2, 1)]
    assert made[0] == made[2] != made[1]


def test_a_reprint_remembers_the_options_and_has_just_the_pieces_with_the_fixed_row(scratch):
    scratch.build(words(), activity=ACTIVITIES, students=4, shuffle=3, mark_printed=True)
    scratch.write(words().replace("say7x", "say7y"))
    result = build_deck(scratch.folder, scratch.out, changed=True)
    showing = [piece for each in pieces(result).values() for piece in each if "say7y" in piece]
    assert len(pieces(result)["bingo"]) == 4
    assert result.reprint.printing.cards == len(showing) - 1  # a task card does not show its answer
    assert "pairs-key.pdf" in result.reprint.documents
    assert "say7y" in text_of(scratch.out / "game" / "changed.pdf")
    scratch.build(activity=ACTIVITIES, students=4, shuffle=3)
    assert "changed.pdf" in files_in(scratch)
    scratch.build(words(), activity=ACTIVITIES, students=4, shuffle=3)
    assert "changed.pdf" not in files_in(scratch)


def test_one_piece_can_be_printed_or_all_exported(scratch):
    text = text_of(scratch.build(words(3, "activity: pairs"), "chosen.pdf", card="say1x"))
    assert "say1x" in text and "ask1x" not in text
    assert run("export", scratch.folder, "--to", "png", "-o", scratch.out, "--as", "flashcards").exit_code == 0
    assert len((scratch.out / "game/png/quantities.csv").read_text(encoding="utf-8").splitlines()) == 1 + 3
    assert run("export", scratch.folder, "--to", "png", "-o", scratch.out).exit_code == 0
    assert len((scratch.out / "game/png/quantities.csv").read_text(encoding="utf-8").splitlines()) == 1 + 6


def test_a_text_that_is_too_long_is_reported_once_at_its_cell(scratch):
    rows = "".join(f"ask{number},say{number}\n" for number in range(11))
    file = scratch.write(f"name,back\n{rows}long,{'W' * 200}\n", "list.csv")
    result = check_deck(file, activity="pairs,loop,bingo", students=6)
    assert [(each.code, each.cell) for each in result.problems if each.severity == "error"] == [
        ("text-overflow", "B13")
    ]


def test_a_field_that_is_left_out_gets_a_note(scratch):
    result = scratch.check(words(3).replace("say1x", "say1x, hint: Look up"), activity="flashcards,pairs")
    assert [(each.code, each.message) for each in result.problems] == [("not-printed", '"hint" is left out of pairs')]


def test_flashcards_need_answers_and_say_how_to_play(scratch):
    assert codes(scratch.check(words(3).replace(", back: say1x", ""), activity="flashcards")) == ["missing-answer"]
    scratch.write(words(3))
    assert "How to play flashcards:" in run("check", scratch.folder, "--as", "flashcards").stdout


def test_a_word_with_a_picture_and_no_back_is_the_answer(scratch):
    pdf = scratch.build("cards: [{name: tortuga, icon: 🐢}]", "flashcards.pdf", activity="flashcards")
    assert ["tortuga" in text for text in page_texts(pdf)] == [False, True]


def test_an_answer_loses_its_letter_where_there_are_no_choices(scratch):
    file = scratch.write("Question,A,B,Answer\nRed planet?,Venus,Mars,B\nOur star?,Sun,Vega,A\n", "quiz.csv")
    assert sorted(pieces(check_deck(file, activity="pairs"))["pairs"]) == [
        ["Mars"],
        ["Our star?"],
        ["Red planet?"],
        ["Sun"],
    ]


@pytest.fixture(scope="module")
def many_rows(tmp_path_factory):
    file = tmp_path_factory.mktemp("list") / "deck.yaml"
    file.write_text(words(40), encoding="utf-8")
    return rows_of(load_deck(file))


@given(st.integers(2, 40), st.integers(0, 1000))
def test_partners_never_print_near_each_other(many_rows, number, shuffle):
    rows = many_rows[:number]
    texts = [piece.texts[0] for piece in find_activity("pairs").make(rows, Settings(shuffle=shuffle)).pieces]
    assert len(set(texts)) == len(texts) == 2 * number
    assert all(abs(texts.index(row.question.text) - texts.index(row.answer.text)) >= min(number, 7) for row in rows)


def test_pairs_have_one_back_and_no_sign_of_their_type(scratch):
    deck = words(2).replace("say0x", "say0x, type: Verb").replace("say1x", "say1x, type: Noun")
    front, back = page_texts(scratch.build(deck, "pairs.pdf", activity="pairs"))
    assert all(front.count(word) == 1 and word not in back for word in ("ask0x", "say0x", "ask1x", "say1x"))
    assert "verb" not in (front + back).lower()


@pytest.mark.parametrize("theme", theme_names())
def test_pairs_fit_in_every_theme(scratch, theme):
    deck = words(2).replace("say0x", "a long answer " * 8).replace("say1x", "turtle, icon: 🐢")
    assert codes(scratch.check(deck, activity="pairs", theme=theme, sets=2)) == []


def test_the_editor_checks_previews_and_downloads_an_activity(scratch):
    scratch.write(words(4, "activity: pairs, loop"))
    deck = load_deck(scratch.folder)
    answer = check_in_editor(deck.location, Choices())
    assert answer["activity_backs"] == {"pairs.pdf": "duplex", "loop.pdf": "none"}
    assert "say3x" in text_of(make_pdf(deck.location, Choices(), "loop-key.pdf"))
    pile, card = next(deck.cards())
    assert "typed" in text_of(CardDrawer(deck).draw(deck, pile, card, {"name": "typed"}, with_back=True).pdfs[0])


def test_a_deck_can_start_from_a_list(tmp_path):
    file = tmp_path / "colours.txt"
    file.write_text("rojo - red\nverde - green\nazul - blue\n", encoding="utf-8")
    assert run("new", tmp_path / "deck", "--from", file).exit_code == 0
    as_deck = pieces(check_deck(tmp_path / "deck", activity="flashcards"))
    assert as_deck == {"flashcards": [["rojo", "red"], ["verde", "green"], ["azul", "blue"]]}
    assert "already exists" in run("new", tmp_path / "deck", "--from", file).stderr
    file.write_text("", encoding="utf-8")
    assert "no cards could be read" in run("new", tmp_path / "other", "--from", file).stderr
    assert not (tmp_path / "other").exists()


def test_the_flag_can_be_given_twice(scratch):
    scratch.write(words(3))
    (deck,) = json.loads(run("check", scratch.folder, "--as", "loop", "--as", "pairs", "--json").stdout)["decks"]
    assert [each["kind"] for each in deck["activities"]] == ["loop", "pairs"]
