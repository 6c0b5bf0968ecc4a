import io
import json
import shutil

import pytest
from PIL import Image
from reading import ROOT, codes, page_texts, run, text_of

from generator import build_deck

DECK = "cards:\n- {name: Rope, count: 9, text: Climb.}\n- {name: Raft, count: 2}\n- {name: Oar, count: 3}\n"


def changes(scratch, content=None, **options):
    if content:
        scratch.write(content)
    changed = build_deck(scratch.folder, scratch.out, changed=True, **options).as_json()["changed"]
    return changed["cards"], [(each["action"], each["card"], each["copies"]) for each in changed["changes"]]


def test_raising_a_count_prints_one_card(scratch):
    shutil.copytree(ROOT / "decks/the-road", scratch.folder)
    scratch.build(mark_printed=True, only="cards")
    text = (scratch.folder / "deck.yaml").read_text(encoding="utf-8")
    for old, new in (("count: 34", "count: 35"), ("total: 52", "total: 53"), ("total: 92", "total: 93")):
        text = text.replace(old, new)
    assert changes(scratch, text, only="cards") == (1, [("add", "Food", 1)])
    assert text_of(scratch.out / "game/changed.pdf").count("35 copies") == 1


def test_swap_add_and_remove_for_every_set_on_shared_sheets(scratch):
    scratch.build(DECK, mark_printed=True, sets=3, ink="low")
    edited = DECK.replace("9, text: Climb.", "10, text: Climb.").replace("Raft,", "Raft, text: Float.,")
    found = changes(scratch, edited.replace("Oar, count: 3", "Oar, count: 1"))
    assert found == (9, [("add", "Rope", 1), ("swap", "Raft", 2), ("remove", "Oar", 2)])
    (page,) = page_texts(scratch.out / "game/changed.pdf")
    assert [page.count(f"Set {letter}") for letter in "ABC"] == [3, 3, 3]
    assert "Remove 2 × Oar" in (scratch.out / "game/changed.txt").read_text(encoding="utf-8")
    assert changes(scratch, DECK, sets=4) == (14, [])


def test_the_mark_survives_later_builds_and_a_deleted_out_folder(scratch):
    scratch.build(DECK, mark_printed=True)
    scratch.build(DECK.replace("Climb", "Tie"))
    shutil.rmtree(scratch.out)
    assert changes(scratch) == changes(scratch, mark_printed=True) == (9, [("swap", "Rope", 9)])
    assert changes(scratch) == (0, [])


def test_without_a_mark_the_last_good_build_counts(scratch):
    assert changes(scratch, DECK)[0] == 14
    scratch.write(DECK.replace("Oar", "Sail") + "total: 1")
    build_deck(scratch.folder, scratch.out, draft=True)
    assert changes(scratch, DECK.replace("Oar", "Sail")) == (3, [("add", "Sail", 3), ("remove", "Oar", 3)])
    assert [path.name for path in scratch.folder.iterdir()] == ["deck.yaml"]


def test_only_the_look_counts(scratch):
    scratch.build(DECK, mark_printed=True)
    reordered = "# a note\nfields: {x: {hide: yes}}\ncards:\n" + "".join(DECK.splitlines(True)[:0:-1])
    assert changes(scratch, reordered.replace("Rope,", "Rope, x: 1, id: r,")) == (0, [])
    assert changes(scratch, "title: New\n" + DECK)[0] == changes(scratch, DECK, ink="low")[0] == 14


def test_a_new_type_leaves_the_printed_cards_their_colours(scratch):
    typed = "cards:\n- {name: A, type: Tool}\n- {name: B, type: Food}\n- C\n"
    scratch.build(typed, mark_printed=True)
    assert changes(scratch, typed.replace("- ", "- {name: D, type: Danger}\n- ", 1)) == (1, [("add", "D", 1)])


def test_a_changed_document_is_named(scratch):
    scratch.write("{{ components() }}", "rulebook.md")
    scratch.build(DECK, mark_printed=True)
    assert scratch.check(changed=True).as_json()["changed"]["documents"] == []
    assert scratch.check(DECK.replace("3", "1"), changed=True).as_json()["changed"]["documents"] == ["rulebook.pdf"]


