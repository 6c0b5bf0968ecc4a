"""A font file's list of tables, which shows whether the file is whole. HarfBuzz reads a damaged one in silence."""

import io
import struct
from typing import Any, BinaryIO

from fontTools.ttLib import TTLibError
from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter, calcChecksum

from generator.text.fonts import MOST_FACES

_NOT_NEEDED = ("DSIG", "FFTM", "gasp", "meta", "post")  # text prints the same without these
_DRAWING = ("CFF ", "CFF2", "cmap", "glyf", "hmtx", "loca")


def is_cut_short(file: BinaryIO) -> bool:
    size = file.seek(0, io.SEEK_END)
    try:
        return any(table.offset + table.length > size for table in _tables(file) if table.tag not in _NOT_NEEDED)
    except (TTLibError, struct.error, AssertionError):  # how fontTools says that it cannot read the list itself
        return True


def has_wrong_checksum(data: bytes) -> bool:
    """For a file that is not cut short. Some programs write 0 in place of a checksum."""
    tables = (table for table in _tables(io.BytesIO(data)) if table.tag in _DRAWING and table.checkSum)
    checksums = {(table.offset, table.length): table.checkSum for table in tables}  # a collection shares tables
    return any(calcChecksum(data[start : start + length]) != stated for (start, length), stated in checksums.items())


def whole_file(face: Any) -> bytes:
    """One TrueType font as a file of its own, even if it comes from a collection."""
    writer = SFNTWriter(file := io.BytesIO(), len(face.table_tags), "\0\1\0\0")
    for tag in face.table_tags:
        writer[tag] = face.reference_table(tag).data
    writer.close()
    return file.getvalue()


def _tables(file: BinaryIO) -> list[Any]:
    first = SFNTReader(file, fontNumber=0)
    count = min(getattr(first, "numFonts", 1), MOST_FACES)
    readers = [first, *(SFNTReader(file, fontNumber=number) for number in range(1, count))]
    return [table for reader in readers for table in reader.tables.values()]
