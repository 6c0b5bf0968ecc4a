"""The home page's routes: listing, renaming, copying, zip files and the bin."""

import io
import shutil
import stat
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sites import AtOnce, open_site
from symlinks import make_link

from generator import limits, load_deck
from generator.project.library.names import is_safe, safe_name

DECK = "title: Isle  # kept\ncards:\n  - name: Rope\n    count: 2\n  - name: Raft\n"
SHEET = "Name,Text\nRope,Climb up.\nRaft,Float.\n"
NICKNAMES = '{"abc": "Speedy"}'


class Home:
    def __init__(self, checkers=None):
        self.site, self.client = open_site(workers=AtOnce(), **({"checkers": checkers} if checkers else {}))
        self.folder = self.site.home

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text, encoding="utf-8")

    def get(self, path):
        return self.client.get(f"/{self.site.token}/home/{quote(path)}")

    def post(self, path, request="", **body):
        return self.client.post(f"/{self.site.token}/home/{quote(path)}", json=body, headers={"X-Request": request})

    def open_zip(self, data):
        return self.client.post(f"/{self.site.token}/home/zip?name=Sent.zip", data=data)

    def names(self):
        return sorted(item["name"] for item in self.get("items").json["items"])

    def files(self, name=""):
        top = self.folder / name
        return sorted(path.relative_to(top).as_posix() for path in top.rglob("*") if path.is_file())


@pytest.fixture
def home():
    return Home()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_a_broken_deck_or_a_stray_file_stops_no_other():
    home = Home(checkers=AtOnce())
    home.write({"isle/deck.yaml": DECK, "broken/deck.yaml": "cards: [", "8B/red/deck.yaml": DECK, "words.csv": SHEET})
    home.write({"deck.yaml": DECK, "scan.pdf": "%PDF", "pictures/a.png": ""})
    assert home.names() == ["8B", "broken", "isle", "words.csv"]
    assert home.get("items").json["other_files"] == ["deck.yaml", "scan.pdf"]
    covers = {name: home.get(f"items/{name}/cover").json for name in home.names()}
    class_cover = covers.pop("8B")
    assert class_cover["title"] == "8B" and len(class_cover["pictures"]) == 1
    facts = {name: (each["count"], len(each["pictures"]), each["errors"] > 0) for name, each in covers.items()}
    assert facts == {"broken": (0, 0, True), "isle": (3, 1, False), "words.csv": (2, 1, False)}
    assert covers["isle"]["title"] == "Isle"
    assert not list(home.folder.rglob(".cardpress"))  # which opening a deck would make


def test_a_covers_address_changes_with_the_deck(home):
    home.write({"isle/deck.yaml": DECK})
    before = home.get("items").json["items"]
    assert home.get("items").json["items"] == before
    home.write({"isle/deck.yaml": DECK + "  - name: Oar\n"})
    assert home.get("items").json["items"][0]["version"] != before[0]["version"]


def test_a_decks_link_cannot_reach_the_home_page(home):
    home.write({"isle/deck.yaml": DECK})
    link = home.get("items/isle/open").location
    assert home.client.get(f"{link}home/items").status_code == 403
    assert home.client.post(f"{link}home/items/isle/delete", json={}).status_code == 403


@pytest.mark.parametrize("name", ["..", ".bin", "gone"])
def test_only_what_is_listed_can_be_changed(home, name):
    (home.folder / ".bin").mkdir()
    assert home.post(f"items/{name}/delete").status_code == 422


def test_a_renamed_deck_keeps_its_link_and_its_unsaved_typing(home):
    home.write({"isle/deck.yaml": DECK, "new-land/deck.yaml": DECK})
    link = home.get("items/isle/open").location
    before = home.client.get(f"{link}state").json["state"]
    assert home.post("items/isle/rename", title="New: land").json == {"name": "new-land-2", "titled": True}
    after = home.client.get(f"{link}state").json["state"]
    assert (after["title"], after["identity"]) == ("New: land", before["identity"])
    assert "# kept" in (home.folder / "new-land-2/deck.yaml").read_text()
    assert (home.folder / "new-land/deck.yaml").read_text() == DECK and home.names() == ["new-land", "new-land-2"]


def test_a_request_that_was_under_way_does_not_bring_the_old_folder_back(home):
    home.write({"isle/deck.yaml": DECK})
    session = home.site.session_for(load_deck(home.folder / "isle").location)
    home.post("items/isle/rename", title="Land")
    session.state()
    assert home.names() == ["land"]


def test_a_broken_deck_is_renamed_and_says_that_its_title_is_not(home):
    home.write({"isle/deck.yaml": "cards: ["})
    assert home.post("items/isle/rename", title="Land").json == {"name": "land", "titled": False}


