"""What a deck holds, what it takes to print, and how."""

import os
from collections import Counter

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from generator.build.result import Printing, Result
from generator.cli.problems import harmless
from generator.deck.model import Pile
from generator.diagnostics import listed, plural

_MOST_NAMED = 8


def show_summary(result: Result, building: bool) -> None:
    deck = result.deck
    found = [plural(result.count(kind), kind) for kind in ("error", "warning") if result.count(kind)]
    title = click.style(harmless(deck.title), bold=True)
    if not result.ok and not result.files:
        click.echo(f"{title}: {listed(found, 'and')}.{' Nothing was written.' if building else ''}\n")
        return
    passed = [verdict for verdict in result.verdicts if not verdict.fault]
    state = [plural(deck.total, "card"), *([f"{plural(len(passed), 'check')} passed"] if passed else []), *found]
    click.echo(f"{title}: {', '.join(state)}.")
    table = Table("Pile", "Cards", "Counts", box=box.SIMPLE_HEAD, show_edge=False)
    table.columns[1].justify = "right"
    for pile in deck.piles:
        table.add_row(Text(harmless(pile.id)), f"{pile.total:,}", Text(harmless(_counts(pile))))
    Console(highlight=False).print(table)
    if len(result.files) > _MOST_NAMED:
        click.echo(
            f"  Wrote {len(result.files):,} files into {harmless(os.path.commonpath([f.path for f in result.files]))}"
        )
    for file in result.files if len(result.files) <= _MOST_NAMED else ():
        pages = f" ({plural(file.pages, 'page')})" if file.pages else ""
        click.echo(f"  Wrote {harmless(str(file.path))}{pages}{file.advice and ': '}{file.advice}")
    if result.draft and result.files:
        click.echo("  This is a draft: every card and page is marked DRAFT.")
    if result.printing:
        click.echo(_advice(result.printing))
    click.echo()


def _counts(pile: Pile) -> str:
    cards = [card for card in pile.cards if card.count]
    if len(cards) <= _MOST_NAMED:
        return ", ".join(f"{(card.name or card.id)[:30]} {card.count:,}" for card in cards)
    by_type: Counter[str] = Counter()
    for card in cards:
        by_type[card.type or "no type"] += card.count
    types = listed((f"{name} {number:,}" for name, number in by_type.items()), "and", _MOST_NAMED)
    return f"{len(cards):,} different cards" + (f": {types}" if any(card.type for card in cards) else "")


def _advice(printing: Printing) -> str:
    paper = f"{printing.paper.title()} paper{', landscape' if printing.landscape else ''}"
    sides = f"two-sided, flipping on the {printing.flip} edge" if printing.backs == "duplex" else "one-sided"
    return (
        f"  {plural(printing.cards, 'card')} on {plural(printing.sheets, 'sheet')} of {paper}, "
        f"{printing.per_sheet} to a sheet.\n"
        f'  Print the cards {sides}, at 100% (actual size, not "fit to page").'
        f"{' For backs, add --backs duplex.' if printing.backs == 'none' else ''}"
    )
