"""From a layout problem back to where its cause was typed, by the paths that its box read."""

from pathlib import Path
from typing import NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.deck.places import Places
from generator.diagnostics import Position
from generator.expressions.data import NamePath, Namespace
from generator.layout.problems import LayoutProblem
from generator.source.nodes import scalars
from generator.template.reading import BUNDLED_TEMPLATES


class Cause(NamedTuple):
    position: Position
    is_on_card: bool
    detail: str = ""


class _Setting(NamedTuple):
    """A setting of a card, a pile or the deck."""

    places: Places
    name: str


def trace(problem: LayoutProblem, deck: Deck, pile: Pile, card: Card, placed: Namespace) -> Cause | None:
    """None if the cause is the template itself. `placed` has the card's fields by their places."""
    origin = problem.box.origin
    paths = [_unplaced(path, placed) for path in (*origin.paths, *origin.loop_paths)]
    fields = [path[1] for path in paths if path[0] == "card" and len(path) > 1]
    if ("card",) in paths:
        fields.append("name")  # which is what a whole card prints as
    fields = [name for name in fields if name in card.places]
    settings = [setting for path in paths for setting in _settings_behind(path, deck, pile)]

    if problem.characters and (cause := _trace_characters(problem.characters, card, fields, settings)):
        return cause

    # The box as a whole is at fault: the longest field is the one to shorten.
    if fields:
        longest = max(fields, key=lambda name: len(str(card.values.get(name, ""))))
        is_in_loop = bool(origin.loop_paths)  # only there does a field print with its label or badge
        wording = _long_wording(longest, deck, card) if is_in_loop else None
        return Cause(wording or card.places.value(longest), is_on_card=not wording)
    file = Path(origin.position.source.path)
    if problem.fault.code == "box-overflow" and file.parent == BUNDLED_TEMPLATES:
        return Cause(card.places.start, is_on_card=True)  # the user cannot fix a bundled template
    for places, name in settings:
        if at := places.part(name, problem.box.content.strip()):
            return Cause(at, is_on_card=False)
    shows_pile_title = _Setting(pile.places, "title") in settings
    if shows_pile_title and pile.title and (problem.characters or problem.box.content) in pile.title:
        return Cause(pile.places.value("title"), is_on_card=False)  # with no title of its own, a pile's id is printed
    typed = [setting for setting in settings if setting.name in setting.places]
    if typed and not problem.characters:
        return Cause(typed[0].places.value(typed[0].name), is_on_card=False)
    if problem.fault.code == "cut-off" and file.is_relative_to(BUNDLED_TEMPLATES):
        return Cause(deck.template_of(pile, card).position, is_on_card=False)  # the template does not suit the shape
    if problem.fault.code == "box-overflow" and file.is_relative_to(BUNDLED_TEMPLATES):
        return Cause(card.places.start, is_on_card=True)  # a bundled theme's box, with no setting to shorten
    return None


def _unplaced(path: NamePath, placed: Namespace) -> NamePath:
    """The card's own path for one like placed.corner.value."""
    if path[0] == "placed" and len(path) > 1 and isinstance(field := placed.get(path[1]), Namespace):
        return field.path
    return path


def _long_wording(name: str, deck: Deck, card: Card) -> Position | None:
    """Where the field's badge or label was typed, if that is most of what it prints."""
    if name not in deck.fields:
        return None
    value = str(card.values[name])
    if name not in card.badges:
        label = deck.fields[name].label
        return deck.places.part("fields", label) if len(label) > len(value) else None
    if len(card.badges[name]) <= 2 * len(value):
        return None
    typed = (scalar for node in card.places.sources(name) for scalar in scalars(node))
    return max(typed, key=lambda scalar: len(scalar.text)).position


def _trace_characters(characters: str, card: Card, fields: list[str], settings: list[_Setting]) -> Cause | None:
    """Which of the values that the box read holds these characters."""
    found = {name: at for name in fields if (at := card.places.part(name, characters))}
    for name, position in found.items():
        if _is_typed_on_card(characters, card, name):
            return Cause(position, is_on_card=True)
    for places, name in settings:
        if at := places.part(name, characters):
            return Cause(at, is_on_card=False)
    if not found:
        return None
    # A placeholder brought them from the deck's values. The editor shows a card's problems beside its fields.
    name, position = next(iter(found.items()))
    detail = f"It comes from the value on line {position.line} of {Path(position.source.path).name}."
    return Cause(card.places.value(name), is_on_card=True, detail=detail)


def _is_typed_on_card(characters: str, card: Card, name: str) -> bool:
    """In this field or its name, or in another field of the card that a placeholder fills into it."""
    names = (name, *card.uses.get(name, ()), *card.badge_uses.get(name, ()))
    nodes = [card.places.sources(each)[0] for each in names if each in card.places]
    texts = [scalar.text for node in nodes for scalar in scalars(node)]
    return characters.lower() in name or any(characters in text for text in texts)


def _settings_behind(path: NamePath, deck: Deck, pile: Pile) -> list[_Setting]:
    """The settings of the pile and the deck that a path's value may come from, the one that wins first."""
    pile_title = [_Setting(pile.places, "title")]
    deck_title = [_Setting(deck.places, "title")]
    backs = [_Setting(pile.places, "back"), _Setting(deck.places, "back")]
    match path:
        case ("deck",):
            return deck_title
        case ("deck", name, *_):
            return [_Setting(deck.places, name)]
        case ("pile",) | ("pile", "title" | "id"):
            return pile_title
        case ("pile", name, *_):
            return [_Setting(pile.places, name)]
        case ("back", "title" | "subtitle"):
            return [*backs, *pile_title, *deck_title, _Setting(deck.places, "subtitle")]
        case ("back", *_):
            return backs
        case ("values",):
            return [_Setting(deck.places, "values")]
        case ("values", name, *_):
            return [_Setting(deck.value_places, name)]
        case ("copies" | "set",):
            return [_Setting(deck.places, "words")]
        case ("fields",) | ("placed", *_):
            return [_Setting(deck.places, "fields")]  # for their labels
        case ("card", "type", *_):
            return [_Setting(deck.places, "types")]
    return []
