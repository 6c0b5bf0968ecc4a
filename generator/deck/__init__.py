"""The validated model of a deck, and how it is read."""

from generator.deck.load import load_deck
from generator.deck.model import Card, Deck, Pile

__all__ = ["Card", "Deck", "Pile", "load_deck"]
