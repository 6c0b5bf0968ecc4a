"""Whatever the teacher does, and in any order, a code opens its own deck or nothing, and no saved card is lost."""

import os
import shutil
import threading
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import quote

import openpyxl
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from sites import AtOnce, open_site
from symlinks import make_link

from generator.source.discovery import locate
from generator.web.site import Invitation

STUDENT = {"REMOTE_ADDR": "192.0.2.7"}
NAMES = st.sampled_from(["7A", "7B", "8A"])
PICK = st.integers(0, 9)


class School:
    def __init__(self):
        self.restart()
        self.home = self.site.home

    def restart(self):
        self.site, self.client = open_site(shared=True, workers=AtOnce())

    def write(self, name, text):
        (self.home / name).parent.mkdir(parents=True, exist_ok=True)
        (self.home / name).write_text(text, encoding="utf-8")

    def teacher(self, route, request="", **body):
        reply = self.client.post(f"/{self.site.token}/{quote(route)}", json=body, headers={"X-Request": request})
        assert reply.status_code in (200, 422)
        return reply.json

    def group(self, invitation, route, **body):
        method = "POST" if body else "GET"
        address = f"/{invitation.token}/{route}"
        return self.client.open(
            address, method=method, json=body or None, environ_base=STUDENT, headers={"X-Author": "a"}
        )

    def invite(self, name):
        return self.site.invitation(locate(self.home / name))

    def title_at(self, invitation):
        """None if it opens nothing. The code and the link must agree."""
        reply = self.group(invitation, "state")
        assert bool(self.site.deck_with(invitation.code)) == (reply.status_code == 200)
        return reply.json["state"]["title"] if reply.status_code == 200 else None

    def groups_in(self, room):
        return [each["name"] for each in self.client.get(f"/{self.site.token}/class/{room}/state").json["groups"]]

    def files_with(self, text, below=""):
        return [path for path in (self.home / below).rglob("*") if path.is_file() and text in path.read_text("latin-1")]


@pytest.fixture
def school():
    return School()


@dataclass
class Room:
    name: str
    bin_id: str = ""


