"""Finds mistakes in a text's maths, and maths that would print as typed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Fault, Problem, Severity, quoted
from generator.dollars import formula_spans, masked

_SUSPECT = re.compile(r"[$^\\]")
# The rest are compiled on first use, since most decks never get that far.
_LIKE_MATHS = r"[^\W_]*[\w)]\^[-({]?[^\W_]+[)}]?|\\(?:d?frac|sqrt|ce)(?=[{\[0-9])|\\\((?=.*\\\))"
_SIGN_OF_MATHS = r"\\[a-z]{2}|\w\^|\w_[\w{]|="
# What is left of \frac, \times and the like when YAML or JSON has taken the backslash and a letter as a code.
_EATEN = (
    r"\$[^$]*?(\frac|\t(?:imes|ext|heta|an|riangle)|\x08(?:eta|ar|inom)|\right|\a(?:lpha|ngle|pprox)|\vec|\neq)"
    r"(?![a-z])[^$]*\$"
)
_VALUE_TAG = r"(?s)\{\{ .*?\}\}"  # without the space, the braces may be LaTeX's
_OTHER_TAG = r"(?s)\{%.*?%\}|\{# .*?#\}"
_HOW = "put it between dollar signs, like $x^2$ or $\\frac{3}{4}$, with no space just inside them"


class FormulaTypo(NamedTuple):
    fault: Fault
    span: tuple[int, int]
    severity: Severity


def formula_typos(text: str) -> Iterator[FormulaTypo]:
    if not _SUSPECT.search(text):
        return
    words = masked(text)
    doubts = []
    if text.count("$") > 1:
        yield from _mistakes(text)
        doubts = list(_with_words(words))
        if eaten := re.search(_EATEN, words):
            message = "between double quotes, a backslash in this maths was read as the start of a special code"
            yield FormulaTypo(Fault("bad-maths", message, "type it twice, like \\\\frac"), eaten.span(1), "error")
    yield from doubts
    if not doubts and (found := re.search(_LIKE_MATHS, words)):
        fault = Fault("plain-maths", f"{quoted(found[0])} looks like maths, but prints as typed", _HOW)
        yield FormulaTypo(fault, found.span(), "note")


def mistakes_around_tags(text: str) -> Iterator[FormulaTypo]:
    """In a template's text. A number stands in for each value, and maths with an `if` or `for` in it is skipped."""
    text = re.sub(_OTHER_TAG, lambda tag: "\n" * len(tag[0]), text)
    return _mistakes(re.sub(_VALUE_TAG, lambda tag: "1" * len(tag[0]), text))


def is_maths_note(problem: Problem) -> bool:
    return problem.code == "plain-maths" and problem.severity == "note"


def with_one_maths_note(problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
    """One is enough to learn how maths is written."""
    first = next(filter(is_maths_note, problems), None)
    return tuple(problem for problem in problems if problem is first or not is_maths_note(problem))


def _mistakes(text: str) -> Iterator[FormulaTypo]:
    for start, end in formula_spans(text):
        from generator.maths.cursor import BadMaths
        from generator.maths.parser import parse_formula

        try:
            parse_formula(text[start:end])
        except BadMaths as mistake:
            first, last = mistake.span
            yield FormulaTypo(mistake, (start + first, start + last), "error")


def _with_words(text: str) -> Iterator[FormulaTypo]:
    """What would be maths but for a word in it, and is no price."""
    from generator.maths.finding import dollar_pairs, first_word

    for start, end in dollar_pairs(text):
        typed = text[start:end]
        if re.search(_SIGN_OF_MATHS, typed) and (word := first_word(typed)):
            message = f"{quoted(word[0])} is an ordinary word, so {quoted(typed)} is not maths and prints as typed"
            hint = f"write \\text{{{word[0]}}} for a word, or put spaces between letters that are multiplied"
            severity: Severity = "warning" if "\\" in typed else "note"
            yield FormulaTypo(Fault("plain-maths", message, hint), (start + word.start(), start + word.end()), severity)
