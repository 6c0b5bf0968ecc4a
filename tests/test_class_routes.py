"""The teacher's class page, without a browser."""

import base64
import io
import json
import shutil
import zipfile

import pypdfium2
import pytest
from sites import AtOnce, open_site

from generator import check_deck
from generator.web import session

FORM = {"rulebook": False, "stat_sheets": False, "checks": []}


class Room:
    def __init__(self, folder, *named):
        self.folder = folder
        folder.mkdir(parents=True)
        self.site, self.client = open_site(*named, shared=True, workers=AtOnce(), checkers=AtOnce())
        self.address = f"/{self.site.token}/class/{'all' if named else folder.name}/"

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def get(self, route="state"):
        return self.client.get(self.address + route).json

    def post(self, route, **body):
        return self.client.post(self.address + route, json=body).json

    def hand_in(self, name, data):
        return self.client.post(self.address + "submissions", query_string={"file": name}, data=data).json

    def groups(self):
        return {group["name"]: group for group in self.get()["groups"]}

    def assign(self, **form):
        return self.post("assignment", **{"version": self.get()["assignment"]["version"]} | FORM | form)

    def opens(self, invitation):
        return self.client.get(invitation["link"].removeprefix("http://127.0.0.1") + "state").status_code == 200


@pytest.fixture(autouse=True)
def check_at_once(monkeypatch):
    monkeypatch.setattr(session, "_QUIET_SECONDS", -1)


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path / "home/7 b")


