"""`check`, `build` and `export`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator.cli.options import GroupedHelp, deck_options, decks_argument, json_option, out_option

if TYPE_CHECKING:
    from generator.build import Result
    from generator.deck import Deck


@click.command(cls=GroupedHelp)
@click.option("--fix", is_flag=True, help="Fix the typos that have one meaning, keeping a backup.")
@click.option("--feedback", is_flag=True, help="Write a page of feedback for each deck.")
@deck_options
def check(paths: tuple[Path, ...], fix: bool, feedback: bool, out: Path, as_json: bool, **options: Any) -> None:
    """Find every mistake that build would, and count the paper.

    DECK is a deck's folder, a deck file, or a folder of decks.
    """
    from generator.build import check_deck
    from generator.cli.running import finish, fix_deck, run_decks, write_feedback

    def work(deck: "Deck", **options: Any) -> "Result":
        result = check_deck(deck, out, **options)
        return check_deck(fixed, out, **options) if fix and (fixed := fix_deck(result)) else result

    results = run_decks(paths, work, as_json, options, writes=False)
    finish(write_feedback(results, out, as_json) if feedback else results, as_json)


@click.command(cls=GroupedHelp)
@deck_options
def build(paths: tuple[Path, ...], out: Path, as_json: bool, **options: Any) -> None:
    """Check each deck, and write its PDFs into DIR/<deck>/.

    DECK is a deck's folder, a deck file, or a folder of decks. A deck with errors is not built.
    """
    from generator.build import build_deck
    from generator.cli.running import finish, run_decks

    finish(run_decks(paths, partial(build_deck, out=out), as_json, options), as_json)


@click.command()
@decks_argument
@click.option("--to", "target", required=True, type=click.Choice(["png", "tts", "gamecrafter", "mpc", "csv"]),
              help="Pictures, Tabletop Simulator, a print shop, or a spreadsheet.")  # fmt: skip
@click.option("--backs", is_flag=True, help="For png: the backs too.")
@click.option("--url", metavar="ADDRESS", help="For tts: the web folder where you will put the pictures.")
@out_option
@json_option
def export(paths: tuple[Path, ...], as_json: bool, **settings: Any) -> None:
    """Write a deck for another program, into DIR/<deck>/<target>/."""
    from generator.cli.running import finish, run_decks
    from generator.export.targets import export_deck

    finish(run_decks(paths, partial(export_deck, **settings), as_json, {}), as_json)
