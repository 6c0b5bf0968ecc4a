"""Which cards go on paper: the whole deck, a chosen part of it, or what has changed."""

from dataclasses import dataclass

from generator.build.card_sheets import Copies, PrintRun, SheetMaker
from generator.build.chosen import chosen_cards
from generator.build.job import Job
from generator.build.record import PrintedCard, PrintRecord, short_path
from generator.build.reprint import compare
from generator.build.result import Printing, Reprint
from generator.build.setup import choices_to_keep
from generator.naming import digest


@dataclass
class PrintRuns:
    """Each is None unless it was asked for and could be made."""

    whole: PrintRun | None = None
    chosen: PrintRun | None = None
    changed: PrintRun | None = None  # also None when no card has changed
    record: PrintRecord | None = None  # of the whole deck as it is now
    reprint: Reprint | None = None

    @property
    def printing(self) -> Printing | None:
        run = self.whole or self.chosen
        return run.printing if run else None

    def note_document(self, file: str, wording: str) -> None:
        """Keeps what the document now says, and adds it to the reprint if that has changed."""
        if not self.record:
            return
        if self.reprint and self.reprint.since and self.record.documents.get(file) != wording:
            self.reprint.documents.append(file)
        self.record.documents[file] = wording


def plan_print_runs(job: Job) -> PrintRuns:
    runs = PrintRuns()
    with job.problems.at(job.deck.places.value("card_size")):
        if job.options.prints_part:
            runs.chosen = _chosen_run(job)
        else:
            _add_whole_deck(runs, job)
    return runs


def _chosen_run(job: Job) -> PrintRun | None:
    cards = chosen_cards(job)
    if not cards:
        return None
    sets = job.options.sets
    expected = sum(copies.number for copies in cards) * sets
    return SheetMaker(job).run([cards] * sets, expected=expected, sheet_per_set=False)


def _add_whole_deck(runs: PrintRuns, job: Job) -> None:
    cards = [Copies(faces, faces.card.count) for faces in job.all_faces()]
    if not cards:
        return
    sets = job.options.sets
    maker = SheetMaker(job)
    runs.whole = maker.run([cards] * sets, expected=job.deck.total * sets, sheet_per_set=True)
    runs.record = _record_of(job, cards)
    if job.options.changed:
        run, runs.reprint = _reprint(job, maker, cards, runs.record)
        runs.changed = run if run.printing.cards else None


def _reprint(job: Job, maker: SheetMaker, cards: list[Copies], now: PrintRecord) -> tuple[PrintRun, Reprint]:
    """The changed cards for the sets that exist, and every card for the sets that are new."""
    before = job.setup.record
    old_sets = min(before.sets, job.options.sets) if before else job.options.sets
    new_sets = job.options.sets - old_sets
    needed, changes = compare(before.cards if before else [], now.cards)
    changed = [Copies(card.faces, number) for card, number in zip(cards, needed, strict=True) if number]
    expected = sum(needed) * old_sets + job.deck.total * new_sets
    run = maker.run([changed] * old_sets + [cards] * new_sets, expected=expected, sheet_per_set=False)
    since = before.since if before else None
    return run, Reprint(since=since, changes=changes, new_sets=new_sets, printing=run.printing, documents=[])


def _record_of(job: Job, cards: list[Copies]) -> PrintRecord:
    deck = job.deck
    options = job.options
    fonts = job.typesetter.catalog.own_digests()
    shared_look = digest(deck.declared_language, options.ink, str(options.large_print), str(deck.card_size), *fonts)
    printed = [
        PrintedCard(
            pile=faces.pile.id, id=faces.card.id, copies=number, fingerprint=digest(shared_look, *faces.fingerprints)
        )
        for faces, number in cards
    ]
    return PrintRecord(
        deck=short_path(deck.location),
        options=choices_to_keep(options, deck),
        cards=printed,
        looks=dict(deck.automatic_looks),
        documents=dict(job.setup.record.documents) if job.setup.record else {},
    )
