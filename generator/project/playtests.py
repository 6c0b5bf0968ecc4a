"""Playtesting a deck, perhaps against another, perhaps with a report."""

from dataclasses import replace
from pathlib import Path

from generator.build.job import Progress
from generator.deck.load import empty_deck, read_deck
from generator.diagnostics import Position, Problems, Source
from generator.playtest.outcome import Outcome, compare
from generator.playtest.run import PlaytestOptions, playtest
from generator.project.decks import crash_problem
from generator.source.discovery import Location
from generator.source.overrides import Overrides

__all__ = ["PlaytestOptions", "playtest_deck"]


def playtest_deck(
    location: Location,
    options: PlaytestOptions,
    *,
    compare_with: Location | None = None,
    report_into: Path | None = None,
    overrides: Overrides | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """`report_into` is an output folder, as for a build. A bug of ours becomes a problem, as it does there."""
    try:
        return _playtest_deck(location, options, compare_with, report_into, overrides, progress)
    except Exception as error:
        return Outcome(empty_deck(location), (crash_problem(location, error),))


def _playtest_deck(
    location: Location,
    options: PlaytestOptions,
    compare_with: Location | None,
    report_into: Path | None,
    overrides: Overrides | None,
    progress: Progress | None,
) -> Outcome:
    outcome = playtest(read_deck(location, overrides=overrides), options, progress)
    problems = Problems(outcome.problems)
    if compare_with and outcome.ok:
        other_deck = read_deck(compare_with, overrides=overrides)
        other = playtest(other_deck, replace(options, players=outcome.players), progress)
        problems.extend(other.problems)
        if other.ok:
            compare(outcome, other)
    if report_into and not problems.errors:
        from generator.playtest.report import write_report  # slow to import

        with problems.at(Position(Source(str(location.path)))):
            outcome.report = write_report(outcome, report_into)
    outcome.problems = problems.in_order()
    return outcome
