"""A deck's problems, as the page is told of them."""

import os
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

from generator.deck.model import Deck
from generator.diagnostics import Problem
from generator.edit.outline import last_line
from generator.web.views import Json

_MOST_PROBLEMS = 200


def problems_view(deck: Deck, problems: Sequence[Problem]) -> list[Json]:
    """Errors first, each with the pile and id of the card in whose lines it lies."""
    cards = list(deck.cards())
    starts = (card.places.start for _, card in cards)
    places = sorted((at.source.path, at.source.sheet, at.line, at.column, index) for index, at in enumerate(starts))
    views = []
    for problem in sorted(problems, key=lambda each: each.severity != "error")[:_MOST_PROBLEMS]:
        views.append(problem_view(deck, problem))
        sheet = (problem.cell or "").rpartition("!")[0]
        index = bisect_right(places, (problem.file, sheet, problem.line or 0, problem.column or 0, len(cards)))
        if index and places[index - 1][:2] == (problem.file, sheet):
            pile, card = cards[places[index - 1][-1]]
            if (problem.line or 0) <= last_line(card):
                views[-1]["card"] = [pile.id, card.id]
    return views


def problem_view(deck: Deck, problem: Problem) -> Json:
    """Without the teacher's own folders in it."""
    folder = str(deck.files.folder)

    def private(text: str) -> str:
        return (
            text.replace(folder + os.sep, "").replace(f"in {folder},", "in the deck's folder,")
            if folder != "."
            else text
        )

    words = {name: private(getattr(problem, name)) for name in ("message", "hint", "detail")}
    file = private(problem.file).replace(os.sep, "/")
    place = {"file": Path(file).name if Path(file).is_absolute() else file, "line": problem.line, "cell": problem.cell}
    return {"severity": problem.severity, "code": problem.code, **words, **place}
