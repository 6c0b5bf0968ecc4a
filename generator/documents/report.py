"""The teacher's report: checks, counts, odds, and every design once."""

from collections.abc import Iterator, Sequence

from generator.deck.model import Deck
from generator.diagnostics import Position, plural
from generator.documents.blocks import Block, Body, Heading, Table, marked, plain
from generator.documents.figures import Bar, bar_chart, gallery
from generator.documents.parts import DRAWS, Parts, pile_heading, tally
from generator.documents.pen import Pen
from generator.layout.faces import CardFaces
from generator.rules.verdicts import Verdict

_MOST_BARS = 40


def report_blocks(
    deck: Deck, verdicts: Sequence[Verdict], faces: Sequence[CardFaces], parts: Parts, pen: Pen
) -> Iterator[Block]:
    """Needs a budget in use."""
    at = deck.entries.key_at("report")
    designs = sum(1 for _, card in deck.cards() if card.count)
    subtitle = plain(f"Deck report · {plural(deck.total, 'card')} · {plural(designs, 'design')}", at)
    yield Heading(marked(deck.title, deck.entries.at("title")), 1, subtitle)
    yield from _checks(verdicts, at)
    yield from _counts(deck, pen, at)
    yield from _odds(deck, parts, pen, at)
    if faces:
        yield Heading(plain("Every design", at), 2)
        frames = [*(each.front for each in faces), *dict.fromkeys(each.back for each in faces if each.back)]
        yield gallery(frames, deck.card_size.width * 0.46, at, wide=True)


def _checks(verdicts: Sequence[Verdict], at: Position) -> Iterator[Block]:
    yield Heading(plain("Checks", at), 2)
    if not verdicts:
        yield Body(plain("This deck states no totals, deal or checks, so there is nothing to add up.", at))
        return
    rows = [
        [
            plain("✗ Fails" if verdict.fault else "✓ Holds", at, bold=True),
            plain(verdict.claim[:1].upper() + verdict.claim[1:] if verdict.claim[:4] == "the " else verdict.claim, at),
            plain(verdict.sum, verdict.position),
        ]
        for verdict in verdicts
    ]
    yield Table([plain(heading, at) for heading in ("Result", "Check", "Sum")], rows, ["start"] * 3)


def _counts(deck: Deck, pen: Pen, at: Position) -> Iterator[Block]:
    yield Heading(plain("Counts", at), 2)
    piles = [pile for pile in deck.piles if pile.total]
    charts = [(plain("By pile", at), [(pile.title, pile.total) for pile in piles])] if len(piles) > 1 else []
    for pile in piles:
        if any(card.type for card in pile.cards):
            charts.append(
                (marked(f"{pile.title or 'All cards'}, by type", at), tally(pile.cards, "type").most_common())
            )
        charts.append((marked(f"{pile.title or 'All cards'}, by card", at), tally(pile.cards, "card").most_common()))
    for heading, bars in charts:
        total = sum(number for _, number in bars)
        if rest := bars[_MOST_BARS:]:
            bars = [*bars[:_MOST_BARS], (f"{len(rest):,} others", sum(number for _, number in rest))]
        yield Heading(heading, 3)
        yield bar_chart([Bar(marked(name, at), n, f"{n:,} ({n / total:.0%})") for name, n in bars], pen, at)


def _odds(deck: Deck, parts: Parts, pen: Pen, at: Position) -> Iterator[Block]:
    settings = deck.entries.get("report")
    wanted = settings if isinstance(settings, dict) else {}
    yield Heading(plain("Chance of drawing", at), 2)
    yield Body(plain("The chance of at least one copy in so many draws from the full, shuffled pile.", at))
    with pen.problems.at(at):
        for pile in deck.piles:
            kinds = ("type", "card") if any(card.type for card in pile.cards) else ("card",)
            tables = [parts.draw_odds(pile.id, wanted.get("draws", DRAWS), by).blocks(at) for by in kinds]
            if pile.total:
                yield Heading(pile_heading(pile, at), 3)
                yield from (block for table in tables for block in table)
    if dice := wanted.get("dice"):
        with pen.problems.at(at):
            table = parts.dice_odds(*([dice] if isinstance(dice, str) else dice), exact=True).blocks(at)
            yield Heading(plain("Dice against dice", at), 2)
            yield Body(
                plain("The exact chance that the row's dice sum higher than the column's. Ties are rolled again.", at)
            )
            yield from table
