"""The teacher erases the nicknames, and nobody else can."""

from browsing import press
from playwright.sync_api import expect
from serving import Editor


def files_with(folder, name):
    return [path for path in folder.rglob("*") if path.is_file() and name.encode() in path.read_bytes()]


def test_only_the_teachers_link_erases_a_class(scratch, visit):
    for group in ("blue", "red"):
        scratch.write("cards: [A]", f"{group}/deck.yaml")
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        decks = editor.json("decks")["decks"]
        for deck in decks:
            editor.request(f"{deck['open']}nickname", {"name": "Zebra"}, **{"X-Author": "1"})
            assert editor.json(f"{deck['open']}state")["state"]["teacher"] is False
            assert editor.request(f"{deck['open']}nicknames/erase", {})[0] == 403
        assert len(files_with(scratch.folder, "Zebra")) == 2
        page = visit(editor.link)
        press(page, "End the term")
        press(page, "Yes, end the term")
        expect(page.locator("#term")).to_contain_text("Erased 2 nicknames")
        assert files_with(scratch.folder, "Zebra") == []


def test_a_deck_that_is_not_shared_has_the_button_under_files(scratch, editor, visit):
    editor.request("nickname", {"name": "Zebra"}, **{"X-Author": "1"})
    assert files_with(scratch.folder, "Zebra")
    page = visit(editor.link)
    page.get_by_role("tab", name="Files").click()
    press(page, "Erase all nicknames")
    expect(page.locator(".erasing")).to_contain_text("All nicknames are erased")
    assert files_with(scratch.folder, "Zebra") == []
