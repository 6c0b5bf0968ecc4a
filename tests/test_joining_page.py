"""A student joins with a code, and keeps their typing when the link stops working."""

import re

import pytest
from browsing import assert_accessible, field, press, saved
from playwright.sync_api import expect
from serving import Editor

from generator.web.links import LinkFile

ADVICE = "This link no longer works. Ask your teacher for the new code"
LOST = re.compile("connection|cannot be reached|not answer|editor answers|When it is back")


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


@pytest.fixture
def group(scratch, visit):
    """A student's page, and the file of its deck."""
    red = scratch.write("cards: [Rope, Raft]", "red/deck.yaml")
    scratch.write("cards: [Rope]", "blue/deck.yaml")
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        page = visit(f"http://127.0.0.1:{editor.port}/")
        join(page, LinkFile().of(red).code)
        expect(field(page, "Name")).to_have_value("Rope")
        yield page, red


def test_every_tab_gives_the_same_advice_when_the_link_stops(scratch, group):
    page, red = group
    LinkFile().stop_invitations([red])
    field(page, "Text").fill("Climb.")
    expect(page.locator("#fields")).to_contain_text(f"Not saved yet. {ADVICE}")
    expect(page.locator("#piles-mark")).to_contain_text(ADVICE)
    press(page, "History")
    expect(page.locator("#notices")).to_contain_text(f"That did not work. {ADVICE}")
    for tab in ("Design", "Rulebook", "Playtest", "Print", "Files"):
        page.get_by_role("tab", name=tab).click()
        expect(page.locator("body")).not_to_contain_text(LOST)
    expect(page.locator("#paper-mark")).to_contain_text(ADVICE)
    expect(page.locator("#design")).to_contain_text(f"The design cannot be shown. {ADVICE}")
    join(page, LinkFile().of(red).code)
    assert "Climb." in saved(page, scratch, "red/deck.yaml")
    expect(page.locator("#notices")).to_be_empty()


def test_a_student_is_asked_once_for_a_nickname_and_keeps_their_place(scratch, group):
    page, _ = group
    field(page, "Text").fill("Working")
    saved(page, scratch, "red/deck.yaml")
    press(page, "No thanks")
    expect(field(page, "Text")).to_be_focused()
    page.reload()
    expect(field(page, "Text")).to_have_value("Working")
    expect(page.locator("#nickname-bar")).to_be_hidden()
    press(page, "History")
    press(page, "Choose a nickname")
    expect(field(page, "Your nickname")).to_be_focused()
    page.keyboard.type("Owl\n")
    expect(page.locator("#open-history")).to_be_focused()


def test_a_teacher_is_not_asked_for_a_nickname(editor, visit):
    page = visit(editor.link)
    expect(field(page, "Name")).to_have_value("Rope")
    expect(page.locator("#nickname-bar")).to_be_hidden()
