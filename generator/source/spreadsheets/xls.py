"""xls, Excel's old format."""

import io
import re
from itertools import pairwise

import xlrd

from generator.diagnostics import Fault, Position, Source
from generator.source.spreadsheets.cell_values import put_value
from generator.source.spreadsheets.cells import Allowance, Remark, Worksheet
from generator.source.spreadsheets.superscripts import DOWN, END, UP

# The header of an Office Art record that holds a picture, followed by its kind for Windows and for the Mac.
_PICTURE = re.compile(rb"\x01\xf0.{4}[\x22\x32\x42\x52\x62\x72]\x00\x07\xf0.{4}[\x02-\x07]{2}", re.DOTALL)


def read_xls(data: bytes, path: str) -> list[Worksheet]:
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
                elif cell.ctype == xlrd.XL_CELL_ERROR:
                    value = xlrd.error_text_from_code[value]
                elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                    value = bool(value)
                elif runs := page.rich_text_runlist_map.get((row, column - 1)):
                    value = _marked(value, [(start, book.font_list[font].escapement) for start, font in runs])
                number_format = book.format_map.get(book.xf_list[cell.xf_index].format_key)
                put_value(sheet, row + 1, column, value, number_format.format_str if number_format else "")
        for row, past_row, column, _ in page.merged_cells:
            sheet.fill_down(row + 1, column + 1, past_row)
        sheet.hidden_rows |= {row + 1 for row, info in page.rowinfo_map.items() if info.hidden} & sheet.rows.keys()
        sheets.append(sheet)
    if _PICTURE.search(data):
        message = "this workbook has pictures, which will not print because it is an old .xls file"
        fault = Fault("bad-picture", message, "open it in a spreadsheet program, and save it as xlsx")
        first = next((sheet for sheet in sheets if sheet.rows), sheets[0])
        first.remarks.append(Remark(fault, Position(Source(path)), "warning"))
    return sheets


def _marked(text: str, runs: list[tuple[int, int]]) -> str:
    """Each run has its start, and 1 if it is raised or 2 if it is lowered."""
    parts = [(text[start:end], shift) for (start, shift), (end, _) in pairwise([(0, 0), *runs, (len(text), 0)])]
    return "".join(f"{UP if shift == 1 else DOWN}{part}{END}" if shift else part for part, shift in parts)
