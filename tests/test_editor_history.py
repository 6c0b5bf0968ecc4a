"""What the editor's server keeps, and whose work an action may touch."""

import gzip
import json
import os
import shutil
from pathlib import Path

import pytest
import workbooks
from classroom import Server
from reading import ROOT

from generator.edit import people, workspace
from generator.web import file_routes

YAML = "cards:\n- name: Axe\n  text: Chop.\n- name: Bow\n- name: Cap\n"
CSV = "name,text\nAxe,Chop.\nBow,\nCap,\n"
DAY = 24 * 60 * 60
both_kinds = pytest.mark.parametrize("file", ["deck.yaml", "cards.csv"])


def start(scratch, file="deck.yaml"):
    scratch.write("cards: cards.csv\n")
    scratch.write(YAML if file == "deck.yaml" else CSV, file)
    server = Server(scratch.folder)
    return server, server.browser("a"), server.browser("b")


def parts(scratch):
    return sorted((scratch.folder / ".cardpress/history").iterdir())


def edit(seen, typed, **more):
    return {"edits": {"text": {"seen": seen, "typed": typed, **more}}}


@pytest.mark.parametrize("place", ["field", "rulebook"])
def test_text_replaced_by_one_letter_comes_back(scratch, clock, place):
    _, a, _ = start(scratch)
    texts = ["word " * count + "end" for count in range(1, 21)]
    for text in [*texts, "x"]:
        clock.skip(5)
        if place == "field":
            a.type("Bow", "text", text)
        else:
            a.write("rulebook.md", text)
    assert [row["versions"] for row in a.rows()] == [1, 20]
    assert a.versions(1) == ["", *texts]
    a.undo()
    assert texts[-1] in (a.text("rulebook.md"), a.cards()[a.key("Bow")].get("text"))


def test_two_people_typing_at_once_get_a_row_each(scratch):
    _, a, b = start(scratch)
    a.ask("nickname", {"name": " Red  Fox "})
    for text in ("o", "on", "one"):
        a.type("Bow", "text", text)
        b.type("Cap", "text", text.upper())
    assert [(row["who"], row["changes"]) for row in a.rows()] == [
        ("Someone", [{"what": 'the text of "Cap"', "before": "", "after": "ONE"}]),
        ("Red Fox", [{"what": 'the text of "Bow"', "before": "", "after": "one"}]),
    ]
    a.undo()
    assert (scratch.folder / "deck.yaml").read_text() == YAML + "  text: ONE\n"


def test_erased_nicknames_are_in_no_file(scratch):
    _, a, _ = start(scratch)
    assert a.ask("nickname", {"name": "Fox"})["state"]["nickname"] == "Fox"
    a.type("Bow", "text", "Shoot.")
    assert people.erase(scratch.folder) == 1
    assert a.rows()[0]["who"] == "Someone"
    assert not [path for path in scratch.folder.rglob("*") if path.is_file() and b"Fox" in path.read_bytes()]


def test_keep_mine_conflicts_again_and_tells_who_lost_text(scratch):
    server, a, b = start(scratch)
    route = f"cards/{a.key('Bow')}"
    a.ask(route, edit("", "first"))
    assert b.ask(route, edit("", "mine"))["conflicts"] == {"text": "first"}
    a.ask(route, edit("first", "second"))
    assert b.ask(route, edit("first", "mine", over=True))["conflicts"] == {"text": "second"}
    assert b.ask(route, edit("second", "mine", over=True))["state"]["overwritten"] == []
    server.restart()
    (notice,) = a.state()["overwritten"]
    assert (notice["key"], notice["field"], notice["yours"]) == (a.key("Bow"), "text", "second")
    a.ask(f"overwritten/{notice['number']}/seen", {})
    server.restart()
    assert a.state()["overwritten"] == []


def test_everyone_whose_words_are_replaced_is_told(scratch):
    server, a, b = start(scratch)
    a.type("Bow", "text", "Aim.")
    b.type("Bow", "text", "Aim. Shoot.")
    server.browser("c").ask(f"cards/{a.key('Bow')}", edit("Aim. Shoot.", "Run.", over=True))
    assert [notice["yours"] for each in (a, b) for notice in each.state()["overwritten"]] == ["Aim. Shoot."] * 2


