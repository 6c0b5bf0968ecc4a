"""Bytes to text, in the encodings that editors and spreadsheets save."""

import codecs
import re
from collections.abc import Mapping

from generator.diagnostics import Fault, Position, Problems, Source, listed, quoted
from generator.source.encoding_names import everyday_name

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


def decode(data: bytes, stated: str | None = None) -> tuple[str, str]:
    """The text without its byte order mark, and its encoding. `stated` counts only if the file is not in Unicode."""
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
    if stated:
        return _as_stated(data, stated), stated
    from generator.source.old_encodings import USUAL, guess_encoding  # slow to import, and most files are UTF-8

    guess = guess_encoding(data)
    if guess.encoding:
        return data.decode(guess.encoding), guess.encoding
    text = data.decode(USUAL, "replace")
    place = _place_of(guess.odd_word, data)
    around = text[max(place - 8, 0) : place + len(guess.odd_word) + 8]
    message = (
        f"this file is in an old or mixed encoding: line {_line_at(text, place)} would come out as {quoted(around)}"
    )
    raise Fault("encoding", message, _cure(guess.readings))


def encoded_as(original: bytes, text: str, stated: str | None = None) -> bytes:
    """With the encoding and the byte order mark that the original has."""
    before, encoding = decode(original, stated)
    return original[: len(original) - len(before.encode(encoding))] + text.encode(encoding)


def report_guess(data: bytes, source: Source, problems: Problems) -> None:
    """For a file that was read in an old encoding: a warning if another one makes sense too, or else a note."""
    from generator.source.old_encodings import ENCODINGS, USUAL, guess_encoding

    guess = guess_encoding(data)
    if guess.readings:
        read, *others = map(quoted, guess.readings.values())
        message = f"this file is not in UTF-8, so the word that prints as {read} may be meant as {listed(others)}"
        line = _line_at(source.text, _place_of(guess.odd_word, data))
        problems.warning("encoding", message, _cure(guess.readings), Position(source, line))
        return
    word = next(word for word in re.split(r"[ \t\r\n,;]", source.text) if not word.isascii())
    kind = ENCODINGS[guess.encoding or USUAL].name
    message = f"this file is not in UTF-8, so it was read as {kind} text, with words like {quoted(word)}"
    problems.note("encoding", message, "if that looks wrong, save the file again as UTF-8", Position(source))


def _as_stated(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = _line_at(data.decode("latin-1"), error.start)
        message = f"line {line} of this file is not in the encoding {quoted(everyday_name(encoding))}"
        raise Fault("encoding", message, f"name another encoding, or {_SAVE_AGAIN}") from None


def _cure(readings: Mapping[str, str]) -> str:
    choices = listed(f"{everyday_name(encoding)} for {quoted(word)}" for encoding, word in readings.items())
    return (
        f"{_SAVE_AGAIN}; or, for a list of cards, give --encoding or encoding: under cards: as {choices or 'its name'}"
    )


def _place_of(word: bytes, data: bytes) -> int:
    whole = re.search(rb"(?<![A-Za-z\x80-\xff])" + re.escape(word) + rb"(?![A-Za-z\x80-\xff])", data)
    return whole.start() if whole else data.index(word)


def _line_at(text: str, place: int) -> int:
    return len(re.findall(r"\r\n|\r|\n", text[:place])) + 1


def _unmarked(start: bytes) -> str | None:
    """UTF-16 shows itself by a zero in every other byte."""
    even = start[::2].count(0)
    odd = start[1::2].count(0)
    if max(even, odd) <= len(start) / 8:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"
