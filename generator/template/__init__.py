"""Templates: from YAML with Jinja in its values, and a card, to a tree of boxes."""
