"""What a sheet carries beside its cards: cutting guides, a label, a ruler, and the stamp of a draft."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from generator.art.icons import SHORT_CREDIT
from generator.color import Color
from generator.deck.format import Format
from generator.frame import Frame, Group, Item, Path, Rectangle, Text, line, roles
from generator.geometry import INCH, MM, TOLERANCE, Rect, Size
from generator.imposition.grid import LABEL_ROOM, MARGIN, Grid
from generator.text.lines import one_line
from generator.text.words import Typesetter

if TYPE_CHECKING:
    from generator.imposition.honeycomb import Honeycomb

_DARK = Color(70, 70, 70)
_FAINT = Color(190, 190, 190)
_RED = Color(200, 30, 30)
_CROSS = 1.6 * MM
_TICK = 3 * MM
_LABEL_SIZE = 6.0
_STAMP_EMS = 4.6  # the length of a face's diagonal, in ems of its draft stamp
_RULER = 50 * MM
_WORD_GAP = 0.7 * MM
_END_GAP = 5 * MM  # between each end of the writing and the margin across it


def cutting_guides(grid: Grid, with_lines: bool) -> Frame:
    """Crosses at every corner, since marks outside the grid may be beyond the printer's reach."""
    if grid.corner:  # perforated stock is torn, not cut
        return Frame(grid.page, ())
    slots = grid.cells()
    area = grid.area
    xs = sorted({round(x, 3) for slot in slots for x in (slot.x, slot.right)})
    ys = sorted({round(y, 3) for slot in slots for y in (slot.y, slot.bottom)})
    # The marks reach into the margins as far as the printer and the label allow.
    beside = _label_is_beside(grid)
    left = max(area.x - _TICK, min(area.x, MARGIN + (LABEL_ROOM if beside else 0)))
    top = max(area.y - _TICK, min(area.y, MARGIN + (0 if beside else LABEL_ROOM)))
    right = grid.page.width - left
    bottom = grid.page.height - top
    items: list[Item] = []
    if with_lines:
        items += [line((x, top), (x, bottom), _FAINT, 0.3) for x in xs]
        items += [line((left, y), (right, y), _FAINT, 0.3) for y in ys]
    for x in xs:
        for y in ys:
            across = (left if x == xs[0] else x - _CROSS, right if x == xs[-1] else x + _CROSS)
            down = (top if y == ys[0] else y - _CROSS, bottom if y == ys[-1] else y + _CROSS)
            items += [line((across[0], y), (across[1], y), _DARK, 0.4), line((x, down[0]), (x, down[1]), _DARK, 0.4)]
    if grid.fold:
        items.append(_fold_line(grid, left, top))
    return Frame(grid.page, tuple(items))


def cut_line(piece: Format) -> Frame:
    """Dark on pale, so that it shows on any colour; and thin, so that little of it is left after cutting."""
    outline = piece.outline()
    return Frame(piece.size, (Path(outline, _FAINT, 0.7), Path(outline, _DARK, 0.25)))


def cutting_outlines(plan: "Honeycomb", pieces: int) -> Frame:
    """Around the first `pieces` fronts. An empty slot gets none, which saves ink and cutting."""
    outline = cut_line(plan.format)
    items: list[Item] = [Group(slot.x, slot.y, outline) for slot in plan.slots()[:pieces]]
    if plan.fold:
        items.append(_fold_line(plan, plan.area.x, plan.area.y))
    return Frame(plan.page, tuple(items))


def _fold_line(grid: "Grid | Honeycomb", left: float, top: float) -> Path:
    width, height = grid.page
    if grid.fold == "upright":
        return line((width / 2, top), (width / 2, height - top), _DARK, 0.6, dash=3)
    return line((left, height / 2), (width - left, height / 2), _DARK, 0.6, dash=3)


def _label_is_beside(grid: "Grid | Honeycomb") -> bool:
    return grid.area.x > grid.area.y


