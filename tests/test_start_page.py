"""The way in, in a real browser: from the home page to a PDF."""

import re
import shutil

import pytest
from browsing import assert_accessible, field
from playwright.sync_api import expect
from reading import text_of
from serving import Editor

WORDS = "perro - dog\ngato - cat\ncasa - house\nsol - sun\n"
# It counts in the tab's own storage, so the count goes on from one page to the next.
COUNT_CLICKS = "addEventListener('mousedown', () => sessionStorage.clicks = +(sessionStorage.clicks ?? 0) + 1, true)"
DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def page(visit):
    with Editor() as editor:
        yield visit(editor.link)


def test_a_pasted_list_is_a_pdf_of_the_chosen_game_and_theme_in_five_clicks(page, tmp_path):
    page.add_init_script(COUNT_CLICKS)
    page.evaluate(f"() => {{ {COUNT_CLICKS} }}")
    page.get_by_label("Paste or type a list").click()
    page.keyboard.insert_text(WORDS)
    page.get_by_role("radio", name="Flashcards").click()
    page.get_by_role("radio", name="Comic").click()
    expect(page.get_by_role("radio", name=re.compile("Bingo.*4 different answers"))).to_be_disabled()
    assert_accessible(page)
    page.get_by_role("button", name="Save and print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("^Download")).first.click()
    assert page.evaluate("sessionStorage.clicks") == "5"
    assert {"perro", "dog", "sol", "sun"} <= set(text_of(download.value.path().read_bytes()).split())
    assert "activity: flashcards\ntheme: comic" in (tmp_path / "home/my-cards/deck.yaml").read_text(encoding="utf-8")


def test_a_wrong_file_a_reload_and_a_double_click_lose_nothing(page, tmp_path):
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_label("Paste or type a list").fill(WORDS)
    page.evaluate(DROP, ["kit.csv", "name,count\nRope,lots\n"])
    expect(page.locator(".list-problem").first).to_contain_text("Cell B2")
    expect(page.get_by_role("button", name="Save and print")).to_be_hidden()
    page.get_by_role("button", name="Start again").click()
    page.get_by_role("button", name="Swap front and back").press("Enter")
    page.get_by_role("radio", name="Loop cards").press("Space")
    page.reload()
    expect(page.get_by_label("Paste or type a list")).to_have_value(WORDS)
    expect(page.locator("#list-summary")).to_contain_text("column 1 on the back, column 2 on the front")
    field(page, "Title").fill("Pets")
    page.get_by_role("button", name="Save and edit the cards").dblclick()
    expect(page.locator("#pieces")).to_contain_text("Loop cards: this row is on 2 pieces")
    assert [folder.name for folder in (tmp_path / "home").glob("[!.]*")] == ["pets"]
    assert "dog,1,perro" in (tmp_path / "home/pets/cards.csv").read_text(encoding="utf-8-sig")
    page.go_back()
    expect(page.get_by_label("Paste or type a list")).to_have_value("")


def test_several_activities_are_saved_and_a_waiting_list_hides_no_deck(page, tmp_path):
    page.get_by_label("Paste or type a list").fill(WORDS)
    page.get_by_role("radio", name="Flashcards").click()
    page.get_by_label("Make more than one").check()
    for name in ("Pairs", "Loop cards", "Pairs"):
        page.get_by_role("checkbox", name=name).click()
    page.reload()
    expect(page.get_by_role("checkbox", name="Loop cards")).to_be_checked()
    page.get_by_role("button", name="Save and print").click()
    page.wait_for_url(re.compile("#print"))
    assert "activity: flashcards, loop\n" in (tmp_path / "home/my-cards/deck.yaml").read_text(encoding="utf-8")

    shutil.copytree(tmp_path / "home/my-cards", tmp_path / "home/twin")
    page.go_back()
    page.get_by_label("Paste or type a list").fill(WORDS)
    page.get_by_role("button", name="Show your decks and classes").click()
    expect(page.locator(".item-name", has_text="twin")).to_be_visible()  # the two have one title
    expect(page.get_by_label("Paste or type a list")).to_have_value(WORDS)
    assert_accessible(page)
