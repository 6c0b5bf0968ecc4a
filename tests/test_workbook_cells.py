"""What a workbook shows: numbers, dates, errors, hidden rows and pictures."""

import io
import zipfile

import pytest
import workbooks
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.drawing.image import Image as Drawing
from openpyxl.drawing.spreadsheet_drawing import AbsoluteAnchor, AnchorMarker, TwoCellAnchor
from openpyxl.drawing.xdr import XDRPoint2D, XDRPositiveSize2D
from PIL import Image
from pypdf import PdfReader
from reading import run

from generator import build_deck, check_deck
from generator.diagnostics import Fault
from generator.edit import converting
from generator.edit.workspace import Workspace
from generator.source.discovery import locate
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.numbers import as_shown
from generator.source.spreadsheets.sheet_pictures import row_under
from generator.source.spreadsheets.workbooks import read_workbook

ROWS = [["name", "picture", "text"], ["Rope", None, "Climb."], ["Raft", None, "Float."]]
POINT = 12_700
ROW = 15 * POINT


def png(color):
    Image.new("RGB", (600, 400), color).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


RED = png("red")
BLUE = png("blue")


def repacked(book, change=lambda name, data: data, added=None):
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
        for name, content in (added or {}).items():
            new.writestr(name, content)
    return data.getvalue()


def with_pictures(*anchored, rows=ROWS):
    def draw(book):
        for anchor, picture in anchored:
            book["Cards"].add_image(Drawing(io.BytesIO(picture)), anchor)

    return workbooks.xlsx({"Cards": rows}, draw)


def links(*targets):
    each = "".join(f'<Relationship Id="r{number}" Target="{target}"/>' for number, target in enumerate(targets))
    return f"<Relationships>{each}</Relationships>"


def with_rich_values():
    book = workbooks.xlsx({"Cards": [ROWS[0], ["Rope", "#VALUE!", "Climb."], ["Raft", "#VALUE!", "Float."]]})
    blocks = '<bk><extLst><ext><rvb i="1"/></ext></extLst></bk><bk><extLst><ext><rvb i="0"/></ext></extLst></bk>'
    records = '<valueMetadata><bk><rc t="1" v="0"/></bk><bk><rc t="1" v="1"/></bk></valueMetadata>'
    keys = '<k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/>'
    parts = {
        "xl/metadata.xml": f'<m><futureMetadata name="XLRICHVALUE">{blocks}</futureMetadata>{records}</m>',
        "xl/richData/rdrichvalue.xml": '<d><rv s="0"><v>5</v><v>0</v></rv><rv s="0"><v>5</v><v>1</v></rv></d>',
        "xl/richData/rdrichvaluestructure.xml": f"<d><s>{keys}</s></d>",
        "xl/richData/richValueRel.xml": '<d xmlns:r="r"><rel r:id="r0"/><rel r:id="r1"/></d>',
        "xl/richData/_rels/richValueRel.xml.rels": links("../media/b.png", "../media/r.png"),
        "xl/media/r.png": RED,
        "xl/media/b.png": BLUE,
    }
    return repacked(book, lambda _, xml: xml.replace(b'"B2"', b'"B2" vm="1"').replace(b'"B3"', b'"B3" vm="2"'), parts)


def with_wps_pictures():
    rows = [ROWS[0], ["Rope", '=_xlfn.DISPIMG("ID_0",1)', "Climb."], ["Raft", '=DISPIMG("ID_1",1)', "Float."]]
    each = "".join(f'<c><pic><n><cNvPr name="ID_{n}"/></n><b><blip r:embed="r{n}"/></b></pic></c>' for n in (0, 1))
    parts = {
        "xl/cellimages.xml": f'<cellImages xmlns:r="r">{each}</cellImages>',
        "xl/_rels/cellimages.xml.rels": links("media/r.png", "media/b.png"),
        "xl/media/r.png": RED,
        "xl/media/b.png": BLUE,
    }
    return repacked(workbooks.xlsx({"Cards": rows}), added=parts)


