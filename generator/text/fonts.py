"""One font file: its names, its measures, and the part of it that a PDF embeds."""

import re
from functools import cached_property
from typing import Any

import uharfbuzz as hb

FONT_ENDINGS = (".ttf", ".ttc", ".otf", ".otc")
# Entries of a font's name table.
_FAMILY = 1
_POSTSCRIPT_NAME = 6
_TYPOGRAPHIC_FAMILY = 16


class Font:
    """Measures are in ems."""

    def __init__(self, face: Any, origin: str, weight: float | None = None) -> None:
        """`origin` is its file, unless it is bundled. `weight` picks one from a variable font."""
        self.face = face
        self.origin = origin
        self.shaper = hb.Font(face)
        if weight:
            self.shaper.set_variations({"wght": weight})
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
        if self.face.has_var_data or "glyf" not in self.face.table_tags:
            return self._redrawn(glyphs)
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE"))
        try:
            plan = hb.SubsetPlan(self.face, wanted)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):  # a table is broken, but the outlines may be whole
            return self._redrawn(glyphs)

    def _redrawn(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        from generator.text.outlines import as_truetype

        return as_truetype(self.shaper, self.name, glyphs)

    def can_join(self, script: str) -> bool:
        """Whether it has the rules for a script whose letters change with their neighbours."""
        from fontTools.unicodedata import ot_tags_from_script

        rules = self.face.get_table_script_tags("GSUB")
        return "morx" in self.face.table_tags or any(tag in rules for tag in ot_tags_from_script(script))

    def draws(self, glyph: int) -> bool:
        extents = self.shaper.get_glyph_extents(glyph)
        return bool(extents and extents.width)


def fonts_in(blob: Any, origin: str) -> list[Font]:
    """The fonts of a file that have plain outlines and may be embedded: several in a collection, or none."""
    fonts = []
    for face in (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, 64))):
        tables = set(face.table_tags)
        is_restricted = face.reference_table("OS/2").data[8:10] == b"\x00\x02"
        if tables & {"glyf", "CFF ", "CFF2"} and not tables & {"COLR", "CBDT", "sbix", "SVG "} and not is_restricted:
            axis = next((axis for axis in face.axis_infos if axis.tag == "wght"), None)
            weights = (
                sorted({min(max(each, axis.min_value), axis.max_value) for each in (400, 700)}) if axis else [None]
            )
            fonts += [Font(face, origin, weight) for weight in weights]
    return fonts
