"""Whether a list has a row of headings, and which it is. The whole table decides."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from generator.deck.lists.guide import Guide
from generator.deck.lists.table import NO_HEADINGS, NUMBER, is_most
from generator.deck.lists.words import (
    is_side_in_another_language,
    is_word_for_name,
    names_a_measure,
    read_heading,
    starts_with_article,
)
from generator.diagnostics import Fault
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import KNOWN, field_name, known_in

_ROWS_SEARCHED = 25
_ROWS_COMPARED = 200
_MOST_WORDS = 3  # in a heading that is not a known one
_WIDEST_PAIRS = 3  # a list of pairs may have one more column


class HeadingRow(NamedTuple):
    """`doubt` is a row that could be either headings or a card."""

    number: int
    is_known: bool = False
    doubt: int | None = None


def find_heading_row(sheet: Worksheet, guide: Guide) -> HeadingRow:
    """Raises a Fault if the user has named an empty row."""
    said = guide.reading.headings
    if isinstance(said, int):
        if said not in sheet.rows:
            raise Fault("bad-value", f"row {said} is empty, so it has no headings", "give another row, or none")
        return HeadingRow(said, is_known=True)
    if said == "none" or sheet.has_headings is False:
        return HeadingRow(NO_HEADINGS)
    if sheet.has_headings:
        return HeadingRow(min(sheet.rows), is_known=True)
    return _Search(sheet, guide).result()


def first_full_row(sheet: Worksheet) -> int:
    """The first that is not a title. Where most rows have one cell, every row is full."""
    if not is_most([len(row) > 1 for row in list(sheet.rows.values())[1:]]):
        return min(sheet.rows)
    return next(number for number, row in sheet.rows.items() if len(row) > 1)


class _Search:
    def __init__(self, sheet: Worksheet, guide: Guide) -> None:
        self._sheet = sheet
        self._guide = guide
        self._rows = dict(islice(sheet.rows.items(), _ROWS_COMPARED))
        self._first = first_full_row(sheet)
        self._rows.setdefault(self._first, sheet.rows[self._first])
        named = (*dict(guide.reading.columns).values(), *guide.reading.ignore)
        # A letter or number names a column by its place.
        self._named = {field_name(name) for name in named if len(name) > 1 and not name.isdecimal()}

    def result(self) -> HeadingRow:
        searched = list(islice(self._rows, _ROWS_SEARCHED))
        for number in searched:
            if self._is_clear(number) and self._may_follow([row for row in searched if row < number], number):
                return HeadingRow(number, is_known=True)
        if all(len(row) == 1 for row in self._rows.values()):
            return self._in_one_column(searched)
        return self._weigh(self._first)

    def _known(self, number: int) -> list[int]:
        cells = self._rows[number].items()
        return [column for column, text in cells if self._is_known(text)]

    def _is_known(self, text: str) -> bool:
        return field_name(text) in self._named or read_heading(text).kind != "unknown"

    def _below(self, number: int, column: int) -> list[str]:
        return [row[column] for below, row in self._rows.items() if below > number and column in row]

    def _is_clear(self, number: int) -> bool:
        """Two known headings or more, which are not a word and its translation."""
        cells = list(self._rows[number].values())
        if known_in(cells) > 1 or self._named & set(map(field_name, cells)):
            return True
        known = self._known(number)
        if len(known) < 2 or 2 * len(known) < len(cells) or self._is_translation(cells):
            return False
        if all(len(self._rows[number][column]) == 1 for column in known):  # as in an alphabet, or a quiz's answers
            return number == self._first and [text.upper() for text in cells[:2]] in (["Q", "A"], ["A", "B"])
        # In a list of languages or of colours, the rows below are just as well known.
        return not all(is_most(list(map(self._is_known, self._below(number, column)))) for column in known)

    def _is_translation(self, cells: list[str]) -> bool:
        """Like "question, pregunta" or "English, inglés"."""
        if len(cells) != 2:
            return False
        one, other = map(read_heading, cells)
        if one.kind == other.kind == "language":
            return one.rank == other.rank
        if one.kind == "key":
            return is_word_for_name(cells[1])
        return one.kind == other.kind and any(map(is_side_in_another_language, cells))

    def _may_follow(self, above: list[int], number: int) -> bool:
        """Rows above the headings are a title or remarks. Rows that are shaped like those below are cards."""
        width = len(self._rows[number])
        if all(len(self._rows[row]) < width for row in above):
            return True
        if self._tops_numbers(number) and known_in(list(self._rows[number].values())):
            return True
        is_set_apart = number - 1 not in self._rows and 2 * len(above) < len(self._rows)
        return is_set_apart or (width > _WIDEST_PAIRS and len(self._known(number)) == width)

    def _in_one_column(self, searched: list[int]) -> HeadingRow:
        for number in searched:
            above = searched.index(number)
            is_set_apart = number - 1 not in self._rows and 2 * above < len(self._rows)
            if known_in(list(self._rows[number].values())) and (above <= 1 or is_set_apart):
                return HeadingRow(number, is_known=True, doubt=number if above and not is_set_apart else None)
        return self._weigh(self._first)

    def _weigh(self, number: int) -> HeadingRow:
        """For a first row with few known headings or none."""
        row = self._rows[number]
        known = self._known(number)
        unknown = [column for column in row if column not in known]
        has_key = any(field_name(text) in KNOWN for text in row.values())
        headings = HeadingRow(number, is_known=bool(known))
        doubted_headings = headings._replace(doubt=number)
        doubted_card = HeadingRow(NO_HEADINGS, doubt=number)
        if self._tops_figures(number):
            return headings
        if self._guide.keeps_fields:
            return headings if known else doubted_headings
        if not known and row[min(row)].endswith("?"):
            return HeadingRow(NO_HEADINGS)
        is_short_list = len(row) <= _WIDEST_PAIRS
        if not all(_could_be_heading(row[column]) for column in unknown) and (is_short_list or not has_key):
            is_alike = self._is_like_the_rest(number)
            if has_key and (not is_alike or len(row) > 2):
                return doubted_headings if is_alike else headings
            return doubted_card if known else HeadingRow(NO_HEADINGS)
        if self._tops_numbers(number):
            return headings if known else doubted_headings
        is_alike = self._is_like_the_rest(number)
        if has_key:
            if self._is_translation(list(row.values())) and is_alike:
                return doubted_card
            return doubted_headings if is_alike and unknown and len(row) == 2 else headings
        if known:
            return doubted_card if is_alike and (is_short_list or not unknown) else doubted_headings
        if is_alike:
            has_capitals = len(row) > 1 and all(text[0].isupper() for text in row.values())
            return HeadingRow(NO_HEADINGS) if is_short_list and not has_capitals else doubted_card
        return doubted_card if is_short_list else doubted_headings

    def _tops_numbers(self, number: int) -> list[str]:
        """The row's words that stand over a column of numbers."""
        words = []
        for column, text in self._rows[number].items():
            below = self._below(number, column)
            if not NUMBER.fullmatch(text) and below and all(NUMBER.fullmatch(cell) for cell in below):
                words.append(text)
        return words

    def _tops_figures(self, number: int) -> bool:
        """Like "River, Length (km)". One other word over numbers could be a card's, like "varies"."""
        row = self._rows[number]
        if row[min(row)].endswith("?") or len(row) == 1:
            return False
        words = self._tops_numbers(number)
        spelled_out = {word for word in words if word.isalpha() and len(word) > 1}
        return any(map(names_a_measure, words)) or (len(spelled_out) > 1 and all(map(_could_be_heading, row.values())))

    def _is_like_the_rest(self, number: int) -> bool:
        for column, text in self._rows[number].items():
            shapes = Counter(map(_shape, self._below(number, column)))
            is_over_questions = all(cell.endswith("?") for cell in self._below(number, column))
            if shapes and (_shape(text) not in shapes or (is_over_questions and not text.endswith("?"))):
                return False
        return True


def _could_be_heading(text: str) -> bool:
    is_sentence = text.endswith((".", "!")) or len(text.split()) > _MOST_WORDS
    has_letters = any(map(str.isalpha, text))
    return (has_letters or text == "#") and not is_sentence and not starts_with_article(text)


def _shape(text: str) -> tuple[str, bool]:
    """How it starts, and whether it is long."""
    is_long = len(text.split()) > _MOST_WORDS
    if text[0].isupper():
        return "capital", is_long
    return "small letter" if text[0].islower() else "other", is_long
