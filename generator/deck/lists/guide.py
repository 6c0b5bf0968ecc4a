"""What is known about a list before it is read."""

from typing import NamedTuple

from generator.source.reading import Reading

STUDY = "study"  # the template for questions and answers


class Guide(NamedTuple):
    """What the deck and its user have said about a list."""

    reading: Reading
    keeps_fields: bool = False  # the deck relies on the columns' names, so sides are not guessed
    template: str = ""  # if one is chosen
    has_own_template: bool = False  # the deck has a file of that name, which may expect anything
    prefers_plain: bool = False  # a deck file names the list, or it was printed as plain cards
