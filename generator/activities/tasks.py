"""Numbered question cards, with a key and a sheet for each student's answers."""

from collections.abc import Sequence
from dataclasses import replace

from generator.activities.activity import Activity, Game, Piece, PieceValue, Settings
from generator.activities.answer_spaces import answer_spaces
from generator.activities.checks import check_answers, check_enough_rows
from generator.activities.choices import check_choices, choices_by_letter, right_choice
from generator.activities.key import AnswerSheet, Cell, Key, Section, Table
from generator.activities.rows import Row, Side
from generator.deck.settings import Labels
from generator.diagnostics import Position, Problems
from generator.geometry import MM, Size

_SIZE = Size(98 * MM, 66 * MM)  # eight fill a sheet of Letter or A4
_LONGEST_HALF_LINE_CHOICE = 16  # characters
_MOST_CHOICES_IN_A_COLUMN = 4
_HOW_TO_PLAY = (
    "Put the cards on desks or walls around the room, and give each student an answer sheet.",
    "Students start at different cards, and visit the rest in any order.",
    "They write each answer next to that card's number. If a card has choices, its letter is enough.",
    "At the end, read out the answers from this key.",
)


def check(rows: Sequence[Row], _settings: Settings, problems: Problems, at: Position) -> None:
    check_enough_rows(rows, 1, "task cards", problems, at)
    check_answers(rows, problems)
    check_choices(rows, problems)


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
    choices = choices_by_letter(row)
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


def _answer(row: Row) -> Side:
    """With both the letter and the words of its choice, since students may write either."""
    right = right_choice(row)
    return replace(row.answer, text=". ".join(right)) if right else row.answer


def _answers(tasks: Sequence[Row]) -> Table:
    headings = ["Card", "Question", "Answer"]
    lines: list[list[Cell]] = [[f"**{number}**", row.question, _answer(row)] for number, row in enumerate(tasks, 1)]
    if any(row.explanation for row in tasks):
        headings.append("Why")
        for line, row in zip(lines, tasks, strict=True):
            line.append(row.explanation)
    return Table(headings, lines)


ACTIVITY = Activity("tasks", "Task cards", check, make, shows_choices=True)
