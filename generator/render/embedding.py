"""Embeds the glyphs that a document uses, with the way back from each to its text.

ReportLab's own fonts take characters, not shaped glyphs, and live in a registry shared by every thread.
"""

import hashlib
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFString

from generator.frame import Font, Glyph
from generator.render.objects import dictionary, stream

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end"""
_MOST_IN_A_BLOCK = 100


class EmbeddedFont:
    def __init__(self, font: Font, resource: str) -> None:
        self.font, self.resource = font, resource
        # One glyph can stand for different characters, so each pairing has a code of its own.
        self._codes: dict[tuple[int, str], int] = {}
        self._widths: list[int] = []

    def encode(self, glyph: Glyph) -> tuple[int, int]:
        """The glyph's code, and the width that a reader will give it, in thousandths of an em."""
        key = (glyph.number, glyph.text)
        if key not in self._codes:
            self._codes[key] = len(self._codes) + 1
            self._widths.append(round(self.font.advance(glyph.number) * 1000))
        return self._codes[key], self._widths[self._codes[key] - 1]

    def as_object(self, document: Any) -> Any:
        font = self.font
        data, numbers = font.subset({number for number, _ in self._codes})
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        name = f"/{tag}+{font.name}"
        ascent, descent = round(font.ascent * 1000), round(font.descent * 1000)
        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=[-1000, descent, 2500, ascent],
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(font.cap_height * 1000),
            StemV=80,
            FontFile2=stream(data, Length1=len(data)),
        )
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=dictionary(Registry=PDFString("Adobe"), Ordering=PDFString("Identity"), Supplement=0),
            FontDescriptor=document.Reference(descriptor),
            W=[1, self._widths],
            CIDToGIDMap=stream(bytes(2) + b"".join(numbers[number].to_bytes(2) for number, _ in self._codes)),
        )
        return document.Reference(
            dictionary(
                Type="/Font",
                Subtype="/Type0",
                BaseFont=name,
                Encoding="/Identity-H",
                DescendantFonts=[document.Reference(glyphs)],
                ToUnicode=stream(self._to_unicode()),
            )
        )

    def _to_unicode(self) -> bytes:
        no_text = "\u200b"  # a further glyph of a letter whose first glyph carries the text
        pairs = [f"<{code:04x}> <{utf16(text or no_text)}>\n" for (_, text), code in self._codes.items()]
        blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
        return _CMAP.format(
            "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        ).encode()


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()
