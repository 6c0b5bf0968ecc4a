"""Puts finished cards on sheets of paper, set by set."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from generator.build.job import Job
from generator.build.printable import Pages
from generator.build.result import Printing, SizeUse
from generator.build.sizes import piles_in_print
from generator.deck.format import Format
from generator.deck.model import Pile
from generator.diagnostics import Fault, Position
from generator.frame import Frame, Group
from generator.geometry import Rect
from generator.imposition.grid import Grid, plan_grid
from generator.imposition.impose import Cutout, Imposer, Sheet, impose
from generator.imposition.set_marks import SetMarks
from generator.layout.faces import CardFaces
from generator.options import Flip

if TYPE_CHECKING:
    from generator.imposition.honeycomb import Honeycomb


class Copies(NamedTuple):
    """One card, and how many of it go into one set."""

    faces: CardFaces
    number: int


@dataclass(frozen=True)
class PrintRun:
    """Sheets that go through the printer together."""

    sheets: list[Sheet]
    printing: Printing

    def main_pages(self) -> Pages:
        """The fronts, and the backs too unless they get a file of their own."""
        if self.printing.backs == "separate":
            frames = [sheet.front for sheet in self.sheets]
        else:
            frames = [page for sheet in self.sheets for page in sheet if page]
        flip: Flip | Literal[""] = self.printing.flip if self.printing.backs == "duplex" else ""
        return Pages(frames=frames, sheets=len(self.sheets), flip=flip, is_folded=self.printing.backs == "fold")

    def back_pages(self) -> Pages:
        """They print on the other side of the fronts, so they take no more paper."""
        return Pages(frames=[sheet.back for sheet in self.sheets if sheet.back], sheets=0, flip="")


class _Stack(NamedTuple):
    """The cards on sheets that are numbered together: one set's, or those that all sets share."""

    title: str
    sets: int
    by_format: dict[Format, list[Cutout]]


