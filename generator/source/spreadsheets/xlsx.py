"""xlsx, through openpyxl's quick reader. It gives each cell's number format, and reads no more than is there."""

import io
import re
import zipfile
from contextlib import suppress

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_excel

from generator import limits
from generator.source.spreadsheets.cell_values import put_value
from generator.source.spreadsheets.cells import Allowance, Worksheet
from generator.source.spreadsheets.superscripts import DOWN, END, UP
from generator.source.spreadsheets.xlsx_pictures import XlsxPictures

_EMPTY_CELLS_PER_CELL = 10  # this many count as one cell towards the limit
_LAST_ROW = 1_048_576
_SHIFTED_RUN = re.compile(rb'(<vertAlign val="(super|sub)script" ?/>(?:<[^<>]*/>){0,20}</rPr><t\b[^<>]*>)([^<]*)')
# Built-in formats that openpyxl does not know as dates: those of China, Japan and Korea, and of Thailand.
_ASIAN_DATES = frozenset((*range(27, 37), *range(50, 59), *range(71, 82)))
# A "Strict Open XML" workbook differs from an ordinary one in its namespaces.
_STRICT = re.compile(rb'(?<==")http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/')


def read_xlsx(data: bytes, archive: zipfile.ZipFile, path: str, embedded: dict[str, bytes]) -> list[Worksheet]:
    book = openpyxl.load_workbook(_for_openpyxl(data, archive), read_only=True, data_only=True, keep_links=False)
    pictures = XlsxPictures(archive, embedded)
    sheets = []
    allowance = Allowance()
    for page in book.worksheets:
        sheet = Worksheet(path, page.title, page.sheet_state != "visible", allowance)
        xml = archive.read(page._worksheet_path)
        picture_cells = pictures.read(sheet, page._worksheet_path, xml)
        page.reset_dimensions()  # the size that a file states is often wrong
        for number, row in enumerate(page.iter_rows(), 1):
            if number > _LAST_ROW:
                raise ValueError("no spreadsheet has such a row")
            far_cells = len(row) // limits.COLUMNS * limits.COLUMNS  # empty ones, on the way to a far-off cell
            allowance.use(0, far_cells // _EMPTY_CELLS_PER_CELL)
            for cell in row:
                value = cell.value
                if value is None or (cell.row, cell.column) in picture_cells:
                    continue
                if cell.data_type == "n" and cell.style_array.numFmtId in _ASIAN_DATES:
                    with suppress(OverflowError, ValueError):  # too large for a date
                        value = from_excel(value, book.epoch)
                put_value(sheet, cell.row, cell.column, value, cell.number_format)
        _finish(sheet, xml, picture_cells)
        sheets.append(sheet)
    return sheets


def _for_openpyxl(data: bytes, archive: zipfile.ZipFile) -> io.BytesIO:
    """It knows no strict workbooks, and drops the formatting inside a cell, so what is raised or lowered is marked."""

    def marked(run: re.Match[bytes]) -> bytes:
        return run[1] + (UP if run[2] == b"super" else DOWN).encode() + run[3] + END.encode()

    changed = {}
    for name in archive.namelist():
        xml = archive.read(name) if name.endswith((".xml", ".rels")) else b""
        if b"vertAlign" in xml or b"purl.oclc.org" in xml:
            changed[name] = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", _SHIFTED_RUN.sub(marked, xml))
    if not changed:
        return io.BytesIO(data)
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as written:
        for name in archive.namelist():
            written.writestr(name, changed.get(name) or archive.read(name))
    return copy


def _finish(sheet: Worksheet, xml: bytes, picture_cells: set[tuple[int, int]]) -> None:
    """What openpyxl's quick reader does not tell: formulas with no value, merged cells and hidden rows."""
    formula = rb"<c ([^<>]*)><f\b[^<>]*?(?:/>|>([^<]*)</f>)(<v\s*/>|<v></v>)?</c>"
    formulas = re.findall(formula, xml) if b"<f" in xml else []
    for attributes, text, has_value in formulas:
        if not (has_value and b't="str"' in attributes) and (name := re.search(rb'\br="(\w+)"', attributes)):
            row, column = coordinate_to_tuple(name[1].decode())
            if (row, column) in picture_cells:
                continue
            sheet.put_uncalculated(row, column, f"={text.decode()}")
            sheet.rows[row] = dict(sorted(sheet.rows[row].items()))
    for row in sorted(sheet.rows):  # in place, since the sheet's source shares them
        sheet.rows[row] = sheet.rows.pop(row)
    for span in re.findall(rb'<mergeCell ref="(\w+:\w+)"', xml):
        column, row, _, last_row = range_boundaries(span.decode())
        sheet.fill_down(row, column, last_row)
    number = 0
    for attributes in re.findall(rb"<(?:\w+:)?row\b([^<>]*)>", xml):
        stated = re.search(rb'\br="([0-9]+)"', attributes)
        number = int(stated[1]) if stated else number + 1
        if number in sheet.rows and re.search(rb'\bhidden="(1|true)"|\bht="0"', attributes):
            sheet.hidden_rows.add(number)
