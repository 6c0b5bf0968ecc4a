"""The options that commands share, and help that shows them in groups. Print options come from generator/options.py."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from generator.cli.paths import decks_meant, file_meant, out_meant
from generator.options import DECLARED, SAVED, Choices, HelpGroup, flag_of, parse_options
from generator.source.overrides import OVERRIDES, Overrides, flag_name, take_overrides

Command = TypeVar("Command", bound=Callable[..., Any])

_FLAG_WIDTH = 18  # so that the help lines up from group to group
_EXAMPLES = {"--as": "loop", "--shuffle": "2", "--students": "28", "--sets": "7"}


class _GroupedOption(click.Option):
    def __init__(self, *flags: Any, group: HelpGroup, **settings: Any) -> None:
        super().__init__(*flags, **settings)
        self.group = group


json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
decks_argument = click.argument(
    "paths",
    metavar="DECK...",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path, readable=False),
    callback=decks_meant,
)
out_option = click.option(
    "-o",
    "--out",
    metavar="DIR",
    default="out",
    type=click.Path(path_type=Path),
    callback=out_meant,
    help="Where files go. Default: out.",
)
_require_option = click.option(
    "--require",
    cls=_GroupedOption,
    group="For a class",
    metavar="FILE",
    callback=file_meant,
    help="Add an assignment's checks to every deck.",
)


def deck_options(command: Command) -> Command:
    """All that `check` and `build` share."""
    command = override_options(_require_option(command))
    for name in reversed(list(DECLARED)):  # click lists the last one added first
        command = _print_option(name)(command)
    return decks_argument(out_option(json_option(command)))


def export_options(command: Command) -> Command:
    for name in ("students", "shuffle", "activity", "theme"):
        command = _print_option(name)(command)
    return command


def override_options(command: Command) -> Command:
    for name, override in reversed(OVERRIDES.items()):
        command = click.option(
            f"--{flag_name(name)}",
            name,
            cls=_GroupedOption,
            group="Reading a list",
            metavar=override.metavar,
            multiple=name in ("columns", "ignore"),
            help=override.help,
        )(command)
    return command


def overrides_from(options: dict[str, Any]) -> Overrides:
    """Takes them out of `options`."""
    try:
        return take_overrides(options)
    except ValueError as error:
        raise click.UsageError(f"--{error}") from None


def printer_options(command: Command) -> Command:
    """Those that `calibrate` can save."""
    for name in reversed(SAVED):
        command = click.option(flag_of(name), metavar=DECLARED[name].metavar, help=DECLARED[name].help)(command)
    return command


def choices_from(options: Mapping[str, Any]) -> Choices:
    try:
        return parse_options(options)
    except ValueError as error:
        raise click.UsageError(f"--{error}") from None


def _print_option(name: str) -> Callable[[Command], Command]:
    """One that is left out gives None, so that the deck's own choice counts."""
    option = DECLARED[name]
    if option.metavar:
        kind: dict[str, Any] = {"metavar": option.metavar, "multiple": option.repeats}
    else:
        kind = {"is_flag": True, "default": None}
    return click.option(flag_of(name), name, cls=_GroupedOption, group=option.group, help=option.help, **kind)


class GroupedHelp(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.BadOptionUsage as error:
            example = _EXAMPLES.get(error.option_name)
            if not example:
                raise
            raise click.UsageError(
                f"{error.option_name} needs a value, like {error.option_name} {example}", ctx
            ) from None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections: dict[str, list[tuple[str, str]]] = {title: [] for title in ("Options", *get_args(HelpGroup))}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                flags, words = row
                heading = parameter.group if isinstance(parameter, _GroupedOption) else "Options"
                sections[heading].append((flags.ljust(_FLAG_WIDTH), words))
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)
