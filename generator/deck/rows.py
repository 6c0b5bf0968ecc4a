"""Kept for `edit`, until it imports from `deck.lists`."""

from generator.deck.lists.totals import stated_total

__all__ = ["stated_total"]
