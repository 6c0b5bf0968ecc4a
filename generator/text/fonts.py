"""One font file: its names, its measures, and the part of it that a PDF embeds."""

import re
import unicodedata
from functools import cached_property
from typing import Any

import uharfbuzz as hb

from generator.frame.outline import Outline, OutlinePen
from generator.frame.resources import GLYPH_GRID
from generator.geometry import Transform
from generator.memo import Memo

FONT_ENDINGS = (".ttf", ".ttc", ".otf", ".otc")
MOST_FACES = 64  # that are read from one collection
# Entries of a font's name table.
_FAMILY = 1
_POSTSCRIPT_NAME = 6
_TYPOGRAPHIC_FAMILY = 16
# Bits of fsType in the OS/2 table, which says how a font may be embedded.
_RESTRICTED = 0x0002
_PRINTABLE_OR_EDITABLE = 0x000C
_NO_SUBSETTING = 0x0100
_BITMAP_ONLY = 0x0200
_FIRST_BITS = 0x000F  # all that there were before version 2 of the table
_BLANK_BY_DESIGN = "\u115f\u1160\u2800\u3164\uffa0\ufffc"  # Korean fillers, empty Braille, and an object's place


class Font:
    """Measures are in ems."""

    def __init__(self, face: Any, origin: str, weight: float | None = None) -> None:
        """`origin` is its file, unless it is bundled. `weight` picks one from a variable font."""
        self.face = face
        self.origin = origin
        self._draws: dict[int, bool] = {}
        self._outlines = Memo(self._trace)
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

    def outline(self, glyph: int) -> Outline:
        return self._outlines[glyph]

    def _trace(self, glyph: int) -> Outline:
        pen = OutlinePen()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return Outline(tuple(pen.steps)).mapped(Transform.placing(0, 0, scale=GLYPH_GRID / self.units).point)

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        is_plain_truetype = "glyf" in self.face.table_tags and not self.face.has_var_data
        if _embedding_bits(self.face) & _NO_SUBSETTING:
            return self._whole() if is_plain_truetype else self._redrawn(set(range(self.face.glyph_count)))
        if not is_plain_truetype:
            return self._redrawn(glyphs)
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        if self.origin:
            # Some fonts, like DFKai-SB, put their strokes in place with hinting. PDF readers know them by their
            # names or by the checksums of their hinting tables, so any font that is not ours keeps both.
            wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NAME_LEGACY
            wanted.name_id_set.add(_TYPOGRAPHIC_FAMILY)
            wanted.name_lang_id_set.clear()
            wanted.name_lang_id_set.invert()
        else:
            wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.NO_HINTING
        wanted.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"BASE"))
        try:
            plan = hb.SubsetPlan(self.face, wanted)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except (RuntimeError, MemoryError):  # a table is broken, but the outlines may be whole
            return self._redrawn(glyphs)

    def _whole(self) -> tuple[bytes, dict[int, int]]:
        from generator.text.font_files import whole_file

        return whole_file(self.face), {glyph: glyph for glyph in range(self.face.glyph_count)}

    def _redrawn(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        from generator.text.outlines import as_truetype

        return as_truetype(self.shaper, self.name, glyphs)

    def can_join(self, script: str) -> bool:
        """Whether it has the rules for a script whose letters change with their neighbours."""
        from fontTools.unicodedata import ot_tags_from_script

        rules = self.face.get_table_script_tags("GSUB")
        return "morx" in self.face.table_tags or any(tag in rules for tag in ot_tags_from_script(script))

    def draws(self, glyph: int) -> bool:
        """The outline itself is read, since a damaged glyph may still state a size."""
        from fontTools.pens.boundsPen import ControlBoundsPen

        if glyph not in self._draws:
            self.shaper.draw_glyph_with_pen(glyph, pen := ControlBoundsPen(None, ignoreSinglePoints=True))
            self._draws[glyph] = pen.bounds is not None
        return self._draws[glyph]

    def leaves_blank(self, character: str) -> bool:
        """Whether it claims to have a letter, digit or sign, but draws nothing for it."""
        is_visible = unicodedata.category(character)[0] in "LNPS" and character not in _BLANK_BY_DESIGN
        glyph = self.shaper.get_nominal_glyph(ord(character))
        return is_visible and bool(glyph) and not self.draws(glyph)


def _embedding_bits(face: Any) -> int:
    table = face.reference_table("OS/2").data
    version = int.from_bytes(table[:2])
    bits = int.from_bytes(table[8:10])
    return bits if version >= 2 else bits & _FIRST_BITS


def _may_embed(face: Any) -> bool:
    """Where a font gives several permissions, the least restrictive one counts."""
    bits = _embedding_bits(face)
    is_restricted = bits & _RESTRICTED and not bits & _PRINTABLE_OR_EDITABLE
    return not is_restricted and not bits & _BITMAP_ONLY


def fonts_in(blob: Any, origin: str) -> list[Font]:
    """The fonts of a file that have plain outlines and may be embedded: several in a collection, or none."""
    fonts = []
    for face in (hb.Face(blob, index) for index in range(min(hb.Face(blob).count, MOST_FACES))):
        tables = set(face.table_tags)
        if tables & {"glyf", "CFF ", "CFF2"} and not tables & {"COLR", "CBDT", "sbix", "SVG "} and _may_embed(face):
            axis = next((axis for axis in face.axis_infos if axis.tag == "wght"), None)
            weights = (
                sorted({min(max(each, axis.min_value), axis.max_value) for each in (400, 700)}) if axis else [None]
            )
            fonts += [Font(face, origin, weight) for weight in weights]
    return fonts
