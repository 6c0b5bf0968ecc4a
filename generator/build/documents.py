"""The pages of the rulebook, the stat sheets, the report, the packing lists and the keys of activities."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.build.job import Job
from generator.build.outputs import REPORT, RULEBOOK, STAT_SHEETS
from generator.build.printable import Pages, Printable
from generator.build.record import PrintedDocument
from generator.deck.model import Card
from generator.diagnostics import plural
from generator.documents.blocks import Block
from generator.documents.credit import with_credit
from generator.documents.packing import PACKING_LIST_SIZE, packing_blocks
from generator.documents.pages import paginate
from generator.documents.parts import Parts
from generator.documents.pen import Pen
from generator.documents.stat_sheets import sheets_for_one_set, stat_sheets
from generator.documents.style import document_style
from generator.documents.thumbnails import Thumbnails
from generator.expressions.budget import Budget
from generator.frame import Art, Frame, Image, Symbol, Text, magnified, roles
from generator.geometry import PAPERS, Size
from generator.imposition.booklet import half_of, impose_booklet
from generator.imposition.grid import plan_grid
from generator.imposition.impose import Cutout, Imposer
from generator.naming import digest
from generator.options import Options
from generator.rules import check_rules
from generator.rules.verdicts import Verdict

if TYPE_CHECKING:
    from generator.activities.convert import MadeActivity

_LARGE_PRINT = 1.4
_LARGE_STAT_SHEET = _LARGE_PRINT * 0.97  # a little less, so that two of the usual size share a page
_PRINTABLE_SHARE = 0.9  # of the paper's width


class Documents:
    """Each method takes the document's title. It gives None if the deck has nothing to put in that document."""

    def __init__(self, job: Job, verdicts: Sequence[Verdict]) -> None:
        self._job = job
        self._verdicts = verdicts
        self._paper = PAPERS[job.options.paper]
        self._scale = _LARGE_PRINT if job.options.large_print else 1
        theme = job.theme.in_low_ink() if job.options.ink == "low" else job.theme
        style = document_style(job.deck, theme.documents, job.typesetter.catalog, job.problems)
        self.pen = Pen(job.typesetter, style, job.problems, low_ink=job.options.ink == "low")
        self._parts = Parts(job.scope, self._front_of, self.pen)

    def rulebook(self, title: str) -> Pages | None:
        from generator.documents.opening import Faces
        from generator.documents.rulebook import rulebook_blocks  # Markdown is slow to import, and keys have none

        options = self._job.options
        faces = Faces(self._front_of, self._back_of, self._player_sheet)
        blocks = rulebook_blocks(self._job.scope, self._parts, faces, self.pen)
        if blocks is None:
            return None
        frames = self._paginated(blocks, half_of(self._paper) if options.booklet else self._paper, title)
        advice = f"print {plural(options.sets, 'copy', 'copies')} two-sided" if options.sets > 1 else "print two-sided"
        if options.booklet:
            numbered = [page.with_role(roles.Page(number)) for number, page in enumerate(frames, 1)]
            frames = impose_booklet(numbered, self._paper)
            advice += ", flipping on the short edge, and fold in half"
        return Pages(
            frames=self._credited(frames),
            sheets=math.ceil(len(frames) / 2) * options.sets,
            copies=options.sets,
            flip="short" if options.booklet else None,
            navigable=True,
            advice=advice,
            contents=_contents(frames)._replace(paper=options.paper, booklet=options.booklet),
        )

    def report(self, title: str, ending: Sequence[Block] = ()) -> Pages:
        from generator.documents.report import report_blocks  # as for the rulebook

        blocks = report_blocks(self._job.deck, self._verdicts, self._job.all_faces(), self._parts, self.pen)
        frames = self._paginated([*blocks, *ending], self._paper, title)
        return Pages(frames=self._credited(frames), sheets=len(frames), navigable=True)

    def stat_sheets(self, title: str) -> Pages | None:
        job = self._job
        options = job.options
        students = job.setup.students
        designs = []
        copies = []
        frames = []
        for frame, count, declared in stat_sheets(job.scope, job.designer, self.pen.style, job.problems):
            designs.append(frame)
            needed = students if students and declared.count is None else count * options.sets
            copies.append(needed)
            if options.large_print and max(frame.size) * _LARGE_PRINT < min(self._paper) * _PRINTABLE_SHARE:
                frame = magnified(frame, _LARGE_STAT_SHEET)
            with job.problems.at(declared.places.value("size")):
                per_page = plan_grid(options.paper, frame.size, 0).capacity
                with_spares = math.ceil(needed / per_page) * per_page  # they cost no paper
                frames += self._to_cut_out([job.finished(frame)] * with_spares, title)
        contents = _contents(designs)._replace(copies=tuple(copies))
        return Pages(frames=frames, sheets=len(frames), flip="", contents=contents) if frames else None

    def packing_lists(self, title: str) -> Pages:
        job = self._job
        lists = []
        tables = job.setup.tables or [0] * job.options.sets
        for label, players in zip(job.set_labels, tables, strict=True):
            blocks = list(packing_blocks(job.deck, label, players, sheets_for_one_set(job.deck, players)))
            lists += paginate(blocks, PACKING_LIST_SIZE, job.title, self.pen, job.deck.places.value("title"))
        frames = self._to_cut_out([job.finished(each) for each in lists], title)
        return Pages(frames=frames, sheets=len(frames), flip="", advice="one for each set's envelope")

    def activity_key(self, made: "MadeActivity", title: str) -> Pages | None:
        """Answer sheets for the whole class follow, so that the file is printed just once."""
        from generator.documents.activity_key import KeyBlocks  # a rulebook needs neither
        from generator.documents.answer_sheets import answer_sheet_pages

        job = self._job
        key = made.game.key
        if not key:
            return None
        blocks = KeyBlocks(job.deck, Thumbnails(job.deck.pictures, self.pen.color))
        frames = self._paginated(list(blocks.key(made, key)), self._paper, title, wide_text=True)
        pages = self._credited(frames)
        copies = 1 if made.activity.one_each or key.answer_sheet else job.options.sets
        advice = f"print {copies} copies, one for each set" if copies > 1 else ""
        if key.answer_sheet:
            spaces, students = key.answer_sheet
            made_once = answer_sheet_pages(job.deck, blocks.table(spaces), self._page_for(self._paper), self.pen)
            sheet_pages = self._finished(made_once.frames)
            times = max(math.ceil(students / made_once.sheets), 1)
            sheets = f"{plural(times * made_once.sheets, 'answer sheet')} on {plural(times * len(sheet_pages), 'page')}"
            advice = f"{plural(len(frames), 'page')} for you, then {sheets}"
            frames += sheet_pages
            pages += sheet_pages * times
        return Pages(
            frames=pages,
            sheets=len(pages) * copies,
            copies=copies,
            flip="",
            navigable=True,
            advice=advice,
            contents=_contents(frames),
        )

    def _front_of(self, card: Card) -> Frame | None:
        faces = self._job.faces_of(card)
        return faces.front if faces else None

    def _back_of(self, card: Card) -> Frame | None:
        """Even if this build prints no backs."""
        faces = self._job.face_maker.faces(self._job.scope.pile_of[card], card, with_back=True)
        return faces.back if faces else None

    def _player_sheet(self) -> Frame | None:
        job = self._job
        sheets = stat_sheets(job.scope, job.designer, self.pen.style, job.problems)
        return next((sheet.frame for sheet in sheets if sheet.declared.count is None), None)

    def _paginated(self, blocks: Sequence[Block], size: Size, title: str, wide_text: bool = False) -> list[Frame]:
        at = self._job.deck.places.value("title")
        return self._finished(paginate(blocks, self._page_for(size), title, self.pen, at, wide_text))

    def _page_for(self, size: Size) -> Size:
        """Large print is a smaller page, magnified."""
        return Size(size.width / self._scale, size.height / self._scale)

    def _finished(self, pages: list[Frame]) -> list[Frame]:
        return [self._job.finished(magnified(page, self._scale)) for page in pages]

    def _credited(self, pages: list[Frame]) -> list[Frame]:
        return [with_credit(pages[0], self.pen), *pages[1:]]

    def _to_cut_out(self, frames: list[Frame], title: str) -> list[Frame]:
        if not frames:
            return []
        imposer = Imposer(plan_grid(self._job.options.paper, frames[0].size, 0), Options(), self._job.typesetter)
        return [sheet.front for sheet in imposer.sheets([Cutout(frame) for frame in frames], title)]


