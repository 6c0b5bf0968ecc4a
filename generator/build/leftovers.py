"""Whether a changed.pdf or chosen.pdf from an earlier build is still right.

A later build may have other options. So each of the two leaves a note of its own options and of what the deck then
looked like, and the deck is laid out that way again to compare.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from generator.build.card_sheets import Copies
from generator.build.chosen import chosen_cards
from generator.build.history import last_builds
from generator.build.job import Job, job_of
from generator.build.other_prints import OtherPrints
from generator.build.print_runs import PrintRuns
from generator.build.record_file import (
    SIGNS_OF_DAMAGE,
    read_if_there,
    read_looks,
    read_sizes,
    stored_looks,
    stored_options,
    stored_sizes,
)
from generator.build.setup import Setup
from generator.deck.load import read_deck
from generator.diagnostics import Fault, Problems
from generator.naming import digest
from generator.options import Choices, Options, parse_options

Part = Literal["changed", "chosen"]
_FOR_ACTIVITIES = ("activity", "shuffle", "students")
_NOTED = ("theme", "sets", "ink", "large_print", "backs", "card", "pile", "blank", *_FOR_ACTIVITIES)


class Leftovers:
    """Those in one deck's output folder."""

    def __init__(self, runs: PrintRuns, folder: Path) -> None:
        self._runs = runs
        self._job = runs.job
        self._folder = folder

    @cached_property
    def other_prints(self) -> OtherPrints:
        return OtherPrints(self._job.list_job.deck, self._runs.whole, self._folder)

    def notes(self) -> dict[Path, bytes]:
        """For the files that this build makes."""
        return self._note_of_part() | (self.other_prints.note() if self._runs.whole else {})

    def _note_of_part(self) -> dict[Path, bytes]:
        job = self._job
        reprint = self._runs.reprint
        if not (self._runs.chosen or (reprint and reprint.in_files.lines())):
            return {}
        values = {name: getattr(job.options, name) for name in _NOTED}
        first_size, *other_sizes = stored_sizes(job.setup.sizes)
        note: dict[str, object] = {
            "options": stored_options(Choices.of({name: value for name, value in values.items() if value})),
            "deck_size": first_size["deck"],
            "size": first_size["printed"],
            "looks": stored_looks(job.deck.automatic_looks),
            "cards": _digest(job, self._runs.cards),
            "documents": "" if self._runs.chosen else _documents_digest(job),
        }
        if other_sizes:
            note["other_sizes"] = other_sizes
        if job.setup.backless:
            note["backless"] = sorted(job.setup.backless)
        return {self._note_file("chosen" if self._runs.chosen else "changed"): json.dumps(note).encode()}

    @cached_property
    def changed_is_outdated(self) -> bool:
        runs = self._runs
        options = self._job.options
        history = self._job.setup.history
        if options.moves_mark or (runs.reprint and runs.reprint.in_files.lines()):
            return True
        if not self._has("changed"):
            return False
        if runs.whole and options.mark_printed and runs.since_last.found:
            return True
        if runs.reprint and history.is_marked and self._note_file("changed").exists():
            return True  # the printed cards need nothing
        return not self._is_right("changed")

    @cached_property
    def chosen_is_outdated(self) -> bool:
        return self._runs.chosen is not None or (self._has("chosen") and not self._is_right("chosen"))

    def _has(self, part: Part) -> bool:
        return any((self._folder / f"{part}{ending}").exists() for ending in (".pdf", ".txt"))

    def _note_file(self, part: Part) -> Path:
        return self._folder / f".{part}.json"

    def _is_right(self, part: Part) -> bool:
        try:
            data = read_if_there(self._note_file(part))
            if data is None:
                return self._is_as_last_built()
            note = json.loads(data)
            noted_cards = str(note["cards"])
            noted_documents = str(note["documents"])
            then = self._job_like(note)
        except (Fault, *SIGNS_OF_DAMAGE):
            return False
        if then.setup.sizes.keys() != self._job.setup.sizes.keys() or not self._joins_marked_cards(then):
            return False
        if part == "chosen":
            return _digest(then, chosen_cards(then)) == noted_cards
        cards = [Copies(faces, faces.card.count) for faces in then.all_faces()]
        return _digest(then, cards) == noted_cards and _documents_digest(then) == noted_documents

    def _job_like(self, note: Any) -> Job:
        job = self._job
        options = parse_options(note["options"]).options
        sizes = read_sizes([{"deck": note["deck_size"], "printed": note["size"]}, *note.get("other_sizes", [])])
        setup = Setup(options, sizes, frozenset(note.get("backless", [])))
        looks = read_looks(note["looks"])
        if looks != job.deck.automatic_looks:
            return job_of(read_deck(job.deck.location, looks, overrides=job.deck.overrides), setup, Problems())
        same_options = all(getattr(options, name) == getattr(job.options, name) for name in _NOTED)
        if (
            same_options
            and (sizes, setup.backless) == (job.setup.sizes, job.setup.backless)
            and not options.prints_part
        ):
            return job  # its cards are laid out already
        return job_of(replace(job.list_job.deck, theme=job.declared_theme), setup, Problems())

    def _joins_marked_cards(self, then: Job) -> bool:
        job = self._job
        if not job.options.mark_printed:
            return True
        return (then.setup.sizes, then.options.ink) == (job.setup.sizes, job.options.ink)

    def _is_as_last_built(self) -> bool:
        """The first release left no notes."""
        if not self._runs.whole:
            return True
        with suppress(Fault):
            if records := last_builds(self._job.deck.location, self._folder):
                return not self._runs.differences_from(records[-1]).changes
        return False


def _digest(job: Job, cards: Sequence[Copies]) -> str:
    return digest(*sorted(f"{' '.join(job.look_of(faces))} {number}" for faces, number in cards))


def _documents_digest(job: Job) -> str:
    """The swap list names the documents that have changed. Here they get default options, so only an edit counts."""
    if not (job.deck.rulebook.wanted or job.deck.stat_sheets):
        return ""
    from generator.build.documents import contents_of  # most decks have none, and it is slow to import

    plain = Job(job.list_job.deck, Setup(Options(), job.setup.sizes), Problems())
    return digest(*(document.words + document.pictures for document in contents_of(plain).values()))
