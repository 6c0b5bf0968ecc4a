"""Lists in the shapes that people and their programs really save, from the file to the cards."""

import json

import pytest
from reading import run

from generator import load_deck
from generator.source.decoding import decode
from generator.source.loose_files import LooseKind, kind_of


def load(scratch, text, name="list.txt", **overrides):
    return load_deck(scratch.write(text.encode(), name), **overrides)


def sides(deck):
    return [(card.name, card.fields.get("back")) for _, card in deck.cards()]


def warnings(deck):
    return [problem.message for problem in deck.problems if problem.severity != "note"]


def choices(text):
    return [{"text": "ant", "correct": text == "ant"}, {"text": "bee", "correct": text == "bee"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Who digs?\nant*\nbee\n\nWho hums?\nant\nbee*"),
        ("a.txt", "1. Who digs?\n*a) ant\nb) bee\n2. Who hums?\na) ant\n*b) bee"),
        ("a.txt", "1. Who digs?\na) ant\nb) bee\n2. Who hums?\na) ant\nb) bee\n\nAnswers: 1. a, 2. b"),
        ("a.txt", "Who digs?||ant||bee||1\nWho hums?||ant||bee||2"),
        ("a.md", "## Who digs?\n\n- [x] ant\n- [ ] bee\n\n## Who hums?\n\n- [ ] ant\n- [X] bee"),
        ("a.md", "1. Who digs?\n   - **ant**\n   - bee\n2. Who hums?\n   - ant\n   - **bee**"),
        ("a.csv", "question,choices,correct\nWho digs?,a : ant | b : bee,a\nWho hums?,a : ant | b : bee,b"),
        ("a.json", "const quiz = " + json.dumps([
            {"shuffle": True, "type": "multiple", "text": "Who digs?", "answers": choices("ant")},
            {"shuffle": False, "type": "multiple", "text": "Who hums?", "answers": choices("bee")},
        ]) + ";"),
    ],
)  # fmt: skip
def test_each_style_of_quiz_gives_the_same_cards(scratch, name, text):
    deck = load(scratch, text, name)
    assert sides(deck) == [("Who digs?", "A. ant"), ("Who hums?", "B. bee")]
    for _, card in deck.cards():
        assert card.fields.keys() == {"choices", "back"}
        assert card.fields["choices"] == ["A. ant", "B. bee"]
    assert not warnings(deck)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ice sinks. False\nOil floats. True", [("Ice sinks.", "False"), ("Oil floats.", "True")]),
        ("Hot\n\ncold\n\n\nUp high\n\ndown\n\n\nIn\n\nout", [("Hot", "cold"), ("Up high", "down"), ("In", "out")]),
        ("Add:\n1 + 1\n?\n2\n\nHalve 8\n?\n4", [("Add:\n1 + 1", "2"), ("Halve 8", "4")]),
        ("1. Who?\nMe\n2. Add 2.\n3\n3. When?\nNow", [("Who?", "Me"), ("Add 2.", "3"), ("When?", "Now")]),
        ("Is C++ old?,yes,0,0\nIs C++ a snake?,no,0,1\nIs C++ fast?,very,0,0",
         [("Is C++ old?", "yes"), ("Is C++ a snake?", "no"), ("Is C++ fast?", "very")]),
        ("wan - pale\nExample: a wan face\nsly - tricky\nExample: a sly fox",
         [("wan", "pale\nExample: a wan face"), ("sly", "tricky\nExample: a sly fox")]),
        ("Vocab-index\tVocab-word\tVocab-meaning\n7\tsol\tsun\n9\tmar\tsea", [("sol", "sun"), ("mar", "sea")]),
    ],
)  # fmt: skip
def test_fronts_and_backs_are_found(scratch, text, expected):
    assert sides(load(scratch, text)) == [(" ".join(front.split()), back) for front, back in expected]


