"""The report's pages on balance."""

from collections.abc import Iterator

from generator.balance.judge import judge_balance
from generator.balance.summary import summarize
from generator.deck.model import Deck
from generator.documents.blocks import Block, Body, Heading, ItemList, english, plain
from generator.documents.figures import Bar, bar_chart
from generator.documents.pen import Pen
from generator.documents.scatter import scatter_chart


def balance_blocks(deck: Deck, pen: Pen) -> Iterator[Block]:
    """They start a page of their own, so the pages before them never move."""
    summary = summarize(judge_balance(deck))
    if not summary:
        return
    at = deck.places.key("report")
    yield Heading(english(plain("Balance", at)), 1)
    yield Heading(english(plain("Are the cards fair?", at)), 2)
    if summary.findings:
        yield ItemList([("•", [Body(english(plain(line, at)))]) for line in summary.findings], at)
    yield Body(english(plain(summary.caveat, at)))
    for scatter in summary.scatters:
        yield Heading(english(plain(scatter.title, at)), 3)
        yield scatter_chart(scatter, pen, at)
        yield Body(english(plain(scatter.note, at)))
    for chart in summary.bars:
        yield Heading(english(plain(chart.title, at)), 3)
        yield bar_chart([Bar(plain(row.label, at), row.value, row.shown) for row in chart.rows], pen, at)
        yield Body(english(plain(chart.note, at)))
