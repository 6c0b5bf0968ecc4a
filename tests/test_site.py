"""Who reaches what in a running editor: links, codes, loose files, and the end of term."""

import io
import json
import os
import shutil
import time

import openpyxl
import pytest
from PIL import Image
from sites import AtOnce, open_site

from generator.source.discovery import locate
from generator.web import guesses
from generator.web.access import teacher_only

STUDENT = {"REMOTE_ADDR": "192.0.2.7"}


class Class:
    def __init__(self, folder):
        self.folder = folder
        for group in ("blue", "red"):
            self.write(f"{group}/deck.yaml", f"title: {group}\ncards: [Secret {group}]")
        self.restart()

    def restart(self):
        self.site, self.client = open_site(shared=True, workers=AtOnce())

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text, encoding="utf-8")

    def invitation(self, name):
        return self.site.invitation(locate(self.folder / name))

    def names(self):
        return sorted(deck["name"] for deck in self.client.get(f"/{self.site.token}/decks").json["decks"])

    def ask(self, token, route, body=None, **more):
        method = "GET" if body is None and not more else "POST"
        sent = more or {"json": body}
        return self.client.open(
            f"/{token}/{route}", method=method, environ_base=STUDENT, headers={"X-Author": "a"}, **sent
        )

    def join(self, code, browser="one", address="192.0.2.7"):
        headers = {"X-Author": browser}
        return self.client.post("/join", json={"code": code}, headers=headers, environ_base={"REMOTE_ADDR": address})


@pytest.fixture
def room(tmp_path):
    return Class(tmp_path / "home/7b")


def is_for_the_teacher(view):
    return view.__code__ is teacher_only(print).__code__


def test_every_route_keeps_out_strangers_other_computers_and_groups(room, tmp_path):
    app = room.client.application
    group = room.invitation("red").token
    teachers = [room.site.token, room.site.teacher_link(locate(room.folder / "red")).strip("/")]
    without_token = set()
    for rule in app.url_map.iter_rules():
        if "token" not in rule.arguments:
            without_token.add(rule.rule)
            continue
        for method in rule.methods - {"HEAD", "OPTIONS"}:

            def reply(token, peer, rule=rule, method=method):
                values = {name: getattr(kind, "items", {1}) for name, kind in rule._converters.items()}
                path = rule.build({name: min(each) for name, each in values.items()} | {"token": token}, False)[1]
                return room.client.open(path, method=method, json={}, environ_base={"REMOTE_ADDR": peer})

            assert reply("guess", "127.0.0.1").status_code == 403, rule
            assert [reply(token, "192.0.2.7").status_code for token in teachers] == [403, 403], rule
            is_open = rule.endpoint.startswith(("deck.", "page.")) and not is_for_the_teacher(
                app.view_functions[rule.endpoint]
            )
            for peer in ("192.0.2.7", "127.0.0.1"):
                if not is_open:
                    assert reply(group, peer).status_code == 403, rule
            if is_open and "playtest" not in rule.rule:  # which takes seconds
                said = reply(group, "192.0.2.7").data
                secrets = [*teachers, room.invitation("blue").token, "Secret blue", str(room.folder)]
                assert not [secret for secret in secrets if secret.encode() in said], rule
    assert without_token == {"/", "/join", "/join/page/<name>"}
    others = [path for path in tmp_path.rglob("*") if path.is_file() and room.folder / "red" not in path.parents]
    assert {path.name for path in others} - {"links.lock"} == {"deck.yaml", "links.json"}


def test_links_and_codes_survive_a_restart_and_are_kept_only_with_the_settings(room, tmp_path):
    red = room.invitation("red")
    token = room.site.token
    assert room.ask(red.token, "nickname", {"name": "Zebra"}).status_code == 200
    room.restart()
    assert room.site.token == token and room.invitation("red") == red
    assert room.ask(red.token, "state").json["state"]["title"] == "red"
    holders = [path for path in tmp_path.rglob("*") if path.is_file() and red.code.encode() in path.read_bytes()]
    assert holders == [tmp_path / "settings/links.json"]
    assert os.name == "nt" or holders[0].stat().st_mode & 0o077 == 0


def test_a_damaged_link_file_gives_new_links_and_says_so(room, tmp_path):
    (tmp_path / "settings/links.json").write_text("{")
    room.restart()
    assert "damaged" in room.client.get(f"/{room.site.token}/sharing").json["trouble"]
    assert room.ask(room.invitation("red").token, "state").status_code == 200


def test_a_group_is_let_in_only_while_sharing_is_on(room):
    red = room.invitation("red")
    assert not room.client.post(f"/{room.site.token}/sharing", json={"on": False}).json["on"]
    assert room.ask(red.token, "state").status_code == 403 and "not open" in room.join(red.code).json["message"]
    room.client.post(f"/{room.site.token}/sharing", json={"on": True, "address": "127.0.0.1"})
    assert room.ask(red.token, "state").status_code == 200


def test_a_code_can_be_typed_in_any_way_and_replaced(room):
    old = room.invitation("red")
    assert room.join(f" {old.code.lower().replace('-', ' ')} ").json["link"] == f"/{old.token}/"
    identity = room.join(old.code).json["identity"]
    new = room.site.replace_code(locate(room.folder / "red"))
    assert room.join(old.code).status_code == 422 and room.ask(old.token, "state").status_code == 403
    assert room.join(new.code).json["identity"] == identity == room.ask(new.token, "state").json["state"]["identity"]
    reloaded = room.client.get(
        f"/{old.token}/", headers={"Accept": "text/html,*/*;q=0.8,application/signed-exchange;v=b3;q=0.7"}
    )
    assert reloaded.status_code == 403 and "join.js" in reloaded.text


