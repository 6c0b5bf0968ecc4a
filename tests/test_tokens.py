"""Faces of round and hexagonal pieces: text inside the outline, the token template, and the starter that uses it."""

import json
import math
import re

import pypdfium2
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator import check_deck, load_deck
from generator.build.job import Job
from generator.build.setup import Setup
from generator.diagnostics import Problems
from generator.frame import Art, Frame, Text
from generator.geometry import Size
from generator.options import Options
from generator.project.new import create_deck
from generator.render.pdf import render_pdf
from generator.template.theme import theme_names

PIXELS_IN_A_POINT = 4
WORDS = [
    "a",
    "of",
    "Wolf",
    "jiffy",
    "*fjord*",
    "**WWW**",
    "ÅÉÎ",
    "gypsy",
    "mountain",
    "{icon:heart}",
    "$1/2$",
    "\n- up",
]


def laid_out(scratch, deck, **options):
    scratch.write(deck if isinstance(deck, str) else json.dumps(deck, indent=1, ensure_ascii=False))
    loaded = load_deck(scratch.folder)
    problems = Problems(loaded.problems)
    job = Job(loaded, Setup(Options(backs="duplex", **options)), problems)
    faces = job.all_faces()
    return faces, [each for each in problems.in_order() if each.severity != "note"]


def lines_of(face):
    return [spot.of(item.rect) for item, spot in face.walk() if isinstance(item, Text)]


def ink_outside(face, shape):
    """The dark pixels beyond the cut, when the face is printed without its clip on a larger page."""
    (clipped,) = face.items
    width, height = face.size
    page = Frame(Size(3 * width, 3 * height), (clipped._replace(x=width, y=height, clip=None),))
    with pypdfium2.PdfDocument(render_pdf([page], "")) as pdf:
        picture = pdf[0].render(scale=PIXELS_IN_A_POINT, grayscale=True).to_pil().convert("L")
    dark = [divmod(pixel.start(), picture.width) for pixel in re.finditer(rb"[\x00-\x7f]", picture.tobytes())]
    assert dark
    outside = 0
    for row, column in dark:
        across = abs((column + 0.5) / PIXELS_IN_A_POINT - 1.5 * width)
        down = abs((row + 0.5) / PIXELS_IN_A_POINT - 1.5 * height)
        reach = math.hypot(across, down) if shape == "circle" else max(across, across / 2 + down * math.sqrt(3) / 2)
        outside += reach > width / 2 + 1 / PIXELS_IN_A_POINT
    return outside


TEXT_SETTINGS = st.fixed_dictionaries(
    {
        "size": st.sampled_from(["7pt", "11pt", "18pt"]),
        "shrink_to": st.just("5pt"),
        "align": st.sampled_from(["left", "center", "right"]),
        "valign": st.sampled_from(["top", "middle", "bottom"]),
        "line_height": st.sampled_from([0.9, 1.2]),
        "rotate": st.sampled_from([0, 0, 20, 90]),
        "grow": st.sampled_from([0, 1]),
    }
)


