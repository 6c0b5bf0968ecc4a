"""A box that is too full is reported in plain words, at a place that the user can change."""

from pathlib import Path

import pytest


@pytest.mark.parametrize("theme", ["alert", "playroom"])
def test_a_card_too_small_for_a_bundled_theme_is_reported_in_the_deck(scratch, theme):
    deck = f"title: T\ntheme: {theme}\ncard_size: 63x15mm\ncards:\n  - {{name: Rope, icon: key, text: Go.}}\n"
    overflows = [problem for problem in scratch.check(deck, backs="duplex").problems if problem.code == "box-overflow"]
    assert {(Path(problem.file).name, problem.line) for problem in overflows} == {("deck.yaml", 5)}


def check_front(scratch, front):
    scratch.write(f"front: {front}", "templates/own.yaml")
    return scratch.check("title: T\ntemplate: own\ncards:\n  - {name: Rope}\n").problems


def test_layers_that_are_too_full_are_called_a_box(scratch):
    (problem,) = check_front(scratch, '{layers: [{text: "{{ card.name }}", width: 73.5mm}]}')
    assert problem.message == "what is inside this box is 10.0 mm too wide for it"


@pytest.mark.parametrize("padding", ["0 40mm", "1mm 40mm", "1MM 40MM"])
def test_the_units_of_a_padding_may_be_in_capitals(scratch, padding):
    (problem,) = check_front(scratch, f'{{text: "{{{{ card.name }}}}", padding: {padding}}}')
    assert problem.code == "text-overflow"
