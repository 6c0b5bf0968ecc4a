"""The real page, in Chromium."""

import io
import re
import shutil

import pytest
from browsing import DECK, field, press, saved
from PIL import Image
from playwright.sync_api import expect
from reading import ROOT, page_texts
from serving import Editor

from generator import load_deck


def test_pick_a_card_type_see_it_change_and_download(scratch, visit):
    shutil.copytree(ROOT / "decks/national-catastrophe", scratch.folder)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        field(page, "Search the cards").fill("patch")
        press(page, "Old Tent")
        expect(page.locator(".tile")).to_have_count(1)
        page.wait_for_load_state("networkidle")
        before = page.locator("#front").get_attribute("src")
        field(page, "Text").fill("Stay dry: <b>all</b> night")
        expect(page.locator("#front")).not_to_have_attribute("src", before)
        page.get_by_role("tab", name="Print").click()
        page.locator("#options [name=sets]").fill("2")
        page.locator("#options [name=paper]").select_option("a4")
        expect(page.locator("#paper")).to_contain_text("for 2 sets, on 16 sheets")
        with page.expect_download() as download:
            press(page, "Download Cards")
        assert " ".join(page_texts(download.value.path())).count("Stay dry: <b>all</b> night") == 8


def test_bold_icons_pictures_and_new_fields(scratch, editor, visit):
    page = visit(editor.link)
    expect(field(page, "Text")).to_have_value("Climb up.")
    field(page, "Text").evaluate("area => area.setSelectionRange(0, 6)")
    press(page, "Bold, in Text")
    page.keyboard.press("End")
    for opener, word in (("Insert icon, in Text", "anchor"), ("Choose an icon", "rope-coil")):
        press(page, opener)
        field(page, "Search the icons").fill(word)
        page.get_by_role("button", name=word, exact=True).click()
    Image.new("RGB", (800, 800), "teal").save(picture := io.BytesIO(), "PNG")
    with page.expect_file_chooser() as chooser:
        press(page, "Upload a picture")
    chooser.value.set_files({"name": "a.png", "mimeType": "image/png", "buffer": picture.getvalue()})
    expect(field(page, "Picture")).to_have_value(re.compile("pictures/"))
    field(page, "Name of a new field").fill("Cost")
    press(page, "Add field")
    page.keyboard.type("2")
    expect(field(page, "Cost")).to_have_value("2")
    assert "# kept" in saved(page, scratch)
    fields = load_deck(scratch.folder).piles[0].cards[0].fields
    assert fields.items() >= {"text": "**Climb** up.{icon:anchor}", "icon": "rope-coil", "cost": "2"}.items()
    assert scratch.check().ok


