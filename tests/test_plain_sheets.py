"""A spreadsheet in a stored deck keeps its cards, and each reading says how to get the other."""

import pytest

from generator import load_deck

PLAIN = [
    ("Word,Value\nquartz,24\nfox,13\n", {"value": "24"}),
    ("Question,Year\nWho won?,1990\nWho lost?,1994\n", {"year": "1990"}),
    ("Name,Spanish\nBaker,panadero\nCook,cocinero\n", {"spanish": "panadero"}),
    ("Word,Meaning,Unit,Tags\nsol,sun,3,sky\n", {"back": "sun", "unit": "3", "tags": "sky"}),
    ("Question,A,B,Answer\nWho barks?,cat,dog,B\n", {"a": "cat", "b": "dog", "back": "B"}),
]


def reading(deck):
    pile = deck.piles[0]
    return deck.template_of(pile, pile.cards[0]).name, pile.cards[0].fields


def hints(deck, *severities):
    return " ".join(problem.hint for problem in deck.problems if problem.severity in severities)


@pytest.mark.parametrize(("text", "fields"), PLAIN)
@pytest.mark.parametrize("deck_file", ["cards: a.csv", "piles: {one: {cards: {file: a.csv}}}"])
def test_a_sheet_that_a_deck_names_stays_plain(scratch, text, fields, deck_file):
    scratch.write(text, "a.csv")
    scratch.write(deck_file)
    deck = load_deck(scratch.folder)
    assert reading(deck) == ("default", fields)
    assert "--template study" in hints(deck, "note" if "back" in fields else "warning")
    assert "back" in reading(load_deck(scratch.folder, template="study"))[1]


@pytest.mark.parametrize(("text", "fields"), PLAIN)
def test_a_sheet_alone_says_how_to_get_plain_cards(scratch, text, fields):
    path = scratch.write(text, "a.csv")
    deck = load_deck(path)
    assert reading(deck)[0] == "study"
    assert "--template default" in hints(deck, "note" if "back" in fields else "warning")
    plain = load_deck(path, template="default")
    assert reading(plain) == ("default", fields)
    assert not hints(plain, "warning", "error")


@pytest.mark.parametrize("headings", ["Question,Correct answer", "Word,English", "Spanish,English"])
def test_a_sure_answer_is_on_the_back_or_warned_of(scratch, headings):
    scratch.write(f"{headings}\nsol,sun\nmar,sea\n", "a.csv")
    scratch.write("cards: a.csv")
    assert reading(load_deck(scratch.folder)) == ("study", {"back": "sun"})


@pytest.mark.parametrize("headings", ["Question,Correct answer", "Spanish,English"])
def test_plain_cards_warn_of_an_answer_on_the_front(scratch, headings):
    path = scratch.write(f"{headings}\nsol,sun\nmar,sea\n", "a.csv")
    assert "--back 2" in hints(load_deck(path, template="default"), "warning")


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.md"])
def test_answers_in_brackets_get_a_warning_and_can_be_split(scratch, name):
    path = scratch.write("der Hund (dog)\ndie Katze (cat)\n(sich) freuen [be glad]\n", name)
    assert "--separator brackets" in hints(load_deck(path), "warning")
    assert not hints(load_deck(path, back="none"), "warning", "error")
    cards = [(card.name, card.fields["back"]) for _, card in load_deck(path, separator="brackets").cards()]
    assert cards == [("der Hund", "dog"), ("die Katze", "cat"), ("(sich) freuen", "be glad")]


@pytest.mark.parametrize(
    ("record", "template"),
    [
        ('{"format": 1}', "default"),
        ('{"format": 2, "records": [{"fingerprints": 1}, {"fingerprints": 2}]}', "default"),
        ('{"format": 2, "records": [{"fingerprints": 2}]}', "study"),
        ("[", "study"),
    ],
)
def test_a_sheet_keeps_the_reading_that_it_was_printed_with(scratch, record, template):
    scratch.write(record, "a.printed.json")
    assert reading(load_deck(scratch.write(PLAIN[0][0], "a.csv")))[0] == template
