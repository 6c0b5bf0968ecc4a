"""Gathers each pile's entries, from the deck file or from the file that it names."""

from dataclasses import dataclass

from generator import limits
from generator.deck.schema import CARD, CARD_LIST
from generator.diagnostics import Fault, Problems, quoted
from generator.source.discovery import YAML_ENDINGS
from generator.source.files import Files
from generator.source.nodes import Mapping, Node, Scalar, Sequence
from generator.source.shapes import Entries
from generator.source.yaml_nodes import read_yaml


@dataclass
class PileEntries:
    id: str
    settings: Entries
    cards: list[Entries]
    complete: bool


def gather_piles(deck: Entries, files: Files, problems: Problems) -> list[PileEntries]:
    """Raises a Fault if there are too many cards."""
    if "cards" in deck.typed and "piles" in deck.typed:
        message = "a deck has either cards: or piles:, but this one has both"
        problems.error("cards-and-piles", message, "move these cards into a pile of their own", deck.key_at("cards"))
    elif "cards" not in deck.typed and "piles" not in deck.typed:
        hint = 'add a line "cards:", and under it a line like "  - name: Rope" for each card'
        problems.error("no-cards", "this deck has no cards", hint, deck.node.position)
    piles = [_pile("cards", _only_cards(deck, "cards"), files, problems)] if "cards" in deck.typed else []
    declared = deck.get("piles", {})
    for name, pile in declared.items():
        settings = pile if isinstance(pile, Entries) else _only_cards(declared, name)
        settings.node = declared.typed[name][0]
        piles.append(_pile(name, settings, files, problems))
        check_number_of_cards(sum(len(pile.cards) for pile in piles))
    return piles


def check_number_of_cards(number: int) -> None:
    if number > limits.DIFFERENT_CARDS:
        message = f"this deck has more than the limit of {limits.DIFFERENT_CARDS:,} different cards"
        raise Fault("limit", message, "split it into smaller decks")


def _only_cards(owner: Entries, name: str) -> Entries:
    """The settings of a pile that is given as nothing but its cards."""
    settings = Entries(owner.typed[name][0])
    settings.typed["cards"] = owner.typed[name]
    if name in owner:
        settings["cards"] = owner[name]
    return settings


def _pile(name: str, settings: Entries, files: Files, problems: Problems) -> PileEntries:
    node, listed = settings.node_of("cards"), settings.get("cards")
    if node is None or listed in ([], ""):
        if not (isinstance(node, Sequence) and node.items):
            hint = 'add "cards:", and under it a line like "- name: Rope" for each card'
            problems.error("no-cards", "there are no cards here", hint, settings.node.position)
        return PileEntries(name, settings, [], complete=False)
    if isinstance(listed, str):
        file, node, listed = listed, None, None
        with problems.at(settings.at("cards")):
            node = _card_file(file, files, problems)
            listed = CARD_LIST.read(node, quoted(file), problems) if node else None
    check_number_of_cards(len(listed or ()))
    cards = [card if isinstance(card, Entries) else _named(card, problems) for card in listed or ()]
    complete = isinstance(node, Sequence) and len(node.items) == len(cards)
    counted = all("count" in card or "count" not in card.typed for card in cards)
    return PileEntries(name, settings, cards, complete and counted)


def _card_file(name: str, files: Files, problems: Problems) -> Node | None:
    path = files.find(name)
    if path.suffix.lower() not in YAML_ENDINGS:
        raise Fault("wrong-file", f"cards cannot be read from {quoted(name)}", "name a YAML file with a list of cards")
    return read_yaml(files.read_source(path), problems)


def _named(name: Scalar, problems: Problems) -> Entries:
    """A bare "- Rope" is a card with just a name."""
    key = Scalar(name.source, name.line, name.column, "name")
    entries: Entries = CARD.read(Mapping(name.source, name.line, name.column, {"name": (key, name)}), "", problems)
    return entries
