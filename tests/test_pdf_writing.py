"""How PDFs are written: through ReportLab's Canvas, small, and with the same bytes on every Python."""

import builtins
import functools
import io
import math
import operator
import re
from concurrent.futures import ThreadPoolExecutor

import PIL.Image
import pypdf
import pytest
from reading import ROOT, picture_of
from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from generator import build_deck
from generator.color import BLACK
from generator.diagnostics import Problems
from generator.frame import Bitmap, Bookmark, Frame, Group, Image, Link
from generator.geometry import Rect, Size
from generator.render.pdf import render_pdf
from generator.text.catalog import Catalog
from generator.text.lines import one_line
from generator.text.words import Typesetter

PAGE = Size(100, 100)


def read(data):
    return pypdf.PdfReader(io.BytesIO(data), strict=True)


def card(text):
    return Frame(PAGE, tuple(one_line(text, Typesetter(Catalog(None, Problems())), 10).items(0, 0, BLACK)))


def blue_jpeg():
    PIL.Image.new("RGB", (2, 1), "blue").save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


def test_a_repeated_card_is_one_form_and_only_its_own_font_is_listed():
    face = card("Wolf")
    data = render_pdf([Frame(PAGE, (Group(0, 0, face), Group(0, 50, face)))] * 2, "Títle", language="es", flip="long")
    pdf = read(data)
    assert data.count(b"/Subtype /Form") == 1
    assert [page.extract_text().split() for page in pdf.pages] == [["Wolf", "Wolf"]] * 2
    assert b"Helvetica" not in data
    assert b"ASCII85" not in data
    assert all(page["/Contents"]["/Filter"] == ["/FlateDecode"] for page in pdf.pages)
    assert b"/Creator (Cardpress)" in data
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Títle", "es")
    preferences = pdf.root_object["/ViewerPreferences"]
    assert preferences == {"/PrintScaling": "/None", "/PickTrayByPDFSize": True, "/Duplex": "/DuplexFlipLongEdge"}


def test_a_jpeg_goes_in_unchanged_and_keeps_its_transparency():
    class HalfClear:
        def bitmap(self, _):
            return Bitmap(2, 1, blue_jpeg(), True, b"\xff\x00")

    whole = Rect(0, 0, *PAGE)
    data = render_pdf([Frame(PAGE, (Image(whole, whole, HalfClear()),))], "")
    assert blue_jpeg() in data
    picture = picture_of(data, scale=1)
    assert picture.getpixel((2, 50)) == pytest.approx((0, 0, 255), abs=5)
    assert picture.getpixel((98, 50)) == (255, 255, 255)


def test_the_plain_canvas_still_needs_the_adapter():
    """When a new ReportLab fails this, that part of the adapter can go."""
    canvas = Canvas(None, pageCompression=True)
    canvas.drawImage(ImageReader(io.BytesIO(blue_jpeg())), 0, 0)
    data = canvas.getpdfdata()
    assert b"/Helvetica" in data
    assert b"/ASCII85Decode /FlateDecode" in data
    assert b"/ASCII85Decode /DCTDecode" in data


def test_only_the_adapter_imports_reportlab_or_uses_its_private_parts():
    private = re.compile(r"(import|from) reportlab|canvas\._")
    users = [path.name for path in (ROOT / "generator").rglob("*.py") if private.search(path.read_text("utf-8"))]
    assert users == ["adapter.py"]


def test_bookmarks_are_in_reading_order_and_may_skip_a_level_or_share_a_title():
    later = Frame(PAGE, (Bookmark("10", "Turns", 2), Bookmark("11", "(Ω)", 1), Link(Rect(0, 0, 9, 9), "mailto:a@b.c")))
    earlier = Frame(PAGE, (Bookmark("1", "Rules", 1), Bookmark("2", "Turns", 3)))
    pdf = read(render_pdf([later, earlier], "", navigable=True))
    first, inside, last = pdf.outline
    listed = [(entry.title, pdf.get_destination_page_number(entry)) for entry in (first, *inside, last)]
    assert listed == [("Rules", 1), ("Turns", 1), ("Turns", 0), ("(Ω)", 0)]
    assert pdf.pages[0]["/Annots"][0].get_object()["/A"]["/URI"] == "mailto:a@b.c"


def test_threads_share_nothing_and_reportlab_is_left_as_it_was():
    def settings():
        return rl_config.useA85, rl_config.invariant, pdfmetrics.getRegisteredFontNames()

    before = settings()
    documents = [[card(f"Card {number} " * 5)] * 10 for number in range(8)]
    alone = [render_pdf(pages, "") for pages in documents]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render_pdf, documents, [""] * 8)) == alone
    assert settings() == before


def sum_of_python_3_11(numbers, start=0):
    return functools.reduce(operator.add, numbers, start)


def sum_of_python_3_12(numbers, start=0):
    numbers = [start, *numbers]
    has_floats = any(isinstance(number, float) for number in numbers)
    return math.fsum(numbers) if has_floats else functools.reduce(operator.add, numbers)


@pytest.mark.parametrize("deck", ["the-road", "national-catastrophe"])
def test_the_bytes_do_not_depend_on_how_python_adds_floats(tmp_path, monkeypatch, deck):
    def built_with(summing):
        folder = tmp_path / summing.__name__
        with monkeypatch.context() as patch:
            patch.setattr(builtins, "sum", summing)
            build_deck(ROOT / "decks" / deck, folder)
        return {path.name: path.read_bytes() for path in folder.rglob("*.pdf")}

    old = built_with(sum_of_python_3_11)
    new = built_with(sum_of_python_3_12)
    assert "rulebook.pdf" in old
    assert [name for name in old if old[name] != new[name]] == []
