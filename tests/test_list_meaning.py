"""What the rows and columns of a list are taken to mean, and how to say otherwise."""

import csv
import io
import json
import re

import pytest
import workbooks
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import page_texts, run

from generator import build_deck, check_deck, load_deck


def load(scratch, text, name="cards.csv", **overrides):
    return load_deck(scratch.write(text if isinstance(text, bytes) else text.encode(), name), **overrides)


def sides(deck):
    return [(card.name, card.fields.get("back")) for _, card in deck.cards()]


def first(deck):
    return deck.piles[0].cards[0]


def template(deck):
    return deck.template_of(deck.piles[0], first(deck)).name


def warnings(deck):
    return [problem.message for problem in deck.problems if problem.severity != "note"]


@pytest.mark.parametrize(
    "headings",
    ["", "Deutsch,Français\n", "Side A,Side B\n", "Q,A\n", "Frage,Antwort\n", "Mot,Traduction\n", "Lato A,Lato B\n",
     "German word,French word\n", "Word,French translation\n", "questionText,correctAnswer\n", "Pets\n\n"],
)  # fmt: skip
def test_pairs_are_two_sided_cards(scratch, headings):
    deck = load(scratch, f"{headings}Hund,chien\nKatze,chat\n")
    assert (sides(deck), template(deck), warnings(deck)) == ([("Hund", "chien"), ("Katze", "chat")], "study", [])


@pytest.mark.parametrize(
    ("text", "cards", "doubted"),
    [
        ("title,le titre\npage,la page\n", 2, True),
        ("Question,Pregunta\nBook,Libro\n", 2, True),
        ("English,inglés\nFrench,francés\nGerman,alemán\n", 3, True),
        ("Term,A part of the school year\nAtom,The smallest piece of an element\n", 2, True),
        ("River,Sea\nnile,mediterranean\nvolga,caspian\n", 3, True),
        ("left,right\nfront,back\ntop,bottom\n", 3, False),
        ("cat\ndog\nname\nfish\n", 4, False),
        ("3+4,7\n2+2,4\n", 2, False),
        ("Country,Capital\nPeru,Lima\n", 1, False),
    ],
)
def test_a_row_that_holds_a_card_is_kept(scratch, text, cards, doubted):
    deck = load(scratch, text)
    assert (deck.total, bool(warnings(deck))) == (cards, doubted)


@pytest.mark.parametrize(
    "text",
    ["Name,Cost,Attack,Text\nOrc,2,3,Charge.\n", "Name,Home\nOrc,dark cave\n", "Name,Back,Cost\nOrc,Horde,2\n",
     "Name,English,French,Cost\nOrc,Hit.,Frappe.,2\n", "Word,Taboo 1,Taboo 2\nOrc,green,tusk\n",
     "Name,Capital,Area,People\nOrc,Gor,12,30\n", "Term,Definition\nOrc,A monster\n",
     "Name,Front,Back,Level\nOrc,Asleep,Awake,2\n"],
)  # fmt: skip
def test_a_games_sheet_and_plain_headings_keep_their_look(scratch, text):
    deck = load(scratch, text)
    assert (first(deck).name, template(deck), warnings(deck)) == ("Orc", "default", [])


@pytest.mark.parametrize(
    "text",
    [
        "Question,Option A,Option B,Correct Answer\nWho barks?,cat,dog,b\n",
        "Question,A,B,Answer\nWho barks?,cat,dog,Dog\n",
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n1,Who barks?,cat,dog,20,2\n",
        "Question,Correct Answer,Incorrect Answer 1\nWho barks?,dog,cat\n",
        "Pregunta,Opción 1,Opción 2,Respuesta correcta\nWho barks?,A) cat,B) dog,B) dog\n",
        ",MCQ,Choices,Correct\n0,Who barks?,a-> cat || b-> dog,b\n",
        'question,options,answer\nWho barks?,"[""cat"", ""dog""]",Option B\n',
        "question,option_1,option_2,answer\nWho barks?,cat,dog,1\nWho purrs?,cat,dog,0\n",
        "Who barks?,cat,dog,dog\nWho purrs?,cat,dog,cat\n",
    ],
)
def test_a_quiz_has_its_choices_in_front_and_the_right_one_behind(scratch, text):
    deck = load(scratch, text)
    assert (first(deck).name, first(deck).fields) == ("Who barks?", {"choices": ["A. cat", "B. dog"], "back": "B. dog"})
    assert not warnings(deck)


