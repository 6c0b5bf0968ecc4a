"""What must always hold: after following every swap list, the cards in hand are the deck."""

import io
import json
import random
import re
import shutil
from collections import Counter

import pytest
from PIL import Image
from reading import ROOT, codes, run, text_of

from generator import build_deck
from generator.color import BLACK, WHITE
from generator.frame import Frame, Group, Rectangle
from generator.geometry import MM, Rect, Size
from generator.layout.fingerprint import Fingerprints

DECK = "cards:\n- {name: Rope, count: 9, text: Climb.}\n- {name: Raft, count: 2}\n"
EDITED = DECK.replace("Climb", "Tie")


def reprint(scratch, content=None, **options):
    if content:
        scratch.write(content)
    result = build_deck(scratch.folder, scratch.out, changed=True, **options)
    assert result.ok, result.problems
    return result.as_json()["changed"]


def swap_list(scratch):
    file = scratch.out / "game/changed.txt"
    return file.read_text(encoding="utf-8").splitlines() if file.exists() else []


def marks(scratch):
    records = json.loads((scratch.folder / "printed.json").read_bytes())["records"]
    return sum(not record["taken_back"] for record in records)


def paint(scratch, color):
    Image.new("RGB", (900, 900), color).save(data := io.BytesIO(), "PNG")
    scratch.write(data.getvalue(), "a.png")


@pytest.mark.parametrize("size", ["small", "large_print"])
@pytest.mark.parametrize("later", [{"card": "Raft"}, {"blank": 2}, {"changed": True}])
def test_later_cards_have_the_marked_size_on_any_paper(scratch, size, later):
    deck = "card_size: 50x70mm\n" + DECK
    marked = {size: True, "bleed": "3mm"}
    scratch.build(deck, mark_printed=True, **marked)
    printed = scratch.check(**marked).setup.sizes
    assert printed != scratch.check(**{size: True}).setup.sizes
    for paper in ({}, {"paper": "a3"}, {"paper": "a4", "bleed": "0"}):
        result = scratch.check(**later, **paper)
        assert (result.setup.sizes, codes(result)) == (printed, [])
    assert scratch.check(**later).setup.options.bleed == pytest.approx(3 * MM)
    assert reprint(scratch, paper="a3")["cards"] == 0


def test_a_first_format_record_gives_its_size_or_says_that_it_cannot(scratch):
    shutil.copytree(ROOT / "tests/released/decks/the-road", scratch.folder)
    shutil.copy(ROOT / "tests/released/stored/records/large-print.json", scratch.folder / "printed.json")
    other_paper = scratch.check(changed=True, paper="a3", only="cards")
    assert (other_paper.reprint.printing.cards, codes(other_paper)) == (0, [])
    assert codes(scratch.check(card="Cart", bleed="3mm")) == ["bad-record"]
    scratch.write((scratch.folder / "deck.yaml").read_bytes().replace(b"One wheel", b"No wheel"))
    assert reprint(scratch, only="cards", mark_printed=True)["cards"] == 1
    assert reprint(scratch, only="cards", mark_printed=True)["kept"]["cards"] == 1


def test_the_bleed_that_a_first_format_record_lacks_is_found(scratch):
    record = {  # what the first release stored for --small --bleed 3mm
        "format": 1,
        "deck": "class/game/deck.yaml",
        "options": {"sets": 1, "ink": "full", "small": True, "paper": "letter"},
        "cards": [["cards", "Rope", 9, "7da3162ac4b28b88"], ["cards", "Raft", 2, "859ed9f13404b2f9"]],
        "looks": {"pile cards": ["#23587a", "round-star"]},
        "documents": {},
    }
    scratch.write(json.dumps(record), "printed.json")
    chosen = scratch.check(EDITED, card="Rope")
    assert (round(chosen.printing.sizes[0].size.width / MM, 1), codes(chosen)) == (43.2, [])
    assert reprint(scratch)["cards"] == 9


