"""Reads a deck into the model, reporting all that is wrong and keeping all that is right."""

import os
from pathlib import Path
from typing import Any

from generator import limits
from generator.art.pictures import Pictures
from generator.deck.cards import CardMaker, check_image
from generator.deck.like import apply_like
from generator.deck.looks import Palette, back_of
from generator.deck.model import Card, Check, Deck, Look, Pile
from generator.deck.piles import PileEntries, PileReader
from generator.deck.placeholders import Placeholders
from generator.deck.schema import CARD, DECK_FILE, FORMAT
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.geometry import CARD_SIZES
from generator.source.discovery import SHEET_ENDINGS, YAML_ENDINGS, Location, locate
from generator.source.files import Files
from generator.source.nodes import Mapping, Node, Scalar, is_blank
from generator.source.repair import read_yaml
from generator.source.schema import Entries


def load_deck(path: str | os.PathLike[str]) -> Deck:
    """Read the deck in a folder or file. What is wrong with it is in the deck's `problems`; nothing is raised."""
    return read_deck(locate(Path(path)))


def read_deck(location: Location, kept_looks: dict[str, Look] | None = None, files: Files | None = None) -> Deck:
    problems, files = Problems(), files or location.files()
    entries = None
    with problems.at(Position(Source(str(location.file)))):
        entries = _read_settings(location, files, problems)
    return _deck(location, files, entries, problems, kept_looks)


def empty_deck(location: Location) -> Deck:
    return _deck(location, location.files(), None, Problems(), None)


def _deck(
    location: Location, files: Files, settings: Entries | None, problems: Problems, kept_looks: dict[str, Look] | None
) -> Deck:
    pictures = Pictures(files)
    entries = Entries(Scalar(Source(str(location.file)), 0, 1, "")) if settings is None else settings
    reader = PileReader(files, problems, entries.node.source.text)
    values = _values(entries, problems)
    declared_types, declared_fields = entries.get("types", {}), fields_declared_in(entries, problems)
    maker = CardMaker(values, declared_types, declared_fields, pictures, problems)
    made: list[tuple[PileEntries, tuple[Card, ...]]] = []
    with problems.at(entries.key_at("piles" if "piles" in entries else "cards")):
        gathered = reader.piles(entries) if settings is not None else []
        apply_like({pile.id: pile.cards for pile in gathered}, problems)
        made = _within_print_limit([(pile, maker.cards(pile.cards)) for pile in gathered], problems)
    title = entries.get("title") or reader.sheet_title or _as_title(locate(location.path).name)
    _check_best_with(entries, problems)
    if files.loose and files.has("rulebook.md") and "rulebook" not in entries:
        message = "the rulebook.md beside this file is not printed, since a single file gets only what it names"
        hint = f'add a deck.yaml with the line "cards: {location.file.name}", or rename a YAML deck to deck.yaml'
        problems.note("not-printed", message, hint, Position(entries.node.source))
    backs = [owner.get("back", {}) for owner in (entries, *(pile.settings for pile, _ in made))]
    palette = Palette([*declared_types.values(), *backs], kept_looks)
    types = {
        name: palette.look(declared_types.get(name, {}), f"type {name.casefold()}") for name in maker.types.values()
    }
    return Deck(
        title=title,
        piles=_piles(made, entries, title, palette, Placeholders({}, values, problems), pictures, problems),
        players=entries.get("players"),
        card_size=entries.get("card_size", CARD_SIZES["poker"]),
        values=values,
        types=types,
        automatic_looks=palette.given,
        fields=maker.fields(),
        checks=checks_in(entries, problems),
        entries=entries,
        location=location,
        files=files,
        pictures=pictures,
        problems=problems.in_order(),
    )


def _read_settings(location: Location, files: Files, problems: Problems) -> Entries | None:
    if os.path.isdir(location.path) and not os.path.lexists(location.file):  # noqa: PTH112
        raise Fault("no-deck", f"there is no deck in {location.path}", "start one with: cardpress new my-game")
    path = files.find(location.file.name)
    if path.suffix.lower() in SHEET_ENDINGS:
        return _just_cards(Scalar(Source(str(path)), 0, 1, path.name), path.name)
    if not path.name.lower().endswith((*YAML_ENDINGS, ".rtf")):
        hint = "name a deck's folder, a .yaml file, or a spreadsheet saved as xlsx, ods, xls or CSV"
        raise Fault("wrong-file", f"{quoted(path.name)} is not a deck", hint)
    root = read_yaml(files.read_source(path, problems), problems)
    if root is None or _is_too_new(root, problems):
        return None
    read = Entries(root) if is_blank(root) else DECK_FILE.read(root, "a deck", problems)
    if isinstance(read, list):
        return _just_cards(root, read)
    return read if isinstance(read, Entries) else None


