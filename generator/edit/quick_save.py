"""Saves typing on one card by reading back only that card's lines, where nothing else in the deck can be affected."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.deck.swapped_card import with_card_swapped
from generator.diagnostics import Fault, Problems, Source
from generator.edit.yaml_file import YamlFile
from generator.source import nodes
from generator.source.nodes import Node, as_typed
from generator.source.repair import LINE_END, read_yaml

_ANCHOR = re.compile(r"&(?<!\w&)\S")  # through one, a card's lines can count somewhere else too
_DASH = re.compile(r"( *)- +")
_NUMBER = re.compile(r" #[0-9]+$")  # that tells cards of one name apart


@dataclass(frozen=True)
class CardLines:
    """A deck's file, cut so that each card which stands alone is a piece of its own."""

    pieces: list[bytes]
    places: Mapping[str, int]  # of those cards' pieces, by key
    line_end: str

    @property
    def data(self) -> bytes:
        return b"".join(self.pieces)


class QuickSave(NamedTuple):
    lines: CardLines
    deck: Deck  # its values are right, but its positions and problems are those from before
    card: Card


def card_lines(deck: Deck, cards: Mapping[str, tuple[Pile, Card]], data: bytes) -> CardLines | None:
    """None unless the deck is all in this one file, in UTF-8, without anchors or typos that were read past."""
    source = deck.entries.node.source
    text = source.text
    is_one_file = all(card.entries.node.source is source for _, card in cards.values())
    is_plain = isinstance(deck.entries.node, nodes.Mapping) and source.as_typed is None and not _ANCHOR.search(text)
    line_end = LINE_END.search(text)
    encoded = text.encode()
    if not (is_one_file and is_plain and line_end and data.endswith(encoded)):
        return None
    pieces = [data[: len(data) - len(encoded)]]  # its byte order mark
    places = {}
    done = 0
    for key, card in _standing_alone(cards):
        span = _span(card.entries.node)
        if span and span.start >= done:
            pieces += (text[done : span.start].encode(), text[span].encode())
            places[key] = len(pieces) - 1
            done = span.stop
    return CardLines([*pieces, text[done:].encode()], places, line_end[0])


def quick_save(
    lines: CardLines, deck: Deck, key: str, pile: Pile, card: Card, changes: Mapping[str, str]
) -> QuickSave | None:
    """None if the whole deck must be read. That is also what explains a refusal."""
    if key not in lines.places:
        return None
    heading = f"cards:{lines.line_end}".encode()
    old = heading + lines.pieces[lines.places[key]]
    old_node = _only_card(old, deck)
    if not old_node or as_typed(old_node) != as_typed(card.entries.node):
        return None
    try:
        file = YamlFile(old)
        for name, value in changes.items():
            file.set(old_node, name, value)
    except Fault:
        return None
    new_node = _only_card(file.data, deck)
    if not new_node or not file.data.startswith(heading):
        return None
    swapped = with_card_swapped(deck, pile, card, new_node)
    if not swapped:
        return None
    pieces = list(lines.pieces)
    pieces[lines.places[key]] = file.data.removeprefix(heading)
    return QuickSave(replace(lines, pieces=pieces), swapped.deck, swapped.card)


def _standing_alone(cards: Mapping[str, tuple[Pile, Card]]) -> Iterator[tuple[str, Card]]:
    """The cards that take nothing from another, give nothing to another, and share their name with none."""
    models = {entries.get("like") for _, card in cards.values() for entries in card.with_twins} - {None}
    names = {key: (pile.id, _NUMBER.sub("", card.id).casefold()) for key, (pile, card) in cards.items()}
    times = Counter(names.values())
    for key, (pile, card) in cards.items():
        is_model = card.entries.get("name") in models or card.entries.get("id") in models
        if not (pile.combine or card.twins or is_model or "like" in card.places or times[names[key]] > 1):
            yield key, card


def _span(card: Node) -> slice | None:
    """From its dash to the next line that is not indented further. A comment before that may become part of a text."""
    text = card.source.text
    start = text.rfind("\n", 0, card.start) + 1
    dash = _DASH.fullmatch(text, start, card.start)
    if not dash:
        return None
    following = re.compile(rf"\n(?= {{0,{len(dash[1])}}}[^\s#])").search(text, start)
    end = following.end() if following else len(text)
    return slice(start, end) if card.end <= end else None


def _only_card(data: bytes, deck: Deck) -> nodes.Mapping | None:
    """None unless it reads without any problem."""
    source = Source(deck.entries.node.source.path, data.decode())
    problems = Problems()
    root = read_yaml(source, problems)
    if problems.in_order() or _ANCHOR.search(source.text) or not isinstance(root, nodes.Mapping):
        return None
    match [value for _, value in root.entries.values()]:
        case [nodes.Sequence(items=[nodes.Mapping() as card])]:
            return card
    return None
