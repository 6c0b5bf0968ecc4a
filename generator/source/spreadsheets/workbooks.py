"""xlsx and xls, through libraries that give each cell's number format, and that read no more than is there."""

import datetime
import io
import re
import warnings
import zipfile
from contextlib import suppress
from itertools import islice, pairwise
from typing import Any

from generator import limits
from generator.diagnostics import Fault, Position, Source, quoted
from generator.source.spreadsheets.cells import Allowance, Remark, Worksheet
from generator.source.spreadsheets.headings import ROLES, field_name
from generator.source.spreadsheets.numbers import as_shown
from generator.source.spreadsheets.opendocument import read_opendocument
from generator.source.spreadsheets.superscripts import DOWN, END, UP

_LAST_ROW = 1_048_576
_SHIFTED_RUN = re.compile(rb'(<vertAlign val="(super|sub)script" ?/>(?:<[^<>]*/>){0,20}</rPr><t\b[^<>]*>)([^<]*)')
_HEADING_ROWS = 25
# Built-in formats that openpyxl does not know as dates: those of China, Japan and Korea, and of Thailand.
_ASIAN_DATES = frozenset((*range(27, 37), *range(50, 59), *range(71, 82)))
# A "Strict Open XML" workbook differs from an ordinary one in its namespaces.
_STRICT = re.compile(rb'(?<==")http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument|drawingml)/')
# The header of an Office Art record that holds a picture, followed by its kind for Windows and for the Mac.
_XLS_PICTURE = re.compile(rb"\x01\xf0.{4}[\x22\x32\x42\x52\x62\x72]\x00\x07\xf0.{4}[\x02-\x07]{2}", re.DOTALL)


def read_workbook(data: bytes, path: str, embedded: dict[str, bytes] | None = None) -> list[Worksheet]:
    """The pictures that the sheets name are added to `embedded`."""
    embedded = {} if embedded is None else embedded
    try:
        with warnings.catch_warnings(action="ignore"):
            if not data.startswith(b"PK"):
                return _read_xls(data, path)
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(archive)
                if "content.xml" in archive.namelist():
                    return read_opendocument(archive, path, embedded)
                return _read_xlsx(data, archive, path, embedded)
    except Fault:
        raise
    except Exception:  # the readers raise whatever a damaged file leads them to
        hint = "open it in a spreadsheet program, and save it again as xlsx with no password"
        raise Fault("bad-sheet", "this file is damaged, locked with a password, or not a spreadsheet", hint) from None


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
        message = f"unpacked, this workbook passes the limit of {limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB"
        raise Fault("limit", message, "copy the cards into a new workbook")
    # Counted before any parsing, which would take long to find out the same.
    tags = 0
    values = Allowance()
    for entry in archive.infolist():
        with archive.open(entry) as file:
            while chunk := file.read(limits.MEGABYTE):
                tags += chunk.count(b"<") if chunk[:200].isascii() or entry.filename.endswith(".xml") else 0
                values.use(chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>"), 0)
    if tags > limits.CELLS * 6:
        message = f"this workbook has more than the limit of {limits.CELLS:,} cells, counting empty formatted ones"
        raise Fault("limit", message, "copy the cards into a new workbook")


def _read_xlsx(data: bytes, archive: zipfile.ZipFile, path: str, embedded: dict[str, bytes]) -> list[Worksheet]:
    import openpyxl
    from openpyxl.utils.datetime import from_excel

    from generator.source.spreadsheets.xlsx_pictures import XlsxPictures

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
            allowance.use(0, len(row) // limits.COLUMNS * limits.COLUMNS // 10)
            for cell in row:
                value = cell.value
                if value is None or (cell.row, cell.column) in picture_cells:
                    continue
                if cell.data_type == "n" and cell.style_array.numFmtId in _ASIAN_DATES:
                    with suppress(OverflowError, ValueError):  # too large for a date
                        value = from_excel(value, book.epoch)
                _put(sheet, cell.row, cell.column, value, cell.number_format)
        _finish_xlsx(sheet, xml, picture_cells)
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


def _finish_xlsx(sheet: Worksheet, xml: bytes, picture_cells: set[tuple[int, int]]) -> None:
    """What openpyxl's quick reader does not tell: formulas with no value, merged cells and hidden rows."""
    from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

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


def _read_xls(data: bytes, path: str) -> list[Worksheet]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    sheets = []
    allowance = Allowance()
    for page in book.sheets():
        sheet = Worksheet(path, page.name, page.visibility != 0, allowance)
        for row in range(page.nrows):
            for column, cell in enumerate(page.row(row), 1):
                value = cell.value
                if cell.ctype == xlrd.XL_CELL_DATE:
                    value = xlrd.xldate_as_datetime(value, book.datemode)
                elif cell.ctype in (xlrd.XL_CELL_ERROR, xlrd.XL_CELL_BOOLEAN):
                    value = xlrd.error_text_from_code[value] if cell.ctype == xlrd.XL_CELL_ERROR else bool(value)
                elif runs := page.rich_text_runlist_map.get((row, column - 1)):
                    value = _marked_xls(value, [(start, book.font_list[font].escapement) for start, font in runs])
                number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
                _put(sheet, row + 1, column, value, number_format.format_str if number_format else "")
        for row, past_row, column, _ in page.merged_cells:
            sheet.fill_down(row + 1, column + 1, past_row)
        sheet.hidden_rows |= {row + 1 for row, info in page.rowinfo_map.items() if info.hidden} & sheet.rows.keys()
        sheets.append(sheet)
    if _XLS_PICTURE.search(data):
        message = "this workbook has pictures, which will not print because it is an old .xls file"
        fault = Fault("bad-picture", message, "open it in a spreadsheet program, and save it as xlsx")
        first = next((sheet for sheet in sheets if sheet.rows), sheets[0])
        first.remarks.append(Remark(fault, Position(Source(path)), "warning"))
    return sheets


def _marked_xls(text: str, runs: list[tuple[int, int]]) -> str:
    """Each run has its start, and 1 if it is raised or 2 if it is lowered."""
    parts = [(text[start:end], shift) for (start, shift), (end, _) in pairwise([(0, 0), *runs, (len(text), 0)])]
    return "".join(f"{UP if shift == 1 else DOWN}{part}{END}" if shift else part for part, shift in parts)


def _holds_counts(sheet: Worksheet, column: int) -> bool:
    rows = islice(sheet.rows.values(), _HEADING_ROWS)
    return any(field_name(cells.get(column, "")) in ROLES["count"] for cells in rows)


def _put(sheet: Worksheet, row: int, column: int, value: Any, number_format: str | None) -> None:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        sheet.put_date(row, column, str(value).removesuffix(" 00:00:00"))
    elif isinstance(value, bool):
        sheet.put(row, column, str(value).upper())
    elif isinstance(value, int | float):
        shown = as_shown(value, number_format or "")
        # A format may show 0 as nothing or as a dash, but a card with no count would print once.
        is_lost = shown is None or (not any(map(str.isdigit, shown)) and _holds_counts(sheet, column))
        sheet.put(row, column, f"{value:.15g}" if is_lost else str(shown))
        if shown is None:
            message = f"this cell has the format {quoted(number_format)}, but will print as {value:.15g}"
            hint = "type it as you want it printed, with an apostrophe in front"
            sheet.troubles[row, column] = Fault("bad-cell", message, hint), "warning"
    else:  # Excel writes a control character, such as a carriage return, as _x000D_
        sheet.put(row, column, re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value)))
