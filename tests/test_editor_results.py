"""What the editor shows is true now, or is marked as out of date. In Chromium."""

import re

from browsing import field, press, saved
from playwright.sync_api import expect
from serving import Editor


def open_tab(page, name):
    expect(page.locator(".tile").first).to_be_attached()
    page.get_by_role("tab", name=name).click()


def test_the_rulebooks_pages(scratch, visit):
    scratch.write("cards: [A]\nrulebook: rulebook.md")
    scratch.write("# Rules\n\nDraw one.\n", "rulebook.md")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        open_tab(page, "Rulebook")
        mark = page.locator("#pages-mark")
        picture = page.locator("#pages img").first
        first = picture.get_attribute("src")
        expect(mark).to_be_empty()
        page.route("**/rulebook", lambda route: route.fulfill(status=500))
        scratch.write("# Rules\n\nDraw two.\n", "rulebook.md")
        expect(mark).to_contain_text("Out of date")
        page.unroute("**/rulebook")
        expect(mark).to_be_empty()
        assert picture.get_attribute("src") != first
        scratch.write("# Rules\n\n{% if\n", "rulebook.md")
        expect(mark).to_contain_text("has a problem")


def test_the_paper_count(editor, visit):
    page = visit(editor.link)
    open_tab(page, "Print")
    mark = page.locator("#paper-mark")
    sets = page.locator("#options [name=sets]")
    download = page.locator("#print .download").first
    expect(page.locator("#paper")).to_contain_text("3 cards, on")
    for typed in ("", "0", "1.5", "99999"):
        sets.fill(typed)
        expect(mark).to_contain_text("type a whole number from 1")
        expect(download).to_be_disabled()
    page.context.set_offline(True)
    sets.fill("4")
    expect(mark).to_contain_text("the connection is lost")
    page.context.set_offline(False)
    expect(page.locator("#paper")).to_contain_text("12 cards for 4 sets")
    expect(mark).to_be_empty()
    expect(download).to_be_enabled()


def test_an_error_that_stopped_a_playtest_goes_once_it_is_fixed(scratch, editor, visit):
    scratch.write("total: 3\ncards: [Rope, Raft]\n")
    page = visit(f"{editor.link}#playtest")
    press(page, "Run a playtest")
    problems = page.locator("#trial-problems")
    problems.get_by_role("button", name="The counts are right").click()
    expect(problems).to_be_empty()


def test_playtest_results(scratch, editor, visit):
    page = visit(editor.link)
    open_tab(page, "Playtest")
    mark = page.locator("#results-mark")
    page.context.set_offline(True)
    press(page, "Run a playtest")
    expect(page.locator("#trial-heading")).to_contain_text("could not run")
    page.context.set_offline(False)
    expect(page.locator("#results")).to_contain_text("Findings")
    expect(mark).to_be_empty()
    page.locator("#trial [name=players]").fill("2")
    expect(mark).to_contain_text("players or bots have changed")
    open_tab(page, "Cards")
    field(page, "Text").fill("Climb down.")
    saved(page, scratch)
    open_tab(page, "Playtest")
    expect(mark).to_contain_text("the deck has changed")
    press(page, "Run a playtest")
    expect(mark).to_be_empty()


def test_thumbnails(editor, visit):
    page = visit(editor.link)
    tile = page.locator(".tile").first
    expect(tile.locator("img")).not_to_have_class("old-result")
    page.route("**/front.jpg*", lambda route: route.abort())
    field(page, "Text").fill("Climb down.")
    expect(tile.locator(".picture-mark")).to_be_visible()
    page.unroute("**/front.jpg*")
    expect(tile.locator(".picture-mark")).to_be_hidden()
    assert tile.locator("img").evaluate("picture => picture.naturalWidth") > 0
    page.context.set_offline(True)
    expect(page.locator("#piles-mark")).to_contain_text("Out of date")


def test_the_overview(scratch, visit):
    scratch.write("cards: [A]")
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as editor:
        page = visit(editor.link)
        state = page.locator("#decks .chip")
        expect(state).to_have_text("Ready to print")
        page.context.set_offline(True)
        expect(state).to_have_text("Out of date")
        expect(page.locator("#doubt")).to_contain_text("connection is lost")
        page.context.set_offline(False)
        expect(state).to_have_text("Ready to print")
        expect(page.locator("#doubt")).to_be_hidden()


def test_search_finds_printed_words(scratch, visit):
    scratch.write("cards:\n- {name: Axe, strength: 2, text: 'Gain **+{strength}** STR'}\n- {name: Rope, text: STR}")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        expect(page.locator(".tile")).to_have_count(2)
        page.locator("#search").fill("+2  str")
        expect(page.locator(".tile")).to_have_text([re.compile("Axe")])


def test_other_peoples_changes_move_neither_focus_nor_scroll(scratch, visit):
    names = [f"Card{number}" for number in range(60)]
    scratch.write(f"cards: {names}")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        tile = page.get_by_role("button", name="Card40,")
        tile.click()
        scroll = page.locator("#piles").evaluate("box => box.scrollTop")
        for changed in ([*names, "Extra"], [*names[:38], names[40], names[39], names[38], *names[41:]]):
            scratch.write(f"cards: {changed}")
            expect(page.locator(".tile .caption span")).to_have_text(changed)
            expect(tile).to_be_focused()
            assert page.locator("#piles").evaluate("box => box.scrollTop") == scroll > 0


def test_a_templates_fault_is_the_reason_for_a_blank_preview(scratch, visit):
    scratch.write("template: broken\ncards: [A]")
    scratch.write("front:\n  text: '{{ 1 // 0 }}'\n", "templates/broken.yaml")
    with Editor(scratch.folder) as editor:
        key = editor.json("state")["state"]["piles"][0]["cards"][0]["key"]
        preview = editor.json(f"cards/{key}/preview", {"edits": {}})
        assert preview["faces"] == []
        (reason,) = (each for each in preview["problems"] if each["severity"] == "error")
        assert reason["file"] == "templates/broken.yaml" and not reason["field"]
        expect(visit(editor.link).locator("#cards")).to_contain_text("divides by zero")
