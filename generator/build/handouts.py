"""PDFs that are not part of a game: feedback pages, and the printer's test sheet."""

from collections.abc import Sequence

from generator.build.outputs import CALIBRATION, FEEDBACK
from generator.build.result import Result
from generator.color import BLACK
from generator.diagnostics import Problems
from generator.documents.calibration import FOR_COMMANDS, Wording, calibration_pages
from generator.documents.credit import with_credit
from generator.documents.feedback import feedback_page
from generator.documents.pen import Pen
from generator.documents.style import Band, DocumentStyle
from generator.geometry import PAPERS
from generator.imposition.ink import LineArt
from generator.render.pdf import render_pdf
from generator.settings import regional_paper
from generator.source.files import Files
from generator.text.catalog import Catalog
from generator.text.words import Typesetter


def feedback_pdf(results: Sequence[Result]) -> bytes:
    """A page for each, as line art."""
    pen = plain_pen()
    pages = []
    for result in results:
        paper = PAPERS[result.setup.options.paper if result.setup else regional_paper()]
        page = feedback_page(result.deck, result.problems, result.verdicts, paper, pen)
        pages.append(LineArt().of(with_credit(page, pen)))
    return render_pdf(pages, FEEDBACK.title, flip="", tagged=True)


def calibration_pdf(paper: str, wording: Wording = FOR_COMMANDS) -> bytes:
    return render_pdf(calibration_pages(PAPERS[paper], plain_pen(), wording), CALIBRATION.title)


def plain_pen(files: Files | None = None) -> Pen:
    """A character that it cannot draw shows as a sign, and has been reported with its deck."""
    return Pen(Typesetter(Catalog(files, Problems())), DocumentStyle(BLACK, "card-random", Band(BLACK)), Problems())
