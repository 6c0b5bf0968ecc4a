"""Task cards, their key and the students' answer sheet."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import page_texts, text_of

from generator.activities import tasks
from generator.activities.activity import Settings
from generator.activities.key import Table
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
    handout = game.key.handout
    sheets = [part for part in handout.sections[0].parts if isinstance(part, Table) and part.to_write_in]
    for sheet in sheets:
        columns = zip(*sheet.rows, strict=True)
        assert [cell for column in columns for cell in column if cell] == [number for number, _, _ in key]
    assert (handout.copies - 1) * len(sheets) < max(students, 1) <= handout.copies * len(sheets)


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
    [(5, {"large_print": True}, 3), (15, {"large_print": True}, 4), (30, {"large_print": True}, 6), (40, {}, 12)],
)
def test_each_student_gets_a_sheet_and_none_shares_a_page_with_the_answers(scratch, count, options, sheet_pages):
    pdf = scratch.build(deck(count), name="tasks.pdf", students=12, shuffle=3, **options)
    numbered = re.findall(r"(\d+) ask(\d+)", text_of(pdf))
    assert len(numbered) == count
    pages = page_texts(pdf.with_name("tasks-key.pdf"))
    assert all(f"{number} ask{task} say{task}" in " ".join(pages) for number, task in numbered)
    sheets = [page for page in pages if "Name:" in page]
    assert len(sheets) == sheet_pages
    assert sum(page.count("Name:") for page in sheets) == 12
    assert all(page.split().count(str(count)) == page.count("Name:") for page in sheets)
    assert not any("say" in page or "\\" in page for page in sheets)