def zip_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def pages_of(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def test_everything_in_the_folder_appears(room):
    assert room.groups() == {}
    room.write("red/deck.yaml", "cards: [{name: A, count: 10}]")
    room.write("blue/deck.yaml", "total: 9\ncards: [A]")
    room.write("Green.csv", "name\nA\nB\n")
    room.write("essay.pdf", "%PDF")
    room.write("empty/.hidden", "")
    room.write("README.md", "Hand in by Friday.")
    room.write("assignment.yaml", "max_cards: 50")
    groups = room.groups()
    assert list(groups) == ["blue", "empty", "essay", "Green", "red"]
    assert (groups["red"]["cards"], groups["red"]["sheets"], groups["red"]["errors"]) == (10, 2, 0)
    assert groups["blue"]["errors"] == 1
    assert "cannot be read from a .pdf" in groups["essay"]["trouble"]
    assert room.get()["passed_over"] == ["README.md"]
    assert room.client.get(groups["red"]["picture"]).mimetype == "image/jpeg"


def test_a_tile_says_where_a_deck_is_broken_and_how_to_fill_an_empty_folder(room):
    room.write("red/deck.yaml", "title: Red\ncards:\n  - name: Rope\n    count: many\n")
    (room.folder / "Gold").mkdir()
    groups = room.groups()
    assert groups["red"]["trouble"].endswith("(deck.yaml, line 4)")
    assert "press Add groups and type its name" in groups["Gold"]["trouble"]
    room.post("groups", names="Gold", starter="blank")
    assert room.groups()["Gold"]["errors"] == 0


def test_feedback_gives_hints_that_work_in_the_editor(room):
    room.write("red/deck.yaml", "cards: [Rope]\n")
    room.assign(rulebook=True)
    (page,) = pages_of(base64.b64decode(room.get("feedback")["base64"]))
    assert "Write the rules under Rulebook" in " ".join(page.split())


def test_adding_groups(room):
    assert room.post("groups", names="Red Team\n\n ../Blue \n", starter="blank") == {"added": ["Red Team", "Blue"]}
    assert room.groups()["Red Team"]["title"] == "Red Team"
    for names in ("Gold\nred team", "Gold\ngold", "Gold\nfonts", "Gold\n???", " "):
        assert "message" in room.post("groups", names=names, starter="blank")
    room.post("groups", names="Words", starter="spanish-flashcards")
    assert list(room.groups()) == ["Blue", "Red Team", "Words"]
    assert room.groups()["Words"]["title"] == "First Spanish Words"


def test_each_file_that_is_handed_in_gets_a_folder(room):
    assert room.hand_in("deck.yaml", b"cards: [A]") == {"name": "deck", "new": True}
    assert room.hand_in("deck.yaml", b"cards: [A]") == {"name": "deck", "new": False}
    assert room.hand_in("deck.yaml", b"cards: [A, B]") == {"name": "deck-2", "new": True}
    room.hand_in("../../Owls.csv", b"name\nA\n")
    room.hand_in("Foxes.zip", zip_of({"game/deck.yaml": "cards: [A, B, C]", "__MACOSX/x": ""}))
    room.hand_in("Both.zip", zip_of({"Ants.csv": "name\nA\n", "Bees.csv": "name\nB\n"}))
    room.hand_in("photo.png", b"")
    assert "leads out" in room.hand_in("bad.zip", zip_of({"../x.yaml": ""}))["message"]
    assert "not a zip" in room.hand_in("bad.zip", b"no")["message"]
    cards = {name: group.get("cards") for name, group in room.groups().items()}
    assert cards == {"Ants": 1, "Bees": 1, "deck": 1, "deck-2": 2, "Foxes": 3, "Owls": 1, "photo": None}
    assert len(list(room.folder.iterdir())) == 6


def test_removing_a_group_and_putting_it_back(room):
    room.write("red/deck.yaml", "cards: [A]")
    (invitation,) = room.get("invitations")["invitations"]
    assert "not in this class" in room.post("remove", entry="..")["message"]
    removed = room.post("remove", entry="red")
    assert room.groups() == {} and not room.opens(invitation)
    room.post("put-back", **removed)
    assert list(room.groups()) == ["red"]
    assert room.opens(invitation)


def test_codes_are_shown_alone_replaced_and_ended(room):
    room.post("groups", names="blue\nred", starter="blank")
    blue, red = room.get("invitations")["invitations"]
    key = room.groups()["red"]["key"]
    assert room.get(f"invitations?group={key}") == {"invitations": [red]}
    assert room.post("new-code", group=key)["code"] == room.groups()["red"]["code"] != red["code"]
    assert [room.opens(blue), room.opens(red)] == [True, False]
    room.post("end-term")
    assert not room.opens(blue)
    room.site.sharing.stop()
    assert "sharing is off" in room.get("invitations")["message"]


@pytest.mark.parametrize("way", ["groups", "submissions"])
def test_a_group_deleted_on_disk_does_not_leave_its_code_to_a_new_one(room, way):
    room.post("groups", names="red", starter="blank")
    (old,) = room.get("invitations")["invitations"]
    shutil.rmtree(room.folder / "red")
    if way == "groups":
        room.post("groups", names="red", starter="blank")
    else:
        room.hand_in("red.zip", zip_of({"deck.yaml": "cards: [A, B]"}))
    (new,) = room.get("invitations")["invitations"]
    assert [room.opens(old), room.opens(new)] == [False, True]


def test_the_assignment_is_the_commands_file_and_groups_see_it(room):
    room.write("red/deck.yaml", "cards: [A, B]")
    room.write("blue/deck.yaml", "cards: [A, B, C]")
    assert room.groups()["red"]["unmet"] is None
    rule = {"check": "deck.designs >= 3", "why": 'Three: "at least" # really'}
    assert room.assign(min_cards=3, checks=[rule]) == {}
    assert room.get()["assignment"]["form"]["checks"] == [rule]
    groups = room.groups()
    assert groups["blue"]["unmet"] == []
    assert (len(groups["red"]["unmet"]), groups["red"]["errors"], groups["red"]["warnings"]) == (2, 0, 0)
    assert check_deck(room.folder / "red", require=room.folder / "assignment.yaml").count("error") == 2
    problems = room.client.get(groups["red"]["open"] + "state").json["state"]["check"]["problems"]
    assert [(each["severity"], each["file"]) for each in problems] == [("warning", "")] * 2
    assert "at least 3 cards" in problems[0]["message"]
    assert problems[1]["message"] == f"the assignment says: {rule['why']}"
    room.assign(checks=[rule | {"why": ""}])
    unmet = "the assignment says: the number of different cards must be at least 3"
    assert room.groups()["red"]["unmet"] == [unmet]
    assert room.get("cards")["left_out"] == [{"name": "red", "why": unmet}]
    room.assign()
    assert not (room.folder / "assignment.yaml").exists()
    assert room.groups()["red"]["unmet"] is None


def test_saving_the_assignment_keeps_comments_and_refuses_mistakes(room):
    room.write("assignment.yaml", "# Year 7\nmax_cards: 9  # one sheet\nrulebook: yes\nchecks: [deck.total > 1]\n")
    old = room.get()["assignment"]
    room.assign(max_cards=18, max_sheets=2, checks=old["form"]["checks"])
    saved = "# Year 7\nmax_cards: 18  # one sheet\nchecks: [deck.total > 1]\nmax_sheets: 2\n"
    assert "somewhere else" in room.assign(max_cards=5, version=old["version"])["message"]
    assert "no deck can" in room.assign(min_cards=5, max_cards=4)["message"]
    assert "cannot be used" in room.assign(min_cards=-1)["message"]
    assert "cannot be used" in room.assign(checks=[{"check": "1 >", "why": ""}])["message"]
    assert (room.folder / "assignment.yaml").read_text(encoding="utf-8") == saved


def test_a_broken_assignment_is_blamed_on_no_group(room):
    room.write("red/deck.yaml", "cards: [A]")
    room.write("assignment.yaml", "max_cards: lots")
    assert room.get()["assignment"]["mistakes"]
    assert (room.groups()["red"]["errors"], room.groups()["red"]["unmet"]) == (0, None)
    assert room.get("cards")["printed"] == ["red"]
    assert room.assign(max_cards=4) == {}
    assert room.groups()["red"]["unmet"] == []


def test_everyones_cards_and_feedback(room):
    room.write("red/deck.yaml", "cards: [{name: Ruby, count: 10}]")
    room.write("blue/deck.yaml", "total: 9\ncards: [A, B]")
    room.write("green/deck.yaml", "cards: [Leaf]")
    room.write("essay.pdf", "%PDF")
    room.assign(min_cards=2)
    made = room.get("cards?paper=a4")
    assert (made["printed"], made["sheets"]) == (["red"], 2)
    assert [each["name"] for each in made["left_out"]] == ["blue", "green", "essay"]
    assert "at least 2 cards" in made["left_out"][1]["why"]
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(made["base64"])))
    assert archive.namelist() == ["red - cards.pdf", "How to print.txt"]
    assert [page.count("Ruby") for page in pages_of(archive.read("red - cards.pdf"))] == [9, 1]
    assert "green: the assignment" in archive.read("How to print.txt").decode()
    assert room.get("cards?unmet=true")["printed"] == ["green", "red"]
    feedback = pages_of(base64.b64decode(room.get("feedback")["base64"]))
    assert len(feedback) == 4
    assert "at least 2 cards" in feedback[1]
    assert ["You typed" in page for page in feedback[:2]] == [True, False]  # the assignment is not their typing
    assert room.folder.parent.parent.name not in "".join(feedback).replace("\u200b", "")
    assert not list(room.folder.rglob("printed.json"))


