"""Keeps every stage that reads or changes text away from the maths in it. Text without `$` loads nothing more."""

import re
from collections.abc import Callable, Collection

MASK = "\ufdd5"  # Unicode keeps it for a program's own use


def formula_spans(text: str) -> list[tuple[int, int]]:
    """The start and end of each formula, with its dollar signs."""
    if text.count("$") < 2:
        return []
    from generator.maths.finding import find_formulas

    return find_formulas(text)


def formulas_in(text: str) -> list[str]:
    return [text[start:end] for start, end in formula_spans(text)]


def changed(text: str, words: Callable[[str], str] = str, formula: Callable[[str], str] = str) -> str:
    """The text with one change made to each formula, and another to the words around them."""
    parts = []
    done = 0
    for start, end in formula_spans(text):
        parts += [words(text[done:start]), formula(text[start:end])]
        done = end
    return "".join(parts) + words(text[done:])


def masked(text: str) -> str:
    """A text of the same length, in which a search finds nothing inside maths."""
    return changed(text, formula=lambda typed: MASK * len(typed)) if "$" in text else text


def keeping_formulas(text: str, change: Callable[[str], str], formula: Callable[[str], str] = str) -> str:
    """Like `changed`, for a change that has to see the whole text, such as giving it one capital letter."""
    formulas = map(formula, formulas_in(text))
    first, *rest = change(changed(text, formula=lambda _: MASK)).split(MASK)
    return first + "".join(next(formulas, MASK) + words for words in rest)


def without_maths(markup: str, but: Collection[str] = ()) -> str:
    """Markup in which dollar signs print, except those of the formulas in `but`."""
    while any(formula not in but for formula in formulas_in(markup)):  # taking one away can bring two signs together
        markup = changed(markup, formula=lambda typed: typed if typed in but else _escaped(typed))
    return markup


def safe_from_jinja(text: str) -> str:
    """In $x^{{2}}$ the braces are LaTeX's, to which a space means nothing. {{ n }} with its spaces stays a tag."""
    return changed(text, formula=lambda typed: re.sub(r"\{(?=[{%#][^ ])", "{ ", typed))


def _escaped(formula: str) -> str:
    signs = "$$" if formula.startswith("$$") else "$"
    escaped = signs.replace("$", "\\$")
    return escaped + formula[len(signs) : -len(signs)] + escaped
