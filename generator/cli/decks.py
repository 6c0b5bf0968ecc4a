"""`check` and `build`."""

import gc
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import deck_options

if TYPE_CHECKING:
    from generator.build import Result
    from generator.source.discovery import Location


@click.command()
@deck_options
def check(paths: tuple[Path, ...], as_json: bool, **options: Any) -> None:
    """Find every mistake that build would, without writing PDFs.

    DECK is a deck's folder, a deck file, or a folder of decks.
    """
    _run(paths, None, as_json, options)


@click.command()
@click.option("-o", "--out", metavar="DIR", default="out", type=click.Path(path_type=Path), help="Default: out.")
@deck_options
def build(paths: tuple[Path, ...], out: Path, as_json: bool, **options: Any) -> None:
    """Check each deck, and write its PDFs into DIR/<deck>/.

    DECK is a deck's folder, a deck file, or a folder of decks. A deck with errors is not built.
    """
    _run(paths, out, as_json, options)


def _run(paths: tuple[Path, ...], out: Path | None, as_json: bool, options: dict[str, Any]) -> None:
    gc.set_threshold(200_000)  # a build makes many small objects, and few cycles
    from generator.cli.problems import show_problems
    from generator.cli.summary import show_summary
    from generator.deck.options import parse_options
    from generator.source.discovery import find_decks

    try:
        parse_options(options)
    except ValueError as error:
        raise click.UsageError(f"--{error}") from None
    results = []
    for location in find_decks(paths):
        result = _one_deck(location, out, options)
        show_problems(result.problems)
        if not as_json:
            show_summary(result, building=out is not None)
        results.append((result.ok, result.as_json() if as_json else None))
    if as_json:
        click.echo(json.dumps({"decks": [deck for _, deck in results]}, indent=2))
    if not all(ok for ok, _ in results):
        raise SystemExit(1)


def _one_deck(location: "Location", out: Path | None, options: dict[str, Any]) -> "Result":
    from generator.build import build_deck, check_deck
    from generator.build.result import after_crash
    from generator.cli.progress import progress_bar
    from generator.deck.load import read_deck

    try:
        with progress_bar() as progress:
            deck = read_deck(location)
            if out is None:
                return check_deck(deck, progress=progress, **options)
            return build_deck(deck, out, progress=progress, **options)
    except Exception as error:  # a fault of ours in one deck must not stop the others
        return after_crash(location, error)
