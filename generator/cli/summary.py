"""What a deck holds, what it takes to print, and how."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence

import click

from generator.build.outputs import CHANGE_LIST, CHANGED
from generator.build.result import Printing, Reprint, Result, SizeUse
from generator.cli.pile_table import PileRow, show_piles
from generator.cli.problems import escape_for_terminal
from generator.deck.model import Pile
from generator.diagnostics import Severity, listed, plural
from generator.geometry import MM
from generator.options import Backs, activity_file
from generator.rules.seating import described

_MOST_NAMED = 8
_MOST_CHANGES = 30
_LONGEST_NAME = 30
_SINCE = {"printed": "the build marked as printed", "built": "the last build"}
_HOW_TO_PRINT: dict[Backs, str] = {
    "none": "Print the cards one-sided, {size}.",
    "duplex": "Print the cards two-sided, flipping on the {flip} edge, {size}.",
    "fold": "Print the cards one-sided, {size}. Fold each sheet on the dashed line, glue, then cut.",
    "separate": "Print the fronts {size}. Turn the stack on its {flip} edge, and print the backs. Try one sheet first.",
}
_SIDES: dict[Backs, str] = {
    "none": "One-sided.",
    "duplex": "Two-sided, flipping on the {flip} edge.",
    "fold": "One-sided. Fold on the dashed line, glue, then cut.",
    "separate": "Turn the stack on its {flip} edge, and print the backs.",
}
_ACTUAL_SIZE = 'at 100% (actual size, not "fit to page")'


def show_summary(result: Result, writes: bool) -> None:
    deck = result.deck
    severities: tuple[Severity, ...] = ("error", "warning")
    found = [plural(result.count(severity), severity) for severity in severities if result.count(severity)]
    title = click.style(escape_for_terminal(deck.title), bold=True)
    if not result.ok and not result.files:
        ending = " Nothing was written." if writes else ""
        click.echo(f"{title}: {listed(found, 'and')}.{ending}")
        _show_understood(result)
        click.echo()
        return
    facts = [plural(deck.total, "row" if result.activities else "card")]
    if passed := sum(not verdict.fault for verdict in result.verdicts):
        facts.append(f"{plural(passed, 'check')} passed")
    click.echo(f"{title}: {', '.join(facts + found)}.")
    _show_understood(result)
    if not result.activities:  # they print in place of these piles
        show_piles([_pile_row(pile) for pile in deck.piles])
    for line in (*_files(result), *_paper(result), *_how_to_play(result)):
        click.echo(f"  {escape_for_terminal(line)}")
    click.echo()


def _pile_row(pile: Pile) -> PileRow:
    return PileRow(escape_for_terminal(pile.id), f"{pile.total:,}", escape_for_terminal(_counts(pile)))


def _show_understood(result: Result) -> None:
    for line in result.deck.understood:
        shown = _about_rows(line) if result.activities else line
        click.echo(f"  {escape_for_terminal(shown)}.")


def _about_rows(line: str) -> str:
    """An activity does not print the two-sided cards that the list was read as."""
    line = line.replace("two-sided card", "row")
    return line.replace("on the front", "as the question").replace("on the back", "as the answer")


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


def _files(result: Result) -> Iterator[str]:
    if len(result.files) > _MOST_NAMED and not result.activities:
        yield f"Wrote {len(result.files):,} files into {os.path.commonpath([file.path for file in result.files])}"
        return
    for file in result.files:
        if _counts_each_file(result) and file.path.name in result.printings:
            yield f"Wrote {file.path}: {_pieces(file.path.name, result.printings[file.path.name])}"
            continue
        pages = f" ({plural(file.pages, 'page')})" if file.pages else ""
        advice = f": {file.advice}" if file.advice else ""
        yield f"Wrote {file.path}{pages}{advice}"
    if result.files and result.setup and result.setup.options.draft:
        yield "This is a draft: every card and page is marked DRAFT."
    if result.marked_in:
        yield f"Marked as printed, in {result.marked_in}."
    if result.files and result.setup and result.setup.options.unmark:
        yield f"The last mark is taken back, which leaves {plural(result.setup.history.marks, 'mark')}."
        if result.setup.history.taken_back[0].repeats:
            yield "That mark had changed nothing, so the same cards still count as printed."
        yield "To bring it back, use --undo-unmark."
    if result.files and result.setup and result.setup.options.undo_unmark:
        yield f"The mark is back, which makes {plural(result.setup.history.marks, 'mark')}."


def _counts(pile: Pile) -> str:
    cards = [card for card in pile.cards if card.count]
    if len(cards) <= _MOST_NAMED:
        return ", ".join(_counted(card.name or card.id, card.count) for card in cards)
    by_type: Counter[str] = Counter()
    for card in cards:
        by_type[card.type or "no type"] += card.count
    types = listed((_counted(name, number) for name, number in by_type.items()), "and", _MOST_NAMED)
    return f"{len(cards):,} different cards" + (f": {types}" if any(card.type for card in cards) else "")


def _counted(name: str, count: int) -> str:
    """The brackets keep the count apart from a name that ends in a number."""
    return f"{name[:_LONGEST_NAME]} ({count:,})"


def _paper(result: Result) -> Iterator[str]:
    setup = result.setup
    printing = result.printing
    if not setup or not printing:
        return
    options = setup.options
    if setup.tables:
        yield f"A class of {options.students} makes {described(setup.tables)}, so {plural(options.sets, 'set')}."
    if _counts_each_file(result):
        yield from _activity_paper(result, options.stock or f"{printing.paper.title()} paper")
        return
    if options.small or options.large_print or options.stock:
        yield f"The cards are laid out at {listed((str(use.format) for use in printing.sizes), 'and')}."
    paper = options.stock or f"{printing.paper.title()} paper"
    if printing.landscape:
        paper += ", landscape"
    sets = f" in {printing.sets} sets" if printing.sets > 1 else ""
    sheets = f"{plural(printing.sheets, 'sheet')} of {paper}"
    if result.reprint:  # the whole deck's figures would only distract
        yield from _changes(result.reprint, paper, options.again)
        if not result.reprint.in_files.printing.cards:
            return
    else:
        if len(printing.sizes) > 1:
            yield f"{plural(printing.cards, 'piece')}{sets} on {sheets}:"
            yield from map(_size_use, printing.sizes)
        else:
            yield f"{plural(printing.cards, 'card')}{sets} on {sheets}, {printing.per_sheet} to a sheet."
        yield from _spare_room(printing)
        if others := [need for need in result.needs[1:] if need.sheets]:
            named = listed((f"{need.file.removesuffix('.pdf')} {need.sheets:,}" for need in others), "and")
            yield f"With the documents ({named}), {sum(need.sheets for need in result.needs):,} sheets in all."
    backs = result.reprint.in_files.printing.backs if result.reprint else printing.backs
    yield _HOW_TO_PRINT[backs].format(flip=options.flip, size=_ACTUAL_SIZE) + _offer_of_backs(result, backs)
    if options.two_sided and any(options.offset):
        across, down = (round(length / MM, 2) for length in options.offset)
        yield f"The backs are moved by {across:g}mm,{down:g}mm."


def _size_use(use: SizeUse) -> str:
    pieces = plural(use.cards, use.format.noun)
    size = str(use.size) if use.format.is_rectangle else f"{round(use.size.width / MM, 2):g} mm"
    return f"  {pieces} of {size} on {plural(use.sheets, 'sheet')}, {use.per_sheet} to a sheet"


def _spare_room(printing: Printing) -> Iterator[str]:
    """Tokens get lost, so spare ones are worth having."""
    each_set = " in each set" if printing.sets > 1 else ""
    for use in printing.sizes:
        if use.spare and not use.format.is_rectangle:
            yield f"The sheets of {use.format}s have room for {use.spare} more{each_set}."


def _offer_of_backs(result: Result, backs: Backs) -> str:
    """An activity that needs backs has them already."""
    return " For backs, add --backs duplex." if backs == "none" and not result.activities else ""


def _counts_each_file(result: Result) -> bool:
    return bool(result.activities and result.printings and not result.reprint)


def _pieces(file: str, printing: Printing) -> str:
    pieces = plural(printing.cards, "tile" if file == activity_file("dominoes") else "card")
    sides = _SIDES[printing.backs].format(flip=printing.flip)
    return f"{pieces} on {plural(printing.sheets, 'sheet')}, {printing.per_sheet} to a sheet. {sides}"


def _activity_paper(result: Result, paper: str) -> Iterator[str]:
    written = {file.path.name for file in result.files}
    yield from (f"{file}: {_pieces(file, each)}" for file, each in result.printings.items() if file not in written)
    total = sum(need.sheets for need in result.needs)
    others = sum(need.sheets for need in result.needs if need.file not in result.printings)
    documents = f", of which {others:,} for keys and other pages" if others else ""
    yield f"{plural(total, 'sheet')} of {paper} in all{documents}. Print {_ACTUAL_SIZE}."


def _how_to_play(result: Result) -> Iterator[str]:
    """The others have it in their keys."""
    for activity, game in result.activities:
        if not game.key:
            yield f"How to play {activity.name}:"
            yield from (f"  {step}" for step in game.how_to_play)


def _changes(found: Reprint, paper: str, again: bool) -> Iterator[str]:
    reprint = found.in_files
    printing = reprint.printing
    if printing.cards:
        amount = f"{CHANGED.file} has {plural(printing.cards, 'card')} on {plural(printing.sheets, 'sheet')} of {paper}"
    else:
        amount = "no card to print"
    if found.kept and found.since:
        yield f"Nothing is new since {_SINCE[found.since]}, so the last reprint is kept: {amount}."
        yield "If you have printed that already, there is nothing to do."
    elif again:
        yield f"The last reprint again, with any changes since: {amount}."
    elif reprint.since:
        yield f"Since {_SINCE[reprint.since]}: {amount}."
    else:
        yield f"There is no earlier build to compare with, so {amount}."
    if reprint.reason:
        yield f"Every card looks different: {reprint.reason}."
    if reprint.since and (lines := reprint.card_lines()):
        yield "In each printed set:" if reprint.printing.sets > 1 else "In the printed deck:"
        yield from (f"  {line}" for line in lines[:_MOST_CHANGES])
        if len(lines) > _MOST_CHANGES:
            yield f"  and {len(lines) - _MOST_CHANGES:,} more, which a build lists in {CHANGE_LIST.file}"
    yield from (f"{line}." for line in reprint.other_lines())
