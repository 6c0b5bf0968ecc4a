"""The table of a whole class."""

import os
from collections.abc import Sequence

from generator.build.result import Result
from generator.cli.problems import escape_for_terminal


def show_class(results: Sequence[Result]) -> None:
    """One table of all the decks, each under the part of its path that tells it from the others."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    paths = [os.path.abspath(result.deck.path) for result in results]  # noqa: PTH100
    shared = len(os.path.commonprefix(paths).rpartition(os.sep)[0]) + 1  # noqa: RUF071 (they may be on two drives)
    table = Table("Group", "Cards", "Sheets", "Errors", "Warnings", box=box.SIMPLE_HEAD, show_edge=False)
    table.columns[0].overflow = "fold"
    for column in table.columns[1:]:
        column.justify = "right"
    rows = [_class_row(result) for result in results]
    for path, result, numbers in zip(paths, results, rows, strict=True):
        group = Text(escape_for_terminal(path[shared:]))
        table.add_row(group, *(f"{number:,}" for number in numbers), style="" if result.ok else "red")
    ready = f"{sum(result.ok for result in results)} of {len(results)} ready"
    table.add_row(ready, *(f"{sum(column):,}" for column in zip(*rows, strict=True)), style="bold")
    Console(highlight=False, emoji=False).print(table)


def _class_row(result: Result) -> list[int]:
    sheets = result.printing.sheets if result.printing else 0
    return [result.deck.total, sheets, result.count("error"), result.count("warning")]
