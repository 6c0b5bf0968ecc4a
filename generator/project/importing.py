"""A list that is no deck yet: what Cardpress understands of it, and the files of the deck that it would become."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator.build.run import check_job, start_job
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.deck.to_spreadsheet import spreadsheet_files, warn_of_groups
from generator.diagnostics import Fault, Problem, Problems
from generator.options import NO_ACTIVITY, Choices
from generator.project.chooser import card_pdf, plain_job
from generator.source.discovery import Location, locate
from generator.source.overrides import Overrides
from generator.template.theme import CLASSIC

# What a card names, like a picture or a value, stays as it was typed, and can be fixed once the card is in a deck.
FOUND_LATER = ("missing-file", "unknown-placeholder", "unknown-card", "unknown-icon", "near-miss")
_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
_LONGEST_NAME = 60  # letters, which may take four bytes each


class Import(NamedTuple):
    """A list, and what its user has chosen so far. What is empty is left to the list."""

    file_name: str
    data: bytes
    overrides: Overrides = Overrides()
    title: str = ""
    activity: tuple[str, ...] = ()
    theme: str = ""


@contextmanager
def opened(source: Import) -> Iterator[Deck]:
    """The deck's files are gone afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        name = _NOT_IN_FILE_NAMES.sub(" ", source.file_name)[-_LONGEST_NAME:].strip(". ")
        path = Path(folder) / (name or "cards.txt")
        path.write_bytes(source.data)
        deck = _read(locate(path), source.overrides)
        if source.activity:
            deck = replace(deck, activity=tuple(name for name in source.activity if name != NO_ACTIVITY))
        yield replace(deck, title=source.title or deck.title, theme=source.theme or deck.theme)


def _read(location: Location, overrides: Overrides) -> Deck:
    """Some templates expect headings. Choosing one from a picture must not turn the first card into them."""
    deck = read_deck(location, overrides=replace(overrides, template=""))
    heading_rows = {each.top_row if each.has_headings else None for each in deck.column_uses}
    if len(heading_rows) == 1:
        overrides = replace(overrides, reading=replace(overrides.reading, headings=heading_rows.pop() or "none"))
    return read_deck(location, overrides=overrides) if overrides.template else replace(deck, overrides=overrides)


def problems_of(deck: Deck) -> list[Problem]:
    """All that a check finds, and what a spreadsheet could not keep."""
    lost = Problems()
    warn_of_groups(deck, lost)
    with tempfile.TemporaryDirectory() as out:  # where no print record of another deck is
        checked = check_job(start_job(deck, out, Choices()), None, None)
    return [*checked.problems, *lost.in_order()]


def reading_error(deck: Deck) -> Problem | None:
    """One that would leave something out of the new deck, so that the list itself must be fixed first."""
    errors = [each for each in deck.problems if each.severity == "error" and each.code not in FOUND_LATER]
    return min(errors, key=lambda error: error.code == "no-cards", default=None)  # which follows from any other


def first_cards(deck: Deck, most: int) -> list[bytes]:
    """A PDF of each, with its back if that has words of its own."""
    job = plain_job(deck, Problems())
    cards = islice((card for _, card in job.deck.cards() if card.count), most)
    pdfs = (card_pdf(job, card, with_back="back" in card.values) for card in cards)
    return [pdf for pdf in pdfs if pdf]


def deck_files(source: Import) -> tuple[str, dict[str, bytes]]:
    """The new deck's title, and its files by name. Raises a Fault if the list cannot be read in full."""
    with opened(source) as deck:
        if error := reading_error(deck):
            raise Fault(error.code, error.message, error.hint)
        settings = {
            "title": deck.title,
            "activity": ", ".join(deck.activity),
            "theme": "" if deck.theme == CLASSIC else deck.theme,
        }
        return deck.title, spreadsheet_files(deck, settings)