def test_a_games_sheet_without_headings_is_one_sided(scratch):
    deck = load(scratch, "Orc,Fighter,5,4\nElf,Archer,3,6\n")
    assert sides(deck) == [("Orc", None), ("Elf", None)]
    assert first(deck).fields == {"column_2": "Fighter", "column_3": "5", "column_4": "4"}
    assert len(warnings(deck)) == 1


def test_choices_alone_make_no_answer(scratch):
    deck = load(scratch, "CardID,Description,Option1,Option2\n1,A storm.,Hide,Run\n2,A wolf.,Feed,Flee\n")
    assert first(deck).fields == {"cardid": "1", "text": "A storm.", "option1": "Hide", "option2": "Run"}
    deck = load(scratch, "Who barks?,cat,dog,eel,owl\nWho hoots?,cat,dog,eel,owl\n")
    assert first(deck).fields == {"choices": ["A. cat", "B. dog", "C. eel", "D. owl"]}
    assert "found no column that says which is right" in warnings(deck)[0]


def test_numbers_that_are_choices_are_not_taken_as_places(scratch):
    deck = load(scratch, "Question,A,B,C,Answer\n1+1?,2,3,1,2\n2+2?,1,4,5,4\n9+9?,1,2,3,18\n")
    assert [back for _, back in sides(deck)] == ["A. 2", "B. 4", "18"]
    assert warnings(deck) == ['the answer "18" is not one of this question\'s choices']


def test_what_gives_the_answer_away_goes_behind_and_records_stay_off(scratch):
    text = "id,English,Spanish,Translation,Example,Unit,last_review\n7,dog,perro,can,El perro ladra.,2,never\n"
    deck = load(scratch, text)
    assert first(deck).fields == {"back": "perro", "unit": "2", "explanation": "can\nEl perro ladra."}
    assert sum('left out "id" and "last_review"' in problem.message for problem in deck.problems) == 1
    assert first(load(scratch, text, template="flashcard")).fields["back"] == "perro\ncan\nEl perro ladra."


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Name,Cost,Solution\nRiddle,2,A clock\n", "will print on the front"),
        ("Word,Meaning\nuno,one\ndos,\n", '"dos" has no answer'),
        ("Dupes,Name\n4,Key\n2,Map\n", "not taken as the number of copies"),
        ("Thing,Amount\nRent,40\n", "makes 40 cards"),
        ("name,template\nA,a.html\nB,b.html\n", '"template" is left out'),
        ("name,count\n" + "".join(f"c{n},x{n}y\n" for n in range(171)), "and 170 more like it, in rows 3 to 172"),
    ],
)
def test_one_cause_is_one_problem(scratch, text, warning):
    (found,) = warnings(load(scratch, text))
    assert warning in found


def test_a_pile_that_is_named_once_gets_the_rows_under_it(scratch):
    scratch.write("pile,name\nRed,A\n,B\nBlue,C\n,D\n", "cards.csv")
    deck = scratch.check("piles: {red: cards.csv, blue: cards.csv}").deck
    assert [[card.name for card in pile.cards] for pile in deck.piles] == [["A", "B"], ["C", "D"]]
    assert "rows 3 and 5" in warnings(deck)[0]


