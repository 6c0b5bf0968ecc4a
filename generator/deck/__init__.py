"""The validated model of a deck, and how it is read."""
