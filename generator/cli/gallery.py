"""`gallery`."""

from pathlib import Path

import click

from generator.cli.options import out_option
from generator.cli.paths import deck_meant


@click.command()
@click.argument(
    "path", metavar="[DECK]", required=False, type=click.Path(path_type=Path, readable=False), callback=deck_meant
)
@out_option
def gallery(path: Path | None, out: Path) -> None:
    """Show every theme and template, in DIR/gallery.pdf.

    It uses the cards of DECK, or samples if you name no deck.
    """
    from generator.cli.problems import ending_on_faults, escape_for_terminal, show_problems
    from generator.project.gallery import BrokenDeck, write_gallery

    try:
        with ending_on_faults():
            file = write_gallery(path, out)
    except BrokenDeck as broken:
        show_problems(broken.problems)
        raise SystemExit(1) from None
    click.echo(escape_for_terminal(f"Wrote {file}. Above each card are the words that choose its look."))
