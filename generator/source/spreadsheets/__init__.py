"""Spreadsheets, as the text that their cells show."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.diagnostics import Problems
from generator.source.decoding import OFFICE_STARTS
from generator.source.files import Files
from generator.source.reading import Reading

if TYPE_CHECKING:
    from generator.source.spreadsheets.cells import Worksheet


def read_sheets(path: Path, files: Files, problems: Problems, reading: Reading | None = None) -> list[Worksheet]:
    """The sheets that hold anything, in a spreadsheet or another list. Raises a Fault if the file cannot be read."""
    # Imported here, so that a YAML deck loads no reader.
    from generator.source.lists.text_files import read_text
    from generator.source.lists.word import is_word, read_word

    reading = reading or Reading()
    is_text = path.suffix.lower() in (".csv", ".tsv")
    data = files.read_bytes(path, limits.TEXT_FILE_BYTES if is_text else limits.WORKBOOK_BYTES)
    # The contents decide, since programs and people give files the wrong ending.
    if is_word(data, path):
        sheets = read_word(data, str(path), reading)
    elif data.startswith(OFFICE_STARTS):
        from generator.source.spreadsheets.workbooks import read_workbook

        sheets = read_workbook(data, str(path), files.embedded)
    else:
        sheets = read_text(files.read_source(path, problems, reading.encoding), reading)
    for sheet in sheets:
        for remark in sheet.remarks:
            problems.add(remark.fault, remark.at, remark.severity)
    return [sheet for sheet in sheets if sheet.rows]
