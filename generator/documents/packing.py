"""The packing list for one set's envelope: what must be in it."""

from collections.abc import Iterator

from generator.deck.model import Deck
from generator.diagnostics import plural
from generator.documents.blocks import Block, Body, Heading, ItemList, marked
from generator.documents.tallies import pile_contents
from generator.geometry import MM, Size
from generator.text.markup import escape

PACKING_LIST_SIZE = Size(95 * MM, 128 * MM)  # four to a page
_MOST_NAMED = 16  # different cards of a pile; more are summed up


def packing_blocks(deck: Deck, label: str, players: int, stat_sheets: int) -> Iterator[Block]:
    at = deck.places.value("title")
    table = plural(players, "player").replace(" ", "\u00a0")  # a wide font must not wrap after the number
    yield Heading(marked(escape(f"{label} · {table}" if players else label), at), 1)
    things = [pile_contents(pile, _MOST_NAMED) for pile in deck.piles if pile.total]
    if deck.rulebook.wanted:
        things.append("**1 rulebook**")
    if stat_sheets:
        things.append(f"**{plural(stat_sheets, 'stat sheet')}**")
    yield ItemList([("☐", [Body(marked(thing, at, deck.maths))]) for thing in things], at)