def with_ods_frames():
    def frame(name, top):
        office = "urn:oasis:names:tc:opendocument:xmlns"
        spaces = f'xmlns:d="{office}:drawing:1.0" xmlns:s="{office}:svg-compatible:1.0"'
        image = f'<d:image xmlns:x="http://www.w3.org/1999/xlink" x:href="Pictures/{name}"/>'
        return f'<d:frame {spaces} s:y="{top}" s:height="4mm">{image}</d:frame>'.encode()

    # Both are anchored to Rope's row, but the blue one lies mostly on the next.
    rows = [ROWS[0], ["Rope", "HERE", "Climb."], ROWS[2]]
    frames = frame("r.png", "0cm") + frame("b.png", "0.4cm")
    parts = {"Pictures/r.png": RED, "Pictures/b.png": BLUE}
    return repacked(workbooks.ods({"Cards": rows}), lambda _, xml: xml.replace(b"<text:p>HERE</text:p>", frames), parts)


def between(row, offset, last_row, last_offset):
    return TwoCellAnchor(_from=AnchorMarker(1, 0, row - 1, offset), to=AnchorMarker(2, 0, last_row - 1, last_offset))


def strict(book):
    def change(_, xml):
        for kind in (b"spreadsheetml", b"officeDocument", b"drawingml"):
            xml = xml.replace(b"schemas.openxmlformats.org/%s/2006" % kind, b"purl.oclc.org/ooxml/%s" % kind)
        return xml

    return repacked(book, change)


WITH_PICTURES = {
    "one cell": lambda: with_pictures(("B2", RED), ("B3", BLUE)),
    "two cells": lambda: with_pictures((between(1, ROW - POINT, 2, ROW), RED), (between(3, 0, 4, POINT), BLUE)),
    "page": lambda: with_pictures((AbsoluteAnchor(XDRPoint2D(0, ROW), XDRPositiveSize2D(ROW, ROW)), RED), ("B3", BLUE)),
    "strict": lambda: strict(with_pictures(("B2", RED), ("B3", BLUE))),
    "in cells": with_rich_values,
    "WPS": with_wps_pictures,
    "ods": with_ods_frames,
}


def read(book):
    embedded = {}
    (sheet,) = read_workbook(book, "cards.xlsx", embedded)
    return sheet, {row: embedded[name] for (row, _), name in sheet.pictures.items()}


@pytest.mark.parametrize("kind", WITH_PICTURES)
def test_each_picture_is_found_on_its_row(kind):
    sheet, pictures = read(WITH_PICTURES[kind]())
    assert pictures == {2: RED, 3: BLUE}
    assert sheet.rows[2] == {1: "Rope", 3: "Climb."} and not sheet.troubles and not sheet.remarks


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: with_pictures(("B2", RED), ("D2", BLUE)), "already has one"),
        (lambda: repacked(with_pictures(("B2", RED)), lambda _, data: data.replace(RED, b"EMF")), "cannot be printed"),
        (lambda: repacked(with_pictures(("B2", RED)), lambda _, data: data.replace(b"</wsDr>", b"")), "damaged"),
        (lambda: workbooks.xlsx({"Cards": [*ROWS, ["Map", '=IMAGE("https://example.org/a.png")', "x"]]}), "IMAGE()"),
    ],
)
def test_a_picture_that_will_not_print_gets_a_warning(scratch, make, reason):
    result = check_deck(scratch.write(make(), "cards.xlsx"))
    (problem,) = [problem for problem in result.problems if problem.code == "bad-picture"]
    assert result.ok and problem.severity == "warning" and reason in problem.message


@pytest.mark.parametrize(("cell", "words"), [("B1", "on no card"), ("B9", "alone in its row")])
def test_a_picture_beside_no_card_gets_a_warning(scratch, cell, words):
    result = check_deck(scratch.write(with_pictures((cell, RED)), "cards.xlsx"))
    (problem,) = [problem for problem in result.problems if problem.severity == "warning"]
    assert words in problem.message and problem.cell == f"Cards!{cell}"


def pictures_by_card(path):
    deck = check_deck(path).deck
    return {card.name: deck.pictures.open(card.entries["image"]).digest for _, card in deck.cards()}


@pytest.mark.parametrize("kind", ["one cell", "in cells", "ods"])
def test_the_pictures_print(scratch, kind):
    result = build_deck(scratch.write(WITH_PICTURES[kind](), "cards.xlsx"), scratch.out)
    images = PdfReader(next(scratch.out.rglob("cards.pdf"))).pages[0].images
    assert result.ok
    assert {image.image.convert("RGB").getpixel((5, 5)) for image in images} == {(255, 0, 0), (0, 0, 255)}


