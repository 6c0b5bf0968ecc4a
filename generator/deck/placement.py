"""Which fields go in which of a template's places: as the deck says, or as their names and values suggest."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import yaml

from generator.deck.model import Card
from generator.deck.settings import Field, Place
from generator.expressions.data import Items
from generator.source.yaml_nodes import LOADER

Placement = Mapping[Place, Sequence[str]]  # for each place, the fields that may go there, the best first

_KNOWN_BY_NAME: tuple[Place, ...] = ("rank", "suit", "rarity", "number")
_LONGEST_INDEX = 4  # characters that can be large in a corner or on a shield
_LONGEST_STAT = 22
_ITEM_ENDS = re.compile(r"[,;|\n，、；](?![0-9]{3}\b)")  # but not the comma in 1,000


def place_fields(fields: Mapping[str, Field], cards: Sequence[Card], offered: Collection[Place]) -> Placement:
    """`cards` share a template, which has the places in `offered`. A field that gets none is left out."""
    values = {name: [str(card.values[name]) for card in cards if name in card.values] for name in fields}
    used = [name for name, field in fields.items() if values[name] and not field.hide]
    placement = {place: [name for name in used if fields[name].place == place] for place in offered}
    free = {name: values[name] for name in used if not fields[name].place}
    worded = {name for card in cards for name in card.badges}  # a bare number would lose the rest of the badge

    def guess(place: Place, names: Iterable[str]) -> None:
        if place in offered and not placement[place]:
            placement[place] = list(names)
            for name in placement[place]:
                del free[name]

    def indexes() -> list[str]:
        return [name for name in free if name not in worded and _fit(free[name], _LONGEST_INDEX)]

    def stats() -> list[str]:
        return [name for name in free if _fit(free[name], _LONGEST_STAT)]

    for place in _KNOWN_BY_NAME:
        guess(place, _named_for(place, stats())[:1])
    if "list" in offered:
        guess("list", _word_lists(free, cards))
    if "table" in offered:  # stats are there to be compared, so they stay together
        guess("corner", _named_for("number", indexes())[:1])
        table = {*placement["table"], *stats()}
        placement["table"] = [name for name in _in_typed_order(cards) if name in table]
        return placement
    for place in ("corner", "left", "right"):
        guess(place, _named_for(place, indexes()))
    for place in ("left", "right"):
        guess(place, [name for name in indexes() if _are_figures(free[name])][:1])
    return placement


def items_of(value: object) -> list[str]:
    """A list's items, or the parts of a text between commas."""
    parts = map(str, value) if isinstance(value, Items) else _ITEM_ENDS.split(str(value))
    return [part.strip() for part in parts if part.strip()]


def plain_words(text: str) -> str:
    """In small letters, with no accents or punctuation."""
    letters = (each for each in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", "".join(letters))))


@cache
def _names() -> dict[str, list[str]]:
    lists = yaml.load(Path(__file__).with_name("place_names.yaml").read_text("utf-8"), LOADER)
    return {place: [plain_words(name) for name in names.split(",")] for place, names in lists.items()}


def _named_for(place: Place, names: Iterable[str]) -> list[str]:
    known = _names()[place]
    found = [name for name in names if plain_words(name) in known]
    return sorted(found, key=lambda name: known.index(plain_words(name)))


def _in_typed_order(cards: Sequence[Card]) -> list[str]:
    """The fullest cards decide, so that an empty cell in the first row moves no column."""
    fullest_first = sorted(cards, key=lambda card: -len(card.values))
    return list(dict.fromkeys(name for card in fullest_first for name in card.values))


def _fit(values: Iterable[str], longest: int) -> bool:
    return all(len(value) <= longest and "\n" not in value for value in values)


def _are_figures(values: Iterable[str]) -> bool:
    return all(any(map(str.isdigit, value)) for value in values)


def _word_lists(free: Mapping[str, Sequence[str]], cards: Sequence[Card]) -> list[str]:
    """Fields named as forbidden words, or else numbered ones, or else the first that holds lists."""
    named = [name for name in free if any(word in plain_words(name) for word in _names()["list"])]
    numbered = [name for name in free if name[-1].isdigit()]
    lists = [name for name in free if any(len(items_of(card.values.get(name, ""))) > 1 for card in cards)]
    words = [name for name in free if not _are_figures(free[name])]
    return named or numbered or lists[:1] or words
