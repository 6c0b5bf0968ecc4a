"""Puts cards on pages, and the right back behind each."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.frame import Frame, Group
from generator.geometry import Rect, Size
from generator.imposition.grid import Grid
from generator.imposition.marks import Margins, cutting_guides, cutting_outlines
from generator.options import Options
from generator.text.words import Typesetter

if TYPE_CHECKING:
    from generator.imposition.honeycomb import Honeycomb


class Cutout(NamedTuple):
    """One thing to cut out. `mark` is laid over the front, so that all sets can share one drawing of it."""

    front: Frame
    back: Frame | None = None
    mark: Group | None = None


class Sheet(NamedTuple):
    front: Frame
    back: Frame | None


class Imposer:
    def __init__(
        self, grid: "Grid | Honeycomb", options: Options, typesetter: Typesetter, upright: bool = False
    ) -> None:
        """`upright` is for a file that has upright pages too."""
        self._grid = grid
        self._options = options
        self._slots = grid.slots()
        self._margins = Margins(grid, typesetter)
        if isinstance(grid, Grid):
            self._full_guides = cutting_guides(grid, options.guides == "lines")
        else:
            self._full_guides = cutting_outlines(grid, grid.capacity)
        # Print drivers turn a wide page either way round. Where the way matters, it is turned here.
        is_stock = isinstance(grid, Grid) and bool(grid.corner)
        way_matters = upright or is_stock or (options.two_sided and any(options.offset))
        self.stands_up = grid.page.landscape and way_matters

    def sheets(self, pieces: Sequence[Cutout], title: str) -> list[Sheet]:
        return impose([(self, pieces)], title, two_sided=False)

    def sheetfuls(self, pieces: Sequence[Cutout]) -> list[Sequence[Cutout]]:
        size = len(self._slots)
        return [pieces[start : start + size] for start in range(0, len(pieces), size)]

    def sheet(self, pieces: Sequence[Cutout], title: str, where: str, two_sided: bool) -> Sheet:
        grid = self._grid
        flip = self._options.flip
        like_a_book = grid.fold == "upright" if grid.fold else (flip == "long") != grid.page.landscape
        fronts = []
        backs = []
        for (front, back, mark), slot in zip(pieces, self._slots, strict=False):
            fronts.append(Group(slot.x, slot.y, front))
            if mark:
                fronts.append(mark._replace(x=slot.x + mark.x, y=slot.y + mark.y))
            if back:
                backs.append(_behind(slot, back, grid.page, like_a_book))
        marks = (Group(0, 0, self._guides_for(len(pieces))), Group(0, 0, self._margins.ruler))
        how = f"{where} · print at 100% (actual size)"
        if grid.fold or not (backs or two_sided):
            if backs:
                how += " · fold on the dashed line with the cards outside, glue, then cut"
            return Sheet(self._page([*fronts, *backs, *marks, *self._margins.label(title, how)]), None)
        label = self._margins.label(title, f"{how} · two-sided, flip on the {flip} edge")
        # No guides on the back: they would show any drift, and the cuts follow the front.
        behind = self._page([*backs, *self._margins.label(title, f"back of {where}")], *self._options.offset)
        return Sheet(self._page([*fronts, *marks, *label]), behind)

    def _guides_for(self, pieces: int) -> Frame:
        if isinstance(self._grid, Grid) or pieces == self._grid.capacity:
            return self._full_guides
        return cutting_outlines(self._grid, pieces)

    def _page(self, groups: list[Group], right: float = 0, down: float = 0) -> Frame:
        size = self._grid.page
        if self.stands_up:
            groups = [each._replace(x=size.height - each.y, y=each.x, turn=each.turn + 90) for each in groups]
        if right or down:
            groups = [each._replace(x=each.x + right, y=each.y + down) for each in groups]
        return Frame(size.turned() if self.stands_up else size, tuple(groups))


def impose(batches: Sequence[tuple[Imposer, Sequence[Cutout]]], title: str, two_sided: bool) -> list[Sheet]:
    """Each batch on sheets of its own, all numbered together.

    With `two_sided`, even a sheet with no backs gets a back page, so that the pages after it stay in step. That page
    has its label, since some printers skip an empty one.
    """
    sheetfuls = [(imposer, each) for imposer, pieces in batches for each in imposer.sheetfuls(pieces)]
    return [
        imposer.sheet(pieces, title, f"sheet {number} of {len(sheetfuls)}", two_sided)
        for number, (imposer, pieces) in enumerate(sheetfuls, 1)
    ]


def _behind(slot: Rect, back: Frame, page: Size, like_a_book: bool) -> Group:
    if like_a_book:
        return Group(page.width - slot.right, slot.y, back)
    return Group(slot.right, page.height - slot.y, back, turn=180)
