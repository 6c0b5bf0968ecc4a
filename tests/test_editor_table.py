"""A pile as a table: new rows, pasted blocks and the keys that move among its cells."""

import pytest
from browsing import DECK, assert_accessible, field, press, saved
from playwright.sync_api import expect
from serving import Editor

from generator.diagnostics import Fault
from generator.edit import cards, undo, yaml_text
from generator.edit.cards import Edit
from generator.edit.renaming import Renames
from generator.edit.rows import RowEdit, change_rows
from generator.edit.workspace import Workspace
from generator.source.discovery import locate

FILES = {
    "block.yaml": "cards:\n  # tools\n  - name: Rope  # long\n    text: |\n      Climb.\n\n  - Raft\n# end\n",
    "brackets.yaml": "cards: [{name: Rope, text: Climb.}, Raft]  # end\n",
    "shared.yaml": "title: &how Up\ncards:\n- name: Rope\n  flavor: *how\n  text: Climb.\n- name: Raft\n",
    "sheet.csv": "name,text\nRope,Climb.\nRaft,\n",
}


def opened(folder, text=FILES["block.yaml"], name="deck.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return Workspace(locate(folder / name))


def shown(workspace):
    return {key: dict(card.fields) for key, card in workspace.roster.items()}


def new(key, **fields):
    return RowEdit(key, {name: Edit("", text) for name, text in fields.items()}, is_new=True)


def paste(workspace, *rows):
    return change_rows(workspace, workspace.latest.deck.piles[0].id, rows, "me")


@pytest.mark.parametrize("name", FILES)
def test_a_paste_fills_cells_and_adds_cards_in_one_step(tmp_path, name):
    workspace = opened(tmp_path, FILES[name], name)
    rope, raft = workspace.roster
    changed = RowEdit(rope, {"name": Edit("Rope", "Línea"), "text": Edit("Climb.", 'Up: "far"\n# or down')})
    assert paste(workspace, changed, RowEdit(raft, {"count": Edit("", "3")}), new("a", name="Fig"), new("b")) == {}
    shared = {"flavor": "Up"} if name == "shared.yaml" else {}
    assert shown(workspace) == {
        rope: {"name": "Línea", "text": 'Up: "far"\n# or down'} | shared,
        raft: {"name": "Raft", "count": "3"},
        "a": {"name": "Fig"},
    }
    for comment in ("# tools", "# long", "# end"):
        assert (comment in (tmp_path / name).read_text(encoding="utf-8")) == (comment in FILES[name])
    undo.undo(workspace, max(workspace.history.rows), "me")
    assert (tmp_path / name).read_text(encoding="utf-8") == FILES[name]


def test_a_paste_leaves_what_someone_else_changed_or_deleted(tmp_path):
    workspace = opened(tmp_path)
    rope, raft = workspace.roster
    cards.change_card(workspace, rope, {"text": Edit("Climb.", "Swing.")}, "you")
    cards.delete_card(workspace, raft, "you")
    both = RowEdit(rope, {"name": Edit("Rope", "Vine"), "text": Edit("Climb.", "Tie.")})
    left = paste(workspace, both, RowEdit(raft, {"name": Edit("Raft", "Boat")}))
    assert left == {rope: {"text": "Swing."}, raft: {"name": ""}}
    assert shown(workspace) == {rope: {"name": "Vine", "text": "Swing."}}


def test_a_new_card_goes_into_its_own_pile_once(tmp_path):
    workspace = opened(tmp_path, "piles:\n  finds: [Rope, Rope]\n  events: [Storm]\n")
    rope, storm = workspace.roster
    for _ in range(2):
        paste(workspace, RowEdit(rope, {"count": Edit("2", "5")}), new("a", name="Fig"))
    assert list(shown(workspace).items()) == [
        (rope, {"name": "Rope", "count": "5"}),
        ("a", {"name": "Fig"}),
        (storm, {"name": "Storm"}),
    ]


@pytest.mark.parametrize(("fields", "words"), [({"name": "Raft"}, "Raft.* twice"), ({"count": "2"}, "nothing")])
def test_a_row_that_would_not_be_a_card_stops_the_whole_paste(tmp_path, fields, words):
    workspace = opened(tmp_path)
    with pytest.raises(Fault, match=words):
        paste(workspace, new("a", name="Fig"), new("b", **fields))
    assert (tmp_path / "deck.yaml").read_text() == FILES["block.yaml"]


def test_a_long_file_is_not_read_again_for_each_cell(tmp_path, monkeypatch):
    text = "cards:\n" + "".join(f"  - name: Card {n}\n" for n in range(50))
    workspace = opened(tmp_path, text)
    lengths = []
    read = yaml_text._read
    monkeypatch.setattr(yaml_text, "_read", lambda text: lengths.append(len(text)) or read(text))
    paste(workspace, *(RowEdit(key, {"text": Edit("", "Hi")}) for key in workspace.roster))
    assert sum(length >= len(text) for length in lengths) == 2
    assert [fields["text"] for fields in shown(workspace).values()] == ["Hi"] * 50


@pytest.mark.parametrize(("renamed", "followed"), [(30, ["Card 0"]), (31, [])])
def test_old_names_are_followed_unless_the_paste_is_a_new_list(tmp_path, renamed, followed):
    names = "".join(f"  - Card {n}\n" for n in range(renamed))
    workspace = opened(tmp_path, f"cards:\n{names}  - {{name: Key, text: Opens Card 0.}}\n")
    renames = Renames(workspace)
    keys = list(workspace.roster)[:renamed]
    paste(workspace, *(RowEdit(key, {"name": Edit(f"Card {n}", f"Box {n}")}) for n, key in enumerate(keys)))
    assert [offer.old for offer in renames.offers()] == followed


PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def test_typing_and_pasting_by_keyboard(editor, visit, scratch):
    page = visit(editor.link)
    press(page, "Table")
    field(page, "Name of Raft").click()
    page.keyboard.press("Enter")
    for words in ("Fig", "lots"):
        page.keyboard.type(words)
        page.keyboard.press("Tab")
    page.keyboard.type("Sweet.")
    typed = saved(page, scratch)
    assert typed.endswith("  - name: Fig\n    count: lots\n    text: Sweet.\n")
    expect(field(page, "Copies of Fig")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#card-title")).to_have_text("Fig")
    assert_accessible(page)

    scratch.write(typed.replace("cards:\n", "cards:\n  - name: Map\n"))
    expect(field(page, "Name of Map")).to_be_visible()
    expect(field(page, "Text of Fig")).to_be_focused()
    before = saved(page, scratch)

    for key in ("ArrowUp", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    page.evaluate(PASTE, 'Boat\t2\t"Two\nlines"\r\nDate\t1\t"Sweet" too\r\nNet\t4\t\r\n')
    expect(field(page, "Copies of Net")).to_have_value("4")
    expect(field(page, "Text of Boat")).to_have_value("Two\nlines")
    expect(field(page, "Text of Date")).to_have_value('"Sweet" too')
    press(page, "Undo")
    expect(field(page, "Name of Net")).to_have_count(0)
    assert saved(page, scratch) == before


def test_typing_in_a_new_row_outlasts_a_lost_connection_and_a_reload(editor, visit, scratch):
    page = visit(editor.link)
    page.route("**/table", lambda route: route.abort())
    press(page, "Table")
    field(page, "Name of Raft").click()
    page.keyboard.type("\nFig\nDate\n")
    page.evaluate(PASTE, "Text\tName\nHot.\tSun\n")
    page.reload()
    page.unroute("**/table")
    assert saved(page, scratch).endswith("  - name: Fig\n  - name: Date\n  - text: Hot.\n    name: Sun\n")


def test_two_pasted_columns_are_the_two_sides_of_a_flashcard(editor, visit, scratch):
    scratch.write("cards:\n  - name: sel\n    count: 1\n    back: salt\n")
    page = visit(editor.link)
    press(page, "Table")
    field(page, "Name of the new card").click()
    page.evaluate(PASTE, "miel\thoney\nriz\trice\n")
    expect(field(page, "Text on its back of riz")).to_have_value("rice")


@pytest.mark.parametrize("name", ["deck.yaml", "cards.csv"])
def test_deleting_a_card_and_adding_a_field_can_be_undone(visit, scratch, name):
    before = FILES["sheet.csv" if name.endswith("csv") else "block.yaml"]
    with Editor(scratch.write(before, name)) as editor:
        page = visit(editor.link)
        press(page, "Table")
        page.get_by_role("button", name="Delete Rope").dblclick()
        expect(field(page, "Name of Rope")).to_have_count(0)
        expect(field(page, "Name of Raft")).to_be_focused()
        expect(page.locator("#understood")).to_be_hidden()
        field(page, "Name of a new column").fill("Hit points")
        press(page, "Add field")
        expect(field(page, "Hit points of Raft")).to_be_focused()
        page.keyboard.type("7")
        assert "7" in saved(page, scratch, name)
        assert_accessible(page)
        press(page, "Undo")
        expect(field(page, "Hit points of Raft")).to_have_value("")
        press(page, "Undo")
        expect(field(page, "Hit points of Raft")).to_have_count(0)
        assert "Rope" not in saved(page, scratch, name)
        press(page, "Undo")
        expect(field(page, "Name of Rope")).to_be_visible()
        assert saved(page, scratch, name) == before


def test_a_whole_sheet_pasted_with_gaps_and_headings_of_its_own(editor, visit, scratch):
    page = visit(editor.link)
    press(page, "Table")
    field(page, "Text of Raft").click()
    page.evaluate(PASTE, "Name\tCost\tcost\nFig\t1\t2\n")
    expect(page.locator("#notices")).to_contain_text("each column needs a heading of its own")
    rows = "".join(f"{n}\tCard {n}\t\r\n\t\t\r\n" for n in range(100))
    page.evaluate(PASTE, f"\t\t\r\nMana cost\tNAME \t\r\n{rows}")
    expect(page.locator("#notices")).to_contain_text("New fields: Mana cost. You pasted over 1 card.")
    expect(field(page, "Mana cost of Card 1")).to_have_value("1")
    assert saved(page, scratch).count("name: ") == 101
    press(page, "Undo")
    expect(field(page, "Name of Raft")).to_be_visible()
    assert saved(page, scratch) == DECK