def test_a_card_keeps_its_key_through_a_typo_in_a_fields_name(scratch):
    _, a, _ = start(scratch)
    keys = list(a.cards())
    for text in (YAML.replace("name: Axe", "nam: Axe"), YAML):
        a.write("deck.yaml", text, hold=True)
        assert list(a.cards()) == keys


def test_settling_a_clash_in_the_rulebook_tells_who_lost_text(scratch):
    _, a, b = start(scratch)
    a.write("rulebook.md", "Draw two.")
    clash = b.ask("text", {"name": "rulebook.md", "seen": "", "typed": "Roll."})["clash"]
    b.write("rulebook.md", clash["mine"], over=True)
    assert [(each["file"], each["yours"]) for each in a.state()["overwritten"]] == [("rulebook.md", "Draw two.")]


@both_kinds
def test_a_key_is_never_another_cards(scratch, file):
    server, a, b = start(scratch, file)
    deleted = a.ask("cards", {"pile": "cards"})["key"]
    b.ask(f"cards/{deleted}/delete", {})
    mine = a.ask("cards", {"pile": "cards"})["key"]
    a.type("New card", "name", "Dart")
    theirs = b.ask("cards", {"pile": "cards"})["key"]
    server.restart()
    assert not a.refused(f"cards/{deleted}", edit("", "Lost?"))["retry"]
    a.ask(f"cards/{mine}", edit("", "Throw."))
    assert a.cards()[mine] == {"name": "Dart", "text": "Throw."}
    assert a.cards()[theirs] == {"name": "New card"}


def test_after_an_outside_edit_only_the_same_card_keeps_its_key(scratch):
    server, a, _ = start(scratch)
    axe, bow, cap = a.cards()
    scratch.write("cards:\n- Cap\n- Dart\n- {name: Hatchet, text: Chop.}\n")
    server.restart()
    assert (a.key("Hatchet"), a.key("Cap")) == (axe, cap)
    assert bow not in a.cards()
    a.ask("history/1/undo", {})
    assert list(a.cards()) == [axe, bow, cap]


def test_a_changed_card_is_not_deleted_unseen(scratch):
    _, a, b = start(scratch)
    b.type("Bow", "text", "Shoot.")
    assert "changed" in a.refused(f"cards/{a.key('Bow')}/delete", {"seen": {"name": "Bow"}})["message"]


def test_undo_keeps_a_column_that_others_use(scratch):
    _, a, b = start(scratch, "cards.csv")
    a.type("Cap", "flavor", "Old.")
    b.type("Axe", "flavor", "Sharp.")
    b.type("Bow", "flavor", "Bent.")
    b.type("Cap", "text", "Wear.")
    a.undo()
    assert a.text("cards.csv") == "name,text,flavor\nAxe,Chop.,Sharp.\nBow,,Bent.\nCap,Wear.,\n"


def test_undoing_a_conversion_never_drops_later_edits(scratch):
    scratch.write(workbooks.xlsx({"Tools": [["name"], ["Axe"], ["Bow"]]}), "cards.xlsx")
    scratch.write("cards: cards.xlsx\n")
    server = Server(scratch.folder)
    a, b = map(server.browser, "ab")
    keys = list(a.cards())
    a.ask("convert", {})
    b.type("Bow", "text", "Shoot.")
    assert "would be lost" in a.refused("history/1/undo", {})["message"]
    b.undo()
    a.undo()
    assert a.text("deck.yaml") == "cards: cards.xlsx\n"
    assert list(a.cards()) == keys


def test_going_back_says_what_it_loses_and_is_refused_after_more_work(scratch):
    _, a, b = start(scratch)
    a.type("Axe", "text", "Cut.")
    b.ask("nickname", {"name": "Owl"})
    b.type("Bow", "text", "Shoot.")
    asked = a.ask("history/1/back")
    assert [each["who"] for each in asked["loses"]] == ["Owl", "Someone"]
    b.type("Cap", "text", "Wear.")
    a.refused("history/1/back", {"version": asked["version"]})
    a.ask("history/1/back", {"version": a.ask("history/1/back")["version"]})
    assert a.text("deck.yaml") == YAML
    assert {each["yours"] for each in b.state()["overwritten"]} == {"Shoot.", "Wear."}


@pytest.mark.parametrize("is_running", [True, False])
def test_a_stale_save_from_a_text_editor_can_be_undone(scratch, is_running):
    server, a, _ = start(scratch)
    a.type("Bow", "text", "Shoot.")
    scratch.write(YAML)
    if not is_running:
        server.restart()
    assert [(each["who"], each["yours"]) for each in a.state()["overwritten"]] == [("Outside the editor", "Shoot.")]
    a.ask(f"history/{a.rows()[0]['number']}/undo", {})
    assert "Shoot." in a.text("deck.yaml")


