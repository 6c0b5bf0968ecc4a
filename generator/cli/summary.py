"""A deck's summary: what it holds, and the files that were written."""

import os
from collections import Counter
from collections.abc import Iterator

import click

from generator.build.result import Result
from generator.cli.paper import counts_each_file, paper_lines, pieces_in
from generator.cli.pile_table import PileRow, show_piles
from generator.cli.problems import escape_for_terminal
from generator.deck.model import Pile
from generator.diagnostics import Severity, listed, plural

_MOST_NAMED = 8
_LONGEST_NAME = 30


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
    for line in (*_files(result), *paper_lines(result), *_how_to_play(result)):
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


def _files(result: Result) -> Iterator[str]:
    if len(result.files) > _MOST_NAMED and not result.activities:
        yield f"Wrote {len(result.files):,} files into {os.path.commonpath([file.path for file in result.files])}"
        return
    for file in result.files:
        if counts_each_file(result) and file.path.name in result.printings:
            yield f"Wrote {file.path}: {pieces_in(file.path.name, result.printings[file.path.name])}"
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


def _how_to_play(result: Result) -> Iterator[str]:
    """The others have it in their keys."""
    for activity, game in result.activities:
        if not game.key:
            yield f"How to play {activity.name}:"
            yield from (f"  {step}" for step in game.how_to_play)
