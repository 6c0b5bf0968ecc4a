"""Takes each deck through a command's work, and tells what came of it."""

import gc
import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from generator.build.fixing import apply_fixes
from generator.build.result import Result, after_crash
from generator.cli.problems import harmless, show_problems
from generator.cli.progress import progress_bar
from generator.cli.summary import show_summary
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.deck.options import parse_options
from generator.diagnostics import Fault, plural
from generator.source.discovery import Location, find_decks

Work = Callable[..., Result]


def run_decks(paths: Iterable[Path], work: Work, as_json: bool, options: dict[str, Any], writes: bool = True) -> None:
    gc.set_threshold(200_000)  # a build makes many small objects, and few cycles
    try:
        parse_options(options)
    except ValueError as error:
        raise click.UsageError(f"--{error}") from None
    outcomes = []
    for location in find_decks(paths):
        result = _one_deck(location, work, options)
        show_problems(result.problems)
        if not as_json:
            show_summary(result, writes)
        outcomes.append((result.ok, result.as_json() if as_json else None))
    if as_json:
        click.echo(json.dumps({"decks": [deck for _, deck in outcomes]}, indent=2))
    if not all(ok for ok, _ in outcomes):
        raise SystemExit(1)


def _one_deck(location: Location, work: Work, options: dict[str, Any]) -> Result:
    try:
        with progress_bar() as progress:
            return work(read_deck(location), progress=progress, **options)
    except Exception as error:  # a fault of ours in one deck must not stop the others
        return after_crash(location, error)


def mend(result: Result) -> Deck | None:
    """Mends the deck's files and shows the changes. Returns the deck read anew, if there were any."""
    try:
        fixes = apply_fixes(result.problems)
    except Fault as fault:
        click.echo(f"error: {harmless(fault.message)}\n  hint: {fault.hint}\n", err=True)
        return None
    for file, backup, changes in fixes:
        click.echo(harmless(f"Mended {plural(len(changes), 'line')} in {file}. The old file is {backup}."), err=True)
        for number, before, after in changes:
            click.secho(f"  {number} - {harmless(before)}", fg="red", err=True)
            click.secho(f"  {number} + {harmless(after)}", fg="green", err=True)
        click.echo(err=True)
    return read_deck(result.deck.location) if fixes else None
