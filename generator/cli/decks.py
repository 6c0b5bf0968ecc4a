"""`check`, `build` and `export`."""

from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

import click

from generator.cli.garbage import collector_paused
from generator.cli.late_imports import put_off_slow_imports
from generator.cli.options import (
    GroupedHelp,
    choices_from,
    deck_options,
    decks_argument,
    export_options,
    json_option,
    out_option,
    override_options,
    overrides_from,
)
from generator.cli.problems import ending_on_faults
from generator.cli.progress import progress_bar
from generator.export import TargetName


@click.command(cls=GroupedHelp)
@click.option("--fix", is_flag=True, help="Fix the typos that have one meaning, keeping a backup.")
@click.option("--feedback", is_flag=True, help="Write a page of feedback for each deck.")
@deck_options
@collector_paused()
def check(
    paths: tuple[Path, ...], fix: bool, feedback: bool, out: Path, as_json: bool, require: str | None, **options: Any
) -> None:
    """Find every mistake that build would, and count the paper.

    DECK is a deck's folder, a deck file, or a folder of decks.
    """
    from generator.cli.results import find_project, finish, show_feedback_file, show_runs

    overrides = overrides_from(options)
    choices = choices_from(options)
    project = replace(find_project(paths, require), overrides=overrides)
    runs = project.check(choices, out, fix=fix, watcher=progress_bar)
    results = show_runs(project, runs, as_json=as_json, writes=False)
    if feedback:
        from generator.project.feedback import write_feedback

        with ending_on_faults():
            results, file = write_feedback(results, out)
        show_feedback_file(file, len(results), as_json=as_json)
    finish(results, as_json=as_json)


@click.command(cls=GroupedHelp)
@deck_options
@collector_paused()
def build(paths: tuple[Path, ...], out: Path, as_json: bool, require: str | None, **options: Any) -> None:
    """Check each deck, and write its PDFs into DIR/<deck>/.

    DECK is a deck's folder, a deck file, or a folder of decks. A deck with errors is not built.
    """
    from generator.cli.results import find_project, finish, show_runs

    put_off_slow_imports()
    overrides = overrides_from(options)
    choices = choices_from(options)
    project = replace(find_project(paths, require), overrides=overrides)
    runs = project.build(choices, out, watcher=progress_bar)
    finish(show_runs(project, runs, as_json=as_json, writes=True), as_json=as_json)


@click.command()
@decks_argument
@click.option("--to", "target", required=True, type=click.Choice(get_args(TargetName)),
              help="Pictures, Tabletop Simulator, a print shop, or a spreadsheet.")  # fmt: skip
@click.option("--backs", is_flag=True, help="For png: the backs too.")
@click.option("--url", metavar="ADDRESS", help="For tts: the web folder where you will put the pictures.")
@out_option
@json_option
@override_options
@export_options
@collector_paused()
def export(
    paths: tuple[Path, ...], target: TargetName, backs: bool, url: str | None, out: Path, as_json: bool, **options: Any
) -> None:
    """Write a deck for another program, into DIR/<deck>/<target>/."""
    from generator.cli.results import find_project, finish, show_runs

    overrides = overrides_from(options)
    project = replace(find_project(paths), overrides=overrides)
    runs = project.export(target, out, backs=backs, url=url, choices=choices_from(options), watcher=progress_bar)
    finish(show_runs(project, runs, as_json=as_json, writes=True), as_json=as_json)
