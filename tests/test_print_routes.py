"""The Print tab's routes, and the print record that they share with the commands."""

import base64
import io
import json
import zipfile
from urllib.parse import unquote

import pytest
from reading import page_texts, text_of
from sites import AtOnce, open_site

from generator import build_deck, check_deck
from generator.source.discovery import locate

DECK = "title: Isle\nplayers: 3-4\ncards:\n  - {name: Rope, count: 2, text: Climb.}\n  - {name: Raft, text: Float.}\n"


class Tab:
    def __init__(self, client, token):
        self.client = client
        self.start = f"/{token}/print/"

    def get(self, path):
        return self.client.get(self.start + path)

    def post(self, path, **body):
        return self.client.post(self.start + path, json=body)

    def mark(self):
        return self.post("mark", version=self.get("marks").json["waiting"]["version"])


@pytest.fixture
def tabs(scratch):
    """The teacher's and a group's."""
    scratch.write(DECK)
    site, client = open_site(scratch.folder, shared=True, workers=AtOnce())
    location = locate(scratch.folder)
    return Tab(client, site.teacher_link(location).strip("/")), Tab(client, site.invitation(location).token)


@pytest.fixture
def tab(tabs):
    return tabs[0]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_class_gets_its_sets_copies_and_paper(scratch, tab):
    scratch.write("# Rules\n\nDraw a card.\n", "rulebook.md")
    order = tab.get("order?students=26").json
    assert order["facts"] == [
        "26 students: 5 tables of 4 and 2 tables of 3, so 7 sets.",
        "21 cards for 7 sets, on 7 sheets.",
    ]
    cards, rulebook, packing = order["files"]
    assert (cards["amount"], rulebook["amount"]) == ("7 pages, print 1 copy", "1 page, print 7 copies")
    assert len(cards["pictures"]) == 4
    assert order["sheets"] == 14 + packing["pages"]
    files = unzipped(tab.get("download?students=26").data)
    built = build_deck(scratch.folder, scratch.folder.parent / "built", students=26)
    names = ["Isle - Cards.pdf", "Isle - Rulebook (print 7 copies).pdf", "Isle - Packing lists.pdf"]
    assert [files[name] for name in names] == [file.path.read_bytes() for file in built.files]
    assert "Rulebook: 1 page, print 7 copies. One-sided." in files["How to print.txt"].decode()
    assert tab.get("page/cards.pdf/6?students=26").json["picture"].startswith("data:image/jpeg")
    assert tab.get("page/cards.pdf/7?students=26").status_code == 422


def test_an_activity_offers_students_a_shuffle_and_its_key(scratch, tab):
    scratch.write("activity: loop\ncards: [{name: a, back: one}, {name: b, back: two}, {name: c, back: three}]")
    assert [control["name"] for control in tab.get("panel").json["controls"]][:3] == ["students", "sets", "shuffle"]
    order = tab.get("order?students=3&sets=2&shuffle=5").json
    assert not order["blocked"]
    assert [file["title"] for file in order["files"]] == ["Loop", "Loop, key"]


@pytest.mark.parametrize(
    ("title", "name"),
    [("Остров 島", "Остров 島"), ('../a/b: "c"\r\nX; d?', "a b c X; d"), ("???", "Deck"), ("я" * 90, "я" * 50)],
)
def test_a_download_is_named_after_the_deck(scratch, tab, title, name):
    scratch.write(f"title: {json.dumps(title)}\ncards: [Rope]")
    header = tab.get("download?draft=true").headers["Content-Disposition"]
    assert header.isascii()
    assert unquote(header).rstrip('"').endswith(f"{name} - Cards.pdf")


def test_choices_are_remembered_but_change_no_build(scratch, tabs):
    teacher, group = tabs
    teacher.post("choices", choices={"students": "26", "ink": "low", "draft": "true", "paper": "napkin", "x": "1"})
    group.post("choices", choices={"sets": "2"})
    assert teacher.get("panel").json["remembered"] == {"students": "26", "ink": "low"}
    assert group.get("panel").json["remembered"] == {"sets": "2"}
    assert check_deck(scratch.folder).printing.sets == 1


def test_an_empty_box_turns_off_what_the_deck_sets(scratch, tab):
    scratch.write(DECK + "print: {students: 8, stock: avery-5371}")
    assert tab.get("order").json["options"]["sets"] == 2
    options = tab.get("order?students=&stock=").json["options"]
    assert (options["sets"], options["stock"]) == (1, "")


