"""`new`."""

import json
import shlex
from pathlib import Path

import click

from generator.cli.options import json_option
from generator.cli.paths import file_meant, folder_meant
from generator.cli.problems import escape_for_terminal, show_fault
from generator.diagnostics import Fault


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path), callback=folder_meant)
@click.option(
    "--from",
    "copy_of",
    metavar="NAME|FILE",
    callback=file_meant,
    help="Copy a list, or the-road, national-catastrophe, small-game, spanish-flashcards, maths, science, trumps, "
    "trading, playing or forbidden.",
)
@click.option("--spreadsheet", is_flag=True, help="Keep the cards in cards.csv, for Excel or Google Sheets.")
@json_option
def new(folder: Path, copy_of: str | None, spreadsheet: bool, as_json: bool) -> None:
    """Start a deck in a new folder. Nothing is ever overwritten."""
    from generator.project.new import create_deck

    try:
        file = create_deck(folder, copy_of, as_spreadsheet=spreadsheet)
    except Fault as fault:
        if fault.code == "no-deck":
            raise click.UsageError(escape_for_terminal(f"{fault.message}; {fault.full_hint()}")) from None
        show_fault(fault)
        if as_json:
            click.echo(json.dumps({"path": str(folder), "ok": False}))
        raise SystemExit(1) from None
    if as_json:
        click.echo(json.dumps({"path": str(folder), "ok": True}))
        return
    needs_quotes = shlex.quote(folder.as_posix()) != folder.as_posix()
    argument = f'"{folder}"' if needs_quotes else folder
    program = "spreadsheet program" if file.suffix == ".csv" else "text editor"
    click.echo(escape_for_terminal(f"Started {file}. Change it in any {program}, then run: cardpress build {argument}"))
