"""Reads what was typed into a card's fields from a request."""

from typing import Any

from flask import abort

from generator.edit.cards import Edit
from generator.web.answers import sent

_MOST_FIELDS = 100
_LONGEST_NAME = 99


def sent_edits(body: Any = None) -> dict[str, Edit]:
    """`body` is a part of the request, if not all of it."""
    edits = sent("edits", dict, body)
    if len(edits) > _MOST_FIELDS or not all(map(_is_name, edits)):
        abort(400, "These are not the names of fields.")
    return {
        name: Edit.of(sent("seen", str, edit or {}), sent("typed", str, edit or {}), edit.get("over") is True)
        for name, edit in edits.items()
    }


def _is_name(name: str) -> bool:
    return name.isprintable() and name == name.strip() and 0 < len(name) <= _LONGEST_NAME