@dataclass
class Group:
    title: str
    room: Room
    entry: str
    invitation: Invitation
    card: str = "Rope"
    bin_id: str = ""

    @property
    def is_there(self):
        return not self.bin_id and not self.room.bin_id


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        for folder in ("CARDPRESS_HOME", "CARDPRESS_SETTINGS"):
            shutil.rmtree(os.environ[folder], ignore_errors=True)
        self.school = School()
        self.numbers = count()
        self.rooms = []
        self.groups = []
        self.stopped = []
        self.add_group("7A", "red/deck.yaml")
        self.add_group("7A", "Ana.yaml")

    def present(self):
        return [group for group in self.groups if group.is_there]

    def pick(self, number):
        return self.present()[number % len(self.present())]

    def twice(self, route, **body):
        request = str(next(self.numbers))
        first = self.school.teacher(route, request, **body)
        assert self.school.teacher(route, request, **body) == first
        return first

    def invite_again(self, group):
        self.stopped.append(group.invitation)
        group.invitation = self.school.invite(f"{group.room.name}/{group.entry}")

    @rule(name=NAMES, file=st.sampled_from(["red/deck.yaml", "Ana.yaml"]))
    def add_group(self, name, file):
        if (self.school.home / name / file).exists():
            return
        room = next((room for room in self.rooms if room.name == name and not room.bin_id), None)
        if not room:
            room = Room(self.twice("home/classes", title=name)["name"])
            self.rooms.append(room)
        title = f"Game {next(self.numbers)}"
        self.school.write(f"{name}/{file}", f"title: {title}\ncards: [Rope]\n")
        self.groups.append(Group(title, room, Path(file).parts[0], self.school.invite(f"{name}/{file}")))

    @precondition(present)
    @rule(number=PICK)
    def work(self, number):
        group = self.pick(number)
        (card,) = self.school.group(group.invitation, "state").json["state"]["piles"][0]["cards"]
        edit = {"seen": group.card, "typed": f"Raft {next(self.numbers)}"}
        assert self.school.group(group.invitation, f"cards/{card['key']}", edits={"name": edit}).status_code == 200
        assert self.school.group(group.invitation, "nickname", name="Zebra").status_code == 200
        group.card = edit["typed"]

    @precondition(present)
    @rule(number=PICK, name=NAMES)
    def rename_class(self, number, name):
        room = self.pick(number).room
        room.name = self.twice(f"home/items/{room.name}/rename", title=name).get("name", room.name)

    @precondition(present)
    @rule(number=PICK)
    def delete_class(self, number):
        room = self.pick(number).room
        room.bin_id = self.twice(f"home/items/{room.name}/delete")["id"]

    @precondition(present)
    @rule(number=PICK)
    def remove_group(self, number):
        group = self.pick(number)
        group.bin_id = self.school.teacher(f"class/{group.room.name}/remove", entry=group.entry)["id"]

    @rule()
    def put_everything_back(self):
        for room in [room for room in self.rooms if room.bin_id]:
            room.name = self.twice(f"home/bin/{room.bin_id}/put-back")["name"]
            room.bin_id = ""
        for group in [group for group in self.groups if group.bin_id]:
            folder = self.school.home / group.room.name
            before = set(folder.glob("[!.]*"))
            self.school.teacher(f"class/{group.room.name}/put-back", id=group.bin_id)
            (back,) = set(folder.glob("[!.]*")) - before
            group.entry = back.name
            group.bin_id = ""
            if group.invitation in self.stopped:
                self.invite_again(group)

    @precondition(present)
    @rule(number=PICK)
    def replace_code(self, number):
        group = self.pick(number)
        key = self.school.group(group.invitation, "state").json["state"]["identity"]
        self.school.teacher(f"class/{group.room.name}/new-code", group=key)
        self.invite_again(group)

    @precondition(present)
    @rule(number=PICK)
    def end_term(self, number):
        room = self.pick(number).room
        self.school.teacher(f"class/{room.name}/end-term")
        assert not self.school.files_with("Zebra", room.name)
        for group in [group for group in self.groups if group.room is room]:
            self.stopped.append(group.invitation)
            if group.is_there:
                self.invite_again(group)

    @rule()
    def restart(self):
        self.school.restart()

    @invariant()
    def a_code_opens_its_own_deck_or_nothing(self):
        for group in self.groups:
            assert self.school.title_at(group.invitation) == (group.title if group.is_there else None)
        assert not any(map(self.school.title_at, self.stopped))

    @invariant()
    def every_deck_is_kept_once_with_its_latest_card(self):
        texts = [path.read_text() for path in self.school.home.rglob("*.yaml") if path.is_file()]
        assert sorted(texts) == sorted(f"title: {group.title}\ncards: [{group.card}]\n" for group in self.groups)

    def teardown(self):
        for invitation in [*self.stopped, *(group.invitation for group in self.groups)]:
            assert not self.school.files_with(invitation.code) + self.school.files_with(invitation.token)


TestTerm = Term.TestCase
TestTerm.settings = settings(max_examples=5, stateful_step_count=12)


def test_the_end_of_term_erases_nicknames_where_no_deck_can_be_read(school):
    for name in ("7A", "7A/link", "7A/empty", "7A/red/old", "7A/.bin/1/blue", "7B/green"):
        school.write(f"{name}/.cardpress/nicknames.json", '{"a": "Zebra"}')
    school.write("7A/red/deck.yaml", "cards: [")
    make_link(school.home / "7A/link/deck.yaml", "gone.yaml")
    assert school.teacher("class/7A/end-term") == {"erased": 5}
    assert school.files_with("Zebra") == [school.home / "7B/green/.cardpress/nicknames.json"]


@pytest.mark.parametrize("other", ["Ben.csv", "red/deck.yaml"])
def test_a_group_cannot_take_another_off_the_class_page_by_naming_its_file(school, other):
    school.write("7A/Ana.yaml", "cards: [A]")
    school.write("7A/Ben.csv", "name\nB\n")
    school.write("7A/red/deck.yaml", "cards: [C]")
    assert school.groups_in("7A") == ["Ana", "Ben", "red"]
    school.group(school.invite("7A/Ana.yaml"), "text", name="Ana.yaml", seen="cards: [A]", typed=f"cards: {other}")
    assert school.groups_in("7A") == ["Ana", "Ben", "red"]


