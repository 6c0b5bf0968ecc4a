"""The card sheets."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from generator.build.job import Job, Printable
from generator.build.result import Printing
from generator.diagnostics import Fault
from generator.frame import Frame, Group
from generator.layout.faces import Faces
from generator.sheets.bleed import with_bleed
from generator.sheets.grid import plan_grid
from generator.sheets.impose import Piece, impose


def card_sheets(job: Job, faces: Sequence[Faces]) -> tuple[Printable, Printing]:
    """Raises a Fault if the cards do not fit the paper."""
    deck, options = job.deck, job.options
    grid = plan_grid(options.paper, deck.card_size, options.bleed)

    @cache
    def finished(face: Frame) -> Frame:
        return job.finished(with_bleed(face, options.bleed))

    designs = [(Piece(finished(each.front), each.back and finished(each.back)), each.card.count) for each in faces]
    pieces = [piece for piece, count in designs for _ in range(count)]
    pages = impose(pieces, grid, job.title, options.flip, options.guides == "lines", job.typesetter)
    if not job.problems.errors:
        count_placed(pages, designs, deck.total)
    duplex = options.backs == "duplex"
    sheets = len(pages) // 2 if duplex else len(pages)
    printing = Printing(
        len(pieces), sheets, grid.capacity, options.paper, grid.page.landscape, options.backs, options.flip
    )
    return Printable("cards.pdf", f"{job.title}: cards", pages, options.flip if duplex else ""), printing


def count_placed(pages: Sequence[Frame], designs: Sequence[tuple[Piece, int]], declared: int) -> None:
    """The last guard: what stands on the pages must be what the deck declares, face by face."""
    wanted: Counter[Frame] = Counter()
    for piece, count in designs:
        for face in filter(None, piece):
            wanted[face] += count
    placed = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    if sum(count for _, count in designs) != declared or any(placed[face] != count for face, count in wanted.items()):
        message = f"the cards on the sheets are not the {declared:,} that the deck declares, so nothing was written"
        raise Fault("miscount", message, "this is a fault in Cardpress; please report it, with this deck")
