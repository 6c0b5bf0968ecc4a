"""Problems are fixed in the real page, with nothing but its boxes and buttons."""

import shutil

from browsing import field, press, saved
from playwright.sync_api import expect
from reading import ROOT
from serving import Editor


def test_a_double_click_removes_one_check(scratch, visit):
    scratch.write('checks:\n  - count("Mast") > 0\n  - count("Oar") > 1\ncards: [Oar]\n')
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        expect(page.locator("#verdict")).to_have_text("2 errors")
        page.locator("#verdict").click()
        page.get_by_role("button", name="Remove this check").first.dblclick()
        expect(page.locator("#verdict")).to_have_text("1 error")
        expect(page.locator("#problems")).to_contain_text("the number of Oar cards must be more than 1")
        press(page, "Make it 2 copies")
        expect(page.locator("#verdict")).to_have_text("Ready to print")
        expect(field(page, "Copies")).to_have_value("2")


def test_an_old_name_is_a_warning_until_it_is_updated(scratch, visit):
    shutil.copytree(ROOT / "decks/national-catastrophe", scratch.folder)
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        page.get_by_role("button", name="Flare Gun").first.click()
        field(page, "Name").fill("Rocket")
        expect(page.locator("#fields")).to_contain_text("the old name is still in the rulebook")
        expect(page.locator("#verdict")).to_have_text("1 warning")
        press(page, "Update them")
        expect(page.locator("#verdict")).to_have_text("Ready to print")
        assert "**Rocket.**" in saved(page, scratch, "rulebook.md")


def test_a_field_that_would_be_misread_is_refused_at_once(scratch, visit):
    with Editor(scratch.write("name,icon\nOar,nope-nope\n", "c.csv")) as editor:
        page = visit(editor.link)
        expect(page.locator("#fields")).to_contain_text("Choose… beside the Icon box")
        field(page, "Name of a new field").fill("Answer")
        press(page, "Add field")
        expect(page.get_by_text("means the card's back")).to_be_visible()
        expect(field(page, "Answer")).to_have_count(0)
