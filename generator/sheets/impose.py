"""Puts cards on pages, and the right back behind each."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.frame import Frame, Group, Item
from generator.geometry import Rect, Size
from generator.sheets.grid import Grid
from generator.sheets.marks import Margins, cutting_guides
from generator.text.words import Typesetter


class Piece(NamedTuple):
    """One thing to cut out."""

    front: Frame
    back: Frame | None


def impose(
    pieces: Sequence[Piece], grid: Grid, title: str, flip: str, with_lines: bool, typesetter: Typesetter
) -> list[Frame]:
    """A page of fronts for each sheet, followed by its page of backs if the pieces have backs."""
    slots, margins = grid.slots(), Margins(grid, typesetter)
    marks = (Group(0, 0, cutting_guides(grid, with_lines)), Group(0, 0, margins.ruler))
    sheets = [pieces[start : start + len(slots)] for start in range(0, len(pieces), len(slots))]
    pages = []
    for number, sheet in enumerate(sheets, 1):
        placed = list(zip(sheet, slots, strict=False))
        fronts: list[Item] = [Group(slot.x, slot.y, piece.front) for piece, slot in placed]
        backs: list[Item] = [_behind(slot, piece.back, grid.page, flip) for piece, slot in placed if piece.back]
        where = f"sheet {number} of {len(sheets)}"
        sides = f" · two-sided, flip on the {flip} edge" if backs else ""
        label = margins.label(title, f"{where} · print at 100% (actual size){sides}")
        pages.append(Frame(grid.page, (*fronts, *marks, label)))
        if backs:  # no guides here: they would show any drift, and the cuts follow the front
            pages.append(Frame(grid.page, (*backs, margins.label(title, f"back of {where}"))))
    return pages


def _behind(slot: Rect, back: Frame, page: Size, flip: str) -> Group:
    turns_like_a_book = (flip == "long") != page.landscape
    if turns_like_a_book:
        return Group(page.width - slot.right, slot.y, back)
    return Group(slot.right, page.height - slot.y, back, turn=180)
