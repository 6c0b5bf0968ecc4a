"""All that a build would write and remove. `check` makes the same plan, and stops there."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.build.history import builds_to_keep
from generator.build.job import Job
from generator.build.leftovers import Leftovers
from generator.build.outputs import CARDS, OUTPUTS, REPRINT_FILES, BuildInputs, OutputKind
from generator.build.print_runs import PrintRuns
from generator.build.printable import Pages, Printable
from generator.build.record_file import built_file, printed_file, records_as_bytes
from generator.expressions.budget import Budget
from generator.rules import check_rules
from generator.rules.verdicts import Verdict


@dataclass
class Plan:
    verdicts: list[Verdict]
    runs: PrintRuns
    printables: list[Printable] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)  # by file name

    def outdated(self, folder: Path) -> list[str]:
        """The files that must go unless they are written again."""
        leftovers = Leftovers(self.runs, folder)
        return [kind.file for kind in OUTPUTS if kind.outdated(self.runs, leftovers)]

    def records(self, folder: Path) -> dict[Path, bytes]:
        """The files that later builds compare with."""
        runs = self.runs
        job = runs.job
        history = job.setup.history
        files = Leftovers(runs, folder).notes()
        if job.options.moves_mark:
            files[printed_file(job.deck.location)] = records_as_bytes(history.records + history.taken_back)
        if not runs.whole or job.options.draft:
            return files
        if job.options.mark_printed:
            files[printed_file(job.deck.location)] = records_as_bytes(runs.records_after())
        follows_last_build = job.options.changed and not (history.is_marked or job.options.mark_printed)
        builds = runs.records_after() if follows_last_build else [runs.record]
        files[built_file(folder)] = records_as_bytes(builds_to_keep(job.deck.location, folder, builds))
        return files


def make_plan(job: Job) -> Plan:
    plan = Plan(check_rules(job.list_job.scope, job.problems), PrintRuns(job))
    if not job.deck.total:
        return plan
    if job.deck.playtest:
        from generator.games.effects import check_effects

        check_effects(job.list_job.deck, job.problems)
    if CARDS.is_wanted(job):
        plan.runs.add_cards()
    inputs = BuildInputs(job, plan.verdicts, plan.runs)
    for kind in OUTPUTS:
        if kind not in REPRINT_FILES:
            _add(plan, kind, inputs)
    with job.problems.at(job.deck.places.start):
        plan.runs.add_reprint()  # after the documents, because it compares them too
    for kind in REPRINT_FILES:
        _add(plan, kind, inputs)
    if plan.runs.whole:
        job.deck.pictures.report_unused(job.problems)
    files = [kind.file for kind in OUTPUTS]
    plan.printables.sort(key=lambda printable: files.index(printable.name))
    return plan


def _add(plan: Plan, kind: OutputKind, inputs: BuildInputs) -> None:
    job = inputs.job
    if not kind.is_wanted(job):
        return
    title = kind.pdf_title(job)
    with Budget().in_use(), job.problems.at(job.deck.places.start):
        made = kind.make(inputs, title)
        if isinstance(made, str):
            plan.texts[kind.file] = made
        elif isinstance(made, Pages):
            plan.printables.append(Printable(kind.file, title, made))
            if made.contents:
                plan.runs.documents[kind.file] = made.contents