def test_hidden_rows_and_a_title_that_is_none(scratch):
    def hide(book):
        book["S"].row_dimensions[4].hidden = True

    book = workbooks.xlsx({"S": [["Table 1"], ["name", "text"], ["A", "a"], ["B", "b"]]}, hide)
    deck = load(scratch, book, "loot.xlsx")
    assert (deck.title, deck.total, "row 4" in warnings(deck)[0]) == ("Loot", 2, True)
    for choice, total in (("skip", 1), ("print", 2)):
        deck = load(scratch, book, "loot.xlsx", hidden_rows=choice)
        assert (deck.total, warnings(deck)) == (total, [])


def test_only_a_bare_yaml_list_without_names_has_sides(scratch):
    assert sides(load(scratch, "- {question: Why, answer: So}", "a.yaml")) == [("Why", "So")]
    for text in ("- {name: A, question: Why, answer: So}", "cards: [{question: Why, answer: So}]"):
        assert first(load(scratch, text, "b.yaml")).fields == {"question": "Why", "answer": "So"}


@pytest.mark.parametrize("deck", ["fields: [spanish, english]\ncards: a.csv", "template: mine\ncards: a.csv"])
def test_a_deck_that_relies_on_its_fields_keeps_them(scratch, deck):
    scratch.write("Spanish,English\nuno,one\n", "a.csv")
    scratch.write('front: {text: "{{ card.spanish }} {{ card.english }}"}', "templates/mine.yaml")
    assert first(scratch.check(deck).deck).fields == {"spanish": "uno", "english": "one"}


def test_flags_keywords_and_the_deck_override_alike(scratch):
    path = scratch.write("front,x,back,2\nup,y,down,1\n", "a.csv")
    flags = "--headings none --front C --back 1 --ignore B --column count=D --template flashcard --json"
    printed = json.loads(run("check", path, *flags.split()).stdout)["decks"][0]
    keywords = {"headings": "none", "front": "C", "back": 1, "ignore": "B", "columns": {"count": "D"}}
    scratch.write(f"template: flashcard\ncards: {json.dumps({'file': 'a.csv', **keywords})}")
    line = "3 two-sided cards: column 1 on the back, column 3 on the front, column 4 as the number of copies"
    assert printed["understood"] == [line] and line in run("check", scratch.folder).stdout
    for deck in (check_deck(load_deck(path), template="flashcard", **keywords).deck, load_deck(scratch.folder)):
        assert (sides(deck), template(deck), deck.understood) == (
            [("back", "front"), ("down", "up")],
            "flashcard",
            (line,),
        )


def test_cards_can_be_turned_round_or_made_one_sided(scratch):
    text = "Question,Answer\nWhy,So\n"
    assert sides(load(scratch, text, front="answer")) == [("So", "Why")]
    assert sides(load(scratch, text, back="none")) == [("Why", None)]
    assert warnings(load(scratch, text, ignore="Z")) == ['the sheet has no column "Z"']
    with pytest.raises(ValueError, match="headings"):
        load(scratch, text, headings="top")


@pytest.mark.parametrize(
    "text",
    ["sol,sun\nmar,sea\n", 'Question,A,B,Answer,Why,Unit\nWho barks?,"cat, tame",dog,B,It guards.,2\nSay hi,,,hi,,3\n'],
)
def test_the_export_of_a_list_builds_the_same_cards(scratch, text):
    path = scratch.write(text, "a.csv")
    assert run("export", path, "--to", "csv", "-o", scratch.out).exit_code == 0
    before, after = (build_deck(each, scratch.root / "pdf") for each in (path, scratch.out / "a/csv"))
    assert [card.fields for _, card in after.deck.cards()] == [card.fields for _, card in before.deck.cards()]
    assert page_texts(after.files[0].path) == page_texts(before.files[0].path)
    assert not after.count("warning")


WORDS = [
    "",
    "name",
    "front",
    "back",
    "count",
    "English",
    "French",
    "id",
    "Total",
    "A",
    "B",
    "3",
    "el sol",
    "Why?",
    "pile",
]


def lines_named_by(problem):
    named = {problem.line}
    if above := re.search(r"above the headings in row (\d+)", problem.message):
        return set(range(int(above[1])))
    for low, high in re.findall(r"(\d+)(?: to (\d+))?", "".join(re.findall(r"in rows? .*", problem.message))):
        named.update(range(int(low), int(high or low) + 1))
    return named


