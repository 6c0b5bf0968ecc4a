"""Checks a deck and writes it out for one target."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.build import Output, Result
from generator.build.job import Job, Progress
from generator.build.plan import make_plan
from generator.build.setup import Setup
from generator.deck import Deck
from generator.deck.to_spreadsheet import spreadsheet_files, warn_of_groups
from generator.diagnostics import Position, Problems, Source
from generator.export.images import OWN_PICTURES, SHOPS, check_for_shop, check_picture_size, image_files
from generator.export.tabletop import tabletop_files
from generator.options import Options
from generator.rules import check_rules
from generator.safe_write import write_all
from generator.source.files import entries_of


def export_deck(
    deck: Deck, target: str, out: Path, backs: bool = False, url: str | None = None, progress: Progress | None = None
) -> Result:
    """The deck's print options play no part: they are for paper."""
    folder = out / deck.location.name / target
    problems = Problems(deck.problems)
    with_backs = backs or deck.has_own_backs or target not in ("png", "csv")
    job = Job(deck, Setup(Options(backs="duplex" if with_backs else "none"), deck.card_size), problems, progress)
    files: Iterable[tuple[str, bytes]]
    if target == "csv":
        make_plan(job)  # which reads every file that must go along
        warn_of_groups(deck, problems)
        files = () if problems.errors else spreadsheet_files(deck).items()
    else:
        check_rules(job.scope, problems)
        check_picture_size(job)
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


def _written(files: Iterable[tuple[str, bytes]], folder: Path, tidy: bool) -> list[Output]:
    """With `tidy`, the pictures of cards that are gone go too, so that none is uploaded by mistake."""
    written = []

    def noted() -> Iterator[tuple[Path, bytes]]:
        for name, data in files:
            written.append(Output(folder / name, 0))
            yield folder / name, data

    write_all(noted(), [path for path in entries_of(folder) if tidy and OWN_PICTURES.fullmatch(path.name)])
    return written