def test_the_commands_follow_a_mark_of_the_version_that_was_downloaded(scratch, tab):
    tab.get("download?sets=2&ink=low")
    version = tab.get("marks").json["waiting"]["version"]
    scratch.write(DECK.replace("Float", "Sink"))
    for _ in range(2):
        marks = tab.post("mark", version=version).json
        assert (marks["last"], marks["count"], marks["waiting"]) == ("2 sets of 3 cards", 1, None)
    changed = text_of(scratch.build(name="changed.pdf", changed=True))
    assert (changed.count("Sink"), changed.count("Climb")) == (2, 0)


def test_the_page_follows_a_mark_of_the_commands(scratch, tab):
    assert "nothing is marked" in tab.get("order?changed=true").json["message"]
    scratch.write("# Rules\n\nDraw a card.\n", "rulebook.md")
    scratch.build(sets=2, mark_printed=True)
    assert tab.get("order?changed=true").json["files"] == []
    scratch.write(DECK.replace("Float", "Sink"))
    order = tab.get("order?changed=true&sets=3").json
    assert order["swaps"][0] == "Swap 1 × Raft for the new"
    assert order["swaps"][-1] == 'Print "Rulebook" for each new set'
    assert [(file["title"], file["copies"]) for file in order["files"]] == [("Changed cards", 1), ("Rulebook", 1)]
    files = unzipped(tab.get("download?changed=true").data)
    assert text_of(files["Isle - Changed cards.pdf"]).count("Sink") == 2
    assert "Swap 1 × Raft" in files["How to print.txt"].decode()
    marks = tab.mark().json
    assert not scratch.check(changed=True).reprint.changes

    undone = tab.post("unmark", version=marks["version"]).json
    assert tab.post("unmark", version=marks["version"]).status_code == 422  # as from a second window
    assert (undone["count"], len(scratch.check(changed=True).reprint.changes)) == (1, 1)
    assert tab.post("undo-unmark", version=undone["version"]).json["count"] == 2


def test_a_mark_never_overwrites_a_later_one(scratch, tab):
    tab.get("download")
    version = tab.get("marks").json["waiting"]["version"]
    scratch.build(sets=3, mark_printed=True)
    assert tab.post("mark", version=version).status_code == 422
    assert tab.get("marks").json["last"] == "3 sets of 3 cards"


def test_only_the_whole_deck_can_be_marked(scratch, tab):
    scratch.write("# Rules\n\nDraw a card.\n", "rulebook.md")
    assert "Rope" not in text_of(tab.get("download?card=Raft").data)
    assert len(page_texts(tab.get("download?blank=10").data)) == 2
    for query in ("file=rulebook.pdf", "draft=true"):
        assert tab.get(f"download?{query}").status_code == 200
    assert tab.get("marks").json["waiting"] is None


def test_a_group_cannot_mark_or_set_up_the_printer(scratch, tabs):
    teacher, group = tabs
    assert group.get("download").status_code == 200
    assert teacher.get("marks").json["waiting"] is None
    for path in ("mark", "unmark", "undo-unmark", "printer"):
        assert group.post(path, version="").status_code == 403
    assert [group.get(path).status_code for path in ("printer", "test-sheet")] == [403, 403]


def test_lining_up_the_backs(scratch, tab):
    sheet = text_of(tab.get("test-sheet?paper=a4").data)
    assert "short edge" in sheet
    assert "--" not in sheet
    assert tab.post("printer", flip="short", across="11", down="0").status_code == 422
    assert tab.post("printer", flip="short", across="1", down="-0.5").json == {
        "flip": "short",
        "across": 1,
        "down": -0.5,
    }
    assert scratch.check(backs="duplex").printing.flip == "short"
    assert tab.get("order?backs=duplex").json["files"][0]["printer"] == "Two-sided, flipping on the short edge."


def test_exports_come_as_zips_or_say_what_is_wrong(scratch, tab):
    file = tab.get(r"export/tts?place=C:\Games\Isle").json["file"]
    assert file["name"] == "Isle - Tabletop Simulator.zip"
    files = unzipped(base64.b64decode(file["base64"]))
    assert "credits.txt" in files
    assert '"file:///C:/Games/Isle/' in files["isle.json"].decode()
    assert tab.get("export/tts?place=").status_code == 422
    scratch.write(DECK.replace("count: 2", "count: lots"))
    refused = tab.get("export/png").json
    assert refused["file"] is None
    assert refused["problems"][0]["key"]
