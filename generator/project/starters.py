"""The decks that come with Cardpress, as someone choosing one sees them."""

from typing import NamedTuple

from generator.deck.load import read_deck
from generator.project.chooser import cover_pdf
from generator.project.first_files import BLANK_DECK, bundled_decks
from generator.source.discovery import locate

BLANK = "blank"


class Starter(NamedTuple):
    title: str
    about: str
    cover: str = ""  # the card to show, if not the one with the most on it


STARTERS = {
    BLANK: Starter("My Game", "Three cards to build on"),
    "the-road": Starter("The Road", "A finished game"),
    "national-catastrophe": Starter("National Catastrophe", "A finished game", cover="Old Tent"),
    "small-game": Starter("Acorn Dash", "Tiles, tokens and a box"),
    "spanish-flashcards": Starter("First Spanish Words", "Flashcards"),
    "maths": Starter("Maths Mix", "Loop cards"),
    "science": Starter("Science Formulas", "Pairs"),
    "trumps": Starter("Wild Mammals", "Trumps"),
    "trading": Starter("Emberfall", "Trading cards"),
    "forbidden": Starter("Science Words", "Forbidden words"),
    "playing": Starter("Playing Cards", "A full pack"),
}


def starter_cover(name: str) -> bytes:
    """A PDF of one of its cards."""
    path = BLANK_DECK if name == BLANK else bundled_decks()[name]
    return cover_pdf(read_deck(locate(path)), STARTERS[name].cover)
