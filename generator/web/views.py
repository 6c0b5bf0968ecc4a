"""A deck and its problems, as the page is told of them."""

import base64
import os
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Problem
from generator.edit.cards import fields_of
from generator.edit.outline import (
    expected_total,
    is_in_workbook,
    last_line,
    list_fields,
    settings_version,
    tools_version,
)
from generator.edit.workspace import Snapshot
from generator.naming import digest

Json = dict[str, Any]
_MOST_PROBLEMS = 200


def deck_view(snapshot: Snapshot) -> Json:
    deck = snapshot.deck
    looks = digest(tools_version(snapshot), settings_version(deck), repr(deck.types), repr(deck.fields))
    piles = {pile: _pile_view(deck, pile) for pile in deck.piles}
    pile_looks = {pile: digest(looks, repr((pile.title, pile.look, pile.template))) for pile in piles}
    for key, (pile, card) in snapshot.cards.items():
        piles[pile]["cards"].append(_card_view(key, card, pile_looks[pile]))
    return {
        "title": deck.title,
        "identity": digest(str(deck.location.file.resolve())),
        "total": deck.total,
        "landscape": deck.card_size.landscape,
        "piles": list(piles.values()),
        "types": list(deck.types),
        "fields": {name: field.label for name, field in deck.fields.items()},
    }


def _pile_view(deck: Deck, pile: Pile) -> Json:
    return {
        "id": pile.id,
        "title": pile.title or "Cards",
        "total": pile.total,
        "expected": expected_total(deck, pile),
        "workbook": is_in_workbook(pile),
        "back": digest(repr(pile.back)),
        "cards": [],
    }


def _card_view(key: str, card: Card, pile_look: str) -> Json:
    return {
        "key": key,
        "id": card.id,
        "name": card.name or card.id[:60],
        "count": card.count,
        "fields": fields_of(card),
        "lists": list_fields(card),
        "look": digest(pile_look, card.name, str(card.count), repr(card.fields)),
    }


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


def data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
