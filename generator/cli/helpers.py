"""`new`, `icons` and `schema`."""

import json
import shlex
from pathlib import Path

import click

from generator.cli.options import json_option


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--from", "model", metavar="NAME", help="Copy the-road, national-catastrophe or spanish-flashcards.")
@click.option("--spreadsheet", is_flag=True, help="Keep the cards in cards.csv, for Excel or Google Sheets.")
@json_option
def new(folder: Path, model: str | None, spreadsheet: bool, as_json: bool) -> None:
    """Start a deck in a new folder. Nothing is ever overwritten."""
    from generator.diagnostics import Fault
    from generator.export.starter import start_deck

    try:
        start_deck(folder, model, spreadsheet)
    except Fault as fault:
        if fault.code == "no-deck":
            raise click.UsageError(f"{fault.message}; {fault.full_hint()}") from None
        click.echo(f"error: {fault.message}\n  hint: {fault.hint}", err=True)
        if as_json:
            click.echo(json.dumps({"path": str(folder), "ok": False}))
        raise SystemExit(1) from None
    typed = f'"{folder}"' if shlex.quote(folder.as_posix()) != folder.as_posix() else folder
    file, program = ("cards.csv", "spreadsheet program") if spreadsheet else ("deck.yaml", "text editor")
    said = f"Started {folder / file}. Change it in any {program}, then run: cardpress build {typed}"
    click.echo(json.dumps({"path": str(folder), "ok": True}) if as_json else said)


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@json_option
def icons(words: tuple[str, ...], as_json: bool) -> None:
    """Find bundled icons by name. You can see them all at game-icons.net."""
    from generator.art.icons import icon_names, search_icons
    from generator.diagnostics import closest, quoted

    found = search_icons(list(words))
    if as_json:
        click.echo(json.dumps({"icons": found}))
    elif found:
        click.echo("\n".join(found))
    else:
        guess = closest("-".join(words), icon_names())
        advice = f"Did you mean {guess}?" if guess else "Try a simpler word in English, like sword or tree."
        click.echo(f"No icon's name has {quoted(' '.join(words))} in it. {advice}", err=True)


@click.command()
@click.argument("kind", required=False, type=click.Choice(["deck", "template"]))
@click.option("--json", is_flag=True, expose_value=False, hidden=True)
def schema(kind: str | None) -> None:
    """Print the JSON Schema of decks and templates."""
    from generator.build.schemas import json_schema

    click.echo(json.dumps(json_schema(kind), indent=2))
