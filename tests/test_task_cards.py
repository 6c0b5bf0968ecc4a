"""Task cards, their key and the students' answer sheet."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import codes, page_texts, text_of

from generator.activities import tasks
from generator.activities.activity import Settings
from generator.activities.rows import Row, Side


def side(text):
    return Side(None, "", text)


def row(question, answer, choices=()):
    return Row(1, None, side(question), side(answer), tuple(map(side, choices)), side(""))


def deck(count):
    return "activity: tasks\ncards:\n" + "".join(f"  - {{name: ask{n:02}, back: say{n:02}}}\n" for n in range(count))


@given(st.integers(1, 120), st.integers(0, 1000), st.integers(0, 90), st.integers(0, 40))
def test_the_cards_the_key_and_the_answer_sheet_agree(count, shuffle, length, students):
    answers = {f"ask{n}": f"say{n}" + "!" * length for n in range(count)}
    game = tasks.make([row(*pair) for pair in answers.items()], Settings(students, shuffle))
    asked = [piece.fields["question"].text for piece in game.pieces]
    assert [piece.fields["number"] for piece in game.pieces] == list(range(1, count + 1))
    assert sorted(asked) == sorted(answers)
    assert shuffle or asked == list(answers)
    key = [(number, question.text, answer.text) for number, question, answer in game.key.sections[-1].parts[0].rows]
    assert key == [(f"**{number}**", question, answers[question]) for number, question in enumerate(asked, 1)]
    columns = zip(*game.key.answer_sheet.spaces.rows, strict=True)
    assert [cell for column in columns for cell in column if cell] == [number for number, _, _ in key]


def test_a_shuffle_changes_the_order():
    rows = [row(f"ask{n}", "yes") for n in range(12)]
    games = [tasks.make(rows, Settings(shuffle=shuffle)) for shuffle in range(4)]
    assert len({tuple(piece.texts[0] for piece in game.pieces) for game in games}) == 4


@pytest.mark.parametrize(
    ("choices", "answer", "shown", "in_key"),
    [
        (["A. Mars", "B. Venus"], "B. Venus", ["Mars", "Venus"], "B. Venus"),
        (["a) Mars", "b) Venus"], "b", ["Mars", "Venus"], "B. Venus"),
        (["Mars", "Venus"], "Venus", ["Mars", "Venus"], "B. Venus"),
        (["E. coli", "C. elegans"], "E. coli", ["E. coli", "C. elegans"], "A. E. coli"),
        (["B", "A"], "A", ["B", "A"], "B. A"),
    ],
)
def test_each_choice_has_one_letter_and_the_key_gives_it(choices, answer, shown, in_key):
    game = tasks.make([row("Which?", answer, choices)], Settings())
    fields = game.pieces[0].fields
    assert [choice.text for choice in fields["choices"]] == shown
    assert fields["letters"] == ["A", "B"]
    assert game.key.sections[-1].parts[0].rows[0][2].text == in_key


def test_a_quiz_prints_its_choices_and_keeps_its_answers_for_the_key(scratch):
    quiz = """
        activity: tasks
        cards:
          - {name: "Which is red?", choices: [Venus, Mars, Saturn], back: Mars, explanation: Its dust is rusty.}
          - {name: "Which is ours?", back: Earth}
    """
    pdf = scratch.build(quiz, name="tasks.pdf")
    cards = text_of(pdf)
    assert "1 Which is red? A Venus B Mars C Saturn" in cards
    assert "2 Which is ours?" in cards
    assert "Earth" not in cards
    assert "rusty" not in cards
    assert "1 Which is red? B. Mars Its dust is rusty. 2 Which is ours? Earth" in text_of(
        pdf.with_name("tasks-key.pdf")
    )


@pytest.mark.parametrize(
    ("count", "options", "sheet_pages"),
    [(5, {"large_print": True}, 2), (30, {"large_print": True}, 4), (30, {}, 3), (40, {}, 4)],
)
def test_each_student_gets_a_sheet_and_none_shares_a_page_with_the_answers(scratch, count, options, sheet_pages):
    pdf = scratch.build(deck(count), name="tasks.pdf", students=12, shuffle=3, **options)
    numbered = re.findall(r"(\d+) ask(\d+)", text_of(pdf))
    assert len(numbered) == count
    pages = page_texts(pdf.with_name("tasks-key.pdf"))
    assert all(f"{number} ask{task} say{task}" in " ".join(pages) for number, task in numbered)
    sheets = [page for page in pages if "Name:" in page]
    assert len(sheets) == sheet_pages
    assert sum(page.count("Name:") for page in sheets) >= 12
    assert all(page.count("Answer sheet") == page.count("Name:") for page in sheets)
    assert all(page.split().count(str(count)) == page.count("Name:") for page in sheets)
    assert not any("say" in page or "\\" in page for page in sheets)


def test_every_answer_sheet_has_the_title_in_the_decks_words(scratch):
    words = "title: Sumas\nwords: {answer_sheet: Respuestas, name: Nombre}\n"
    page = page_texts(scratch.build(words + deck(30), name="tasks-key.pdf"))[-1]
    assert page.count("Sumas · Respuestas Nombre:") == 4


def test_an_answer_sheet_can_be_longer_than_a_page(scratch):
    pages = page_texts(scratch.build(deck(70).replace("say", "say " * 8), name="tasks-key.pdf", students=2))
    assert ["Name:" in page for page in pages[-4:]] == [True, False, True, False]


def test_an_answer_must_be_one_of_the_choices(scratch):
    answers = ["Mars", "mars", "b", "B) Mars", "A, B", "Venus and Mars", "Pluto", "C"]
    cards = "".join(f"  - {{name: Q{n}, choices: [Venus, Mars], back: '{each}'}}\n" for n, each in enumerate(answers))
    result = scratch.check(f"activity: tasks\ncards:\n{cards}")
    assert codes(result) == ["wrong-answer"] * 2
    assert [each.line for each in result.problems] == [9, 10]


def test_the_sum_of_a_question_with_choices_is_checked(scratch):
    quiz = "activity: tasks\ncards: [{name: 7 × 8, choices: [54, 56], back: A}]"
    assert codes(scratch.check(quiz)) == ["wrong-answer"]
    assert codes(scratch.check(quiz.replace("back: A", "back: B"))) == []
