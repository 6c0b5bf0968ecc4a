"""A layout problem points at what its box read, and never at the same characters somewhere else."""

from pathlib import Path

import pytest
from reading import codes

WIDE = "w" * 60


def marked(problem):
    start, width = problem.marked
    return Path(problem.file).name, problem.line, problem.quote[start : start + width]


@pytest.mark.parametrize(
    ("element", "setting"),
    [
        ('{text: "{{ deck.title }}"}', f"title: The {WIDE}"),
        ('{text: "{{ deck.subtitle }}", upper: yes}', f"subtitle: The {WIDE}"),
        ('{text: "{{ back.title }}"}', f"back: {{title: The {WIDE}}}"),
        ('{text: "{{ back.title }}"}', f"title: The {WIDE}"),
        ('{text: "{{ copies }}"}', f"words: {{copy: {WIDE}}}"),
    ],
)
def test_a_setting_of_the_deck_is_blamed_once(scratch, element, setting):
    scratch.write(f'front: {{stack: [text: "{{{{ card.name }}}}", {element}]}}', "templates/default.yaml")
    deck = f"fields: {{note: {{hide: yes}}}}\ncards: [{{name: A, note: {WIDE}}}, B]\n{setting}"
    (problem,) = scratch.check(deck, backs="none").problems
    assert marked(problem) == ("deck.yaml", 3, WIDE)


@pytest.mark.parametrize(
    ("element", "card"),
    [
        ('{text: "{{ values.shown }}"}', "{name: A}"),
        ('{text: "{{ word }}", for: "word in [values.shown]"}', "{name: A}"),
    ],
)
def test_the_value_that_was_read_is_blamed(scratch, element, card):
    scratch.write(f'front: {{stack: [text: "{{{{ card.name }}}}", {element}]}}', "templates/default.yaml")
    (problem,) = scratch.check(f"values:\n  other: {WIDE}\n  shown: {WIDE}\ncards: [{card}]").problems
    assert marked(problem) == ("deck.yaml", 3, WIDE)


def test_a_placeholder_leads_to_the_field_that_it_fills_in(scratch):
    deck = f'fields: {{spell: {{hide: yes}}}}\ncards:\n- id: {WIDE}\n  text: "Say {{spell}}"\n  spell: {WIDE}'
    (problem,) = scratch.check(deck).problems
    assert marked(problem) == ("deck.yaml", 5, WIDE)


def test_a_card_that_fills_in_a_shared_value_names_its_line(scratch):
    (problem,) = scratch.check(f"values:\n  other: {WIDE}\n  shown: {WIDE}\ncards:\n- text: Say {{shown}}").problems
    assert marked(problem) == ("deck.yaml", 5, "Say {shown}")
    assert problem.detail == "It comes from the value on line 3 of deck.yaml."


def test_a_badge_is_blamed_once_where_it_is_declared(scratch):
    deck = f"cards: [{{name: A, cost: 1}}, {{name: B, cost: 2}}]\nfields: {{cost: {{badge: {WIDE}}}}}"
    (problem,) = scratch.check(deck).problems
    assert marked(problem) == ("deck.yaml", 2, WIDE)


def test_a_loop_over_the_fields_blames_each_field_that_it_shows(scratch):
    deck = f"""
        fields: {{note: {{hide: yes}}}}
        cards:
          - note: {WIDE}
            first: {WIDE}
            second: {WIDE}
            name: A
    """
    assert [marked(each) for each in scratch.check(deck).problems] == [("deck.yaml", 4, WIDE), ("deck.yaml", 5, WIDE)]


def test_nested_loops_lead_back_to_the_list(scratch):
    template = 'front: {stack: [{for: line in card.grid, stack: [{for: cell in line, text: "{{ cell }}"}]}]}'
    scratch.write(template, "templates/default.yaml")
    result = scratch.check(f"cards:\n- name: {WIDE}\n  grid:\n  - [a, b]\n  - [c, {WIDE}]")
    (problem,) = [each for each in result.problems if each.code == "text-overflow"]
    assert marked(problem) == ("deck.yaml", 5, WIDE)


@pytest.mark.parametrize("pile", [f"loot:\n    title: {WIDE}\n    cards: [A, B]", f"\n  {WIDE}: [A, B]"])
def test_a_piles_title_is_blamed(scratch, pile):
    (problem,) = scratch.check(f"piles:\n  {pile}", backs="none").problems
    assert marked(problem)[:2] == ("deck.yaml", 3)


def test_the_templates_own_words_are_blamed_on_the_template(scratch):
    scratch.write(f'front:\n  stack:\n  - text: "{{{{ card.name }}}}"\n  - text: {WIDE}', "templates/default.yaml")
    (problem,) = scratch.check(f"cards: [{{name: A, id: {WIDE}}}]").problems
    assert marked(problem) == ("default.yaml", 4, WIDE)


def test_a_missing_font_is_blamed_on_the_style_that_names_it(scratch):
    scratch.write("# The font Wobbly is fun.\nextends: default\nstyles: {title: {font: Wobbly}}", "templates/mine.yaml")
    (problem,) = scratch.check("template: mine\ncards: [A]").problems
    assert marked(problem) == ("mine.yaml", 3, "Wobbly")


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("# big is for titles", ["near-miss"]),
        ("parts: {footer: {text: big news}}", ["near-miss"]),
        ("parts: {footer: {stack: [{text: a, Style: 'small, big'}]}}", []),
    ],
)
def test_a_style_is_used_only_if_an_element_names_it(scratch, rest, expected):
    scratch.write(f"extends: default\nstyles: {{big: {{size: 9pt}}}}\n{rest}", "templates/default.yaml")
    assert codes(scratch.check("cards: [A]")) == expected


@pytest.mark.parametrize(
    "setting", ["subtitle: LONG", "fields: {cost: {badge: 'LONG {cost}'}}", "fields: {cost: {label: LONG}}"]
)
def test_long_wording_of_the_deck_is_blamed_and_not_the_card(scratch, setting):
    deck = f"title: T\n{setting.replace('LONG', 'many words ' * 400)}\ncards: [{{name: A, cost: 2}}]"
    overflows = [each for each in scratch.check(deck, backs="duplex").problems if each.code == "text-overflow"]
    assert {problem.line for problem in overflows} == {2}
