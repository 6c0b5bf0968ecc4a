"""Changes to files: only the edited value moves, and nothing is lost."""

import shutil

import pytest
import workbooks
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import ROOT
from symlinks import make_link

from generator import load_deck
from generator.diagnostics import Fault
from generator.edit import cards, converting, undo
from generator.edit.cards import Edit, fields_of
from generator.edit.lines import merged
from generator.edit.renaming import Renames
from generator.edit.totals import accept_totals
from generator.edit.workspace import Workspace
from generator.source.discovery import locate


class Bench:
    def __init__(self, scratch, content, name="deck.yaml"):
        self.path = scratch.write(content, name)
        self.workspace = Workspace(locate(self.path))

    def key(self, name):
        return next(key for key, (_, card) in self.workspace.current().cards.items() if card.id == name)

    def set(self, name, field, value, author="me"):
        key = self.key(name)
        seen = fields_of(self.workspace.latest.card(key)[1]).get(field, "")
        assert cards.change_card(self.workspace, key, {field: Edit.of(seen, value)}, author) == {}

    @property
    def text(self):
        return self.path.read_bytes().decode()

    @property
    def cards(self):
        return [(card.id, card.count) for _, card in load_deck(self.workspace.location.file).cards()]


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [("- name: A  # note\n  text: old   # why\n", "text", "new", "- name: A  # note\n  text: new   # why\n"),
     ("- name: A\n  text: old\n", "text", "Roll 1: #die", '- name: A\n  text: "Roll 1: #die"\n'),
     ("- name: A\n  text: old # why\n", "text", "a\n\nb", "- name: A\n  text: | # why\n    a\n\n    b\n"),
     ("- name: A\n  text: >\n      a\n      b\n\n# c\n- B", "text", "x", "- name: A\n  text: |\n      x\n\n# c\n- B"),
     ("- name: A\n  text:\n  n: 1\n", "text", "x", "- name: A\n  text: x\n  n: 1\n"),
     ("- Name: A  # note\n\n# next\n- B\n", "count", "2", "- Name: A  # note\n  count: 2\n\n# next\n- B\n"),
     ("- Name: A\r\n  n: 1\r\n", "name", "Ü", "- Name: Ü\r\n  n: 1\r\n"),
     ("[{name: A }, B]", "text", "a, b", '[{name: A, text: "a, b" }, B]'),
     ("- A # one\n- B", "name", "C", "- C # one\n- B"), ("- A\n- B", "count", "3", "- {name: A, count: 3}\n- B"),
     ("- {name: B, text: &t x}\n- {name: A, text: *t}\n- {name: C, text: *t}", "text", "y",
      "- {name: B, text: &t x}\n- {name: A, text: y}\n- {name: C, text: *t}"),
     ("- &b {name: B, n: 1}\n- <<: *b\n  name: A", "n", "2", "- &b {name: B, n: 1}\n- <<: *b\n  name: A\n  n: 2"),
     ("- name:B\n  text: a: b\n- name: A\n", "name", "C", "- name:B\n  text: a: b\n- name: C\n"),
     ("- {name: A, text: x}\n- {name: A, text: x}\n", "text", "y", "- {name: A, text: y}\n- {name: A, text: y}\n"),
     ("- A\n- B\n- A\n", "count", "5", "- {name: A, count: 5}\n- B\n")],
)  # fmt: skip
def test_a_save_changes_only_the_value(scratch, before, field, value, after):
    bench = Bench(scratch, before.encode())
    bench.set("A", field, value)
    assert bench.text == after


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [('Title;Qty;Effect\r\n"A" ;x3;old\r\n"B";1;"b"\r\n', "text", 'a;"b"\nc',
      'Title;Qty;Effect\r\n"A" ;x3;"a;""b""\nc"\r\n"B";1;"b"\r\n'),
     ("sep=,\nMy cards\nname,count\nA,1\nB,2", "text", "=1+1", "sep=,\nMy cards\nname,count,text\nA,1,'=1+1\nB,2"),
     ("\ufeffname\nA\n", "name", "Ω", "\ufeffname\nΩ\n")],
)  # fmt: skip
def test_a_save_changes_only_the_cell(scratch, before, field, value, after):
    bench = Bench(scratch, before.encode(), "cards.csv")
    bench.set("A", field, value)
    assert bench.text == after


@pytest.mark.parametrize(("encoding", "value", "then"), [("utf-16", "é", "utf-16"), ("cp1252", "é", "cp1252"),
                                                         ("cp1252", "Ω", "utf-8-sig")])  # fmt: skip
def test_the_encoding_stays_if_it_can(scratch, encoding, value, then):
    bench = Bench(scratch, "- {name: A, text: x}\n- café".encode(encoding))
    bench.set("A", "text", value)
    assert bench.path.read_bytes() == f"- {{name: A, text: {value}}}\n- café".encode(then)


