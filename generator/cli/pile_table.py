"""The table of a deck's piles. Every run shows it, and loading rich for it would take a twentieth of a build."""

import shutil
import sys
from collections.abc import Sequence
from typing import NamedTuple

import click

from generator.cli.problems import width_in_terminal

_GAP = "   "
_EDGE = " "
_NARROWEST_COUNTS = 20


class PileRow(NamedTuple):
    pile: str
    cards: str
    counts: str


_HEADINGS = PileRow("Pile", "Cards", "Counts")


def show_piles(rows: Sequence[PileRow]) -> None:
    """The last column takes the room that the others leave."""
    pile, cards, counts = (max(map(width_in_terminal, column)) for column in zip(_HEADINGS, *rows, strict=True))
    taken = pile + cards + 2 * len(_GAP + _EDGE)
    counts = min(counts, max(shutil.get_terminal_size().columns - taken, _NARROWEST_COUNTS))

    def line(row: PileRow) -> str:
        return _EDGE + _GAP.join((_padded(row.pile, pile), row.cards.rjust(cards), _padded(row.counts, counts))) + _EDGE

    click.secho(line(_HEADINGS), bold=True)
    rule = "─" if sys.stdout.encoding.lower().startswith("utf") else "-"
    click.echo(rule * (taken + counts))
    for row in rows:
        first, *others = _wrapped(row.counts, counts)
        click.echo(line(row._replace(counts=first)))
        for other in others:
            click.echo(line(PileRow("", "", other)))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - width_in_terminal(text))


def _wrapped(text: str, width: int) -> list[str]:
    """textwrap counts characters, but a Chinese one is two columns wide."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if width_in_terminal(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
