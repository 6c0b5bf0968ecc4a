"""Pages to the bytes of a PDF. The same pages always give the same bytes."""

from collections import Counter
from collections.abc import Callable, Sequence

from generator.art.icons import CREDIT
from generator.frame import ICON_GRID, Frame, Group
from generator.geometry import Rect
from generator.render.adapter import PdfCanvas
from generator.render.navigation import add_links, list_bookmarks
from generator.render.painter import Painter, paint_icon
from generator.render.stream import ContentStream, FormCall

_DUPLEX = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_ICON_BOUNDS = Rect(0, 0, ICON_GRID, ICON_GRID).inset(-9)  # with room for the line of a hollow icon


def render_pdf(
    pages: Sequence[Frame],
    title: str,
    *,
    language: str = "",
    flip: str | None = None,
    navigable: bool = False,
    advance: Callable[[], None] = lambda: None,
) -> bytes:
    """`flip` tells the print dialog which edge to turn the sheet on, or with "" to print on one side."""
    canvas = PdfCanvas(language)
    _describe(canvas, title, flip)
    forms = _repeated(pages)
    painter = Painter(forms)
    bookmarks = []
    for page in pages:
        canvas.setPageSize(page.size)
        _write(painter.page(page), canvas)
        if navigable:
            bookmarks += add_links(page, canvas)
        canvas.showPage()
        advance()
    list_bookmarks(bookmarks, canvas)
    for frame, name in forms.items():
        with_room_for_bleed = Rect(0, 0, *frame.size).inset(-max(frame.size))
        _add_form(name, painter.frame(frame), with_room_for_bleed, canvas)
    for (icon, hollow), name in painter.icons.items():
        _add_form(name, paint_icon(icon, hollow), _ICON_BOUNDS, canvas)
    for picture, use in painter.pictures.items():
        canvas.add_picture(use.name, picture.bitmap(use.widest))
    for font in painter.text.fonts.values():
        font.add_to(canvas)
    return canvas.getpdfdata()


def _describe(canvas: PdfCanvas, title: str, flip: str | None) -> None:
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject(CREDIT)  # some perforated stock has no margin to print it in
    canvas.setCreator("Cardpress")
    preferences = {"PrintScaling": "/None", "PickTrayByPDFSize": "true"}
    if flip is not None:
        preferences["Duplex"] = _DUPLEX[flip]
    canvas.setCatalogEntry("ViewerPreferences", preferences)  # setViewerPreference refuses PickTrayByPDFSize


def _repeated(pages: Sequence[Frame]) -> dict[Frame, str]:
    """Names the frames that stand on the pages more than once. A form for every frame would cost more than it saves."""
    uses = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    repeated = [frame for frame, times in uses.items() if times > 1]
    return {frame: f"C{number}" for number, frame in enumerate(repeated, 1)}


def _add_form(name: str, content: ContentStream, bounds: Rect, canvas: PdfCanvas) -> None:
    canvas.beginForm(name, bounds.x, bounds.y, bounds.right, bounds.bottom)
    canvas.addLiteral("")  # ReportLab fills a form that has no lines with a magenta test picture
    _write(content, canvas)
    canvas.endForm()


def _write(content: ContentStream, canvas: PdfCanvas) -> None:
    for chunk in content.chunks():
        if isinstance(chunk, FormCall):
            canvas.doForm(chunk.name)
        else:
            canvas.addLiteral(chunk)