def test_half_typed_yaml_is_held_and_others_go_on(scratch):
    _, a, b = start(scratch)
    answer = a.write("deck.yaml", YAML + "- {name: [Dart", hold=True)
    assert answer["held"]["line"] == 6
    assert answer["state"]["unreadable"] is None
    b.type("Bow", "text", "Shoot.")
    assert a.versions(1) == [YAML, YAML + "- {name: [Dart"]
    assert a.ask("text", {"name": "deck.yaml", "seen": YAML, "typed": YAML + "- Dart", "hold": True})["held"] is None
    assert len(a.cards()) == 4
    assert "Shoot." in a.text("deck.yaml")


def test_an_unreadable_file_keeps_the_last_cards_until_it_is_undone(scratch):
    server, a, _ = start(scratch)
    cards = a.cards()
    scratch.write("cards: [")
    server.restart()
    assert a.state()["unreadable"]["file"] == "deck.yaml"
    assert a.cards() == cards
    assert a.refused(f"cards/{a.key('Bow')}", edit("", "Shoot."))["retry"]
    assert a.ask("history/1/undo", {})["state"]["unreadable"] is None
    assert a.cards() == cards


def test_a_repeated_request_is_applied_once(scratch):
    server, a, _ = start(scratch)
    first = a.ask("cards", {"pile": "cards"}, "same")
    server.restart()
    again = a.ask("cards", {"pile": "cards"}, "same")
    assert again["key"] == first["key"]
    assert again["state"]["run"] != first["state"]["run"]
    assert len(a.cards()) == 4


def test_a_locked_file_is_a_passing_reason_and_leaves_no_row(scratch, monkeypatch):
    server, a, _ = start(scratch)
    route = f"cards/{a.key('Bow')}"

    def locked(*_):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", locked)
        refusal = a.send(route, edit("", "Shoot."), "same").json
    assert refusal["retry"]
    assert str(scratch.root) not in str(refusal)
    a.ask(route, edit("", "Shoot."), "same")
    server.restart()
    assert a.versions(1) == ["", "Shoot."]
    assert len(a.rows()) == 1


@pytest.mark.parametrize("is_written", [False, True])
def test_a_crash_during_a_save(scratch, monkeypatch, is_written):
    server, a, _ = start(scratch)
    write_all = workspace.write_all

    def crash(files):
        if is_written:
            write_all(files)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(workspace, "write_all", crash)
        a.send("cards", {"pile": "cards"}, "same")
    server.restart()
    assert len(a.rows()) == int(is_written)
    assert a.ask("cards", {"pile": "cards"}, "same")["key"] == a.key("New card")
    a.undo()
    assert a.text("deck.yaml") == YAML


@pytest.mark.parametrize("share", [0, 0.3, 0.6, 0.95])
@pytest.mark.parametrize("when", ["running", "stopped", "packed"])
def test_a_cut_off_history_does_not_stop_the_next_undo(scratch, share, when):
    server, a, _ = start(scratch)
    a.type("Bow", "text", "Shoot.")
    if when == "packed":
        server.restart()
    for path in parts(scratch):
        os.truncate(path, int(path.stat().st_size * share))
    if when != "running":
        server.restart()
    before = a.text("deck.yaml")
    a.type("Cap", "text", "Wear.")
    server.restart()
    a.undo()
    assert a.text("deck.yaml") == before


def test_a_cut_off_version_from_the_first_release_does_not_stop_the_next_undo(scratch):
    shutil.copytree(ROOT / "tests/released/stored/camp", scratch.folder)
    for path in parts(scratch):
        if not path.suffix:
            os.truncate(path, 10)
    server = Server(scratch.folder)
    a = server.browser("a")
    before = a.text("deck.yaml")
    a.type("Rope", "text", "Tie.")
    server.restart()
    a.undo()
    assert a.text("deck.yaml") == before
    assert "missing" in a.refused("history/7/undo", {})["message"]


