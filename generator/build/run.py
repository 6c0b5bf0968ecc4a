"""Checking and building one deck. They run the same stages, so `check` finds all that `build` would."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.build.first_record import USUAL_BLEEDS, lacks_size
from generator.build.job import Job, Progress
from generator.build.outputs import MAIN_FILES
from generator.build.plan import Plan, make_plan
from generator.build.printable import Printable
from generator.build.record_file import printed_file
from generator.build.result import Output, PaperUse, Result
from generator.build.setup import set_up
from generator.deck.lists.repeats import without_repeats
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.deck.pattern_problems import once_per_pattern
from generator.diagnostics import Fault, Position, Problem, Problems, Source, quoted
from generator.naming import output_name
from generator.options import Choices, activities_of, parse_options
from generator.safe_write.outputs import check_outputs, write_outputs
from generator.safe_write.replacement import PartlyWritten
from generator.source.discovery import locate
from generator.source.overrides import Overrides, take_overrides

AnyPath = str | os.PathLike[str]
DEFAULT_OUT = Path("out")


def check_deck(
    deck: Deck | AnyPath,
    out: AnyPath = DEFAULT_OUT,
    *,
    require: AnyPath | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Find everything that `build_deck` would report with the same arguments, without writing anything.

    Options are those of `cardpress build`, spelled as there: paper="a4", bleed="3mm", large_print=True.
    A bad option raises ValueError, and an unknown one TypeError. Problems in the deck are in the result.
    """
    overrides = take_overrides(options)
    choices = parse_options(options)
    return check_job(start_job(_loaded(deck, overrides), out, choices, progress), out, require)


