"""Every kind of file that Cardpress makes for printing. The plan, --only, the summary and the editor follow from this.

To add one, declare it here and put it in `OUTPUTS`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from generator.build.card_sheets import PrintRun
from generator.build.job import Job
from generator.build.leftovers import Leftovers
from generator.build.print_runs import PrintRuns
from generator.build.printable import Pages
from generator.deck.model import DEFAULT_FILE
from generator.options import ACTIVITIES, Product, activity_file
from generator.rules.verdicts import Verdict

if TYPE_CHECKING:
    from generator.build.documents import Documents


@dataclass
class BuildInputs:
    """What the files of one build are made from."""

    job: Job
    verdicts: Sequence[Verdict]
    runs: PrintRuns

    @cached_property
    def documents(self) -> "Documents":
        from generator.build.documents import Documents  # most decks have none, and it is slow to import

        return Documents(self.job.list_job, self.verdicts)


@dataclass(frozen=True, kw_only=True)
class FileKind:
    file: str
    title: str  # what people call it


@dataclass(frozen=True, kw_only=True)
class OutputKind(FileKind):
    """A file that `build` writes into the deck's output folder."""

    product: Product  # the name that --only knows it by
    subject: str = ""  # follows the deck's title in the PDF, if `title` will not do there
    # Whether the deck or the options ask for it. --only overrules this.
    wanted_by: Callable[[Job], bool] = lambda _: True
    # Gets the PDF's title too. Gives the pages of a PDF, the text of a text file, or None if there is nothing to write.
    make: Callable[[BuildInputs, str], Pages | str | None]
    # Whether an earlier copy must go, if this build writes no new one.
    outdated: Callable[[PrintRuns, Leftovers], bool] = lambda *_: False

    def is_wanted(self, job: Job) -> bool:
        if job.options.prints_part:
            return self.product == "cards"
        if job.options.only:
            return self.product in job.options.only
        return self.wanted_by(job)

    def pdf_title(self, job: Job) -> str:
        return f"{job.title}: {self.subject or self.title.lower()}"


def _main_pages(run: PrintRun | None) -> Pages | None:
    return run.main_pages() if run else None


def _back_pages(run: PrintRun | None) -> Pages | None:
    return run.back_pages() if run and run.printing.backs == "separate" else None


def _change_list(build: BuildInputs, _title: str) -> str | None:
    lines = build.runs.reprint.in_files.lines() if build.runs.reprint else []
    return "".join(f"{line}\n" for line in lines) or None


def _packing_lists(build: BuildInputs, title: str) -> Pages | None:
    options = build.job.options
    if options.sets == 1 or options.prints_part or build.job.activities:  # an activity's set is just one pile
        return None
    return build.documents.packing_lists(title)


def _boxes(build: BuildInputs, title: str) -> Pages | None:
    from generator.build.boxes import box_pages  # most builds have none

    return box_pages(build.job, build.documents.pen, title)


def _print_is_outdated(file: str, runs: PrintRuns, leftovers: Leftovers) -> bool:
    """For `file` and what goes with it: if that is made again, or if it shows an older list."""
    return file in runs.whole or (bool(runs.whole) and leftovers.other_prints.is_outdated(file))


def _makes_everything(runs: PrintRuns, _leftovers: Leftovers) -> bool:
    return not (runs.job.options.only or runs.job.options.prints_part)


def _reprint_is_outdated(_runs: PrintRuns, leftovers: Leftovers) -> bool:
    return leftovers.changed_is_outdated


def _choice_is_outdated(_runs: PrintRuns, leftovers: Leftovers) -> bool:
    return leftovers.chosen_is_outdated


def _activity_files(name: str) -> tuple[OutputKind, ...]:
    """Its pieces, their backs if those get a file of their own, and its key."""
    file = activity_file(name)
    title = name.capitalize()

    def key(build: BuildInputs, pdf_title: str) -> Pages | None:
        made = build.job.activities.get(name)
        return build.documents.activity_key(made, pdf_title) if made and file in build.runs.whole else None

    kind = partial(OutputKind, product="cards", outdated=partial(_print_is_outdated, file))
    return (
        kind(file=file, title=title, make=lambda build, _: _main_pages(build.runs.whole.get(file))),
        kind(
            file=f"{name}-backs.pdf",
            title=f"{title}, backs",
            make=lambda build, _: _back_pages(build.runs.whole.get(file)),
        ),
        kind(file=f"{name}-key.pdf", title=f"{title}, key", make=key),
    )


