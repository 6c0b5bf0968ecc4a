"""Where the cards go on a sheet: as many as fit, centred, so that fronts and backs mirror each other."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.diagnostics import Fault, listed
from generator.geometry import MM, PAPERS, TOLERANCE, Point, Rect, Size

MARGIN = 6.35 * MM  # what an office printer cannot be trusted to reach
LABEL_ROOM = 3 * MM
SMALL_TO_A_PAGE = 16
LARGE_TO_A_PAGE = 4

Fold = Literal["", "upright", "level"]


@dataclass(frozen=True)
class Grid:
    """With a fold through the middle of the page, fronts take the half before it and backs the other."""

    page: Size
    card: Size
    bleed: float
    columns: int
    rows: int
    gap: Size = Size(0, 0)  # noqa: RUF009 (a tuple)
    fold: Fold = ""
    corner: Point | None = None  # of the first card on perforated stock

    @property
    def capacity(self) -> int:
        return self.columns * self.rows // (2 if self.fold else 1)

    @property
    def area(self) -> Rect:
        """All the cards, with their bleed."""
        width = self.columns * (self.card.width + 2 * self.bleed + self.gap.width) - self.gap.width
        height = self.rows * (self.card.height + 2 * self.bleed + self.gap.height) - self.gap.height
        x, y = self.corner or ((self.page.width - width) / 2, (self.page.height - height) / 2)
        return Rect(x, y, width, height)

    def cells(self) -> list[Rect]:
        """Each face as it will be cut, in reading order."""
        area = self.area
        across = (area.width + self.gap.width) / self.columns
        down = (area.height + self.gap.height) / self.rows
        return [
            Rect(area.x + column * across + self.bleed, area.y + row * down + self.bleed, *self.card)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def slots(self) -> list[Rect]:
        """The cells for fronts."""
        right = self.page.width / (2 if self.fold == "upright" else 1)
        bottom = self.page.height / (2 if self.fold == "level" else 1)
        return [cell for cell in self.cells() if cell.x + TOLERANCE < right and cell.y + TOLERANCE < bottom]

    def turned(self) -> "Grid":
        """The same sheet, a quarter turn anticlockwise."""
        corner = self.corner and (self.area.y, self.page.width - self.area.right)
        return Grid(
            self.page.turned(),
            self.card.turned(),
            self.bleed,
            columns=self.rows,
            rows=self.columns,
            gap=self.gap.turned(),
            corner=corner,
        )


def plan_grid(paper: str, card: Size, bleed: float, folded: bool = False) -> Grid:
    grid = _best(PAPERS[paper], card, bleed, folded)
    if not grid.capacity:
        larger = papers_for(card, bleed, folded)
        raise too_large(f"a card of {card}", paper, larger, has_bleed=bool(bleed), folded=folded)
    return grid


def papers_for(card: Size, bleed: float = 0, folded: bool = False) -> list[str]:
    """The papers that it fits on."""
    return [name for name, size in PAPERS.items() if _best(size, card, bleed, folded).capacity]


def too_large(what: str, paper: str, larger: list[str], *, has_bleed: bool, folded: bool) -> Fault:
    """`larger` are the papers that it does fit on."""
    hint = f"print on {listed(larger)} paper, or choose a smaller card" if larger else "choose a smaller card"
    extras = " with its bleed" if has_bleed else ""
    if folded:
        extras += " and its back across a fold"
    return Fault("card-too-large", f"{what}{extras} does not fit on {paper.title()} paper", hint)


def resized(card: Size, paper: str, bleed: float, to_a_page: int) -> Size:
    """The largest card of this shape of which so many fit on a page."""
    longer = max(PAPERS[paper]) // MM * MM
    while True:
        size = Size(*(side * longer / max(card) for side in card))
        if longer < 10 * MM or _best(PAPERS[paper], size, bleed, False).capacity >= to_a_page:
            return size
        longer -= 0.5 * MM


def _best(paper: Size, card: Size, bleed: float, folded: bool) -> Grid:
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
    if folded:
        grids = [
            *(replace(grid, columns=grid.columns // 2 * 2, fold="upright") for grid in grids),
            *(replace(grid, rows=grid.rows // 2 * 2, fold="level") for grid in grids),
        ]
    return max(grids, key=lambda grid: grid.capacity)


def _fit(page: float, card: float, bleed: float) -> int:
    return int((page - 2 * MARGIN + TOLERANCE) // (card + 2 * bleed))
