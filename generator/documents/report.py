"""The teacher's report: checks, counts, odds, every design once, and balance."""

from collections.abc import Iterator, Sequence

from generator.deck.model import Deck, Pile
from generator.deck.settings import Report
from generator.diagnostics import Position, plural
from generator.documents.balance import balance_blocks
from generator.documents.blocks import Block, Body, Heading, RichText, Table, english, marked, plain
from generator.documents.figures import Bar, bar_chart, galleries
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.tallies import Grouping, pile_heading, tally
from generator.layout.faces import CardFaces
from generator.rules.verdicts import Verdict

_MOST_BARS = 40
_GALLERY_SCALE = 0.46  # of a card's real size


def report_blocks(
    deck: Deck, verdicts: Sequence[Verdict], faces: Sequence[CardFaces], parts: Parts, pen: Pen
) -> Iterator[Block]:
    """Needs a budget in use."""
    at = deck.places.key("report")
    designs = sum(1 for _, card in deck.cards() if card.count)
    subtitle = english(plain(f"Deck report · {plural(deck.total, deck.noun)} · {plural(designs, 'design')}", at))
    yield Heading(marked(deck.title, deck.places.value("title"), deck.maths), 1, subtitle)
    yield from _checks(verdicts, at)
    yield from _counts(deck, pen, at)
    yield from _odds(deck, parts, pen, at)
    if faces:
        yield Heading(english(plain("Every design", at)), 2)
        frames = [*(each.front for each in faces), *dict.fromkeys(each.back for each in faces if each.back)]
        yield from galleries(frames, _GALLERY_SCALE, at, wide=True)
    if not deck.playtest:  # a game that bots can play gets these pages with its playtest
        yield from balance_blocks(deck, pen)


def _checks(verdicts: Sequence[Verdict], at: Position) -> Iterator[Block]:
    yield Heading(english(plain("Checks", at)), 2)
    if not verdicts:
        yield Body(english(plain("This deck states no totals, deal or checks, so there is nothing to add up.", at)))
        return
    rows = []
    for verdict in verdicts:
        claim = verdict.claim
        if claim.startswith("the "):  # one of our own sentences, not a user's expression
            claim = "T" + claim[1:]
        result = english(plain("✗ Fails" if verdict.fault else "✓ Holds", at, bold=True))
        rows.append([result, english(plain(claim, at)), english(plain(verdict.sum, verdict.position))])
    yield Table([english(plain(heading, at)) for heading in ("Result", "Check", "Sum")], rows, ["start"] * 3)


def _counts(deck: Deck, pen: Pen, at: Position) -> Iterator[Block]:
    yield Heading(english(plain("Counts", at)), 2)
    piles = [pile for pile in deck.piles if pile.total]
    if len(piles) > 1:
        totals = [(pile.title, pile.total) for pile in piles]
        yield from _chart(english(plain("By pile", at)), totals, pen, at, deck.maths)
    for pile in piles:
        for by in _groupings(pile):
            heading = marked(f"{pile.title or 'All cards'}, by {by}", at, deck.maths)
            yield from _chart(heading, tally(pile.cards, by).most_common(), pen, at, deck.maths)


def _groupings(pile: Pile) -> tuple[Grouping, ...]:
    return ("type", "card") if any(card.type for card in pile.cards) else ("card",)


def _chart(heading: RichText, counts: list[tuple[str, int]], pen: Pen, at: Position, maths: bool) -> Iterator[Block]:
    total = sum(count for _, count in counts)
    if rest := counts[_MOST_BARS:]:
        counts = [*counts[:_MOST_BARS], (plural(len(rest), "other"), sum(count for _, count in rest))]
    bars = [Bar(marked(name, at, maths), count, f"{count:,} ({count / total:.0%})") for name, count in counts]
    yield Heading(heading, 3)
    yield bar_chart(bars, pen, at)


def _odds(deck: Deck, parts: Parts, pen: Pen, at: Position) -> Iterator[Block]:
    report = deck.report or Report()
    yield Heading(english(plain("Chance of drawing", at)), 2)
    yield Body(english(plain("The chance of at least one copy in so many draws from the full, shuffled pile.", at)))
    with pen.problems.at(at):
        for pile in deck.piles:
            tables = [parts.draw_odds(pile.id, report.draws, by).blocks(at) for by in _groupings(pile)]
            if pile.total:
                yield Heading(pile_heading(pile, at, deck.maths), 3)
                yield from (block for table in tables for block in table)
    if report.dice:
        with pen.problems.at(at):
            table = parts.dice_odds(*report.dice, exact=True).blocks(at)
            yield Heading(english(plain("Dice against dice", at)), 2)
            note = "The exact chance that the row's dice sum higher than the column's. Ties are rolled again."
            yield Body(english(plain(note, at)))
            yield from table
