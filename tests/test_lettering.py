"""Capitals, line breaks, stars and stray markup on cards."""

import subprocess
import sys
from random import Random

import pypdfium2
import pytest
from reading import assert_problems, codes, text_of

from generator.capitals import capitalized, capitals
from generator.diagnostics import Problems
from generator.text.catalog import Catalog
from generator.text.lines import balanced, wrap
from generator.text.markup import parse_markup, plain_text
from generator.text.shaping import Typeface
from generator.text.words import Typesetter


def lines_of(markup, ems):
    measured = Typesetter(Catalog(None, Problems())).measure(parse_markup(markup), Typeface())
    if measured.faults:
        pytest.skip("this computer has no font for this script")
    block = wrap(measured, ems * 10, 10, 1.2)
    assert block.too_wide or all(line.width <= ems + 1e-3 for line in block.lines)
    return ["".join(word.text for word in line.words).strip() for line in block.lines]


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("tr", "sihirli kılıç", "SİHİRLİ KILIÇ"),
        ("az-Latn", "bilik", "BİLİK"),
        ("en", "sihir mRNA", "SIHIR mRNA"),
        ("el", "Όπλο ή τσάι, πρωτεΐνη, είναι", "ΟΠΛΟ Ή ΤΣΑΪ, ΠΡΩΤΕΪΝΗ, ΕΙΝΑΙ"),
        ("de", "Straße", "STRASSE"),
        ("lt", "i\u0307\u0300", "Ì"),
    ],
)
def test_capitals_follow_the_language(language, text, wanted):
    measured = Typesetter(Catalog(None, Problems(), language)).measure(parse_markup(text), Typeface(), upper=True)
    assert "".join(word.text for word in measured.paragraphs[0].words) == wanted


def test_a_turkish_type_prints_with_its_dots(scratch):
    assert "SİHİR" in text_of(scratch.build("language: tr\ncards: [{name: A, type: sihir}]"))
    assert (capitalized("isim", "tr"), capitalized("item", ""), capitals("ırk", "tr")) == ("İsim", "Item", "IRK")


@pytest.mark.parametrize("markup", ["Haus~tür~schlüssel~ ab", "**Haus**~tür~*schlüssel* ab", "Haus~tür~~schlüssel ab"])
def test_a_hyphen_shows_only_where_the_word_breaks(markup):
    markup = markup.replace("~", "\u00ad")
    assert lines_of(markup, 20) == ["Haustürschlüssel ab"]
    assert lines_of(markup, 5.6) == ["Haustür-", "schlüssel ab"]


def test_a_word_with_soft_hyphens_can_be_searched_for(scratch):
    parts = ["Kraft", "fahr", "zeug", "haft", "pflicht", "ver", "siche", "rungs", "bei", "trags", "rech", "nung"]
    word = "\u00ad".join(parts)
    pdf = scratch.build(f"card_size: mini\ncards: [{{name: Ha\u00adfen, text: {word}}}]")
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        assert text.search("Hafen").get_next()
        read = text.get_text_range()
    line_end_hyphen = "\ufffe"  # PDFium's mark for a hyphen that is not part of its word
    assert line_end_hyphen in read and "".join(parts) in read.replace(line_end_hyphen, "")


@pytest.mark.parametrize("markup", ["Dis « oui », puis (« non ! ») ici", "Dis « **oui** » ou **«** *non* ». Fin"])
def test_french_quote_marks_stay_with_their_words(markup):
    for tenths in range(10, 140, 3):
        assert not any(line.endswith("«") or line.startswith("»") for line in lines_of(markup, tenths / 10))


def test_german_quote_marks_still_allow_a_break():
    assert lines_of("Sag »ja« und »nein«", 1) == ["Sag", "»ja«", "und", "»nein«"]


def test_thai_breaks_between_words():
    words = ["เรา", "จะ", "ไป", "เที่ยว", "ทะเล"]
    assert lines_of("".join(words), 0.1) == words
    assert lines_of("เราจะ**ไป**เที่ยวทะเล", 0.1) == words


def test_the_thai_model_is_loaded_only_for_thai(scratch):
    deck = scratch.write("cards: [{name: Café\u00a0noir}]")
    code = "import sys, generator; assert generator.check_deck(sys.argv[1]).ok; sys.exit('budoux' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, deck]).returncode == 0


