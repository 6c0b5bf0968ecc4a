"""Redraws the glyphs of a CFF or variable font as plain TrueType, the one kind that the PDFs embed."""

import io
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen


def as_truetype(shaper: Any, name: str, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
    units = shaper.face.upem
    numbers = sorted(glyphs | {0})
    drawn = {}
    metrics = {}
    for number in numbers:
        pen = TTGlyphPen(None)
        key = f"g{number}" if number else ".notdef"
        shaper.draw_glyph_with_pen(number, Cu2QuPen(pen, units / 2000))
        drawn[key] = pen.glyph()
        metrics[key] = (
            max(shaper.get_glyph_h_advance(number), 0),
            min((x for x, _ in drawn[key].coordinates), default=0),
        )
    extents = shaper.get_font_extents("ltr")
    builder = FontBuilder(units, isTTF=True)
    builder.updateHead(created=2**31, modified=2**31)  # fixed, for the same bytes every time
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupPost(keepGlyphNames=False)
    builder.save(data := io.BytesIO())
    return data.getvalue(), {number: index for index, number in enumerate(numbers)}
