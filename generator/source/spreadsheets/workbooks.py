"""Chooses the reader for a workbook, and refuses one that is damaged or too large."""

import io
import warnings
import zipfile

from generator import limits
from generator.diagnostics import Fault
from generator.source.spreadsheets.cells import Allowance, Worksheet
from generator.source.spreadsheets.opendocument import read_opendocument

_TAGS_PER_CELL = 6  # at most


def read_workbook(data: bytes, path: str, embedded: dict[str, bytes]) -> list[Worksheet]:
    """The pictures that the sheets name are added to `embedded`. Each library is loaded only for its own format."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if not data.startswith(b"PK"):
                from generator.source.spreadsheets.xls import read_xls

                return read_xls(data, path)
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(archive)
                if "content.xml" in archive.namelist():
                    return read_opendocument(archive, path, embedded)
                from generator.source.spreadsheets.xlsx import read_xlsx

                return read_xlsx(data, archive, path, embedded)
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
    allowance = Allowance()
    for entry in archive.infolist():
        with archive.open(entry) as file:
            while chunk := file.read(limits.MEGABYTE):
                tags += chunk.count(b"<") if chunk[:200].isascii() or entry.filename.endswith(".xml") else 0
                filled_rows = chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>")
                allowance.use(filled_rows, 0)
    if tags > limits.CELLS * _TAGS_PER_CELL:
        message = f"this workbook has more than the limit of {limits.CELLS:,} cells, counting empty formatted ones"
        raise Fault("limit", message, "copy the cards into a new workbook")
