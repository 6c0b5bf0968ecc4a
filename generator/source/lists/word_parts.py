"""The XML parts of a Word file, within the limits, with short names for tags and attributes."""

import io
import re
import zipfile
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

from generator import limits
from generator.diagnostics import Fault

_MOST_TAGS = limits.CELLS * 4
_SMALLER = "copy just the cards into a new document"


class _Builder(TreeBuilder):
    """Without namespaces, Word's strict and usual formats read alike."""

    def __init__(self) -> None:
        super().__init__()
        self._depth = 0
        self._tags = 0

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        self._depth += 1
        self._tags += 1
        if self._depth > limits.NESTING or self._tags > _MOST_TAGS:
            raise Fault("limit", "this document is longer, or has more tables inside tables, than the limit", _SMALLER)
        return super().start(_short(tag), {_short(name): value for name, value in attributes.items()})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(_short(tag))

    def doctype(self, name: str, pubid: str | None, system: str | None) -> None:
        raise ValueError("Word writes no DOCTYPE, and its entities could fill the memory")


def _short(name: str) -> str:
    return name.rpartition("}")[2]


def read_parts(data: bytes, *names: str) -> list[Element]:
    """A part that the file lacks is an empty element."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [_part(archive, name) for name in names]
    except Fault:
        raise
    except Exception:  # zipfile and the parser raise whatever a damaged file leads them to
        hint = "open it in Word, and save it again as docx with no password"
        raise Fault("bad-sheet", "this file is damaged, locked with a password, or not from Word", hint) from None


def _part(archive: zipfile.ZipFile, name: str) -> Element:
    # Word for the web calls the main part document2.xml.
    entry = next((each for each in archive.infolist() if re.fullmatch(rf"{name}[0-9]*\.xml", each.filename)), None)
    if entry is None:
        return Element("missing")
    if entry.file_size > limits.WORKBOOK_UNPACKED_BYTES:
        message = f"unpacked, this document passes the limit of {limits.WORKBOOK_UNPACKED_BYTES // limits.MEGABYTE} MB"
        raise Fault("limit", message, _SMALLER)
    parser = XMLParser(target=_Builder())
    with archive.open(entry) as file:
        while chunk := file.read(limits.MEGABYTE):
            parser.feed(chunk)
    root: Element = parser.close()
    return root


def value(element: Element | None, path: str) -> str | None:
    """The `val` of the element at this path, "" if it has none, and None if it is not there."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


def is_on(element: Element, path: str) -> bool:
    return value(element, path) not in (None, "0", "false", "off", "none")


def number(element: Element | None, path: str, default: int = 0) -> int:
    text = value(element, path) or ""
    return int(text) if text.isdecimal() and len(text) < 10 else default
