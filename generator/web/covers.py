"""What the home page shows of a deck or class. It is made in another process, and opens no session."""

from itertools import islice
from pathlib import Path

from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.diagnostics import Problems
from generator.project.chooser import card_pdf, plain_job
from generator.project.decks import Project
from generator.source.discovery import locate
from generator.source.submissions import find_submissions
from generator.web.chooser_views import pictures_of
from generator.web.print_panel import panel_choices
from generator.web.views import Json

_DECKS_SHOWN = 3


def deck_cover(path: Path) -> Json:
    (run,) = Project([locate(path)]).check(panel_choices({}))
    result = run.result
    return {
        "title": result.deck.title,
        "count": result.deck.total,
        "errors": result.count("error"),
        "warnings": result.count("warning"),
        "pictures": _first_card(result.deck),
    }


def class_cover(folder: Path) -> Json:
    """Checking its decks could take a minute, so `Readiness` does that afterwards."""
    decks = [deck for deck in find_submissions([folder]).decks if deck.file.is_file()]
    pictures = (picture for deck in decks for picture in _first_card(read_deck(deck)))
    return {"title": folder.name, "pictures": list(islice(pictures, _DECKS_SHOWN))}


def _first_card(deck: Deck) -> list[str]:
    card = next((card for _, card in deck.cards() if card.count), None)
    return pictures_of(card_pdf(plain_job(deck, Problems()), card, with_back=False)) if card else []