@settings(max_examples=20, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(
    shape=st.sampled_from(["circle", "hexagon"]),
    width=st.integers(15, 40),
    words=st.lists(st.sampled_from(WORDS), min_size=1, max_size=12),
    text=TEXT_SETTINGS,
    anchor=st.sampled_from([None, "center", "top", "left", "bottom-right"]),
)
def test_no_ink_is_outside_the_outline_unless_that_is_an_error(scratch, shape, width, words, text, anchor):
    layers = [{"stack": [{"text": "{{ card.name }} {{ card.text }}", **text}]}]
    if anchor:
        layers.append({"icon": "heart", "width": "6mm", "at": anchor})
    scratch.write(json.dumps({"front": {"layers": layers}, "back": {"stack": []}}), "templates/mine.yaml")
    cards = [{"name": "Q", "text": " ".join(words)}]
    deck = {"title": "T", "card_size": f"{width}mm", "shape": shape, "template": "mine", "cards": cards}
    (faces,), problems = laid_out(scratch, deck)
    assert {each.code for each in problems} <= {"cut-off", "text-overflow", "box-overflow"}
    assert problems or not ink_outside(faces.front, shape)


def test_lines_are_longest_in_the_middle_of_a_circle(scratch):
    scratch.write("front: {text: '{{ card.name }}', size: 9pt, shrink_to: 5pt}", "templates/mine.yaml")
    deck = {
        "title": "T",
        "card_size": "30mm",
        "shape": "circle",
        "template": "mine",
        "cards": [{"name": "it is " * 30}],
    }
    (faces,), problems = laid_out(scratch, deck)
    assert not problems
    widths = [line.width for line in lines_of(faces.front)]
    assert widths[0] < 0.7 * max(widths)
    assert max(widths) > 0.85 * faces.front.size.width
    assert not ink_outside(faces.front, "circle")


def test_what_is_cut_off_is_an_error_where_it_was_typed(scratch):
    scratch.write(
        """
        front:
          layers:
            - {text: "{{ card.name }}", at: top-left, height: 5mm}
            - {icon: "{{ card.icon }}", at: bottom-right, width: 4mm}
        """,
        "templates/mine.yaml",
    )
    result = scratch.check(
        """
        title: T
        card_size: 40mm
        shape: hexagon
        template: mine
        cards:
          - name: Hill
            icon: heart
        """
    )
    assert [(each.code, each.line) for each in result.problems] == [("cut-off", 6), ("cut-off", 7)]
    assert all("token" in each.hint for each in result.problems)


def test_a_card_template_on_a_hexagon_is_blamed_in_the_deck(scratch):
    result = scratch.check(
        "title: T\ncard_size: 40mm\nshape: hexagon\ntemplate: default\ncards: [{name: Hill, text: Up}]"
    )
    errors = [each for each in result.problems if each.code == "cut-off"]
    assert errors
    assert all(str(each.file).endswith("deck.yaml") for each in errors)


@pytest.mark.parametrize("theme", theme_names())
def test_tokens_of_every_size_in_every_theme(scratch, theme):
    small = [{"name": "Health", "icon": "heart"}, {"name": "20"}, {"name": "Coin", "icon": "🐢", "points": 2}]
    tile = {"name": "Deep Forest", "icon": "oak", "text": "Take **two wood** when you stop here.", "back": "Empty"}
    piles = {
        "discs": {"card_size": "12mm", "shape": "circle", "cards": small},
        "tiles": {"card_size": "50mm", "shape": "hexagon", "color": "gold", "cards": [tile, {"name": "Sea"}]},
        "squares": {"card_size": "20x20mm", "template": "token", "cards": [{"name": "Wood", "icon": "oak"}]},
    }
    for options in ({}, {"ink": "low", "sets": 2}):
        faces, problems = laid_out(scratch, {"title": "T", "piles": piles}, theme=theme, **options)
        assert not problems
        assert len(faces) == 6
        assert all(lines_of(each.front) for each in faces)


@pytest.mark.parametrize("size", ["12mm", "19mm"])
def test_a_token_keeps_room_for_the_letter_of_its_set(scratch, size):
    cards = "[{name: Gold, icon: coins}, {name: Coin, points: 2}, {name: '5'}]"
    assert not scratch.check(
        f"title: T\ntheme: fable\nshape: circle\ncard_size: {size}\ncards: {cards}", sets=2
    ).problems


def test_a_six_and_a_nine_are_underlined(scratch):
    faces, _ = laid_out(scratch, "title: T\nshape: circle\ncard_size: 19mm\ncards: ['6', '8', '9']")
    assert [any(isinstance(item, Art) for item, _ in each.front.walk()) for each in faces] == [True, False, True]


def test_the_small_game_has_no_problems_even_with_blanks_and_sets(tmp_path):
    create_deck(tmp_path / "mine", "small-game")
    result = check_deck(tmp_path / "mine", tmp_path / "out", blank=1, sets=2)
    assert not [each for each in result.problems if each.severity != "note"]
    assert {pile.format.shape for pile in result.deck.piles} == {"rectangle", "circle", "hexagon"}
    assert result.deck.box


@pytest.mark.parametrize("theme", theme_names())
def test_a_full_trading_card_fits_the_small_sizes(scratch, theme):
    text = "Look at the top three cards of any pile. Keep one, and put the others back in any order that you like."
    stats = {"cost": 12, "attack": 47, "health": 38, "rarity": "Rare", "element": "Fire"}
    card = {
        "name": "Keeper of the Northern Light",
        "type": "Hero",
        "text": text,
        "flavor": "It never goes out.",
        **stats,
    }
    longer = card | {"icon": "lighthouse", "text": f"{text} Then draw a card for each friend."}
    sizes = ("mini", "business")
    piles = {size: {"card_size": size, "cards": [card | {"id": size}, longer | {"id": f"{size}2"}]} for size in sizes}
    deck = {"title": "T", "template": "trading", "fields": {"cost": {"icon": "coin"}}, "piles": piles}
    _, problems = laid_out(scratch, deck, theme=theme)
    assert not [problem.message for problem in problems]