@pytest.mark.parametrize("addition", ["language: en\n", "show_copies: no\n", "words: {copies: copias}\n"])
def test_settings_that_spoil_no_card_reprint_nothing(scratch, addition):
    scratch.build(DECK, mark_printed=True)
    font = next((ROOT / "fonts").rglob("Atkinson*.ttf"))
    scratch.write(font.read_bytes(), "fonts/spare.ttf")
    assert reprint(scratch, addition + DECK)["changes"] == []


def test_a_marked_choice_of_no_backs_wins_over_the_deck(scratch):
    scratch.build("print: {backs: duplex}\n" + DECK, mark_printed=True, backs="none")
    assert reprint(scratch)["cards"] == 0
    assert reprint(scratch, backs="duplex")["reason"] == "the printed cards have no backs"


def test_a_template_that_draws_the_same_reprints_nothing(scratch):
    scratch.write("front: {stack: [{text: '{{ card.name }}'}], padding: 5mm}", "templates/default.yaml")
    scratch.build("cards: [A, B]", mark_printed=True)
    nested = "front: {stack: [{stack: [{text: '{{ card.name }}', padding: 1mm}], padding: 1.7mm}], padding: 2.3mm}"
    scratch.write(nested, "templates/default.yaml")
    assert reprint(scratch)["cards"] == 0
    scratch.write(nested.replace("2.3mm", "2.4mm"), "templates/default.yaml")
    assert "template" in reprint(scratch)["reason"]
    scratch.write(nested.replace("padding: 1mm", "padding: 1mm, font: Oswald"), "templates/default.yaml")
    assert reprint(scratch)["reason"] == "a font has changed"


def test_a_fingerprint_sees_order_turns_and_sizes():
    size = Size(50, 70)
    dark = Rectangle(Rect(0, 0, 9, 9), BLACK)
    light = Rectangle(Rect(0, 0, 9, 9), WHITE)
    inner = Frame(size, (dark, light))
    frames = [inner, Frame(size, (light, dark)), Frame(Size(50, 71), inner.items)]
    frames += [Frame(size, (Group(0, 0, inner, **how),)) for how in ({"turn": 90}, {"scale": 1.001}, {"clip": dark})]
    assert len(set(map(Fingerprints().of, frames))) == len(frames)


def test_the_fingerprint_of_format_2_never_changes(scratch):
    parts = "[{text: '{{ card.name }}'}, {icon: anchor, height: 9mm}, {shape: star, height: 9mm}]"
    front = f"front: {{stack: {parts}, padding: 3mm, radius: 2mm, fill: '#eeeeee'}}"
    scratch.write(front, "templates/default.yaml")
    scratch.build("cards: [Rope]", mark_printed=True)
    assert json.loads((scratch.folder / "printed.json").read_bytes())["cards"][0][3] == "b3d92e7b4f763d03"


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [(DECK, {"small": True}, "size"), (DECK, {"ink": "low"}, "ink"), ("title: New\n" + DECK, {}, "title")],
)
def test_it_says_why_every_card_differs(scratch, content, options, words):
    scratch.build(DECK, mark_printed=True)
    assert words in reprint(scratch, content, **options)["reason"]


def test_a_long_title_that_gives_way_to_the_copies_label_reprints_nothing(scratch):
    deck = "title: The very long and winding name of our own game\n" + DECK
    scratch.build(deck, mark_printed=True)
    assert reprint(scratch, deck.replace("9", "100"))["cards"] == 91


def test_a_repeat_keeps_the_reprint_on_the_new_paper(scratch):
    scratch.write("Row the boat.\n\n" * 75, "rulebook.md")
    scratch.build(DECK, mark_printed=True)
    reprint(scratch, EDITED, mark_printed=True)
    said = run("build", scratch.folder, "-o", scratch.out, "--changed", "--mark-printed", "--paper", "a3").stdout
    assert "the last reprint is kept: changed.pdf has 9 cards on 1 sheet of A3 paper" in said
    assert swap_list(scratch) == ["Swap 9 × Rope for the new"]
    assert text_of(scratch.out / "game/changed.pdf").count("Tie") == 9
    assert marks(scratch) == 2


