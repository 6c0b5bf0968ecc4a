"""What a teacher reads around an activity: its summary, hints, swap list and key, and the size of its text."""

import pypdfium2
import pytest
from reading import codes, run, text_of

from generator import build_deck, check_deck
from generator.activities.marking import correction


def words(rows=6, settings=""):
    cards = "".join(f"  - {{name: ask{number}x, back: say{number}x}}\n" for number in range(rows))
    return f"title: Words\n{settings}\ncards:\n{cards}"


def box_of(word, pdf):
    """Left, bottom, right and top of its first letter's line, on the first page."""
    text = pypdfium2.PdfDocument(pdf).get_page(0).get_textpage()
    return text.get_charbox(text.search(word, match_case=True).get_next()[0], loose=True)


def height_of(word, pdf):
    _, bottom, _, top = box_of(word, pdf)
    return top - bottom


def built(scratch, deck, activity, file=""):
    scratch.write(deck)
    result = build_deck(scratch.folder, scratch.out, activity=activity)
    assert result.ok, result.problems
    return scratch.out / "game" / (file or f"{activity}.pdf")


@pytest.mark.parametrize(
    ("question", "answer", "right"),
    [
        ("$1.25 + $1.25", "$2.60", "$2.50"),
        ("What is 3 x £4?", "£14", "£12.00"),
        ("$20 - $3.50", "$16.50", ""),
        ("$1.24 + $2.38", "$3.60", ""),
        ("$1.02 + $1.01", "$2.05", ""),
        ("$4.95 + $2.10", "$7.00", ""),
        ("$5 - $10", "$7", ""),
        ("£5 + €5", "£9", ""),
        ("$1 + 50", "$1.50", ""),
        ("$1.25 + $1.25", "250", ""),
        ("£5", "£6", ""),
    ],
)
def test_money_sums(question, answer, right):
    assert correction(question, answer) == right


def test_a_reprint_compares_with_the_last_build_of_its_activity(scratch):
    built(scratch, words(10), "loop")
    build_deck(scratch.folder, scratch.out, activity="bingo", students=2)
    scratch.write(words(10).replace("say1x", "say1y"))
    for _ in range(2):
        output = run("build", scratch.folder, "-o", scratch.out, "--as", "loop", "--changed").output
        assert "changed.pdf has 1 card " in output
        assert "Swap 1 × Card " in output
        assert "--backs" not in output


def test_the_summary_names_each_file_once(scratch):
    scratch.write("gato = cat\nperro = dog\nsol = sun\n", "list.txt")
    output = run("build", scratch.folder / "list.txt", "-o", scratch.out, "--as", "dominoes").output
    assert output.count("dominoes.pdf") == 1
    assert "3 tiles on 1 sheet" in output
    assert "3 rows" in output
    assert "two-sided" not in output


def test_a_missing_answer_is_said_once_and_a_repeat_adds_no_copies(scratch):
    scratch.write("1 x 4 = 4\n2 x 4 = 8\n3 x 4 = 12\n9 x 9 =\n2 x 4 = 8\n5 x 4 = 20\n", "list.txt")
    messages = [each.message for each in check_deck(scratch.folder / "list.txt", activity="loop").problems]
    assert sum("no answer" in each for each in messages) == 1
    assert sum("only flashcards" in each for each in messages) == 1


def test_the_bingo_hint_says_how_many_rows_stop_shared_lines(scratch):
    (note,) = scratch.check(words(12), activity="bingo").problems
    assert "add 4 more rows" in note.hint
    assert "shared-line" not in codes(scratch.check(words(16), activity="bingo"))


def test_shuffle_alone_gives_an_example():
    assert "like --shuffle 2" in run("build", "deck.yaml", "--shuffle").output


def test_long_formulas_get_wide_bingo_cards(scratch):
    deck = words(10).replace("say", r"'$\ce{2H2 + O2 -> 2H2O}$ ", 4).replace("$ 0x", "$ 0'")
    for number in (1, 2, 3):
        deck = deck.replace(f"$ {number}x", f"$ {number}'")
    assert scratch.check(deck, activity="bingo", students=4).printing.per_sheet == 2


def test_a_key_has_larger_maths_and_its_table_starts_under_all_the_text(scratch):
    plain = height_of("ask0x", built(scratch, words(12), "tasks", "tasks-key.pdf"))
    key = built(scratch, words(12).replace("say1x", "$1/2$"), "tasks", "tasks-key.pdf")
    assert height_of("ask0x", key) > 1.25 * plain
    assert box_of("ask6x", key)[3] < box_of("Answers", key)[1]


def test_a_long_question_ends_with_its_mark(scratch):
    deck = words(3).replace("ask0x", "the number of legs on a spider")
    assert "spider?" in text_of(built(scratch, deck, "loop"))


def test_sentences_do_not_shrink_short_flashcards(scratch):
    alone = height_of("ask0x", built(scratch, words(3), "flashcards"))
    long = "".join(f"  - {{name: The sum of the angles in shape {number}, back: x}}\n" for number in range(3))
    assert height_of("ask0x", built(scratch, words(3) + long, "flashcards")) == alone


def test_without_maths_dollar_signs_stay_in_keys_and_swap_lists(scratch):
    deck = words(3, "maths: no").replace("ask0x", "a $x$ b")
    assert "a $x$ b" in text_of(built(scratch, deck, "tasks", "tasks-key.pdf"))
    scratch.build()
    scratch.write(deck.replace("say0x", "other"))
    assert "a $x$ b" in run("build", scratch.folder, "-o", scratch.out, "--changed").output


def test_without_maths_dollar_signs_stay_in_the_rulebook(scratch):
    scratch.write("# Rules\n\n{{ components() }}\n\nPlay {{ deck.title }}.\n", "rulebook.md")
    scratch.build("title: Win $x$ now\nmaths: no\nrulebook: rulebook.md\ncards:\n  - {name: One}\n")
    assert "Play Win $x$ now" in text_of(scratch.out / "game" / "rulebook.pdf")
