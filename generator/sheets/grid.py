"""Where the cards go on a sheet: as many as fit, centred, so that fronts and backs mirror each other."""

from dataclasses import dataclass

from generator.diagnostics import Fault, listed
from generator.geometry import MM, PAPERS, TOLERANCE, Rect, Size

MARGIN = 6.35 * MM  # what an office printer cannot be trusted to reach
LABEL_ROOM = 3 * MM


@dataclass(frozen=True)
class Grid:
    page: Size
    card: Size
    bleed: float
    columns: int
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def area(self) -> Rect:
        """All the cards, with their bleed."""
        width = self.columns * (self.card.width + 2 * self.bleed)
        height = self.rows * (self.card.height + 2 * self.bleed)
        return Rect((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def slots(self) -> list[Rect]:
        """Each card as it will be cut, in reading order."""
        area = self.area
        across, down = area.width / self.columns, area.height / self.rows
        return [
            Rect(area.x + column * across + self.bleed, area.y + row * down + self.bleed, *self.card)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def plan_grid(paper: str, card: Size, bleed: float) -> Grid:
    grid = _best(PAPERS[paper], card, bleed)
    if not grid.capacity:
        larger = [name for name, size in PAPERS.items() if _best(size, card, bleed).capacity]
        hint = f"print on {listed(larger)} paper, or choose a smaller card" if larger else "choose a smaller card"
        message = f"a card of {card}{' with its bleed' if bleed else ''} does not fit on {paper.title()} paper"
        raise Fault("card-too-large", message, hint)
    return grid


def _best(paper: Size, card: Size, bleed: float) -> Grid:
    """Upright paper wins a tie. One pair of margins always keeps room for the label."""
    grids = [
        Grid(
            page,
            card,
            bleed,
            _fit(page.width - beside, card.width, bleed),
            _fit(page.height - above, card.height, bleed),
        )
        for page in (paper, paper.turned())
        for beside, above in ((2 * LABEL_ROOM, 0), (0, 2 * LABEL_ROOM))
    ]
    return max(grids, key=lambda grid: grid.capacity)


def _fit(page: float, card: float, bleed: float) -> int:
    return int((page - 2 * MARGIN + TOLERANCE) // (card + 2 * bleed))
