"""Takes each deck through a command's work, and tells what came of it."""

import gc
import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.build.fixing import apply_fixes
from generator.build.result import Output, Result, after_crash
from generator.cli.problems import ending_on_faults, escape_for_terminal, show_problems
from generator.cli.progress import progress_bar
from generator.cli.summary import show_class, show_summary
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.diagnostics import Fault, Problems, plural
from generator.options import parse_options
from generator.rules.assignment import check_expressions, read_assignment
from generator.safe_write import write_all
from generator.source.discovery import Location, find_decks, passed_over

Work = Callable[..., Result]


def run_decks(
    paths: Sequence[Path], work: Work, as_json: bool, options: dict[str, Any], writes: bool = True
) -> list[Result]:
    try:
        parse_options({name: value for name, value in options.items() if name != "require"})
    except ValueError as error:
        raise click.UsageError(f"--{error}") from None
    assignment = _sound_assignment(Path(options["require"])) if options.get("require") else None
    results: list[Result] = []
    locations = [location for location in find_decks(paths) if location.file.resolve() != assignment]
    gc.disable()  # a build makes many small objects, and nearly all are needed until its end
    for location in locations:
        if results:
            gc.collect(0)
        results.append(_one_deck(location, work, options))
        show_problems(results[-1].problems)
        if not as_json:
            show_summary(results[-1], writes)
    gc.freeze()  # the program is about to end, so the last deck's need not be searched
    gc.enable()
    for path in passed_over(paths, locations):
        advice = "to be read, it must be unpacked, and be YAML, CSV, xlsx, xls or ods"
        click.echo(escape_for_terminal(f"note: {path} holds no deck and was passed over; {advice}"), err=True)
    if not results:
        raise click.UsageError("there is no deck here but the assignment itself")
    return results


def finish(results: list[Result], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"decks": [result.as_json() for result in results]}, indent=2))
    elif len(results) > 1:
        show_class(results)
    if not all(result.ok for result in results):
        raise SystemExit(1)


def write_feedback(results: list[Result], out: Path, as_json: bool) -> list[Result]:
    from generator.build.handouts import feedback_pdf

    files = {out / result.deck.location.name / "feedback.pdf": [result] for result in results}
    own = [replace(result, files=(Output(path, 1),)) for path, (result,) in files.items()]
    files |= {out / "feedback.pdf": results} if len(results) > 1 else {}
    with ending_on_faults():
        write_all((path, feedback_pdf(each)) for path, each in files.items())
    copies = ", and in each group's own folder there" if len(results) > 1 else ""
    click.echo(
        escape_for_terminal(f"Wrote {plural(len(results), 'feedback page')} in {list(files)[-1]}{copies}.") + "\n",
        err=as_json,
    )
    return own


def _sound_assignment(path: Path) -> Path:
    """A mistake in it is the teacher's, so it is shown once and not laid at every group's door."""
    problems = Problems()
    if assignment := read_assignment(path, problems):
        check_expressions(assignment, problems)
    if problems.errors:
        show_problems(problems.in_order())
        raise click.UsageError("--require: fix the assignment first")
    return path.resolve()


def _one_deck(location: Location, work: Work, options: dict[str, Any]) -> Result:
    try:
        with progress_bar() as progress:
            return work(read_deck(location), progress=progress, **options)
    except Exception as error:  # a fault of ours in one deck must not stop the others
        return after_crash(location, error)


def fix_deck(result: Result) -> Deck | None:
    """Fixes the deck's files and shows the changes. Returns the deck read again, if there were any."""
    try:
        fixes = apply_fixes(result.problems)
    except Fault as fault:
        click.echo(f"error: {escape_for_terminal(fault.message)}\n  hint: {fault.hint}\n", err=True)
        return None
    for file, backup, changes in fixes:
        click.echo(
            escape_for_terminal(f"Fixed {plural(len(changes), 'line')} in {file}. The old file is {backup}."), err=True
        )
        for number, before, after in changes:
            click.secho(f"  {number} - {escape_for_terminal(before)}", fg="red", err=True)
            click.secho(f"  {number} + {escape_for_terminal(after)}", fg="green", err=True)
        click.echo(err=True)
    return read_deck(result.deck.location) if fixes else None