def build_deck(
    deck: Deck | AnyPath,
    out: AnyPath = DEFAULT_OUT,
    *,
    require: AnyPath | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Result:
    """Check the deck and, if it has no errors or `draft` is set, write its PDFs into a folder of its own in `out`."""
    overrides = take_overrides(options)
    choices = parse_options(options)
    return build_job(start_job(_loaded(deck, overrides), out, choices, progress), out, require)


def _loaded(deck: Deck | AnyPath, overrides: Overrides) -> Deck:
    if not isinstance(deck, Deck):
        return read_deck(locate(Path(deck)), overrides=overrides)
    return deck if overrides == Overrides() else read_deck(deck.location, overrides=deck.overrides.then(overrides))


def start_job(deck: Deck, out: AnyPath, choices: Choices, progress: Progress | None = None) -> Job:
    job = _job(deck, out, choices, progress)
    if "bleed" in choices or not lacks_size(job):
        return job
    with_bleeds = (choices.overridden_by(parse_options({"bleed": bleed})) for bleed in USUAL_BLEEDS)
    guesses = (_job(deck, out, each, progress) for each in with_bleeds)
    return next((guess for guess in guesses if not lacks_size(guess)), job)


def _job(deck: Deck, out: AnyPath, choices: Choices, progress: Progress | None) -> Job:
    problems = Problems(deck.problems)
    setup = set_up(deck, choices, output_folder(deck, out), problems)
    printed_looks = setup.record.looks if setup.record else {}
    if printed_looks and printed_looks != deck.automatic_looks:  # a new type must not take a printed type's colour
        deck = read_deck(deck.location, printed_looks, overrides=deck.overrides)
    if activities_of(deck.activity, setup.options):
        from generator.build.activities import activity_job  # most builds have none

        return activity_job(deck, setup, choices, output_folder(deck, out), progress)
    return Job(deck, setup, problems, progress)


def output_folder(deck: Deck, out: AnyPath) -> Path:
    return Path(out) / output_name(deck.location.name)


def check_job(job: Job, out: AnyPath | None, assignment: AnyPath | None) -> Result:
    """`out` is None if no build is to follow, as in the editor, which writes no files there."""
    plan = _checked_plan(job, assignment)
    if out is not None and plan.printables and not stopping_problems(job):
        _warn_of_files_in_the_way(job, plan, output_folder(job.deck, out))
    return result_of(job, plan)


def _warn_of_files_in_the_way(job: Job, plan: Plan, folder: Path) -> None:
    """They stop a build, but are no error here: the deck itself is fine, and may never be built into this folder."""
    try:
        check_outputs(folder, job.deck.location.file, [*(pdf.name for pdf in plan.printables), *plan.texts])
    except Fault as fault:
        job.problems.add(fault, Position(Source(str(folder))), "warning")


def build_job(job: Job, out: AnyPath, assignment: AnyPath | None) -> Result:
    plan = _checked_plan(job, assignment)
    result = result_of(job, plan)
    if not plan.printables or stopping_problems(job):
        return result
    folder = output_folder(job.deck, out)
    errors_before = job.problems.errors
    files = files_written(lambda: _write(job, plan, folder), folder, job.problems)
    if job.options.mark_printed and job.problems.errors == errors_before:
        result = replace(result, marked_in=printed_file(job.deck.location))
    return replace(result, files=files, problems=_reported(job))


def stopping_problems(job: Job) -> list[Problem]:
    """Those that keep its PDFs from being made. Even a draft needs options that go together."""
    problems = job.problems.in_order()
    stopping = ("error", "warning") if job.options.strict else ("error",)
    return [
        problem
        for problem in problems
        if problem.severity in stopping and (problem.code == "bad-options" or not job.options.draft)
    ]


def rendered(job: Job, printables: Sequence[Printable]) -> dict[str, bytes]:
    """The PDFs, by file name."""
    from generator.render.pdf import render_pdf  # not needed for checking, and slow to import

    advance = job.stage("Writing pages", sum(len(pdf.pages.frames) for pdf in printables))
    return {
        pdf.name: render_pdf(
            pdf.pages.frames,
            pdf.title,
            language=job.deck.language,
            flip=pdf.pages.flip,
            navigable=pdf.pages.navigable,
            tagged=pdf.pages.navigable,
            advance=advance,
        )
        for pdf in printables
    }


def _checked_plan(job: Job, assignment_file: AnyPath | None) -> Plan:
    plan = make_plan(job)
    if assignment_file is None:
        return plan
    from generator.rules.assignment import check_assignment, read_assignment  # most builds have none

    if assignment := read_assignment(Path(assignment_file), job.problems):
        sheets = plan.runs.printing.sheets if plan.runs.printing else None
        plan.verdicts += check_assignment(assignment, job.list_job.scope, sheets, job.problems)
    return plan


def _reported(job: Job) -> tuple[Problem, ...]:
    problems = once_per_pattern(job.problems.in_order(), job.list_job.deck.piles)
    if job.activities:
        from generator.build.activities import once_per_place

        problems = once_per_place(problems)
    return without_repeats(problems, job.deck.lists)


def result_of(job: Job, plan: Plan) -> Result:
    return Result(
        deck=job.list_job.deck,
        problems=_reported(job),
        verdicts=tuple(plan.verdicts),
        printing=plan.runs.printing,
        reprint=plan.runs.reprint,
        needs=tuple(PaperUse(pdf.name, len(pdf.pages.frames), pdf.pages.sheets) for pdf in plan.printables),
        setup=job.setup,
        activities=tuple(job.activities.values()),
        printings={file: run.printing for file, run in plan.runs.whole.items()},
    )


def _write(job: Job, plan: Plan, folder: Path) -> list[Output]:
    files = rendered(job, plan.printables)
    files |= {name: text.encode(errors="replace") for name, text in plan.texts.items()}
    outdated = plan.outdated(folder)
    records = plan.records(folder)
    others = [folder / name for name in outdated if name in MAIN_FILES and os.path.lexists(folder / name)]
    kept = write_outputs(folder, job.deck.location.file, files.items(), outdated=outdated, records=records.items())
    note_kept(kept, job.problems)
    _note_removed([path for path in others if not os.path.lexists(path)], job.problems)
    return [Output(folder / pdf.name, len(pdf.pages.frames), pdf.pages.advice) for pdf in plan.printables]


def files_written(write: Callable[[], list[Output]], folder: Path, problems: Problems) -> tuple[Output, ...]:
    """What `write` gives. If it fails, that is reported, and these are the few files that it could not put back."""
    try:
        return tuple(write())
    except Fault as fault:
        problems.add(fault, Position(Source(str(folder))))
        return tuple(Output(path, 0) for path in fault.changed) if isinstance(fault, PartlyWritten) else ()


def _note_removed(paths: Sequence[Path], problems: Problems) -> None:
    for path in paths:
        message = f"{quoted(path.name)} was removed, because the list has changed since it was made"
        problems.note("file-removed", message, "build it again if you still need it", Position(Source(str(path))))


def note_kept(outdated: Sequence[Path], problems: Problems) -> None:
    for path in outdated:
        message = f"{quoted(path.name)} is out of date, but it was changed after Cardpress wrote it, so it stays"
        problems.note("file-kept", message, "move or delete it, so that nobody prints it", Position(Source(str(path))))
