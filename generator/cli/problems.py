"""Problems as a compiler would print them: what, where, the line itself, and the cure."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from generator.diagnostics import Fault, Problem, plural

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_MOST_OF_ONE_KIND = {"error": 50, "warning": 50, "note": 3}
_QUOTE_WIDTH = 110


def show_problems(problems: Sequence[Problem]) -> None:
    seen: Counter[tuple[str, str]] = Counter()
    for problem in problems:
        seen[problem.severity, problem.code] += 1
        if seen[problem.severity, problem.code] <= _MOST_OF_ONE_KIND[problem.severity]:
            click.echo(format_problem(problem), err=True)
    for (severity, code), number in seen.items():
        if number > _MOST_OF_ONE_KIND[severity]:
            more = plural(number - _MOST_OF_ONE_KIND[severity], f"more {severity}")
            click.echo(f"… and {more} of the kind [{code}]. --json lists them all.\n", err=True)


def format_problem(problem: Problem) -> str:
    color = _COLORS[problem.severity]
    heading = click.style(f"{problem.severity}:", fg=color, bold=True)
    lines = [
        f"{heading} {escape_for_terminal(problem.message)} {click.style(f'[{problem.code}]', dim=True)}",
        f"  {escape_for_terminal(problem.place)}",
    ]
    if problem.quote.strip() and problem.column and problem.severity != "note":
        before, marked, after = _excerpt(problem.quote, *problem.marked)
        carets = click.style("^" * max(width_in_terminal(marked), 1), fg=color)
        lines.append(f"  {problem.line} | {before}{marked}{after}")
        lines.append(f"  {' ' * len(str(problem.line))} | {' ' * width_in_terminal(before)}{carets}")
    if problem.detail:
        lines.append(f"  {escape_for_terminal(problem.detail)}")
    return "\n".join([*lines, f"  {click.style('hint:', bold=True)} {escape_for_terminal(problem.hint)}", ""])


def show_fault(fault: Fault) -> None:
    click.echo(f"error: {escape_for_terminal(fault.message)}", err=True)
    click.echo(f"  hint: {escape_for_terminal(fault.full_hint())}", err=True)


@contextmanager
def ending_on_faults() -> Iterator[None]:
    """For work that belongs to no deck."""
    try:
        yield
    except Fault as fault:
        show_fault(fault)
        raise SystemExit(1) from None


def escape_for_terminal(text: str) -> str:
    """Users' text must not control the terminal."""
    return "".join(map(_safe_character, text))


def _safe_character(character: str) -> str:
    if character.isspace():
        return " "
    return "?" if unicodedata.category(character) in ("Cc", "Cs") else character


def _excerpt(line: str, start: int, width: int) -> tuple[str, str, str]:
    """What comes before the marked part, that part, and what comes after it. A long line is cut at both ends."""
    first = max(start - _QUOTE_WIDTH // 2, 0) if len(line) > _QUOTE_WIDTH else 0
    last = first + _QUOTE_WIDTH
    end = min(start + width, last)
    before = line[first:start]
    after = line[end:last]
    if first > 0:
        before = f"…{before}"
    if last < len(line):
        after = f"{after}…"
    return escape_for_terminal(before), escape_for_terminal(line[start:end]), escape_for_terminal(after)


def width_in_terminal(text: str) -> int:
    visible = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)
