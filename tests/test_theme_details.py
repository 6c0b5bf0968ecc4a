"""Small things that a theme or layout must not lose."""

import pytest
from reading import ink_on


@pytest.mark.parametrize("theme", ["fable", "comic"])
def test_a_font_of_capitals_gives_way_to_a_name_like_mrna(scratch, theme):
    def pdf_of(name):
        return scratch.build(f"cards: [{{name: {name}, text: Copy it.}}]", theme=theme)

    font = {"fable": b"Fraunces", "comic": b"Oswald"}[theme]
    assert font in pdf_of("Short mRNA").read_bytes()
    assert font not in pdf_of("Short Gene").read_bytes()
    assert font not in pdf_of("1984").read_bytes()


def test_black_pips_are_darker_than_red_ones_with_low_ink(scratch):
    def ink_of(suit):
        return ink_on(scratch.build(f"template: playing\ncards: [{{name: 10 of {suit}, count: 9}}]", ink="low"))

    assert min(ink_of("Spades"), ink_of("Clubs")) > 1.5 * ink_of("Hearts")
