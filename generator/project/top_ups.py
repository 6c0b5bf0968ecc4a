"""Just the stat sheets and boxes that a reprint adds to the printed ones, so that their files are printed whole."""

from copy import copy
from dataclasses import replace
from itertools import zip_longest

from generator.build.documents import Documents
from generator.build.job import Job
from generator.build.outputs import BOX, STAT_SHEETS
from generator.build.plan import Plan
from generator.build.printable import Printable
from generator.diagnostics import Problems
from generator.expressions.budget import Budget


def topped_up(plan: Plan, pdf: Printable) -> Printable | None:
    """None if this is another document, or if the reprint needs no more of it."""
    assert plan.runs.reprint
    reprint = plan.runs.reprint.in_files
    with Budget().in_use():
        if pdf.name == STAT_SHEETS.file and reprint.extra_stat_sheets:
            return _more_stat_sheets(plan, pdf)
        if pdf.name == BOX.file and reprint.new_set_labels:
            return _more_boxes(plan.runs.job, pdf, reprint.new_set_labels)
    return None


def _more_stat_sheets(plan: Plan, pdf: Printable) -> Printable:
    job = plan.runs.job
    history = job.setup.history
    is_repeat = job.options.again or (plan.runs.reprint and plan.runs.reprint.kept)
    before = history.before_last if is_repeat else history.last
    assert before
    copies = zip_longest(plan.runs.documents[pdf.name].copies, before.documents[pdf.name].copies, fillvalue=0)
    frames = []
    for sheet, (now, printed) in zip(job.deck.stat_sheets, copies, strict=False):
        if now > printed:
            deck = replace(job.deck, stat_sheets=(replace(sheet, count=1),))
            one_each = replace(job.setup, options=replace(job.options, sets=now - printed))
            pages = Documents(Job(deck, one_each, Problems()), plan.verdicts).stat_sheets(pdf.title)
            frames += pages.frames if pages else []
    return replace(pdf, pages=replace(pdf.pages, frames=frames, sheets=len(frames)))


def _more_boxes(job: Job, pdf: Printable, labels: list[str]) -> Printable:
    from generator.build.boxes import box_pages  # most decks have none

    if any(job.sets_of(pile) < job.options.sets for pile in job.deck.piles):
        return pdf  # the first box holds more than the others, and a new one must not look like it
    job = copy(job)
    job.problems = Problems()  # the whole file has reported them
    job.set_labels = labels
    return replace(pdf, pages=box_pages(job, Documents(job, ()).pen, pdf.title) or pdf.pages)
