"""Starts the job of a deck that prints as activities."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.activities.convert import convert
from generator.build.job import Job, Progress
from generator.build.setup import Setup, set_up
from generator.deck.model import Deck
from generator.diagnostics import Problem, Problems
from generator.options import Choices


def activity_job(deck: Deck, plain: Setup, choices: Choices, folder: Path, progress: Progress | None) -> Job:
    """`plain` is how the list's own cards would print. It knows the activities, the shuffle and the class."""
    problems = Problems(deck.problems)
    pieces, made = convert(deck, replace(plain.options, students=plain.students), problems)
    # Here students get pieces, not tables, so they have no say in the number of sets.
    pieces = replace(pieces, print=deck.print.without("students"))
    setup = set_up(pieces, choices.without("students"), folder, problems)
    setup = replace(setup, options=replace(setup.options, students=plain.students))
    list_job = Job(deck, replace(plain, options=setup.options, tables=()), problems)
    return Job(pieces, setup, problems, progress, activities=made, list_job=list_job)


def once_per_place(problems: Sequence[Problem]) -> tuple[Problem, ...]:
    """A row shows on many pieces, but one fix cures them all. Without a line, a problem is about the whole list."""
    first: dict[object, Problem] = {}
    for problem in _for_activities(problems):
        place = (problem.severity, problem.code, problem.file, problem.cell, problem.line, problem.column)
        first.setdefault(place if problem.line else problem, problem)
    return tuple(first.values())


def _for_activities(problems: Sequence[Problem]) -> Iterator[Problem]:
    """The list was read as plain cards, and some of what was said then is now said better, or is not true."""
    unanswered = {(each.file, each.cell, each.line) for each in problems if each.code == "missing-answer"}
    for each in problems:
        if each.code == "repeated-card":
            message = each.message.replace("so it adds copies", "and only flashcards print a row more than once")
            yield replace(each, message=message, hint="delete one of them, or change it")
        elif not (
            each.code == "columns" and "no answer" in each.message and (each.file, each.cell, each.line) in unanswered
        ):
            yield each
