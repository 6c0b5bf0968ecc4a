"""A deck of activities in the browser."""

from playwright.sync_api import expect
from reading import page_texts
from serving import Editor


def test_the_print_panel_offers_each_file_and_says_which_are_two_sided(scratch, visit):
    cards = "[{name: uno, back: one}, {name: dos, back: two}, {name: tres, back: three}]"
    scratch.write(f"activity: pairs, loop\ncards: {cards}")
    with Editor(scratch.folder) as editor:
        page = visit(editor.link)
        page.get_by_role("tab", name="Print").click()
        expect(page.locator(".figure")).to_have_text("4 sheets")
        expect(page.locator("#downloads li")).to_contain_text(["Two-sided", "Pairs, key", "One-sided", "Loop, key"])
        with page.expect_download() as download:
            page.get_by_role("button", name="Download Loop", exact=True).click()
        assert " ".join(page_texts(download.value.path())).count("Who has") == 3
