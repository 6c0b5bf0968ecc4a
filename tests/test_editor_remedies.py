"""Every problem can be fixed from the browser: remedies, old names, new fields, and where each problem shows."""

import shutil

import pytest
import workbooks
from reading import ROOT
from sites import open_site

from generator import check_deck, load_deck
from generator.edit import renaming
from generator.project.new import create_deck
from generator.source.discovery import locate
from generator.web.problem_views import problems_view


class Student:
    """Uses the real routes of a new start of the editor."""

    def __init__(self, path):
        site, self.client = open_site(path)
        self.session = site.session_for(locate(path))
        self.link = site.teacher_link(locate(path))

    def ask(self, route, body=None, status=200):
        method = "GET" if body is None else "POST"
        response = self.client.open(f"{self.link}{route}", method=method, json=body)
        assert response.status_code == status, response.text
        return response.json

    @property
    def state(self):
        return self.ask("state")["state"]

    @property
    def cards(self):
        return {card["name"]: card for pile in self.state["piles"] for card in pile["cards"]}

    @property
    def problems(self):
        result = check_deck(self.session.workspace.location.file)
        return [each for each in problems_view(result.deck, result.problems) if each["severity"] != "note"]

    @property
    def offers(self):
        return [problem for problem in self.state["check"]["problems"] if problem["code"] == "old-name"]

    def type(self, name, field, text, status=200):
        card = self.cards[name]
        edits = {field: {"seen": card["fields"].get(field, ""), "typed": text}}
        return self.ask(f"cards/{card['key']}", {"edits": edits}, status)

    def button(self, label):
        buttons = (each for problem in [*self.offers, *self.problems] for each in problem["remedies"])
        return next(each for each in buttons if each["label"].startswith(label))

    def press(self, label):
        button = self.button(label)
        return self.ask(button["route"], button["body"])

    def undo(self):
        self.ask(f"history/{self.state['undo']['number']}/undo", {})


@pytest.mark.parametrize("as_spreadsheet", [False, True])
def test_a_starter_prints_without_its_samples(scratch, as_spreadsheet):
    create_deck(scratch.folder, as_spreadsheet=as_spreadsheet)
    student = Student(scratch.folder)
    samples = student.cards
    student.ask("cards", {"pile": "cards"})
    student.type("New card", "name", "Dragon")
    student.type("Dragon", "count", "6")
    for card in samples.values():
        student.ask(f"cards/{card['key']}/delete", {})
    student.press("The counts are right")
    assert student.problems == [] and student.offers == []
    assert scratch.build().exists()


CARDS = "cards:\n  - {name: Oar, count: 3, type: Tool}\n  - {name: Sail, count: 2}\n"
BROKEN = {
    'players: 2-5\nchecks:\n  - count("Oar") >= players\n': ['Make it 5 copies of "Oar"', "Remove this check"],
    'checks:\n  - check: count("Oar") < count("Sail")\n    why: Wind wins.\n  - deck.total > 1\n': [
        'Make it 1 copy of "Oar"',
        'Make it 4 copies of "Sail"',
        "Remove this check",
    ],
    "checks: ['count(type=\"Tool\") == 1']\n": ['Make it 1 copy of "Oar"', "Remove this check"],
    'checks:\n  - count("Mast") > 0\n': ["Remove this check"],
    'checks:\n  - why: x\n    check: count(type="Food") > 0\n': ["Remove this check"],
    "checks:\n  - count( >\n": ["Remove this check"],
    "checks:\n  - deck.total > players\n": ["Remove this check", "Say that 2-4 can play"],
    "total: 9  # all\n": ["The counts are right: change the totals", "Stop checking this total"],
    "totals: {Tool: 1}\n": ["The counts are right: change the totals", "Stop checking this total"],
    "totals: {Tool: 3, Food: 2}\n": ["Stop checking this total"],
    "totals:\n  Food: 2\n  Tool: 3\n": ["Stop checking this total"],
    "players: 2\ndeal: 3\n": ["Deal 2 to each player"],
    "players: 2\ndeal: {cards: 3}\n": ["Deal 2 to each player"],
    "players: 2\ndeal: {cards: {Oar: 2}}\n": ['Make it 4 copies of "Oar"', "Deal 1 to each player"],
    "players: 2\ndeal:\n  cards: {Mast: 2, Oar: 1}\n": ['Stop dealing "Mast"'],
    "players: 2\ndeal:\n  spare: 1\n": ['Stop dealing "spare"'],
    "title:Boats\n": ["Fix this line"],
}