AWKWARD = st.text(st.sampled_from("ab 1\n\t:#-*&!|>'\"\\{}[],;%@`=é“”\u2028\x85😀"), max_size=14)
FILES = {
    "deck.yaml": "- name: A\n  text: old  # why\n- {name: B, text: old}\n- name: C\n  text: |\n    old\n",
    "cards.csv": "name,text\nA,old\nB,old\nC,old\n",
}


@settings(max_examples=300)
@given(AWKWARD, st.sampled_from("ABC"), st.sampled_from(["text", "flavor"]), st.sampled_from(sorted(FILES)))
def test_any_text_comes_back_as_typed(tmp_path_factory, text, name, field, file):
    path = tmp_path_factory.mktemp("any") / file
    path.write_text(FILES[file])
    workspace = Workspace(locate(path))
    (key,) = [key for key, (_, card) in workspace.latest.cards.items() if card.name == name]
    cards.change_card(workspace, key, {field: Edit.of("old" * (field == "text"), text)}, "")
    wanted = {each: {"text": "old", "flavor": ""} | ({field: text.strip()} if each == name else {}) for each in "ABC"}
    read = {card.name: fields_of(card) for _, card in load_deck(path).cards()}
    assert {each: {key: fields.get(key, "") for key in ("text", "flavor")} for each, fields in read.items()} == wanted


@pytest.mark.parametrize(
    ("content", "name"),
    [("cards:\n  - name: A  # a\n    count: 2\n\n  - name: B\n# end\n", "deck.yaml"),
     ("cards: [{name: A, count: 2}, B]", "deck.yaml"), ("- {name: A, count: 2}\n- B", "deck.yaml"),
     ("pile,name,count\np,A,2\np,B,\n", "cards.csv"), ("name,count\nA,2\nB", "cards.csv")],
)  # fmt: skip
def test_add_duplicate_and_delete(scratch, content, name):
    bench = Bench(scratch, content, name)
    copy = cards.duplicate_card(bench.workspace, bench.key("A"), "")
    new = cards.add_card(bench.workspace, bench.workspace.latest.deck.piles[0].id, "")
    assert bench.cards == [("A", 2), ("A copy", 2), ("B", 1), ("New card", 1)]
    for key in (copy, new):
        cards.delete_card(bench.workspace, key, "")
    assert bench.text == content
    cards.delete_card(bench.workspace, bench.key("A"), "")
    assert bench.cards == [("B", 1)]
    with pytest.raises(Fault, match="last card"):
        cards.delete_card(bench.workspace, bench.key("B"), "")
    cards.replace_pile(
        bench.workspace, bench.workspace.latest.deck.piles[0].id, [{"name": "X: 1", "text": "a\nb"}] * 2, ""
    )
    assert bench.cards == [("X: 1", 2)]


@pytest.mark.parametrize("game", ["the-road", "national-catastrophe", "spanish-flashcards"])
def test_every_shipped_card_can_be_changed_and_changed_back(scratch, game):
    shutil.copytree(ROOT / "decks" / game, scratch.folder)
    workspace, original = Workspace(locate(scratch.folder)), (scratch.folder / "deck.yaml").read_bytes()
    for key, (_, card) in list(workspace.latest.cards.items()):
        cards.change_card(workspace, key, {"text": Edit(fields_of(card).get("text", ""), "New:\nwords")}, "")
        assert workspace.latest.card(key)[1].values["text"] == "New:\nwords"
    for step in list(workspace.history.rows.values()):
        undo.undo(workspace, step.number, "")
    assert (scratch.folder / "deck.yaml").read_bytes() == original


def test_a_value_shared_by_a_label_is_refused_rather_than_changed_everywhere(scratch):
    bench = Bench(scratch, "- {name: A, text: &t x}\n- {name: B, text: *t}")
    with pytest.raises(Fault, match="without changing something else"):
        bench.set("A", "text", "y")


def test_two_people(scratch):
    bench = Bench(scratch, "- {name: A, text: a}\n- {name: B, text: b}")
    one, other = bench.key("A"), bench.key("B")
    bench.set("A", "name", "B", "first")  # on the way to "Bow"
    assert cards.change_card(bench.workspace, other, {"text": Edit("b", "mine")}, "second") == {}
    assert cards.change_card(bench.workspace, one, {"name": Edit("A", "Axe"), "text": Edit("a", "z")}, "") == {
        "name": "B"
    }
    assert bench.text == "- {name: B, text: z}\n- {name: B, text: mine}"


def test_a_text_editors_changes_are_seen_and_kept(scratch):
    bench = Bench(scratch, "- {name: A, text: a}")
    key = bench.key("A")
    scratch.write("# new\n- Z\n- {name: A, text: a}")
    cards.change_card(bench.workspace, key, {"text": Edit("a", "b")}, "")
    assert bench.text == "# new\n- Z\n- {name: A, text: b}"


