"""What a screen reader says for a deck that is not in English, and for the labels of a card."""

import pytest
from conftest import Scratch
from tags import TaggedPdf

from generator import build_deck

DECK = """
title: Isla
language: es
report: yes
cards:
  - {name: Cuerda, text: "Gana 2 {icon:hearts}. Sube.", back: Sirve para subir}
  - {name: Coco, text: Come, back: Una fruta}
  - {name: Balsa, text: Navega, back: Flota en el mar}
"""
BACKWARDS = " ".join(["שלום עולם abc def טוב"] * 8)
RULEBOOK = f"""
Roba una carta {{icon:hearts}} ahora.

{BACKWARDS}

{{{{ how_to_read("Cuerda", name="Nombre", text="Efecto") }}}}
"""


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    deck = Scratch(tmp_path_factory.mktemp("isla"))
    deck.write(DECK)
    deck.write(RULEBOOK, "rulebook.md")
    files = build_deck(deck.folder, deck.out, only="rulebook,report").files
    files = [*files, *build_deck(deck.folder, deck.out / "pairs", activity="pairs").files]
    wanted = ("rulebook.pdf", "report.pdf", "pairs-key.pdf")
    return {file.path.name: TaggedPdf(file.path) for file in files if file.path.name in wanted}


def voices(pdf):
    """The language of each heading, paragraph, cell and figure, by its text."""
    return {tag.text: tag.entries.get("/Lang", pdf.catalog["/Lang"]) for tag in pdf.document.all(r"H\d|P|T[HD]|Figure")}


def test_our_own_words_get_an_english_voice(documents):
    report = voices(documents["report.pdf"])
    assert [report[text] for text in ("Checks", "Deck report · 3 cards · 3 designs", "Copies")] == ["en"] * 3
    assert [report[text] for text in ("Isla", "Cuerda")] == ["es"] * 2
    key = voices(documents["pairs-key.pdf"])
    assert key["How to play"] == "en"
    assert key[documents["pairs-key.pdf"].document.all("LBody")[0].text] == "en"
    assert key["Una fruta"] == "es"
    rulebook = voices(documents["rulebook.pdf"])
    assert rulebook["Roba una carta [hearts icon] ahora."] == "es"
    assert rulebook["[hearts icon]"] == "en"


def test_right_to_left_text_is_in_reading_order(documents):
    assert BACKWARDS in documents["rulebook.pdf"].document.texts("P")


def test_a_label_says_what_it_points_at(documents):
    figures = documents["rulebook.pdf"].document.texts("Figure")
    assert "[Nombre: Cuerda]" in figures
    assert "[Efecto: Gana 2 hearts icon. Sube.]" in figures
