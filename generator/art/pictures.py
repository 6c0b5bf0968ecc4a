"""A deck's pictures, each checked and kept once."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from generator import limits
from generator.art.crop import Crop
from generator.diagnostics import Fault, Position, Problems, quoted
from generator.frame import Picture
from generator.source.files import Files, folded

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


class PictureSettings(NamedTuple):
    """One entry of a deck's `pictures:`."""

    name: str
    position: Position
    crop: Crop
    clean: bool


class Pictures:
    def __init__(self, files: Files, settings: Sequence[PictureSettings] = ()) -> None:
        self._files = files
        self._settings = {path_of(each.name): each for each in settings}
        self._asked_for: dict[str, None] = {}
        self._cleaned: dict[Picture, Picture] = {}
        self._by_path: dict[Path, Picture | Fault] = {}
        self._by_content: dict[bytes, Picture] = {}

    def __reduce__(self) -> tuple[type["Pictures"], tuple[Files, list[PictureSettings]]]:
        """A deck goes to another process without its open pictures, which are large and can be read again."""
        return Pictures, (self._files, list(self._settings.values()))

    @property
    def with_settings(self) -> list[str]:
        """Their names, as the deck spells them."""
        return [each.name for each in self._settings.values()]

    def open(self, name: str) -> Picture:
        self._asked_for[name] = None
        picture = self._as_in_file(name)
        settings = self.settings_of(name)
        if not (settings and settings.clean):
            return picture
        if picture not in self._cleaned:
            self._cleaned[picture] = picture.cleaned()
        return self._cleaned[picture]

    def crop_of(self, name: str) -> Crop:
        settings = self.settings_of(name)
        return settings.crop if settings else Crop()

    def report_unused(self, problems: Problems) -> None:
        """Call it once everything is laid out, since templates and rulebooks name pictures too."""
        if not self._settings:
            return
        used = {self.settings_of(name) for name in self._asked_for}
        for each in self._settings.values():
            if each not in used:
                message = f"no card uses the picture {quoted(each.name)}, so these settings do nothing"
                hint = "fix its name, or remove it from this list"
                fault = Fault("unused-picture", message, hint, word=each.name, choices=list(self._asked_for))
                problems.add(fault, each.position, "warning")

    def settings_of(self, name: str) -> PictureSettings | None:
        """An entry with no folder serves a file of that name in any folder."""
        path = path_of(name)
        return self._settings.get(path) or self._settings.get(PurePosixPath(path.name))

    def _as_in_file(self, name: str) -> Picture:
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
        if data not in self._by_content:
            self._by_content[data] = read_picture(name, data)
        return self._by_content[data]


def path_of(name: str) -> PurePosixPath:
    """The same for every way to type one file's name."""
    return PurePosixPath(folded(name).strip().replace("\\", "/"))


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