@pytest.mark.parametrize("name", ["../secret.txt", ".cardpress/x.txt", "run.sh", "a\0.txt"])
def test_a_history_cannot_write_other_files(scratch, name):
    server, a, _ = start(scratch)
    a.type("Bow", "text", "Shoot.")
    (part,) = parts(scratch)
    part.write_text(
        part.read_text().replace('"deck.yaml"', json.dumps(name)) + '[1]\n{"time":NaN,"format":2,"row":5}\n'
    )
    server.restart()
    before = sorted(scratch.root.rglob("*"))
    assert len(a.rows()) == 1
    a.refused("history/1/undo", {})
    a.refused("history/1/back", {})
    assert sorted(scratch.root.rglob("*")) == before


def test_a_folder_that_cannot_be_written_opens(scratch):
    scratch.write("in the way", ".cardpress")
    _, a, _ = start(scratch)
    assert len(a.cards()) == 3
    assert a.refused(f"cards/{a.key('Bow')}", edit("", "Shoot."))["retry"]
    (scratch.folder / ".cardpress").unlink()
    a.type("Bow", "text", "Shoot.")
    a.undo()
    assert a.text("deck.yaml") == YAML


def test_every_save_is_kept_for_120_days_and_then_each_rows_ends(scratch, clock):
    server, a, _ = start(scratch)
    for text in ("S", "Sho", "Shoot."):
        a.type("Bow", "text", text)
    clock.skip(119 * DAY)
    server.restart()
    assert a.versions(1) == ["", "S", "Sho", "Shoot."]
    clock.skip(2 * DAY)
    server.restart()
    server.restart()
    assert a.versions(1) == ["", "Shoot."]
    assert b'"Sho"' not in gzip.decompress(parts(scratch)[0].read_bytes())
    a.undo()
    assert a.text("deck.yaml") == YAML


def test_old_rows_that_were_typed_at_the_same_time_become_one(scratch, clock):
    server, a, b = start(scratch)
    a.type("Axe", "text", "Cut.")
    for text in ("S", "Sho", "Shoot."):
        a.type("Bow", "text", text)
        b.write("rulebook.md", text.upper())
    a.ask(f"cards/{a.key('Cap')}/delete", {})
    clock.skip(121 * DAY)
    server.restart()
    thinned = parts(scratch)[0].read_bytes()
    server.restart()
    assert parts(scratch)[0].read_bytes() == thinned
    assert [(row["number"], row["versions"]) for row in a.rows()] == [(4, 1), (3, 1), (1, 1)]
    assert [change["after"] for change in a.rows()[1]["changes"]] == ["Shoot.", "SHOOT."]
    for number in (4, 3):
        a.ask(f"history/{number}/undo", {})
    assert (a.text("deck.yaml"), a.text("rulebook.md")) == (YAML.replace("Chop", "Cut"), "")


def test_a_poll_hears_of_erased_nicknames(scratch):
    _, a, _ = start(scratch)
    stamp = a.ask("nickname", {"name": "Fox"})["state"]["stamp"]
    assert a.send(f"state?stamp={stamp}").status_code == 204
    people.erase(scratch.folder)
    assert a.ask(f"state?stamp={stamp}")["state"]["nickname"] is None


def test_a_nickname_that_cannot_be_stored_names_no_folder_or_flag(scratch):
    scratch.write("in the way", ".cardpress")
    _, a, _ = start(scratch)
    refusal = a.refused("nickname", {"name": "Fox"})
    assert str(scratch.root) not in refusal["message"]
    assert refusal["hint"].startswith("ask your teacher")


def test_held_text_gets_a_hint_for_the_browser(scratch, monkeypatch):
    monkeypatch.setattr(file_routes, "editor_hint", str.upper)
    _, a, _ = start(scratch)
    assert a.write("deck.yaml", "cards: [", hold=True)["held"]["hint"].isupper()


def test_a_save_stores_only_what_changed(scratch):
    scratch.write("cards:\n" + "".join(f"- {{name: c{n}, text: Some words on card {n}.}}\n" for n in range(300)))
    a = Server(scratch.folder).browser("a")
    (part,) = parts(scratch)
    size = part.stat().st_size
    a.type("c150", "text", "Other words.")
    assert part.stat().st_size - size < 1000


def test_words_are_those_that_print(scratch):
    scratch.write(
        "fields: {power: {badge: '+{power} STR'}}\ncards: [{name: Axe, power: 2, text: 'Hit **{power}** times'}]"
    )
    (card,) = Server(scratch.folder).browser("a").state()["piles"][0]["cards"]
    assert "+2 STR" in card["words"]
    assert "Hit 2 times" in card["words"]
