"""What ReportLab's public Canvas cannot do. No other file touches its private parts, so check this one on an upgrade.

- Its fonts take characters, not shaped glyphs, and live in a registry that every thread shares.
- It starts every page and form by choosing Helvetica, which it does not embed.
- It makes all that it compresses, and every picture, a quarter larger with ASCII85. Only a setting for the whole
  process turns that off, which would change the PDFs of a program that imports Cardpress.
- It keeps every page uncompressed until the end, and is slow to write the same few entries for each.
- It lists the forms and pictures again on every page, where one list would do.
- Its forms cannot be transparency groups, or set an opacity.
- `drawImage` drops the transparency of a JPEG.
- Its pages and links refuse the entries that tags need.
"""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from generator.frame import Bitmap
from generator.memo import Memo
from generator.render.forms import Form
from generator.render.stream import ContentStream

_COMPRESSION_LEVEL = 3  # higher levels take much longer, and save little


class _Flate:
    """A stream filter, in the form that ReportLab expects."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content, _COMPRESSION_LEVEL)


class _PageContents(pdfdoc.PDFObject):  # type: ignore[misc]
    """A page's operators, compressed at once."""

    def __init__(self, operators: str) -> None:
        self._data = _Flate().encode(operators)

    def format(self, _document: Any) -> bytes:
        return b"<< /Filter [/FlateDecode] /Length %d >>\nstream\n%b\nendstream\n" % (len(self._data), self._data)


class PdfCanvas(Canvas):  # type: ignore[misc]
    """A Canvas that gives the same bytes every time, and takes ready-made fonts and pictures."""

    def __init__(self, language: str) -> None:
        super().__init__(None, invariant=True, pageCompression=False, pdfVersion=(1, 7), lang=language or None)
        self._doc.defaultStreamFilters = [_Flate()]
        self._page_forms: dict[str, None] = {}  # the names that any page has used, in order
        self._page_resources = dictionary(Font=pdfdoc.PDFObjectReference(pdfdoc.BasicFonts))
        self._resources_reference = self.reference(self._page_resources)
        self._states: Any = None
        self._media_boxes = Memo(_media_box)

    def _make_preamble(self) -> None:
        self._preamble = ""

    def _setXObjects(self, page: Any) -> None:
        """The Canvas calls this with each finished page.

        Pages share their resources. A form keeps its own: some readers refuse one that is among its resources.
        """
        page.Resources = self._resources_reference
        page.MediaBox = self._media_boxes[page.pagewidth, page.pageheight]
        page.Contents = _PageContents(page.stream)
        page.stream = None
        page.Rotate = None  # these two would only repeat PDF's defaults
        page.Trans = None

    def getpdfdata(self) -> bytes:
        self._page_resources["XObject"] = self._listed(self._page_forms)
        if self._states:
            self._page_resources["ExtGState"] = self._states
        return bytes(super().getpdfdata())

    def _listed(self, forms: Iterable[str]) -> Any:
        return pdfdoc.PDFDictionary({name: self.form_reference(name) for name in forms})

    def draw(self, content: ContentStream) -> None:
        """On the current page."""
        operators, forms = content.written()
        self._page_forms |= dict.fromkeys(forms)
        self.addLiteral(operators)

    def add_opacities(self, opacities: dict[str, float]) -> None:
        """Lets every page, and the forms that are added later, use these by their names."""
        states = {name: dictionary(ca=opacity, CA=opacity) for name, opacity in opacities.items()}
        self._states = self.reference(dictionary(**states)) if states else None

    def add_form(self, name: str, form: Form) -> None:
        operators, forms = form.content.written()
        fonts = pdfdoc.PDFObjectReference(pdfdoc.BasicFonts)
        bounds = form.bounds
        entries = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": [bounds.x, bounds.y, bounds.right, bounds.bottom],
            "Resources": dictionary(Font=fonts, XObject=self._listed(forms) if forms else None, ExtGState=self._states),
            "Group": dictionary(S="/Transparency") if form.is_group else None,
            "StructParents": form.key,
        }
        self._doc.addForm(name, stream(operators.encode(), **entries))

    def reference(self, pdf_object: Any) -> Any:
        """Stores an object in the file, and gives what other objects use to point to it."""
        return self._doc.Reference(pdf_object)

    def page_reference(self) -> Any:
        """To the current page."""
        return self._doc.thisPageRef()

    def form_reference(self, name: str) -> Any:
        return pdfdoc.PDFObjectReference(pdfdoc.xObjectName(name))

    def destination(self, bookmark: str) -> Any:
        """The bookmark may be added later."""
        return self._bookmarkReference(bookmark)

    def annotate(self, annotation: Any) -> Any:
        """Adds it to the current page, and gives its reference."""
        reference = self.reference(annotation)
        self._annotationrefs.append(reference)
        return reference

    def add_to_page(self, number: int, **entries: Any) -> None:
        """For a finished page, counting from 0. Entries that are None are left out."""
        page = self._doc.Pages.pages[number]
        page.__NoDefault__ = [*page.__NoDefault__, *entries]
        vars(page).update(entries)

    def add_font(self, name: str, font: Any) -> None:
        """Lets every page and form use a font dictionary by this name."""
        self._doc.idToObject[pdfdoc.BasicFonts][name] = self.reference(font)

    def add_picture(self, name: str, bitmap: Bitmap) -> None:
        """`draw_form(name)` draws it in a square of one unit. A JPEG goes in as it is."""
        common = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": bitmap.width,
            "Height": bitmap.height,
            "BitsPerComponent": 8,
        }
        mask = stream(bitmap.alpha, **common, ColorSpace="/DeviceGray") if bitmap.alpha else None
        encoding = "/DCTDecode" if bitmap.is_jpeg else None
        self._doc.addForm(name, stream(bitmap.data, **common, ColorSpace="/DeviceRGB", SMask=mask, Filter=encoding))


def dictionary(**entries: Any) -> Any:
    """Names are written "/Name", and entries that are None are left out."""
    return pdfdoc.PDFDictionary({key: _converted(value) for key, value in entries.items() if value is not None})


def array(items: Iterable[Any]) -> Any:
    return _converted(list(items))


def stream(content: bytes, **entries: Any) -> Any:
    """It is compressed, unless it names a Filter of its own."""
    return pdfdoc.PDFStream(dictionary(**entries), content)


def string(text: str) -> Any:
    return pdfdoc.PDFString(text)


def _media_box(size: tuple[float, float]) -> bytes:
    return f"[ 0 0 {fp_str(*size)} ]".encode()


def _converted(value: Any) -> Any:
    if type(value) is int:
        return str(value)  # ReportLab's own way to write a number is slow, and a font has many widths
    return pdfdoc.PDFArray([_converted(item) for item in value]) if isinstance(value, list) else value
