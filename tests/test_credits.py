"""The icons' licence asks for a credit, with the licence's address, on every copy."""

import pypdfium2
import pytest
from pypdf import PdfReader
from reading import MM, run, text_of

from generator.geometry import PAPERS

ADDRESS = "https://creativecommons.org/licenses/by/3.0/"
DECK = "cards: [{name: Sword, icon: broadsword}]"


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["poker", "tarot", "business"])
def test_the_address_is_within_the_printers_reach(scratch, paper, size):
    with pypdfium2.PdfDocument(scratch.build(f"card_size: {size}\n{DECK}", paper=paper)) as document:
        width, height = document[0].get_size()
        text = document[0].get_textpage()
        start, length = text.search(ADDRESS).get_next()
        left, bottom, right, top = text.get_charbox(start + length - 1)
    assert min(left, bottom, width - right, height - top) > 6.3 * MM


def test_stock_without_a_margin_has_it_in_the_properties(scratch):
    scratch.write("full: {paper: a4, card: 70x99mm, columns: 3, rows: 3, left: 0mm, top: 0mm}", "stock.yaml")
    pdf = scratch.build(DECK, stock="full")
    assert ADDRESS not in text_of(pdf)
    assert ADDRESS in PdfReader(pdf).metadata.subject


@pytest.mark.parametrize("target", ["png", "tts", "gamecrafter", "mpc", "csv"])
def test_exports_come_with_credits(scratch, target):
    scratch.write(DECK)
    assert run("export", scratch.folder, "--to", target, "-o", scratch.out).exit_code == 0
    credits = (scratch.out / "game" / target / "credits.txt").read_text(encoding="utf-8")
    assert "game-icons.net" in credits and ADDRESS in credits
