"""Checking and building. They run the same stages, so `check` finds all that `build` would."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.build.job import Job, Printable, Progress
from generator.build.plan import Plan, make_plan
from generator.build.record import built_file, printed_file
from generator.build.result import Output, PaperUse, Result
from generator.build.setup import set_up
from generator.deck import Deck, load_deck
from generator.deck.load import read_deck
from generator.diagnostics import Position, Problems, Source
from generator.options import parse_options
from generator.rules.assignment import check_assignment, read_assignment
from generator.safe_write import write_all

AnyPath = str | os.PathLike[str]


def check_deck(
    deck: Deck | AnyPath,
    out: AnyPath = "out",
    *,
    require: AnyPath | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Find everything that `build_deck` would report with the same arguments, without writing anything.

    Options are those of `cardpress build`, spelled as there: paper="a4", bleed="3mm", large_print=True.
    A bad option raises ValueError, and an unknown one TypeError. Problems in the deck are in the result.
    """
    return _checked(start_job(deck, out, options, progress), require)[0]


def build_deck(
    deck: Deck | AnyPath,
    out: AnyPath = "out",
    *,
    require: AnyPath | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Check the deck and, if it has no errors or `draft` is set, write its PDFs into a folder of its own in `out`."""
    job = start_job(deck, out, options, progress)
    result, plan = _checked(job, require)
    may_draft = job.options.draft and all(problem.code != "bad-options" for problem in result.problems)
    if not plan.printables or not (result.ok or may_draft):
        return result
    folder = Path(out) / job.deck.location.name
    with job.problems.at(Position(Source(str(folder)))):
        files = {folder / name: data for name, data in rendered(job, plan.printables).items()}
        if plan.record and not job.options.draft:
            files[built_file(folder)] = plan.record.as_bytes()
            if job.options.mark_printed:
                files[printed_file(job.deck.location)] = files[built_file(folder)]
        if plan.reprint and plan.reprint.lines():
            files[folder / "changed.txt"] = "\n".join([*plan.reprint.lines(), ""]).encode(errors="replace")
        write_all(files.items(), outdated=filter(_is_ours, {folder / name for name in plan.outdated} - files.keys()))
        written = tuple(Output(folder / each.name, len(each.pages), each.advice) for each in plan.printables)
        result = replace(result, files=written)
    return replace(result, problems=job.problems.in_order())


def start_job(deck: Deck | AnyPath, out: AnyPath, options: dict[str, Any], progress: Progress | None = None) -> Job:
    given = parse_options(options)
    deck = deck if isinstance(deck, Deck) else load_deck(deck)
    problems = Problems(deck.problems)
    setup = set_up(deck, given, Path(out) / deck.location.name, problems)
    kept = setup.record.looks if setup.record else {}
    if kept and kept != deck.automatic_looks:  # or a new type could take the colour of one that is already printed
        deck = read_deck(deck.location, kept)
    return Job(deck, setup, problems, progress)


def rendered(job: Job, printables: list[Printable]) -> dict[str, bytes]:
    from generator.render.pdf import render_pdf  # not needed for checking, and slow to import

    advance, language = job.stage("Writing pages", sum(len(each.pages) for each in printables)), job.deck.language
    return {
        name: render_pdf(pages, title, language=language, flip=flip, navigable=navigable, advance=advance)
        for name, title, pages, _, flip, navigable, *_ in printables
    }


def _is_ours(path: Path) -> bool:
    """Someone's own rulebook.pdf is never removed."""
    with suppress(OSError):
        return path.is_file() and (path.suffix != ".pdf" or b"/Creator (Cardpress)" in path.read_bytes())
    return False


def _checked(job: Job, require: AnyPath | None) -> tuple[Result, Plan]:
    plan = make_plan(job)
    if require is not None and (assignment := read_assignment(Path(require), job.problems)):
        sheets = plan.printing.sheets if plan.printing else None
        plan.verdicts += check_assignment(assignment, job.scope, sheets, job.problems)
    needs = tuple(PaperUse(each.name, len(each.pages), each.sheets) for each in plan.printables)
    return Result(
        job.deck, job.problems.in_order(), (), tuple(plan.verdicts), plan.printing, plan.reprint, needs, job.setup
    ), plan
