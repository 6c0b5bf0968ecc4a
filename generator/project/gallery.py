"""Showing the choice of themes and templates."""

from pathlib import Path

from generator.build.gallery import gallery_pdf
from generator.build.outputs import GALLERY
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.diagnostics import Fault, Problem
from generator.safe_write.outputs import write_outputs
from generator.source.discovery import locate


class BrokenDeck(Exception):
    """It has mistakes that no theme or template would fix."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems


def write_gallery(path: Path | None, out: Path) -> Path:
    """With the cards of the deck at `path`, or with samples. Raises BrokenDeck, or a Fault for a file."""
    deck = _deck_at(path) if path else None
    write_outputs(out, None, [(GALLERY.file, gallery_pdf(deck))])
    return out / GALLERY.file


def _deck_at(path: Path) -> Deck:
    deck = read_deck(locate(path))
    if errors := [problem for problem in deck.problems if problem.severity == "error"]:
        raise BrokenDeck(errors)
    if not deck.total:
        raise Fault("no-cards", f"{path} has no cards to show", "add a card, or name no deck to see samples")
    return deck
