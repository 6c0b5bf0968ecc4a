"""Round and hexagonal pieces, from the deck file to the paper and the exports."""

import itertools
import json
import math

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from reading import MM, assert_problems, codes, find, page_sizes, picture_of, run

from generator.deck.format import Format
from generator.geometry import PAPERS
from generator.imposition.grid import LABEL_ROOM, MARGIN
from generator.imposition.honeycomb import plan_honeycomb

RED = (200, 0, 0)
WHITE = (255, 255, 255)
TEMPLATE = """
front: {stack: [{text: "{{ card.name }}", align: center, color: white}], valign: middle, fill: "#c80000"}
back: {stack: [{text: "{{ card.back }}", align: center}], valign: middle}
"""


def tokens(scratch, shape="circle", width=25, number=3):
    scratch.write(TEMPLATE, "templates/plain.yaml")
    cards = ", ".join(f"{{name: F{index:02}, back: B{index:02}}}" for index in range(number))
    return scratch.write(f"{{shape: {shape}, card_size: {width}mm, template: plain, cards: [{cards}]}}")


def test_a_size_must_suit_its_shape(scratch):
    source = """
    piles:
      a: {shape: circle, cards: [A]}  # error: bad-size
      b: {card_size: 30mm, cards: [B]}  # error: bad-size
      c: {card_size: mini, shape: hexagon, cards: [C]}  # error: bad-size
      d: {card_size: 30mm, shape: oval, cards: [D]}  # error: bad-value
      e: {card_size: 5mm, shape: circle, cards: [E]}  # error: bad-size
    """
    assert_problems(scratch.check(source), source)


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from(sorted(PAPERS)),
    st.sampled_from(["circle", "hexagon"]),
    st.floats(18, 100),
    st.sampled_from([0, 3 * MM]),
    st.booleans(),
)
def test_pieces_never_overlap_and_stay_inside_the_margins(paper, shape, width, bleed, folded):
    piece = Format.across(width * MM, shape)
    plan = plan_honeycomb(paper, piece, bleed, folded)
    reach = max(bleed, 1 * MM)
    right = plan.page.width / 2 if plan.fold == "upright" else plan.page.width - MARGIN
    bottom = plan.page.height / 2 if plan.fold == "level" else plan.page.height - MARGIN
    points = piece.outline(-reach).points
    for slot in plan.slots():
        assert all(MARGIN - 0.02 <= slot.x + x <= right + 0.02 for x, _ in points)
        assert all(MARGIN - 0.02 <= slot.y + y <= bottom + 0.02 for _, y in points)
    assert max(plan.area.x, plan.area.y) >= MARGIN + LABEL_ROOM - 0.02
    flats = [(math.cos(turn), math.sin(turn)) for turn in (0, math.pi / 3, 2 * math.pi / 3)]
    for one, other in itertools.combinations(plan.slots(), 2):
        across = one.x - other.x
        down = one.y - other.y
        apart = math.hypot(across, down) if shape == "circle" else max(abs(across * x + down * y) for x, y in flats)
        assert apart >= width * MM + 2 * reach - 1e-6


def test_a_honeycomb_beats_straight_rows():
    assert plan_honeycomb("a4", Format.across(25 * MM, "circle"), 0).capacity == 80  # straight rows hold 70
    assert plan_honeycomb("a4", Format.across(38 * MM, "hexagon"), 0).capacity > 4 * 6


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("shape", "width", "offset", "is_landscape"),
    [("circle", 58, 0, False), ("circle", 52, 0, True), ("hexagon", 50, 0, True), ("hexagon", 50, 2, False)],
)
def test_each_back_lands_behind_its_front(scratch, shape, width, offset, is_landscape, flip):
    per_sheet = plan_honeycomb("a4", Format.across(width * MM, shape), 0).capacity
    number = per_sheet + 2
    tokens(scratch, shape, width, number)
    pdf = scratch.build(paper="a4", flip=flip, offset=f"{offset}mm,{-offset}mm")
    (page,) = set(page_sizes(pdf))
    assert (page[0] > page[1], len(page_sizes(pdf))) == (is_landscape, 4)
    for index in range(number):
        front_page = index // per_sheet * 2
        ((x, y, _),) = find(pdf, front_page, f"F{index:02}")
        ((back_x, back_y, _),) = find(pdf, front_page + 1, f"B{index:02}")
        through = (page[0] - x, y) if (flip == "long") != is_landscape else (x, page[1] - y)
        assert (back_x - offset * MM, back_y + offset * MM) == pytest.approx(through, abs=1)


def test_folded_backs_mirror_their_fronts(scratch):
    tokens(scratch, "hexagon", 38, 7)
    pdf = scratch.build(paper="a4", backs="fold")
    ((width, height),) = page_sizes(pdf)
    for index in range(7):
        ((x, y, _),) = find(pdf, 0, f"F{index:02}")
        ((*back, is_upside_down),) = find(pdf, 0, f"B{index:02}")
        assert back == pytest.approx([x, height - y] if is_upside_down else [width - x, y], abs=1)


