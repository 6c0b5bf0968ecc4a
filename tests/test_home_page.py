"""The home page, in a real browser."""

import pytest
from browsing import DECK, assert_accessible, field, press
from playwright.sync_api import expect
from serving import Editor


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "home"
    (folder / "isle").mkdir(parents=True)
    (folder / "isle" / "deck.yaml").write_text(DECK)
    return folder


def choose(page, title, action):
    page.get_by_label(f"More for {title}", exact=True).click()
    page.get_by_role("button", name=action, exact=True).click()


def test_typing_outlasts_a_rename_and_the_bin(visit, home):
    with Editor() as editor:
        page = visit(editor.link)
        expect(page.locator(".item")).to_contain_text("3 cards")
        assert_accessible(page)
        typist = visit(editor.link + "home/items/isle/open")
        expect(field(typist, "Text")).to_have_value("Climb up.")

        choose(page, "Isle", "Rename")
        field(page, "Name").fill("New land")
        assert_accessible(page)
        page.get_by_role("dialog").get_by_role("button", name="Rename").dblclick()
        expect(typist.locator("h1")).to_contain_text("New land")

        with page.expect_download() as download:
            choose(page, "New land", "Download as a zip")
        assert download.value.suggested_filename == "New land.zip"

        choose(page, "New land", "Delete")
        expect(page.locator("#nothing")).to_contain_text("Nothing here yet")
        expect(typist.locator("#notices")).to_contain_text("bin")
        field(typist, "Text").fill("Typed in the bin.")
        press(page, "Bin (1)")
        assert_accessible(page)
        press(page, "Put back New land")
        expect(typist.locator("#saving")).to_have_text("Saved")
    assert "Typed in the bin." in (home / "new-land" / "deck.yaml").read_text()