def test_a_no_break_space_gives_way_only_when_a_line_cannot_hold_its_words():
    assert lines_of("Walk 10\u00a0km", 4) == ["Walk", "10\u00a0km"]
    pasted = "Text from a web page may have no other spaces"
    assert lines_of(pasted.replace(" ", "\u00a0"), 8) == lines_of(pasted, 8)


def test_balancing_lines_splits_only_what_had_to_be_split():
    def lengths(markup):
        measured = Typesetter(Catalog(None, Problems())).measure(parse_markup(markup), Typeface())
        return [len(line.words) for line in balanced(measured, wrap(measured, 110, 10, 1.2)).lines]

    assert lengths("\u00a0".join(["word"] * 6)) == [3, 3]
    assert lengths("\u00a0".join(["word"] * 4) + " word") == [1, 1]


def test_no_break_spaces_from_a_spreadsheet_print_but_change_no_meaning(scratch):
    rows = "Card~name,How~many,Home~sea,text\nDr.~Eel,2~,Deep~Sea,{home~sea}: 10~km~\nGrand~total,2,,\n"
    scratch.write(rows.replace("~", "\u00a0"), "cards.csv")
    checks = (
        """['count("Dr. Eel") == count(home_sea="Deep Sea") == 2', 'find_card("Dr. Eel").home_sea == "Deep Sea"']"""
    )
    result = scratch.check(f"cards: cards.csv\nchecks: {checks}")
    assert set(codes(result)) == {"columns"}
    ((_, card),) = result.deck.cards()
    assert [card.values[key].encode() for key in ("name", "text")] == [
        "Dr.\u00a0Eel".encode(),
        "Deep\u00a0Sea: 10\u00a0km".encode(),
    ]


@pytest.mark.parametrize(
    "typed",
    ["6*7 or 2*5*9", "a*(b+2) - b*(a+2)", "x**2 + y**3", "2*-3 and 4*-1", "π*r*r", "n*.5 + m*.2", "сила*2 и ум*3"],
)
def test_sums_keep_their_stars(typed):
    assert plain_text(typed) == typed


def test_stars_still_style_beside_numbers():
    assert [plain_text(each) for each in ("*Deal 5*3 now*", "**4**2", "H**2**O")] == ["Deal 5*3 now", "42", "H2O"]


def test_markup_that_would_print_as_typed_gets_a_warning(scratch):
    source = r"""
        values: {suits: [Sun, Moon]}
        fields: {source: {hide: yes}}
        cards:
          - {name: A, text: "CO<sub>2</sub>"}   # warning: stray-markup
          - {name: B, text: "salt &amp; fat"}   # warning: stray-markup
          - {name: C, text: "##Aim"}            # warning: stray-markup
          - {name: D, text: "Pick:\n-Run"}      # warning: stray-markup
          - {name: E, text: "*Run\n*Hide"}      # warning: stray-markup
          - {name: F, text: "{ count }} left"}  # warning: unknown-placeholder
          - {name: G, text: "Take {count"}      # warning: unknown-placeholder
          - {name: "{n} up", n: [1, 2]}         # warning: list-in-name
          - {name: "Ace of {suits}"}            # warning: list-in-name
          - {name: H, text: "Needs {tools}", tools: [saw, nail], source: "<b>"}
          - {name: "# of legs", text: "#1 in R&D; a<b and c>d\n-ing\n-2 HP\n*once"}
          - {name: I, text: '\## \<b> \&lt; \{1, 2}'}
    """
    assert_problems(scratch.check(source), source)
    assert "## <b> &lt; {1, 2}" in text_of(scratch.build())


def test_the_filters_for_capitals_follow_the_decks_language(scratch):
    scratch.write("front: {text: '{{ card.name | upper }} {{ card.name | capitalize }}'}", "templates/default.yaml")
    scratch.write("{{ 'bir' | upper }} {{ 'pH' | upper }}", "rulebook.md")
    assert "İKİ İki" in text_of(scratch.build("language: tr\ncards: [iki]"))
    assert "BİR pH" in text_of(scratch.out / "game/rulebook.pdf")


def test_a_line_alone_is_read_as_it_is_among_others():
    chance = Random(1)
    for _ in range(5000):
        line = "".join(chance.choices(["**", "**", " **", "*", " ", "a", "b", "2", ")"], k=chance.randint(1, 9)))
        assert parse_markup(f"a{line}") == parse_markup(f"a{line}\nz")[:-1], line
