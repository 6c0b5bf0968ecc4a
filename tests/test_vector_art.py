"""Art, outlines, halos, rotation, opacity and tables, as they come out in a PDF."""

import re

import pytest
from PIL import Image
from reading import MM, assert_problems, codes, find, ink_on, picture_of, run, text_of
from symlinks import make_link

from generator.art.vector import read_drawing
from generator.color import BLACK, Color
from generator.diagnostics import Fault
from generator.frame import Art, Frame, Group, Halo, Symbol
from generator.geometry import Rect, Size
from generator.imposition.ink import LineArt
from generator.layout.fingerprint import Fingerprints
from generator.render.pdf import render_pdf

RED = (255, 0, 0)
BLUE = (0, 0, 255)
LIME = (0, 255, 0)
WHITE = (255, 255, 255)
ART = {
    "flag": '<rect width="4" height="10" fill="currentColor"/><rect x="4" width="2" height="10" fill="var(--color2)"/>'
    '<rect x="6" width="2" height="10" fill="var(--color3)"/><rect x="8" width="2" height="10" fill="black"/>',
    "dot": '<circle cx="5" cy="5" r="3" fill="currentColor"/>',
    "diamond": '<polygon points="5,0 10,5 5,10 0,5"/>',
    "right-half": '<rect x="5" width="5" height="10"/>',
    "hairline": '<line x1="5" x2="5" y2="10" stroke="black" stroke-width="0.02"/>',
}
FRAME = """<svg viewBox="0 0 300 300" data-slice="100">
<path d="M0 0H300V300H0ZM50 50V250H250V50Z" fill="currentColor"/></svg>"""


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>'


@pytest.fixture
def studio(scratch):
    """A deck of one card, 60 mm wide and 90 mm tall, with some art."""
    for name, inside in ART.items():
        scratch.write(svg(inside), f"art/{name}.svg")
    scratch.write(FRAME, "art/frame.svg")
    scratch.write("card_size: 60x90mm\ntemplate: own\ncards: [Word]")
    return scratch


def use(scratch, front):
    scratch.write(f"front: {front}", "templates/own.yaml")
    return scratch


def pixels(scratch, front, *options, target="png", bleed=0):
    """Gives the card's colour at a place in mm."""
    result = run("export", use(scratch, front).folder, "--to", target, "-o", scratch.out, *options)
    assert result.exit_code == 0, result.stderr
    with Image.open(min((scratch.out / "game" / target).glob("001*"))) as opened:
        card = opened.convert("RGB")
    return lambda x, y: card.getpixel((round(x * 300 / 25.4) + bleed, round(y * 300 / 25.4) + bleed))


def layout_codes(scratch, front):
    return [code for code in codes(use(scratch, front).check()) if code != "not-printed"]


def test_art_takes_three_colours_from_its_box(studio):
    at = pixels(studio, "{art: flag, fit: stretch, color: red, color2: blue, color3: lime}")
    assert [at(x, 85) for x in (10, 30, 42, 55)] == [RED, BLUE, LIME, BLACK]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", [WHITE, RED, BLACK]),
        ("valign: top", [RED, RED, BLACK]),
        ("fit: cover, align: left", [RED, RED, LIME]),
    ],
)
def test_fit_and_alignment_choose_what_shows(studio, settings, expected):
    at = pixels(studio, f"{{art: flag, color: red, color3: lime, {settings}}}")
    assert [at(5, 5), at(5, 45), at(58, 45)] == expected


def test_a_pattern_repeats_inside_its_box(studio):
    box = "{stack: [], background: dot, art_fit: tile, tile_size: 10mm, color: red, height: 30mm}"
    at = pixels(studio, f"{{stack: [{box}]}}")
    assert {at(x, y) for x in (10, 20, 30, 40, 50) for y in (5, 15, 25)} == {RED}
    assert {at(15, 15), at(20, 10), at(20, 35)} == {WHITE}


def test_a_frame_keeps_its_corners_and_lies_over_the_content(studio):
    at = pixels(studio, "{stack: [{shape: rectangle, color: blue, grow: 1}], foreground: frame, color: red}")
    assert [at(4.5, 45), at(30, 4.5), at(30, 85.5)] == [RED] * 3
    assert [at(5.5, 45), at(30, 5.5), at(30, 84.5)] == [BLUE] * 3


