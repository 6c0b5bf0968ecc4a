"""The Print tab in a real browser."""

import re

from browsing import assert_accessible, field, press
from PIL import Image
from playwright.sync_api import expect
from reading import text_of
from serving import Editor

DECK = "title: Остров\nplayers: 3-4\ncards:\n  - {name: Rope, count: 2}\n  - {name: Raft, text: Float.}\n"


def open_print(page):
    page.get_by_role("tab", name="Print").click()


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value


def test_print_for_a_class_then_reprint_what_changed(scratch, visit):
    scratch.write(DECK)
    scratch.write("# Rules\n\nDraw a card.\n", "rulebook.md")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        open_print(page)
        page.locator("#options").get_by_label("Students").fill("26")
        expect(page.locator("#downloads")).to_contain_text("Rulebook: 1 page, print 7 copies")
        press(page, "3 more of Cards")
        expect(page.locator("#viewer img")).to_be_visible()
        page.keyboard.press("Escape")
        assert downloaded(page, "Download everything").suggested_filename == "Остров - Everything to print.zip"
        page.get_by_role("button", name="I printed these").dblclick()
        expect(page.locator("#marks p")).to_have_text(["Marked as printed: 7 sets of 3 cards."])

        scratch.write(DECK.replace("Float", "Sink"))
        page.reload()
        open_print(page)
        expect(page.locator("#options").get_by_label("Students")).to_have_value("26")
        page.get_by_label("What to print").select_option("changed")
        expect(page.locator("#swaps li")).to_have_text(["Swap 1 × Raft for the new"])
        assert text_of(downloaded(page, "Download Changed cards").path()).count("Sink") == 7
        for summary in page.locator("#print summary").all():
            summary.click()
        assert_accessible(page)

        scratch.write(DECK.replace("count: 2", "count: lots"))
        page.locator("#print-problems").get_by_role("button", name="Show Rope").click()
        expect(page.locator("#card-title")).to_have_text("Rope")


def test_a_download_waits_for_a_picture_that_is_on_its_way(scratch, visit):
    scratch.write("cards: [Rope]")
    Image.new("RGB", (800, 800), "teal").save(picture := scratch.root / "rope.png")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        held = []
        page.route("**/picture?*", lambda route: held.append(route))
        page.get_by_role("button", name="Rope").first.click()
        with page.expect_file_chooser() as chooser:
            press(page, "Upload a picture")
        chooser.value.set_files(picture)
        open_print(page)
        with page.expect_download() as download:
            page.locator("#print .primary.download").click()
            expect(page.locator("#print")).to_contain_text("Making it…")
            held[0].continue_()
        assert b"/Image" in download.value.path().read_bytes()


def test_print_a_list_for_a_class_on_your_own_sheet(scratch, visit):
    scratch.write("cards: [Rope, Raft]")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        open_print(page)
        field(page, "Students").fill("26")
        field(page, "How many students share one set?").fill("4")
        expect(page.locator("#paper")).to_contain_text("26 students, 4 to a set, so 7 sets.")
        page.locator("#options summary").click()
        press(page, "Your own perforated sheet")
        form = page.locator("#stock")
        form.get_by_label("Measured in").select_option("mm")
        typed = {"Name": "Shop", "width": "85", "height": "55", "across": "2", "down": "6", "Left": "9", "Top": "9"}
        for label, text in typed.items():
            form.get_by_role("textbox", name=label).fill(text)
        expect(form.locator(".overhangs")).to_have_count(2)
        expect(form.get_by_label("Cards down")).to_have_accessible_description(re.compile("past the bottom edge"))
        assert_accessible(page)
        form.get_by_label("Cards down").fill("4")
        form.get_by_label("Cards down").press("Enter")
        expect(page.locator("#paper")).to_contain_text("Shop sheets for the cards")
