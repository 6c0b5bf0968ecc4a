"""Which cards go on paper: the whole deck, a chosen part of it, or what has changed."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator import limits
from generator.build.card_sheets import Copies, PrintRun, SheetMaker, oversized_place
from generator.build.chosen import chosen_cards
from generator.build.first_record import check_size_is_known
from generator.build.job import Job
from generator.build.record import PrintedDocument, PrintRecord
from generator.build.recording import record_of
from generator.build.result import Printing, Reprint
from generator.diagnostics import Position

if TYPE_CHECKING:
    from generator.build.differences import Differences


@dataclass
class PrintRuns:
    """A run is here only if it was asked for and could be made."""

    job: Job
    cards: list[Copies] = field(default_factory=list)  # of the whole or the chosen run
    whole: dict[str, PrintRun] = field(default_factory=dict)  # by file name
    chosen: PrintRun | None = None
    changed: PrintRun | None = None  # also None when no card has changed
    reprint: Reprint | None = None
    documents: dict[str, PrintedDocument] = field(default_factory=dict)  # those of this build, by file name

    @property
    def printing(self) -> Printing | None:
        """With several files, the cards and sheets of all, and the rest as in the first."""
        if not self.whole:
            return self.chosen.printing if self.chosen else None
        each = [run.printing for run in self.whole.values()]
        return each[0]._replace(
            cards=sum(one.cards for one in each),
            sheets=sum(one.sheets for one in each),
            sizes=tuple(size for one in each for size in one.sizes),
        )

    @cached_property
    def record(self) -> PrintRecord:
        """Of the whole deck as it is now. Ask only once the documents are made."""
        return record_of(self.job, [copies.faces for copies in self.cards], self.documents)

    @cached_property
    def since_last(self) -> "Differences":
        return self.differences_from(self.job.setup.history.last)

    def differences_from(self, before: PrintRecord | None) -> "Differences":
        from generator.build.differences import differences  # most builds compare with nothing

        return differences(self.job, [copies.faces for copies in self.cards], self.record, before)

    def records_after(self) -> list[PrintRecord]:
        """The history with this build in it. One that brings nothing new takes the place of the last."""
        options = self.job.options
        history = self.job.setup.history
        record = replace(self.record, since="printed" if options.mark_printed else "built", is_reprint=options.changed)
        if options.again:
            return [*history.records[:-1], record]
        if history.last and not self.since_last.found:
            documents = history.last.documents | record.documents
            record = replace(record, is_reprint=history.last.is_reprint, documents=documents)
            if history.last.since == "printed":
                record = replace(record, repeats=history.last.repeats + 1)
            return [*history.records[:-1], record]
        return [*history.records, record]

    def add_cards(self) -> None:
        job = self.job
        check_size_is_known(job)
        with job.problems.at(oversized_place(job)):
            if job.options.prints_part:
                self._add_chosen()
            else:
                self._add_whole_deck()

    def add_reprint(self) -> None:
        """When nothing is new, the last reprint is made again, so that running a command twice loses nothing."""
        if not (self.whole and self.job.options.changed):
            return
        history = self.job.setup.history
        found = self.differences_from(history.before_last) if self.job.options.again else self.since_last
        run, self.reprint = self._reprint(found)
        if history.last and history.last.is_reprint and not self.job.options.again and not self.since_last.found:
            run, last = self._reprint(self.differences_from(history.before_last))
            self.reprint = replace(self.reprint, kept=last if last.lines() else None)
        self.changed = run if run.printing.cards else None

    @cached_property
    def _maker(self) -> SheetMaker:
        return SheetMaker(self.job)

    def _add_chosen(self) -> None:
        job = self.job
        self.cards = chosen_cards(job)
        sets = self._in_sets(self.cards)
        expected = sum(copies.number for cards in sets for copies in cards)
        if expected > limits.PRINTED_CARDS:
            message = f"this makes {expected:,} cards, which passes the limit of {limits.PRINTED_CARDS:,} printed cards"
            hint = "print fewer sets or fewer blank cards"
            job.problems.error("limit", message, hint, Position(job.deck.places.start.source))
        elif self.cards:
            self.chosen = self._maker.run(sets, expected=expected, sheet_per_set=False)

    def _add_whole_deck(self) -> None:
        job = self.job
        self.cards = [Copies(faces, faces.card.count) for faces in job.all_faces()]
        for file in dict.fromkeys(copies.faces.pile.file for copies in self.cards):
            sets = self._in_sets([copies for copies in self.cards if copies.faces.pile.file == file])
            expected = sum(pile.total * job.sets_of(pile) for pile in job.deck.piles if pile.file == file)
            self.whole[file] = self._maker.run(sets, expected=expected, sheet_per_set=True)

    def _in_sets(self, cards: list[Copies]) -> list[list[Copies]]:
        job = self.job
        sets = range(job.options.sets)
        return [[copies for copies in cards if index < job.sets_of(copies.faces.pile)] for index in sets]

    def _reprint(self, found: "Differences") -> tuple[PrintRun, Reprint]:
        """The changed cards for the sets that exist, and every card for the sets that are new."""
        job = self.job
        new_sets = max(found.added_sets, 0)
        old_sets = job.options.sets - new_sets
        changed = [Copies(card.faces, number) for card, number in zip(self.cards, found.needed, strict=True) if number]
        sets = self._in_sets(changed)[:old_sets] + self._in_sets(self.cards)[old_sets:]
        expected = sum(copies.number for cards in sets for copies in cards)
        run = self._maker.run(sets, expected=expected, sheet_per_set=False)
        return run, Reprint(
            since=found.before.since if found.before else None,
            changes=found.changes,
            new_set_labels=job.set_labels[old_sets:],
            printing=run.printing,
            documents=found.documents,
            has_rulebook=job.deck.rulebook.wanted and "rulebook.pdf" in self.record.documents,
            has_box="box.pdf" in self.documents,
            extra_stat_sheets=found.extra_stat_sheets,
            reason=found.reason,
        )
