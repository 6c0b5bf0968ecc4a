"""The rulebook, the stat sheets and the report."""

from collections.abc import Sequence

from generator.build.job import Job, Printable
from generator.documents.blocks import Block
from generator.documents.pages import paginate
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.report import report_blocks
from generator.documents.rulebook import rulebook_blocks
from generator.documents.stat_sheets import stat_sheets
from generator.expressions.budget import Budget
from generator.frame import Frame
from generator.geometry import PAPERS, Size
from generator.rules.sums import Verdict
from generator.sheets.booklet import half_of, impose_booklet
from generator.sheets.grid import plan_grid
from generator.sheets.impose import Piece, impose


def documents(job: Job, wanted: Sequence[str], verdicts: Sequence[Verdict]) -> list[Printable]:
    pen = Pen(job.typesetter, job.deck.look, job.problems)
    parts = Parts(job.scope, lambda card: (faces := job.faces_of(card)) and faces.front, pen)
    made = []
    for name in wanted:
        with Budget().in_use(), job.problems.at(job.deck.entries.node.position):
            if name == "rulebook":
                made += _rulebook(job, parts, pen)
            elif name == "stat-sheets":
                made += _stat_sheets(job)
            else:
                made += _report(job, verdicts, parts, pen)
    return made


def _rulebook(job: Job, parts: Parts, pen: Pen) -> list[Printable]:
    blocks, paper = rulebook_blocks(job.scope, parts, pen), PAPERS[job.options.paper]
    if blocks is None:
        return []
    title = f"{job.title}: rulebook"
    if not job.options.booklet:
        return [Printable("rulebook.pdf", title, _pages(job, blocks, paper, title, pen), navigable=True)]
    sides = impose_booklet(_pages(job, blocks, half_of(paper), title, pen), paper)
    advice = "print two-sided, flipping on the short edge, and fold the stack in half"
    return [Printable("rulebook.pdf", title, sides, "short", navigable=True, advice=advice)]


def _report(job: Job, verdicts: Sequence[Verdict], parts: Parts, pen: Pen) -> list[Printable]:
    faces = [each for _, card in job.deck.cards() if card.count and (each := job.faces_of(card))]
    blocks, title = list(report_blocks(job.deck, verdicts, faces, parts, pen)), f"{job.title}: report"
    return [Printable("report.pdf", title, _pages(job, blocks, PAPERS[job.options.paper], title, pen), navigable=True)]


def _pages(job: Job, blocks: Sequence[Block], size: Size, title: str, pen: Pen) -> list[Frame]:
    return [job.finished(page) for page in paginate(blocks, size, title, pen, job.deck.entries.at("title"))]


def _stat_sheets(job: Job) -> list[Printable]:
    pages, title = [], f"{job.title}: stat sheets"
    for frame, count, entries in stat_sheets(job.scope, job.designer, job.problems):
        with job.problems.at(entries.at("size")):
            grid = plan_grid(job.options.paper, frame.size, 0)
            pieces = [Piece(job.finished(frame), None)] * (count + -count % grid.capacity)  # spares cost no paper
            pages += impose(pieces, grid, title, "", True, job.typesetter)
    return [Printable("stat-sheets.pdf", title, pages, "")] if pages else []
