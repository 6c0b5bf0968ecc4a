"""The `cardpress` command. Each subcommand imports what it needs when it runs, so that `--help` is quick."""

import click

from generator import __version__
from generator.cli.calibrate import calibrate
from generator.cli.decks import build, check, export
from generator.cli.edit import edit
from generator.cli.endings import PlainEndings
from generator.cli.gallery import gallery
from generator.cli.lookups import icons, schema
from generator.cli.new import new
from generator.cli.playtest import playtest


@click.group(
    cls=PlainEndings,
    commands=[new, check, build, edit, playtest, export, gallery, calibrate, icons, schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="cardpress")
def main() -> None:
    """Turn a list of cards into checked, print-and-cut PDFs.

    \b
    To begin:
      cardpress new my-game      start a deck, then edit my-game/deck.yaml
      cardpress build my-game    write out/my-game/cards.pdf
    """
