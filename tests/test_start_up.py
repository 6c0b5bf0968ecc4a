"""A plain build pays only for what it uses, and what is left out to save time changes no result."""

import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.diagnostics import Problems, Source
from generator.expressions.budget import Budget
from generator.expressions.data import Namespace
from generator.expressions.expression import parse_expression
from generator.source.repair import read_yaml
from generator.template.reading import BUNDLED_TEMPLATES
from generator.text.breaks import split_at_breaks

DECK = """\
title: Camp
types:
  Tool: {color: "#23587a", icon: crowbar}
cards:
  - {name: Rope, count: 2, type: Tool, cost: 3, icon: rope-coil, text: Cross the **river**.}
"""
BUILD = """
import sys
from generator.cli import main
main(["build", "deck.yaml", "--strict"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""
# Import these inside the function that needs them. A package stands for all that is in it.
NOT_NEEDED = """
    generator.activities generator.box generator.imposition.honeycomb generator.imposition.outlines
    generator.art.photos generator.art.vector generator.build.gallery generator.build.differences
    generator.deck.lists.bare_yaml
    generator.deck.lists.rows generator.deck.lists.table generator.deck.lists.uses generator.deck.lists.words
    generator.deck.playing_cards
    generator.documents generator.edit generator.render.raster generator.rules.assignment generator.source.loose_files
    generator.render.structure generator.render.tagger
    generator.maths generator.source.spreadsheets.cells generator.web
    PIL._imaging xml.etree.ElementTree
    bidi budoux csv difflib fontTools.subset fontTools.ttLib multiprocessing openpyxl pypdfium2 regex
    reportlab.platypus rich tinycss2 xlrd
""".split()  # noqa: SIM905
# The top of each of these has a few names that every command needs.
ONLY_THE_TOP = ("generator.export", "generator.games", "generator.playtest", "generator.source.lists")


def test_a_plain_build_imports_no_feature_that_it_does_not_use(tmp_path):
    (tmp_path / "deck.yaml").write_text(DECK, encoding="utf-8")
    run = subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, capture_output=True, text=True, check=True)
    loaded = run.stderr.split()
    assert "generator.render.pdf" in loaded
    assert [name for name in loaded if name in NOT_NEEDED or name.rpartition(".")[0] in ONLY_THE_TOP] == []


def test_imports_that_were_put_off_load_when_a_deck_needs_them(tmp_path):
    Image.new("RGB", (900, 900), "navy").save(tmp_path / "sea.png")
    (tmp_path / "deck.yaml").write_text(DECK + "  - {name: Sea, image: sea.png}\n", encoding="utf-8")
    subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, capture_output=True, check=True)
    (pdf,) = tmp_path.rglob("cards.pdf")
    assert PdfReader(pdf).pages[0].images[0].image.getpixel((0, 0)) == (0, 0, 128)


@pytest.mark.parametrize(
    "text", ["Gain 2 coins (or 10%): now!", "Lose 2 HP, then 3 XP.", "Vraiment ? Oui : 4 fois !", "? a  b;c ", "7 Up"]
)
def test_the_quick_way_to_split_a_text_gives_the_same_words(text):
    *words, last = split_at_breaks(f"{text} x/")  # a slash takes the slow way
    assert last == "x/"
    assert split_at_breaks(f"{text} ") == words


def test_bundled_templates_and_themes_have_no_typos_to_look_for():
    paths = list(BUNDLED_TEMPLATES.rglob("*.yaml"))
    problems = Problems()
    for path in paths:
        read_yaml(Source(str(path), path.read_text(encoding="utf-8")), problems)
    assert paths
    assert problems.in_order() == ()


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("card.color | tint(1)", "#ffffff"),
        ("card.name | trim | replace('o', 'i') | lower", "ripe"),
        ("card.missing | default(7)", 7),
        ("(card.name or card.color) | length", 6),
        ("card.name | trim | upper", "ROPE"),
        ("card.name | replace(card.name, 'x')", "x"),
    ],
)
def test_filters_give_the_same_with_and_without_compiling(text, value):
    scope = {"card": Namespace("this card", {"name": " Rope ", "color": "navy"})}
    with Budget().in_use():
        assert parse_expression(text, scope).evaluate(scope) == value
        assert parse_expression(f"({text}) if true else 0", scope).evaluate(scope) == value