class SheetMaker:
    """It keeps each finished face for as long as it lives, so that all sets and runs share one drawing."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._set_marks = SetMarks(job.set_labels, job.typesetter) if job.options.sets > 1 else None
        self._finished_faces: dict[tuple[Frame, Format], Frame] = {}
        self._mark_spots: dict[tuple[Frame, Format], Rect] = {}

    def run(self, sets: Sequence[Sequence[Copies]], *, expected: int, sheet_per_set: bool) -> PrintRun:
        """`expected` is the number of cards in all. With `sheet_per_set`, each set's rectangles start on a new sheet.

        Circles and hexagons are cut out one by one and sorted by their letters, so all sets share their sheets.
        Each format gets sheets of its own. Raises a Fault if one does not fit the paper.
        """
        job = self._job
        own_piles = dict.fromkeys(copies.faces.pile for cards in sets for copies in cards)
        piles = list(own_piles) or piles_in_print(job.deck, job.options)
        grids = {card_format: _grid(job, card_format) for card_format in dict.fromkeys(map(job.setup.format_of, piles))}
        upright = not all(grid.page.landscape for grid in grids.values())
        imposers = {key: Imposer(grid, job.options, job.typesetter, upright) for key, grid in grids.items()}
        has_backs = any(job.setup.has_backs(pile.id) for pile in piles)
        stacks = self._stacks(sets, sheet_per_set)
        sheets: list[Sheet] = []
        for stack in stacks:
            batches = [(imposers[key], pieces) for key, pieces in stack.by_format.items()]
            sheets += impose(batches, stack.title, has_backs)
        pieces = [piece for stack in stacks for batch in stack.by_format.values() for piece in batch]
        if not job.problems.errors:
            count_placed(sheets, pieces, expected)
        sizes = tuple(self._use(key, grid, piles, stacks) for key, grid in grids.items())
        printing = Printing(
            cards=len(pieces),
            sheets=len(sheets),
            per_sheet=sizes[0].per_sheet,
            paper=job.options.paper,
            landscape=not upright and not any(imposer.stands_up for imposer in imposers.values()),
            backs=job.options.backs if has_backs else "none",
            flip=job.options.flip,
            sets=job.options.sets,
            sizes=sizes,
        )
        return PrintRun(sheets, printing)

    def _stacks(self, sets: Sequence[Sequence[Copies]], sheet_per_set: bool) -> list[_Stack]:
        job = self._job
        together = _Stack(job.title, len(sets), {})
        stacks: list[_Stack] = []
        for cards, label in zip(sets, job.set_labels, strict=True):
            own = _Stack(f"{job.title} · {label}", 1, {}) if sheet_per_set and label else together
            for faces, number in cards:
                piece = job.setup.format_of(faces.pile)
                stack = own if piece.is_rectangle else together
                stack.by_format.setdefault(piece, []).extend([self._piece(faces, label)] * number)
            if own is not together:
                stacks.append(own)
        return [*stacks, together]

    def _use(
        self, card_format: Format, grid: "Grid | Honeycomb", piles: Sequence[Pile], stacks: Sequence[_Stack]
    ) -> SizeUse:
        having = [stack for stack in stacks if card_format in stack.by_format]
        counts = [len(stack.by_format[card_format]) for stack in having]
        spares = [-count % grid.capacity // stack.sets for count, stack in zip(counts, having, strict=True)]
        return SizeUse(
            size=card_format.size,
            piles=tuple(pile.id for pile in piles if self._job.setup.format_of(pile) == card_format),
            cards=sum(counts),
            sheets=sum(math.ceil(count / grid.capacity) for count in counts),
            per_sheet=grid.capacity,
            shape=card_format.shape,
            spare=min(spares, default=0),
        )

    def _piece(self, faces: CardFaces, label: str) -> Cutout:
        piece = self._job.setup.format_of(faces.pile)
        back = self._finished(faces.back, piece) if faces.back else None
        return Cutout(self._finished(faces.front, piece), back, self._set_mark(faces, piece, label))

    def _finished(self, face: Frame, piece: Format) -> Frame:
        if (face, piece) not in self._finished_faces:
            self._finished_faces[face, piece] = self._job.cut_out(face, piece, piece.bleed(self._job.options.bleed))
        return self._finished_faces[face, piece]

    def _set_mark(self, faces: CardFaces, piece: Format, label: str) -> Group | None:
        if not self._set_marks:
            return None
        if (faces.front, piece) not in self._mark_spots:
            spot, is_free = self._set_marks.spot(faces.front, piece.shape)
            self._mark_spots[faces.front, piece] = spot
            if not is_free:
                message = f"on {faces.card.label}, the set's letter covers something"
                hint = 'keep room for it in the template, with {text: "{{ set }}", shows: set}'
                self._job.problems.warning("box-overflow", message, hint, faces.card.places.start)
        return self._set_marks.mark(label, self._mark_spots[faces.front, piece])


def _grid(job: Job, card_format: Format) -> "Grid | Honeycomb":
    options = job.options
    if not card_format.is_rectangle:
        from generator.imposition.honeycomb import plan_honeycomb  # most decks have only rectangles

        return plan_honeycomb(options.paper, card_format, options.bleed, options.backs == "fold")
    return job.setup.stock or plan_grid(options.paper, card_format.size, options.bleed, options.backs == "fold")


def oversized_place(job: Job) -> Position:
    """Where to report that cards do not fit the paper: at the size of the first pile that does not."""
    for pile in piles_in_print(job.deck, job.options):
        try:
            _grid(job, job.setup.format_of(pile))
        except Fault:
            return job.deck.size_place(pile)
    return job.deck.places.value("card_size")


def count_placed(sheets: Sequence[Sheet], pieces: Sequence[Cutout], expected: int) -> None:
    """The last guard: what is on the pages must be what the deck lists, face by face."""
    wanted = Counter(face for piece in pieces for face in (piece.front, piece.back) if face)
    pages = (page for sheet in sheets for page in sheet if page)
    placed = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    if len(pieces) != expected or any(placed[face] != count for face, count in wanted.items()):
        message = f"the cards on the sheets are not the {expected:,} that the deck lists, so nothing was written"
        raise Fault("miscount", message, "this is a bug in Cardpress; please report it, with this deck")
