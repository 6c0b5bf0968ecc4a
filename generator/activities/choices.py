"""A question's choices: their letters, and which one the answer names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.activities.checks import in_any_capitals
from generator.activities.rows import Row, Side
from generator.diagnostics import Problems, lettered, quoted

_LETTER = re.compile(r"\(?([A-Za-z])[.)]\s+(?=\S)")


def choices_by_letter(row: Row) -> dict[str, Side]:
    """By their letters, which are taken off their texts if they were typed."""
    letters = [lettered(place) for place in range(1, len(row.choices) + 1)]
    typed = [found[1].upper() for choice in row.choices if (found := _LETTER.match(choice.text))]
    choices = list(row.choices)
    if typed == letters:
        choices = [replace(choice, text=_LETTER.sub("", choice.text, count=1)) for choice in choices]
    return dict(zip(letters, choices, strict=True))


def right_choice(row: Row) -> tuple[str, str] | None:
    """Its letter and its words, if the answer names one."""
    choices = [(letter, choice.text) for letter, choice in choices_by_letter(row).items()]
    typed = row.answer.text
    by_words = [(letter, words) for letter, words in choices if typed in (words, f"{letter}. {words}")]
    by_its_letter = [(letter, words) for letter, words in choices if letter == typed.upper()]
    return next(iter(by_words + by_its_letter), None)


def as_open_question(row: Row) -> Row:
    right = right_choice(row)
    return replace(row, answer=replace(row.answer, text=right[1]), choices=()) if right else row


def check_choices(rows: Sequence[Row], problems: Problems) -> None:
    for row in rows:
        if row.choices and row.answer.text and not _is_among_choices(row):
            message = f"the answer {quoted(row.answer.text)} is none of this question's choices"
            hint = "type the right choice's words or its letter, or add the answer to the choices"
            problems.warning("wrong-answer", message, hint, row.answer.position)


def _is_among_choices(row: Row) -> bool:
    """By words, letter or both. Several may be right: one on each line, or with commas between them."""
    known = set()
    for letter, choice in choices_by_letter(row).items():
        forms = (choice.text, letter, f"{letter}. {choice.text}", f"{letter}) {choice.text}")
        known |= {in_any_capitals(replace(choice, text=form)) for form in forms}
    text = row.answer.text
    readings = ([text], text.splitlines(), re.split(r"[,;]| and ", text))
    return any(all(in_any_capitals(replace(row.answer, text=part)) in known for part in parts) for parts in readings)
