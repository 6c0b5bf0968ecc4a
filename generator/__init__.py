"""Cardpress: from a list of cards to checked, print-and-cut PDFs.

The names in `__all__` are the whole public API. Everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.build.result import Output, Result
    from generator.build.run import build_deck, check_deck
    from generator.deck.load import load_deck
    from generator.deck.model import Card, Deck, Pile
    from generator.diagnostics import Problem

__version__ = "0.2.0"
__all__ = ["Card", "Deck", "Output", "Pile", "Problem", "Result", "build_deck", "check_deck", "load_deck"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `cardpress --help` loads no PDF library.
    if name in __all__:
        for part in ("diagnostics", "deck.model", "deck.load", "build.result", "build.run"):
            if found := getattr(import_module(f"generator.{part}"), name, None):
                return found
    raise AttributeError(f"module 'generator' has no attribute {name!r}")