@settings(max_examples=400)
@given(rows=st.lists(st.lists(st.sampled_from(WORDS), max_size=4), max_size=7))
def test_no_row_is_lost_without_a_problem_that_names_it(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "rows.csv"
    csv.writer(text := io.StringIO()).writerows(rows)
    path.write_text(text.getvalue(), newline="")
    deck = load_deck(path)
    nodes = [entries.node for _, card in deck.cards() for entries in (card.entries, *card.twins)]
    filled = {number for number, row in enumerate(rows, 1) if any(row)}
    lost = filled - {node.line for node in nodes} - {node.heading_row for node in nodes}
    lost -= {line for problem in deck.problems for line in lines_named_by(problem)}
    if not nodes:
        assert any(problem.severity == "error" for problem in deck.problems)
    elif lost:  # only a last row that is the right total
        assert lost == {max(filled)} and set(rows[max(filled) - 1]) <= {"", "Total", "3"} and deck.total == 3


@pytest.mark.parametrize(
    ("text", "is_sure"),
    [
        ("Lake,Region,Shore (km)\nGarda,Alps,158\nComo,Alps,160\n", True),
        ("Bird,Wingspan\nWren,15\nSwan,220\n", True),
        ("Robot,Gears,Bolts\nTin,4,9\nZinc,6,2\n", True),
        ("Slime,Cave,Varies\nBat,Cave,2\nWolf,Wood,4\n", False),
        ("Slime,X,Y\nBat,1,2\nWolf,3,4\n", False),
    ],
)
@pytest.mark.parametrize("chosen", [{}, {"template": "trumps"}])
def test_measures_over_numbers_are_surely_headings(scratch, text, is_sure, chosen):
    deck = load(scratch, text, **chosen)
    assert (deck.total, any("could be a card" in each for each in warnings(deck))) == (2, not is_sure)


def test_naming_columns_stops_the_guess_of_a_back(scratch):
    text = "Wesen,Heimat,Vorrat\nOrk,Höhle,2\n"
    columns = {"name": "Wesen", "count": "Vorrat"}
    deck = load(scratch, text, columns=columns)
    assert (first(deck).fields, template(deck), warnings(deck)) == ({"heimat": "Höhle"}, "default", [])
    assert sides(load(scratch, text, columns=columns, template="study")) == [("Ork", "Höhle")]


def test_naming_a_column_keeps_an_answer_off_the_front(scratch):
    deck = load(scratch, "Spanish,English,Tags\nuno,one,numbers\n", columns={"unit": "C"})
    assert first(deck).fields == {"back": "one", "unit": "numbers"}


@pytest.mark.parametrize("headings", ["", "Front,Back\n", "German,English\n"])
def test_html_in_a_spreadsheet_of_pairs_is_read(scratch, headings):
    deck = load(scratch, f"{headings}der Hund,<b>dog</b><br>hound\ndas Salz,salt &amp; more\n")
    assert sides(deck) == [("der Hund", "**dog**\nhound"), ("das Salz", "salt & more")]
    assert warnings(deck) == ["read the HTML in 2 cells as bold, italic and line breaks"]


def test_a_picture_in_html_is_not_lost_in_silence(scratch):
    deck = load(scratch, "Front,Back\nHund,<img src=dog.png>\nKatze,cat <img src=cat.png>\n")
    assert sum("pictures and sounds" in each for each in warnings(deck)) == 1


@pytest.mark.parametrize(
    ("question", "answer"),
    [("A new line?", "<br>"), ("Bold in HTML?", "<b>hi</b>"), ("Bold starts with?", "a <b> sign"),
     ("Bold?", r"\<b>a\</b>")],
)  # fmt: skip
def test_cards_about_html_keep_it(scratch, question, answer):
    assert sides(load(scratch, f"Question,Answer\n{question},{answer}\n")) == [(question, answer)]
