"""A student joins with a code, and keeps their typing when the link stops working."""

from browsing import assert_accessible, field, saved
from playwright.sync_api import expect
from serving import Editor

from generator.web.links import LinkFile


def join(page, code):
    field(page, "Code").fill(code)
    field(page, "Code").press("Enter")


def test_typing_outlives_the_link_and_goes_only_into_its_own_deck(scratch, visit):
    red = scratch.write("cards: [Rope]", "red/deck.yaml")
    blue = scratch.write("cards: [Rope]", "blue/deck.yaml")
    links = LinkFile()
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        page = visit(f"http://127.0.0.1:{editor.port}/")
        join(page, "nope")
        expect(page.get_by_role("status")).to_contain_text("That is not a code")
        assert_accessible(page)
        join(page, links.of(red).code.lower())
        expect(field(page, "Name")).to_have_value("Rope")

        links.stop_invitations([red])
        field(page, "Text").fill("Climb.")
        join(page, links.of(blue).code)
        expect(page.locator(".join-form")).to_contain_text("another deck")
        assert_accessible(page)
        join(page, links.of(red).code)
        expect(page.locator(".join-form")).to_have_count(0)
        assert "Climb." in saved(page, scratch, "red/deck.yaml")

        links.stop_invitations([red])
        field(page, "Text").fill("Swing.")
        page.reload()
        expect(page.locator("#join")).to_contain_text("This link no longer works")
        expect(page.locator("#typing")).to_be_visible()
        join(page, links.of(red).code)
        expect(field(page, "Text")).to_have_value("Swing.")
        assert "Swing." in saved(page, scratch, "red/deck.yaml")
    assert blue.read_text() == "cards: [Rope]"