def test_one_guesser_waits_and_the_class_at_the_same_address_does_not(room, monkeypatch):
    code = room.invitation("red").code
    statuses = [room.join("CCCC-CCCC").status_code for _ in range(guesses.MOST_FOR_AN_ADDRESS + 1)]
    assert statuses.count(422) == guesses.MOST_FOR_A_BROWSER and room.join(code).status_code == 429
    for student in range(35):
        assert [room.join(typed, str(student)).status_code for typed in ("oops", "oops", code)] == [422, 422, 200]
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert room.join(code).status_code == 200


def test_guesses_are_limited_for_an_address_and_in_all():
    limit = guesses.Guesses()
    allowed = [sum(bool(limit.allow(address, str(browser))) for browser in range(300)) for address in "abcd"]
    assert allowed == [200, 200, 200, 0]


def test_the_end_of_term_stops_one_class_and_erases_its_nicknames(room):
    room.write("../8a/green/deck.yaml", "cards: [A]")
    red = room.invitation("red")
    green = room.invitation("../8a/green")
    room.ask(red.token, "nickname", {"name": "Zebra"})
    assert room.site.end_term([room.folder]) == 1
    room.restart()
    assert room.ask(red.token, "state").status_code == 403 and room.join(red.code).status_code == 422
    assert room.join(green.code).status_code == 200
    assert not [path for path in room.folder.rglob("*") if path.is_file() and b"Zebra" in path.read_bytes()]


def test_decks_come_and_go_and_no_stray_file_stops_the_others(room):
    blue = room.invitation("blue")
    assert room.names() == ["blue", "red"]
    room.write("rules.yaml", "max_cards: 54")
    room.write("broken/deck.yaml", "cards: [\0")
    room.write("Ana.csv", "name\nA\n")
    shutil.rmtree(room.folder / "blue")
    assert room.names() == ["Ana", "broken", "red"]
    assert room.ask(blue.token, "state").status_code == 403


def test_links_follow_a_renamed_deck_and_never_open_a_new_one_in_its_place(room):
    red = room.invitation("red")
    identity = room.join(red.code).json["identity"]
    (room.folder / "red").rename(room.folder / "pink")
    room.site.moved(room.folder / "red", room.folder / "pink")
    room.write("red/deck.yaml", "title: new\ncards: [A]")
    state = room.ask(red.token, "state").json["state"]
    assert (state["title"], state["identity"]) == ("red", identity)
    assert room.join(room.invitation("red").code).json["identity"] != identity
    room.site.forget(room.folder / "pink")
    assert room.ask(red.token, "state").status_code == 403


@pytest.mark.parametrize(
    "line", ["cards: red/deck.yaml", "cards: Ben.csv", "cards: Bem.csv", "rulebook: notes.md\ncards: [A]"]
)
def test_a_loose_file_reaches_no_other_even_once_sharing_is_off(room, line):
    room.write("Ana.yaml", "cards: [A]")
    room.write("Ben.csv", "name\nSecret Ben\n")
    room.write("notes.md", "Secret notes")
    token = room.invitation("Ana.yaml").token
    assert room.ask(token, "text", {"name": "Ana.yaml", "seen": "cards: [A]", "typed": line}).status_code == 200
    room.site.sharing.stop()
    room.site.close(room.folder)
    room.names()
    room.restart()
    replies = [room.ask(token, route).text for route in ("state", "paper", "history", "rulebook")]
    replies += [room.ask(token, f"text?name={name}").text for name in ("Ben.csv", "notes.md", "red/deck.yaml")]
    assert "Secret" not in "".join(replies) and "shares its folder" in replies[1]
    assert "Ben.csv" in line or "Ben.csv" not in replies[1]
    assert room.ask(token, "text", {"name": "deck.yaml", "seen": "", "typed": "cards: [A]"}).status_code == 422


def test_a_loose_workbook_keeps_its_link_when_converted_and_can_use_its_uploads(room):
    book = openpyxl.Workbook()
    for row in (["name", "text"], ["Rope", "Climb."]):
        book.active.append(row)
    book.save(room.folder / "Ana.xlsx")
    Image.new("RGB", (900, 900), "blue").save(room.folder / "theirs.png")
    Image.new("RGB", (900, 900), "red").save(photo := io.BytesIO(), "PNG")
    ana = room.invitation("Ana.xlsx")
    state = room.ask(ana.token, "convert", {}).json["state"]
    assert room.names() == ["Ana", "blue", "red"] and room.invitation("Ana.csv") == ana
    room.restart()
    assert room.names() == ["Ana", "blue", "red"] and room.invitation("Ana.csv") == ana
    assert room.ask(ana.token, "playtest").status_code == 200
    card = f"cards/{state['piles'][0]['cards'][0]['key']}"
    uploaded = room.ask(ana.token, "picture?name=a.png", data=photo.getvalue()).json["name"]
    room.ask(ana.token, card, {"edits": {"image": {"seen": "", "typed": uploaded}}})
    assert uploaded in (room.folder / "Ana.csv").read_text() and room.ask(ana.token, "paper").json["errors"] == 0
    room.ask(ana.token, card, {"edits": {"image": {"seen": uploaded, "typed": "theirs.png"}}})
    assert "shares its folder" in json.dumps(room.ask(ana.token, "paper").json)
