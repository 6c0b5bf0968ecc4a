"""The letters and signs of formulas as blocks: words and digits from the body font, the rest from the maths font."""

import unicodedata
from contextlib import suppress
from functools import cache
from typing import cast

import uharfbuzz as hb

from generator.frame import Glyph, Run
from generator.frame.resources import GLYPH_GRID
from generator.geometry import Point, Rect, add_up
from generator.source.files import BUNDLED
from generator.text.catalog import TEXT_FAMILY, Catalog
from generator.text.direction import has_right_to_left, resolve_levels, visual_order
from generator.text.fonts import Font
from generator.text.formulas.block import Block, Letters, Stroke
from generator.text.shaping import Typeface, shape

_HEAVY_FAMILIES = ("Bangers", "Black Ops One")  # they look bold without being so
_TITLE_FAMILIES = (*_HEAVY_FAMILIES, "Cinzel", "Fraunces", "Oswald", "Oxanium")
_TALLEST_SMALL_LETTER = 0.85  # of a capital. A font with taller ones would print Co, cobalt, like CO
_HARMLESS_LEAN = 0.045  # in ems. The next letter has about this much empty space on its left anyway
_FIRST_STYLED_LETTER = "\U0001d400"  # Unicode's mathematical alphabets start here
_ITALIC_H = "\u210e"  # the one italic letter that lies outside them


@cache  # for as long as the process runs: the file never changes
def maths_font() -> Font:
    path = BUNDLED / "fonts" / "maths" / "NotoSansMath-Regular.ttf"
    return Font(hb.Face(hb.Blob.from_file_path(str(path))), "")


class Glyphs:
    """Serves the formulas in text of one typeface. A `size` is in ems of that text."""

    def __init__(self, catalog: Catalog, around: Typeface) -> None:
        self._catalog = catalog
        self._font = maths_font()
        is_heavy = catalog.best(around.family, False, False).family in _HEAVY_FAMILIES
        self._body = Typeface(_body_family(catalog, around.family), around.bold or is_heavy)

    def constant(self, name: str, size: float) -> float:
        """A length from the font's MATH table."""
        return float(self._font.shaper.get_math_constant(hb.OTMathConstant[name]) / self._font.units * size)

    @property
    def index_height(self) -> float:
        """How far up a root sign its index stands, as a share of the sign."""
        return float(self._font.shaper.get_math_constant(hb.OTMathConstant.RADICAL_DEGREE_BOTTOM_RAISE_PERCENT) / 100)

    def words(self, text: str, size: float, bold: bool = False, italic: bool = False) -> Block:
        typeface = self._body._replace(bold=bold or self._body.bold, italic=italic)
        runs = tuple(self._shaped("".join(map(_plain, text)), typeface)) if text else ()
        inks = [_ink(cast("Font", run.font), glyph.number) for run in runs for glyph in run.glyphs]
        ascent = max((ink.bottom for ink in inks), default=0)
        descent = max((-ink.y for ink in inks), default=0)
        marks = (Letters(0, 0, size, runs),) if runs else ()
        return Block(add_up(run.width for run in runs) * size, ascent * size, descent * size, marks)

    def symbol(self, character: str, size: float, bold: bool = False, italic: bool = False) -> Block:
        is_bold = bold or self._body.bold
        styled = _styled(character, is_bold, italic)
        if number := self._number(styled):
            return self._glyph(number, _plain(character), size, thickened=is_bold and styled == character)
        return self.words(character, size, bold, italic)

    def tall(self, character: str, size: float, height: float) -> Block:
        """The first of the font's forms of this sign that is high enough, or else its highest, enlarged."""
        if not (number := self._number(character)):
            return self.words(character, size)
        for variant in self._font.shaper.get_math_glyph_variants(number, "TTB"):
            number = variant.glyph
            if _ink(self._font, number).height * size >= height:
                break
        size = max(size, height / _ink(self._font, number).height)
        meets_bar = character == "√"  # and must be as thick as that
        return self._glyph(number, character, size, thickened=self._body.bold and not meets_bar)

    def drawn(self, character: str, size: float, width: float = 0) -> Block:
        """Just its ink, as a stroke. To reach `width` it is stretched in the middle, so arrowheads stay the same."""
        number = self._number(character)
        ink = _ink(self._font, number)
        extra = max(width - ink.width * size, 0)

        def move(x: float, y: float) -> Point:
            across = x / GLYPH_GRID - ink.x
            return across * size + (extra if across > ink.width / 2 else 0), y / GLYPH_GRID * size

        stroke = Stroke(0, 0, self._font.outline(number).mapped(move))
        return Block(ink.width * size + extra, ink.bottom * size, -ink.y * size, (stroke,))

    def _shaped(self, text: str, typeface: Typeface) -> list[Run]:
        if not has_right_to_left(text):
            return list(shape(text, typeface, 0, self._catalog))
        levels = resolve_levels(text)[1]
        starts = [index for index, level in enumerate(levels) if index == 0 or level != levels[index - 1]]
        runs: list[Run] = []
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True):
            runs += shape(text[start:end], typeface, levels[start], self._catalog)
        return visual_order(runs)

    def _number(self, character: str) -> int:
        """0 if the maths font lacks it."""
        return (self._font.shaper.get_nominal_glyph(ord(character)) or 0) if len(character) == 1 else 0

    def _glyph(self, number: int, text: str, size: float, thickened: bool) -> Block:
        font = self._font
        ink = _ink(font, number)
        advance = font.advance(number)
        run = Run(text, font, (Glyph(number, text, advance),), advance, thickened=thickened)
        lean = max(font.shaper.get_math_glyph_italics_correction(number) / font.units - _HARMLESS_LEAN, 0) * size
        accent_x = font.shaper.get_math_glyph_top_accent_attachment(number) / font.units * size
        return Block(advance * size, ink.bottom * size, -ink.y * size, (Letters(0, 0, size, (run,)),), lean, accent_x)