def test_a_loose_deck_takes_its_print_record_along_and_never_claims_the_folder(home):
    home.write({"game.yaml": DECK, "game.printed.json": "{}"})
    assert home.post("items/game.yaml/rename", title="Deck").json["name"] == "Deck-2.yaml"
    deleted = home.post("items/Deck-2.yaml/delete").json["id"]
    assert not list(home.folder.glob("*.json"))
    home.post(f"bin/{deleted}/put-back")
    assert (home.folder / "Deck-2.printed.json").exists() and load_deck(home.folder / "Deck-2.yaml").title == "Deck"


def test_a_class_never_takes_a_name_that_is_in_use(home):
    assert home.post("classes", title=" 7/8  Art. ").json["name"] == "7 8 Art"
    assert home.post("items/7 8 Art/rename", title="7 8 ART").json["name"] == "7 8 ART"
    for title in ("7 8 art", "Pictures", "...", "x" * 81):
        assert home.post("classes", title=title).status_code == 422
    assert home.names() == ["7 8 ART"]


@given(st.text(st.characters(exclude_categories=())) | st.sampled_from(["CON", "nul.txt", "com1 .x", "語" * 200]))
def test_any_title_gives_a_safe_name(title):
    assert is_safe(safe_name(title) + "-100.printed.json") and is_safe(safe_name(title))
    assert not safe_name(title).startswith((".", "~$"))


def test_a_copy_has_no_print_record_or_nicknames_and_is_made_once(home):
    home.write({"8B/red/deck.yaml": DECK, "8B/red/printed.json": "{}", "8B/red/.cardpress/nicknames.json": NICKNAMES})
    home.write({"8B/blue.csv": SHEET, "8B/blue.printed.json": "{}"})
    for _ in range(2):
        assert home.post("items/8B/copy", request="same", title="8C").json["name"] == "8C"
    assert home.files("8C") == ["blue.csv", "red/deck.yaml"]


def test_a_link_to_elsewhere_is_neither_copied_nor_packed(home, tmp_path):
    home.write({"isle/deck.yaml": DECK, "../private.txt": "private"})
    make_link(home.folder / "isle/notes.txt", tmp_path / "private.txt")
    for answer in (home.post("items/isle/copy", title="Two"), home.get("items/isle/zip")):
        assert '"notes.txt" is a link' in answer.json["message"]
    assert [entry.name for entry in home.folder.iterdir()] == ["isle"]


def test_a_zip_is_named_after_the_deck_and_opens_beside_it(home):
    home.write({"a/deck.yaml": DECK, "a/printed.json": "{}", "a/.cardpress/nicknames.json": NICKNAMES})
    answer = home.get("items/a/zip")
    assert answer.headers["Content-Disposition"] == "attachment; filename=Isle.zip"
    assert zipfile.ZipFile(io.BytesIO(answer.data)).namelist() == ["a/deck.yaml", "a/printed.json"]
    assert home.open_zip(answer.data).json["name"] == "a-2" and home.files("a-2") == ["deck.yaml", "printed.json"]


def test_a_loose_deck_is_packed_with_its_own_files_only(home):
    home.write({"game.yaml": "cards: list.csv\n", "list.csv": SHEET, "other.csv": SHEET})
    name = home.open_zip(home.get("items/game.yaml/zip").data).json["name"]
    assert home.files(name) == ["deck.yaml", "list.csv"] and load_deck(home.folder / name).total == 2


@pytest.mark.parametrize(
    ("files", "name", "unpacked"),
    [
        ({"deck.yaml": DECK, ".cardpress/nicknames.json": NICKNAMES}, "sent", ["deck.yaml"]),
        ({"a/b/deck.yaml": DECK, "__MACOSX/a/._deck.yaml": "", "a/.DS_Store": ""}, "b", ["deck.yaml"]),
        ({"a\\deck.yaml": DECK, "a\\pictures\\é.svg": ""}, "a", ["deck.yaml", "pictures/é.svg"]),
        ({"words.csv": SHEET}, "sent", ["deck.yaml", "words.csv"]),
        ({"red/deck.yaml": DECK, "blue.csv": SHEET}, "Sent", ["blue.csv", "red/deck.yaml"]),
    ],
)
def test_zips_from_other_programs_open(home, files, name, unpacked):
    assert home.open_zip(zipped(files)).json == {"name": name}
    assert home.files(name) == unpacked


def link_entry():
    entry = zipfile.ZipInfo("notes.txt")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


BAD_ZIPS = {
    "leads out": [{"../x": ""}, {"a/../../x": ""}, {"/x": ""}, {"C:\\x": ""}, {"..\\x": ""}],
    "is a link": [{link_entry(): "deck.yaml"}],
    "cannot use": [{"NUL.txt": ""}, {"aux/x": ""}, {"ab:c": ""}, {"x. ": ""}, {"x" * 300: ""}, {"a/" * 50 + "x": ""}],
    "two things": [{"DECK.yaml": ""}, {"deck.yaml/x": ""}, {"a/x": "", "A/y": ""}],
    "would unpack": [{"zeros": "0" * (limits.UPLOAD_BYTES + 1)}],
    "holds more": [dict.fromkeys(map(str, range(limits.ZIP_FILES)), "")],
}


