"""Spreadsheets, as the text that their cells show."""

from pathlib import Path

from generator import limits
from generator.diagnostics import Problems
from generator.source.decoding import OFFICE_STARTS
from generator.source.files import Files
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.delimited import read_delimited


def read_sheets(path: Path, files: Files, problems: Problems, reading: Reading | None = None) -> list[Worksheet]:
    """The sheets that hold anything. Raises a Fault if the file cannot be read."""
    is_workbook = path.suffix.lower() not in (".csv", ".tsv")
    data = files.read_bytes(path, limits.WORKBOOK_BYTES if is_workbook else limits.TEXT_FILE_BYTES)
    # The contents decide, since programs and people give files the wrong ending.
    if data.startswith(OFFICE_STARTS):
        from generator.source.spreadsheets.workbooks import read_workbook

        sheets = read_workbook(data, str(path), files.embedded)
    else:
        sheets = [read_delimited(files.read_source(path, problems))[0]]
    return [sheet for sheet in sheets if sheet.rows]
