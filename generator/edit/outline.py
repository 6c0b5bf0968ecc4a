"""What the editor shows of how a deck was typed, and codes that change when its pictures must be drawn again."""

from pathlib import Path

from generator.deck.model import Card, Deck, Pile
from generator.edit.snapshot import Snapshot
from generator.naming import digest
from generator.source.nodes import Scalar, as_typed

_NOT_ON_CARDS = (".md", ".markdown", ".pdf", ".json", ".bak")


def list_fields(card: Card) -> list[str]:
    """Those that a form cannot hold."""
    return [name for name, (_, value) in card.written.typed.items() if not isinstance(value, Scalar)]


def expected_total(deck: Deck, pile: Pile) -> int | None:
    """The total that was typed for it. That of a deck with one pile counts as the pile's."""
    total: int | None = pile.entries.get("total")
    if len(deck.piles) == 1:
        total = deck.entries.get("total", total)
    return total


def settings_version(deck: Deck) -> str:
    """Changes with all that is typed in the deck's file, except for its cards and piles."""
    settings = [as_typed(node) for name, (_, node) in deck.entries.typed.items() if name not in ("cards", "piles")]
    return digest(repr(settings))


def tools_version(snapshot: Snapshot) -> str:
    """Changes with the templates, fonts, pictures and print options."""
    deck = snapshot.unplaced.deck
    card_files = {Path(pile.cards[0].places.start.source.path) for pile in deck.piles if pile.cards}
    card_files.add(deck.location.file)
    stamps = [
        (path, stamp)
        for path, stamp in snapshot.stamps.items()
        if path not in card_files and path.suffix not in _NOT_ON_CARDS
    ]
    names = ("print", "card_size", "shape", "image_fit", "pictures", "theme")
    settings = [as_typed(node) for name in names if (node := deck.entries.node_of(name))]
    settings += [
        (pile.id, pile.format) for pile in deck.piles if "card_size" in pile.entries or "shape" in pile.entries
    ]
    return digest(repr(sorted(stamps)), repr(settings), deck.language)