def test_chosen_cards_match_the_marked_build(scratch):
    scratch.build(DECK, mark_printed=True, sets=3, small=True)
    assert scratch.check(card="Raft").as_json()["printing"].items() >= {"cards": 6, "per_sheet": 16}.items()


def test_another_decks_build_of_the_same_name_is_not_compared(scratch):
    build_deck(scratch.write("name\nRed", "red/cards.csv"), scratch.out)
    result = build_deck(scratch.write("name\nBlue", "blue/cards.csv"), scratch.out, changed=True)
    assert result.as_json()["changed"]["since"] is None


def test_a_changed_picture_or_back_is_seen(scratch):
    def paint(color):
        Image.new("RGB", (900, 900), color).save(data := io.BytesIO(), "PNG")
        scratch.write(data.getvalue(), "a.png")

    paint("red")
    scratch.build("cards: [{name: A, image: a.png}, {name: B, back: x}, C]")
    paint("blue")
    assert changes(scratch, "cards: [{name: A, image: a.png}, {name: B, back: y}, C]")[1] == [
        ("swap", "A", 1),
        ("swap", "B", 1),
    ]


@pytest.mark.parametrize("record", ["{", "[]", '{"format": 1, "options": {"sets": -1}, "cards": []}'])
def test_a_damaged_record_is_named(scratch, record):
    scratch.write(record, "printed.json")
    assert codes(scratch.check(DECK, changed=True)) == ["bad-record"]


def test_loose_decks_keep_records_of_their_own(scratch):
    scratch.write("cards: [A]", "a.yaml")
    scratch.write("name\nB", "b.csv")
    run("build", scratch.folder, "--mark-printed", "-o", scratch.out)
    assert sorted(path.name for path in scratch.folder.glob("*.json")) == ["a.printed.json", "b.printed.json"]
    decks = json.loads(run("check", scratch.folder, "--changed", "--json").stdout)["decks"]
    assert [(deck["changed"]["since"], deck["changed"]["cards"]) for deck in decks] == [("printed", 0)] * 2


def test_chosen_cards_piles_and_blanks_leave_the_whole_deck_alone(scratch):
    whole = scratch.build("piles: {tools: [{name: 'Rope, old', count: 2}, Oar], food: [Fig]}").read_bytes()

    def chosen(*options):
        assert run("build", scratch.folder, "-o", scratch.out, *options).exit_code == 0
        text = text_of(scratch.out / "game/chosen.pdf")
        return [text.count(word) for word in ("Rope", "Oar", "Fig", "TOOLS", "FOOD")]

    assert chosen("--card", "rope, old", "--card", "Fig") == [2, 0, 1, 2, 1]
    assert chosen("--pile", "Food") == [0, 0, 1, 0, 1]
    assert chosen("--blank", 3, "--pile", "tools", "--backs", "none") == [0, 0, 0, 3, 0]
    assert (scratch.out / "game/cards.pdf").read_bytes() == whole


def test_what_was_chosen_over_the_default_is_kept(scratch):
    scratch.build("cards: [{name: A, back: x}]", mark_printed=True, backs="none")
    assert changes(scratch) == (0, [])
    scratch.build(mark_printed=True, flip="short")
    assert scratch.check(changed=True).as_json()["printing"]["flip"] == "short"


def test_only_our_own_outdated_files_are_removed(scratch):
    scratch.write("Row.", "rulebook.md")
    book = scratch.build(DECK, "rulebook.pdf")
    (scratch.folder / "rulebook.md").unlink()
    scratch.build()
    assert not book.exists()
    book.write_bytes(b"%PDF mine")
    scratch.build()
    assert book.exists()


def test_a_deck_cannot_choose_a_part_of_itself(scratch):
    assert codes(scratch.check("print: {card: A}\ncards: [A, B]")) == ["unknown-key"]