@pytest.mark.parametrize("words", BAD_ZIPS)
def test_a_dangerous_zip_is_refused_and_leaves_nothing(home, words):
    for files in BAD_ZIPS[words]:
        assert words in home.open_zip(zipped({"deck.yaml": DECK, **files})).json["message"]
        assert not list(home.folder.iterdir()) and not (home.folder.parent / "x").exists()


def test_a_damaged_zip_or_one_without_a_deck_leaves_nothing(home):
    whole = zipped({"deck.yaml": DECK, "more.txt": "Some more"}, zipfile.ZIP_STORED)
    refusals = {
        b"hello": "damaged",
        whole[:-30]: "damaged",
        whole.replace(b"Some more", b"Some less"): "damaged",
        zipped({"deck.yaml": DECK}, zipfile.ZIP_BZIP2): "unusual",
        zipped({}): "no deck",
        zipped({"photo.png": "", "settings.yaml": "debug: true\n"}): "no deck",
    }
    for data, words in refusals.items():
        assert words in home.open_zip(data).json["message"]
        assert not list(home.folder.iterdir())


def test_a_link_stops_in_the_bin_and_comes_back_with_its_own_deck(home):
    home.write({"isle/deck.yaml": DECK, "isle/.cardpress/nicknames.json": NICKNAMES})
    link = home.get("items/isle/open").location
    identity = home.client.get(f"{link}state").json["state"]["identity"]
    deleted = home.post("items/isle/delete").json["id"]
    assert not list(home.folder.rglob("nicknames.json"))
    home.write({"isle/deck.yaml": DECK.replace("Isle", "Newer")})
    assert home.client.get(f"{link}state").status_code == 403
    assert home.post(f"bin/{deleted}/put-back").json["name"] == "isle-2"
    state = home.client.get(f"{link}state").json["state"]
    assert (state["title"], state["identity"]) == ("Isle", identity)
    assert home.post(f"bin/{deleted}/put-back").status_code == 422 and home.get("items").json["bin"] == []


def test_deleting_forever_takes_only_that_one(home):
    home.write({"a/deck.yaml": DECK, "b/deck.yaml": DECK})
    first, second = (home.post(f"items/{name}/delete").json["id"] for name in "ab")
    home.post(f"bin/{first}/delete")
    assert home.files() == [f".bin/{second}/.title", f".bin/{second}/b/deck.yaml"]


def test_a_folder_that_is_in_use_stays_where_it_is(home, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    home.write({"isle/deck.yaml": DECK})
    monkeypatch.setattr(Path, "rename", refuse)
    for action in ("rename", "copy", "delete"):
        assert "Access is denied" in home.post(f"items/isle/{action}", title="Land").json["message"]
    assert home.files() == ["isle/deck.yaml"] and home.get("items").json["bin"] == []


TITLES = st.sampled_from(
    ["One", "one", "two", "Two.csv", "8B", "deck", "CON", "../up", ".bin", "fonts", "é", "e\u0301"]
)
ACTIONS = st.sampled_from(["rename", "copy", "delete", "put-back", "zip", "class"])


@settings(max_examples=20)
@given(st.lists(st.tuples(ACTIONS, st.integers(0, 9), TITLES), min_size=4, max_size=12))
def test_no_decks_cards_are_ever_lost(steps):
    home = Home()
    shutil.rmtree(home.folder)
    home.write({"one/deck.yaml": DECK.replace("Rope", "Mark1"), "two.csv": SHEET.replace("Rope", "Mark2")})
    home.write({"8B/red/deck.yaml": DECK.replace("Rope", "Mark3")})

    def marks(name=""):
        top = home.folder / name
        files = [path for path in (top, *top.rglob("*")) if path.is_file() and ".cardpress" not in path.parts]
        return sorted(mark for path in files for mark in ("Mark1", "Mark2", "Mark3") if mark in path.read_text("utf-8"))

    expected = marks()
    for action, pick, title in steps:
        names = home.names()
        binned = home.get("items").json["bin"]
        if action == "class":
            answer = home.post("classes", title=title)
        elif action == "put-back" and binned:
            answer = home.post(f"bin/{binned[pick % len(binned)]['id']}/put-back")
        elif action != "put-back" and names:
            name = names[pick % len(names)]
            own = marks(name)
            if action == "zip":
                answer = home.open_zip(home.get(f"items/{name}/zip").data)
            else:
                answer = home.post(f"items/{name}/{action}", title=title)
            if action in ("zip", "copy") and answer.status_code == 200:
                expected = sorted(expected + own)
        else:
            continue
        assert answer.status_code in (200, 422) and marks() == expected
    for deleted in home.get("items").json["bin"]:
        assert home.post(f"bin/{deleted['id']}/put-back").status_code == 200
    assert sorted(mark for name in home.names() for mark in marks(name)) == expected
    assert all(map(is_safe, home.names()))
