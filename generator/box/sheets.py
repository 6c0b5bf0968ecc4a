"""Puts boxes on sheets of paper, with the key to their lines and the steps to make them."""

from collections.abc import Sequence

from generator.box.marks import Marks
from generator.box.net import Net
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Item
from generator.geometry import MM, PAPERS, Rect
from generator.imposition.grid import LABEL_ROOM, MARGIN, Grid, plan_grid
from generator.imposition.marks import Margins
from generator.text.words import Typesetter

_AROUND_NET = 1 * MM
_AROUND_WORDS = 2.5 * MM
_NARROWEST_STEPS = 30 * MM


def grids_for(net: Net) -> dict[str, Grid]:
    """For each paper that it fits on, either way up."""
    grids = {}
    for paper in PAPERS:
        try:
            grids[paper] = plan_grid(paper, net.size, _AROUND_NET)
        except Fault:
            continue
    return grids


def box_sheets(
    boxes: Sequence[Frame], net: Net, grid: Grid, marks: Marks, typesetter: Typesetter, title: str, details: str
) -> list[Frame]:
    """`title` and `details` go in the margin."""
    lines = marks.on(net)
    margins = Margins(grid, typesetter)
    on_every_sheet = [*_help(net, grid, marks), Group(0, 0, margins.ruler), *margins.label(title, details)]
    sheets = []
    for first in range(0, len(boxes), grid.capacity):
        items: list[Item] = []
        for box, cell in zip(boxes[first:], grid.cells(), strict=False):
            items += [Group(cell.x, cell.y, box), Group(cell.x, cell.y, lines)]
        sheets.append(Frame(grid.page, (*items, *on_every_sheet)))
    return sheets


def _help(net: Net, grid: Grid, marks: Marks) -> list[Group]:
    """The key goes above the first box's front. The steps take the first spare place that they fit in."""
    first = grid.cells()[0]
    above, below = (gap._replace(x=first.x + gap.x, y=first.y + gap.y).inset(_AROUND_WORDS) for gap in net.gaps)
    key = Group(above.x, above.y, marks.key(above.width))
    page = Rect(0, 0, *grid.page).inset(MARGIN + LABEL_ROOM)
    area = grid.area
    under_boxes = Rect(area.x, area.bottom, area.width, page.bottom - area.bottom).inset(_AROUND_WORDS)
    beside_boxes = Rect(area.right, area.y, page.right - area.right, area.height).inset(_AROUND_WORDS)
    for place in (below, under_boxes, beside_boxes):
        if place.width >= _NARROWEST_STEPS:
            steps = marks.steps(place.width)
            if steps.size.height <= place.height:
                return [key, Group(place.x, place.y, steps)]
    return [key]
