"""Reads a deck's main file, whatever its kind."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.deck.assemble import Assembler
from generator.deck.model import Deck
from generator.deck.piles import is_card_list
from generator.deck.schema import DECK_FILE, FORMAT
from generator.deck.settings import Look
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.source import nodes
from generator.source.discovery import YAML_ENDINGS, Location, locate, search
from generator.source.files import Files
from generator.source.nodes import Node, Scalar, is_blank
from generator.source.overrides import Overrides, take_overrides
from generator.source.repair import read_yaml
from generator.source.schema import Entries


def load_deck(path: str | os.PathLike[str], **overrides: Any) -> Deck:
    """Read the deck in a folder or file. What is wrong with it is in the deck's `problems`; nothing is raised.

    Overrides are those of `cardpress build`: template="study", headings="none", front="B", columns={"count": "Stock"}.
    A bad one raises ValueError, and an unknown one TypeError.
    """
    given = take_overrides(overrides)
    if overrides:
        raise TypeError(f"load_deck() has no keyword {min(overrides)!r}")
    return read_deck(locate(Path(path)), overrides=given)


def read_deck(
    location: Location,
    kept_looks: Mapping[str, Look] | None = None,
    files: Files | None = None,
    overrides: Overrides | None = None,
) -> Deck:
    problems = Problems()
    files = files or location.files()
    entries = None
    with problems.at(Position(Source(str(location.file)))):
        entries = _read_settings(location, files, problems)
    return Assembler(location, files, entries, problems, overrides or Overrides()).deck(kept_looks)


def empty_deck(location: Location) -> Deck:
    return Assembler(location, location.files(), None, Problems(), Overrides()).deck()


def _read_settings(location: Location, files: Files, problems: Problems) -> Entries | None:
    if os.path.isdir(location.path) and not os.path.lexists(location.file):  # noqa: PTH112
        inside = next(search(location.path), None)
        hint = f"name one deck, like {inside.path}" if inside else "start one with: cardpress new my-game"
        raise Fault("no-deck", f"there is no deck in {location.path}", hint)
    path = files.find(location.file.name)
    if is_card_list(path):
        return _just_cards(Scalar(Source(str(path)), 0, 1, path.name), path.name)
    if not path.name.lower().endswith((*YAML_ENDINGS, ".rtf")):
        hint = "name a deck's folder, a .yaml file, a spreadsheet (xlsx, ods, xls, CSV) or a list (txt, md, docx, JSON)"
        raise Fault("wrong-file", f"cards cannot be read from a file like {quoted(path.name)}", hint)
    root = read_yaml(files.read_source(path, problems), problems)
    if root is None or _is_too_new(root, problems):
        return None
    read = Entries(root) if is_blank(root) else DECK_FILE.read(root, "a deck", problems)
    if isinstance(read, list):
        return _just_cards(root, read)
    return read if isinstance(read, Entries) else None


def _just_cards(node: Node, cards: object) -> Entries:
    entries = Entries(node)
    entries["cards"] = cards
    entries.typed["cards"] = (Scalar(node.source, node.line, node.column, "cards"), node)
    return entries


def _is_too_new(root: object, problems: Problems) -> bool:
    """Looked at before all else, since a newer format's keys would only give misleading errors."""
    node = root.get("format") if isinstance(root, nodes.Mapping) else None
    if isinstance(node, Scalar) and node.text.isdecimal() and int(node.text[:9]) > FORMAT:
        message = f"this deck is in format {node.text[:9]}, but this Cardpress knows formats only up to {FORMAT}"
        problems.error("newer-format", message, "install a newer Cardpress", node.position)
        return True
    return False