def test_an_outline_shapes_the_fill_the_border_and_what_is_inside(studio):
    inside = "{shape: rectangle, color: blue, height: 45mm}"
    at = pixels(studio, f"{{stack: [{inside}], outline: diamond, fill: red, border: lime, border_width: 2mm}}")
    assert [at(30, 30), at(30, 60), at(15.5, 23), at(5, 5), at(55, 85)] == [BLUE, RED, LIME, WHITE, WHITE]


def test_a_box_fades_as_a_whole(studio):
    at = pixels(studio, "{stack: [{shape: rectangle, color: blue, height: 45mm}], fill: red, opacity: 50%}")
    assert at(30, 20) == pytest.approx((127, 127, 255), abs=2)
    assert at(30, 70) == pytest.approx((255, 127, 127), abs=2)


def test_a_box_turns_clockwise_and_sideways_swaps_its_measures(studio):
    at = pixels(studio, "{art: flag, fit: stretch, color: red, rotate: 90}")
    assert [at(2, 2), at(58, 2), at(2, 88)] == [RED, RED, BLACK]
    long_line = "{text: One line is far too long for the width of the card, rotate: -90}"
    pdf = use(studio, f"{{row: [{long_line}, {{text: Next}}, {{text: Under, rotate: 180}}]}}").build()
    ((start_x, start_y, _),), ((end_x, end_y, _),) = find(pdf, 0, "One"), find(pdf, 0, "width")
    assert start_x == pytest.approx(end_x, abs=1)
    assert start_y - end_y > 40 * MM
    assert find(pdf, 0, "Next")[0][0] - start_x < 8 * MM
    assert find(pdf, 0, "Under")[0][2]


def test_a_halo_surrounds_the_letters_and_the_text_is_there_once(studio):
    front = "{text: I, size: 150, color: blue, stroke: red, stroke_width: 2mm, align: center, valign: middle}"
    at = pixels(studio, front)
    across = [at(x / 10, 45) for x in range(300, 400)]
    assert across[0] == BLUE
    assert across.count(RED) == pytest.approx(20, abs=2)
    assert text_of(use(studio, "{text: Quartz, stroke: yellow}").build()).count("Quartz") == 1


def test_a_table_lines_up_its_columns_even_past_a_missing_cell(studio):
    rows = """[
      {row: [{text: Aa}, {text: Wide cell here}, {text: Zed}]},
      {shape: line},
      {row: [{text: Much longer}, {text: Bb, if: false}, {text: Zed}]},
      {row: [{text: Cc}, {text: Wide}, {text: Zed}]}]"""
    pdf = use(studio, f"{{table: {rows}}}").build()
    for word, times in (("Zed", 3), ("Wide", 2)):
        places = [x for x, _, _ in find(pdf, 0, word)]
        assert places == pytest.approx([places[0]] * times, abs=0.1)
    assert find(pdf, 0, "Zed")[0][0] - find(pdf, 0, "Aa")[0][0] > 50 * MM


def test_200_cards_in_200_colours_share_their_art(studio):
    points = " ".join(f"{step * 7919 % 1009 / 101:.3f},{step * step % 997 / 100:.3f}" for step in range(2000))
    studio.write(svg(f'<polygon points="{points}" fill="currentColor"/>{ART["flag"]}'), "art/heavy.svg")
    cards = "".join(f'\n  - {{name: Card {n}, hue: "#{n:02x}20{255 - n:02x}"}}' for n in range(200))
    studio.write(f"template: own\ncards:{cards}")
    hue = "color: '{{ card.hue }}'"
    title = "{text: '{{ card.name }}', " + hue + "}"
    plain = use(studio, f"{{stack: [{title}]}}").build().read_bytes()
    art = f"{{art: heavy, grow: 1, {hue}}}, {{art: heavy, fit: tile, tile_size: 9mm, grow: 1, {hue}}}"
    dressed = use(studio, f"{{stack: [{title}, {art}], foreground: frame, padding: 6mm, {hue}}}").build().read_bytes()
    assert 5_000 < len(dressed) - len(plain) < 40_000  # one copy is about 10,000 bytes
    assert dressed.count(b" 0 obj") - plain.count(b" 0 obj") < 15


