"""Pages to the bytes of a PDF. The same pages always give the same bytes."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDocument, PDFPage

from generator.frame import ICON_GRID, Bitmap, Frame, Group
from generator.render.navigation import add_navigation
from generator.render.objects import dictionary, stream
from generator.render.painter import Painter, icon_operators

_DUPLEX = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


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
    document = PDFDocument(invariant=1, pdfVersion=(1, 7), lang=language or None)
    painter = Painter(_repeated(pages))
    resources = dictionary()
    shared = document.Reference(resources)
    for frame in pages:
        page = PDFPage()
        page.pagewidth, page.pageheight = frame.size
        page.Contents = stream(f"q 1 0 0 -1 0 {frame.size.height:.4f} cm\n{painter.page(frame)}Q\n".encode())
        page.Resources = shared
        document.addPage(page)
        advance()
    _add_resources(resources, painter, document)
    if navigable:
        add_navigation(pages, document)
    document.info.title, document.info.author, document.info.subject = title, "", ""
    document.info.creator = "Cardpress"
    document.Catalog.ViewerPreferences = dictionary(
        PrintScaling="/None", PickTrayByPDFSize="true", Duplex=None if flip is None else _DUPLEX[flip]
    )
    return bytes(document.GetPDFData(None))


def _repeated(pages: Sequence[Frame]) -> dict[Frame, str]:
    """The frames that stand on the pages more than once. A form for every frame would cost more than it saves."""
    uses = Counter(item.frame for page in pages for item in page.items if isinstance(item, Group))
    return {frame: f"C{number}" for number, frame in enumerate((f for f, times in uses.items() if times > 1), 1)}


def _add_resources(resources: Any, painter: Painter, document: Any) -> None:
    # Cards get resources of their own, since some readers refuse a form whose resources hold the form itself.
    inner = dictionary()
    inner_reference = document.Reference(inner)
    forms = {}
    for frame, name in painter.forms.items():
        width, height = frame.size
        box = [-width, -height, 2 * width, 2 * height]  # with room for bleed
        forms[name] = _form(painter.paint(frame), box, inner_reference)
    art = {
        name: document.Reference(_form(icon_operators(*icon), [-9, -9, ICON_GRID + 9, ICON_GRID + 9], dictionary()))
        for icon, name in painter.icons.items()
    }
    for picture, name in painter.pictures.items():
        art[name] = document.Reference(_image(picture.bitmap(painter.widest[picture])))
    fonts = {font.resource: font.as_object(document) for font in painter.letterer.fonts.values()}
    inner["Font"], inner["XObject"] = dictionary(**fonts), dictionary(**art)
    resources["Font"], resources["XObject"] = dictionary(**fonts), dictionary(**art, **forms)


def _form(operators: str, box: list[float], resources: Any) -> Any:
    return stream(operators.encode(), Type="/XObject", Subtype="/Form", BBox=box, Resources=resources)


def _image(bitmap: Bitmap) -> Any:
    size = {"Type": "/XObject", "Subtype": "/Image", "Width": bitmap.width, "Height": bitmap.height}
    mask = stream(bitmap.alpha, **size, ColorSpace="/DeviceGray", BitsPerComponent=8) if bitmap.alpha else None
    encoding = {"Filter": "/DCTDecode"} if bitmap.is_jpeg else {}
    return stream(bitmap.data, **size, ColorSpace="/DeviceRGB", BitsPerComponent=8, SMask=mask, **encoding)
