"""Checks a deck and writes it out for one target."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.art.emoji import CREDIT as EMOJI_CREDIT
from generator.art.icons import CREDIT
from generator.build.job import Job, Progress, job_of
from generator.build.plan import make_plan
from generator.build.result import Output, Result
from generator.build.run import files_written, note_kept, output_folder
from generator.build.setup import Setup
from generator.deck.model import Deck
from generator.deck.pattern_problems import once_per_pattern
from generator.deck.to_spreadsheet import spreadsheet_files, warn_of_groups, warn_of_new_badges
from generator.diagnostics import Problems
from generator.export import TargetName
from generator.export.images import OWN_PICTURES, check_picture_size, image_files
from generator.export.shops import GAME_CRAFTER, MPC, Shop, cards_for_shop
from generator.export.tabletop import tabletop_files
from generator.layout.faces import CardFaces
from generator.naming import file_address
from generator.options import NO_ACTIVITY, Choices, Options
from generator.rules import check_rules
from generator.safe_write.outputs import write_outputs
from generator.source.files import entries_of

NamedFiles = Iterable[tuple[str, bytes]]
_KEEP_THIS = "Keep this credit with the cards when you share or sell them."
_CREDITS = ("credits.txt", f"{CREDIT}\n{EMOJI_CREDIT}\n{_KEEP_THIS}\n".encode())


class Target(NamedTuple):
    # Checks the deck, and gives the files. Its second argument is the address of their folder.
    files: Callable[[Job, str], NamedFiles]
    needs_backs: bool = True
    has_pictures: bool = True


def _checked_faces(job: Job) -> list[CardFaces]:
    check_rules(job.list_job.scope, job.problems)
    check_picture_size(job)
    return job.all_faces()


def _pictures(job: Job, _address: str) -> NamedFiles:
    return image_files(job, _checked_faces(job), None)


def _for_shop(shop: Shop, job: Job, _address: str) -> NamedFiles:
    return image_files(job, cards_for_shop(job, _checked_faces(job), shop), shop)


def _for_tabletop(job: Job, address: str) -> NamedFiles:
    return tabletop_files(job, _checked_faces(job), address)


def _spreadsheet(job: Job, _address: str) -> NamedFiles:
    make_plan(job)  # which reads every file that must go along
    warn_of_groups(job.deck, job.problems)
    warn_of_new_badges(job.deck, job.problems)
    return () if job.problems.errors else spreadsheet_files(job.deck).items()


TARGETS: dict[TargetName, Target] = {
    "png": Target(_pictures, needs_backs=False),
    "tts": Target(_for_tabletop),
    "gamecrafter": Target(partial(_for_shop, GAME_CRAFTER)),
    "mpc": Target(partial(_for_shop, MPC)),
    "csv": Target(_spreadsheet, needs_backs=False, has_pictures=False),
}


def export_deck(
    deck: Deck,
    name: TargetName,
    out: Path,
    backs: bool,
    url: str | None,
    progress: Progress | None,
    choices: Choices | None = None,
) -> Result:
    """The deck's print options play no part: they are for paper. `choices` may pick activities."""
    target = TARGETS[name]
    folder = output_folder(deck, out) / name
    problems = Problems(deck.problems)
    with_backs = backs or deck.has_own_backs or target.needs_backs
    options = replace(choices.options if choices else Options(), backs="duplex" if with_backs else "none")
    if not target.has_pictures:  # a spreadsheet holds the list itself
        options = replace(options, activity=(NO_ACTIVITY,))
    job = job_of(deck, Setup(options), problems, progress)
    files = target.files(job, url or file_address(folder.resolve()))
    if problems.errors:
        return Result(deck, once_per_pattern(problems.in_order(), deck.piles))
    written = files_written(lambda: _write(job, files, folder, tidy=target.has_pictures), folder, problems)
    return Result(deck, once_per_pattern(problems.in_order(), deck.piles), written)


def _write(job: Job, files: NamedFiles, folder: Path, tidy: bool) -> list[Output]:
    """With `tidy`, the pictures of cards that are gone go too, so that none is uploaded by mistake."""
    written = []

    def noted() -> Iterator[tuple[str, bytes]]:
        for name, data in chain(files, [_CREDITS]):
            written.append(Output(folder / name, 0))
            yield name, data

    outdated = [path.name for path in entries_of(folder) if tidy and OWN_PICTURES.fullmatch(path.name)]
    note_kept(write_outputs(folder, job.deck.location.file, noted(), outdated=outdated), job.problems)
    return written
