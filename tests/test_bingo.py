"""Bingo from a list to its PDFs."""

import re

import pytest
from reading import codes, page_texts, text_of

from generator import build_deck

THEMES = ("classic", "ash", "alert", "fable", "orbit", "field", "comic", "playroom")
PICTURES = "🍎🐱🐢🚀🐘🏠🐟🐶🌞🌙🚗🐸🐭🐰🦊🐻🐼🐨🐯🦁🐮🐷🐵🐔🐧🐦🦆🦉🐺🐴"


def deck_of(rows, settings=""):
    return f"title: Game\nactivity: bingo\n{settings}\ncards:\n" + "".join(f"  - {{{row}}}\n" for row in rows)


def sums(count):
    return [f"name: {number} + 100, back: '{number + 100}'" for number in range(1, count + 1)]


def cards_in(result):
    return result.as_json()["activities"][0]["pieces"]


@pytest.mark.parametrize(("rows", "side"), [(17, 3), (20, 4), (30, 5)])
def test_the_pdf_has_the_cards_that_were_checked(scratch, rows, side):
    scratch.write(deck_of(sums(rows)))
    result = build_deck(scratch.folder, scratch.out)
    assert not result.problems
    pdf = scratch.out / "game" / "bingo.pdf"
    printed = re.findall(r"B ?I ?N ?G ?O (.*?) Game Card (\d+)", text_of(pdf))
    assert [int(number) for _, number in printed] == list(range(1, 31))
    cards = [squares.split() for squares, _ in printed]
    assert cards == [[square or "Free" for square in card] for card in cards_in(result)]
    assert {len(card) for card in cards} == {side * side}
    assert len(set(map(frozenset, cards))) == 30
    assert len(page_texts(pdf)) == 8
    key = text_of(pdf.with_name("bingo-key.pdf"))
    assert all(f" {number} + 100 {number + 100}" in key for number in range(1, rows + 1))
    assert key.count("☐") == rows
    assert re.search(r"With 30 cards in play, the first win takes about \d+ calls\. No two cards", key)


def test_a_list_with_no_answers_and_other_words(scratch):
    words = [f"name: mot{letter}" for letter in "abcdefghijkl"]
    deck = deck_of(words, "words: {bingo: LOTO, free: Libre, card: Carte}")
    text = text_of(scratch.build(deck, "bingo.pdf", students=2))
    assert len(re.findall(r"L ?O ?T ?O (?:mot. ){4}Libre (?:mot. ){4}Game Carte \d", text)) == 2


def test_rows_with_the_same_answer_make_one_square_and_are_all_called(scratch):
    deck = deck_of([*sums(8), "name: 50 + 51, back: '101'"])
    assert "50 + 51" in text_of(scratch.build(deck, "bingo-key.pdf", students=1))
    [card] = cards_in(scratch.check(students=1))
    assert sorted(card) == ["", *map(str, range(101, 109))]


def test_a_short_list_says_how_many_rows_to_add(scratch):
    [problem] = scratch.check(deck_of(sums(6))).problems
    assert (problem.code, problem.hint) == ("too-few-rows", "add 4 more rows")
    assert codes(scratch.check(deck_of(sums(10)))) == ["shared-line"]


def test_a_wrong_sum_and_a_missing_answer_are_found_at_their_rows(scratch):
    result = scratch.check(deck_of([*sums(20), "name: 7 × 8, back: '54'", "name: 9 × 9"]), students=2)
    assert [(problem.code, problem.line) for problem in result.problems] == [
        ("wrong-answer", 25),
        ("missing-answer", 26),
    ]


def test_a_typo_fix_reprints_only_the_cards_that_show_it(scratch):
    words = [f"name: word{letter}" for letter in "abcdefghijklmnop"]
    scratch.build(deck_of(words), "bingo.pdf", students=8, mark_printed=True)
    scratch.write(deck_of(["name: a much longer word", *words[1:]]))
    showing = [str(n) for n, card in enumerate(cards_in(scratch.check(students=8)), 1) if "a much longer word" in card]
    assert build_deck(scratch.folder, scratch.out, students=8, changed=True).ok
    [reprint] = (scratch.out / "game").glob("*changed*.pdf")
    assert len(showing) == 4
    assert re.findall(r"Game Card (\d+)", text_of(reprint)) == showing


@pytest.mark.parametrize("theme", THEMES)
def test_numbers_words_phrases_pictures_and_maths_fit_in_every_theme(scratch, theme):
    words = [f"name: photosynthesi{letter}" for letter in "abcdefghijklmnopqrstuvwxyz1234"]
    phrases = [f"name: Part {number} of a cell that controls what goes in and out" for number in range(30)]
    pictures = [f"name: animal {number}, icon: {icon}" for number, icon in enumerate(PICTURES)]
    fractions = [f"name: '$2 1/{number}$'" for number in range(2, 32)]
    for rows in (sums(30), words, phrases, pictures, fractions):
        assert not scratch.check(deck_of(rows), theme=theme, students=1).problems


def test_an_answer_that_cannot_fit_is_reported_at_its_row(scratch):
    result = scratch.check(deck_of([*sums(20), f"name: long, back: {'w' * 60}"]), students=6)
    assert [(problem.code, problem.line) for problem in result.problems] == [("text-overflow", 25)]
