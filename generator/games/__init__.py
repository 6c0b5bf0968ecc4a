"""The games that bots can play, one package each, and what they are built from.

A game's `words.py` gives `WORDS`, which `check` reads. Its `play.py` gives `RULES`, which only a playtest loads.
"""

from typing import Literal

BotStyle = Literal["sensible", "aggressive", "cautious"]  # every game has a bot of each
