"""Makes workbooks for tests. A cell is a value, or a value and its number format."""

import datetime
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import xlwt


def _cells(rows):
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if cell is not None:
                yield row, column, *(cell[:2] if isinstance(cell, tuple) else (cell, "General"))


def _saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def xlsx(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, column, value, shown in _cells(rows):
            sheet.cell(row + 1, column + 1, value).number_format = shown
    change(book)
    return _saved(book)


def xls(sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, column, value, shown in _cells(rows):
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=shown))
    return _saved(book)


def ods(sheets):
    """Here a formatted cell has a third part: the text that it shows."""

    def cell(given):
        value, _, text = given if isinstance(given, tuple) else (given, "", "" if given is None else str(given))
        kind = "date" if isinstance(value, datetime.date) else "string"
        lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
        return f'<table:table-cell office:value-type="{kind}">{lines}</table:table-cell>'

    rest = (
        '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/>'
    )
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + f"{rest}</table:table-row></table:table>"
        for name, rows in sheets.items()
    )
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", f"<office:document-content {spaces}>{tables}</office:document-content>")
    return data.getvalue()
