"""Fields go to a template's places, as declared or as guessed, and none is lost."""

import pytest
from reading import assert_problems, page_texts

PLACES = """
front:
  stack:
    - {text: "corner={{ placed.corner.value }}", if: placed.corner}
    - {text: "left={{ placed.left.value }}", if: placed.left}
    - {text: "right={{ placed.right.value }}", if: placed.right}
    - {text: "{{ card.name }}"}
    - {text: "{{ 'badge' if field.badge else 'line' }}={{ field.value }}", for: field in fields}
  padding: 4mm
"""


def printed(scratch, deck, template=PLACES):
    scratch.write(template, "templates/own.yaml")
    words = page_texts(scratch.build("template: own\n" + deck))[0].split()
    return [word for word in words if "=" in word]


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ("cards: [{name: A, health: 1, Attack: 2, cost: 3}]", "corner=3 left=2 right=1"),
        ("cards: [{name: A, wit: 1, luck: 2, charm: 3}]", "left=1 right=2 badge=3"),
        ("cards: [{name: A, cost: priceless}]", "badge=priceless"),
        ("fields: {luck: {place: corner}}\ncards: [{name: A, cost: x, luck: 2}]", "corner=2 badge=x"),
        ("fields: {cost: {place: badge}, hp: {place: line}}\ncards: [{name: A, cost: 3, hp: 2}]", "badge=3 line=2"),
        ("fields: {luck: {place: table}}\ncards: [{name: A, luck: 2}]", "badge=2"),
        ("fields: {cost: {hide: yes}}\ncards: [{name: A, cost: 2, hp: 0}]", "right=0"),
        ("fields: {cost: {badge: '{cost} gold'}}\ncards: [{name: A, cost: 2}]", "badge=2"),
    ],
)
def test_each_field_prints_once_in_its_place(scratch, deck, expected):
    assert printed(scratch, deck) == expected.split()


def test_a_table_has_the_same_rows_on_every_card(scratch):
    template = """
        front:
          stack: [{text: "{{ card.name }}"}, {text: "{{ row.name }}={{ row.value }}", for: row in placed.table}]
          padding: 4mm
    """
    deck = "cards: [{name: A, speed: 1, size: 2}, {name: B, size: 3}, {name: C, size: 4, speed: 5}]"
    assert printed(scratch, deck, template) == ["speed=1", "size=2", "speed=", "size=3", "speed=5", "size=4"]


def test_two_fields_may_share_a_place_unless_a_card_has_both(scratch):
    deck = """
        template: own
        fields: {dice: {place: corner}, wit: {place: corner}}
        cards:
          - {name: A, dice: 1}
          - {name: B, wit: 2}
          - {name: C, dice: 3, wit: 4}  # warning: same-place
    """
    scratch.write(PLACES, "templates/own.yaml")
    assert_problems(scratch.check(deck), deck)
    words = page_texts(scratch.build())[0].split()
    assert [word for word in words if "=" in word] == ["corner=1", "corner=2", "corner=3", "badge=4"]


def test_a_value_too_long_for_its_place_is_reported_where_it_was_typed(scratch):
    template = (
        'front: {stack: [{text: "{{ card.name }}"}, {text: "{{ placed.corner.value }}", height: 5mm}], padding: 4mm}'
    )
    scratch.write(template, "templates/own.yaml")
    deck = f"""
        template: own
        fields: {{cost: {{place: corner}}}}
        cards:
          - name: A
            cost: {"very " * 40}high  # error: text-overflow
    """
    assert_problems(scratch.check(deck), deck)
