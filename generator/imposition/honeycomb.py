"""Where circles and hexagons go on a sheet: each row in the gaps of the last, whichever way round fits most."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.deck.format import HEXAGON_HEIGHT, Format
from generator.geometry import PAPERS, TOLERANCE, Point, Rect, Size
from generator.imposition.grid import LABEL_ROOM, MARGIN, Fold, too_large

_FOLDS: tuple[Fold, ...] = ("upright", "level")


@dataclass(frozen=True)
class Honeycomb:
    """It serves an Imposer as a Grid does."""

    page: Size
    format: Format
    places: tuple[Point, ...]  # the top left corner of each front's box, in reading order
    area: Rect  # all the pieces, with their bleed, and their backs across a fold
    fold: Fold = ""

    @property
    def capacity(self) -> int:
        return len(self.places)

    def slots(self) -> list[Rect]:
        return [Rect(x, y, *self.format.size) for x, y in self.places]


class _Rows(NamedTuple):
    """How each row lies to the one before it."""

    shift: float
    step: float


def plan_honeycomb(paper: str, piece: Format, bleed: float, folded: bool = False) -> Honeycomb:
    """Raises a Fault if not even one piece fits."""

    def best(size: Size) -> Honeycomb | None:
        plans = _plans(size, piece, piece.bleed(bleed), folded)
        return max(plans, key=lambda plan: plan.capacity, default=None)

    if plan := best(PAPERS[paper]):
        return plan
    larger = [name for name, size in PAPERS.items() if best(size)]
    raise too_large(f"a {piece}", paper, larger, has_bleed=True, folded=folded)


def _plans(paper: Size, piece: Format, bleed: float, folded: bool) -> Iterator[Honeycomb]:
    """Upright paper comes first, and so wins a tie. One pair of margins always keeps room for the label."""
    cell = piece.box(-bleed)
    tucked = _Rows(shift=cell.width / 2, step=cell.width / HEXAGON_HEIGHT)
    straight = _Rows(shift=0, step=cell.height)  # this can fit more of a large piece
    folds: tuple[Fold, ...] = _FOLDS if folded else ("",)
    for page in (paper, paper.turned()):
        for beside, above in ((LABEL_ROOM, 0), (0, LABEL_ROOM)):
            printable = Size(page.width - 2 * (MARGIN + beside), page.height - 2 * (MARGIN + above))
            for fold in folds:
                across = 2 if fold == "upright" else 1
                down = 2 if fold == "level" else 1
                room = Size(printable.width / across, printable.height / down)
                for rows in (straight, tucked):
                    if corners := list(_packed(room, cell, rows)):
                        width = across * (max(x for x, _ in corners) + cell.width)
                        height = down * (max(y for _, y in corners) + cell.height)
                        area = Rect((page.width - width) / 2, (page.height - height) / 2, width, height)
                        places = tuple((area.x + x - cell.x, area.y + y - cell.y) for x, y in corners)
                        yield Honeycomb(page, piece, places, area, fold)


def _packed(room: Size, cell: Rect, rows: _Rows) -> Iterator[Point]:
    """The top left corner of each cell."""
    for row in range(_fit(room.height, cell.height, rows.step)):
        start = rows.shift if row % 2 else 0
        for column in range(_fit(room.width - start, cell.width, cell.width)):
            yield start + column * cell.width, row * rows.step


def _fit(room: float, length: float, step: float) -> int:
    return int((room - length + TOLERANCE) // step) + 1
