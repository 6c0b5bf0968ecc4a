"""One font file: its names, its measures, and the part of it that a PDF embeds."""

import re
from functools import cached_property
from typing import Any

import uharfbuzz as hb

_FAMILY, _TYPOGRAPHIC_FAMILY, _POSTSCRIPT_NAME = 1, 16, 6


class Font:
    """Measures are in ems."""

    def __init__(self, face: Any, origin: str) -> None:
        self.face, self.origin = face, origin
        self.shaper = hb.Font(face)
        self.units: int = face.upem
        self.family: str = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or "Unnamed"
        self.name = re.sub(r"[^A-Za-z0-9-]", "", face.get_name(_POSTSCRIPT_NAME) or self.family)[:60] or "Unnamed"
        self.weight: float = self.shaper.get_style_value(hb.StyleTag.WEIGHT)
        self.italic = bool(self.shaper.get_style_value(hb.StyleTag.ITALIC))
        extents = self.shaper.get_font_extents("ltr")
        self.ascent: float = extents.ascender / self.units
        self.descent: float = extents.descender / self.units
        self.cap_height: float = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / self.units

    @property
    def bold(self) -> bool:
        return self.weight >= 600

    @cached_property
    def characters(self) -> Any:
        return self.face.unicodes

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE"))
        plan = hb.SubsetPlan(self.face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())


def fonts_in(data: bytes, origin: str) -> list[Font]:
    """The fonts of a file: one, several in a collection, or none if it is no font."""
    blob = hb.Blob(data)
    faces = (hb.Face(blob, index) for index in range(hb.Face(blob).count))
    return [Font(face, origin) for face in faces if face.glyph_count]
