"""Numbered question cards, with a key and a sheet for each student's answers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.activities.activity import Activity, Game, Piece, PieceValue, Settings
from generator.activities.answer_spaces import answer_spaces
from generator.activities.checks import check_answers, check_enough_rows, check_sums, in_any_capitals
from generator.activities.key import AnswerSheet, Cell, Key, Section, Table
from generator.activities.rows import Row, Side
from generator.deck.settings import Labels
from generator.diagnostics import Position, Problems, lettered, quoted
from generator.geometry import MM, Size

_SIZE = Size(98 * MM, 66 * MM)  # eight fill a sheet of Letter or A4
_LONGEST_HALF_LINE_CHOICE = 16  # characters
_MOST_CHOICES_IN_A_COLUMN = 4
_LETTER = re.compile(r"\(?([A-Za-z])[.)]\s+(?=\S)")
_HOW_TO_PLAY = (
    "Put the cards on desks or walls around the room, and give each student an answer sheet.",
    "Students start at different cards, and visit the rest in any order.",
    "They write each answer next to that card's number. If a card has choices, its letter is enough.",
    "At the end, read out the answers from this key.",
)


def check(rows: Sequence[Row], settings: Settings, problems: Problems, at: Position) -> None:
    check_enough_rows(rows, 1, "task cards", problems, at)
    check_answers(rows, problems)
    check_sums([_as_open_question(row) for row in rows], problems)
    for row in rows:
        if row.choices and row.answer.text and not _is_among_choices(row):
            message = f"the answer {quoted(row.answer.text)} is none of this question's choices"
            hint = "type the right choice's words or its letter, or add the answer to the choices"
            problems.warning("wrong-answer", message, hint, row.answer.position)


def _is_among_choices(row: Row) -> bool:
    """By words, letter or both. Several may be right: one on each line, or with commas between them."""
    known = set()
    for letter, choice in _choices(row).items():
        forms = (choice.text, letter, f"{letter}. {choice.text}", f"{letter}) {choice.text}")
        known |= {in_any_capitals(replace(choice, text=form)) for form in forms}
    text = row.answer.text
    readings = ([text], text.splitlines(), re.split(r"[,;]| and ", text))
    return any(all(in_any_capitals(replace(row.answer, text=part)) in known for part in parts) for parts in readings)


def make(rows: Sequence[Row], settings: Settings) -> Game:
    """A list often goes from easy to hard, so it keeps its order unless it is shuffled."""
    tasks = settings.order("tasks").shuffled(rows) if settings.shuffle else rows
    pieces = [_piece(number, row, settings.words) for number, row in enumerate(tasks, 1)]
    sections = [Section("Answer sheets", [_printing_advice(settings.students)]), Section("Answers", [_answers(tasks)])]
    key = Key(sections, AnswerSheet(answer_spaces(tasks), settings.students))
    return Game(pieces, "tasks", _SIZE, _HOW_TO_PLAY, key)


def _printing_advice(students: int) -> str:
    advice = "The answer sheets follow this key. Print on one side only, so that no sheet has the answers on its back."
    return advice if students else f"{advice} Make enough copies for your class."


def _piece(number: int, row: Row, words: Labels) -> Piece:
    choices = _choices(row)
    are_short = all(len(choice.text) <= _LONGEST_HALF_LINE_CHOICE for choice in choices.values())
    side_by_side = (are_short and not row.question.picture) or len(choices) > _MOST_CHOICES_IN_A_COLUMN
    fields: dict[str, PieceValue] = {
        "number": number,
        "question": row.question,
        "choices": list(choices.values()),
        "letters": list(choices),
        "columns": 2 if side_by_side else 1,
    }
    return Piece(str(number), f"{words.card} {number}", fields, [row.question.typed, row.answer.typed])


def _choices(row: Row) -> dict[str, Side]:
    """By their letters, which are taken off their texts if they were typed."""
    letters = [lettered(place) for place in range(1, len(row.choices) + 1)]
    typed = [found[1].upper() for choice in row.choices if (found := _LETTER.match(choice.text))]
    choices = list(row.choices)
    if typed == letters:
        choices = [replace(choice, text=_LETTER.sub("", choice.text, count=1)) for choice in choices]
    return dict(zip(letters, choices, strict=True))


def _right_choice(row: Row) -> tuple[str, str] | None:
    """Its letter and its words, if the answer names one."""
    choices = [(letter, choice.text) for letter, choice in _choices(row).items()]
    typed = row.answer.text
    by_words = [(letter, words) for letter, words in choices if typed in (words, f"{letter}. {words}")]
    by_letter = [(letter, words) for letter, words in choices if letter == typed.upper()]
    return next(iter(by_words + by_letter), None)


def _as_open_question(row: Row) -> Row:
    right = _right_choice(row)
    return replace(row, answer=replace(row.answer, text=right[1]), choices=()) if right else row


def _answer(row: Row) -> Side:
    """With both the letter and the words of its choice, since students may write either."""
    right = _right_choice(row)
    return replace(row.answer, text=". ".join(right)) if right else row.answer


def _answers(tasks: Sequence[Row]) -> Table:
    headings = ["Card", "Question", "Answer"]
    lines: list[list[Cell]] = [[f"**{number}**", row.question, _answer(row)] for number, row in enumerate(tasks, 1)]
    if any(row.explanation for row in tasks):
        headings.append("Why")
        for line, row in zip(lines, tasks, strict=True):
            line.append(row.explanation)
    return Table(headings, lines)


ACTIVITY = Activity(
    "tasks", "Task cards", "Numbered question cards, and an answer sheet for students", check, make, shows_choices=True
)
