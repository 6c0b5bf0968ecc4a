"""One cause is one problem, however many rows of a list have it."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from generator.deck.lists.row_numbers import named_rows
from generator.diagnostics import Problem

_MOST_SHOWN_APART = 3
_PARTICULARS = re.compile(r'".*"|#\S+|U\+[0-9A-F]+|[0-9][0-9.,]*')
_EACH_ITS_OWN_CAUSE = ("text-overflow", "wrong-total")


def without_repeats(problems: Iterable[Problem], lists: Collection[str]) -> tuple[Problem, ...]:
    """The first of many alike stays, and names the rows of the others. `lists` are the paths of the deck's lists."""
    alike: dict[object, list[Problem]] = {}
    for problem in problems:
        is_in_a_row = problem.file in lists and problem.line and problem.code not in _EACH_ITS_OWN_CAUSE
        alike.setdefault(_cause(problem) if is_in_a_row else problem, []).append(problem)
    kept = []
    for first, *others in alike.values():
        if len(others) < _MOST_SHOWN_APART:
            kept += [first, *others]
        else:
            where = named_rows((other.line or 0 for other in others), "row" if first.cell else "line")
            kept.append(replace(first, message=f"{first.message} (and {len(others):,} more like it, in {where})"))
    return tuple(sorted(kept, key=lambda problem: (problem.file, problem.line or 0, problem.column or 0)))


def _cause(problem: Problem) -> tuple[str, ...]:
    sheet = (problem.cell or "").rpartition("!")[0]
    column = str(problem.column) if problem.cell else ""
    wording = _PARTICULARS.sub("", problem.message)
    return problem.severity, problem.code, problem.file, sheet, column, wording
