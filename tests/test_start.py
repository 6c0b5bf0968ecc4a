"""Starting a deck from the home page, and the chooser's pictures."""

import io
import json

import pytest
import workbooks
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image
from reading import text_of
from sites import AtOnce, open_site

from generator import check_deck, load_deck
from generator.project.first_files import bundled_decks
from generator.project.piece_preview import pieces_with
from generator.project.starters import BLANK, STARTERS
from generator.source.discovery import search

WORDS = "perro - dog\ngato - cat\ncasa - house\nsol - sun\n"


class Home:
    def __init__(self):
        self.site, self.client = open_site(workers=AtOnce(), checkers=AtOnce())
        self.start = f"/{self.site.token}/start"

    def send(self, route, data=WORDS, name="My cards.txt", request_id="", **plan):
        query = {"name": name, "plan": json.dumps(plan)}
        return self.client.post(
            f"{self.start}/{route}", query_string=query, data=data, headers={"X-Request": request_id}
        )

    def make(self, *arguments, **plan):
        answer = self.send("deck", *arguments, **plan)
        assert answer.status_code == 200, answer.text
        return load_deck(self.site.home / answer.json["name"])

    def folders(self):
        return sorted(path.name for path in self.site.home.iterdir())


@pytest.fixture
def home():
    return Home()


def cards_of(deck):
    return [(card.name, card.count, card.fields) for _, card in deck.cards()]


def test_a_list_is_shown_as_cards_and_nothing_is_written(home):
    found = home.send("list", WORDS + "luna - moon\n").json
    assert found["understood"] == ["5 two-sided cards: column 1 on the front, column 2 on the back"]
    assert [len(sides) for sides in found["cards"]] == [2, 2, 2, 2] and found["count"] == 5
    assert [(each["first_cell"], each["key"]) for each in found["table"]["columns"]] == [
        ("perro", "name"),
        ("dog", "back"),
    ]
    assert found["readable"] and not found["problems"] and not home.folders()


def test_the_deck_has_what_was_chosen_and_opens_for_editing(home):
    answer = home.send(
        "deck", title="Pets: unit #3", activity="loop", theme="comic", uses={"1": "back", "2": "name"}
    ).json
    result = check_deck(home.site.home / "pets-unit-3")
    deck = result.deck
    assert (deck.title, deck.activity, deck.theme) == ("Pets: unit #3", ("loop",), "comic") and not result.problems
    assert cards_of(deck)[0] == ("dog", 1, {"back": "perro"})
    card = home.client.get(answer["open"] + "state").json["state"]["piles"][0]["cards"][0]
    home.client.post(
        f"{answer['open']}cards/{card['key']}", json={"edits": {"name": {"seen": "dog", "typed": "puppy"}}}
    )
    assert "puppy,1,perro" in (home.site.home / "pets-unit-3/cards.csv").read_text(encoding="utf-8-sig")


def test_columns_can_be_reassigned_and_left_out(home):
    sheet = "Thing,Stock,Secret,Rules\nRope,4,x,Climb.\nRaft,2,y,Float.\n"
    deck = home.make(sheet, "kit.csv", uses={"1": "name", "2": "count", "3": "-"})
    assert cards_of(deck) == [("Rope", 4, {"text": "Climb."}), ("Raft", 2, {"text": "Float."})]
    assert deck.title == "Kit"


def test_the_first_row_can_be_headings_or_a_card(home):
    assert home.make(reading={"headings": "1"}, uses={"1": "name", "2": "back"}).total == 3
    assert home.make(reading={"headings": "1"}).total == 3
    assert home.make("Front,Back\nuno,one\n", "a.csv", reading={"headings": "none"}).total == 2


def test_a_layout_is_kept_and_guides_how_the_list_is_read(home):
    deck = home.make("Animal,Speed\nFox,50\nHare,70\n", "animals.csv", template="trumps")
    assert deck.template == "trumps" and cards_of(deck)[0] == ("Fox", 1, {"speed": "50"})


def test_no_layout_turns_the_first_card_into_headings(home):
    assert [home.make(template=name).total for name in ("trumps", "item")] == [4, 4]


def test_a_workbooks_pictures_come_along(home):
    Image.new("RGB", (600, 600), "red").save(png := io.BytesIO(), "PNG")
    book = workbooks.xlsx(
        {"Cards": [["name"], ["Rope"]]}, lambda book: book["Cards"].add_image(SheetPicture(png), "B2")
    )
    deck = home.make(book, "things.xlsx")
    ((_, card),) = deck.cards()
    assert (
        Image.open(deck.files.folder / card.fields["image"]).getpixel((0, 0))[:3] == (255, 0, 0) and not deck.problems
    )


def test_an_old_encoding_can_be_chosen(home):
    data = "кот - cat\nдом - house\n".encode("cp1251")
    assert "encoding" in [menu["name"] for menu in home.send("list", data, "words.txt").json["menus"]]
    assert cards_of(home.make(data, "words.txt", reading={"encoding": "cyrillic"}))[0][0] == "кот"


def test_hints_about_a_file_fit_the_page(home):
    data = "le café - coffee\nle thé - tea\nla pêche - peach\n".encode("cp1252")
    (note,) = [each for each in home.send("list", data, "words.txt").json["problems"] if each["code"] == "encoding"]
    assert "choices above" in note["hint"]
    (error,) = home.send("list", b"%PDF-1.4\n", "words.pdf").json["problems"]
    assert error["message"] == 'cards cannot be read from a file like "words.pdf"'


