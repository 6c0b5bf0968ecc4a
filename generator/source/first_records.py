"""Whether a spreadsheet was printed before Cardpress knew study lists. Its reprints must match those cards."""

import json
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault
from generator.source.files import Files

_FIRST_FORMAT = 1


def has_first_format_record(sheet: Path) -> bool:
    """A damaged record counts as none; it is reported when it is needed. See build/record_file.py."""
    files = Files(sheet.parent, loose=True)  # not the deck's own, since a record is no part of the deck
    name = f"{sheet.stem}.printed.json"
    if not files.has(name):
        return False
    try:
        stored = json.loads(files.read_bytes(files.find(name), limits.WORKBOOK_BYTES))
        formats = [stored["format"], *(record["fingerprints"] for record in stored.get("records", ()))]
    except (Fault, ValueError, LookupError, TypeError, RecursionError):
        return False
    return _FIRST_FORMAT in formats