@pytest.mark.parametrize(
    ("front", "is_faint"),
    [
        ("{text: It starts on white and then it runs on to black, background: right-half, art_fit: stretch}", True),
        ("{text: Short, background: right-half, art_fit: stretch}", False),
        ("{text: Short, background: right-half, art_fit: stretch, color: white, align: right}", False),
        ("{text: Short, background: right-half, art_fit: stretch, color: white}", True),
        ("{text: Short, background: right-half, art_fit: stretch, align: right, stroke: white}", False),
        ("{text: Short, stroke: navy}", True),
        ("{text: A thin line crosses this long text, background: hairline, align: center}", False),
        ("{layers: [{art: right-half, fit: stretch}, {text: Short, at: right}]}", True),
        ("{layers: [{art: right-half, fit: stretch, opacity: 0.1}, {text: Short, at: right}]}", False),
        ("{layers: [{art: right-half, fit: stretch}, {text: Short, rotate: 180}]}", True),
        ("{text: Short, opacity: 0.2}", True),
        ("{stack: [{text: Short, fill: black, color: white}], opacity: 0.2}", True),
        ("{stack: [{text: Short, fill: black, color: white}], opacity: 0.8}", False),
    ],
)
def test_contrast_is_judged_on_what_is_really_behind_the_text(studio, front, is_faint):
    assert layout_codes(studio, front) == (["low-contrast"] if is_faint else [])


@pytest.mark.parametrize(
    ("front", "is_cut"),
    [
        ("{text: Word, outline: diamond}", True),
        ("{text: Word, outline: diamond, align: center, valign: middle}", False),
        ("{stack: [{text: Word, rotate: 20}]}", True),
        ("{stack: [{text: Word, rotate: 20}], padding: 15mm}", False),
    ],
)
def test_text_that_would_be_cut_is_an_error(studio, front, is_cut):
    assert layout_codes(studio, front) == (["box-overflow"] if is_cut else [])


def test_bad_settings_are_reported_at_their_lines(studio):
    template = """
        front:
          stack:
            - {art: flog}  # error: missing-file
            - {art: ../deck}  # error: bad-art
            - {text: A, rotate: left}  # error: bad-value
            - {text: A, opacity: 50}  # error: bad-value
            - {art: dot, tile_size: 0.1mm}  # error: bad-length
            - {picture: a.png, fit: tile}  # error: bad-value
            - {stack: [], stroke: red}  # error: unknown-key
            - {stack: [], color: red}  # error: unknown-key
            - {text: A, background: none, outline: none, stroke: none}
    """
    studio.write(template, "templates/own.yaml")
    result = studio.check()
    assert_problems(result, template)
    assert 'did you mean "flag"' in result.problems[0].hint


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (svg('\n<image href="other.png"/>'), "bad-art", "line 2: art cannot have <image>"),
        (svg('<use href="other.svg#a"/>'), "bad-art", "in this file"),
        (svg('<rect width="1" height="1" fill="url(#a)"/>'), "bad-art", "fill cannot be"),
        (svg('<rect width="1" height="1" style="filter:blur(1)"/>'), "bad-art", '"filter"'),
        (svg('<rect width="50%" height="1"/>'), "bad-art", "plain numbers"),
        (svg('<path d="M0 0L5"/>'), "bad-art", "cannot be read"),
        (svg('<path d="M0 0L1e999 1"/>'), "limit", "a number"),
        (svg('<g transform="spin(3)"/>'), "bad-art", "transform cannot be"),
        (svg('<g id="a"><use href="#a"/></g>'), "bad-art", "itself"),
        (svg(""), "bad-art", "draws nothing"),
        ("<svg><rect/></svg>", "bad-art", "its size"),
        ("<svg", "bad-art", "as SVG"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg(ART["dot"]), "bad-art", "entities"),
        (svg('<g id="a">' + "<g/>" * 100 + "</g>" + '<use href="#a"/>' * 100), "limit", "more detail"),
    ],
    ids=lambda value: value[-24:],
)
def test_art_that_cannot_be_printed_as_drawn_is_refused(text, code, words):
    with pytest.raises(Fault, match=re.escape(words)) as raised:
        read_drawing("mine", text)
    assert raised.value.code == code


