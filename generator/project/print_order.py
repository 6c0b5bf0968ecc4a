"""What to send to the printer: each file, how many copies of it, and the paper in all. Nothing is written."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from generator.build.job import Job
from generator.build.outputs import OUTPUTS, REPRINT_FILES, RULEBOOK
from generator.build.plan import Plan, make_plan
from generator.build.printable import Pages, Printable
from generator.build.result import Reprint, Result
from generator.build.run import DEFAULT_OUT, rendered, result_of, start_job, stopping_problems
from generator.deck.load import read_deck
from generator.deck.model import Pile
from generator.diagnostics import Fault, plural, quoted
from generator.imposition.stock import stock_names
from generator.options import Choices
from generator.project.top_ups import topped_up
from generator.source.discovery import Location

TITLES = {kind.file: kind.title for kind in OUTPUTS}


class Offer(NamedTuple):
    """What decides which options a deck has."""

    piles: Sequence[Pile]  # as they print: an activity's pieces, if there is one
    stocks: list[str]
    has_players: bool
    has_activities: bool
    has_sets_to_share: bool
    has_rulebook: bool


class PrintFile(NamedTuple):
    name: str
    pages: int
    copies: int
    sheets: int  # of paper, for all the copies. 0 for backs that go on printed fronts
    printer: str  # how to set it

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @property
    def amount(self) -> str:
        return f"{plural(self.pages, 'page')}, print {plural(self.copies, 'copy', 'copies')}"


@dataclass
class PrintOrder:
    job: Job
    plan: Plan

    @classmethod
    def of(cls, location: Location, choices: Choices) -> "PrintOrder":
        job = start_job(read_deck(location), DEFAULT_OUT, choices)
        if job.options.changed and not job.setup.history.marks:
            raise Fault("bad-options", "nothing is marked as printed yet", "print everything first, and mark that")
        return cls(job, make_plan(job))

    @cached_property
    def result(self) -> Result:
        return result_of(self.job, self.plan)

    @property
    def reprint(self) -> Reprint | None:
        return self.plan.runs.reprint.in_files if self.plan.runs.reprint else None

    @property
    def is_blocked(self) -> bool:
        return bool(stopping_problems(self.job))

    @cached_property
    def printables(self) -> list[Printable]:
        if not self.reprint:
            return self.plan.printables
        needed = [self._in_reprint(pdf, self.reprint) for pdf in self.plan.printables]
        return [pdf for pdf in needed if pdf]

    @cached_property
    def files(self) -> list[PrintFile]:
        return [self._file(pdf) for pdf in self.printables]

    @property
    def sheets(self) -> int:
        return sum(file.sheets for file in self.files)

    @property
    def paper(self) -> str:
        options = self.job.options
        plain = f"{options.paper.title()} paper"
        return f"{plain} ({options.stock} sheets for the cards)" if options.stock else plain

    @property
    def swap_list(self) -> list[tuple[str, list[str]]]:
        """Headings, each with its lines."""
        if not self.reprint:
            return []
        parts = {
            "In each printed set": self.reprint.card_lines(),
            "For the whole class": [_with_titles(line) for line in self.reprint.other_lines()],
        }
        return [(heading, lines) for heading, lines in parts.items() if lines]

    def pdf(self, name: str, pages: slice | None = None) -> bytes:
        """All of it, or just some pages. Raises a Fault if it has none."""
        whole = next((pdf for pdf in self.printables if pdf.name == name), None)
        if not whole or not whole.pages.frames[pages or slice(None)]:
            raise Fault("cannot-edit", f"this deck has no {quoted(TITLES.get(name, name))}", "choose another file")
        return rendered(self.job, [whole.excerpt(pages) if pages else whole])[name]

    def _file(self, pdf: Printable) -> PrintFile:
        pages = pdf.pages
        return PrintFile(pdf.name, len(pages.frames), pages.copies, pages.sheets, self._printer(pdf))

    def _printer(self, pdf: Printable) -> str:
        options = self.job.options
        if not pdf.pages.sheets:
            return f"Turn the printed fronts over on their {options.flip} edge, put them back in, and print this."
        sides = _sides(pdf.pages)
        if pdf.name == RULEBOOK.file:
            return f"{sides} Fold it in half." if options.booklet else sides
        if pdf.pages.advice and pdf.pages.copies == 1:  # with more, it only says how many
            return f"{sides} {pdf.pages.advice[0].upper()}{pdf.pages.advice[1:]}."
        if pdf.pages.is_folded:
            return f"{sides} Fold each sheet on the dashed line, glue, then cut."
        return sides

    def _in_reprint(self, pdf: Printable, reprint: Reprint) -> Printable | None:
        """None if the printed copies are still right, and there are enough of them."""
        new_sets = len(reprint.new_set_labels)
        if pdf.name in reprint.documents or any(pdf.name == kind.file for kind in REPRINT_FILES):
            return pdf
        if pdf.name == RULEBOOK.file and new_sets:
            sheets = pdf.pages.sheets // pdf.pages.copies * new_sets
            return replace(pdf, pages=replace(pdf.pages, copies=new_sets, sheets=sheets))
        return topped_up(self.plan, pdf)


def what_can_print(location: Location) -> Offer:
    deck = read_deck(location)
    job = start_job(deck, DEFAULT_OUT, Choices.of({"changed": False, "mark_printed": False}))
    return Offer(
        piles=job.deck.piles,
        stocks=stock_names(deck.files),
        has_players=bool(deck.players),
        has_activities=bool(job.activities),
        has_sets_to_share=has_sets_to_share(job),
        has_rulebook=deck.rulebook.wanted,
    )


def has_sets_to_share(job: Job) -> bool:
    """False if all its pieces are one for each student, as bingo cards are."""
    return not job.activities or not all(made.activity.one_each for made in job.activities.values())


def _sides(pages: Pages) -> str:
    if pages.flip:
        return f"Two-sided, flipping on the {pages.flip} edge."
    return "Two-sided." if pages.sheets < len(pages.frames) * pages.copies else "One-sided."


def _with_titles(line: str) -> str:
    return re.sub(r"[\w-]+\.pdf", lambda file: quoted(TITLES.get(file[0], file[0])), line)
