"""`edit`."""

import signal
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from generator.project.decks import Project
    from generator.web.running import RunningEditor, ServedDeck
    from generator.web.server import Server


@click.command()
@click.argument("paths", metavar="[DECK]...", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--share", is_flag=True, help="Let the class in over the local network, with a link for each deck.")
@click.option("--address", metavar="IP", help="With --share: this computer's address, if it has several.")
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="Default: 8765, or any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def edit(paths: tuple[Path, ...], share: bool, address: str | None, port: int | None, no_browser: bool) -> None:
    """Change cards in a browser. Changes are saved into the deck's own files."""
    import webbrowser

    from generator.cli.problems import ending_on_faults
    from generator.project.decks import Project
    from generator.settings import home_folder
    from generator.web.addresses import shared_address
    from generator.web.running import EditorList, RunningEditor, ServedDeck
    from generator.web.server import Server

    if not paths:
        home_folder().mkdir(parents=True, exist_ok=True)
    project = Project.find(paths)
    with ExitStack() as until_the_end:
        with ending_on_faults():
            project.require_editable(shared=share)
            decks = [ServedDeck.at(location) for location in project.decks]
            with EditorList() as editors:
                if first := editors.serving(decks):
                    _point_to(first, decks, share)
                    if not no_browser:
                        webbrowser.open(first.link_for(decks))
                    return
                only = project.decks[0] if len(project.decks) == 1 else None
                server = Server(paths, only, port, shared_address(address) if share else "")
                site = server.site
                links = [
                    f"/{site.invitation(each).token}/" if share else site.teacher_link(each) for each in project.decks
                ]
                linked = [replace(deck, link=server.local_link(link)) for deck, link in zip(decks, links, strict=True)]
                until_the_end.enter_context(editors.listing(RunningEditor(server.link, share, linked)))
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        _announce(server, project)
        if editors.trouble:
            _note(f"{editors.trouble}, so a second start cannot find this editor. Run only one for each deck.")
        if not no_browser:
            webbrowser.open(server.link)
        server.run()


def _announce(server: "Server", project: "Project") -> None:
    from generator.cli.problems import escape_for_terminal
    from generator.cli.results import show_hidden_decks

    click.echo(server.link)
    show_hidden_decks(project)
    for location in project.decks:
        if (file := server.site.session_for(location).workspace.location.file) != location.file:
            _note(f"{location.file} was converted earlier. You are editing {file}: build that one.")
    if server.site.sharing.is_on:
        click.echo("That link is yours: it shows every deck, with a QR code. Give each group only its own:")
        for location in project.decks:
            click.echo(f"  {escape_for_terminal(location.name)}: {server.site.invitation(location).link}")
        click.echo("This is plain HTTP, without encryption. Use it only on a network that you trust.")
    _note("The editor runs until you press Ctrl+C here.")


def _point_to(first: "RunningEditor", decks: "list[ServedDeck]", share: bool) -> None:
    from generator.diagnostics import listed

    click.echo(first.link_for(decks))
    _note("An editor is already running for this, so that is its link. No second one was started.")
    cure = "press Ctrl+C where it runs, then run this command again."
    if left_out := [deck.name for deck in decks if not first.link_to(deck)]:
        _note(f"It does not have {listed(left_out)}. To open everything, {cure}")
    if share and not first.shared:
        _note(f"It is not shared. To let the class in, {cure}")


def _note(message: str) -> None:
    from generator.cli.problems import escape_for_terminal

    click.echo(escape_for_terminal(message), err=True)