def test_art_beside_the_template_comes_before_the_decks(studio):
    studio.write(svg('<rect width="10" height="10" fill="blue"/>'), "templates/art/Dot.svg")
    assert pixels(studio, "{art: \"{{ 'dot' if card.name else 'flag' }}\", color: red}")(30, 45) == BLUE


def test_art_cannot_be_a_link_out_of_the_decks_folder(studio):
    (studio.root / "outside.svg").write_text(svg(ART["dot"]))
    make_link(studio.folder / "art" / "link.svg", studio.root / "outside.svg")
    assert layout_codes(studio, "{art: link}") == ["outside-folder"]


def test_bleed_carries_art_on_without_moving_it(studio):
    studio.write("template: own\ncards: [Word]")
    at = pixels(studio, "{art: frame, color: red}", target="mpc", bleed=36)
    assert [at(-2, 40), at(0, 40), at(-2, -2), at(65.5, 91), at(4.5, 40), at(5.5, 40)] == [RED] * 5 + [WHITE]


def test_low_ink_turns_art_into_lines(studio):
    use(studio, "{text: Word, background: flag, color: white, color2: navy, stroke: black, outline: none}")
    full = ink_on(studio.build())
    low = studio.build(ink="low")
    assert ink_on(low) < full / 3
    assert all(red == green == blue for _, (red, green, blue) in picture_of(low).getcolors(100_000))


def test_low_ink_keeps_a_themes_own_form(studio):
    theme = """
        styles: {frame: {fill: black}}
        low_ink:
          parts:
            illustrated: &form
              stack: [{art: dot, fit: tile, tile_size: 3mm, color: black, grow: 1}]
              grow: 1
              fill: "#eeeeee"
              border: black
              border_width: 1mm
            headed: *form
            plain: *form
            picture_only: *form
    """
    studio.write(theme, "themes/mine/theme.yaml")
    studio.write("theme: mine\ncards: [{name: Word, icon: heart, text: Hello}]")
    counts = {color: count for count, color in picture_of(studio.build(ink="low")).getcolors(100_000)}
    assert counts[238, 238, 238] > 50_000
    assert counts[0, 0, 0] > 20_000


def test_a_colour_picture_is_an_icon_and_keeps_its_shape_in_low_ink():
    chick = read_drawing("chick", svg('<circle cx="5" cy="5" r="4" fill="yellow"/><circle cx="5" cy="5" r=".1"/>'))
    page = Frame(Size(100, 100), (Symbol(0, 0, 100, BLACK, chick),))
    assert picture_of(render_pdf([page], "")).getpixel((60, 100)) == (255, 255, 0)
    lines = picture_of(render_pdf([LineArt().of(page)], ""), scale=8)
    assert [lines.getpixel((x, 400)) for x in (80, 240, 400)] == [(51, 51, 51), WHITE, (51, 51, 51)]


def test_fingerprints_see_art_opacity_and_halos_but_not_names_or_unused_colours():
    def code(*items):
        return Fingerprints().of(Frame(Size(10, 10), items))

    red = Color(*RED)
    whole = Rect(0, 0, 10, 10)
    art = Art(whole, whole, read_drawing("dot", svg(ART["dot"])), (BLACK, BLACK, BLACK))
    symbol = Symbol(0, 0, 10, BLACK, art.drawing)
    inner = Frame(Size(10, 10), (art,))
    different = [
        code(art),
        code(art._replace(colors=(red, BLACK, BLACK))),
        code(art._replace(tiled=True)),
        code(art._replace(drawing=read_drawing("dot", svg(ART["diamond"])))),
        code(Group(0, 0, inner, opacity=0.5)),
        code(Group(0, 0, inner, opacity=0.6)),
        code(symbol),
        code(Halo(symbol, red, 1), symbol),
        code(Halo(symbol, red, 2), symbol),
    ]
    assert len(set(different)) == len(different)
    assert code(art._replace(colors=(BLACK, red, red), drawing=read_drawing("spot", svg(ART["dot"])))) == code(art)
