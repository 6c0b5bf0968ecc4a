"""The two ways to settle a type or a field that looks like a typo: fix it, or say that it is meant."""

from collections.abc import Iterator
from functools import partial

from generator.deck.model import Card, Deck
from generator.deck.patterns import Filled
from generator.deck.typos import probably_meant
from generator.diagnostics import closest, quoted
from generator.edit.cards import in_workbook
from generator.edit.changes import on_the_form
from generator.edit.csv_file import CsvFile
from generator.edit.open_files import OpenFiles, Remedy
from generator.source.nodes import Row, Scalar


def near_miss_remedies(deck: Deck, card: Card, field: str) -> Iterator[Remedy]:
    can_change = not in_workbook(card.entries.node)
    can_declare = deck.entries.node.source.cells is None and bool(deck.entries.node.source.text)
    if field == "type":
        meant = closest(card.type, deck.entries.get("types", {}))
        if meant and can_change and not isinstance(card.entries.node_of("type"), Filled):
            done = f"Changed the type {quoted(card.type)} to {quoted(meant)}"
            yield Remedy(f"Change it to {quoted(meant)}", done, partial(_retype, deck, card.type, meant))
        if can_declare:
            done = f"Kept {quoted(card.type)} as a new type"
            yield Remedy("Keep it as a new type", done, partial(_declare, deck, "types", card.type))
    elif meant := probably_meant(field):
        if can_change and meant not in card.entries.typed:
            done = f"Changed the field {quoted(field)} to {quoted(on_the_form(meant))}"
            yield Remedy(f"Change it to {quoted(on_the_form(meant))}", done, partial(_rename, card, field, meant))
        if can_declare:
            done = f"Kept {quoted(field)} as a field"
            yield Remedy("Keep it as my own field", done, partial(_declare, deck, "fields", field))


def _retype(deck: Deck, old: str, new: str, files: OpenFiles) -> None:
    """On every card, since the warning is given only for the first."""
    cards = [card for _, card in deck.cards() if card.type == old and not in_workbook(card.entries.node)]
    nodes = [entries.node_of("type") for card in cards for entries in card.with_twins]
    for node in dict.fromkeys(nodes):  # a card that is `like` another has that one's node
        if isinstance(node, Scalar) and not isinstance(node, Filled):
            files.replace(node, new)


def _rename(card: Card, old: str, new: str, files: OpenFiles) -> None:
    node = card.entries.node
    key, _ = card.entries.typed[old]
    file = files.holding(node)
    if isinstance(file, CsvFile):
        assert isinstance(node, Row)
        file.put(node.heading_row, key.column, new)
    else:
        for entries in card.with_twins:
            file.rename(entries.node, key.text, new)


def _declare(deck: Deck, setting: str, name: str, files: OpenFiles) -> None:
    files.yaml_holding(deck.entries.node).declare(setting, name)
