"""Checking and building. They run the same stages, so `check` finds all that `build` would."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.build.cards import card_sheets
from generator.build.job import Job, Printable, Progress
from generator.build.result import Output, Result
from generator.build.writing import write_all
from generator.deck import Deck, load_deck
from generator.deck.options import parse_options
from generator.diagnostics import Position, Source
from generator.rules import check_rules

DeckOrPath = Deck | str | os.PathLike[str]


def check_deck(deck: DeckOrPath, *, progress: Progress | None = None, **options: Any) -> Result:
    """Find everything that `build_deck` would report with the same options, without writing anything.

    Options are those of `cardpress build`, spelled as there: paper="a4", bleed="3mm", draft=True.
    A bad option raises ValueError, and an unknown one TypeError. Problems in the deck are in the result.
    """
    return _prepare(_job(deck, options, progress))[0]


def build_deck(
    deck: DeckOrPath, out: str | os.PathLike[str] = "out", *, progress: Progress | None = None, **options: Any
) -> Result:
    """Check the deck and, if it has no errors or `draft` is set, write its PDFs into a folder of its own in `out`."""
    job = _job(deck, options, progress)
    result, printables = _prepare(job)
    if not printables or not (result.ok or job.options.draft):
        return result
    from generator.render.pdf import render_pdf  # not needed for checking, and slow to import

    folder = Path(out) / job.deck.location.name
    advance = job.stage("Writing pages", sum(len(each.pages) for each in printables))
    language = job.deck.language
    files: tuple[Output, ...] = ()
    with job.problems.at(Position(Source(str(folder)))):
        pdfs = {
            folder / name: render_pdf(pages, title, language=language, flip=flip, navigable=navigable, advance=advance)
            for name, title, pages, flip, navigable, _ in printables
        }
        write_all(pdfs)
        files = tuple(Output(folder / each.name, len(each.pages), each.advice) for each in printables)
    return replace(result, problems=job.problems.in_order(), files=files)


def _job(deck: DeckOrPath, options: dict[str, Any], progress: Progress | None) -> Job:
    given = parse_options(options)
    return Job(deck if isinstance(deck, Deck) else load_deck(deck), given, progress)


def _prepare(job: Job) -> tuple[Result, list[Printable]]:
    deck, problems = job.deck, job.problems
    verdicts = check_rules(job.scope, problems)
    products = job.products()
    faces = job.all_faces() if "cards" in products else []
    if deck.complete and not deck.total:
        message, hint = "every count is 0, so there is nothing to print", "give some card a count of 1 or more"
        problems.error("no-cards", message, hint, deck.entries.node.position)
    printables, printing = [], None
    with problems.at(deck.entries.at("card_size")):
        if faces:
            cards, printing = card_sheets(job, faces)
            printables.append(cards)
    if deck.total and (others := [name for name in products if name != "cards"]):
        from generator.build.documents import documents  # most decks have none, and it is slow to import

        printables += documents(job, others, verdicts)
    return Result(
        deck, problems.in_order(), (), tuple(verdicts), printing, job.options.draft, job.options.strict
    ), printables
