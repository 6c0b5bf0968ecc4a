"""Puts boxes on sheets of paper, with the key to their lines and the steps to make them."""

from collections.abc import Sequence
from itertools import product

from generator.box.marks import Marks
from generator.box.net import Net
from generator.diagnostics import Fault
from generator.frame import Frame, Group, Item
from generator.geometry import MM, PAPERS, Rect
from generator.imposition.grid import LABEL_ROOM, MARGIN, Grid, plan_grid

_AROUND_NET = 1 * MM
_AROUND_WORDS = 2.5 * MM
_NARROWEST_STEPS = 30 * MM
_STEP_SIZES = (8, 7, 6)  # the first that fits is used


def grids_for(net: Net) -> dict[str, Grid]:
    """For each paper that it fits on, either way up."""
    grids = {}
    for paper in PAPERS:
        try:
            grids[paper] = plan_grid(paper, net.size, _AROUND_NET)
        except Fault:
            continue
    return grids


def box_sheets(boxes: Sequence[Frame], lines: Frame, grid: Grid, on_every_sheet: Sequence[Item]) -> list[Frame]:
    """`lines` are drawn over each box."""
    sheets = []
    for first in range(0, len(boxes), grid.capacity):
        items: list[Item] = []
        for box, cell in zip(boxes[first:], grid.cells(), strict=False):
            items += [Group(cell.x, cell.y, box), Group(cell.x, cell.y, lines)]
        sheets.append(Frame(grid.page, (*items, *on_every_sheet)))
    return sheets


def help_beside(net: Net, grid: Grid, marks: Marks) -> list[Group] | None:
    """The key above the first box's front, and the steps in a spare place. None if either does not fit."""
    first = grid.cells()[0]
    above, below = (gap._replace(x=first.x + gap.x, y=first.y + gap.y).inset(_AROUND_WORDS) for gap in net.gaps)
    key = marks.key(above.width)
    if key.size.height > above.height:
        return None
    page = _printable(grid)
    area = grid.area
    under_boxes = Rect(area.x, area.bottom, area.width, page.bottom - area.bottom).inset(_AROUND_WORDS)
    beside_boxes = Rect(area.right, area.y, page.right - area.right, area.height).inset(_AROUND_WORDS)
    places = [place for place in (below, under_boxes, beside_boxes) if place.width >= _NARROWEST_STEPS]
    for size, place in product(_STEP_SIZES, places):
        steps = marks.steps(place.width, size)
        if steps.size.height <= place.height:
            return [Group(above.x, above.y, key), Group(place.x, place.y, steps)]
    return None


def help_page(grid: Grid, marks: Marks) -> Frame:
    """The key and the steps by themselves. Raises a Fault if even that is too little room."""
    room = _printable(grid).inset(_AROUND_WORDS)
    key = marks.key(room.width)
    steps = marks.steps(room.width, _STEP_SIZES[0])
    top = room.y + key.size.height + _AROUND_WORDS
    if top + steps.size.height > room.bottom:
        raise Fault("text-overflow", "the steps for making the box are longer than a page", "shorten them")
    return Frame(grid.page, (Group(room.x, room.y, key), Group(room.x, top, steps)))


def _printable(grid: Grid) -> Rect:
    return Rect(0, 0, *grid.page).inset(MARGIN + LABEL_ROOM)
