"""A deck or a whole class: finding it, then checking, building or exporting each deck."""

import gc
import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.build.job import Progress, Watcher
from generator.build.record_file import printed_file
from generator.build.result import Result
from generator.build.run import DEFAULT_OUT, build_job, check_job, start_job
from generator.deck.load import empty_deck, read_deck
from generator.deck.model import Deck
from generator.diagnostics import Fault, Position, Problem, Problems, Source
from generator.export import TargetName
from generator.naming import output_name
from generator.options import Choices
from generator.project.fixes import Fix, apply_fixes
from generator.source.discovery import Location, hidden_decks
from generator.source.overrides import Overrides
from generator.source.submissions import Unreadable, find_submissions


class BadAssignment(Exception):
    """A mistake in it is the teacher's, so it is shown once and not blamed on every group."""

    def __init__(self, problems: tuple[Problem, ...]) -> None:
        super().__init__(problems)
        self.problems = problems


class DeckRun(NamedTuple):
    """What happened to one deck."""

    result: Result
    fixes: Sequence[Fix] = ()  # made before the check that gave `result`
    fix_fault: Fault | None = None  # why the fixes could not be written


Work = Callable[[Location, Progress | None], DeckRun]
Runs = Generator[DeckRun, None, None]


@dataclass(frozen=True)
class Project:
    """Its methods give the decks' results in order, each as soon as it is known. Closing the results stops the work."""

    decks: Sequence[Location]
    assignment: Path | None = None
    passed_over: Sequence[Path] = ()  # not cards, but it could be someone's work
    unreadable: Sequence[Unreadable] = ()  # each gets a failed result, after the decks
    overrides: Overrides = field(default_factory=Overrides)

    @classmethod
    def find(cls, paths: Sequence[Path], assignment: Path | None = None) -> "Project":
        """Every deck at or below the paths, except the assignment itself. Raises BadAssignment."""
        if assignment:
            _check_assignment(assignment)
        found = find_submissions(paths, assignment)
        return cls(found.decks, assignment, found.passed_over, found.unreadable)

    def unused_assignments(self) -> list[Location]:
        """Those that were found as decks, because they lie in a class's folder and were not asked for."""
        named = [deck for deck in self.decks if deck.file.match("*[Aa]ssignment*.yaml")]
        return [deck for deck in named if _is_assignment(deck.file)]

    def hidden_decks(self) -> dict[Path, list[Path]]:
        """For each deck.yaml, the other decks that were not found because it is in a folder above them."""
        return hidden_decks(self.decks)

    def check(
        self, choices: Choices, out: Path | None = None, *, fix: bool = False, watcher: Watcher = nullcontext
    ) -> Runs:
        """With `fix`, the typos that have one meaning are fixed in the files, and the deck is checked again.

        With `out`, it also looks for files there that would stop a build.
        """
        if fix:  # in turn, because two decks may share the file that is fixed
            return self._each(partial(self._check_and_fix, choices, out), watcher, parallel=False)
        return self._each(partial(self._check_one, choices, out), watcher, parallel=True)

    def build(self, choices: Choices, out: Path, *, watcher: Watcher = nullcontext) -> Runs:
        return self._each(partial(self._build_one, choices, out), watcher, parallel=self._write_different_files())

    def export(
        self,
        target: TargetName,
        out: Path,
        *,
        backs: bool = False,
        url: str | None = None,
        choices: Choices | None = None,
        watcher: Watcher = nullcontext,
    ) -> Runs:
        from generator.export.targets import export_deck  # slow to import

        def export_one(location: Location, progress: Progress | None) -> DeckRun:
            return DeckRun(export_deck(self._read(location), target, out, backs, url, progress, choices))

        return self._each(export_one, watcher, parallel=False)

    def _read(self, location: Location) -> Deck:
        return read_deck(location, overrides=self.overrides)

    def _check_one(self, choices: Choices, out: Path | None, location: Location, progress: Progress | None) -> DeckRun:
        job = start_job(self._read(location), out or DEFAULT_OUT, choices, progress)
        return DeckRun(check_job(job, out, self.assignment))

    def _check_and_fix(
        self, choices: Choices, out: Path | None, location: Location, progress: Progress | None
    ) -> DeckRun:
        check = partial(self._check_one, choices, out)
        result = check(location, progress).result
        try:
            fixes = apply_fixes(result.problems, result.deck.files.encodings)
        except Fault as fault:
            return DeckRun(result, fix_fault=fault)
        if not fixes:
            return DeckRun(result)
        # Guarded by itself, so that the user hears of the changed files even if the second check crashes.
        return DeckRun(_guarded(check, location, progress).result, fixes)

    def _build_one(self, choices: Choices, out: Path, location: Location, progress: Progress | None) -> DeckRun:
        job = start_job(self._read(location), out, choices, progress)
        return DeckRun(build_job(job, out, self.assignment))

    def _write_different_files(self) -> bool:
        """If not, the order matters. For example, animals.yaml and animals.csv have one print record."""
        folders = {output_name(deck.name).casefold() for deck in self.decks}
        records = {os.path.realpath(printed_file(deck)).casefold() for deck in self.decks}
        return len(folders) == len(records) == len(self.decks)

    def _each(self, work: Work, watcher: Watcher, *, parallel: bool) -> Runs:
        """`parallel` work may be done in other processes, so it and its results get pickled."""
        if parallel and len(self.decks) > 1:
            yield from self._in_parallel(work, watcher)
        else:
            yield from self._in_turn(work, watcher)
        for location, fault in self.unreadable:
            problems = Problems()
            problems.add(fault, Position(Source(str(location.path))))
            yield DeckRun(Result(empty_deck(location), problems.in_order()))

    def _in_turn(self, work: Work, watcher: Watcher) -> Iterator[DeckRun]:
        for index, location in enumerate(self.decks):
            if index:
                gc.collect(0)  # the commands pause the collector, and a class would fill the memory
            with watcher() as progress:
                run = _guarded(work, location, progress)
            yield run

    def _in_parallel(self, work: Work, watcher: Watcher) -> Iterator[DeckRun]:
        from generator.project.pool import Pool  # one deck needs none

        with closing(Pool(partial(_guarded, work), self.decks)) as pool:
            pool.start()
            for index, location in enumerate(self.decks):
                try:
                    run = pool.answer(index, watcher)
                except Exception as error:
                    run = _crashed(location, error)
                yield run


def crash_problem(location: Location, error: BaseException) -> Problem:
    message = f"Cardpress itself failed on this deck ({type(error).__name__}: {error})"
    hint = "this is not your mistake; please report it, with this deck"
    return Problem("error", "internal", message, hint, file=str(location.file), line=None, column=None)


def _guarded(work: Work, location: Location, progress: Progress | None) -> DeckRun:
    """A bug of ours that one deck runs into must not stop the others."""
    try:
        return work(location, progress)
    except Exception as error:
        return _crashed(location, error)


def _crashed(location: Location, error: Exception) -> DeckRun:
    return DeckRun(Result(empty_deck(location), (crash_problem(location, error),)))


def _check_assignment(path: Path) -> None:
    from generator.rules.assignment import check_expressions, read_assignment  # most builds have none

    problems = Problems()
    if assignment := read_assignment(path, problems):
        check_expressions(assignment, problems)
    if problems.errors:
        raise BadAssignment(problems.in_order())


def _is_assignment(path: Path) -> bool:
    try:
        _check_assignment(path)
    except BadAssignment:
        return False
    return True
