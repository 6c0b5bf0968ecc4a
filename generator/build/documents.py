"""The rulebook, the stat sheets, the report and the packing lists."""

from collections.abc import Callable, Sequence

from generator.build.job import Job, Printable
from generator.diagnostics import plural
from generator.documents.blocks import Block
from generator.documents.packing import PACKING_LIST_SIZE, packing_blocks
from generator.documents.pages import paginate
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.report import report_blocks
from generator.documents.rulebook import rulebook_blocks
from generator.documents.stat_sheets import sheets_for_one_set, stat_sheets
from generator.expressions.budget import Budget
from generator.frame import Frame, Text, magnified
from generator.geometry import PAPERS, Size
from generator.imposition.booklet import half_of, impose_booklet
from generator.imposition.grid import plan_grid
from generator.imposition.impose import Imposer, Piece
from generator.naming import digest
from generator.options import Options
from generator.rules import check_rules
from generator.rules.verdicts import Verdict

_LARGE_PRINT = 1.4


def documents(job: Job, wanted: Sequence[str], verdicts: Sequence[Verdict]) -> list[Printable]:
    pen, parts = _tools(job)
    made = []
    for name in wanted:
        with Budget().in_use(), job.problems.at(job.deck.entries.node.position):
            if name == "rulebook":
                made += _rulebook(job, parts, pen)
            elif name == "stat-sheets":
                made += _stat_sheets(job)
            elif name == "report":
                made.append(_report(job, verdicts, parts, pen, []))
            else:
                made += _packing_lists(job, pen)
    return made


def report_with(job: Job, further: Callable[[Pen], list[Block]]) -> Printable:
    """The report alone, with more pages at its end."""
    (pen, parts), verdicts = _tools(job), check_rules(job.scope, job.problems)
    with Budget().in_use():
        return _report(job, verdicts, parts, pen, further(pen))


def _tools(job: Job) -> tuple[Pen, Parts]:
    pen = Pen(job.typesetter, job.deck.look, job.problems)
    return pen, Parts(job.scope, lambda card: (faces := job.faces_of(card)) and faces.front, pen)


def _rulebook(job: Job, parts: Parts, pen: Pen) -> list[Printable]:
    blocks, paper, sets = rulebook_blocks(job.scope, parts, pen), PAPERS[job.options.paper], job.options.sets
    if blocks is None:
        return []
    title, booklet = f"{job.title}: rulebook", job.options.booklet
    pages = _pages(job, blocks, half_of(paper) if booklet else paper, title, pen)
    advice = f"print {plural(sets, 'copy', 'copies')} two-sided" if sets > 1 else "print two-sided"
    if booklet:
        pages, advice = impose_booklet(pages, paper), f"{advice}, flipping on the short edge, and fold in half"
    sheets = -(-len(pages) // 2) * sets
    return [
        Printable("rulebook.pdf", title, pages, sheets, "short" if booklet else None, True, advice, _wording(pages))
    ]


def _report(job: Job, verdicts: Sequence[Verdict], parts: Parts, pen: Pen, further: list[Block]) -> Printable:
    blocks, title = [*report_blocks(job.deck, verdicts, job.all_faces(), parts, pen), *further], f"{job.title}: report"
    pages = _pages(job, blocks, PAPERS[job.options.paper], title, pen)
    return Printable("report.pdf", title, pages, len(pages), navigable=True)


def _pages(job: Job, blocks: Sequence[Block], size: Size, title: str, pen: Pen) -> list[Frame]:
    scale = _LARGE_PRINT if job.options.large_print else 1
    pages = paginate(blocks, Size(size.width / scale, size.height / scale), title, pen, job.deck.entries.at("title"))
    return [job.finished(magnified(page, scale)) for page in pages]


def _stat_sheets(job: Job) -> list[Printable]:
    pages, frames, title, options = [], [], f"{job.title}: stat sheets", job.options
    for frame, count, entries in stat_sheets(job.scope, job.designer, job.problems):
        frames.append(frame)
        needed = options.students if options.students and "count" not in entries else count * options.sets
        if options.large_print and max(frame.size) * _LARGE_PRINT < min(PAPERS[options.paper]) * 0.9:
            frame = magnified(frame, _LARGE_PRINT * 0.97)  # so that two of the usual size share a page
        with job.problems.at(entries.at("size")):
            spares = -needed % plan_grid(options.paper, frame.size, 0).capacity  # they cost no paper
            pages += _to_cut(job, [job.finished(frame)] * (needed + spares), title)
    return [Printable("stat-sheets.pdf", title, pages, len(pages), "", wording=_wording(frames))] if pages else []


def _packing_lists(job: Job, pen: Pen) -> list[Printable]:
    slips, title = [], f"{job.title}: packing lists"
    for label, players in zip(job.set_labels, job.setup.tables or [0] * job.options.sets, strict=True):
        blocks = list(packing_blocks(job.deck, label, players, sheets_for_one_set(job.deck, players)))
        slips += paginate(blocks, PACKING_LIST_SIZE, job.title, pen, job.deck.entries.at("title"))
    pages = _to_cut(job, [job.finished(slip) for slip in slips], title)
    return [Printable("packing-lists.pdf", title, pages, len(pages), "", advice="one for each set's envelope")]


def _wording(frames: list[Frame]) -> str:
    """Its words, and how many things are drawn, which tells three empty boxes from four."""
    items = [item for frame in frames for item, _ in frame.walk()]
    return digest(str(len(items)), *(run.text for item in items if isinstance(item, Text) for run in item.runs))


def _to_cut(job: Job, frames: list[Frame], title: str) -> list[Frame]:
    if not frames:
        return []
    imposer = Imposer(plan_grid(job.options.paper, frames[0].size, 0), Options(), job.typesetter)
    return [sheet.front for sheet in imposer.sheets([Piece(frame) for frame in frames], title)]
