"""Simulated games. Nothing that checks or prints a deck depends on this."""

BOT_STYLES = ("sensible", "aggressive", "cautious")  # every game has a bot of each