def test_a_loose_file_that_is_put_back_still_reaches_no_other(school):
    school.write("7A/Ana.yaml", "cards: [A]")
    school.write("7A/Ben.csv", "name\nSecret\n")
    school.group(school.invite("7A/Ana.yaml"), "text", name="Ana.yaml", seen="cards: [A]", typed="cards: Ben.csv")
    school.teacher("class/7A/put-back", **school.teacher("class/7A/remove", entry="Ana.yaml"))
    state = school.client.get(f"{school.site.teacher_link(locate(school.home / '7A/Ana.yaml'))}state").text
    assert "shares its folder" in state and "Secret" not in state


@pytest.mark.parametrize("way", ["rename", "copy", "zip", "new class"])
def test_the_code_of_a_class_that_was_deleted_on_disk_opens_no_new_class_of_its_name(school, way):
    school.write("7A/red/deck.yaml", "cards: [Last year]")
    school.write("7B/red/deck.yaml", "cards: [This year]")
    old = school.invite("7A/red")
    packed = school.client.get(f"/{school.site.token}/home/items/7A/zip").data
    shutil.rmtree(school.home / "7A")
    if way == "zip":
        school.client.post(f"/{school.site.token}/home/zip?name=7A.zip", data=packed)
    elif way == "new class":
        school.teacher("home/classes", title="7A")
        school.teacher("class/7A/groups", names="red", starter="blank")
    else:
        school.teacher(f"home/items/7B/{way}", title="7A")
    assert (school.home / "7A/red/deck.yaml").exists() and school.title_at(old) is None


def test_a_converted_list_keeps_its_code_when_its_class_gets_its_old_name_back(school):
    school.teacher("home/classes", title="7A")
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Rope", "Climb up."]):
        book.active.append(row)
    book.save(school.home / "7A/Ana.xlsx")
    ana = school.invite("7A/Ana.xlsx")
    school.teacher("home/items/7A/rename", title="7B")
    assert school.group(ana, "convert", now=True).status_code == 200
    assert school.groups_in("7B") == ["Ana"]
    school.teacher("home/items/7B/rename", title="7A")
    assert school.groups_in("7A") == ["Ana"] and school.title_at(ana) == "Ana"


def test_an_open_editor_is_not_told_that_its_link_is_dead_in_the_middle_of_a_rename(school, monkeypatch):
    school.write("7A/red/deck.yaml", "title: Isle\ncards: [A]")
    red = school.invite("7A/red")
    found = []
    asking = threading.Thread(target=lambda: found.append(school.site.visitor_with(red.token)))
    move_links = school.site.links.move

    def after_the_editor_has_asked(*places):
        asking.start()
        asking.join(0.2)  # it should still be waiting
        move_links(*places)

    monkeypatch.setattr(school.site.links, "move", after_the_editor_has_asked)
    school.teacher("home/items/7A/rename", title="7B")
    asking.join()
    assert found[0].deck.file == school.home / "7B/red/deck.yaml"


def test_two_groups_whose_files_are_links_to_one_deck_are_told_apart(school):
    school.write("model/deck.yaml", "cards: [A]")
    for name in ("blue", "red"):
        (school.home / "7A" / name).mkdir(parents=True)
        make_link(school.home / "7A" / name / "deck.yaml", school.home / "model/deck.yaml")
    assert len({school.site.identity(locate(school.home / "7A" / name)) for name in ("blue", "red")}) == 2


def test_a_new_deck_that_is_stopped_halfway_does_not_show_up(school, monkeypatch):
    def stop(files):
        path, data = next(iter(files))
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        raise KeyboardInterrupt

    monkeypatch.setattr("generator.project.first_files.write_all", stop)
    with pytest.raises(KeyboardInterrupt):
        school.teacher("start/starters/blank")
    assert not list(school.home.iterdir())
