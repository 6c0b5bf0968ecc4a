"""The card sheets: of the whole deck, of a chosen part, or of what has changed."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from generator.build.job import Job, Printable
from generator.build.result import Printing
from generator.diagnostics import Fault
from generator.frame import Frame, Group
from generator.geometry import Rect
from generator.imposition.bleed import with_bleed
from generator.imposition.grid import plan_grid
from generator.imposition.impose import Imposer, Piece, Sheet
from generator.imposition.set_marks import SetMarks
from generator.layout.faces import CardFaces

# Each design with its number of copies in one set.
Order = Sequence[tuple[CardFaces, int]]


class Press:
    def __init__(self, job: Job) -> None:
        """Raises a Fault if the cards do not fit the paper."""
        self._job, options = job, job.options
        self._grid = job.setup.stock or plan_grid(
            options.paper, job.deck.card_size, options.bleed, options.backs == "fold"
        )
        self._imposer = Imposer(self._grid, options, job.typesetter)
        self._marks = SetMarks(job.set_labels, job.typesetter) if job.set_labels[0] else None
        self._finished = cache(lambda face: job.finished(with_bleed(face, options.bleed)))
        self._spots: dict[Frame, Rect] = {}

    def run(self, name: str, orders: Sequence[Order], declared: int, apart: bool) -> tuple[list[Printable], Printing]:
        """One order for each set. With `apart`, each set starts on a new sheet."""
        job = self._job
        sets = [self._pieces(order, label) for order, label in zip(orders, job.set_labels, strict=True)]
        pieces = [piece for each in sets for piece in each]
        batches = zip(sets, job.set_labels, strict=True) if apart else [(pieces, "")]
        sheets = [
            sheet
            for batch, label in batches
            for sheet in self._imposer.sheets(batch, f"{job.title} · {label}" if label else job.title)
        ]
        if not job.problems.errors:
            count_placed(sheets, pieces, declared)
        landscape = self._grid.page.landscape and not self._imposer.stands_up
        options = job.options
        printing = Printing(
            len(pieces),
            len(sheets),
            self._grid.capacity,
            options.paper,
            landscape,
            options.backs,
            options.flip,
            options.sets,
        )
        return self._files(name, sheets), printing

    def _pieces(self, order: Order, label: str) -> list[Piece]:
        pieces = []
        for faces, copies in order:
            back = faces.back and self._finished(faces.back)
            pieces += [Piece(self._finished(faces.front), back, self._mark(faces, label))] * copies
        return pieces

    def _mark(self, faces: CardFaces, label: str) -> Group | None:
        if not self._marks:
            return None
        if faces.front not in self._spots:
            self._spots[faces.front], is_free = self._marks.spot(faces.front)
            if not is_free:
                message = f"on {faces.card.label}, the set's letter covers something"
                hint = 'keep room for it in the template, with {text: "{{ set }}", shows: set}'
                self._job.problems.warning("box-overflow", message, hint, faces.card.entries.node.position)
        return self._marks.mark(label, self._spots[faces.front])

    def _files(self, name: str, sheets: list[Sheet]) -> list[Printable]:
        options, title = self._job.options, f"{self._job.title}: cards"
        if options.backs != "separate":
            pages = [page for sheet in sheets for page in sheet if page]
            return [Printable(f"{name}.pdf", title, pages, len(sheets), options.flip * (options.backs == "duplex"))]
        return [
            Printable(f"{name}.pdf", title, [sheet.front for sheet in sheets], len(sheets), ""),
            Printable(backs_file(name), f"{title}, backs", [sheet.back for sheet in sheets if sheet.back], 0, ""),
        ]


def backs_file(name: str) -> str:
    return "backs.pdf" if name == "cards" else f"{name}-backs.pdf"


def count_placed(sheets: Sequence[Sheet], pieces: Sequence[Piece], declared: int) -> None:
    """The last guard: what stands on the pages must be what the deck declares, face by face."""
    wanted = Counter(face for piece in pieces for face in (piece.front, piece.back) if face)
    pages = (page for sheet in sheets for page in sheet if page)
    placed = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    if len(pieces) != declared or any(placed[face] != count for face, count in wanted.items()):
        message = f"the cards on the sheets are not the {declared:,} that the deck declares, so nothing was written"
        raise Fault("miscount", message, "this is a fault in Cardpress; please report it, with this deck")