@pytest.mark.parametrize(("shape", "bleed"), [("circle", 0), ("hexagon", 0), ("circle", 3)])
def test_the_colour_goes_on_past_the_cut_and_follows_it(scratch, shape, bleed):
    tokens(scratch, shape, number=1)
    pdf = scratch.build(paper="a4", bleed=f"{bleed}mm")
    slot = plan_honeycomb("a4", Format.across(25 * MM, shape), bleed * MM).slots()[0]
    picture = picture_of(pdf, scale=4)

    def color(beyond, degrees):
        x = slot.x + slot.width / 2 + (12.5 + beyond) * MM * math.cos(math.radians(degrees))
        y = slot.y + slot.height / 2 + (12.5 + beyond) * MM * math.sin(math.radians(degrees))
        return picture.getpixel((int(x * 4), int(y * 4)))

    reach = max(bleed, 1)
    for degrees in range(0, 360, 60):
        assert color(-0.5, degrees) == color(reach - 0.3, degrees) == RED
        assert color(0, degrees) != RED
        assert color(reach + 0.3, degrees) == WHITE


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_the_set_letter_and_draft_stamp_are_inside_the_outline(scratch, shape):
    tokens(scratch, shape, number=1)
    piece = Format.across(25 * MM, shape)
    slot = plan_honeycomb("a4", piece, 0).slots()[0]
    scratch.build(paper="a4", sets=2, draft=True, backs="none")
    (pdf,) = scratch.out.glob("game/cards*.pdf")
    for letter in "SDT":  # the start of "Set A", and the ends of "DRAFT"
        assert max(piece.clearance(x - slot.x, y - slot.y) for x, y, _ in find(pdf, 0, letter)) > 1.5 * MM


def test_a_new_shape_is_a_change(scratch):
    deck = tokens(scratch)
    scratch.build(mark_printed=True)
    assert scratch.check(changed=True).reprint.printing.cards == 0
    deck.write_text(deck.read_text().replace("shape: circle, card_size: 25mm", "card_size: 25x25mm"))
    reprint = scratch.check(changed=True).reprint
    assert (reprint.printing.cards, reprint.reason) == (3, "the shape has changed")


def test_print_sizes_keep_a_token_a_token(scratch):
    tokens(scratch, "hexagon")
    assert str(scratch.check(small=True).printing.sizes[0].format) == "25 mm hexagon"
    assert str(scratch.check(large_print=True).printing.sizes[0].format) == "37.5 mm hexagon"
    assert codes(scratch.check(stock="avery-5371")) == ["bad-options"]
    tokens(scratch, width=200)
    assert codes(scratch.check(paper="a4")) == ["card-too-large"]


def test_the_summary_says_how_many_more_fit(scratch):
    tokens(scratch)
    output = run("build", scratch.folder, "-o", scratch.out, "--paper", "a4").output
    assert "25 mm circles have room for 77 more" in output


@pytest.mark.parametrize(("shape", "card_type"), [("circle", 4), ("hexagon", 3)])
def test_exports_keep_the_shape_or_say_that_they_cannot(scratch, shape, card_type):
    tokens(scratch, shape, number=2)

    def export(target):
        return run("export", scratch.folder, "--to", target, "-o", scratch.out)

    assert export("png").exit_code == export("tts").exit_code == 0
    with Image.open(next(scratch.out.glob("game/png/001-*.png"))) as picture:
        assert picture.getpixel((10, 10))[3] == 0
        assert picture.getpixel((3, picture.height // 2)) == (*RED, 255)
    saved = json.loads((scratch.out / "game/tts/game.json").read_text())
    assert saved["ObjectStates"][0]["CustomDeck"]["1"]["Type"] == card_type
    refused = export("mpc")
    assert refused.exit_code == 1 and f"takes only rectangles, not {shape}s" in refused.output


CARDS_AND_TOKENS = """\
title: Camp
piles:
  items: [Rope]
  coins: {shape: circle, card_size: 25mm, cards: [Coin]}
  chips: {card_size: 30x30mm, template: token, cards: [Chip]}
"""


def test_a_shop_gets_the_piles_that_it_can_make(scratch):
    scratch.write(CARDS_AND_TOKENS)
    result = run("export", scratch.folder, "--to", "mpc", "-o", scratch.out)
    assert result.exit_code == 0
    assert result.output.count("is left out") == 2
    assert sorted(path.name for path in scratch.out.glob("game/mpc/*.png")) == ["001-rope.png", "back-1.png"]
    assert "Coin" not in (scratch.out / "game/mpc/quantities.csv").read_text()


def test_corner_guides_say_that_outlines_stay(scratch):
    (problem,) = scratch.check(CARDS_AND_TOKENS, guides="corners").problems
    assert problem.severity == "note"
    assert "the circles keep their thin line" in problem.message
    assert scratch.check(guides="corners", pile="items").problems == ()


def test_sets_share_the_sheets_of_round_pieces(scratch):
    cards, coins, _ = scratch.check(CARDS_AND_TOKENS, sets=4).printing.sizes
    assert (cards.sheets, coins.sheets) == (4, 1)
    assert coins.spare == (coins.per_sheet - 4) // 4
    *_, last_page = pypdfium2.PdfDocument(scratch.build(CARDS_AND_TOKENS, sets=4))
    assert last_page.get_textpage().get_text_range().count("Coin") == 4


def test_a_width_without_a_unit_gets_one_in_the_hint(scratch):
    (problem,) = scratch.check("shape: circle\ncard_size: 25\ncards: [A]").problems
    assert "25mm" in problem.hint


def test_the_summary_has_a_line_for_each_size(scratch):
    deck = scratch.write("piles: {a: {cards: [A]}, b: {shape: round, card_size: 25mm, cards: [{name: B, count: 3}]}}")
    said = run("check", deck, "--paper", "a4").output
    assert "4 pieces on 2 sheets of A4 paper:" in said
    assert "3 tokens of 25 mm on 1 sheet, 80 to a sheet" in said


def test_an_activity_says_that_it_cannot_keep_a_shape(scratch):
    result = scratch.check(
        "{shape: hexagon, card_size: 50mm, activity: pairs, cards: [{name: A, back: B}, {name: C, back: D}]}"
    )
    assert "the pieces of pairs are rectangles, and not hexagons" in [each.message for each in result.problems]
