"""What a deck holds, what it takes to print, and how."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from generator.build.record import printed_file
from generator.build.result import Reprint, Result
from generator.cli.problems import escape_for_terminal
from generator.deck.model import Pile
from generator.diagnostics import listed, plural
from generator.geometry import MM
from generator.rules.seating import described

_MOST_NAMED, _MOST_CHANGES = 8, 30
_HOW_TO_PRINT = {
    "none": "Print the cards one-sided, {size}. For backs, add --backs duplex.",
    "duplex": "Print the cards two-sided, flipping on the {flip} edge, {size}.",
    "fold": "Print the cards one-sided, {size}. Fold each sheet on the dashed line, glue, then cut.",
    "separate": "Print the fronts {size}. Turn the stack on its {flip} edge, and print the backs. Try one sheet first.",
}


def show_summary(result: Result, building: bool) -> None:
    deck = result.deck
    found = [plural(result.count(kind), kind) for kind in ("error", "warning") if result.count(kind)]
    title = click.style(escape_for_terminal(deck.title), bold=True)
    if not result.ok and not result.files:
        click.echo(f"{title}: {listed(found, 'and')}.{' Nothing was written.' if building else ''}\n")
        return
    passed = [verdict for verdict in result.verdicts if not verdict.fault]
    state = [plural(deck.total, "card"), *([f"{plural(len(passed), 'check')} passed"] if passed else []), *found]
    click.echo(f"{title}: {', '.join(state)}.")
    table = Table("Pile", "Cards", "Counts", box=box.SIMPLE_HEAD, show_edge=False)
    table.columns[1].justify = "right"
    for pile in deck.piles:
        table.add_row(Text(escape_for_terminal(pile.id)), f"{pile.total:,}", Text(escape_for_terminal(_counts(pile))))
    Console(highlight=False).print(table)
    for line in (*_files(result), *_paper(result)):
        click.echo(f"  {escape_for_terminal(line)}")
    click.echo()


def show_class(results: Sequence[Result]) -> None:
    """One table of all the decks, each under the part of its path that tells it from the others."""
    paths = [os.path.abspath(result.deck.path) for result in results]  # noqa: PTH100
    shared = len(os.path.commonprefix(paths).rpartition(os.sep)[0]) + 1  # noqa: RUF071 (they may be on two drives)
    table = Table("Group", "Cards", "Sheets", "Errors", "Warnings", box=box.SIMPLE_HEAD, show_edge=False)
    table.columns[0].overflow = "fold"
    for column in table.columns[1:]:
        column.justify = "right"
    rows = [
        (each.deck.total, each.printing.sheets if each.printing else 0, each.count("error"), each.count("warning"))
        for each in results
    ]
    for path, result, numbers in zip(paths, results, rows, strict=True):
        table.add_row(
            Text(escape_for_terminal(path[shared:])), *(f"{n:,}" for n in numbers), style="" if result.ok else "red"
        )
    ready = f"{sum(result.ok for result in results)} of {len(results)} ready"
    table.add_row(ready, *(f"{sum(column):,}" for column in zip(*rows, strict=True)), style="bold")
    Console(highlight=False).print(table)


def _files(result: Result) -> Iterator[str]:
    if len(result.files) > _MOST_NAMED:
        yield f"Wrote {len(result.files):,} files into {os.path.commonpath([file.path for file in result.files])}"
        return
    for file in result.files:
        pages = f" ({plural(file.pages, 'page')})" if file.pages else ""
        yield f"Wrote {file.path}{pages}{file.advice and ': '}{file.advice}"
    if result.files and result.setup and result.setup.options.draft:
        yield "This is a draft: every card and page is marked DRAFT."
    if result.files and result.setup and result.setup.options.mark_printed:
        yield f"Marked as printed, in {printed_file(result.deck.location)}."


def _counts(pile: Pile) -> str:
    cards = [card for card in pile.cards if card.count]
    if len(cards) <= _MOST_NAMED:
        return ", ".join(f"{(card.name or card.id)[:30]} {card.count:,}" for card in cards)
    by_type: Counter[str] = Counter()
    for card in cards:
        by_type[card.type or "no type"] += card.count
    types = listed((f"{name} {number:,}" for name, number in by_type.items()), "and", _MOST_NAMED)
    return f"{len(cards):,} different cards" + (f": {types}" if any(card.type for card in cards) else "")


def _paper(result: Result) -> Iterator[str]:
    if not (setup := result.setup) or not (printing := result.printing):
        return
    options = setup.options
    if setup.tables:
        yield f"A class of {options.students} makes {described(setup.tables)}, so {plural(options.sets, 'set')}."
    if options.small or options.large_print or options.stock:
        yield f"The cards are laid out at {setup.card_size}."
    paper = f"{options.stock or printing.paper.title() + ' paper'}{', landscape' if printing.landscape else ''}"
    sets = f" in {printing.sets} sets" if printing.sets > 1 else ""
    sheets = f"{plural(printing.sheets, 'sheet')} of {paper}, {printing.per_sheet} to a sheet"
    if result.reprint:  # the whole deck's figures would only distract
        yield from _changes(result.reprint, paper)
        if not result.reprint.printing.cards:
            return
    else:
        yield f"{plural(printing.cards, 'card')}{sets} on {sheets}."
        if others := [need for need in result.needs[1:] if need.sheets]:
            named = listed((f"{need.file.removesuffix('.pdf')} {need.sheets:,}" for need in others), "and")
            yield f"With the documents ({named}), {sum(need.sheets for need in result.needs):,} sheets in all."
    yield _HOW_TO_PRINT[options.backs].format(flip=options.flip, size='at 100% (actual size, not "fit to page")')
    if options.two_sided and any(options.offset):
        yield "The backs are moved by {:g}mm,{:g}mm.".format(*(round(length / MM, 2) for length in options.offset))


def _changes(reprint: Reprint, paper: str) -> Iterator[str]:
    since = {"printed": "the build marked as printed", "built": "the last build"}.get(reprint.since)
    cards, sheets, *_ = reprint.printing
    amount = f"changed.pdf has {plural(cards, 'card')} on {plural(sheets, 'sheet')} of {paper}"
    amount = amount if cards else "no card to print, so there is no changed.pdf"
    yield f"Since {since}: {amount}." if since else f"There is no earlier build to compare with, so {amount}."
    if since and (lines := reprint.lines()):
        yield "In each set:" if reprint.printing.sets > 1 else "In the printed deck:"
        yield from (f"  {line}" for line in lines[:_MOST_CHANGES])
        if len(lines) > _MOST_CHANGES:
            yield f"  and {len(lines) - _MOST_CHANGES:,} more, which a build lists in changed.txt"
    if reprint.new_sets:
        yield f"It also has {plural(reprint.new_sets, 'new set')} in full."
