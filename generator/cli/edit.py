"""`edit`."""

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
    from generator.project.decks import Project
    from generator.web.server import Server, shared_address

    project = Project.find(paths)
    with ending_on_faults():
        project.require_editable(shared=share)
        server = Server(project.decks, port, shared_address(address) if share else "")
    click.echo(server.link)
    for location, session in zip(project.decks, server.site.sessions, strict=True):
        if (file := session.workspace.location.file) != location.file:
            message = f"{location.file} was converted earlier. You are editing {file}: build that one."
            click.echo(escape_for_terminal(message), err=True)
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