@pytest.mark.parametrize("settings", BROKEN)
def test_each_button_fixes_its_problem_once(scratch, settings):
    path = scratch.write(settings + CARDS)
    student = Student(scratch.folder)
    (problem,) = student.problems
    assert [each["label"] for each in problem["remedies"]] == BROKEN[settings]
    for button in problem["remedies"]:
        student.ask(button["route"], button["body"])
        fixed = path.read_text()
        assert student.problems == [] and list(student.cards) == ["Oar", "Sail"]
        student.ask(button["route"], button["body"], status=422)
        assert path.read_text() == fixed
        student.undo()
        assert path.read_text() == settings + CARDS


def test_a_button_does_nothing_once_its_numbers_have_changed(scratch):
    path = scratch.write("total: 9\n" + CARDS)
    student = Student(scratch.folder)
    button = student.button("The counts are right")
    student.type("Oar", "count", "30")
    assert "has changed" in student.ask(button["route"], button["body"], status=422)["message"]
    assert "total: 9" in path.read_text()


def test_a_failing_check_is_put_in_plain_words(scratch):
    scratch.write('checks:\n  - count("Oar") >= 4\n' + CARDS)
    (problem,) = Student(scratch.folder).problems
    assert problem["message"] == "a check says that the number of Oar cards must be at least 4, but that is not true"


@pytest.mark.parametrize("deck", [None, "cards: c.xlsx", "piles: {boat: c.xlsx, camp: c.xlsx}"])
def test_a_workbook_with_mistakes_is_converted_and_then_fixed(scratch, deck):
    boat = [["Name", "Qty", "Note"], ["Oar", "two", "long"], ["Sail", 1, "red"], ["Total", 7]]
    camp = [["Name", "Qty"], ["Tent", 4], ["Total", 5]]
    path = scratch.write(workbooks.xlsx({"Boat": boat, "Camp": camp}), "c.xlsx")
    student = Student(scratch.write(deck) if deck else path)
    student.press("Convert to CSV")
    assert student.cards["Oar"]["fields"] == {"name": "Oar", "count": "two", "note": "long"}
    assert ("bad-count", "count") in [(each["code"], each.get("field")) for each in student.problems]
    student.type("Oar", "count", "2")
    assert {each["code"] for each in student.problems} == {"wrong-total"}
    student.press("The counts are right")
    assert student.problems == [] and student.state["total"] == 7


def test_converting_keeps_a_title_row_and_refuses_to_drop_a_cell(scratch):
    rows = [["Boats"], ["Name", "Qty"], ["Oar", 2]]
    student = Student(scratch.write(workbooks.xlsx({"A": rows}), "a.xlsx"))
    assert student.ask("convert", {})["state"]["title"] == "Boats"
    student = Student(scratch.write(workbooks.xlsx({"A": [*rows, ["Sail", 1, "stray"]]}), "b.xlsx"))
    assert "C4 would be lost" in student.ask("convert", {}, status=422)["message"]


@pytest.fixture
def catastrophe(scratch):
    shutil.copytree(ROOT / "decks/national-catastrophe", scratch.folder)
    return Student(scratch.folder)


def all_text(scratch):
    return "".join((scratch.folder / name).read_text(encoding="utf-8") for name in ("deck.yaml", "rulebook.md"))


