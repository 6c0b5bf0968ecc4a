"""The Design tab in a real browser."""

from browsing import assert_accessible, field, press, saved
from playwright.sync_api import expect


def section(page, title):
    page.get_by_role("navigation").get_by_role("button", name=title, exact=True).click()


def test_a_student_designs_a_deck_without_seeing_its_file(editor, visit, scratch):
    page = visit(f"{editor.link}#design")
    field(page, "Title").fill("Coral Reef")
    field(page.locator("#design"), "Players").fill("lots")
    expect(page.locator("#design .problem")).to_contain_text("not a number of players")
    expect(page.locator("#saving")).to_have_text("Not saved: Players")
    field(page.locator("#design"), "Players").fill("2-4")
    expect(page.locator("#design figure img").first).to_be_visible()
    assert saved(page, scratch).startswith("title: Coral Reef\ntotal: 3\nplayers: 2-4\n")

    section(page, "Checks")
    press(page, "Add a check")
    field(page, "What to count").select_option(label="the number of “Rope”")
    field(page, "Number").fill("2")
    expect(page.locator(".design-sentence")).to_have_text("The number of “Rope” must be at least 2.")
    assert 'check: count("Rope") >= 2\n' in saved(page, scratch)
    assert_accessible(page)

    section(page, "Piles")
    field(page, "Name of a new pile").fill("Events")
    page.get_by_role("button", name="Add a pile").dblclick()
    page.get_by_role("button", name="Move", exact=True).click()
    expect(page.locator("#design")).to_contain_text("It is now Rope (Events)")
    assert "      - name: Rope  # kept\n" in saved(page, scratch).partition("title: Events")[2]


def test_typing_that_meets_someone_elses_is_kept_through_a_reload(editor, visit, scratch):
    page = visit(f"{editor.link}#design")
    field(page, "Title").focus()
    editor.json("design/setting", {"path": ["title"], "seen": "Isle", "value": "Cove"})
    field(page, "Title").fill("Reef")
    expect(page.locator("#design .problem")).to_contain_text("Someone else has just changed this to “Cove”")
    page.reload()
    expect(field(page, "Title")).to_have_value("Reef")
    press(page, "Keep mine")
    assert saved(page, scratch).startswith("title: Reef\n")


def test_the_keyboard_goes_from_the_menu_to_the_form_and_from_add_to_the_new_item(editor, visit):
    page = visit(f"{editor.link}#design")
    page.get_by_role("navigation").get_by_role("button", name="Name and players").press("ArrowUp")
    for key in ("ArrowUp", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", name="Checks", level=2)).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(field(page, "What to count")).to_be_focused()


def test_a_stat_sheets_words_keep_their_lines_and_a_refusal_is_in_sight(editor, visit, scratch):
    sections = [{"text": "1. Draw\n2. Play"}, *[{"lines": "1"}] * 6]
    editor.json("design/setting", {"path": ["stat_sheets"], "seen": "", "value": [{"sections": sections}]})
    page = visit(f"{editor.link}#design")
    section(page, "Stat sheets")
    words = page.get_by_role("textbox", name="The words")
    expect(words).to_have_value("1. Draw\n2. Play")
    field(page, "How many").fill("two")
    expect(page.locator("#design .problem")).to_be_in_viewport(ratio=1)
