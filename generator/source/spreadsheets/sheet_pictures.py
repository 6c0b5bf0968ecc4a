"""A workbook's pictures: which row each belongs to, and the name that it is opened by."""

import hashlib
import re
import zipfile
from collections.abc import Callable

from generator import limits
from generator.diagnostics import Fault
from generator.source.spreadsheets.cells import Remark, Worksheet

SAVE_AS_FILE = 'save it as a JPEG or PNG file beside the workbook, and write its name in a column "image"'
_ENDINGS = {rb"\x89PNG": "png", rb"\xff\xd8": "jpg", rb"GIF8": "gif", rb"RIFF.{4}WEBP": "webp", rb".{0,500}<svg": "svg"}
ROWS_SPANNED = 100  # how far down a picture is followed
_ROWS_PER_CELL = 10  # passing this many rows counts as one cell towards the limit
_DIGEST_LENGTH = 16


class SheetPictures:
    """Takes pictures out of one workbook. Their bytes go into `embedded`, under names that follow their contents."""

    def __init__(self, archive: zipfile.ZipFile, embedded: dict[str, bytes]) -> None:
        self._archive = archive
        self._embedded = embedded
        self._names: dict[str, str | None] = {}
        self._taken: set[tuple[Worksheet, int]] = set()
        self._count = 0

    def put(self, sheet: Worksheet, row: int, column: int, part: str) -> None:
        """`part` is the picture's place in the archive. A row keeps the first picture that it gets."""
        self._count += 1
        if self._count > limits.DIFFERENT_CARDS:
            message = f"this workbook has more than the limit of {limits.DIFFERENT_CARDS:,} pictures"
            raise Fault("limit", message, "split it into smaller ones")
        if part not in self._names:
            self._names[part] = self._unpack(part)
        name = self._names[part]
        if name is None:
            leave_out(sheet, row, column, "it is only a link, or of a kind that cannot be printed", SAVE_AS_FILE)
        elif (sheet, row) in self._taken:
            leave_out(sheet, row, column, "this row already has one", "move it to a row of its own, or remove it")
        else:
            self._taken.add((sheet, row))
            sheet.pictures[row, column] = name

    def _unpack(self, part: str) -> str | None:
        try:
            entry = self._archive.getinfo(part)
        except KeyError:
            return None
        if entry.file_size > limits.PICTURE_FILE_BYTES:
            message = f"a picture here is larger than the limit of {limits.PICTURE_FILE_BYTES // limits.MEGABYTE} MB"
            raise Fault("limit", message, "put a smaller one in its place")
        data = self._archive.read(entry)
        for start, ending in _ENDINGS.items():
            if re.match(start, data, re.DOTALL):
                name = f"picture-{hashlib.sha256(data).hexdigest()[:_DIGEST_LENGTH]}.{ending}"
                self._embedded[name] = data
                return name
        return None


def leave_out(sheet: Worksheet, row: int, column: int, reason: str, hint: str) -> None:
    fault = Fault("bad-picture", f"a picture here will not print, because {reason}", hint)
    sheet.remarks.append(Remark(fault, sheet.at(row, column), "warning"))


def leave_out_web_picture(sheet: Worksheet, row: int, column: int) -> None:
    leave_out(sheet, row, column, "IMAGE() gets it from the internet", SAVE_AS_FILE)


def is_web_picture(formula: str) -> bool:
    return bool(re.search(r"\bIMAGE\(", formula, re.IGNORECASE))


def row_under(sheet: Worksheet, row: int, top: float, height: float, height_of: Callable[[int], float]) -> int:
    """The row of a picture that starts `top` below the upper edge of `row`.

    That is the row with most of the picture. A picture much taller than the rows hangs from the first that it covers.
    """
    while top >= height_of(row) and row < limits.DIFFERENT_CARDS:
        top -= height_of(row)
        row += 1
        if row % _ROWS_PER_CELL == 0:
            sheet.allowance.use(0, 1)
    sheet.allowance.use(0, ROWS_SPANNED // _ROWS_PER_CELL)
    shares: dict[int, float] = {}
    for each in range(row, row + ROWS_SPANNED):
        shares[each] = min(height_of(each), top + height) - max(top, 0)
        top -= height_of(each)
        if top + height <= 0:
            break
    most = max(shares, key=shares.__getitem__)
    if shares[most] > height / 2:
        return most
    return next((each for each, share in shares.items() if share > height_of(each) / 2), most)