class Margins:
    """Writes in the two wider margins: the label in one, the ruler and the icons' credit in the other."""

    def __init__(self, grid: "Grid | Honeycomb", typesetter: Typesetter) -> None:
        self._page = grid.page
        self._typesetter = typesetter
        self._beside = _label_is_beside(grid)
        self._length = (grid.page.height if self._beside else grid.page.width) - 2 * MARGIN - 2 * _END_GAP
        area = grid.area
        sides = (area.x, grid.page.width - area.right) if self._beside else (area.y, grid.page.height - area.bottom)
        self._has_room = min(sides) >= MARGIN + LABEL_ROOM - TOLERANCE  # some perforated stock has none
        self.ruler = Frame(grid.page, self._strip(list(self._ruler()), far=True))

    def label(self, title: str, details: str) -> tuple[Group, ...]:
        """Only a title too long for the margin is shortened, and an ellipsis shows it."""
        block = one_line(f"{title} · {details}", self._typesetter, _LABEL_SIZE)
        while block.lines[0].width * _LABEL_SIZE > self._length:
            title = title[: min(len(title) * 4 // 5, 200)]
            block = one_line(f"{title}… · {details}", self._typesetter, _LABEL_SIZE)
        return self._strip(block.items(0, 0, _DARK, "left"), far=False)

    def _ruler(self) -> Iterator[Item]:
        base = LABEL_ROOM - 0.7 * MM
        yield line((0, base), (_RULER, base), _DARK, 0.4)
        for step in range(11):
            yield line((step * 5 * MM, base), (step * 5 * MM, base - (1 if step % 2 else 2) * MM), _DARK, 0.4)
        start = _RULER + 2 * MM
        words = one_line(f"This ruler must measure 50 mm ({_RULER / INCH:.2f} in). ·", self._typesetter, _LABEL_SIZE)
        yield from words.items(start, 0, _DARK, "left")
        yield from self._credit(start + words.lines[0].width * _LABEL_SIZE + _WORD_GAP)

    def _credit(self, start: float) -> list[Item]:
        """Smaller where the margin is short, so that the licence's address is whole."""
        full_size = one_line(SHORT_CREDIT, self._typesetter, _LABEL_SIZE)
        room = self._length + _END_GAP - start
        block = one_line(SHORT_CREDIT, self._typesetter, min(_LABEL_SIZE, room / full_size.lines[0].width))
        return block.items(start, (full_size.height - block.height) / 2, _DARK, "left")

    def _strip(self, items: list[Item], far: bool) -> tuple[Group, ...]:
        frame = Frame(Size(self._length, LABEL_ROOM), tuple(items))
        width, height = self._page
        if not self._has_room:
            return ()
        if self._beside:
            return (Group(width - MARGIN - LABEL_ROOM if far else MARGIN, height - MARGIN - _END_GAP, frame, turn=-90),)
        return (Group(MARGIN + _END_GAP, height - MARGIN - LABEL_ROOM if far else MARGIN, frame),)


def stamped_as_draft(face: Frame, typesetter: Typesetter) -> Frame:
    """What spills over the edge stays off the next card."""
    inside = Group(0, 0, face, clip=Rectangle(Rect(0, 0, *face.size)))
    return Frame(face.size, (inside, draft_stamp(Format(face.size), typesetter)), face.baseline)


def draft_stamp(piece: Format, typesetter: Typesetter) -> Group:
    """Hollow letters, so that the card can still be read."""
    width, height = piece.size
    size = (math.hypot(width, height) if piece.is_rectangle else width) / _STAMP_EMS
    block = one_line("DRAFT", typesetter, size, bold=True)
    texts = block.items(-block.lines[0].width * size / 2, -block.height / 2, _RED, "left")
    stamp = Frame(
        piece.size,
        tuple(text._replace(hollow=True) for text in texts if isinstance(text, Text)),
        role=roles.Decoration(),
    )
    turn = -math.degrees(math.atan2(height, width))
    return Group(width / 2, height / 2, stamp, turn)
