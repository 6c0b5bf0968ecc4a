"""A deck's pictures, each checked and kept once."""

import hashlib
import re
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.frame import Picture
from generator.source.files import Files

BLURRY_DPI = 150
_UNSUPPORTED = {
    rb".{4}ftyp(hei|hev|mif|msf)": (
        "an iPhone's HEIC photo",
        "export it as JPEG, or choose Most Compatible for the camera",
    ),
    rb".{4}ftypavi": ("an AVIF picture", "open it in a picture viewer, and save it as JPEG or PNG"),
    rb"%PDF": ("a PDF", "export the page as PNG"),
    rb"II\*\x00|MM\x00\*|BM|8BPS": ("a TIFF, BMP or Photoshop file", "save it as JPEG or PNG"),
}


class Pictures:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._by_path: dict[Path, Picture | Fault] = {}
        self._by_content: dict[bytes, Picture] = {}

    def open(self, name: str) -> Picture:
        embedded = self._files.embedded.get(name)
        path = Path(name) if embedded else self._files.find(name)
        if path not in self._by_path:
            try:
                data = embedded or self._files.read_bytes(path, limits.PICTURE_FILE_BYTES)
                self._by_path[path] = self._read(name, data)
            except Fault as fault:
                self._by_path[path] = fault
        if isinstance(found := self._by_path[path], Fault):
            raise found
        return found

    def _read(self, name: str, data: bytes) -> Picture:
        digest = hashlib.sha256(data).digest()
        if digest not in self._by_content:
            self._by_content[digest] = read_picture(name, data)
        return self._by_content[digest]


def read_picture(name: str, data: bytes) -> Picture:
    from generator.art.photos import open_photo  # Pillow is slow to import, and most decks have no pictures

    for start, (kind, hint) in _UNSUPPORTED.items():
        if re.match(start, data, re.DOTALL):
            raise Fault("bad-picture", f"{quoted(name)} is {kind}, which cannot be printed", hint)
    digest = hashlib.sha256(data).hexdigest()
    if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        from generator.art.svg import svg_as_png

        data = svg_as_png(name, data)
    return open_photo(name, data, digest)
