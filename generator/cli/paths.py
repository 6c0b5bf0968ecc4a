"""Paths as people type them. Windows shells leave `*`, `?` and `~` to the program, and other shells fill them in."""

import glob
import os
from pathlib import Path

import click

from generator import naming


def decks_meant(_context: click.Context, _parameter: click.Parameter, typed: tuple[Path, ...]) -> tuple[Path, ...]:
    return tuple(path for each in typed for path in _matches(each))


def deck_meant(_context: click.Context, _parameter: click.Parameter, typed: Path | None) -> Path | None:
    if typed is None:
        return None
    first, *others = _matches(typed)
    if others:
        raise click.UsageError(
            f"that name fits {len(others) + 1} files, and this command takes one deck; name just one"
        )
    return first


def file_meant(_context: click.Context, _parameter: click.Parameter, typed: str | None) -> str | None:
    return _with_home(typed) if typed else typed


def folder_meant(_context: click.Context, _parameter: click.Parameter, typed: Path) -> Path:
    return Path(_with_home(str(typed)))


def out_meant(context: click.Context, parameter: click.Parameter, typed: Path) -> Path:
    """One that cannot be made is refused before any work is done."""
    from generator.cli.problems import escape_for_terminal
    from generator.diagnostics import Fault
    from generator.safe_write.folder_names import check_folder_name

    folder = folder_meant(context, parameter, typed)
    try:
        check_folder_name(folder)
    except Fault as fault:
        raise click.BadParameter(escape_for_terminal(f"{fault.message}; {fault.hint}")) from None
    return folder


def _with_home(typed: str) -> str:
    if naming.ON_WINDOWS and Path(typed).parts[:1] == ("~",) and not os.path.lexists(typed):
        return str(Path(typed).expanduser())
    return typed


def _matches(typed: Path) -> list[Path]:
    """A name that exists means itself, and so does one that fits nothing. Square brackets are never a pattern."""
    if not naming.ON_WINDOWS or os.path.lexists(typed):
        return [typed]
    name = _with_home(os.path.expandvars(typed))
    found = glob.glob(name.replace("[", "[[]"), recursive=True)  # noqa: PTH207 (Path's takes no whole paths)
    return sorted(map(Path, found)) or [typed]