CARDS = OutputKind(
    file=DEFAULT_FILE,
    title="Cards",
    product="cards",
    make=lambda build, _: _main_pages(build.runs.whole.get(DEFAULT_FILE)),
    outdated=partial(_print_is_outdated, DEFAULT_FILE),
)
BACKS = OutputKind(
    file="backs.pdf",
    title="Backs",
    subject="cards, backs",
    product="cards",
    make=lambda build, _: _back_pages(build.runs.whole.get(DEFAULT_FILE)),
    outdated=partial(_print_is_outdated, DEFAULT_FILE),
)
CHOSEN = OutputKind(
    file="chosen.pdf",
    title="Chosen cards",
    subject="cards",
    product="cards",
    make=lambda build, _: _main_pages(build.runs.chosen),
    outdated=_choice_is_outdated,
)
CHOSEN_BACKS = OutputKind(
    file="chosen-backs.pdf",
    title="Backs of the chosen cards",
    subject="cards, backs",
    product="cards",
    make=lambda build, _: _back_pages(build.runs.chosen),
    outdated=_choice_is_outdated,
)
CHANGED = OutputKind(
    file="changed.pdf",
    title="Changed cards",
    subject="cards",
    product="cards",
    make=lambda build, _: _main_pages(build.runs.changed),
    outdated=_reprint_is_outdated,
)
CHANGED_BACKS = OutputKind(
    file="changed-backs.pdf",
    title="Backs of the changed cards",
    subject="cards, backs",
    product="cards",
    make=lambda build, _: _back_pages(build.runs.changed),
    outdated=_reprint_is_outdated,
)
RULEBOOK = OutputKind(
    file="rulebook.pdf",
    title="Rulebook",
    product="rulebook",
    wanted_by=lambda job: job.deck.rulebook.wanted,
    make=lambda build, title: build.documents.rulebook(title),
    outdated=_makes_everything,
)
STAT_SHEETS = OutputKind(
    file="stat-sheets.pdf",
    title="Stat sheets",
    product="stat-sheets",
    wanted_by=lambda job: bool(job.deck.stat_sheets),
    make=lambda build, title: build.documents.stat_sheets(title),
    outdated=_makes_everything,
)
REPORT = OutputKind(
    file="report.pdf",
    title="Report",
    product="report",
    wanted_by=lambda job: job.deck.report is not None,
    make=lambda build, title: build.documents.report(title),
)
BOX = OutputKind(
    file="box.pdf",
    title="Box",
    product="box",
    wanted_by=lambda job: job.options.box,
    make=_boxes,
    outdated=_makes_everything,
)
PACKING_LISTS = OutputKind(
    file="packing-lists.pdf",
    title="Packing lists",
    product="cards",
    make=_packing_lists,
    outdated=partial(_print_is_outdated, DEFAULT_FILE),
)
CHANGE_LIST = OutputKind(
    file="changed.txt",
    title="List of changes",
    product="cards",
    make=_change_list,
    outdated=_reprint_is_outdated,
)

MAIN_FILES = (DEFAULT_FILE, *map(activity_file, ACTIVITIES))  # those with the fronts of a whole deck
REPRINT_FILES = (CHANGED, CHANGED_BACKS, CHANGE_LIST)
# In the order in which they are listed.
OUTPUTS = (
    CARDS,
    BACKS,
    *(kind for name in ACTIVITIES for kind in _activity_files(name)),
    CHOSEN,
    CHOSEN_BACKS,
    CHANGED,
    CHANGED_BACKS,
    RULEBOOK,
    STAT_SHEETS,
    REPORT,
    BOX,
    PACKING_LISTS,
    CHANGE_LIST,
)

# No build makes or removes these. They are for `check --feedback`, `calibrate` and `gallery`.
FEEDBACK = FileKind(file="feedback.pdf", title="Feedback")
CALIBRATION = FileKind(file="calibration.pdf", title="Line up the backs")
GALLERY = FileKind(file="gallery.pdf", title="Themes and templates")
