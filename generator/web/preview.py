"""One card's faces as pictures. Only that card is made again, so the size of the deck does not matter."""

import threading
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from generator.build.job import Job
from generator.build.run import start_job
from generator.deck.edited_card import edited_card
from generator.deck.scope import DeckScope
from generator.diagnostics import Problem, Problems
from generator.edit.workspace import Snapshot
from generator.frame import Frame
from generator.layout.faces import FaceMaker
from generator.naming import digest
from generator.render.pdf import render_pdf
from generator.render.raster import page_jpegs
from generator.source.nodes import as_typed
from generator.web.workers import WorkerPool

_NOT_ON_CARDS = (".md", ".pdf", ".json", ".bak")


class Preview(NamedTuple):
    pictures: list[bytes]  # none, if the template fails
    problems: list[tuple[str, Problem]]  # each with the field at fault, if one is


class Previewer:
    def __init__(self, painters: WorkerPool) -> None:
        self._picture = lru_cache(maxsize=128)(lambda pdf, width: painters.start(page_jpegs, pdf, width).result()[0])
        self._lock = threading.Lock()
        self._job: Job | None = None
        self._made_for: tuple[Snapshot | None, str] = (None, "")
        self._pdf = lru_cache(maxsize=8)(_pdf)  # the back is mostly the very same frame as last time

    def preview(self, snapshot: Snapshot, key: str, changes: Mapping[str, str], width: int, sides: int) -> Preview:
        pile, card = snapshot.card(key)
        problems = Problems()
        with self._lock:
            job = self._job_for(snapshot)
            deck, card, names = edited_card(snapshot.deck, card, changes, job.deck.pictures, problems)
            maker = FaceMaker(DeckScope(replace(deck, card_size=job.deck.card_size)), job.designer, problems)
            faces = maker.faces(pile, card, with_back=True)
            pdfs = [self._pdf(job, face) for face in (faces.front, faces.back)[:sides] if face] if faces else []
        pictures = [self._picture(pdf, width) for pdf in pdfs]
        own = [problem for problem in problems.in_order() if not problem.file]
        return Preview(pictures, [(names[problem.line - 1] if problem.line else "", problem) for problem in own])

    def _job_for(self, snapshot: Snapshot) -> Job:
        """Its compiled templates and shaped words last until something that they rest on changes."""
        if self._made_for[0] is not snapshot:
            tools = tools_version(snapshot)
            self._job = self._job if tools == self._made_for[1] else None
            self._made_for = snapshot, tools
        self._job = self._job or start_job(snapshot.deck, "out", {"changed": False, "draft": False})
        return self._job


def _pdf(job: Job, face: Frame) -> bytes:
    return render_pdf([job.finished(face)], "")


def tools_version(snapshot: Snapshot) -> str:
    """Changes with the templates, fonts, pictures and print options."""
    deck = snapshot.deck
    card_files = {
        deck.location.file,
        *(Path(pile.cards[0].entries.node.source.path) for pile in deck.piles if pile.cards),
    }
    stamps = [
        each for each in snapshot.stamps.items() if each[0] not in card_files and each[0].suffix not in _NOT_ON_CARDS
    ]
    settings = [as_typed(node) for name in ("print", "card_size", "image_fit") if (node := deck.entries.node_of(name))]
    return digest(repr(sorted(stamps)), repr(settings), deck.language)
