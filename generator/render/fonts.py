"""Embeds the glyphs that a document uses, with the way back from each to its text."""

import hashlib
from string import ascii_uppercase

from generator.frame import Font, Glyph
from generator.render.adapter import PdfCanvas, dictionary, stream, string
from generator.render.stream import glyph_code, utf16_hex

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
# U+FFFD is what a draft shows for a letter that no font has. PDF/UA forbids the others.
_NOT_CHARACTERS = frozenset("\ufffd\0\ufeff\ufffe")
_MOST_IN_A_BLOCK = 100
_SUBSET_TAG_LENGTH = 6
_SYMBOLIC = 4  # the flag for a font with glyphs beyond the standard Latin ones


class EmbeddedFont:
    """One font in one PDF, where it is called `name`."""

    def __init__(self, font: Font, name: str) -> None:
        self._font = font
        self.name = name
        # One glyph can stand for different characters, so each pairing has a code of its own.
        self._codes: dict[tuple[int, str], int] = {}
        self._encoded: dict[Glyph, str] = {}

    def encode(self, glyph: Glyph) -> str:
        """The glyph's code, with the moves that put it where shaping did."""
        if (encoded := self._encoded.get(glyph)) is None:
            code = self._codes.setdefault((glyph.number, glyph.text), len(self._codes) + 1)
            before = _thousandths(glyph.right)
            after = _thousandths(glyph.advance) - self._width(glyph.number) - before
            encoded = self._encoded[glyph] = glyph_code(code, before, after)
        return encoded

    @property
    def is_readable(self) -> bool:
        """Whether every glyph that it has encoded leads back to a real character."""
        return all(_NOT_CHARACTERS.isdisjoint(text) for _, text in self._codes)

    def add_to(self, canvas: PdfCanvas) -> None:
        """Call this last, when all its glyphs are known."""
        font = self._font
        glyphs = [number for number, _ in self._codes]
        data, new_numbers = font.subset(set(glyphs))
        digest = hashlib.sha256(data).digest()[:_SUBSET_TAG_LENGTH]
        tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest)
        base_name = f"/{tag}+{font.name}"
        ascent = _thousandths(font.ascent)
        descent = _thousandths(font.descent)
        # PDF requires a box and a stem width, but readers draw an embedded font without them, so these are rough.
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=base_name,
            Flags=_SYMBOLIC,
            FontBBox=[-1000, descent, 2500, ascent],
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=_thousandths(font.cap_height),
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        descendant = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=base_name,
            CIDSystemInfo=dictionary(Registry=string("Adobe"), Ordering=string("Identity"), Supplement=0),
            FontDescriptor=canvas.reference(descriptor),
            W=[1, [self._width(number) for number in glyphs]],
            CIDToGIDMap=stream(bytes(2) + b"".join(new_numbers[number].to_bytes(2) for number in glyphs)),
        )
        composite = dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=base_name,
            Encoding="/Identity-H",
            DescendantFonts=[canvas.reference(descendant)],
            ToUnicode=stream(self._to_unicode()),
        )
        canvas.add_font(self.name, composite)

    def _width(self, glyph: int) -> int:
        return _thousandths(self._font.advance(glyph))

    def _to_unicode(self) -> bytes:
        no_text = "\u200b"  # a further glyph of a letter whose first glyph carries the text
        pairs = [f"<{code:04x}> <{utf16_hex(text or no_text)}>\n" for (_, text), code in self._codes.items()]
        blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
        mappings = "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        return _CMAP.format(mappings).encode()


def _thousandths(ems: float) -> int:
    return round(ems * 1000)
