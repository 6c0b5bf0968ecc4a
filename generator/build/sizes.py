"""The size on paper of each card size in a deck, after --small, --large-print or perforated stock."""

from collections.abc import Mapping, Sequence

from generator.build.record import PrintRecord
from generator.deck.model import Deck, Pile
from generator.diagnostics import Fault, listed
from generator.geometry import Size
from generator.imposition.grid import LARGE_TO_A_PAGE, SMALL_TO_A_PAGE, Grid, resized
from generator.options import Options

# For each size in the deck, the size on paper.
Sizes = Mapping[Size, Size]

# How far a pile's own size may change. Sixteen bingo cards to a page can't be read; four tokens are far too big.
_LEAST_SCALE = 2 / 3
_MOST_SCALE = 3 / 2
_LEAST_ENLARGEMENT = 5 / 4  # less is not worth calling large print


def declared_sizes(deck: Deck) -> list[Size]:
    """Each once, in the order of the piles."""
    return list(dict.fromkeys(pile.format.size for pile in deck.piles)) or [deck.card_size]


def piles_in_print(deck: Deck, options: Options) -> list[Pile]:
    """Those that --pile and --card leave."""
    piles = [pile for pile in deck.piles if pile.total or options.blank]
    if options.pile:
        names = {name.casefold() for name in options.pile}
        piles = [pile for pile in piles if names & {pile.id.casefold(), pile.title.casefold()}]
    if options.card and not options.blank:
        names = {name.casefold() for name in options.card}
        piles = [pile for pile in piles if any(names & {c.name.casefold(), c.id.casefold()} for c in pile.cards)]
    return piles


def on_plain_paper(deck: Deck, options: Options, record: PrintRecord | None) -> Sizes:
    """Cards that join printed ones get their size, whatever paper and bleed they have now."""
    paper = options.paper
    kept: Sizes = {}
    if record:
        printed = record.options.options
        if (printed.small, printed.large_print, printed.stock) == (options.small, options.large_print, ""):
            kept = record.sizes
            if record.format == 1:  # it has no size, so that is worked out as it was then
                paper = printed.paper
    return {size: kept.get(size) or _scaled(size, deck, options, paper) for size in declared_sizes(deck)}


def _scaled(size: Size, deck: Deck, options: Options, paper: str) -> Size:
    is_token = any(pile.format.size == size and not pile.format.is_rectangle for pile in deck.piles)
    is_own = is_token or size != deck.card_size
    if options.small:
        smaller = min(size, resized(size, paper, options.bleed, SMALL_TO_A_PAGE))
        return max(smaller, _times(size, _LEAST_SCALE)) if is_own else smaller
    if options.large_print and is_own:
        return _enlarged(size, paper, options.bleed)
    if options.large_print:
        return max(size, resized(size, paper, options.bleed, LARGE_TO_A_PAGE))
    return size


def _enlarged(size: Size, paper: str, bleed: float) -> Size:
    """Cards that are about four to a page already, like bingo cards, go two or one to a page."""
    for to_a_page in (LARGE_TO_A_PAGE, 2, 1):
        larger = resized(size, paper, bleed, to_a_page)
        if larger >= _times(size, _LEAST_ENLARGEMENT):
            break
    return min(max(size, larger), _times(size, _MOST_SCALE))


def _times(size: Size, scale: float) -> Size:
    return Size(size.width * scale, size.height * scale)


def stock_grid(deck: Deck, piles: Sequence[Pile], grid: Grid) -> Grid:
    """The stock, turned to suit these piles. Raises a Fault if they differ in size, or are not rectangles."""
    if shaped := next((pile for pile in piles if not pile.format.is_rectangle), None):
        message = f"perforated stock tears into rectangles, but {shaped.label} has {shaped.format.shape}s"
        raise Fault("bad-options", message, "use plain paper, or print one pile at a time with --pile")
    examples: dict[Size, Pile] = {}
    for pile in piles:
        examples.setdefault(pile.format.size, pile)
    if len(examples) > 1:
        sizes = listed((f"{pile.id} is {size}" for size, pile in examples.items()), "and")
        message = f"perforated stock has cards of one size, but the piles differ: {sizes}"
        raise Fault("bad-options", message, "use plain paper, or print one pile at a time with --pile")
    on_its_side = any(deck.chooses_size(pile) and pile.format.size.landscape != grid.card.landscape for pile in piles)
    return grid.turned() if on_its_side else grid
