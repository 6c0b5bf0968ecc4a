"""The pictures that an activity, layout or theme is chosen from. These run in other processes."""

from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.project.chooser import Example, Kind, chosen, examples
from generator.render.raster import page_jpegs
from generator.source.discovery import Location
from generator.web.problem_views import problem_view
from generator.web.views import Json, data_address

PICTURE_WIDTH = 260


def stored_deck_choices(location: Location, kind: Kind) -> Json:
    return choices_view(read_deck(location), kind)


def choices_view(deck: Deck, kind: Kind) -> Json:
    return {"chosen": chosen(deck, kind), "examples": [_example_view(deck, each) for each in examples(deck, kind)]}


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