def test_converting_to_csv_keeps_the_pictures(scratch):
    path = scratch.write(WITH_PICTURES["one cell"](), "cards.xlsx")
    before = pictures_by_card(path)
    assert len(set(before.values())) == 2
    assert run("export", path, "--to", "csv", "--out", scratch.out).exit_code == 0
    assert pictures_by_card(next(scratch.out.rglob("deck.yaml"))) == before
    converting.convert_workbooks(Workspace(locate(path)), "")
    path.unlink()
    assert pictures_by_card(path.with_suffix(".csv")) == before


def test_pictures_in_an_old_workbook_get_a_warning():
    book = workbooks.xls({"Cards": ROWS})
    store_with_a_png = bytes.fromhex("1f0001f0 2c000000 620007f0 24000000 0606")
    assert not read(book)[0].remarks
    (remark,) = read(book + store_with_a_png)[0].remarks
    assert "xlsx" in remark.fault.hint and remark.severity == "warning"


def test_many_pictures_far_down_the_page_reach_a_limit():
    far = AbsoluteAnchor(XDRPoint2D(0, ROW * 24_000), XDRPositiveSize2D(ROW, ROW))
    with pytest.raises(Fault, match="limit"):
        read(with_pictures(*[(far, RED)] * 250))


@given(st.integers(1, 50), st.floats(0, 300), st.floats(0.1, 900), st.floats(5, 200))
def test_a_picture_goes_to_a_row_that_it_touches(row, top, height, row_height):
    upper_edge = (row_under(Worksheet("cards.xlsx"), row, top, height, lambda _: row_height) - row) * row_height
    assert upper_edge <= top + height and top <= upper_edge + row_height + 1e-6


def test_hidden_rows_are_known_in_every_kind_of_workbook():
    old = xlwt.Workbook()
    page = old.add_sheet("Cards")
    for number, row in enumerate(ROWS):
        page.write(number, 0, row[0])
    page.row(1).hidden = True
    old.save(xls := io.BytesIO())
    xlsx = workbooks.xlsx({"Cards": ROWS}, lambda book: book["Cards"].row_dimensions.group(2, hidden=True))
    rope = b'><table:table-cell office:value-type="string"><text:p>Rope'
    ods = repacked(
        workbooks.ods({"Cards": ROWS}), lambda _, xml: xml.replace(rope, b' table:visibility="filter"' + rope)
    )
    assert [read(book)[0].hidden_rows for book in (xlsx, xls.getvalue(), ods)] == [{2}] * 3


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [
        (2 / 3, "General", "0.666666667"),
        (-200 / 7, "General", "-28.57142857"),
        (0.1 + 0.2, "General", "0.3"),
        (0.00001, "General", "0.00001"),
        (1.6e-19, "General", "1.6E-19"),
        (6.022e23, "General", "6.022E+23"),
        (9780000000002, "General", "9780000000002"),
        (1200, "General", "1200"),
        (0, "0;-0;;@", ""),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)', "-"),
    ],
)
def test_a_number_is_as_it_shows(number, number_format, shown):
    assert as_shown(number, number_format) == shown


def test_a_hidden_zero_is_still_a_count():
    sheet, _ = read(workbooks.xlsx({"Cards": [["name", "Qty", "cost"], ["Rope", (0, "0;-0;;@"), (0, "0;-0;;@")]]}))
    assert sheet.rows[2] == {1: "Rope", 2: "0"}


@pytest.mark.parametrize("built_in", [b"27", b"31", b"58"])
def test_an_east_asian_date_is_a_date(built_in):
    book = workbooks.xlsx({"Cards": [["name"], [(45000, "0.00")]]})
    sheet, _ = read(repacked(book, lambda _, xml: xml.replace(b'numFmtId="2"', b'numFmtId="%s"' % built_in)))
    assert sheet.rows[2] == {1: "2023-03-15"} and sheet.troubles[2, 1][0].code == "date-cell"


@pytest.mark.parametrize(
    ("text", "is_error"),
    [("#¡REF!", True), ("#BEZUG!", True), ("#NV", True), ("#SAYI/0!", True), ("#ЗНАЧ!", True), ("#1!", False),
     ("#WINNING!", False), ("#NAME", False)],
)  # fmt: skip
def test_error_cells_are_known_in_other_languages(scratch, text, is_error):
    result = check_deck(scratch.write(f"name,text\nRope,{text}\n".encode(), "cards.csv"))
    assert any(problem.code == "bad-cell" for problem in result.problems) == is_error
