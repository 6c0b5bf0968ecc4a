"""Every theme with every layout at every preset size, with short and long text, in low ink and with bleed."""

import json
import re
from functools import cache
from statistics import fmean

import pypdfium2
import pytest
from PIL import ImageStat
from reading import page_texts

from generator import load_deck
from generator.build.run import build_job, start_job
from generator.geometry import CARD_SIZES, MM
from generator.options import ACTIVITIES, parse_options
from generator.render.pdf import render_pdf
from generator.template import compiler
from generator.template.reading import BUNDLED_TEMPLATES
from generator.template.theme import theme_names

NOT_FOR_CARDS = {"base", "blank", "stat-sheet", "box", "token", *ACTIVITIES}  # the last three have their own tests
LAYOUTS = sorted({path.stem for path in BUNDLED_TEMPLATES.glob("*.yaml")} - NOT_FOR_CARDS)
NARROWEST_RIM = 2 * MM  # the 3 mm rim shrinks with a mini card
SCALE = 1  # pixels to a point

NAME = "Keeper of the Northern Light"
TEXT = "Look at the top three cards of any pile. Keep one, and put the others back in any order that you like."
LONG = {"name": NAME, "type": "Treasure", "text": TEXT, "flavor": "It never goes out.", "cost": 12}
PICTURE = {"icon": "lighthouse"}
# A layout that is not here gets the usual cards.
USUAL_CARDS = [
    {"name": "Ox"},
    {"name": "Yak", "type": "Beast", "cost": 7},
    {"name": "Elk", "type": "Beast", **PICTURE},
    {**LONG, **PICTURE, "attack": 47},
    {**LONG, "name": "Keeper of the Southern Light", "attack": 47},
]
TWO_SIDED = [
    {"name": "Ox", "back": "buey"},
    {"name": NAME, "type": "Treasure", "flavor": "It never goes out.", "back": TEXT, **PICTURE},
]
CARDS = {
    "flashcard": TWO_SIDED,
    "study": TWO_SIDED,
    "trading": [{"name": "Ox"}, {**LONG, **PICTURE, "attack": 47, "health": 38, "rarity": "Rare"}],
    "trumps": [
        {"name": "Ox", "speed": 9},
        {"name": NAME, "type": "Treasure", **PICTURE, "speed": "120 km/h", "mass": "4,500 kg", "age": 63, "crew": 28},
    ],
    "playing": [
        {"name": "7 of Hearts", "rank": 7, "suit": "Hearts"},
        {"name": "Reverse", "text": "Play goes the other way."},
    ],
    "forbidden": [
        {"name": "Ox", "forbidden": "cow"},
        {"name": NAME, "type": "Treasure", "forbidden": "lamp, tower, shipwreck, coastguard, warning"},
    ],
}


@pytest.fixture(autouse=True, scope="module")
def expressions_parsed_once():
    """Every build here has the same expressions, and parsing them again would take a third of the time."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("parse_text", "parse_expression"):
            patch.setattr(compiler, name, cache(getattr(compiler, name)))
        yield


def deck_for(theme, size):
    piles = {layout: {"template": layout, "cards": CARDS.get(layout, USUAL_CARDS)} for layout in LAYOUTS}
    types = {"Treasure": {"color": "gold"}, "Beast": {"color": "navy"}}
    return json.dumps(
        {"title": "Far Country", "theme": theme, "card_size": size, "types": types, "piles": piles}, indent=1
    )


def built(scratch, **options):
    job = start_job(load_deck(scratch.folder), scratch.out, parse_options({"backs": "duplex"} | options))
    problems = build_job(job, scratch.out, None).problems
    assert not [f"{each.message}: {each.quote}" for each in problems if each.severity != "note"]
    return job


def has_words(printed, value):
    """Word by word, because a PDF's text may have the corner between two lines of the title."""
    letters = printed.casefold().replace(" ", "")
    return all(word in letters for word in re.findall(r"\w+", str(value).casefold()))


def lost_fields(faces, printed):
    drawn = ("icon", "suit", "name") if "suit" in faces.card.values else ("icon",)  # pips say the name and the suit
    texts = {name: value for name, value in faces.card.values.items() if name not in drawn}
    return [(faces.pile.id, name) for name, value in texts.items() if not has_words(printed, value)]


def greys(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=SCALE, grayscale=True).to_pil() for page in document]


def has_white_rim(picture):
    rim = int(NARROWEST_RIM * SCALE)
    picture.paste(255, (rim, rim, picture.width - rim, picture.height - rim))
    return picture.getextrema() == (255, 255)


def assert_whole_and_inside_the_rim(job):
    cards = job.all_faces()
    assert {faces.pile.id for faces in cards} == set(LAYOUTS)
    sides = list(dict.fromkeys(side for faces in cards for side in (faces.front, faces.back)))
    pdf = render_pdf([job.finished(side) for side in sides], "")
    texts = dict(zip(sides, page_texts(pdf), strict=True))
    assert not [lost for faces in cards for lost in lost_fields(faces, texts[faces.front] + texts[faces.back])]
    assert not [texts[side] for side, picture in zip(sides, greys(pdf), strict=True) if not has_white_rim(picture)]


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("theme", theme_names())
def test_every_layout_in_colour_with_bleed(scratch, theme, size):
    scratch.write(deck_for(theme, size))
    assert_whole_and_inside_the_rim(built(scratch, bleed="3mm", sets=2))


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("theme", theme_names())
def test_every_layout_in_low_ink(scratch, theme, size):
    scratch.write(deck_for(theme, size))
    assert_whole_and_inside_the_rim(built(scratch, ink="low"))
    sheets = greys(scratch.out / "game" / "cards.pdf")
    assert fmean(1 - ImageStat.Stat(sheet).mean[0] / 255 for sheet in sheets) < 0.1
