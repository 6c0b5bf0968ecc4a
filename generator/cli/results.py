"""Shows what happened to each deck as soon as it is known, then to the class as a whole."""

import json
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from generator.build.result import Result
from generator.cli.class_table import show_class
from generator.cli.problems import escape_for_terminal, show_fault, show_problems
from generator.cli.summary import show_summary
from generator.diagnostics import listed, plural
from generator.project.decks import BadAssignment, DeckRun, Project, Runs
from generator.project.fixes import Fix

_MOST_NAMED = 5


def find_project(paths: Sequence[Path], assignment: str | None = None) -> Project:
    try:
        project = Project.find(paths, Path(assignment) if assignment else None)
    except BadAssignment as error:
        show_problems(error.problems)
        raise click.UsageError("--require: fix the assignment first") from None
    unused = project.unused_assignments()
    for location in unused:
        advice = "to check the decks against it, name it after --require"
        click.echo(
            escape_for_terminal(f"note: {location.file} is an assignment, not a deck; {advice}") + "\n", err=True
        )
    return replace(project, decks=[deck for deck in project.decks if deck not in unused])


def show_runs(project: Project, runs: Runs, *, as_json: bool, writes: bool) -> list[Result]:
    results: list[Result] = []
    with closing(runs):
        for run in runs:
            _show_run(run, as_json=as_json, writes=writes)
            results.append(run.result)
    for path in project.passed_over:
        advice = "if it has someone's cards, name it in the command to see how it is read"
        click.echo(
            escape_for_terminal(f"note: {path} does not look like a deck and was passed over; {advice}"), err=True
        )
    show_hidden_decks(project)
    if not results:
        raise click.UsageError("there is no deck here but the assignment itself")
    return results


def show_hidden_decks(project: Project) -> None:
    for file, others in project.hidden_decks().items():
        names = listed((str(other.relative_to(file.parent)) for other in others), "and", _MOST_NAMED)
        message = f"note: {file} makes its whole folder one deck, which hides {plural(len(others), 'other')}: {names}"
        advice = f"if this is a folder of decks, move {file.name} into a folder of its own"
        click.echo(escape_for_terminal(f"{message}; {advice}"), err=True)


def show_feedback_file(file: Path, pages: int, *, as_json: bool) -> None:
    copies = ", and in each group's own folder there" if pages > 1 else ""
    click.echo(escape_for_terminal(f"Wrote {plural(pages, 'feedback page')} in {file}{copies}.") + "\n", err=as_json)


def finish(results: Sequence[Result], *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"decks": [result.as_json() for result in results]}, indent=2))
    elif len(results) > 1:
        show_class(results)
    if not all(result.ok for result in results):
        raise SystemExit(1)


def _show_run(run: DeckRun, *, as_json: bool, writes: bool) -> None:
    for fix in run.fixes:
        _show_fix(fix)
    if run.fix_fault:
        show_fault(run.fix_fault)
        click.echo(err=True)
    show_problems(run.result.problems)
    if not as_json:
        show_summary(run.result, writes)


def _show_fix(fix: Fix) -> None:
    heading = f"Fixed {plural(len(fix.lines), 'line')} in {fix.file}. The old file is {fix.backup}."
    click.echo(escape_for_terminal(heading), err=True)
    for line in fix.lines:
        click.secho(f"  {line.number} - {escape_for_terminal(line.before)}", fg="red", err=True)
        click.secho(f"  {line.number} + {escape_for_terminal(line.after)}", fg="green", err=True)
    click.echo(err=True)