@pytest.mark.parametrize(
    ("old", "new", "places", "sentence"),
    [
        ("Pocket Pistol", 'The "Pop" Gun', "in the rulebook", 'plays a The "Pop" Gun,'),
        ("Old Crowbar", "Lever", 'in the card "Wooden Box" and the checks', "Play a Lever to open"),
        ("Flare Gun", "Rocket's Glare", "in the rulebook", "**Rocket's Glare.**"),
    ],
)
def test_a_rename_is_followed_everywhere(scratch, catastrophe, old, new, places, sentence):
    catastrophe.type(old, "name", new)
    student = Student(scratch.folder)  # a restart
    (offer,) = student.offers
    assert offer["message"].endswith(places) and student.state["check"]["warnings"] == 1
    student.press("Update them")
    assert old not in all_text(scratch) and sentence in all_text(scratch)
    assert student.offers == [] and student.problems == []
    student.undo()
    assert student.offers == [offer]
    student.type(new, "name", "Spoon")
    student.press("Update them")
    student.type("Spoon", "name", "Fork")
    student.press("Update them")
    assert "Spoon" not in all_text(scratch) and student.problems == []


NAMED = """
players: 2
values: {start: [One Rope, a map]}
deal: {cards: {Rope: 1}}
checks:
  - {check: 'count("rope") + count(name="Rope") > count(type="Rope")', why: Ropes matter.}
stat_sheets: {sections: [{label: Rope left, track: 3}]}
cards:
  - {name: Rope, count: 2, type: Rope}
  - {name: Spare, like: Rope}
  - name: Rope Ladder
    text: A **Rope**, two *Ropes*, a Rope Ladder, ROPE, Roper, a rope {icon:rope-coil}.
"""


def test_whole_words_change_and_other_names_do_not(scratch):
    path = scratch.write(NAMED)
    student = Student(scratch.folder)
    student.type("Rope", "name", "Ivy")
    student.press("Update them")
    expected = "An **Ivy**, two *Ivies*, a Rope Ladder, IVY, Roper, a rope {icon:rope-coil}."
    assert student.cards["Rope Ladder"]["fields"]["text"] == expected
    for words in ("One Ivy", "{Ivy: 1}", "Ivies matter", "Ivy left", "like: Ivy", "type: Rope"):
        assert words in path.read_text()
    assert student.problems == []


def test_a_name_is_followed_in_a_spreadsheet_across_bold_and_lines(scratch):
    scratch.write("cards: c.csv")
    scratch.write("# Rules\n\nTake the Iron\nKey, or the **Iron** Key.\n", "rulebook.md")
    cards = scratch.write("name,text\nIron Key,\nDoor,Needs iron keys\n", "c.csv")
    student = Student(scratch.folder)
    student.type("Iron Key", "name", "Torch")
    student.press("Update them")
    assert cards.read_text().endswith("Needs Torches\n")
    assert "Take the Torch, or the **Torch**." in (scratch.folder / "rulebook.md").read_text()


def test_an_error_that_a_rename_caused_offers_the_update(scratch):
    scratch.write("- Oar\n- {name: Spare, like: Oar}\n")
    student = Student(scratch.folder)
    student.type("Oar", "name", "Paddle")
    _, error = student.state["check"]["problems"]
    assert error["field"] == "like" and [each["label"] for each in error["remedies"]] == ["Update them"]


def test_half_typed_names_and_new_cards_get_no_offer(scratch):
    scratch.write("- Iron Key\n- {name: Door, text: Iron is hard. New card tricks need an Iron Key.}\n")
    student = Student(scratch.folder)
    student.type("Iron Key", "name", "Iron")
    student.type("Iron", "name", "Wand")
    student.ask("cards", {"pile": "cards"})
    student.type("New card", "name", "Hat")
    assert student.state["renames"]["Iron Key"] == "Wand"
    assert [offer["remedies"][0]["body"]["old"] for offer in student.offers] == ["Iron Key"]


