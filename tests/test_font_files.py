"""Fonts that are damaged, that need their hinting, or that limit how they are embedded."""

import io
from array import array

import pypdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program
from reading import codes, picture_of

DECK = "cards: [{text: 山}]"


@pytest.fixture(autouse=True)
def system(monkeypatch, tmp_path):
    (folder := tmp_path / "system").mkdir()
    monkeypatch.setenv("CARDPRESS_FONTS", str(folder))
    return folder


def program(assembly):
    (made := Program()).fromAssembly(assembly)
    return made


def font_file(family="Blocks", stretch=False, **os2):
    """Each glyph is a narrow bar. With `stretch`, its instructions widen it by several pixels."""
    names = [".notdef", "hill", "river", "tree"]
    glyphs = {}
    for name in names:
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for point in ((100, 700), (200, 700), (200, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.glyph()
        if stretch:
            glyphs[name].program = program("SVTCA[1] PUSH[] 2 0 RCVT[] SCFS[] PUSH[] 3 0 RCVT[] SCFS[]")
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, "山川木"), names[1:], strict=True)))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(**{"fsType": 0} | os2)
    builder.setupPost()
    if stretch:
        for tag in ("cvt ", "fpgm", "prep"):
            builder.font[tag] = newTable(tag)
        builder.font["cvt "].values = array("h", [900])
        builder.font["fpgm"].program = program("PUSH[] 0 FDEF[] ENDF[]")
        builder.font["prep"].program = program("PUSH[] 0 CALL[]")
        builder.font["maxp"].maxStackElements = 8
        builder.font["maxp"].maxFunctionDefs = 1
    builder.save(file := io.BytesIO())
    return file.getvalue()


def damaged(how):
    data = font_file()
    table = TTFont(io.BytesIO(data)).reader.tables["glyf"]
    middle = table.offset + table.length // 4
    end = table.offset + table.length
    if how == "cut":
        return data[:middle]
    return data[:middle] + how * (end - middle) + data[end:]


def embedded(pdf):
    fonts = pypdf.PdfReader(pdf).pages[0]["/Resources"]["/Font"].values()
    composite = [font.get_object() for font in fonts if "/DescendantFonts" in font.get_object()]
    files = [font["/DescendantFonts"][0].get_object()["/FontDescriptor"]["/FontFile2"].get_data() for font in composite]
    return next(font for font in (TTFont(io.BytesIO(file)) for file in files) if font["hhea"].ascent == 800)


@pytest.mark.parametrize("how", ["cut", b"\x00", b"\xff"])
def test_a_decks_damaged_font_is_an_error(scratch, how):
    scratch.write(damaged(how), "fonts/blocks.ttf")
    problem = next(each for each in scratch.check(DECK).problems if each.code == "bad-font")
    assert problem.severity == "error" and "again" in problem.hint


@pytest.mark.parametrize("how", ["cut", b"\x00", b"\xff"])
def test_a_damaged_system_font_is_passed_over(scratch, system, how):
    (system / "a.ttf").write_bytes(damaged(how))
    (system / "b.ttf").write_bytes(font_file("Whole Blocks"))
    (note,) = scratch.check(DECK).problems
    assert "Whole Blocks" in note.message


def test_a_changed_outline_that_still_draws_gets_a_warning(scratch):
    data = bytearray(font_file())
    data[TTFont(io.BytesIO(data)).reader.tables["glyf"].offset + 3] += 1
    scratch.write(bytes(data), "fonts/blocks.ttf")
    result = scratch.check(DECK)
    assert result.ok and "bad-font" in codes(result)


def test_a_font_that_builds_its_glyphs_with_hinting_keeps_it(scratch):
    def ink(data):
        scratch.write(data, "fonts/blocks.ttf")
        colors = picture_of(scratch.build("cards: [{text: 山山山}]"), scale=4).convert("L").histogram()
        return sum(count * (255 - grey) for grey, count in enumerate(colors))

    hinted = font_file("DFKai-SB", stretch=True)
    assert ink(font_file("DFKai-SB")) < ink(hinted)
    original = TTFont(io.BytesIO(hinted))
    kept = embedded(scratch.build())
    assert all(kept.reader[tag] == original.reader[tag] for tag in ("cvt ", "fpgm", "prep"))
    assert kept["name"].getDebugName(1) == "DFKai-SB"


@pytest.mark.parametrize(
    ("bits", "version", "allowed"),
    [(0x2, 4, False), (0x102, 4, False), (0x3, 1, False), (0x208, 4, False), (0x6, 2, True), (0x200, 1, True)],
)
def test_embedding_permissions_are_bits(scratch, bits, version, allowed):
    scratch.write(font_file(fsType=bits, version=version), "fonts/blocks.ttf")
    assert ("bad-font" not in codes(scratch.check(DECK))) == allowed


@pytest.mark.parametrize(("bits", "glyphs"), [(0x8, 2), (0x108, 4)])
def test_a_font_that_forbids_subsetting_is_embedded_whole(scratch, bits, glyphs):
    collection = TTCollection()
    collection.fonts = [TTFont(io.BytesIO(font_file(fsType=bits)))]
    collection.save(scratch.write(b"", "fonts/blocks.ttc"))
    assert embedded(scratch.build(DECK))["maxp"].numGlyphs == glyphs
