"""Checks a deck and writes it out for one target."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.build import Output, Result, check_deck
from generator.build.job import Job, Progress
from generator.build.setup import Setup
from generator.build.writing import write_all
from generator.deck import Deck
from generator.deck.options import Options
from generator.diagnostics import Position, Problems, Source
from generator.export.images import OWN_PICTURES, SHOPS, check_for_shop, image_files
from generator.export.spreadsheet import spreadsheet_files
from generator.export.tabletop import tabletop_files
from generator.rules import check_rules
from generator.source.files import entries_of

Files = Iterable[tuple[str, bytes]]


def export_deck(
    deck: Deck, target: str, out: Path, backs: bool = False, url: str | None = None, progress: Progress | None = None
) -> Result:
    """The deck's print options play no part: they are for paper."""
    folder, problems = out / deck.location.name / target, Problems(deck.problems)
    files: Files
    if target == "csv":
        problems.extend(check_deck(deck, progress=progress).problems)
        files = spreadsheet_files(deck).items() if not problems.errors else ()
    else:
        with_backs = backs or deck.has_own_backs or target != "png"
        job = Job(deck, Setup(Options(backs="duplex" if with_backs else "none"), deck.card_size), problems, progress)
        check_rules(job.scope, problems)
        faces = job.all_faces()
        if target in SHOPS:
            check_for_shop(job, faces, SHOPS[target])
        address = url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
        files = tabletop_files(job, faces, address) if target == "tts" else image_files(job, faces, SHOPS.get(target))
    written: list[Output] = []
    if not problems.errors:
        with problems.at(Position(Source(str(folder)))):
            written = _written(files, folder, tidy=target != "csv")
    return Result(deck, problems.in_order(), tuple(written))


def _written(files: Files, folder: Path, tidy: bool) -> list[Output]:
    """With `tidy`, the pictures of cards that are gone go too, so that none is uploaded by mistake."""
    written = []

    def noted() -> Iterator[tuple[Path, bytes]]:
        for name, data in files:
            written.append(Output(folder / name, 0))
            yield folder / name, data

    write_all(noted(), [path for path in entries_of(folder) if tidy and OWN_PICTURES.fullmatch(path.name)])
    return written