def test_undo_survives_a_restart_and_keeps_other_peoples_work(scratch):
    bench = Bench(scratch, "- {name: A, text: a}\n- {name: B, text: b}\n")
    for typed in ("t", "ty", "typed"):
        bench.set("A", "text", typed, "first")
    bench.set("B", "text", "kept", "second")
    workspace = Workspace(locate(scratch.folder))
    assert len(workspace.history.rows) == 2
    undo.undo(workspace, workspace.history.next_to_undo("first").number, "first")
    assert bench.text == "- {name: A, text: a}\n- {name: B, text: kept}\n"
    assert workspace.history.next_to_undo("first") is None
    undo.go_back(workspace, 1, "")
    assert bench.text == "- {name: A, text: a}\n- {name: B, text: b}\n"


def test_merging_whole_texts():
    assert merged("a\nb\nc", "A\nb\nc", "a\nB\nc\nd") == ("A\nB\nc\nd", "A\nB\nc\nd", [])
    assert merged("a\nb\nc", "A\nb\nmine", "a\nb\nyours") == ("A\nb\nmine", "A\nb\nyours", [("mine", "yours")])
    assert merged("a", "a\nmine", "a\ntheirs").clashes and not merged("a", "a\nsame", "a\nsame").clashes


@pytest.mark.parametrize(
    ("content", "name", "typed"), [("- A\n- B", "deck.yaml", "A"), ("name,n\nA,\nB,", "c.csv", "Total")]
)
def test_a_card_does_not_vanish_while_its_name_is_typed(scratch, content, name, typed):
    bench = Bench(scratch, content, name)
    with pytest.raises(Fault, match="would be taken for"):
        bench.set("B", "name", typed)
    assert bench.text == content


def test_a_field_typed_back_follows_its_model_again(scratch):
    bench = Bench(scratch, "- {name: A, text: a}\n- {name: B, like: A}")
    for card, text in (("B", "ax"), ("B", "a"), ("A", "new")):
        bench.set(card, "text", text)
    assert [card.values["text"] for _, card in bench.workspace.latest.deck.cards()] == ["new", "new"]


def test_the_deck_can_follow_renames(scratch):
    shutil.copytree(ROOT / "decks/the-road", scratch.folder)
    bench = Bench(scratch, (scratch.folder / "deck.yaml").read_bytes())
    renames = Renames(bench.workspace)
    for old, new in (("Food", "Beans: baked"), ("Knife", "Shiv"), ("Gun", 'The "Gun"')):
        bench.set(old, "name", new)
    assert not scratch.check().ok
    renames.follow("")
    assert not scratch.check().problems


def test_totals_can_be_made_to_agree(scratch):
    scratch.write("name,count\nZ,4\nTotal,9\n", "more.csv")
    deck = "total: 1\npiles:\n  p:\n    total: 1 # n\n    totals: {T: 7}\n    cards: [{name: A, type: T, count: 2}]\n"
    bench = Bench(scratch, deck)
    accept_totals(bench.workspace, "")
    assert scratch.check().ok and "total: 2 # n" in bench.text
    bench = Bench(scratch, deck + "  q: more.csv")
    accept_totals(bench.workspace, "")
    assert scratch.check().ok and bench.text.startswith("total: 6")


@pytest.mark.parametrize(
    "deck",
    [
        None,
        "cards: c.xlsx # x",
        "piles: {Tools: c.xlsx, b: {cards: {file: c.xlsx, sheet: Food}}}",
        "cards:\n  file: c.xlsx\ntitle: T",
    ],
)
def test_a_workbook_is_converted_and_left_as_it_is(scratch, deck):
    book = workbooks.xlsx({"Tools": [["Card", "Qty"], ["A", 2]], "Food": [["name"], ["B"]]})
    bench = Bench(scratch, book, "c.xlsx")
    bench = Bench(scratch, deck) if deck else bench
    with pytest.raises(Fault, match="workbook"):
        bench.set("A", "count", "3")
    converting.convert_workbooks(bench.workspace, "")
    bench.set("A", "count", "3")
    assert bench.cards == [("A", 3), ("B", 1)] and (scratch.folder / "c.xlsx").read_bytes() == book
    assert Workspace(locate(bench.path)).latest.deck.total == 4


def test_nothing_is_written_through_a_link_out_of_the_folder(scratch):
    (scratch.root / "elsewhere").mkdir()
    scratch.folder.mkdir()
    make_link(scratch.folder / ".cardpress", scratch.root / "elsewhere")
    bench = Bench(scratch, "- A")
    with pytest.raises(Fault, match="outside"):
        bench.set("A", "name", "B")
    assert not list((scratch.root / "elsewhere").iterdir())


def test_a_csv_file_is_changed_with_the_separator_that_its_deck_names(scratch):
    words = scratch.write("big, large;grande\nsmall, little;chico\n", "words.csv")
    bench = Bench(scratch, "cards: {file: words.csv, separator: ';'}")
    bench.set("big, large", "back", "enorme")
    assert words.read_text() == "big, large;enorme\nsmall, little;chico\n"