def _body_family(catalog: Catalog, family: str) -> str:
    """That of the text around, unless it is a font for titles."""
    font = catalog.best(family, False, False)
    small_letter = _ink(font, font.shaper.get_nominal_glyph(ord("o")) or 0)
    is_all_capitals = small_letter.bottom > font.cap_height * _TALLEST_SMALL_LETTER
    return TEXT_FAMILY if font.family in _TITLE_FAMILIES or is_all_capitals else family


def _ink(font: Font, glyph: int) -> Rect:
    """Since y runs up, its `y` is the glyph's lowest point and its `bottom` the highest."""
    extents = font.shaper.get_glyph_extents(glyph)
    if not extents:
        return Rect(0, 0, 0, 0)
    measures = (extents.x_bearing, extents.y_bearing + extents.height, extents.width, -extents.height)
    return Rect(*(measure / font.units for measure in measures))


def _plain(character: str) -> str:
    """The letter that someone would type to search for this one."""
    is_styled = character >= _FIRST_STYLED_LETTER or character == _ITALIC_H
    return unicodedata.normalize("NFKC", character) if is_styled else character


def _styled(character: str, bold: bool, italic: bool) -> str:
    """A maths font keeps its bold and italic letters as characters of their own."""
    if len(character) != 1 or not character.isalpha() or not (bold or italic):
        return character
    if character == "h" and not bold:
        return _ITALIC_H
    style = [word for word, is_on in (("BOLD", bold), ("ITALIC", italic)) if is_on]
    name = [
        word for word in unicodedata.name(character, "").split() if word not in ("LATIN", "GREEK", "LETTER", "LUNATE")
    ]
    with suppress(KeyError):
        return unicodedata.lookup(" ".join(["MATHEMATICAL", *style, *name]))
    return character
