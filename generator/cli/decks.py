"""`check`, `build` and `export`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import deck_options, decks_argument, json_option, out_option

if TYPE_CHECKING:
    from generator.build import Result
    from generator.deck import Deck


@click.command()
@click.option("--fix", is_flag=True, help="Mend the slips in YAML that have one meaning, keeping a backup.")
@deck_options
def check(paths: tuple[Path, ...], fix: bool, as_json: bool, **options: Any) -> None:
    """Find every mistake that build would, without writing PDFs.

    DECK is a deck's folder, a deck file, or a folder of decks.
    """
    from generator.build import check_deck
    from generator.cli.running import mend, run_decks

    def work(deck: "Deck", **options: Any) -> "Result":
        result = check_deck(deck, **options)
        return check_deck(mended, **options) if fix and (mended := mend(result)) else result

    run_decks(paths, work, as_json, options, writes=False)


@click.command()
@out_option
@deck_options
def build(paths: tuple[Path, ...], out: Path, as_json: bool, **options: Any) -> None:
    """Check each deck, and write its PDFs into DIR/<deck>/.

    DECK is a deck's folder, a deck file, or a folder of decks. A deck with errors is not built.
    """
    from generator.build import build_deck
    from generator.cli.running import run_decks

    run_decks(paths, partial(build_deck, out=out), as_json, options)


@click.command()
@decks_argument
@click.option("--to", "target", required=True, type=click.Choice(["csv"]), help="What to make.")
@out_option
@json_option
def export(paths: tuple[Path, ...], target: str, out: Path, as_json: bool) -> None:
    """Write a deck for another program, into DIR/<deck>/<target>/."""
    from generator.cli.running import run_decks
    from generator.export.run import export_deck

    run_decks(paths, partial(export_deck, target=target, out=out), as_json, {})
