"""`edit`."""

import os
import signal
import sys
from pathlib import Path

import click

from generator.cli.options import decks_argument


@click.command()
@decks_argument
@click.option("--share", is_flag=True, help="Let the class in over the local network, with a link for each deck.")
@click.option("--address", metavar="IP", help="With --share: this computer's address, if it has several.")
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="Default: 8765, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def edit(paths: tuple[Path, ...], share: bool, address: str | None, port: int | None, no_browser: bool) -> None:
    """Change cards in a browser. Changes are saved into the deck's own files."""
    import webbrowser

    from generator.cli.problems import ending_on_faults, escape_for_terminal
    from generator.diagnostics import Fault
    from generator.source.discovery import find_decks
    from generator.web.server import Server, shared_address

    locations = find_decks(paths)
    with ending_on_faults():
        for location in locations:
            if not os.path.isfile(location.file):  # noqa: PTH113 (this one never raises)
                raise Fault("no-deck", f"there is no deck at {location.path}", "start one with: cardpress new my-game")
            others = (other.file.resolve() for other in locations if other is not location)
            is_alone = not any(file.is_relative_to(location.file.parent.resolve()) for file in others)
            if share and (location.files().loose or not is_alone):
                message = f"{location.path} has no folder of its own, so its link would open the files around it too"
                hint = f'put it in a folder as deck.yaml, or beside a deck.yaml that says "cards: {location.file.name}"'
                raise Fault("cannot-serve", message, hint)
        server = Server(locations, port, shared_address(address) if share else "")
    click.echo(server.link)
    for location, session in zip(locations, server.site.sessions, strict=True):
        if (file := session.workspace.location.file) != location.file:
            click.echo(
                escape_for_terminal(f"{location.file} was converted earlier. You are editing {file}: build that one."),
                err=True,
            )
    if share:
        click.echo("That link is yours: it shows every deck, with a QR code. Give each group only its own:")
        for session in server.site.sessions:
            click.echo(f"  {escape_for_terminal(session.workspace.location.name)}: {server.site.link(session)}")
        click.echo("This is plain HTTP, without encryption. Use it only on a network that you trust.")
    click.echo("The editor runs until you press Ctrl+C here.", err=True)
    if not no_browser:
        webbrowser.open(server.link)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    server.run()
