"""What braces mean in a card's text: an icon, doubled braces, or a placeholder's `name`. An escaped one is skipped."""

import re
from collections.abc import Callable, Iterator

from generator.dollars import formula_spans, formulas_in, without_maths
from generator.text.markup import ESCAPE, ICON

_BRACES = re.compile(rf"{ESCAPE}|{ICON}|\{{\{{([^{{}}\n]*)\}}\}}|\{{(?P<name>[^{{}}\n]*)\}}")


def find_braces(text: str, maths: bool) -> Iterator[re.Match[str]]:
    """With `maths`, those inside a formula are its own."""
    done = 0
    formulas = formula_spans(text) if maths else []
    for start, end in formulas:
        yield from _BRACES.finditer(text, done, start)
        done = end
    yield from _BRACES.finditer(text, done)


def fill_braces(text: str, fill: Callable[[re.Match[str]], str], maths: bool) -> str:
    """Filling in makes no new maths, so "${low}-${high}" stays two prices whatever the values are."""
    formulas = set(formulas_in(text))
    parts = []
    done = 0
    for match in find_braces(text, maths):
        value = fill(match)
        formulas.update(formulas_in(value))
        parts += [text[done : match.start()], value]
        done = match.end()
    filled = "".join(parts) + text[done:]
    return without_maths(filled, but=formulas) if maths else filled
