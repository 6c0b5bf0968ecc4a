"""The pictures that an activity, layout or theme is chosen from, and those of a row's pieces.

These run in other processes.
"""

from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.project.chooser import Example, Kind, chosen, examples
from generator.project.piece_preview import pieces_with
from generator.render.raster import page_jpegs
from generator.source.discovery import Location
from generator.web.problem_views import problem_view
from generator.web.views import Json, data_address

PICTURE_WIDTH = 260


def stored_deck_choices(location: Location, kind: Kind) -> Json:
    return choices_view(read_deck(location), kind)


def choices_view(deck: Deck, kind: Kind) -> Json:
    return {"chosen": chosen(deck, kind), "examples": [_example_view(deck, each) for each in examples(deck, kind)]}


def pieces_view(location: Location, pile_id: str, card_id: str) -> list[Json]:
    return [
        {"title": each.title, "count": each.total, "pictures": [pictures_of(pdf)[0] for pdf in each.pdfs]}
        for each in pieces_with(read_deck(location), pile_id, card_id)
    ]


def pictures_of(pdf: bytes) -> list[str]:
    return [data_address(picture) for picture in page_jpegs(pdf, PICTURE_WIDTH)] if pdf else []


def _example_view(deck: Deck, example: Example) -> Json:
    return {
        "name": example.name,
        "title": example.title,
        "about": example.about,
        "pictures": pictures_of(example.pdf),
        "problem": problem_view(deck, example.problem)["message"] if example.problem else "",
    }
