"""The choices in the Design tab's menus, in everyday words."""

import json
from collections.abc import Iterable
from functools import cache
from typing import get_args

from generator import geometry, options
from generator.deck.format import Shape
from generator.deck.model import Deck
from generator.edit.design.controls import Menu
from generator.games.catalog import game_names
from generator.project.chooser import LAYOUT_TITLES
from generator.source.files import Files
from generator.template.library import Library
from generator.template.reading import BUNDLED_TEMPLATES
from generator.template.theme import Theme, theme_names

_ROUND_WIDTHS_MM = (20, 25, 30, 40, 50, 60, 80)


def _named(names: Iterable[str]) -> dict[str, str]:
    return {name: name.replace("-", " ").replace("_", " ").capitalize() for name in names}


SHAPES = _named(get_args(Shape))
ROUND_SHAPES = {shape: words for shape, words in SHAPES.items() if shape != "rectangle"}
ACTIVITIES = {options.NO_ACTIVITY: "Just the cards"} | _named(options.ACTIVITIES)
PAPERS = _named(geometry.PAPERS)
BETTER = {"higher": "Higher is better", "lower": "Lower is better"}
PLACES = {
    "corner": "In the top corner",
    "left": "Bottom left",
    "right": "Bottom right",
    "badge": "On a badge",
    "line": "On a line of its own",
    "table": "In the table of stats",
    "list": "In the list of words",
    "rarity": "As the rarity",
    "number": "As the card's number",
    "rank": "As the rank",
    "suit": "As the suit",
}


def themes(deck: Deck) -> Menu:
    return _named(theme_names(deck.files))


def layouts(deck: Deck) -> Menu:
    names = Library(deck.files, Theme()).card_templates() if deck.files.names_in("templates") else _bundled_layouts()
    return {name: LAYOUT_TITLES.get(name, words) for name, words in _named(names).items()}


@cache
def _bundled_layouts() -> list[str]:
    """Finding them reads every template, which is too slow to do at each save."""
    return Library(Files(BUNDLED_TEMPLATES, loose=True), Theme()).card_templates()


def games() -> Menu:
    return {name: words.title() for name, words in _named(game_names()).items()}


def sizes(shape: Shape) -> Menu:
    if shape != "rectangle":
        return {f"{width}mm": f"{width} mm across" for width in _ROUND_WIDTHS_MM}
    return {
        name: f"{name.title()}, {size.width / geometry.MM:.0f} × {size.height / geometry.MM:.0f} mm"
        for name, size in geometry.CARD_SIZES.items()
    }


def things_to_count(deck: Deck) -> Menu:
    """The expressions that a check can compare."""
    names = dict.fromkeys(card.name for _, card in deck.cards() if card.name)
    numbers = [name for name, value in deck.values.items() if isinstance(value, int | float) and name.isidentifier()]
    piles = [pile for pile in deck.piles if pile.title]
    return {
        "deck.total": "the number of all cards",
        **{f"count(type={_text(name)})": f"the number of {name} cards" for name in deck.types},
        **{f"count(pile={_text(pile.id)})": f"the number of cards in the {pile.title} pile" for pile in piles},
        **{f"values.{name}": f"the value {name}" for name in numbers},
        **{f"count({_text(name)})": f"the number of “{name}”" for name in names},
    }


def _text(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)
