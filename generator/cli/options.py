"""The options that commands share, and help that shows them in groups."""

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
    "-o", "--out", metavar="DIR", default="out", type=click.Path(path_type=Path), help="Where files go. Default: out."
)

# Each option's name, what follows it (nothing, for a switch), and its help.
_GROUPS = {
    "For a class": (
        ("--students", "N", "Work out the tables, and print a set for each."),
        ("--sets", "N", "Print N sets, each with its letter."),
        ("--require", "FILE", "Add an assignment's checks to every deck."),
    ),
    "Paper and toner": (
        ("--paper", "SIZE", "letter, a4, legal, a3 or tabloid."),
        ("--ink", "full|low", "Low is black line art, for a copier."),
        ("--small", "", "Sixteen or more cards to a page."),
        ("--large-print", "", "Larger, in Atkinson Hyperlegible."),
        ("--stock", "NAME", "A perforated sheet, like avery-5371."),
        ("--bleed", "3mm", "Extra colour around each card."),
        ("--guides", "KIND", "lines along the cuts, or only corners."),
        ("--booklet", "", "A half-size rulebook, for folding."),
    ),
    "Backs": (
        ("--backs", "KIND", "none, duplex, fold or separate."),
        ("--flip", "long|short", "The edge on which the printer turns a sheet."),
        ("--offset", "1mm,-1mm", "Move the backs. See cardpress calibrate."),
    ),
    "Just a part": (
        ("--changed", "", "Also write changed.pdf: what needs reprinting."),
        ("--mark-printed", "", "Remember this build as printed."),
        ("--card", "NAME", "Only this card. May be repeated."),
        ("--pile", "NAME", "Only this pile. May be repeated."),
        ("--blank", "N", "N cards to write on, for each pile."),
        ("--only", "FILES", "Of cards, rulebook, stat-sheets and report."),
    ),
    "Mistakes": (
        ("--draft", "", "Print despite errors, marked DRAFT."),
        ("--strict", "", "Treat warnings as errors."),
    ),
}


def deck_options(command: Command) -> Command:
    for name, value, words in reversed([option for group in _GROUPS.values() for option in group]):
        kind: dict[str, Any] = {"metavar": value} if value else {"is_flag": True, "default": None}
        command = click.option(name, help=words, multiple=name in ("--card", "--pile"), **kind)(command)
    return decks_argument(out_option(json_option(command)))


class GroupedHelp(click.Command):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        titles = {option[0]: title for title, group in _GROUPS.items() for option in group}
        sections: dict[str, list[tuple[str, str]]] = {title: [] for title in ("Options", *_GROUPS)}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections[titles.get(parameter.opts[0], "Options")].append((row[0].ljust(18), row[1]))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)
