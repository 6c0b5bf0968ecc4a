"""Bingo: a different card of answers for each student, and a sheet of questions for the caller."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import median
from typing import NamedTuple

from generator.activities import checks
from generator.activities.activity import Activity, Game, Piece, PieceValue, Settings
from generator.activities.bingo_cards import (
    Grid,
    Squares,
    cards_sharing_a_line,
    deal,
    different_cards,
    fewest_answers,
    grid_for,
    have_own_lines,
    usual_calls_to_win,
)
from generator.activities.key import Cell, Key, Section, Table
from generator.activities.rows import Row, Side
from generator.diagnostics import Position, Problems, plural
from generator.geometry import INCH, Size
from generator.text.markup import plain_text

_USUAL_CLASS = 30
_FOUR_TO_A_SHEET = Size(3.75 * INCH, 5 * INCH)
_TWO_TO_A_SHEET = Size(7.5 * INCH, 5 * INCH)
_MOST_LETTERS_ACROSS = 90  # in a row of squares on the smaller card
_MOST_MATHS_ACROSS = 45  # half as many, since a formula has few places to break
_SHARE_OF_LONG_FORMULAS = 0.25
_MOST_ROWS_TO_ASK_FOR = 12
_TICK_BOX = "☐"


class Call(NamedTuple):
    row: Row
    square: int  # rows with the same answer have the same one


def _check(rows: Sequence[Row], settings: Settings, problems: Problems, at: Position) -> None:
    if any(row.answer for row in rows):
        checks.check_answers(rows, problems)
        checks.check_one_answer_each(rows, problems)
        checks.check_similar_answers(rows, problems)
    squares, _ = _squares_and_calls(rows)
    wanted = settings.students or _USUAL_CLASS
    has = f"the list has {plural(len(squares), 'different answer')}"
    if missing := fewest_answers(wanted, len(squares)) - len(squares):
        possible = different_cards(len(squares))
        message = f"{has}, but it takes {len(squares) + missing} to make {plural(wanted, 'different bingo card')}"
        otherwise = f", or make cards for no more than {possible} students" if possible > 1 else ""
        problems.error("too-few-rows", message, f"add {plural(missing, 'more row')}{otherwise}", at)
    elif sharing := cards_sharing_a_line(list(_cards(len(squares), settings)), grid_for(len(squares))):
        message = f"{has}, so {sharing} of the {wanted} bingo cards share a winning line with another card"
        cure = _cure_for_shared_lines(len(squares), settings)
        problems.note("shared-line", message, f"two students may win with the same line. {cure}", at)


def _cure_for_shared_lines(answers: int, settings: Settings) -> str:
    for more in range(1, _MOST_ROWS_TO_ASK_FOR + 1):
        if have_own_lines(_cards(answers + more, settings), grid_for(answers + more)):
            return f"To stop that, add {plural(more, 'more row')}, for {answers + more} different answers"
    return "More rows make that rarer"


def _make(rows: Sequence[Row], settings: Settings) -> Game:
    squares, calls = _squares_and_calls(rows)
    grid = grid_for(len(squares))
    cards = list(_cards(len(squares), settings))
    pieces = [
        _piece(number, [squares[answer] for answer in card], grid, settings) for number, card in enumerate(cards, 1)
    ]
    free = " The middle square is free." if grid.free_square else ""
    how_to_play = [
        f"Give each student a card, and counters or a pencil.{free}",
        "Read out the calls one at a time, and tick each one. Students mark the square that matches, if they have it.",
        "The first to mark a whole row, column or diagonal wins. Check their line against your ticks.",
    ]
    key = _callers_sheet(calls, cards, grid, settings) if cards else None
    return Game(pieces, "bingo", _size(squares, grid), how_to_play, key)


def _squares_and_calls(rows: Sequence[Row]) -> tuple[list[Side], list[Call]]:
    has_answers = any(row.answer for row in rows)
    numbers: dict[Hashable, int] = {}
    squares: list[Side] = []
    calls = []
    for row in rows:
        square = _square(row) if has_answers else row.question
        if not square:
            continue
        wording = checks.wording(square)
        if wording not in numbers:
            numbers[wording] = len(squares)
            squares.append(square)
        elif not has_answers or _is_picture_and_word(row):
            continue  # it would be the same call again
        calls.append(Call(row, numbers[wording]))
    return squares, calls


def _is_picture_and_word(row: Row) -> bool:
    return bool(row.answer) and row.answer.field != "back"


def _square(row: Row) -> Side:
    """A class cannot see a picture on the caller's sheet. So a word's picture goes on its square."""
    if _is_picture_and_word(row):
        return replace(row.answer, image=row.question.image, icon=row.question.icon)
    return row.answer


def _cards(answers: int, settings: Settings) -> Iterator[Squares]:
    return islice(deal(answers, settings.order("bingo")), settings.students or _USUAL_CLASS)


def _piece(number: int, answers: Sequence[Side], grid: Grid, settings: Settings) -> Piece:
    words = settings.words
    squares: list[Side | str] = list(answers)
    texts = [answer.typed for answer in answers]
    if grid.free_square:
        squares.insert(grid.free_square, "")
        texts.insert(grid.free_square, "")
    name = f"{words.card} {number}"
    fields: dict[str, PieceValue] = {
        "heading": words.bingo,
        "free": words.free,
        "label": name,
        "side": grid.side,
        "squares": squares,
    }
    return Piece(str(number), name, fields, texts)


def _size(squares: Sequence[Side], grid: Grid) -> Size:
    """Words need wide squares, and phrases wider ones. It goes by most answers, so that one row seldom changes it."""
    texts = [plain_text(square.text) for square in squares]
    if median(list(map(len, texts)) or [0]) * grid.side > _MOST_LETTERS_ACROSS:
        return _TWO_TO_A_SHEET
    formulas = [
        text for square, text in zip(squares, texts, strict=True) if text != plain_text(square.text, maths=False)
    ]
    if sum(len(text) * grid.side > _MOST_MATHS_ACROSS for text in formulas) > len(squares) * _SHARE_OF_LONG_FORMULAS:
        return _TWO_TO_A_SHEET
    words = sum(square.text[:1].isalpha() and not square.picture for square in squares)
    return _FOUR_TO_A_SHEET.turned() if words > len(squares) / 2 else _FOUR_TO_A_SHEET


def _callers_sheet(calls: Sequence[Call], cards: Sequence[Squares], grid: Grid, settings: Settings) -> Key:
    usual = usual_calls_to_win(cards, grid, [call.square for call in calls], settings.order("bingo games"))
    facts = f"With {plural(len(cards), 'card')} in play, the first win takes about {usual} calls."
    if sharing := cards_sharing_a_line(cards, grid):
        facts += f" {sharing} cards share a winning line with another, because the list is short."
    elif len(cards) > 1:
        facts += " No two cards have the same winning line."
    facts += " For another game, call in a different order."
    rows = [call.row for call in settings.order("bingo calls").shuffled(calls)]
    lines = [[_TICK_BOX, str(number), *_call(row)] for number, row in enumerate(rows, 1)]
    headings = ["Called", "No.", "Call", "Answer"][: len(lines[0])]
    table = Table(headings, lines)
    return Key([Section("Caller's sheet", [facts, table])])


def _call(row: Row) -> list[Cell]:
    if _is_picture_and_word(row):
        return [_square(row)]
    return [row.question, row.answer] if row.answer else [row.question]


ACTIVITY = Activity("bingo", "Bingo", _check, _make, one_each=True, can_shrink=False)
