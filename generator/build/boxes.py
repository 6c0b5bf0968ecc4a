"""The pages of box.pdf: a tuck box for each set."""

from collections.abc import Collection

from generator.box.marks import Marks
from generator.box.net import Net, net_of
from generator.box.panels import PanelMaker
from generator.box.sheets import box_sheets, grids_for, help_beside, help_page
from generator.box.size import BoxSize, Stack, box_around
from generator.build.job import Job
from generator.build.printable import Pages
from generator.build.record import PrintedDocument
from generator.deck.model import Deck, Pile
from generator.deck.settings import TuckBox
from generator.diagnostics import Fault, Position, Severity, listed
from generator.documents.pen import Pen
from generator.frame import Frame, Group
from generator.geometry import MM
from generator.imposition.grid import Grid
from generator.imposition.marks import Margins
from generator.layout.fingerprint import Fingerprints


def box_pages(job: Job, pen: Pen, title: str) -> Pages | None:
    """None if it cannot be made, which has then been reported."""
    deck = job.deck
    settings = deck.box or TuckBox()
    paper = settings.paper or job.options.paper
    piles = _piles_in_set(job, 0)
    if not piles:
        return None
    size = box_around([_stack(job, pile, settings.thickness) for pile in piles])
    net = net_of(size)
    grids = grids_for(net)
    if paper not in grids:
        # A warning lets the cards print, if they are wanted too.
        severity: Severity = "error" if job.options.only == ("box",) else "warning"
        job.problems.add(_too_large(job, size, paper, grids), _asked_at(deck), severity)
        return None

    maker = PanelMaker(job.scope, job.designer, pen.style, job.problems, _asked_at(deck))
    unlettered = maker.printed(net, piles, "")
    printed = [maker.printed(net, _piles_in_set(job, index), label) for index, label in enumerate(job.set_labels)]
    if not unlettered or not all(printed):
        return None
    boxes = [job.finished(box) for box in printed if box]
    details = f"{size}, for cards {settings.thickness / MM:.3g} mm thick"
    frames = _on_paper(job, pen, boxes, net, grids[paper], title, details)
    return Pages(
        frames=frames,
        sheets=len(frames),
        flip="",
        advice=f"print on {paper.title()} card stock; {details}",
        # Without a letter, so that adding a set does not change the other sets' boxes.
        contents=PrintedDocument(words=Fingerprints().of(unlettered)),
    )


def _on_paper(job: Job, pen: Pen, boxes: list[Frame], net: Net, grid: Grid, title: str, details: str) -> list[Frame]:
    """`title` and `details` go in the margin."""
    words_at = job.deck.places.value("words")
    marks = Marks(pen, job.deck.words, words_at)
    margins = Margins(grid, job.typesetter)
    in_margins = [Group(0, 0, margins.ruler), *margins.label(title, details)]
    beside = help_beside(net, grid, marks)
    sheets = box_sheets(boxes, marks.on(net), grid, [*(beside or ()), *in_margins])
    if not beside:
        message = "the steps for making the box do not fit beside it, so they get the last page of box.pdf"
        job.problems.note("box-crowded", message, "shorter words would save that page", words_at)
        with job.problems.at(words_at):
            sheets.append(help_page(grid, marks))
    return sheets


def _piles_in_set(job: Job, index: int) -> list[Pile]:
    return [pile for pile in job.deck.piles if pile.total and index < job.sets_of(pile)]


def _stack(job: Job, pile: Pile, thickness: float) -> Stack:
    is_folded = job.options.backs == "fold" and job.setup.has_backs(pile.id)
    return Stack(job.setup.size_of(pile), pile.total, 2 * thickness if is_folded else thickness)


def _asked_at(deck: Deck) -> Position:
    if "box" in deck.places:
        return deck.places.key("box")
    if "box" in deck.print_places:
        return deck.print_places.key("box")
    return Position(deck.places.start.source)


def _too_large(job: Job, size: BoxSize, paper: str, fitting: Collection[str]) -> Fault:
    message = f"a box of {size} does not fit on {paper.title()} paper, so there is no box.pdf"
    if not fitting:
        hint = "no paper is large enough; if the cards are thin, give the box their thickness, or else use an envelope"
        return Fault("box-too-large", message, hint)
    message += f"; it needs {listed(name.title() for name in fitting)}"
    larger = next(iter(fitting))
    options = job.options
    # With these, other paper would give the cards another size, so only the box's own paper may change.
    if "box" in job.deck.places or options.small or options.large_print or options.stock:
        hint = f"write box: {{paper: {larger}}} in the deck; for thin cards, thickness: 0.2mm there may be enough"
    else:
        hint = f"make it by itself, with --only box --paper {larger}"
    return Fault("box-too-large", message, hint)
