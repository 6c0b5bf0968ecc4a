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
        carets = click.style("^" * max(_cells(marked), 1), fg=color)
        lines.append(f"  {problem.line} | {before}{marked}{after}")
        lines.append(f"  {' ' * len(str(problem.line))} | {' ' * _cells(before)}{carets}")
    if problem.detail:
        lines.append(f"  {escape_for_terminal(problem.detail)}")
    return "\n".join([*lines, f"  {click.style('hint:', bold=True)} {escape_for_terminal(problem.hint)}", ""])


@contextmanager
def ending_on_faults() -> Iterator[None]:
    """For work that belongs to no deck."""
    try:
        yield
    except Fault as fault:
        click.echo(
            f"error: {escape_for_terminal(fault.message)}\n  hint: {escape_for_terminal(fault.full_hint())}", err=True
        )
        raise SystemExit(1) from None


def escape_for_terminal(text: str) -> str:
    """Users' text must not steer the terminal."""
    return "".join(" " if c.isspace() else "?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)


def _excerpt(line: str, start: int, width: int) -> tuple[str, str, str]:
    first = max(start - _QUOTE_WIDTH // 2, 0) if len(line) > _QUOTE_WIDTH else 0
    last = first + _QUOTE_WIDTH
    end = min(start + width, last)
    parts = ("…" * bool(first) + line[first:start], line[start:end], line[end:last] + "…" * (len(line) > last))
    return escape_for_terminal(parts[0]), escape_for_terminal(parts[1]), escape_for_terminal(parts[2])


def _cells(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
