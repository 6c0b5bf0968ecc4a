"""A deck's cards as an activity sees them: each is a row, with a question and its answer."""

import re
from dataclasses import dataclass, replace

from generator.deck.model import Card, Deck
from generator.diagnostics import Position

_LETTER = re.compile(r"^[A-Z][.)] ")


@dataclass(frozen=True, eq=False)
class Side:
    """A question, an answer or a choice: words, a picture, or both. An empty one is false."""

    card: Card
    field: str  # of the card, where it was typed
    text: str = ""  # in card markup
    image: str = ""
    icon: str = ""

    def __bool__(self) -> bool:
        return bool(self.text or self.picture)

    @property
    def picture(self) -> str:
        return self.image or self.icon

    @property
    def typed(self) -> str:
        """For JSON and messages: its words, or else the name of its picture."""
        return self.text or self.picture

    @property
    def position(self) -> Position:
        return self.card.places.value(self.field)


@dataclass(frozen=True, eq=False)
class Row:
    number: int  # from 1, through all the piles
    card: Card
    question: Side
    answer: Side  # empty if the row has none
    choices: tuple[Side, ...]  # a list's choices begin with their letters, like "A. Mars"
    explanation: Side


def rows_of(deck: Deck) -> list[Row]:
    """One for each card that would print, however many copies it has."""
    cards = [card for _, card in deck.cards() if card.count]
    has_answers = any(_text(card, "back") for card in cards)
    return [_row(number, card, has_answers) for number, card in enumerate(cards, 1)]


def without_choices(row: Row) -> Row:
    """With no choices to point at, "B. Mars" is just "Mars"."""
    if not row.choices:
        return row
    choices = {choice.text for choice in row.choices}
    lines = [_LETTER.sub("", line) if line in choices else line for line in row.answer.text.splitlines()]
    return replace(row, answer=replace(row.answer, text="\n".join(lines)), choices=())


def _row(number: int, card: Card, list_has_answers: bool) -> Row:
    front = "name" if _text(card, "name") or not _text(card, "text") else "text"
    question = _text(card, front)
    answer = _text(card, "back")
    choices = _choices(card)
    image = _text(card, "image")
    icon = "" if image else _text(card, "icon")
    picture_field = "image" if image else "icon"
    if not (image or icon):
        sides = Side(card, front, question), Side(card, "back", answer)
    elif question and not list_has_answers and not choices and "?" not in question:
        sides = Side(card, picture_field, "", image, icon), Side(card, front, question)  # name the picture
    elif not question or not answer or "?" in question or choices:
        sides = Side(card, front if question else picture_field, question, image, icon), Side(card, "back", answer)
    else:  # beside a word, its picture would give the answer away
        sides = Side(card, front, question), Side(card, "back", answer, image, icon)
    return Row(number, card, *sides, choices, Side(card, "explanation", _text(card, "explanation")))


def _choices(card: Card) -> tuple[Side, ...]:
    value = card.values.get("choices", "")
    lines = map(str, value) if isinstance(value, tuple) else str(value).splitlines()
    return tuple(Side(card, "choices", line.strip()) for line in lines if line.strip())


def _text(card: Card, field: str) -> str:
    return str(card.values.get(field, "")).strip()
