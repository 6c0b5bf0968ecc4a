"""Takes the maths out of a rulebook's lines before Markdown can read its stars, bars and backslashes."""

import re

from generator.diagnostics import Position, Problems, Source
from generator.documents.inline import Slots
from generator.dollars import formula_spans, masked
from generator.expressions.script import line_position
from generator.text.formula_typos import formula_typos, is_maths_note

_FENCE = re.compile(r"[ >]*(?:```|~~~)[^`]*")
_AS_TYPED = re.compile(r"`[^`]*`|\]\([^()]*\)|https?://\S+")  # code and addresses
# A dollar sign that touches a value from outside is that value's currency.
_CURRENCY = re.compile(r"\$(?=\ufdd2)|(?<=\ufdd3)\$(?=[-–/]\ufdd2)")
_UP_TO_NEXT_PRICE = re.compile(r"\$[\w ]+\W*\$")  # as from ${{ low }}-${{ high }}


def hold_formulas(
    source: Source, lines: list[tuple[str, int]], slots: Slots, problems: Problems
) -> list[tuple[str, int]]:
    """The lines with a slot for each formula. Mistakes in them are reported."""
    held = []
    is_code = False
    for text, line in lines:
        is_code ^= bool(_FENCE.fullmatch(text))
        held.append((text if is_code else _held(text, source, line, slots, problems), line))
    return held


def _held(text: str, source: Source, line: int, slots: Slots, problems: Problems) -> str:
    typed = source.lines[min(line, len(source.lines)) - 1]

    def report(part: str, offset: int) -> None:
        for typo in formula_typos(part):
            start, end = typo.span
            at = Position(source, line, offset + start + 1, end - start)
            if not typed.startswith(text[: offset + end]):  # a tag has moved it
                at = line_position(source, line, part[start:end])
            if typo.severity != "note" or not any(map(is_maths_note, problems.in_order())):
                problems.add(typo.fault, at, typo.severity)

    words = _CURRENCY.sub(" ", _AS_TYPED.sub(_blank, text))
    held = text
    for start, end in reversed(formula_spans(words)):
        formula = slots.filled(text[start:end])
        is_price = "${{" in typed and formula not in typed and _UP_TO_NEXT_PRICE.fullmatch(formula)
        if not is_price:
            report(formula, start)
            held = held[:start] + slots.hold(formula) + held[end:]
    report(masked(words), 0)
    return held


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])
