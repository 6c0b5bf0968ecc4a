"""The cards in a list that someone uploads or pastes. These run in other processes."""

import tempfile
from pathlib import Path
from typing import NamedTuple

from generator.deck.load import load_deck
from generator.deck.model import Card
from generator.diagnostics import Fault, Problem, quoted
from generator.edit.cards import fields_of
from generator.project.importing import FOUND_LATER
from generator.source.decoding import OFFICE_STARTS
from generator.source.discovery import WORKBOOK_ENDINGS
from generator.source.lists import LIST_ENDINGS
from generator.web.hints import editor_hint


class SentList(NamedTuple):
    cards: list[dict[str, str]]
    notes: list[str]  # what the reader had to say about them
    understood: list[str]


def uploaded_list(name: str, data: bytes, pile: str) -> SentList:
    ending = Path(name).suffix.lower()
    if ending not in LIST_ENDINGS:
        ending = WORKBOOK_ENDINGS[0] if data.startswith(OFFICE_STARTS) else ".csv"
    return _read(f"cards{ending}", data, name, pile, f"nothing was replaced, because of {quoted(name)}: ")


def pasted_list(text: str, pile: str) -> SentList:
    """A .txt file is read by its contents alone, whatever kind of list it holds."""
    return _read("cards.txt", text.encode("utf-8-sig", errors="replace"), "your list", pile, "")


def _read(file_name: str, data: bytes, shown_name: str, pile: str, refusal: str) -> SentList:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / file_name
        path.write_bytes(data)
        deck = load_deck(path)
    problems = [problem for problem in deck.problems if problem.code not in FOUND_LATER and not is_said_twice(problem)]
    notes = [_place(problem) + problem.message.replace(file_name, shown_name) for problem in problems]
    errors = [(problem, words) for problem, words in zip(problems, notes, strict=True) if problem.severity == "error"]
    if errors:
        problem, words = min(errors, key=lambda error: error[0].code == "no-cards")  # which follows from any other
        raise Fault(problem.code, refusal + words, editor_hint(problem.hint))
    piles = [each for each in deck.piles if each.id.casefold() == pile.casefold() or len(deck.piles) == 1]
    if not piles:
        message = f"{quoted(shown_name)} has several sheets or piles, and none is called {quoted(pile)}"
        raise Fault("unknown-pile", message, "rename the right one, or send it alone")
    understood = [line.replace(file_name, shown_name) for line in deck.understood]
    return SentList([_fields(card) for card in piles[0].cards], notes, understood)


def is_said_twice(problem: Problem) -> bool:
    """The line that says what was understood has this too."""
    return problem.severity == "note" and problem.code == "columns" and problem.message.startswith("took ")


def _place(problem: Problem) -> str:
    if problem.cell:
        return f"{problem.cell}: "
    return f"line {problem.line}: " if problem.line else ""


def _fields(card: Card) -> dict[str, str]:
    """A quiz's choices become lines of text, which a form and a CSV file can both hold."""
    lists = {name: "\n".join(map(str, value)) for name, value in card.fields.items() if isinstance(value, list)}
    return ({"name": ""} if "name" in card.places else {}) | fields_of(card) | lists
