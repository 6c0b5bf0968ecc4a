"""Whether a deck's cards are fair, judged by their numbers alone. `judge.py` works it out and `summary.py` words it."""