def test_every_choice_in_a_menu_is_understood(home):
    signs = {"tab": "\t", " - ": " - ", "comma": ",", "semicolon": ";", "colon": ":", "equals": "="}
    lines = {name: f"uno{sign}one" for name, sign in signs.items()} | {"brackets": "uno (one)"}
    (menu,) = home.send("list").json["menus"]
    for name in menu["menu"]:
        assert cards_of(home.make(lines[name], reading={"separator": name})) == [("uno", 1, {"back": "one"})]


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        ("name,count\nRope,lots\nRaft,2\n", "kit.csv", "lots"),
        (b"\x89PNG\r\n\x1a\n\0\0", "photo.png", "photo.png"),
        (b"PK\x03\x04broken", "cards.xlsx", "damaged"),
        ("", "empty.csv", "empty"),
    ],
)
def test_a_list_that_cannot_be_read_in_full_makes_no_deck(home, data, name, words):
    found = home.send("list", data, name).json
    problem = found["problems"][0]
    assert not found["readable"] and words in problem["message"]
    assert not any(word in problem["message"] + problem["hint"] for word in ("--", "yaml", "tmp"))
    assert home.send("deck", data, name).status_code == 422 and not home.folders()


def test_a_request_that_comes_again_makes_one_deck_and_none_is_overwritten(home):
    assert {home.send("deck", request_id="a").json["name"] for _ in range(2)} == {"my-cards"}
    home.send("deck", "uno - one\n", request_id="b")
    assert home.folders() == ["my-cards", "my-cards-2"] and load_deck(home.site.home / "my-cards").total == 4


@pytest.mark.parametrize("title", ["../up", "Fonts", "CON", "???", "猫" * 80])
def test_any_title_gives_a_deck_in_the_home_folder(home, title):
    deck = home.make(WORDS, "../a:b.txt", title=title)
    assert deck.title == title and [each.path for each in search(home.site.home)] == [deck.location.path]


@pytest.mark.parametrize(
    "plan", [{"theme": "x"}, {"activity": "x"}, {"reading": {"x": "1"}}, {"uses": []}, {"title": 3}]
)
def test_an_unknown_choice_is_refused(home, plan):
    assert home.send("deck", **plan).status_code == 422 and not home.folders()


def test_a_deck_can_start_with_several_activities(home):
    assert home.send("chooser/activity", activity="loop, pairs").json["chosen"] == ["loop", "pairs"]
    assert home.make(activity="loop, pairs").activity == ("loop", "pairs")
    assert home.make(activity="none").activity == ()


def test_an_activity_that_the_list_cannot_make_says_why(home):
    examples = {each["name"]: each for each in home.send("chooser/activity", WORDS + "can - dog\n").json["examples"]}
    assert [name for name, each in examples.items() if each["pictures"]] == ["none", "flashcards", "tasks"]
    assert 'two rows have the answer "dog"' in examples["loop"]["problem"]
    assert "4 different answers" in examples["bingo"]["problem"]


def test_the_chooser_works_on_an_open_deck(home):
    link = home.send("deck", theme="field").json["open"]
    for kind, chosen in {"theme": "field", "template": "study"}.items():
        choices = home.client.get(f"{link}chooser/{kind}").json
        fronts = {each["name"]: tuple(each["pictures"]) for each in choices["examples"]}
        assert choices["chosen"] == [chosen] and chosen in fronts and len(set(fronts.values())) >= 8


def test_the_editor_shows_the_pieces_that_a_row_is_on(home):
    link = home.send("deck", activity="loop").json["open"]
    state = home.client.get(link + "state").json["state"]
    (loop,) = home.client.get(f"{link}cards/{state['piles'][0]['cards'][1]['key']}/pieces").json["activities"]
    assert state["has_activity"] and (loop["title"], loop["count"], len(loop["pictures"])) == ("Loop cards", 2, 2)
    deck = load_deck(home.site.home / "my-cards")
    (pieces,) = pieces_with(deck, "cards", deck.piles[0].cards[1].id)
    assert sorted(("gato" in text_of(pdf), "cat" in text_of(pdf)) for pdf in pieces.pdfs) == [
        (False, True),
        (True, False),
    ]


def test_pieces_have_no_choice_of_layout(home):
    assert home.send("chooser/template", activity="loop").json["examples"] == []


def test_every_bundled_deck_is_a_starter_under_its_own_title():
    titles = {name: load_deck(folder).title for name, folder in bundled_decks().items()}
    assert {name: starter.title for name, starter in STARTERS.items() if name != BLANK} == titles


@pytest.mark.parametrize("name", [BLANK, "trumps"])
def test_a_starter_has_a_picture_and_is_copied(home, name):
    assert Image.open(io.BytesIO(home.client.get(f"{home.start}/starters/{name}.jpg").data)).format == "JPEG"
    deck = load_deck(home.site.home / home.client.post(f"{home.start}/starters/{name}").json["name"])
    assert deck.title == STARTERS[name].title and deck.total and not deck.problems


def test_a_decks_link_starts_nothing(home):
    link = home.send("deck").json["open"]
    assert home.client.post(f"{link}start/starters/maths").status_code == 403 and home.folders() == ["my-cards"]
