"""What the editor's page shows while it waits for the server."""

import re

from browsing import assert_accessible, field
from playwright.sync_api import expect


def test_the_page_says_that_it_is_loading(editor, visit):
    page = visit(editor.link)
    held = []
    page.route("**/state?*", lambda route: held.append(route))
    page.reload()
    expect(page.locator("#verdict")).to_have_text("Loading…")
    expect(page.locator("#understood")).to_have_text("Loading the cards…")
    expect(page.locator("#form")).to_be_hidden()
    expect(page.locator("#undo")).to_be_disabled()
    assert_accessible(page)
    page.unroute_all(behavior="ignoreErrors")
    expect(field(page, "Name")).to_have_value("Rope")
    expect(page.locator("body")).not_to_contain_text("Loading the cards")


def test_the_design_tab_asks_again_when_the_editor_was_busy(editor, visit):
    page = visit(editor.link)
    expect(page.locator("#front")).to_have_attribute("src", re.compile("^data:"))
    expect(page.locator("#verdict")).to_have_text("Ready to print")
    for address in ("**/design", "**/preview"):
        page.route(address, lambda route: route.fulfill(status=503, body="Busy"), times=1)
    page.get_by_role("tab", name="Design").click()
    expect(field(page, "Subtitle")).to_be_visible()
    expect(page.locator(".design-figures img").first).to_be_visible()
