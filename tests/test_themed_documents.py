"""A theme dresses the rulebook, the stat sheets and the report."""

import pytest
from reading import assert_problems, picture_of, text_of

from generator.template.theme import theme_names

DECK = """
title: Pond Life
theme: pond
rulebook: rulebook.md
report: yes
stat_sheets: [{title: Score sheet, sections: [{boxes: [Frogs, Newts]}]}]
cards: [{name: Frog, text: Hop over one card.}]
"""
POND = """
documents:
  {font: Fraunces, upper: yes, band: ripple, band_fill: "#003366", band_color: "#006600", title_color: "#ffff00"}
"""
RIPPLE = '<svg viewBox="0 0 150 22"><rect width="150" height="11" fill="currentColor"/></svg>'
FILES = {"rulebook.pdf": "POND RULES", "stat-sheets.pdf": "SCORE SHEET", "report.pdf": "POND LIFE"}
FILL = (0, 51, 102)
ART = (0, 102, 0)
TITLE = (255, 255, 0)


@pytest.fixture
def pond(scratch):
    scratch.write(POND, "themes/pond/theme.yaml")
    scratch.write(RIPPLE, "themes/pond/art/ripple.svg")
    scratch.write("# Pond rules\n\n## Your turn\n\nHop.", "rulebook.md")
    scratch.write(DECK)
    return scratch


def colors_on(pdf):
    picture = picture_of(pdf)
    return {color for _, color in picture.getcolors(picture.width * picture.height)}


def test_each_document_has_the_font_the_colours_and_the_art(pond):
    folder = pond.build().parent
    for name, title in FILES.items():
        assert title in text_of(folder / name)
        assert b"Fraunces" in (folder / name).read_bytes()
        assert {FILL, ART, TITLE} <= colors_on(folder / name)


def test_low_ink_leaves_the_art_out(pond):
    with_art = {name: colors_on(pond.build(name=name, ink="low")) for name in FILES}
    pond.write("documents: {font: Fraunces, upper: yes}", "themes/pond/theme.yaml")
    assert with_art == {name: colors_on(pond.build(name=name, ink="low")) for name in FILES}
    assert all(red == green == blue for colors in with_art.values() for red, green, blue in colors)


def test_a_missing_font_or_art_is_reported_at_its_line(pond):
    theme = """
    documents:
      font: Frances  # error: unknown-font
      band: ripples  # error: missing-file
    """
    pond.write(theme, "themes/pond/theme.yaml")
    assert_problems(pond.check(), theme)


@pytest.mark.parametrize("theme", theme_names())
def test_every_bundled_theme_makes_documents_without_problems(pond, theme):
    assert pond.check(theme=theme).problems == ()