def test_counts_problems_and_undo(scratch, editor, visit):
    page = visit(editor.link)
    field(page, "Copies").fill("two")
    expect(field(page, "Copies")).to_have_accessible_description(re.compile("Write it in digits: 2"))
    field(page, "Copies").fill("1")
    expect(page.locator(".chip")).to_have_text("2 of 3")
    press(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Rope copy")
    press(page, "Add card")
    expect(field(page, "Name")).to_have_value("New card")
    page.locator("#verdict").click()
    expect(page.locator("#problems")).to_contain_text("add up to 4")
    press(page, "The counts are right")
    expect(page.locator(".chip")).to_have_text("4 of 4")
    press(page, "Delete")
    expect(page.locator(".chip")).to_have_text("3 of 4")
    page.locator("#undo").click()
    expect(page.locator("#verdict")).to_have_text("Ready to print")
    press(page, "History")
    page.get_by_role("button", name="Go back to before").last.click()
    press(page, "Yes, go back")
    expect(page.locator(".chip")).to_have_text("3 of 3")
    assert saved(page, scratch) == DECK


def test_on_one_field_the_second_person_sees_both_versions(scratch, editor, visit):
    first, second = visit(editor.link), visit(editor.link)
    expect(field(second, "Text")).to_have_value("Climb up.")
    second.context.set_offline(True)
    field(second, "Text").fill("Second")
    expect(second.locator("#notices")).to_contain_text("connection is lost")
    field(first, "Text").fill("First")
    assert "First" in saved(first, scratch)
    second.context.set_offline(False)
    expect(second.locator(".conflict blockquote")).to_have_text(["First", "Second"])
    press(second, "Keep mine")
    assert "Second" in saved(second, scratch)
    expect(field(first, "Text")).to_have_value("Second")


def test_typing_is_kept_when_the_server_stops(scratch, editor, visit):
    page = visit(editor.link)
    expect(field(page, "Text")).to_have_value("Climb up.")
    editor.process.kill()
    editor.process.wait()
    field(page, "Text").fill("Not lost")
    expect(page.locator("#saving")).to_have_text("Not saved yet")
    with Editor(scratch.folder, port=editor.port) as again:
        page.goto(again.link)
        expect(field(page, "Text")).to_have_value("Not lost")
        assert "Not lost" in saved(page, scratch)


def test_outside_changes_appear_and_a_broken_deck_is_repaired_in_place(scratch, editor, visit):
    page = visit(editor.link)
    scratch.write(DECK.replace("Raft", "<img src=x onerror=alert(1)>"))
    expect(page.locator(".tile").last).to_contain_text("<img src=x")
    scratch.write("cards: [Rope, {oops")
    press(page, "Open the file")
    expect(page.locator("#file-text")).to_contain_text("cannot be read")
    expect(field(page, "The file's text")).to_have_value("cards: [Rope, {oops")
    field(page, "The file's text").fill("cards: [Rope, Oar]")
    page.get_by_role("tab", name="Cards").click()
    expect(page.locator(".tile")).to_have_count(2)


def test_the_rulebook_beside_its_pages(scratch, editor, visit):
    page = visit(editor.link)
    page.get_by_role("tab", name="Rulebook").click()
    field(page, "The rulebook's text").fill("Row. {{ page_break() }} Rest.\n\n{{ count('Raf') }}")
    expect(page.get_by_alt_text("Page 2")).to_be_attached()
    expect(page.locator("#rulebook-text")).to_contain_text('Did you mean "Raft"')
    assert saved(page, scratch, "rulebook.md").startswith("Row.")


def test_a_spreadsheet_replaces_a_pile(scratch, editor, visit):
    page = visit(editor.link)
    with page.expect_file_chooser() as chooser:
        press(page, "Replace from spreadsheet")
    chooser.value.set_files({"name": "ours.csv", "mimeType": "text/csv", "buffer": b"Card;Qty\nSail;3"})
    expect(page.locator(".tile .caption")).to_have_text(["Sail×3"])
    assert scratch.check().ok


def test_by_keyboard_alone(scratch, editor, visit):
    page = visit(editor.link)
    expect(page.locator(".tile")).to_have_count(2)
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.locator(".tile:focus").count():
            break
    for key in ("ArrowRight", "Enter", *"Oar"):
        page.keyboard.press(key)
    assert "- name: Oar" in saved(page, scratch)


@pytest.mark.parametrize("size", [(1366, 768), (768, 1024), (1024, 768)])
def test_every_tab_fits_the_screen_and_every_control_has_a_name(editor, visit, size):
    page = visit(editor.link, size)
    expect(page.locator("#front")).to_be_in_viewport(ratio=1)
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [*size]
        unnamed = re.findall(r"- (?:button|textbox|searchbox|combobox|checkbox|spinbutton|img)(?::| \[|$)",
                             page.locator("body").aria_snapshot(), re.MULTILINE)  # fmt: skip
        assert unnamed == []


def test_the_overview_shows_each_decks_state(scratch, visit):
    scratch.write(DECK, "good/deck.yaml")
    scratch.write("total: 9\ncards: [A]", "bad/deck.yaml")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        expect(page.locator(".chip")).to_have_text(["1 error", "Ready to print"])
        page.get_by_role("link", name="Open good").click()
        expect(field(page, "Name")).to_have_value("Rope")


def test_a_box_is_not_refilled_and_a_caret_stays_with_its_words(scratch, editor, visit):
    page = visit(editor.link)
    field(page, "Copies").fill("")
    saved(page, scratch)
    page.keyboard.type("30")
    assert "count: 30" in saved(page, scratch)
    page.get_by_role("tab", name="Rulebook").click()
    field(page, "The rulebook's text").fill("One.\n\nThe last one")
    scratch.write("By Sam\n\n" + saved(page, scratch, "rulebook.md"), "rulebook.md")
    expect(field(page, "The rulebook's text")).to_have_value(re.compile("By Sam"))
    page.keyboard.type(" wins.")
    assert saved(page, scratch, "rulebook.md").endswith("The last one wins.")


def test_two_tabs_keep_each_others_unsaved_typing(scratch, editor, visit):
    first = visit(editor.link)
    second = first.context.new_page()
    second.goto(editor.link)
    press(second, "Raft")
    expect(field(first, "Name")).to_have_value("Rope")
    first.context.set_offline(True)
    field(first, "Text").fill("From the first")
    first.close()
    field(second, "Text").fill("From the second")
    second.context.set_offline(False)
    saved(second, scratch)
    second.reload()
    expect(field(second, "Text")).to_have_value("From the first")
    assert saved(second, scratch).count("From the") == 2


def test_a_rename_can_be_followed_and_the_deck_playtested(scratch, visit):
    shutil.copytree(ROOT / "decks/the-road", scratch.folder)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        field(page, "Name").fill("Beans")
        press(page, "Update them")
        expect(page.locator("#verdict")).to_have_text("Ready to print")
        page.get_by_role("tab", name="Playtest").click()
        press(page, "Run a playtest")
        expect(page.locator("#results")).to_contain_text("Who wins")
        expect(page.get_by_role("rowheader", name="Beans")).to_be_attached()
