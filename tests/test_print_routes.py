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
from generator.settings import settings_file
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
    assert [control["name"] for control in tab.get("panel").json["controls"]][:3] == ["students", "sets", "per_set"]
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
    steps = dict(order["swaps"])
    assert steps["In each printed set"] == ["Swap 1 × Raft for the new"]
    assert steps["For the whole class"][-1] == 'Print "Rulebook" for each new set'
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


@pytest.mark.parametrize("start", ["", "activity: flashcards\n"])
def test_a_plain_list_gets_its_sets_from_how_many_share_one(scratch, tab, start):
    scratch.write(start + "cards: [{name: a, back: one}, {name: b, back: two}]")
    box = next(control["name"] for control in tab.get("panel").json["controls"] if control["label"] == "Students")
    assert tab.get(f"order?{box}=26").json["facts"][0] == "1 set for 26 students."
    assert tab.get(f"order?{box}=26&per_set=4").json["facts"][0] == "26 students, 4 to a set, so 7 sets."
    tab.get(f"download?{box}=26&per_set=4")
    assert tab.mark().json["last"] == "7 sets of 2 cards"
    assert tab.get(f"order?{box}=26&per_set=0").status_code == 422
    assert tab.get(f"order?{box}=5000&per_set=1").json["blocked"]


def test_a_reprint_counts_and_gives_just_the_extra_stat_sheets_and_boxes(scratch, tab):
    sheets = "[{title: Hero, sections: [{boxes: [HP]}]}, {title: Camp, count: 1, sections: [{boxes: [Food]}]}]"
    scratch.write(f"{DECK}stat_sheets: {sheets}\n")
    scratch.build(students=20, box=True, mark_printed=True)
    query = "changed=true&students=26&box=true"
    for _ in ("new", "the same again, after its mark"):
        files = unzipped(tab.get(f"download?{query}").data)
        pages = {name: page_texts(data) for name, data in files.items() if name.endswith(".pdf")}
        assert ["Hero" in page for page in pages["Isle - Stat sheets.pdf"]] == [True, True, False]
        boxes = "".join(pages["Isle - Box.pdf"]).upper()
        assert [letter for letter in "ABCDEFG" if f"SET {letter}" in boxes] == ["F", "G"]
        assert tab.get(f"order?{query}").json["sheets"] == sum(map(len, pages.values()))
        tab.mark()


LABELS = {"name": "Shop: cards", "paper": "letter", "unit": "in", "width": "3 1/2", "height": "2", "columns": "2"}
LABELS |= {"rows": "4", "left": "0,5", "top": "1", "column_gap": "0.125", "row_gap": ""}


def test_the_commands_print_on_a_sheet_from_the_form(scratch, tab):
    file = settings_file().with_name("stock.yaml")
    file.parent.mkdir(exist_ok=True)
    by_hand = "# mine\nold:\n  paper: a4  # thick\n  card: 85x55mm\n"
    file.write_text(by_hand)
    assert tab.post("stock", sheet=LABELS).json["errors"] == {}
    grid = scratch.check(stock="Shop: cards").setup.stock
    assert grid.cells()[1] == pytest.approx((4.125 * 72, 72, 3.5 * 72, 144))
    old, saved = tab.get("stock").json["sheets"]
    assert old == {"name": "old", "unit": "mm", "paper": "a4", "width": "85", "height": "55"}
    assert saved == LABELS | {"width": "3.5", "left": "0.5", "row_gap": "0"}
    assert tab.post("stock", sheet=saved | {"was": saved["name"], "name": "Mine", "rows": "3"}).json["errors"] == {}
    assert scratch.check(stock="mine").setup.stock.rows == 3
    tab.post("stock/remove", name="Mine")
    assert file.read_text() == by_hand
    tab.post("stock/remove", name="old")
    assert file.read_text() == "# mine\n"
    assert tab.post("stock", sheet=LABELS).json["errors"] == {}


@pytest.mark.parametrize(
    ("box", "text", "words"),
    [
        ("name", "5371", '"avery-5371" already'),
        ("name", " ", "Type a name"),
        ("width", "90mm", "Type inches"),
        ("height", "0.2", "at least 10mm"),
        ("left", "-1", "Type inches"),
        ("columns", "0", "whole number"),
        ("rows", "6", "2 in past the bottom edge"),
    ],
)
def test_a_wrong_measurement_is_named_and_not_saved(tab, box, text, words):
    errors = tab.post("stock", sheet=LABELS | {box: text}).json["errors"]
    assert list(errors) == [box]
    assert words in errors[box]
    assert tab.get("stock").json["sheets"] == []


def test_only_the_teacher_has_the_sheets_and_a_damaged_file_is_kept(tabs):
    teacher, group = tabs
    assert [group.get(path).status_code for path in ("stock", "stock/drawing")] == [403, 403]
    assert [group.post(path, sheet=LABELS, name="x").status_code for path in ("stock", "stock/remove")] == [403, 403]
    file = settings_file().with_name("stock.yaml")
    file.parent.mkdir(exist_ok=True)
    file.write_text("- a list\n")
    assert teacher.post("stock", sheet=LABELS).status_code == 422
    assert file.read_text() == "- a list\n"