def _just_cards(node: Node, cards: object) -> Entries:
    entries = Entries(node)
    entries["cards"], entries.typed["cards"] = cards, (Scalar(node.source, node.line, node.column, "cards"), node)
    return entries


def _is_too_new(root: object, problems: Problems) -> bool:
    """Looked at before all else, since a newer format's keys would only give misleading errors."""
    node = root.get("format") if isinstance(root, Mapping) else None
    if isinstance(node, Scalar) and node.text.isdecimal() and int(node.text[:9]) > FORMAT:
        message = f"this deck is in format {node.text[:9]}, but this Cardpress knows formats only up to {FORMAT}"
        problems.error("newer-format", message, "install a newer Cardpress", node.position)
        return True
    return False


def _as_title(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] if word.islower() else word for word in words) or name


def _values(entries: Entries, problems: Problems) -> dict[str, Any]:
    nodes = entries.get("values", {})
    placeholders = Placeholders(nodes, {}, problems)
    values = {name: placeholders.value(name) for name in nodes}
    if placeholders.characters > limits.DECK_CHARACTERS:
        message = f"the values hold more than the limit of {limits.DECK_CHARACTERS:,} characters"
        problems.error("limit", message, "use fewer or shorter values", entries.key_at("values"))
    return values


def fields_declared_in(entries: Entries, problems: Problems) -> dict[str, Entries]:
    declared = entries.get("fields", {})
    fields = dict.fromkeys(declared, Entries(entries.node)) if isinstance(declared, list) else dict(declared)
    for name in [name for name in fields if name.lower() in CARD.keys]:
        at = declared.key_at(name) if isinstance(declared, Entries) else entries.key_at("fields")
        message = f"{quoted(name)} is one of every card's keys, not a field of your own"
        problems.error("bad-value", message, "remove it from fields:", at)
        del fields[name]
    return fields


def _within_print_limit(
    made: list[tuple[PileEntries, tuple[Card, ...]]], problems: Problems
) -> list[tuple[PileEntries, tuple[Card, ...]]]:
    cards = [card for _, cards in made for card in cards]
    if (total := sum(card.count for card in cards)) <= limits.PRINTED_CARDS:
        return made
    message = f"this deck would print {total:,} cards; the limit is {limits.PRINTED_CARDS:,}"
    problems.error("limit", message, "lower the counts", max(cards, key=lambda card: card.count).entries.at("count"))
    return []


def _piles(
    made: list[tuple[PileEntries, tuple[Card, ...]]],
    deck: Entries,
    deck_title: str,
    palette: Palette,
    placeholders: Placeholders,
    pictures: Pictures,
    problems: Problems,
) -> tuple[Pile, ...]:
    def back_settings(owner: Entries) -> dict[str, Any]:
        back = owner.get("back")
        if back:
            check_image(back, pictures, problems)
        words = {name: placeholders.text(back.node_of(name)) for name in ("title", "subtitle") if back and name in back}
        return {**(back or {}), **words}

    shared = back_settings(deck)
    shared_back = back_of(shared, deck_title, deck.get("subtitle", ""), Palette([]).look({"icon": "card-random"}))
    piles = []
    for pile, cards in made:
        title = pile.settings.get("title") or _as_title(pile.title)
        own = back_settings(pile.settings)
        look = palette.look({**(shared if len(made) == 1 else {}), **own, **pile.settings}, f"pile {pile.id}")
        has_own_back = own or (len(made) > 1 and "back" not in deck)
        back = back_of(shared | own, title, deck_title, look) if has_own_back else shared_back
        piles.append(Pile(pile.id, title, cards, look, back, pile.settings, pile.complete))
    return tuple(piles)


def _check_best_with(entries: Entries, problems: Problems) -> None:
    players, best = entries.get("players", range(1, limits.PLAYERS + 1)), entries.get("best_with")
    if best is not None and best not in players:
        message = f"the game is for {players[0]} to {players[-1]} players, so it cannot be best with {best}"
        problems.error("bad-value", message, "change best_with or players", entries.at("best_with"))


def checks_in(entries: Entries, problems: Problems) -> tuple[Check, ...]:
    checks = []
    for check in entries.get("checks", ()):
        if isinstance(check, Scalar):
            checks.append(Check(check.text.strip(), "", check.position))
        elif "check" in check:
            checks.append(Check(check["check"], check.get("why", ""), check.at("check")))
        elif "check" not in check.typed:
            hint = 'add a line like check: count("Rope") == 4'
            problems.error("bad-expression", "there is nothing to check here", hint, check.node.position)
    return tuple(checks)
