"""The typed model, and the places beside it."""

import ast

import pytest
from reading import ROOT

from generator import load_deck

# They turn files into the model, or write changes back into files.
MAY_READ_ENTRIES = ("source", "deck", "edit")


def test_only_loading_and_editing_read_raw_entries():
    readers = []
    for path in (ROOT / "generator").rglob("*.py"):
        name = path.relative_to(ROOT / "generator")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            is_raw = isinstance(node, ast.Attribute) and node.attr in ("entries", "twins")
            if is_raw and name.parts[0] not in MAY_READ_ENTRIES:
                readers.append(f"{name}:{node.lineno}")
    assert readers == []


@pytest.mark.parametrize(
    "typed",
    [
        "text: The first word, then the target",
        'text: "The \\"first\\" word,\\nthen the target"',
        "text: 'The first''s word, then the target'",
        "text: |  # not the target\n      The first word,\n      then the target",
        "text: >\n      The first word,\n\n      then the target here",
        "text: The first word, then {other}\n    other: the {last}\n    last: target",
        "text: [first, target]",
    ],
)
def test_a_part_of_a_text_leads_to_where_it_was_typed(scratch, typed):
    path = scratch.write(f"cards:\n  - name: A\n    {typed}\n")
    at = load_deck(path).piles[0].cards[0].places.part("text", "target")
    lines = path.read_text().splitlines()
    assert (at.line, at.column, at.width) == (len(lines), lines[-1].index("target") + 1, len("target"))


def test_a_part_that_a_deck_value_brought_leads_to_that_value(scratch):
    path = scratch.write("values:\n  a: one {b}\n  b: target\ncards: [{name: target, text: 'Hit {a}'}]")
    places = load_deck(path).piles[0].cards[0].places
    assert places.part("text", "target")[1:3] == (3, 6)
    assert places.part("text", "absent") is None


def test_a_card_knows_which_fields_each_text_uses(scratch):
    path = scratch.write("fields: {a: {badge: '{a}/{d}'}}\ncards: [{text: 'Pay {a}', a: 'x{b}', b: 1, c: 2, d: 3}]")
    card = load_deck(path).piles[0].cards[0]
    assert card.uses == {"text": {"a", "b"}, "a": {"b"}}
    assert card.badge_uses == {"a": {"a", "b", "d"}}