def test_a_reprint_can_be_made_again_and_a_mark_taken_back(scratch):
    assert codes(scratch.check(DECK, again=True)) == codes(scratch.check(unmark=True)) == ["bad-options"]
    scratch.build(mark_printed=True)
    scratch.build(EDITED, mark_printed=True)
    scratch.build(mark_printed=True)
    assert reprint(scratch)["cards"] == 0
    assert text_of(scratch.build(name="changed.pdf", again=True)).count("Tie") == 9
    scratch.build(unmark=True)  # the mark that changed nothing
    assert reprint(scratch)["cards"] == 0
    scratch.build(unmark=True)
    assert reprint(scratch)["cards"] == 9
    scratch.build(unmark=True)
    assert reprint(scratch)["cards"] == 11
    for left_to_print in (9, 0, 0):
        scratch.build(undo_unmark=True)
        assert reprint(scratch)["cards"] == left_to_print
    assert marks(scratch) == 2
    scratch.build(unmark=True)
    scratch.build(mark_printed=True)
    assert codes(scratch.check(undo_unmark=True)) == ["bad-options"]


def test_an_edited_rulebook_outdates_the_swap_list(scratch):
    scratch.write("Row the boat.\n\n" * 75, "rulebook.md")
    scratch.build(DECK, mark_printed=True)
    reprint(scratch, EDITED)
    scratch.build(paper="a3", booklet=True, large_print=True, sets=2)
    assert swap_list(scratch) == ["Swap 9 × Rope for the new"]
    scratch.write("Sail the boat.", "rulebook.md")
    scratch.build()
    assert swap_list(scratch) == []
    reprint(scratch)
    assert swap_list(scratch) == ["Swap 9 × Rope for the new", "Print rulebook.pdf again: it has changed"]


def test_a_mark_that_forgets_how_the_cards_were_printed_warns(scratch):
    scratch.build(DECK, mark_printed=True, sets=7, small=True, ink="low")
    (problem,) = scratch.check(mark_printed=True).problems
    assert (problem.severity, "the sets, size and ink" in problem.message) == ("warning", True)
    assert codes(scratch.check(mark_printed=True, changed=True)) == []
    assert codes(scratch.check(mark_printed=True, sets=2, large_print=True, ink="low")) == []


def test_old_marks_are_dropped_and_unchanged_cards_are_stored_once(scratch):
    for number in range(23):
        scratch.build(f"cards: [Rope, Oar {number}]", mark_printed=True)
    assert marks(scratch) == 20
    assert len(json.loads((scratch.folder / "printed.json").read_bytes())["cards"]) == 21


def test_the_swap_list_tells_cards_of_one_name_apart(scratch):
    start = "When the night comes and all of the fires have gone out you"
    endings = {"k1": "lose a turn", "k2": "draw a card", "k3": "draw a coin"}
    rows = [f"- {{id: {key}, name: Storm, text: {start} {ending}}}\n" for key, ending in endings.items()]
    scratch.build("cards:\n" + "".join(rows) + "- {id: q7, text: Who am I}", mark_printed=True)
    reprint(scratch, "cards:\n" + rows[0] + rows[2].replace("coin", "gem"))
    assert swap_list(scratch) == [
        "Swap 1 × Storm “…out you draw a coin” for the new one: Storm “…out you draw a gem”",
        "Remove 1 × Storm “…out you draw a card”",
        "Remove 1 × the card “Who am I”",
    ]


def test_the_swap_list_has_new_sets_stat_sheets_and_a_rulebook_picture(scratch):
    deck = "players: 2-4\nbest_with: 4\nstat_sheets: [{sections: [{label: Notes, lines: 3}]}]\n" + DECK
    paint(scratch, "red")
    scratch.write("![Map](a.png)", "rulebook.md")
    scratch.build(deck, mark_printed=True, students=7)
    reprint(scratch)
    assert swap_list(scratch) == []
    paint(scratch, "blue")
    reprint(scratch, students=12)
    assert swap_list(scratch) == [
        "Make 1 new set in full, with nothing to swap: Set C",
        "Print 5 more stat sheets from stat-sheets.pdf",
        "Print rulebook.pdf again: it has changed",
    ]


