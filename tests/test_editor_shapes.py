"""The editor's page shows each pile in its own size and shape."""

import pytest
from browsing import press
from playwright.sync_api import expect
from serving import Editor

DECK = """
piles:
  items: [Rope]
  health: {shape: circle, card_size: 40mm, cards: [Heart]}
  land: {shape: hexagon, card_size: 50mm, cards: [Forest]}
"""


def test_tiles_and_the_preview_follow_their_pile(scratch, visit):
    scratch.write(DECK)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        tiles = page.locator(".tile img")
        expect(tiles).to_have_count(3)
        card, circle, hexagon = (tile.bounding_box() for tile in tiles.all())
        ratios = [box["height"] / box["width"] for box in (card, circle, hexagon)]
        assert ratios == pytest.approx([1.4, 1, 1.155], abs=0.02)
        assert circle["width"] < card["width"]
        press(page, "Heart")
        expect(page.locator("#front")).to_have_css("border-radius", "50%")
        press(page, "Forest")
        expect(page.locator("#front")).not_to_have_css("clip-path", "none")