@pytest.mark.parametrize(
    "text", ["Tools\nsaw\naxe", "Week 2 words\nSaw\nAxe", "TOOLS\nSaw\nAxe", "In my shed\nSaw\nAxe"]
)
def test_a_first_item_that_could_be_the_title_gets_a_warning(scratch, text):
    deck = load(scratch, text)
    assert len(sides(deck)) == 3
    assert ["could be the title" in message for message in warnings(deck)] == [True]
    assert not warnings(load(scratch, text, headings="none"))
    assert len(sides(load(scratch, text.replace("\n", "\n\n", 1)))) == 2


@pytest.mark.parametrize("heading", ["Question,Dare", "Question,Follow-up", "Word,Clue", "Name,Action", "Name,Animal"])
def test_a_game_with_two_columns_stays_one_sided(scratch, heading):
    deck = load(scratch, f"{heading}\nWho snores?,Hop twice\nWho sings?,Bark\n", "game.csv")
    assert sides(deck) == [("Who snores?", None), ("Who sings?", None)]
    assert deck.template_of(*next(iter(deck.cards()))).name != "study"


def test_choices_with_no_answer_stay_fields_of_a_sheet(scratch):
    deck = load(scratch, "Question,Option A,Option B\nWhich is nicer?,rain,snow\n", "game.csv")
    assert deck.piles[0].cards[0].fields["option_b"] == "snow"


def test_a_back_that_only_its_place_suggests_gets_a_warning(scratch):
    text = "Question,Bird\nWho hoots?,Owl\nWho quacks?,Duck\n"
    deck = load(scratch, text, "birds.csv")
    assert sides(deck)[0] == ("Who hoots?", "Owl")
    assert warnings(deck) == ['took "Question" as the front and "Bird" as the back']
    assert not warnings(load(scratch, text, "birds.csv", back="2"))
    assert sides(load(scratch, text, "birds.csv", back="none"))[0] == ("Who hoots?", None)


@pytest.mark.parametrize(("first", "answer"), [(0, "B. bee"), (1, "A. ant")])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "question,option 1,option 2,option 3,answer\nWho?,ant,bee,cow,1"),
        ("a.json", '[{"question": "Who?", "options": ["ant", "bee", "cow"], "answer": 1}]'),
    ],
)
def test_the_user_says_which_number_means_the_first_choice(scratch, name, text, first, answer):
    assert len(warnings(load(scratch, text, name))) == 1
    scratch.write(f"cards: {{file: {name}, answers_from: {first}}}")
    for deck in (load(scratch, text, name, answers_from=first), load_deck(scratch.folder)):
        assert sides(deck) == [("Who?", answer)]
        assert not warnings(deck)
    assert answer in run("check", scratch.folder / name, "--answers-from", str(first), "--json").stdout


def test_no_break_spaces_are_kept_in_a_csv_export(scratch):
    path = scratch.write("name,text\nMt\u00a0Fuji,Climb 3\u00a0km.\n", "hills.csv")
    run("export", path, "--to", "csv", "-o", scratch.out)
    assert "Mt\u00a0Fuji,1,Climb 3\u00a0km." in (scratch.out / "hills/csv/cards.csv").read_text("utf-8-sig")


@pytest.mark.parametrize("text", ["Bodø, übel", "façade, Žena"])
def test_western_words_from_two_languages_are_not_refused(text):
    assert decode(text.encode("cp1252")) == (text, "cp1252")


def test_a_list_called_vocab_notes_is_handed_in_work(scratch):
    names = ("Vocab notes.txt", "Teacher notes.txt")
    kinds = [kind_of(scratch.write("sol - sun\nmar - sea", name)) for name in names]
    assert kinds == [LooseKind.LIST, LooseKind.UNSURE]


def test_a_picture_column_may_hold_emoji(scratch):
    deck = load_deck(scratch.write("Spanish,English,Picture\ngato,cat,🐱\nsol,sun,☀️\n", "words.csv"))
    assert [each for each in deck.problems if each.severity != "note"] == []
    assert all("icon" in card.values and "image" not in card.values for card in deck.piles[0].cards)
