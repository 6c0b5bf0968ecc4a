"""Print shops: which cards they can make, and how near the edge text may go."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.build.job import Job
from generator.deck.model import Deck, Pile
from generator.diagnostics import Fault, Position, listed
from generator.frame import Text
from generator.geometry import CARD_SIZES, INCH, MM, TOLERANCE, Rect, Size
from generator.layout.faces import CardFaces

_SIZES = ("poker", "bridge", "tarot", "mini", "square")
_SAME_LENGTH = 0.1


class Shop(NamedTuple):
    name: str
    bleed: float  # the safe zone lies as far inside the cut


GAME_CRAFTER = Shop("The Game Crafter", bleed=0.125 * INCH)
MPC = Shop("MakePlayingCards", bleed=0.12 * INCH)


def cards_for_shop(job: Job, faces: Sequence[CardFaces], shop: Shop) -> list[CardFaces]:
    """A pile that the shop cannot make is left out, with a warning. If that leaves nothing, it is an error."""
    piles = [pile for pile in job.deck.piles if pile.total]
    refusals = {pile: refusal for pile in piles if (refusal := _refusal(job.deck, pile, shop))}
    if len(refusals) == len(piles):
        for fault, at in refusals.values():
            job.problems.add(fault, at)
        cards = list(faces)
    else:
        for pile, (fault, at) in refusals.items():
            job.problems.warning(fault.code, f"{pile.label} is left out: {fault.message}", fault.hint, at)
        cards = [each for each in faces if each.pile not in refusals]
    for each in cards:
        if each.pile.format.is_rectangle:
            _check_safe_zone(job, each, shop)
    return cards


def _refusal(deck: Deck, pile: Pile, shop: Shop) -> tuple[Fault, Position] | None:
    size, shape = pile.format
    if not pile.format.is_rectangle:
        message = f"the export for {shop.name} takes only rectangles, not {shape}s"
        owner = pile if "shape" in pile.places else deck
        return Fault("bad-size", message, "print them yourself, or export them as png"), owner.places.value("shape")
    if not _is_known(size):
        message = f"{shop.name} has no known card of {size}"
        return Fault("bad-size", message, f"set card_size to {listed(_SIZES)}"), deck.size_place(pile)
    return None


def _is_known(size: Size) -> bool:
    return any(
        all(abs(a - b) < _SAME_LENGTH for a, b in zip(sorted(size), CARD_SIZES[name], strict=True)) for name in _SIZES
    )


def _check_safe_zone(job: Job, faces: CardFaces, shop: Shop) -> None:
    zone = Rect(0, 0, *faces.front.size).inset(shop.bleed - TOLERANCE)
    items = (pair for face in (faces.front, faces.back) if face for pair in face.walk())
    texts = [place.of(item.rect) for item, place in items if isinstance(item, Text)]
    if not all(zone.holds(rect.x, rect.y) and zone.holds(rect.right, rect.bottom) for rect in texts):
        near = f"within {shop.bleed / MM:.1f} mm of the edge"
        message = f"on {faces.card.label}, text is {near}, where {shop.name} may cut"
        job.problems.warning("safe-zone", message, "give the template more padding", faces.card.places.start)
