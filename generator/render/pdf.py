"""Pages to the bytes of a PDF. The same pages always give the same bytes."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from generator.art.emoji import CREDIT as EMOJI_CREDIT
from generator.art.icons import CREDIT
from generator.frame import Frame, Group
from generator.frame.roles import Formula
from generator.geometry import Rect
from generator.render.adapter import PdfCanvas
from generator.render.forms import Form, Forms, opacity_name
from generator.render.navigation import add_bookmarks, add_links, list_bookmarks
from generator.render.painter import Painter
from generator.render.stream import ContentStream

if TYPE_CHECKING:
    from generator.render.tagger import Tagger

_USUAL_LANGUAGE = "en"  # a screen reader must be told one, and Cardpress's own words are English
_DUPLEX = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def render_pdf(
    pages: Sequence[Frame],
    title: str,
    *,
    language: str = "",
    flip: str | None = None,
    navigable: bool = False,
    tagged: bool = False,
    advance: Callable[[], None] = lambda: None,
) -> bytes:
    """`flip` tells the print dialog which edge to turn the sheet on, or with "" to print on one side.

    A `navigable` PDF has bookmarks and links. A `tagged` one tells a screen reader its frames' roles.
    """
    if tagged and not language:
        language = _USUAL_LANGUAGE
    canvas = PdfCanvas(language)
    _describe(canvas, title, flip, tagged)
    forms = {} if tagged else _repeated(pages)  # each copy needs tags of its own
    painter = Painter(forms)
    tagger = _tagger(painter, canvas) if tagged else None
    bookmarks = []
    repeats_formulas = any(map(_has_formula, forms))
    for page in pages:
        canvas.setPageSize(page.size)
        stream = (tagger or painter).page(page)
        if repeats_formulas or painter.has_formulas:
            stream = _in_a_form(stream, page, painter.forms, tagger)
        canvas.draw(stream)
        if navigable:
            bookmarks += add_bookmarks(page, canvas)
        if navigable and not tagger:  # which has added them, each with its tag
            add_links(page, canvas)
        canvas.showPage()
        advance()
    if tagger:
        tagger.finish(title, language)
    list_bookmarks(bookmarks, canvas)
    cards = {name: Form(painter.frame(frame), _with_room_for_bleed(frame)) for frame, name in forms.items()}
    canvas.add_opacities({opacity_name(percent): percent / 100 for percent in sorted(painter.forms.opacities)})
    for name, form in (cards | painter.forms.by_name).items():
        canvas.add_form(name, form)
    for picture, use in painter.pictures.items():
        canvas.add_picture(use.name, picture.bitmap(use.widest))
    for font in painter.text.fonts.values():
        font.add_to(canvas)
    if painter.has_color_pictures:
        canvas.setSubject(f"{CREDIT}. {EMOJI_CREDIT}")
    return canvas.getpdfdata()


def _tagger(painter: Painter, canvas: PdfCanvas) -> "Tagger":
    from generator.render.tagger import Tagger  # cards have no tags

    return Tagger(painter, canvas)


def _has_formula(frame: Frame) -> bool:
    return any(type(item) is Group and type(item.frame.role) is Formula for item in frame.all_items())


def _in_a_form(content: ContentStream, page: Frame, forms: Forms, tagger: "Tagger | None") -> ContentStream:
    """PDFium guesses from a page's own text whether lone letters run across or down, and cannot find x2 if it is wrong.

    With all its text in a form, a page is always read across.
    """
    form = Form(content, Rect(0, 0, *page.size))
    stream = ContentStream()
    stream.draw_form(tagger.name_page_form(form) if tagger else forms.name(page, lambda: form))
    return stream


def _describe(canvas: PdfCanvas, title: str, flip: str | None, tagged: bool) -> None:
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject(CREDIT)  # some perforated stock has no margin to print it in
    canvas.setCreator("Cardpress")
    preferences = {"PrintScaling": "/None", "PickTrayByPDFSize": "true"}
    if tagged:
        preferences["DisplayDocTitle"] = "true"
    if flip is not None:
        preferences["Duplex"] = _DUPLEX[flip]
    canvas.setCatalogEntry("ViewerPreferences", preferences)  # setViewerPreference refuses PickTrayByPDFSize


def _repeated(pages: Sequence[Frame]) -> dict[Frame, str]:
    """Names the frames that stand on the pages more than once. A form for every frame would cost more than it saves."""
    uses = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    repeated = [frame for frame, times in uses.items() if times > 1]
    return {frame: f"C{number}" for number, frame in enumerate(repeated, 1)}


def _with_room_for_bleed(frame: Frame) -> Rect:
    return Rect(0, 0, *frame.size).inset(-max(frame.size))
