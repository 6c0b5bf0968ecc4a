"""The headings that people give the columns of a card list."""

import re

# For each role, its headings from the strongest claim to the weakest.
ROLES = {
    "name": ("name", "card_name", "card", "title", "card_title", "term", "word", "front", "question"),
    "count": ("count", "qty", "quantity", "copies", "number_of_copies", "number_of_cards", "#_of_copies", "#_of_cards",
              "no._of_copies", "no._of_cards", "card_count", "how_many", "amount"),
    "type": ("type", "card_type"),
    "text": ("text", "card_text", "rules_text", "rules", "effect", "effects", "description", "front", "question"),
    "flavor": ("flavor", "flavour", "flavor_text", "flavour_text"),
    "back": ("back", "definition", "answer", "translation", "meaning"),
    "image": ("image", "picture", "photo"),
    **{role: (role,) for role in ("icon", "template", "like", "id", "pile")},
}  # fmt: skip
KNOWN = frozenset(heading for headings in ROLES.values() for heading in headings)


def field_name(heading: str) -> str:
    """ "Hit Points" is the field hit_points."""
    return re.sub(r"[\s_-]+", "_", heading.strip("@:*.? \u00a0").lower()) or heading


def known_in(cells: list[str]) -> int:
    return len({field_name(cell) for cell in cells if len(cell) < 40} & KNOWN)
