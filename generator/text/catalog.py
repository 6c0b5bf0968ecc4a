"""The fonts that a deck can use, by family, and the order in which they stand in for one another."""

import hashlib
import io
from collections.abc import Iterator
from functools import cache, cached_property

import uharfbuzz as hb

from generator import limits
from generator.diagnostics import Fault, Position, Problems, Source, listed, quoted
from generator.source.files import BUNDLED, Files
from generator.text.fonts import FONT_ENDINGS, Font, fonts_in
from generator.text.system import font_folders, installed_fonts, preference

TEXT_FAMILY = "Source Sans 3"
EMOJI_FAMILY = "Noto Emoji"
_LARGE_PRINT_FAMILY = "Atkinson Hyperlegible"
_FALLBACK_FAMILIES = (TEXT_FAMILY, "DejaVu Sans", EMOJI_FAMILY)

Families = dict[str, list[Font]]


class Catalog:
    def __init__(self, files: Files | None, problems: Problems, language: str = "", large_print: bool = False) -> None:
        self._files = files
        self._problems = problems
        self.language = language
        self._large_print = large_print
        self._mentioned: set[str] = set()
        self._best: dict[tuple[str, bool, bool], Font] = {}

    def family(self, name: str) -> list[Font]:
        key = _key(name)
        if fonts := self._own.get(key) or _bundled().get(key):
            return fonts
        names = [fonts[0].family for fonts in (_bundled() | self._own).values()]
        hint = f"use {listed(names)}, or put the font's file in a fonts folder beside deck.yaml"
        raise Fault("unknown-font", f"there is no font called {quoted(name)}", hint, word=name, choices=names)

    def best(self, family: str, bold: bool, italic: bool) -> Font:
        key = (family, bold, italic)
        if key not in self._best:
            self._best[key] = _closest(self.family(_LARGE_PRINT_FAMILY if self._large_print else family), bold, italic)
        return self._best[key]

    def fallbacks(self, bold: bool, italic: bool) -> Iterator[Font]:
        """The fonts to try, in order, for a character that the chosen font lacks."""
        for fonts in (*(_bundled()[_key(name)] for name in _FALLBACK_FAMILIES), *self._own.values()):
            yield _closest(fonts, bold, italic)
        for fonts in self._installed:
            yield _closest(fonts, bold, italic)

    def mention(self, font: Font, text: str) -> None:
        """Says once that a font which is not bundled stands in."""
        if font.origin and self._files and font.family not in self._mentioned:
            self._mentioned.add(font.family)
            message = f"{quoted(text)} and characters like it use the font {font.family}, from {font.origin}"
            hint = "to print the same on any computer, keep that font in a fonts folder beside deck.yaml"
            self._problems.note("font-used", message, hint, Position(Source(str(self._files.folder))))

    def own_digests(self) -> list[str]:
        """These change when one of the deck's own fonts does."""
        return [hashlib.sha256(font.face.blob.data).hexdigest() for fonts in self._own.values() for font in fonts]

    @cached_property
    def _installed(self) -> list[list[Font]]:
        families = _by_family(installed_fonts(tuple(font_folders()))).values()
        return sorted(families, key=lambda fonts: preference(fonts[0].family, self.language))

    @cached_property
    def _own(self) -> Families:
        files = self._files
        fonts = []
        if files is None or files.loose:
            return {}
        for name in files.names_in("fonts"):
            if name.lower().endswith((*FONT_ENDINGS, ".woff", ".woff2")):
                with self._problems.at(at := Position(Source(str(files.folder / name)))):
                    fonts += _read(files, name, at, self._problems)
        return _by_family(fonts)


def _read(files: Files, name: str, at: Position, problems: Problems) -> list[Font]:
    from generator.text.font_files import has_wrong_checksum, is_cut_short

    data = files.read_bytes(files.find(name), limits.FONT_FILE_BYTES)
    fonts = fonts_in(hb.Blob(data), name)
    if not fonts:
        message = f"{quoted(name)} is damaged, is a web or colour font, or forbids embedding in a PDF"
        raise Fault("bad-font", message, "replace it with an ordinary .ttf or .otf file")
    hint = "download or copy the font again, or replace it with another"
    if is_cut_short(io.BytesIO(data)):
        raise Fault("bad-font", f"{quoted(name)} is cut short: the end of the file is missing", hint)
    is_changed = has_wrong_checksum(data)
    for font in fonts:
        blanks = (font.leaves_blank(chr(code)) for code in font.characters if chr(code).isalnum())
        draws_nothing = not any(map(font.draws, range(1, font.face.glyph_count)))
        if draws_nothing or not font.characters or (is_changed and any(blanks)):
            raise Fault("bad-font", f"{quoted(name)} is damaged, so letters would print blank", hint)
    if is_changed:
        problems.warning("bad-font", f"{quoted(name)} may be damaged, so some letters may look wrong", hint, at)
    return fonts


@cache  # for as long as the process runs: these files never change
def _bundled() -> Families:
    paths = sorted((BUNDLED / "fonts").glob("*.ttf"))
    return _by_family([font for path in paths for font in fonts_in(hb.Blob.from_file_path(str(path)), "")])


def _by_family(fonts: list[Font]) -> Families:
    families: Families = {}
    for font in fonts:
        families.setdefault(_key(font.family), []).append(font)
    return families


def _key(family: str) -> str:
    return "".join(filter(str.isalnum, family.casefold()))


def _closest(fonts: list[Font], bold: bool, italic: bool) -> Font:
    return min(fonts, key=lambda font: (font.italic != italic, abs(font.weight - (700 if bold else 400))))
