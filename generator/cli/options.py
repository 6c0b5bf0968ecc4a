"""The options that `check` and `build` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
decks_argument = click.argument(
    "paths", metavar="DECK...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
out_option = click.option(
    "-o", "--out", metavar="DIR", default="out", type=click.Path(path_type=Path), help="Default: out."
)
_SHARED = (
    decks_argument,
    click.option("--only", metavar="cards,rulebook,stat-sheets,report", help="Make only these files."),
    click.option("--paper", metavar="SIZE", help="letter, a4, legal, a3 or tabloid. Default: that of your region."),
    click.option("--backs", metavar="none|duplex", help="Print the cards' backs too. Default: only if they have text."),
    click.option("--flip", metavar="long|short", help="The edge on which the printer turns the sheet. Default: long."),
    click.option("--bleed", metavar="3mm", help="Extra colour around each card, to be cut off."),
    click.option("--guides", metavar="lines|corners", help="Faint lines along the cuts, or only crosses."),
    click.option("--booklet", is_flag=True, default=None, help="Make the rulebook half size, for folding."),
    click.option("--draft", is_flag=True, default=None, help="Print what can be printed despite errors, marked DRAFT."),
    click.option("--strict", is_flag=True, help="Treat warnings as errors."),
    json_option,
)


def deck_options(command: Command) -> Command:
    for option in reversed(_SHARED):
        command = option(command)
    return command
