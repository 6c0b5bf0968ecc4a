"""Plain and styled text from other programs, as card markup that prints the same."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from generator.dollars import changed, formula_spans, formulas_in, without_maths
from generator.source.lists.other_maths import with_dollars
from generator.source.spreadsheets.superscripts import END

_LIKE_MARKUP = re.compile(r"[\\*{}]|<(?=/?[A-Za-z][^<>\n]*>)|&(?=#?[A-Za-z0-9]+;)|^#(?=[# ])", re.MULTILINE)
_STARS = {"bold": "**", "italic": "*"}


class StyledText(NamedTuple):
    text: str
    styles: frozenset[str] = frozenset()  # "bold" and "italic"
    shift: str = ""  # UP or DOWN


def as_markup(plain: str) -> str:
    """Maths stays maths."""
    text = with_dollars(plain)
    markup = changed(text, words=lambda words: _LIKE_MARKUP.sub(r"\\\g<0>", words))
    return without_maths(markup, but=formulas_in(text))


def _with_whole_formulas(runs: list[StyledText]) -> list[StyledText]:
    """A formula takes the style of its first character, since stars inside it would mean "times"."""
    spans = formula_spans("".join(run.text for run in runs))
    if not spans:
        return runs
    characters = [run._replace(text=character) for run in runs for character in run.text]
    for start, end in spans:
        styles = characters[start].styles
        characters[start:end] = [character._replace(styles=styles) for character in characters[start:end]]
    return characters


def runs_as_markup(runs: Iterable[StyledText]) -> str:
    """Each line and each stretch between tabs has its own stars, since a list may be split there."""
    markup = []
    stretch: list[StyledText] = []
    for (styles, shift), alike in groupby(_with_whole_formulas(list(runs)), lambda run: (run.styles, run.shift)):
        for text in re.split(r"([\t\n])", "".join(run.text for run in alike)):
            if text in ("\t", "\n"):
                markup += [_stretch(stretch), text]
                stretch = []
            elif text:
                stretch.append(StyledText(text, styles, shift))
    return "".join(markup) + _stretch(stretch)


def _stretch(runs: list[StyledText]) -> str:
    markup = []
    active: frozenset[str] = frozenset()
    gap = ""
    for index, run in enumerate(runs):
        words = run.text.strip()
        gap += run.text[: len(run.text) - len(run.text.lstrip())]
        if not words:
            continue
        styles = run.styles
        if index and not gap:
            styles = _inside_a_word(runs[index - 1].text[-1], words[0], active, styles)
        text = f"{run.shift}{as_markup(words)}{END}" if run.shift else as_markup(words)
        markup += [_stars(active - styles), gap, _stars(styles - active), text]
        active = styles
        gap = run.text[len(run.text.rstrip()) :]
    return "".join(markup) + _stars(active) + gap


def _inside_a_word(before: str, after: str, active: frozenset[str], wanted: frozenset[str]) -> frozenset[str]:
    """In 5*x* and a*b*c the stars would print as "times". Changing the style there is the smaller harm."""
    if before.isdigit() and after.isdigit():
        return active
    if before.isalpha() and after.isalpha():
        return wanted & (active | {"bold"})
    return wanted & active if before.isalnum() or before in ")]%°" else wanted


def _stars(styles: frozenset[str]) -> str:
    return "".join(_STARS[style] for style in styles)
