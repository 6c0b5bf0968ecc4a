"""All that a build would write and remove. `check` makes the same plan, and stops there."""

from dataclasses import dataclass, field

from generator.build.cards import Order, Press, backs_file
from generator.build.choosing import chosen_faces
from generator.build.job import Job, Printable
from generator.build.record import KEPT_OPTIONS, PrintedCard, PrintRecord, short_path
from generator.build.reprint import compare
from generator.build.result import Printing, Reprint
from generator.build.setup import usual_backs
from generator.games.effects import check_effects
from generator.naming import digest
from generator.rules import check_rules
from generator.rules.verdicts import Verdict

PACKING_LISTS = "packing-lists.pdf"


@dataclass
class Plan:
    verdicts: list[Verdict]
    printables: list[Printable] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # files that must go unless they are written again
    printing: Printing | None = None
    reprint: Reprint | None = None
    record: PrintRecord | None = None


def make_plan(job: Job) -> Plan:
    deck, problems = job.deck, job.problems
    plan, products = Plan(check_rules(job.scope, problems)), job.products()
    if not deck.total:
        return plan
    if "playtest" in deck.entries:
        check_effects(deck, problems)
    if "cards" in products:
        with problems.at(deck.entries.at("card_size")):
            (_add_chosen if job.options.chooses else _add_cards)(plan, job)
    others = [name for name in products if name != "cards"]
    if "cards" in products and job.options.sets > 1 and not job.options.chooses:
        others.append("packing-lists")
    if others:
        from generator.build.documents import documents  # most decks have none, and it is slow to import

        plan.printables += documents(job, others, plan.verdicts)
    if not (job.options.only or job.options.chooses):
        plan.outdated += ["rulebook.pdf", "stat-sheets.pdf"]
    _compare_documents(plan, job.setup.record)
    return plan


def _compare_documents(plan: Plan, before: PrintRecord | None) -> None:
    old, new = before.documents if before else {}, {each.name: each.wording for each in plan.printables if each.wording}
    if plan.record:
        plan.record.documents.update(old | new)
    if plan.reprint and before:
        plan.reprint.documents.extend(name for name in new if new[name] != old.get(name))


def _add_chosen(plan: Plan, job: Job) -> None:
    if order := chosen_faces(job):
        declared = sum(copies for _, copies in order) * job.options.sets
        plan.printables, plan.printing = Press(job).run("chosen", [order] * job.options.sets, declared, apart=False)
        plan.outdated.append(backs_file("chosen"))


def _add_cards(plan: Plan, job: Job) -> None:
    order, sets = [(faces, faces.card.count) for faces in job.all_faces()], job.options.sets
    if order:
        press = Press(job)
        plan.printables, plan.printing = press.run("cards", [order] * sets, job.deck.total * sets, apart=True)
        plan.outdated += [backs_file("cards"), PACKING_LISTS]
        plan.record = _record(job, order)
        if job.options.changed or job.options.mark_printed:
            plan.outdated += ["changed.pdf", backs_file("changed"), "changed.txt"]
        if job.options.changed:
            _add_changed(plan, job, press, order, plan.record)


def _add_changed(plan: Plan, job: Job, press: Press, order: Order, now: PrintRecord) -> None:
    before, sets = job.setup.record, job.options.sets
    needed, changes = compare(before.cards if before else [], now.cards)
    old_sets = min(before.options.get("sets", 1), sets) if before else sets
    part = [(faces, copies) for (faces, _), copies in zip(order, needed, strict=True) if copies]
    declared = sum(needed) * old_sets + job.deck.total * (sets - old_sets)
    files, printing = press.run("changed", [part] * old_sets + [order] * (sets - old_sets), declared, apart=False)
    plan.printables += files if declared else []
    since = "" if not before else "printed" if before.marked else "built"
    plan.reprint = Reprint(since, changes, sets - old_sets, printing, [])


def _record(job: Job, order: Order) -> PrintRecord:
    options = job.options
    language = job.deck.entries.get("language", "")
    manner = digest(
        language, options.ink, str(options.large_print), str(job.deck.card_size), *job.typesetter.catalog.own_digests()
    )
    cards = [
        PrintedCard(faces.pile.id, faces.card.id, copies, digest(manner, *faces.fingerprints))
        for faces, copies in order
    ]
    # What was only the default is not kept: the deck may gain backs, and the printer a saved flip.
    usual = {"backs": usual_backs(job.deck), "flip": "long"}
    kept = {name: value for name in KEPT_OPTIONS if (value := getattr(options, name)) and value != usual.get(name)}
    return PrintRecord(kept, cards, dict(job.deck.automatic_looks), {}, short_path(job.deck.location))
