"""Checks a deck and writes it out for one target."""

from dataclasses import replace
from pathlib import Path

from generator.build import Output, Result, check_deck
from generator.build.job import Progress
from generator.build.writing import write_all
from generator.deck import Deck
from generator.diagnostics import Position, Problems, Source
from generator.export.spreadsheet import spreadsheet_files


def export_deck(deck: Deck, target: str, out: Path, progress: Progress | None = None) -> Result:
    result = replace(check_deck(deck, progress=progress), printing=None)
    if not result.ok:
        return result
    folder, problems = out / deck.location.name / target, Problems(result.problems)
    with problems.at(Position(Source(str(folder)))):
        files = {folder / name: data for name, data in spreadsheet_files(deck).items()}
        write_all(files)
        result = replace(result, files=tuple(Output(path, 0) for path in files))
    return replace(result, problems=problems.in_order())