def test_a_name_that_stood_for_a_while_gets_an_offer(scratch, monkeypatch):
    scratch.write("- Key\n- {name: Door, text: Use the Wand.}\n")
    student = Student(scratch.folder)
    student.type("Key", "name", "Wand")
    monkeypatch.setattr(renaming, "_MEANT_AFTER_SECONDS", -1)
    student.type("Wand", "name", "Staff")
    assert len(student.offers) == 1


def test_an_offer_can_be_dismissed_and_is_refused_when_out_of_date(scratch, catastrophe):
    catastrophe.type("Flare Gun", "name", "Roc")
    button = catastrophe.button("Update them")
    catastrophe.type("Roc", "name", "Rocket")
    catastrophe.ask(button["route"], button["body"], status=422)
    catastrophe.press("Leave them")
    assert catastrophe.offers == [] and Student(scratch.folder).offers == []
    assert "Flare Gun" in all_text(scratch)


@pytest.mark.parametrize(
    ("headings", "field", "works"),
    [
        ("Name,Text", "answer", False),
        ("Name,Back", "answer", True),
        ("Name,Meaning", "answer", False),
        ("Name,Text", "pile", False),
        ("Name,Pile", "pile", False),
        ("Name,Text", "qty", False),
        ("Name,Qty", "qty", False),
        ("Name,Qty", "amount", False),
        ("Name,Count", "qty", True),
        ("Name,Cost", "description", False),
        ("Name,Text", "description", True),
        ("Name,Description", "rules", False),
        ("Term,Text", "title", False),
        ("Name,Text", "cost", True),
    ],
)
def test_a_new_column_works_or_is_refused(scratch, headings, field, works):
    path = scratch.write(f"{headings}\nOar,1\nSail,1\n", "c.csv")
    before = path.read_text()
    student = Student(path)
    oar = student.cards["Oar"]
    status = 200 if works else 422
    student.ask(f"cards/{oar['key']}/new-field?name={field}", status=status)
    student.type("Oar", field, "4", status)
    answer = student.type("Oar", field, "42", status)
    if works:
        assert student.cards["Oar"]["fields"] == oar["fields"] | {field: "42"}
        assert path.read_text().splitlines()[0] == f"{headings},{field}"
    else:
        assert path.read_text() == before and field in answer["message"]


@pytest.mark.parametrize(("field", "status"), [("id", 422), ("template", 422), ("effects", 422), ("pile", 200)])
def test_keys_that_do_not_print_are_no_names_for_a_field(scratch, field, status):
    student = Student(scratch.write(CARDS))
    student.ask(f"cards/{student.cards['Oar']['key']}/new-field?name={field}", status=status)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("deck.yaml", "- name: A\n  flavour: x\n- {name: B, count: two}\n", [("B", "count"), ("A", "flavour")]),
        ("deck.yaml", "- name: A\n  text: |\n    one\n    {nope}\n- B\n", [("A", "text")]),
        ("deck.yaml", "- {name: A, text: x}\n- {name: A, text: y}\n", [("A #2", "name")]),
        ("deck.yaml", "- {name: A, text: x}\n- {name: B, like: A, icon: nope-nope}\n", [("B", "icon")]),
        ("c.csv", "name,icon,text\nA,,x\nB,nope-nope,y\n", [("B", "icon")]),
        ("c.csv", 'name,count,text\nA,1,"x\ny"\nTotal,5\n', [(None, None)]),
    ],
)
def test_a_problem_is_at_its_card_and_field(scratch, name, content, expected):
    deck = load_deck(scratch.write(content, name))
    views = problems_view(deck, deck.problems)
    assert [(view.get("card", [None, None])[1], view.get("field")) for view in views] == expected


def test_a_problem_has_the_key_of_its_card(scratch):
    student = Student(scratch.write("- A\n- {name: B, count: two}\n"))
    (problem,) = student.state["check"]["problems"]
    assert problem["key"] == student.cards["B"]["key"]