def test_only_outdated_reprints_and_chosen_cards_are_removed(scratch):
    def left():
        return {path.name for path in (scratch.out / "game").glob("ch*")}

    scratch.build(DECK, mark_printed=True, small=True, ink="low", sets=2)
    reprint(scratch, EDITED)
    scratch.build(card="Raft")
    scratch.build("# a note\n" + EDITED)
    assert left() == {"changed.pdf", "changed.txt", "chosen.pdf"}
    scratch.build(EDITED.replace("Tie", "Pull"))
    assert left() == {"chosen.pdf"}
    scratch.build(EDITED.replace("Raft,", "Raft, text: Float.,"))
    assert left() == set()


def test_blank_cards_count_towards_the_limit(scratch):
    assert codes(scratch.check(DECK, blank=1000, sets=201)) == ["limit"]


def test_the_summary_keeps_counts_apart_from_names(scratch):
    scratch.write("cards: [3 × 4, {name: 5 × 5, count: 2}]")
    assert "3 × 4 (1), 5 × 5 (2)" in run("check", scratch.folder).stdout


def follow_the_swap_list(scratch, hand):
    """Knowing only what a teacher does: the list, and what is printed on the cards."""
    hand = Counter(hand)
    file = scratch.out / "game/changed.pdf"
    fresh = Counter(re.findall(r"(Rope|Raft|Oar)\s+(w\d+)", text_of(file) if file.exists() else ""))
    for line in swap_list(scratch):
        action, copies, name, word = re.match(r"(\w+) (\d+) × (\w+)(?: “(\w+)”)?", line).groups()
        if action != "Add":
            (card,) = (card for card in hand if card[0] == name and word in (None, card[1]))
            assert hand[card] >= int(copies)
            hand[card] -= int(copies)
    return hand + fresh


@pytest.mark.parametrize("seed", range(6))
def test_after_following_every_swap_list_the_cards_in_hand_are_the_deck(scratch, seed):
    chance = random.Random(seed)
    deck = Counter({("Rope", "w0"): 2})
    hands = [Counter()]  # as they were at each mark
    repeats = Counter()  # of each mark

    def edit():
        card = chance.choice(sorted(deck))
        if len(deck) > 1 and chance.random() < 0.4:
            del deck[card]
        elif chance.random() < 0.4:
            deck[card] = chance.randint(1, 3)
        else:
            deck[chance.choice(["Rope", "Raft", "Oar"]), f"w{chance.randrange(4)}"] = chance.randint(1, 3)

    def save():
        rows = [f"- {{name: {name}, text: {text}, count: {count}}}" for (name, text), count in deck.items()]
        scratch.write("cards:\n" + "\n".join(chance.sample(rows, len(rows))))

    save()
    scratch.build(mark_printed=True, small=True, bleed="1mm")
    hands.append(Counter(deck))
    for _ in range(25):
        step = chance.choice(["edit", "edit", "build", "look", "reprint", "reprint", "take back"])
        paper = chance.choice(["a4", "letter", "a3"])
        if step == "edit":
            edit()
            edit()
            save()
        elif step == "build":
            scratch.build(paper=paper)
            if swap_list(scratch):  # one that is left is still to do, or has just been done
                assert follow_the_swap_list(scratch, hands[-2 if hands[-1] == deck else -1]) == deck
        elif step == "take back" and len(hands) > 2:
            scratch.build(unmark=True)
            if repeats[len(hands)]:
                repeats[len(hands)] -= 1
            else:
                hands.pop()
        elif step != "take back":
            found = reprint(scratch, paper=paper, mark_printed=step == "reprint")
            hand = hands[-2 if found["kept"] else -1]
            assert follow_the_swap_list(scratch, hand) == deck
            assert (found["kept"] or found)["cards"] == (deck - hand).total()
            if step == "reprint" and hands[-1] != deck:
                hands.append(Counter(deck))
            elif step == "reprint":
                repeats[len(hands)] += 1
        assert marks(scratch) == len(hands) - 1
