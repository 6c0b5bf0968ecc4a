"""Every place in a deck, outside the card itself, that uses a card's name."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from generator.deck.model import Deck
from generator.diagnostics import quoted
from generator.edit.mentions import NameChange
from generator.edit.open_files import OpenFiles
from generator.edit.roster import written_id
from generator.source.nodes import Mapping, Node, Scalar, Sequence, scalars
from generator.source.schema import Entries

# What is typed under these keys is a name of something else, or is never printed.
_NOT_PROSE = ("count", "type", "icon", "image", "template", "effects", "id", "color", "pile", "size", "columns")
_PRINTED_SETTINGS = {
    "subtitle": "the subtitle",
    "back": "the backs",
    "values": "the shared values",
    "fields": "the fields' labels",
    "stat_sheets": "the stat sheets",
}


class Use(NamedTuple):
    place: str  # like "the rulebook"
    change: Callable[[OpenFiles], None]


class RulebookFile(NamedTuple):
    path: str
    text: str


def name_uses(deck: Deck, rulebook: RulebookFile, names: NameChange) -> list[Use]:
    uses = [*_on_cards(deck, names), *_in_settings(deck, names), *_in_checks(deck, names), *_in_deal(deck, names)]
    text = names.in_rulebook(rulebook.text)
    if text != rulebook.text:
        uses.insert(0, Use("the rulebook", lambda files: files.rewrite(rulebook.path, text)))
    return uses


def _on_cards(deck: Deck, names: NameChange) -> Iterator[Use]:
    for _, card in deck.written_cards():
        place = f"the card {quoted(written_id(card) if card.pattern else card.name or card.id)}"
        for entries in card.with_twins:
            assert isinstance(entries.node, Mapping)
            for key, (_, node) in entries.node.entries.items():  # its own, and not those that `like` brought
                field = key.strip().lower()
                if field == "like":
                    yield from _changed(place, node, names.in_name)
                elif field not in ("name", *_NOT_PROSE):
                    yield from _changed(place, node, names.in_prose)


def _in_settings(deck: Deck, names: NameChange) -> Iterator[Use]:
    for key, place in _PRINTED_SETTINGS.items():
        node = deck.entries.node_of(key)
        is_list_of_fields = key == "fields" and isinstance(node, Sequence)
        if node and not is_list_of_fields:
            yield from _in_tree(place, node, names)
    for pile in deck.piles:
        if node := pile.entries.node_of("back"):
            yield from _in_tree("the backs", node, names)


def _in_tree(place: str, node: Node, names: NameChange) -> Iterator[Use]:
    if isinstance(node, Scalar):
        yield from _changed(place, node, names.in_prose)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _in_tree(place, item, names)
    else:
        for key, (_, value) in node.entries.items():
            if key.lower() not in _NOT_PROSE:
                yield from _in_tree(place, value, names)


def _in_checks(deck: Deck, names: NameChange) -> Iterator[Use]:
    for check in deck.entries.get("checks", ()):
        if isinstance(check, Scalar):
            yield from _changed("the checks", check, names.in_expression)
            continue
        for key, (_, node) in check.typed.items():
            yield from _changed("the checks", node, names.in_prose if key == "why" else names.in_expression)


def _in_deal(deck: Deck, names: NameChange) -> Iterator[Use]:
    deal = deck.entries.get("deal")
    if not isinstance(deal, Entries):
        return
    for share in deal.values():
        if isinstance(share, Entries):
            for old in share:
                if (new := names.in_name(old)) != old:
                    yield Use("the deal", partial(_rename_key, share.node, old, new))


def _changed(place: str, node: Node, rewrite: Callable[[str], str]) -> Iterator[Use]:
    for scalar in scalars(node):
        if (text := rewrite(scalar.text)) != scalar.text:
            yield Use(place, partial(_replace, scalar, text.strip()))


def _replace(node: Scalar, text: str, files: OpenFiles) -> None:
    files.replace(node, text)


def _rename_key(owner: Node, old: str, new: str, files: OpenFiles) -> None:
    files.yaml_holding(owner).rename(owner, old, new)
