import os
import unicodedata

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from reading import codes, picture_of, text_of

from generator.color import BLACK
from generator.diagnostics import Problems
from generator.text.breaks import split_at_breaks
from generator.text.catalog import Catalog
from generator.text.lines import wrap
from generator.text.markup import parse_markup
from generator.text.shaping import Typeface
from generator.text.words import Typesetter


def lines(markup, width=1000):
    """The runs of each line, from left to right."""
    prose = Typesetter(Catalog(None, Problems())).measure(parse_markup(markup), Typeface())
    if prose.faults and not os.environ.get("CI"):
        pytest.skip("this computer has no font for this script")
    assert not prose.faults
    return [item.runs for item in wrap(prose, width, 10, 1.2).items(0, 0, BLACK)]


def visual(markup, width=1000):
    return ["".join(glyph.text for run in runs for glyph in run.glyphs) for runs in lines(markup, width)]


@pytest.fixture
def no_system_fonts(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDPRESS_FONTS", str(tmp_path / "none"))


@pytest.mark.usefixtures("no_system_fonts")
def test_the_bundled_fonts_on_cards_and_in_rulebooks(scratch):
    text = "Tiếng Việt Ελληνικά Привет x² ≤ √∑ 🎲"
    scratch.write(text, "rulebook.md")
    pdf = scratch.build(f"cards: [{{name: שלום مرحبا, text: {unicodedata.normalize('NFD', text)}}}]")
    assert text in text_of(pdf) and text in text_of(pdf.with_name("rulebook.pdf"))


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב 12 גד", "דג 12 בא"),
        ("ab אב גד cd", "ab דג בא cd"),
        ("אב (ab) גד!", "!דג )ab( בא"),
        ("אב ab (cd)", "ab (cd) בא"),
    ],
)
def test_right_to_left_order(text, seen):
    assert visual(text) == [seen]


def test_right_to_left_text_wraps_in_reading_order():
    assert visual("אאא בבב one two גגג", 60) == ["one בבב אאא", "גגג two"]


def test_arabic_letters_join_even_where_the_style_changes():
    def glyphs(markup):
        return [glyph.number for run in lines(markup)[0] for glyph in run.glyphs if glyph.advance]

    assert len({*glyphs("ببب"), *glyphs("ب")}) == 4  # first, middle, last and alone
    assert glyphs("ب*بب*") == glyphs("ببب")


def test_devanagari_and_thai_are_shaped():
    ((ka,),), ((ki,),), ((ksha,),) = lines("क"), lines("कि"), lines("क्ष")
    assert ki.glyphs[1].number == ka.glyphs[0].number  # the vowel is typed after its letter, and stands before it
    assert len(ksha.glyphs) == 1
    assert [glyph.advance > 0 for glyph in lines("ที่")[0][0].glyphs] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("你好，世界。", "你|好，|世|界。"),
        ("「ちょっと」と", "「ちょっ|と」|と"),
        ("用DNA做", "用|DNA|做"),
        ("한국어 낱말", "한국어 |낱말"),
    ],
)
def test_east_asian_line_breaks(text, pieces):
    assert "|".join(split_at_breaks(text)) == pieces


def test_system_fonts_are_used_as_fallbacks_and_are_named(scratch):
    lines("漢 हि")
    pdf = scratch.build("cards: [{name: 日本語です, text: हिन्दी}]")
    assert "日本語です" in text_of(pdf) and "हिन्दी" in text_of(pdf)
    assert codes(scratch.check()) == ["font-used"] * 2


@pytest.mark.usefixtures("no_system_fonts")
def test_text_that_no_font_can_draw_is_an_error(scratch):
    assert codes(scratch.check("cards: [{name: A, text: 漢}]")) == ["missing-character"]


@pytest.mark.usefixtures("no_system_fonts")
def test_a_decks_variable_font_gives_a_real_bold(scratch):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for point in ((0, 700), (200, 700), (200, 0)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord("漢"): "bar", ord("क"): "bar"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (900, 0), "bar": (900, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    builder.setupGvar(
        {"bar": [TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4])]}
    )
    builder.save(scratch.write(b"", "fonts/bars.ttf"))
    scratch.write('front: {text: "{{ card.text }}", size: 100pt, color: red}', "templates/default.yaml")

    def ink(text):
        colors = picture_of(scratch.build(f"cards: [{{text: '{text}'}}]")).getcolors(10**6)
        return sum(number for number, color in colors if color == (255, 0, 0))

    assert ink("**漢**") / ink("漢") == pytest.approx(3, rel=0.1)
    assert "missing-character" in codes(
        scratch.check("cards: [{text: क}]")
    )  # it has the letter, but no rules for joining


def test_a_deck_can_replace_the_printed_words(scratch):
    text = text_of(scratch.build("words: {copy: copia, copies: 'hay {count}'}\ncards: [A, {name: B, count: 2}]"))
    assert "1 copia" in text and "hay 2" in text
