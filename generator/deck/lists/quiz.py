"""A quiz's choices, each with its letter, and which of them an answer means."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from generator.deck.lists.table import CardTable, is_most
from generator.diagnostics import Problems, lettered, quoted
from generator.source.reading import Reading

_LABEL = re.compile(r"\(?([A-Za-z]|[0-9])(?:[.):]\s+| : |\)|\s*->\s*)(?=\S)")
_LABEL_IN_LINE = re.compile(r"[,;]?\s+(?=[B-Hb-h][.)]\s)")
_WORD_BEFORE_LABEL = re.compile(r"^(option|choice|answer|opt)[ _]?", re.IGNORECASE)
_BETWEEN_ANSWERS = re.compile(r"\s*[,;/&|\n]\s*|\s+and\s+")
_BETWEEN_CHOICES = ("\n", "||", "|", ";", ",", " / ")

# The places of the choices that an answer means, or none if it cannot be read in this way.
Way = Callable[[str, Sequence[str]], list[int]]


class Question(NamedTuple):
    choices: list[str]
    answer: str


def read_quiz(
    table: CardTable, answers: int | None, choices: list[int], wrong: list[int], reading: Reading, problems: Problems
) -> dict[int, Question]:
    """For each row that has choices."""
    typed = table.cells[answers] if answers else {}
    offered = {row: _offered(table, row, choices or wrong) for row in table.body}
    offered = {row: words for row, words in offered.items() if words}
    if not choices:  # in the order of the alphabet, so that the right one is not always first
        for row in offered.keys() & typed.keys():
            offered[row] = sorted({*offered[row], typed[row]}, key=lambda words: (words.casefold(), words))
    ways = _ways(typed, offered)
    if reading.answers_from and choices:
        ways = [_from_zero if reading.answers_from == "0" else _from_one, _by_words, _by_letter]
    questions = {}
    for row, words in offered.items():
        lines = [f"{lettered(place)}. {each}" for place, each in enumerate(words, 1)]
        answer = typed.get(row, "")
        meant = next(filter(None, (way(answer, words) for way in ways)), [])
        if answers and answer and not meant:
            message = f"the answer {quoted(answer)} is not one of this question's choices"
            hint = "write the right choice's letter, number or words"
            problems.warning("columns", message, hint, table.sheet.at(row, answers))
        questions[row] = Question(lines, "\n".join(lines[place] for place in meant) or answer)
    has_last_choice = any(str(len(offered[row])) in typed.get(row, "") for row in offered)
    if answers and ways[0] is _from_one and not (has_last_choice or reading.answers_from):
        message = "these answers are taken to count from 1, so 1 is choice A; some programs count from 0"
        hint = "if 0 means the first one, use --answers-from 0; if not, --answers-from 1 stops this warning"
        problems.warning("columns", message, hint, table.top_of(answers))
    return questions


def names_a_choice(table: CardTable, column: int, choices: list[int]) -> bool:
    """Whether most of this column's cells are the letter, number or words of a choice in their row."""
    rows = [(text, _offered(table, row, choices)) for row, text in table.cells[column].items()]
    ways = (_by_words, _by_letter, _from_one, _from_zero)
    return any(is_most([bool(way(text, words)) for text, words in rows]) for way in ways)


def are_lettered(cells: Iterable[str]) -> bool:
    """As they are exported: a line for each choice."""
    starts = [cell.startswith("A. ") for cell in cells]
    return bool(starts) and all(starts)


def _offered(table: CardTable, row: int, columns: list[int]) -> list[str]:
    cells = [table.sheet.rows[row][column] for column in columns if column in table.sheet.rows[row]]
    words = _split(cells[0]) if cells and len(columns) == 1 else cells
    labels = [_LABEL.match(each) for each in words]
    found = [label[1].upper() if label else "" for label in labels]
    places = range(1, len(words) + 1)
    if found in ([lettered(place) for place in places], [str(place) for place in places]):
        return [_LABEL.sub("", each, count=1) for each in words]
    return words


def _split(cell: str) -> list[str]:
    if cell[0] + cell[-1] in ("[]", "{}"):
        with suppress(ValueError, RecursionError):
            items = json.loads(cell, parse_int=str, parse_float=str)
            return [str(item) for item in (items.values() if isinstance(items, dict) else items)]
        if items := re.findall(r"'([^']*)'|\"([^\"]*)\"", cell):  # as Python writes a list
            return [single or double for single, double in items]
    if _LABEL.match(cell) and "|" not in cell and _LABEL_IN_LINE.search(cell):
        return re.split(r"\n(?=[A-Z]\. )", cell) if "\nB. " in cell else _LABEL_IN_LINE.split(cell)
    between = next((mark for mark in _BETWEEN_CHOICES if mark in cell), "\n")
    return [part.strip() for part in cell.split(between) if part.strip()]


def _ways(answers: dict[int, str], offered: dict[int, list[str]]) -> list[Way]:
    """The way that fits most rows comes first, since "2" or "C" can be a choice's words as well as its place."""
    rows = [(answers[row], words) for row, words in offered.items() if row in answers]
    counts_from_zero = any(answer == "0" and answer not in words for answer, words in rows)
    ways: list[Way] = [_by_words, _by_letter, _from_zero if counts_from_zero else _from_one]
    fits = Counter({way: sum(bool(way(*row)) for row in rows) for way in ways})
    ranked = [way for way, _ in fits.most_common()]
    # Among answers in words, a number that is no choice is a mistake, not a place.
    return [way for way in ranked if way in (ranked[0], _by_words, _by_letter)]


def _by_words(answer: str, choices: Sequence[str]) -> list[int]:
    if answer in choices:
        return [choices.index(answer)]
    folded = [choice.casefold() for choice in choices]
    for parts in ([answer], answer.split("\n"), _BETWEEN_ANSWERS.split(answer)):
        for words in (parts, [_LABEL.sub("", part, count=1) for part in parts]):
            if all(part.casefold() in folded for part in words):
                return [folded.index(part.casefold()) for part in words]
    return []


def _by_label(label_of: Callable[[int], str], answer: str, choices: Sequence[str]) -> list[int]:
    labels = [label_of(place) for place in range(len(choices))]
    parts = [_WORD_BEFORE_LABEL.sub("", part).strip("().[] ").upper() for part in _BETWEEN_ANSWERS.split(answer)]
    return [labels.index(part) for part in parts] if set(parts) <= set(labels) else []


_by_letter: Way = partial(_by_label, lambda place: lettered(place + 1))
_from_one: Way = partial(_by_label, lambda place: str(place + 1))
_from_zero: Way = partial(_by_label, str)
