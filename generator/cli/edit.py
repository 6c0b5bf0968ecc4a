"""`edit`."""

import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from generator.cli.paths import decks_meant

if TYPE_CHECKING:
    from generator.project.decks import Project
    from generator.web.running import RunningEditor, Served
    from generator.web.server import Server


@click.command()
@click.argument(
    "paths", metavar="[DECK]...", nargs=-1, type=click.Path(path_type=Path, readable=False), callback=decks_meant
)
@click.option("--share", is_flag=True, help="Let the class in over the local network, with a link for each deck.")
@click.option("--address", metavar="IP", help="With --share: this computer's address, if it has several.")
@click.option(
    "--port", metavar="N", type=click.IntRange(0, 65535), help="Default: as last time, 8765, or any that is free."
)
@click.option("--no-browser", is_flag=True, help="Only print the link.")
def edit(paths: tuple[Path, ...], share: bool, address: str | None, port: int | None, no_browser: bool) -> None:
    """Make and change decks in a browser. With no deck, it opens your Cardpress folder."""
    import webbrowser

    from generator.cli.problems import ending_on_faults
    from generator.project.handed_in import editable_project, ready_home
    from generator.web.addresses import shared_address
    from generator.web.running import EditorList, RunningEditor, Served
    from generator.web.server import Server

    with ExitStack() as until_the_end:
        with ending_on_faults():
            project = editable_project(paths, shared=share)
            wanted = Served.at(paths or [ready_home()], project.decks)
            with EditorList() as editors:
                if first := editors.serving(wanted):
                    _point_to(first, wanted, share)
                    if not no_browser:
                        webbrowser.open(first.link_for(wanted))
                    return
                only = project.decks[0] if len(project.decks) == 1 else None
                server = Server(paths, only, port, shared_address(address) if share else "")
                until_the_end.enter_context(editors.listing(RunningEditor(server.link, server.site.name, wanted)))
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
    from generator.diagnostics import Fault

    site = server.site
    click.echo(server.link)
    show_hidden_decks(project)
    for location in project.decks:
        try:
            file = site.session_for(location).workspace.location.file
        except Exception as error:  # one deck never stops the others
            _note(f"{location.file} cannot be opened: {error.message if isinstance(error, Fault) else repr(error)}")
            continue
        if file != location.file:
            _note(f"{location.file} was converted earlier. You are editing {file}: build that one.")
    if site.sharing.is_on:
        if site.named:
            click.echo("That link is yours: it shows every deck, with a QR code. Give each group only its own:")
        for location in site.submissions(site.named).decks:
            click.echo(f"  {escape_for_terminal(location.name)}: {site.invitation(location).link}")
        click.echo(f"Students can type their group's code at {site.sharing.join_link}")
        click.echo("This is plain HTTP, without encryption. Use it only on a network that you trust.")
    for trouble in filter(None, (site.sharing.trouble, site.links.trouble)):
        _note(f"note: {trouble}")
    if site.named:
        _note("The editor runs until you press Ctrl+C here.")
    else:
        _note(f"Your decks are in {site.home}. If no page opens, copy the link above into your browser.")
        _note("Keep this window open while you work. To stop, press Stop Cardpress on the page, or Ctrl+C here.")


def _point_to(first: "RunningEditor", wanted: "Served", share: bool) -> None:
    from generator.diagnostics import listed

    click.echo(first.link_for(wanted))
    _note("Cardpress is already running, and that is its link. No second one was started.")
    cure = "press Ctrl+C where it runs, then run this command again."
    if left_out := first.served.lacks(wanted):
        _note(f"It does not have {listed(left_out)}. To open everything, {cure}")
    if share and not first.is_shared():
        _note(f"It is not shared. To let the class in, turn sharing on from its class page, or {cure}")


def _note(message: str) -> None:
    from generator.cli.problems import escape_for_terminal

    click.echo(escape_for_terminal(message), err=True)