def test_a_folder_that_was_named_is_the_class(tmp_path):
    room = Room(tmp_path / "work", tmp_path / "work")
    assert b"class.js" in room.client.get(f"/{room.site.token}/").data
    room.post("groups", names="red", starter="blank")
    room.assign(min_cards=99)
    assert len(room.groups()["red"]["unmet"]) == 1


def test_a_class_is_only_ever_a_folder_in_the_home_folder(room):
    room.write("../mine/deck.yaml", "cards: [A]")
    for name in ("..", "%2E%2E", "mine", "gone"):
        answer = room.client.post(f"/{room.site.token}/class/{name}/groups", json={"names": "x", "starter": "blank"})
        assert "renamed or deleted" in answer.json["message"]


def test_the_home_page_is_told_how_many_groups_are_ready(room, monkeypatch):
    assert room.get("readiness") == {"groups": 0, "ready": 0}
    room.write("red/deck.yaml", "cards: [Rope, Raft]")
    room.write("blue/deck.yaml", "cards: [")
    room.write("green.csv", "name\nOar\n")
    room.write("essay.pdf", "%PDF")
    assert room.get("readiness") == {"groups": 4, "ready": 2}
    assert not list(room.folder.rglob(".cardpress"))  # which opening a deck would make

    room.write("assignment.yaml", "min_cards: 2")
    assert room.get("readiness")["ready"] == 1
    checked = []
    start = room.site.pools.checkers.start
    monkeypatch.setattr(
        room.site.pools.checkers,
        "start",
        lambda task, deck, rules: checked.append(deck.name) or start(task, deck, rules),
    )
    room.write("blue/deck.yaml", "cards: [Map, Tent]")
    assert room.get("readiness")["ready"] == 2
    assert checked == ["blue"]


def test_an_empty_folder_can_become_a_group_but_one_with_work_cannot(room):
    (room.folder / "Yellow").mkdir()
    room.write("Pink/essay.pdf", "%PDF")
    assert '\\"Pink\\" is taken' in json.dumps(room.post("groups", names="Yellow\nPink", starter="blank"))
    assert "in the list more than once" in json.dumps(room.post("groups", names="Red\nred", starter="blank"))
    assert room.post("groups", names="Yellow", starter="blank") == {"added": ["Yellow"]}
    assert room.groups()["Yellow"]["cards"] > 0
