import base64
import io
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest
from PIL import ExifTags, Image, ImageChops
from reading import ROOT, run
from serving import Editor

from generator import load_deck


def first_key(editor, path=""):
    return editor.json(f"{path}state")["state"]["piles"][0]["cards"][0]["key"]


def test_host_origin_and_policy(scratch):
    scratch.write("cards: [A]")
    with Editor(scratch.folder) as editor:
        status, headers, _ = editor.request("")
        assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert editor.request("/%C3%A9/")[0] == 403
        assert editor.request("state", Host=f"rebound.invalid:{editor.port}")[0] == 403
        assert editor.request("cards", {"pile": "cards"}, Origin="http://elsewhere.invalid")[0] == 403
        assert editor.request("page/..%2fapp.py")[0] == 404
        assert editor.request("text?name=../secret.yaml")[0] == 422
        assert [editor.request("cards", body)[0] for body in ({}, {"pile": 3}, b"[")] == [400, 400, 415]
    assert load_deck(scratch.folder).total == 1


def test_a_shared_link_opens_its_own_deck_and_no_other(scratch):
    scratch.write("title: Red\ncards: [A]", "red/deck.yaml")
    scratch.write("title: Blue\ncards: [B]", "blue/deck.yaml")
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        blue, red = editor.json("decks")["decks"]
        assert red["qr"].startswith("data:image/svg+xml") and red["link"] != blue["link"]
        assert editor.json(f"{red['open']}state")["state"]["title"] == "Red"
        assert editor.request(f"{red['open']}decks")[0] == 403
        theirs = {"name": "../blue/deck.yaml", "seen": "", "typed": "x"}
        assert editor.request(f"{red['open']}text", theirs)[0] == 422
        assert str(scratch.root).encode() not in editor.request(f"{red['open']}state")[2]


def test_a_deck_with_another_inside_cannot_be_shared(scratch):
    inner = scratch.write("cards: [A]", "inner/deck.yaml")
    result = run("edit", scratch.write("cards: [A]"), inner, "--share", "--no-browser")
    assert result.exit_code == 1 and "another deck inside its folder" in result.stderr


def test_the_preview_is_the_print(scratch):
    shutil.copytree(ROOT / "decks/national-catastrophe", scratch.folder)
    edits = {"edits": {"type": {"seen": "Weapon", "typed": "Relic"}, "age": {"seen": "", "typed": "9"}}}
    with Editor(scratch.folder) as editor:
        key = first_key(editor)
        unsaved = editor.json(f"cards/{key}/preview", edits)["faces"]
        editor.json(f"cards/{key}", edits)
        assert editor.json(f"cards/{key}/preview", {"edits": {}})["faces"] == unsaved
        editor.json("totals", {})
        downloaded = editor.request("pdf/cards.pdf")[2]
    assert downloaded == scratch.build().read_bytes()
    run("export", scratch.folder, "--to", "png", "-o", scratch.out)
    shown = Image.open(io.BytesIO(base64.b64decode(unsaved[0].partition(",")[2])))
    with Image.open(scratch.out / "game/png/001-pocket-pistol.png") as exported:
        difference = ImageChops.difference(exported.resize((50, 70)), shown.resize((50, 70)))
    assert max(high for _, high in difference.getextrema()) < 40


def test_uploads_are_decoded_limited_and_named_by_the_server(scratch):
    scratch.write("cards: [A]")
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "private"
    Image.new("RGB", (4000, 3000), "red").save(photo := io.BytesIO(), "JPEG", exif=exif)
    with Editor(scratch.folder) as editor:
        name = editor.json("picture?name=../../evil.html", photo.getvalue())["name"]
        assert editor.request("picture?name=a.png", b"<script>")[0] == 422
        assert editor.request("picture?name=a.png", bytes(25_000_001))[0] == 413
        status, _, said = editor.request("spreadsheet?pile=cards&name=a.csv", b"name,count\nB,two")
        assert status == 422 and b"B2" in said
    assert [path.relative_to(scratch.folder).as_posix() for path in scratch.folder.glob("[!.]*/*")] == [name]
    assert (
        b"private" not in (scratch.folder / name).read_bytes()
        and load_deck(scratch.folder).piles[0].cards[0].name == "A"
    )


def test_many_people_at_once_lose_nothing(scratch):
    scratch.write("cards:\n" + "".join(f"- name: c{n}\n" for n in range(10)))
    with Editor(scratch.folder) as editor, ThreadPoolExecutor(10) as pool:

        def type_in(card):
            for n in range(5):
                edit = {"seen": "x" * n, "typed": "x" * (n + 1)}
                assert editor.json(f"cards/{card['key']}", {"edits": {"text": edit}})["conflicts"] == {}

        list(pool.map(type_in, editor.json("state")["state"]["piles"][0]["cards"]))
    assert [card.fields for _, card in load_deck(scratch.folder).cards()] == [{"text": "xxxxx"}] * 10


@pytest.mark.parametrize("saves", [3, 8])
def test_killing_the_server_while_it_saves(scratch, saves):
    scratch.write("cards: [{name: A, text: '0'}]")
    with Editor(scratch.folder) as editor, suppress(OSError, HTTPException):
        key = first_key(editor)
        for answered in range(10_000):
            if answered == saves:
                threading.Timer(0.004, editor.process.kill).start()
            editor.json(f"cards/{key}", {"edits": {"text": {"seen": str(answered), "typed": str(answered + 1)}}})
    deck = load_deck(scratch.folder)
    assert not deck.problems and deck.piles[0].cards[0].values["text"] in (answered, answered + 1)
