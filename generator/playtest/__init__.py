"""Simulated games. Nothing that checks or prints a deck depends on this."""

TEMPERS = ("sensible", "aggressive", "cautious")  # every game has a bot of each
