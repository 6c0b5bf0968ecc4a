"""Puts finished cards on sheets of paper, set by set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.build.job import Job
from generator.build.printable import Pages
from generator.build.result import Printing
from generator.diagnostics import Fault
from generator.frame import Frame, Group
from generator.geometry import Rect
from generator.imposition.bleed import with_bleed
from generator.imposition.grid import plan_grid
from generator.imposition.impose import Cutout, Imposer, Sheet
from generator.imposition.set_marks import SetMarks
from generator.layout.faces import CardFaces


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
        flip = self.printing.flip if self.printing.backs == "duplex" else None
        return Pages(frames=frames, sheets=len(self.sheets), flip=flip or "")

    def back_pages(self) -> Pages:
        """They print on the other side of the fronts, so they take no more paper."""
        return Pages(frames=[sheet.back for sheet in self.sheets if sheet.back], sheets=0, flip="")


class SheetMaker:
    """It keeps each finished face for as long as it lives, so that all sets and runs share one drawing."""

    def __init__(self, job: Job) -> None:
        """Raises a Fault if the cards do not fit the paper."""
        options = job.options
        folded = options.backs == "fold"
        self._job = job
        self._grid = job.setup.stock or plan_grid(options.paper, job.deck.card_size, options.bleed, folded)
        self._imposer = Imposer(self._grid, options, job.typesetter)
        self._set_marks = SetMarks(job.set_labels, job.typesetter) if options.sets > 1 else None
        self._finished_faces: dict[Frame, Frame] = {}
        self._mark_spots: dict[Frame, Rect] = {}

    def run(self, sets: Sequence[Sequence[Copies]], *, expected: int, sheet_per_set: bool) -> PrintRun:
        """`expected` is the number of cards in all. With `sheet_per_set`, each set starts on a new sheet."""
        job = self._job
        pieces: list[Cutout] = []
        sheets: list[Sheet] = []
        for cards, label in zip(sets, job.set_labels, strict=True):
            of_this_set = self._pieces(cards, label)
            pieces += of_this_set
            if sheet_per_set:
                sheets += self._imposer.sheets(of_this_set, f"{job.title} · {label}" if label else job.title)
        if not sheet_per_set:
            sheets += self._imposer.sheets(pieces, job.title)
        if not job.problems.errors:
            count_placed(sheets, pieces, expected)
        printing = Printing(
            cards=len(pieces),
            sheets=len(sheets),
            per_sheet=self._grid.capacity,
            paper=job.options.paper,
            landscape=self._grid.page.landscape and not self._imposer.stands_up,
            backs=job.options.backs,
            flip=job.options.flip,
            sets=job.options.sets,
        )
        return PrintRun(sheets, printing)

    def _pieces(self, cards: Sequence[Copies], label: str) -> list[Cutout]:
        pieces = []
        for faces, number in cards:
            back = self._finished(faces.back) if faces.back else None
            pieces += [Cutout(self._finished(faces.front), back, self._set_mark(faces, label))] * number
        return pieces

    def _finished(self, face: Frame) -> Frame:
        if face not in self._finished_faces:
            self._finished_faces[face] = self._job.finished(with_bleed(face, self._job.options.bleed))
        return self._finished_faces[face]

    def _set_mark(self, faces: CardFaces, label: str) -> Group | None:
        if not self._set_marks:
            return None
        if faces.front not in self._mark_spots:
            spot, is_free = self._set_marks.spot(faces.front)
            self._mark_spots[faces.front] = spot
            if not is_free:
                message = f"on {faces.card.label}, the set's letter covers something"
                hint = 'keep room for it in the template, with {text: "{{ set }}", shows: set}'
                self._job.problems.warning("box-overflow", message, hint, faces.card.places.start)
        return self._set_marks.mark(label, self._mark_spots[faces.front])


def count_placed(sheets: Sequence[Sheet], pieces: Sequence[Cutout], expected: int) -> None:
    """The last guard: what is on the pages must be what the deck lists, face by face."""
    wanted = Counter(face for piece in pieces for face in (piece.front, piece.back) if face)
    pages = (page for sheet in sheets for page in sheet if page)
    placed = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    if len(pieces) != expected or any(placed[face] != count for face, count in wanted.items()):
        message = f"the cards on the sheets are not the {expected:,} that the deck lists, so nothing was written"
        raise Fault("miscount", message, "this is a bug in Cardpress; please report it, with this deck")
