"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import re

from generator.diagnostics import Fault, quoted

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
OFFICE_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip archive, and the container of .xls and .doc
_NOT_PLAIN = {b"{\\rtf": "rich text"} | dict.fromkeys(OFFICE_STARTS, "an office document")
_SAVE_AGAIN = "save it again as plain text in UTF-8 (in a spreadsheet program, as xlsx or CSV UTF-8)"


def decode(data: bytes) -> tuple[str, str]:
    """The text without its byte order mark, and its encoding."""
    for start, kind in _NOT_PLAIN.items():
        if data.startswith(start):
            hint = "save it as plain text under this name; in TextEdit, choose Format, then Make Plain Text"
            raise Fault("not-plain-text", f"this file was saved as {kind}, not as plain text", hint)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data[:2000])
    try:
        return data.decode(encoding or "utf-8").removeprefix("\ufeff"), encoding or "utf-8"
    except UnicodeDecodeError:
        if encoding:
            raise Fault("encoding", f"this file begins as {encoding.upper()}, but is damaged", _SAVE_AGAIN) from None
    from generator.source.old_encodings import USUAL, guess_encoding  # slow to import, and most files are UTF-8

    guess = guess_encoding(data)
    if guess.encoding:
        return data.decode(guess.encoding), guess.encoding
    text = data.decode(USUAL, "replace")
    place = text.index(guess.odd_word)
    line = len(re.findall(r"\r\n|\r|\n", text[:place])) + 1
    around = text[max(place - 8, 0) : place + len(guess.odd_word) + 8]
    message = f"this file is in an old or mixed encoding: line {line} would come out as {quoted(around)}"
    raise Fault("encoding", message, _SAVE_AGAIN)


def encoded_as(original: bytes, text: str) -> bytes:
    """With the encoding and the byte order mark that the original has."""
    before, encoding = decode(original)
    return original[: len(original) - len(before.encode(encoding))] + text.encode(encoding)


def _unmarked(start: bytes) -> str | None:
    """UTF-16 shows itself by a zero in every other byte."""
    even = start[::2].count(0)
    odd = start[1::2].count(0)
    if max(even, odd) <= len(start) / 8:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"