def report_with(job: Job, ending: Callable[[Pen], list[Block]]) -> Printable:
    """The report alone, with more pages at its end."""
    documents = Documents(job, check_rules(job.scope, job.problems))
    title = REPORT.pdf_title(job)
    with Budget().in_use():
        return Printable(REPORT.file, title, documents.report(title, ending(documents.pen)))


def contents_of(job: Job) -> dict[str, PrintedDocument]:
    """What a print record would keep of the rulebook and the stat sheets, by file name."""
    documents = Documents(job, check_rules(job.scope, job.problems))
    contents = {}
    for kind, make in ((RULEBOOK, documents.rulebook), (STAT_SHEETS, documents.stat_sheets)):
        with Budget().in_use(), job.problems.at(job.deck.places.start):
            if (pages := make(kind.pdf_title(job))) and pages.contents:
                contents[kind.file] = pages.contents
    return contents


def _contents(frames: list[Frame]) -> PrintedDocument:
    """With the words goes how many things are drawn, which tells three empty boxes from four."""
    items = [item for frame in frames for item in frame.all_items()]
    words = [run.text for item in items if isinstance(item, Text) for run in item.runs]
    pictures = [item.picture.digest for item in items if isinstance(item, Image)]
    icons = [item.icon.name for item in items if isinstance(item, Symbol)]
    art = [item.drawing.name for item in items if isinstance(item, Art)]
    return PrintedDocument(words=digest(str(len(items)), *words), pictures=digest(*pictures, *icons, *art))
