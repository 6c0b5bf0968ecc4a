"""`icons` and `schema`."""

import json

import click

from generator.cli.options import json_option


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@json_option
def icons(words: tuple[str, ...], as_json: bool) -> None:
    """Find bundled icons by name, and colour pictures by everyday words.

    You can see all the icons at game-icons.net. Colour pictures start with emoji/, and words in English, Spanish,
    French, German, Italian and Portuguese find them.
    """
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
    from generator.project.json_schema import json_schema

    click.echo(json.dumps(json_schema(kind), indent=2))
