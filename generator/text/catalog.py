"""The fonts that a deck can use, by family, and the order in which they stand in for one another."""

from collections.abc import Iterator
from functools import cache, cached_property

from generator import limits
from generator.diagnostics import Fault, Position, Problems, Source, listed, quoted
from generator.source.files import BUNDLED, Files
from generator.text.fonts import Font, fonts_in

TEXT_FAMILY = "Source Sans 3"
EMOJI_FAMILY = "Noto Emoji"
_FALLBACK_FAMILIES = (TEXT_FAMILY, "DejaVu Sans", EMOJI_FAMILY)
_ENDINGS = (".ttf", ".ttc", ".otf")

Families = dict[str, list[Font]]


class Catalog:
    def __init__(self, files: Files | None, problems: Problems) -> None:
        self._files, self._problems = files, problems

    def family(self, name: str) -> list[Font]:
        key = _key(name)
        if fonts := self._own.get(key) or _bundled().get(key):
            return fonts
        names = [fonts[0].family for fonts in (_bundled() | self._own).values()]
        hint = f"use {listed(names)}, or put the font's file in a fonts folder beside deck.yaml"
        raise Fault("unknown-font", f"there is no font called {quoted(name)}", hint, word=name, choices=names)

    def best(self, family: str, bold: bool, italic: bool) -> Font:
        return _closest(self.family(family), bold, italic)

    def stand_ins(self, bold: bool, italic: bool) -> Iterator[Font]:
        """The fonts to try, in order, for a character that the chosen font lacks."""
        for fonts in (*(_bundled()[_key(name)] for name in _FALLBACK_FAMILIES), *self._own.values()):
            yield _closest(fonts, bold, italic)

    @cached_property
    def _own(self) -> Families:
        files, fonts = self._files, []
        if files is None or files.loose:
            return {}
        for name in files.names_in("fonts"):
            if name.lower().endswith(_ENDINGS):
                with self._problems.at(Position(Source(str(files.folder / name)))):
                    fonts += _read(files, name)
        return _by_family(fonts)


def _read(files: Files, name: str) -> list[Font]:
    fonts = fonts_in(files.read_bytes(files.find(name), limits.FONT_FILE_BYTES), name)
    if not fonts or not all("glyf" in font.face.table_tags for font in fonts):
        raise Fault("bad-font", f"{quoted(name)} is not a font that can be used", "replace it with a .ttf file")
    return fonts


@cache
def _bundled() -> Families:
    paths = sorted((BUNDLED / "fonts").glob("*.ttf"))
    return _by_family([font for path in paths for font in fonts_in(path.read_bytes(), "")])


def _by_family(fonts: list[Font]) -> Families:
    families: Families = {}
    for font in fonts:
        families.setdefault(_key(font.family), []).append(font)
    return families


def _key(family: str) -> str:
    return "".join(filter(str.isalnum, family.casefold()))


def _closest(fonts: list[Font], bold: bool, italic: bool) -> Font:
    return min(fonts, key=lambda font: (font.italic != italic, abs(font.weight - (700 if bold else 400))))
