"""A field counts as printed if the template reads it, or if a placeholder carries it into something printed."""

import pytest
from reading import text_of

NAME_AND_TEXT = 'front: {stack: [text: "{{ card.name }}", text: "{{ card.text }}"]}'
BADGES = 'front: {stack: [text: "{{ card.name }}", {for: field in fields, text: "{{ field.badge }}"}]}'


def dropped(result):
    assert {problem.code for problem in result.problems} <= {"not-printed"}
    return sorted(problem.message.split('"')[-2] for problem in result.problems)


@pytest.mark.parametrize(
    ("deck", "files"),
    [
        ('cards: [{name: Map, text: "Spend {cost}", cost: 7}]', {}),
        ('cards: [{name: Map, text: "Spend { Cost }", cost: 7}]', {}),
        ('cards: [{name: Map, text: "Spend {price}", price: "{cost}", cost: 7}]', {}),
        ('cards: [{name: Map, text: "Spend {cost}", cost: 1}, {name: Key, like: Map, cost: 7}]', {}),
        ("cards: list.csv", {"list.csv": "name,cost,text\nMap,7,Spend {cost}\n"}),
        ("cards: list.yaml", {"list.yaml": '- {name: Map, text: "Spend {cost}", cost: 7}'}),
    ],
)
def test_a_field_filled_into_printed_text_is_printed(scratch, deck, files):
    for name, content in (files | {"templates/default.yaml": NAME_AND_TEXT}).items():
        scratch.write(content, name)
    assert dropped(scratch.check(deck)) == []
    assert "Spend 7" in text_of(scratch.build())


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        ("# maybe print {cost}\ncards: [{name: Map, cost: 7}]", ["cost"]),
        ('cards: [{name: Map, flavor: "Only {cost}!", cost: 7}]', ["cost", "flavor"]),
        ('fields: {note: {hide: yes}}\ncards: [{name: Map, note: "{cost}", cost: 7}]', ["cost"]),
        ('fields: {cost: {badge: "{cost} gold"}}\ncards: [{name: Map, cost: 7}]', ["cost"]),
        ("cards: [{name: Map, text: '\\{cost}', cost: 7}]", ["cost"]),
        ('cards: [{name: Map, text: "Spend {cost}", cost: 7}, {name: Key, cost: 2}]', ["cost"]),
    ],
)
def test_a_mention_that_is_not_printed_does_not_count(scratch, deck, expected):
    scratch.write(NAME_AND_TEXT, "templates/default.yaml")
    assert dropped(scratch.check(deck)) == expected


def test_text_that_is_only_tested_prints_nothing(scratch):
    scratch.write('front: {stack: [{text: "{{ card.name }}", if: card.text}]}', "templates/default.yaml")
    assert dropped(scratch.check('cards: [{name: Map, text: "Spend {cost}", cost: 7}]')) == ["cost"]


@pytest.mark.parametrize(("hide", "expected"), [("no", []), ("yes", ["flavor"])])
def test_a_badge_counts_if_it_is_printed(scratch, hide, expected):
    scratch.write(BADGES, "templates/default.yaml")
    deck = (
        f'fields: {{cost: {{badge: "{{cost}} {{flavor}}", hide: {hide}}}}}\ncards: [{{name: A, cost: 7, flavor: gold}}]'
    )
    assert dropped(scratch.check(deck)) == expected
