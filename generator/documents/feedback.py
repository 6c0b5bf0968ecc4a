"""One page for a group: what is wrong with its deck, and how to fix it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.deck.model import Deck
from generator.diagnostics import Problem, plural
from generator.documents.blocks import NOWHERE, Block, Body, Heading, ItemList, RichText, Table, plain
from generator.documents.pages import paginate
from generator.documents.pen import Pen
from generator.frame import Frame
from generator.geometry import Size
from generator.rules.verdicts import Verdict

_MOST_SHOWN = 12
_HEADINGS = ("Where", "What is wrong", "What to do")


def feedback_page(deck: Deck, problems: Sequence[Problem], verdicts: Sequence[Verdict], paper: Size, pen: Pen) -> Frame:
    """Errors come first. What does not fit on the page is counted."""
    ordered = [problem for severity in ("error", "warning") for problem in problems if problem.severity == severity]
    for shown in range(min(len(ordered), _MOST_SHOWN), -1, -1):
        blocks = list(_blocks(deck, ordered, shown, verdicts))
        if len(pages := paginate(blocks, paper, _short(deck.location.name, 90), pen, NOWHERE)) == 1:
            break
    return pages[0]


def _blocks(deck: Deck, problems: list[Problem], shown: int, verdicts: Sequence[Verdict]) -> Iterator[Block]:
    errors = sum(problem.severity == "error" for problem in problems)
    counts = (plural(deck.total, "card"), plural(errors, "error"), plural(len(problems) - errors, "warning"))
    yield Heading(_words(deck.title, 60), 1, _words(f"Feedback for {deck.location.name} · {' · '.join(counts)}"))
    yield Heading(_words("Not ready to print yet" if errors else "Ready to print"), 2)
    if problems:
        yield Body(_words("An error must be fixed first. A warning will print, but perhaps not as you meant."))
        rows = [_row(problem, deck) for problem in problems[:shown]]
        yield Table([_words(heading) for heading in _HEADINGS], rows, ["start"] * 3)
    else:
        yield Body(_words("Nothing is wrong with this deck."))
    if rest := len(problems) - shown:
        yield Body(_words(f"And {rest:,} more. Fix these first, then check again to see the rest.", bold=True))
    passed = [verdict.claim for verdict in verdicts if not verdict.fault]
    if passed and not rest:
        yield Heading(_words(f"{plural(len(passed), 'check')} passed"), 2)
        yield ItemList([("✓", [Body(_words(_as_sentence(claim), 120))]) for claim in passed[:_MOST_SHOWN]], NOWHERE)


def _row(problem: Problem, deck: Deck) -> list[RichText]:
    def lines(*parts: RichText) -> RichText:
        return RichText([paragraph for part in parts for paragraph in part.paragraphs], NOWHERE)

    line = f"line {problem.line}" if problem.line else ""
    place = f"cell {problem.cell}" if problem.cell else line
    is_own_typing = problem.quote and Path(problem.file) in deck.files.read  # and not a line of the assignment
    quote = _words(f"You typed: {problem.quote}" if is_own_typing else "", 160)
    return [
        lines(_words(problem.severity.title(), bold=True), _words(Path(problem.file).name, 40), _words(place)),
        lines(_words(_as_sentence(problem.message), bold=True), quote, _words(problem.detail)),
        _words(_as_sentence(problem.hint)),
    ]


def _as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _short(text: str, most: int) -> str:
    """A long path or word may break anywhere."""
    return re.sub(r"\S{20}(?=\S)", "\\g<0>\u200b", text if len(text) <= most else f"{text[:most]}…")


def _words(text: str, most: int = 400, bold: bool = False) -> RichText:
    return plain(_short(text, most), NOWHERE, bold)
