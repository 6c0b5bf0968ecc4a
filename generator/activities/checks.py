"""What can be wrong with a list. Sums are always checked, and each activity picks from the other checks."""

import re
import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence

from generator.activities.marking import are_in_another_base, correction, number_in
from generator.activities.rows import Row, Side
from generator.diagnostics import Fault, Position, Problems, cell_name, plural, quoted
from generator.text.markup import Span, parse_markup


def check_enough_rows(rows: Sequence[Row], fewest: int, game: str, problems: Problems, at: Position) -> None:
    """`game` is as in a sentence, like "a loop"."""
    if len(rows) < fewest:
        message = f"the list has {plural(len(rows), 'row')}, but it takes at least {fewest} to make {game}"
        problems.error("too-few-rows", message, f"add {plural(fewest - len(rows), 'more row')}", at)


def check_answers(rows: Sequence[Row], problems: Problems) -> None:
    """Every row has both a question and an answer."""
    if len(rows) > 1 and not any(row.answer for row in rows):
        hint = "add an answer to each row, in a second column or as its back. Bingo also works with no answers"
        problems.error("missing-answer", "this list has no answers", hint, rows[0].question.position)
        return
    for row in rows:
        if not row.answer:
            message = f"{quoted(row.question.typed)} has no answer"
            problems.error("missing-answer", message, "add its answer, or delete the row", row.question.position)
        elif not row.question:
            message = f"the answer {quoted(row.answer.typed)} has no question"
            problems.error("missing-answer", message, "add its question, or delete the row", row.answer.position)


def check_one_partner_each(rows: Sequence[Row], problems: Problems) -> None:
    """For games of matching, where each question must lead to one answer and back."""
    reported = set()
    for first, row in _repeats(rows, lambda row: wording(row.answer)):
        reported.add(row)
        message = f"two rows have the answer {quoted(row.answer.typed)}, so players cannot tell which card matches"
        hint = "change one of the rows so that its answer is different, or delete it"
        problems.add(Fault("ambiguous-answer", message, hint, detail=_both(first, row)), row.answer.position)
    for first, row in _repeats(rows, _question):
        if row not in reported:
            message = f"two rows ask {quoted(row.question.typed)}, so players cannot tell which card matches"
            hint = "change one of the questions, or delete its row"
            problems.add(Fault("ambiguous-answer", message, hint, detail=_both(first, row)), row.question.position)
    _check_capitals(rows, lambda row: row.question, problems)
    check_similar_answers(rows, problems)


def check_one_answer_each(rows: Sequence[Row], problems: Problems) -> None:
    """For bingo, where questions may share an answer, but a call must not fit two squares."""
    for first, row in _repeats(rows, _question):
        if first.answer and row.answer and wording(first.answer) != wording(row.answer):
            message = f"two rows ask {quoted(row.question.typed)}, with different answers"
            hint = "that call fits two squares. Change one of the questions, or delete its row"
            fault = Fault("ambiguous-answer", message, hint, detail=_both(first, row))
            problems.add(fault, row.question.position, "warning")


def check_similar_answers(rows: Sequence[Row], problems: Problems) -> None:
    """Answers that differ only in their capitals, or that look different but are the same number."""
    _check_capitals(rows, lambda row: row.answer, problems)
    different = _without_repeats(rows, lambda row: in_any_capitals(row.answer))
    for first, row in _repeats(different, lambda row: number_in(row.answer.text)):
        message = f"the answers {quoted(first.answer.text)} and {quoted(row.answer.text)} have the same value"
        hint = "players may take one for the other. Change one of the rows, unless its question says which form to use"
        problems.add(Fault("ambiguous-answer", message, hint, detail=_both(first, row)), row.answer.position, "warning")


def _check_capitals(rows: Sequence[Row], side_of: Callable[[Row], Side], problems: Problems) -> None:
    """Only a warning, since Co is cobalt and CO is carbon monoxide."""
    with_words = [row for row in rows if side_of(row).text]
    different = _without_repeats(with_words, lambda row: wording(side_of(row)))
    for first, row in _repeats(different, lambda row: in_any_capitals(side_of(row))):
        message = f"{quoted(side_of(first).text)} and {quoted(side_of(row).text)} differ only in their capitals"
        hint = "if they mean the same, change one of the rows or delete it"
        fault = Fault("ambiguous-answer", message, hint, detail=_both(first, row))
        problems.add(fault, side_of(row).position, "warning")


def check_sums(rows: Sequence[Row], problems: Problems) -> None:
    """A question with a picture or choices may be more than its sum, and its answer may be a choice's number."""
    plain = [row for row in rows if not row.question.picture and not row.choices]
    wrong = {row: right for row in plain if (right := correction(row.question.text, row.answer.text))}
    if are_in_another_base([(row.question.text, row.answer.text) for row in wrong]):
        return
    for row, right in wrong.items():
        message = f"the answer to {quoted(row.question.text)} is {right}, not {quoted(row.answer.text)}"
        problems.warning("wrong-answer", message, f"change the answer to {right}, or fix the sum", row.answer.position)


def wording(side: Side) -> Hashable:
    """Equal for two sides that read the same, whatever their spaces or bold. None for an empty one."""
    return _wording(side, _unspaced)


def in_any_capitals(side: Side) -> Hashable:
    """Like `wording`, but capitals do not count either."""
    return _wording(side, lambda words: _unspaced(words).casefold())


def _wording(side: Side, simplified: Callable[[str], str]) -> Hashable:
    parts: list[Hashable] = []
    words = ""
    for paragraph in parse_markup(side.text):
        for span in paragraph.spans:
            if span.is_icon or span.formula is not None:
                parts += [simplified(words), _symbol(span)]
                words = ""
            else:
                words += span.text
        words += " "
    if side.text:
        return (*parts, simplified(words))
    return side.picture or None


def _symbol(span: Span) -> Hashable:
    return span.text if span.formula is None else span.formula


def _unspaced(words: str) -> str:
    """A space between digits stays, since 1 1/2 is not 11/2."""
    spaced = " ".join(unicodedata.normalize("NFC", words).split())
    return re.sub(r"(?<!\d) | (?!\d)", "", spaced)


def _question(row: Row) -> Hashable:
    """One question may be asked about many pictures."""
    return (wording(row.question), row.question.picture) if row.question else None


def _repeats(rows: Sequence[Row], key_of: Callable[[Row], Hashable]) -> Iterator[tuple[Row, Row]]:
    """Each row whose key an earlier row has, after that earlier row. A key of None matches nothing."""
    earlier: dict[Hashable, Row] = {}
    for row in rows:
        key = key_of(row)
        if key is not None and earlier.setdefault(key, row) is not row:
            yield earlier[key], row


def _without_repeats(rows: Sequence[Row], key_of: Callable[[Row], Hashable]) -> list[Row]:
    repeated = {row for _, row in _repeats(rows, key_of)}
    return [row for row in rows if row not in repeated]


def _both(first: Row, second: Row) -> str:
    return "; ".join(
        f"{_place(row.question.position)}: {quoted(row.question.typed)} → {quoted(row.answer.typed)}"
        for row in (first, second)
    )


def _place(at: Position) -> str:
    return f"line {at.line}" if at.source.cells is None else f"cell {cell_name(at)}"
