"""Short ways to make ReportLab's PDF objects. Names are written "/Name"."""

import zlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream


def dictionary(**entries: Any) -> Any:
    return PDFDictionary({name: _converted(value) for name, value in entries.items() if value is not None})


def stream(content: bytes, **entries: Any) -> Any:
    if "Filter" not in entries:
        content, entries = zlib.compress(content, 3), entries | {"Filter": "/FlateDecode"}
    return PDFStream(dictionary(**entries), content)


def _converted(value: Any) -> Any:
    return PDFArray([_converted(item) for item in value]) if isinstance(value, list) else value
