"""Keeps every stage that reads or changes text away from the maths in it. Text without `$` loads nothing more."""

import re
from collections.abc import Callable, Collection

MASK = "\ufdd7"  # Unicode keeps it for a program's own use
_DOLLAR = re.compile(r"\\.|\$")  # with or without a backslash. Other escapes are matched only to skip them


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


def needed_escapes(words: str) -> set[int]:
    """Where a backslash keeps a dollar sign from opening or closing a formula. `words` has its maths masked."""
    if "\\$" not in words:
        return set()
    bare = _DOLLAR.sub(lambda sign: "$" if sign[0] == "\\$" else sign[0], words)
    typed = [sign.start() for sign in _DOLLAR.finditer(words) if sign[0].endswith("$")]
    safe = [sign[0] for sign in _DOLLAR.finditer(without_maths(bare)) if sign[0].endswith("$")]
    return {place for place, sign in zip(typed, safe, strict=True) if sign != "$"}


def printed_length(text: str) -> int:
    """Maths takes many more characters to type than to print."""
    return len(changed(text, formula=_plain))


def safe_from_jinja(text: str) -> str:
    """In $x^{{2}}$ the braces are LaTeX's, to which a space means nothing. {{ n }} with its spaces stays a tag."""
    return changed(text, formula=lambda typed: re.sub(r"\{(?=[{%#][^ ])", "{ ", typed))


def _plain(formula: str) -> str:
    from generator.maths.cursor import BadMaths
    from generator.maths.parser import parse_formula
    from generator.maths.plain import plain_form

    try:
        return plain_form(parse_formula(formula))
    except BadMaths:
        return formula


def _escaped(formula: str) -> str:
    signs = "$$" if formula.startswith("$$") else "$"
    escaped = signs.replace("$", "\\$")
    return escaped + formula[len(signs) : -len(signs)] + escaped
