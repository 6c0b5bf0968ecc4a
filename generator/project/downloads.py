"""One of a deck's PDFs, made in memory. Nothing is written."""

from dataclasses import replace
from typing import NamedTuple

from generator.build.outputs import RULEBOOK
from generator.build.plan import make_plan
from generator.build.run import DEFAULT_OUT, rendered, start_job, stopping_problems
from generator.deck.load import read_deck
from generator.diagnostics import Fault, plural, quoted
from generator.options import Choices
from generator.source.discovery import Location


class RulebookPreview(NamedTuple):
    pdf: bytes  # of the first pages
    pages: int  # in the whole rulebook


def make_pdf(location: Location, choices: Choices, file: str) -> bytes:
    """Raises a Fault if the deck has no such file, or if `build` would refuse it."""
    job = start_job(read_deck(location), DEFAULT_OUT, choices)
    wanted = [pdf for pdf in make_plan(job).printables if pdf.name == file]
    if stopping := stopping_problems(job):
        if conflict := next((problem for problem in stopping if problem.code == "bad-options"), None):
            raise Fault(conflict.code, conflict.message, "change the print options")
        raise Fault("cannot-edit", f"the deck has {plural(len(stopping), 'problem')}", "fix them, or tick Draft")
    if not wanted:
        raise Fault("cannot-edit", f"this deck has no {quoted(file)}", "choose another file")
    return rendered(job, wanted)[file]


def preview_rulebook(location: Location, most_pages: int) -> RulebookPreview | None:
    """In reading order, whatever errors the deck has. None if there is no rulebook."""
    choices = Choices.of({"only": (RULEBOOK.product,), "booklet": False, "changed": False, "mark_printed": False})
    job = start_job(read_deck(location), DEFAULT_OUT, choices)
    book = next((pdf for pdf in make_plan(job).printables if pdf.name == RULEBOOK.file), None)
    if not book:
        return None
    first_pages = replace(book.pages, frames=book.pages.frames[:most_pages], navigable=False)
    pdfs = rendered(job, [replace(book, pages=first_pages)])
    return RulebookPreview(pdfs[book.name], len(book.pages.frames))
