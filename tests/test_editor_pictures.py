"""Cropping, zooming, whitening and removing a card's picture in the editor."""

import pytest
from browsing import DECK, assert_accessible, field, press, saved
from PIL import Image
from playwright.sync_api import expect
from reading import picture_of

from generator import build_deck, check_deck
from generator.edit import undo
from generator.edit.design.pictures import remove_picture
from generator.edit.design.settings import SettingEdit, change_setting
from generator.edit.workspace import Workspace
from generator.source.discovery import locate
from generator.web.problem_views import problems_view

RED = (200, 0, 0)
CROPPED = "pictures:\n  flag.png: {zoom: 2}\n"
ROPE = "cards:\n  - {name: Rope, image: pictures/flag.png}  # kept\n"


@pytest.fixture(autouse=True)
def flag(scratch):
    """Grey, with a red end on the right that the default crop cuts off."""
    picture = Image.new("RGB", (3000, 750), (190, 190, 190))
    picture.paste(RED, (2700, 0, 3000, 750))
    (scratch.folder / "pictures").mkdir(parents=True)
    picture.save(scratch.folder / "pictures" / "flag.png")


def opened(scratch, text):
    scratch.write(text)
    return Workspace(locate(scratch.folder))


def prints_red(scratch, out):
    build_deck(scratch.folder, out)
    page = picture_of(next(out.rglob("cards.pdf"))).convert("RGB")
    return RED in {color for _, color in page.getcolors(page.width * page.height)}


def test_dragging_the_frame_changes_what_prints(editor, visit, scratch, tmp_path_factory):
    scratch.write(DECK.replace("    count: 2\n", "    count: 2\n    image: pictures/flag.png\n"))
    assert not prints_red(scratch, tmp_path_factory.mktemp("before"))
    page = visit(editor.link)
    press(page, "Adjust the picture")
    frame = page.get_by_role("application")
    expect(frame).to_be_focused()
    frame.hover()
    page.mouse.down()
    page.mouse.move(1300, 380)
    page.mouse.up()
    assert "focus:" in saved(page, scratch)
    assert prints_red(scratch, tmp_path_factory.mktemp("after"))
    assert_accessible(page)

    field(page, "Zoom").press("End")
    frame.press("ArrowUp")
    page.get_by_label("make the paper white").check()
    text = saved(page, scratch)
    assert all(part in text for part in ("48%", "zoom: 5", "clean: drawing", "# kept"))

    press(page, "Remove the picture")
    expect(field(page, "Picture")).to_have_value("")
    assert "pictures" not in saved(page, scratch)


@pytest.mark.parametrize("other", ["", "  - {name: Raft, image: pictures/flag.png}\n"])
def test_removing_a_picture_keeps_its_settings_only_for_another_card(scratch, other):
    workspace = opened(scratch, CROPPED + ROPE + other)
    remove_picture(workspace, next(iter(workspace.roster)), "me")
    text = (scratch.folder / "deck.yaml").read_text()
    assert "image" not in next(iter(workspace.roster.values())).fields
    assert (CROPPED in text) == bool(other)
    undo.undo(workspace, max(workspace.history.rows), "me")
    assert (scratch.folder / "deck.yaml").read_text() == CROPPED + ROPE + other


def test_settings_that_no_picture_uses_have_a_button_that_removes_them(scratch):
    workspace = opened(scratch, f"{CROPPED}cards: [Rope]\n")
    (problem,) = problems_view(workspace.latest.deck, check_deck(scratch.folder).problems)
    body = problem["remedies"][0]["body"]
    change_setting(workspace, body["path"], SettingEdit(body["seen"], body["value"]), "me")
    assert (scratch.folder / "deck.yaml").read_text() == "cards: [Rope]\n"
