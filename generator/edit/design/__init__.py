"""Changing a deck's settings from forms. `form.py` lists them, and `settings.py` saves any of them in the same way."""
