"""The Maths button and the rulebook's buttons."""

import json
import re

from browsing import assert_accessible, field, press, saved
from PIL import Image
from playwright.sync_api import expect
from reading import text_of

from generator import build_deck, check_deck

EVERY_EXAMPLE = """async () => {
  const { FORMULAS, insertFormula } = await import(new URL("page/writing/formulas.js", location));
  const places = [["", 0], ["Add 12", 5], ["$x$", 2], ["$x$", 3]];
  return FORMULAS.flatMap((formula) =>
    places.map(([text, end]) => insertFormula({ text, start: end, end }, formula).text));
}"""


def test_every_example_is_good_maths_wherever_it_goes(editor, visit, scratch, tmp_path_factory):
    page = visit(editor.link)
    field(page, "Text").fill("Half: ")
    press(page, "Maths, in Text")
    assert_accessible(page)
    press(page, "Fraction")
    page.keyboard.type("1/2")
    assert "Half: $1/2$" in saved(page, scratch)

    deck = tmp_path_factory.mktemp("maths") / "deck.yaml"
    texts = page.evaluate(EVERY_EXAMPLE)
    deck.write_text(json.dumps({"cards": [{"name": f"Sum {n}", "text": text} for n, text in enumerate(texts)]}))
    assert [problem.message for problem in build_deck(deck, deck.parent).problems if "maths" in problem.code] == []
    assert "$" not in text_of(next(deck.parent.rglob("cards.pdf")))


def test_the_cover_goes_under_the_title_and_only_once(editor, visit, scratch):
    page = visit(f"{editor.link}#rulebook")
    area = field(page, "The rulebook's text")
    for title in ("", "# Isle\n\n"):
        area.fill(f"{title}## Goal\n\nWin.")
        press(page, "Cover")
        press(page, "Cover")
        expect(area).to_have_value(title + "{{ cover() }}\n\n## Goal\n\nWin.")
        assert "cover()" in saved(page, scratch, "rulebook.md")
        assert [each.message for each in check_deck(scratch.folder).problems if each.file.endswith(".md")] == []


def test_the_rulebook_buttons_write_what_prints_and_can_be_undone(editor, visit, scratch, tmp_path_factory):
    page = visit(f"{editor.link}#rulebook")
    area = field(page, "The rulebook's text")
    start = "Setup\nShuffle\nDeal\nThen play."
    area.fill(start)
    area.evaluate("area => area.setSelectionRange(6, 18)")
    press(page, "Steps")
    area.evaluate("area => area.setSelectionRange(2, 2)")
    press(page, "Heading")
    press(page, "Bold, in the rulebook")
    expect(area).to_have_value("## **Setup**\n\n1. Shuffle\n2. Deal\n\nThen play.")
    for _ in range(3):
        page.keyboard.press("Control+z")
    expect(area).to_have_value(start)

    page.get_by_role("group", name="Add to the rulebook").get_by_role("button", name="Table").click()
    press(page, "Show cards")
    page.get_by_role("dialog").get_by_role("button", name="Raft").click()
    picture = tmp_path_factory.mktemp("upload") / "map.png"
    Image.new("RGB", (900, 600), "teal").save(picture)
    with page.expect_file_chooser() as chooser:
        press(page, "Add a picture")
    chooser.value.set_files(picture)
    expect(area).to_have_value(re.compile("pictures/"))
    page.keyboard.type("The island")
    assert '| 3 or more | 5 |\n\n{{ faces("Raft") }}\n\n![The island](pictures/' in saved(page, scratch, "rulebook.md")
    assert_accessible(page)
    assert [each.message for each in check_deck(scratch.folder).problems if each.file.endswith("rulebook.md")] == []
