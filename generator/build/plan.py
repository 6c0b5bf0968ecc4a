"""All that a build would write and remove. `check` makes the same plan, and stops there."""

from dataclasses import dataclass, field

from generator.build.job import Job
from generator.build.outputs import CARDS, OUTPUTS, BuildInputs, OutputKind
from generator.build.print_runs import PrintRuns, plan_print_runs
from generator.build.printable import Pages, Printable
from generator.expressions.budget import Budget
from generator.games.effects import check_effects
from generator.rules import check_rules
from generator.rules.verdicts import Verdict


@dataclass
class Plan:
    verdicts: list[Verdict]
    runs: PrintRuns = field(default_factory=PrintRuns)
    printables: list[Printable] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)  # by file name
    outdated: list[str] = field(default_factory=list)  # files that must go unless they are written again


def make_plan(job: Job) -> Plan:
    plan = Plan(check_rules(job.scope, job.problems))
    if not job.deck.total:
        return plan
    if job.deck.playtest:
        check_effects(job.deck, job.problems)
    if CARDS.is_wanted(job):
        plan.runs = plan_print_runs(job)
    materials = BuildInputs(job, plan.verdicts, plan.runs)
    for kind in OUTPUTS:
        if kind.is_wanted(job):
            with Budget().in_use(), job.problems.at(job.deck.places.start):
                _add(plan, kind, materials)
        if kind.outdated(materials):
            plan.outdated.append(kind.file)
    return plan


def _add(plan: Plan, kind: OutputKind, materials: BuildInputs) -> None:
    title = kind.pdf_title(materials.job)
    made = kind.make(materials, title)
    if isinstance(made, str):
        plan.texts[kind.file] = made
    elif isinstance(made, Pages):
        plan.printables.append(Printable(kind.file, title, made))
        if made.wording:
            plan.runs.note_document(kind.file, made.wording)
