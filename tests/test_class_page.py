"""A term on the class page, in a real browser."""

import zipfile

import pypdfium2
from browsing import assert_accessible, field, press
from playwright.sync_api import expect
from serving import Editor


def test_from_adding_groups_to_printing(scratch, visit):
    scratch.write("cards: [A]", "blue/deck.yaml")
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        page = visit(editor.link)
        press(page, "Add groups")
        page.get_by_label("Their names").fill("Red\nblue")
        press(page, "Add them")
        expect(page.locator("dialog")).to_contain_text('"blue" is taken')
        page.get_by_label("Their names").fill("Red")
        page.get_by_role("button", name="Add them").dblclick()
        with page.expect_file_chooser() as chooser:
            press(page, "Add handed-in files")
        chooser.value.set_files({"name": "Essay.pdf", "mimeType": "application/pdf", "buffer": b"%PDF"})

        press(page, "Set the rules")
        press(page, "Add a rule")
        field(page, "Number").fill("2")
        assert_accessible(page)
        press(page, "Save")
        chips = ["Assignment not met", "Cannot be read", "Ready to print", "Assignment met"]
        expect(page.locator(".chip")).to_have_text(chips)
        assert "deck.designs >= 2" in (scratch.folder / "assignment.yaml").read_text(encoding="utf-8")
        assert_accessible(page)

        blue, red = (each["code"] for each in editor.json("class/all/invitations")["invitations"])
        press(page, "Show code of Red")
        expect(page.locator("dialog")).to_contain_text(red)
        assert blue not in page.locator("body").inner_text()
        press(page, "Close")
        press(page, "Slips to hand out")
        expect(page.locator("dialog img")).to_have_count(2)
        (sheet,) = pypdfium2.PdfDocument(page.pdf())
        printed = "".join(sheet.get_textpage().get_text_range().split())
        assert [words in printed for words in (blue, red, "Assignment")] == [True, True, False]
        press(page, "Close")

        press(page, "Everyone's cards")
        with page.expect_download() as download:
            press(page, "Download")
        assert "Red - cards.pdf" in zipfile.ZipFile(download.value.path()).namelist()
        expect(page.locator("#notices")).to_contain_text("blue is left out")

        page.get_by_role("switch", name="Sharing").press("Space")
        expect(page.get_by_role("button", name="Show code of Red")).to_be_hidden()


def test_escape_keeps_typing_and_the_home_page_shows_who_is_ready(visit, tmp_path):
    broken = tmp_path / "home/8B/blue/deck.yaml"
    broken.parent.mkdir(parents=True)
    broken.write_text("cards: [", encoding="utf-8")
    with Editor() as editor:
        page = visit(f"{editor.link}class/8B/")
        press(page, "Add groups")
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        press(page, "Add groups")
        page.keyboard.type("Red")
        for _ in range(3):
            page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_contain_text("not saved yet")
        press(page, "Add them")
        expect(page.locator("#summary")).to_have_text("1 of 2 ready")
        page.get_by_role("link", name="Home").click()
        expect(page.locator(".is-class .chip.warning")).to_have_text("1 of 2 ready")
