import json
from dataclasses import replace

import pytest
from PIL import Image
from reading import MM, assert_problems, codes, find, page_sizes, page_texts, run, text_of

from generator import build_deck, load_deck
from generator.project.card_preview import CardDrawer

CENTRED = """
    front: {text: "F{{ card.name }}x", align: center, valign: middle, size: 7pt}
    back: {text: "B{{ card.name }}x", align: center, valign: middle, size: 7pt}
"""
MIXED = """
    piles:
      items: [{name: Rope, count: 5}]
      coins: {card_size: 30x30mm, cards: [{name: Coin, count: 12}]}
      events: [{name: Storm, count: 5}]
      maps: {card_size: 120x90mm, cards: [{name: Map, count: 2}]}
"""


@pytest.fixture
def plain(scratch):
    scratch.write(CENTRED, "templates/default.yaml")
    scratch.write(MIXED)
    return scratch


def names_by_page(pdf):
    return [[word[1:-1] for word in text.split() if word[0] in "FB" and word[-1] == "x"] for text in page_texts(pdf)]


def pitch(pdf, page, name):
    """The distance between two neighbours on a sheet, in mm."""
    (x, y, _), (next_x, next_y, _) = find(pdf, page, f"F{name}x")[:2]
    return round(max(abs(next_x - x), abs(next_y - y)) / MM, 1)


def sizes_of(result):
    return [(size["width_mm"], size["height_mm"]) for size in result.as_json()["printing"]["sizes"]]


def test_each_size_has_sheets_of_its_own_and_piles_of_one_size_share(plain):
    pdf = plain.build()
    assert names_by_page(pdf) == [["Rope"] * 5 + ["Storm"] * 4, ["Storm"], ["Coin"] * 12, ["Map"] * 2]
    assert [pitch(pdf, 0, "Rope"), pitch(pdf, 2, "Coin"), pitch(pdf, 3, "Map")] == [63.5, 30, 120]
    assert all(f"sheet {number} of 4" in text for number, text in enumerate(page_texts(pdf), 1))
    assert set(page_sizes(pdf)) == {(612, 792)}


def test_bleed_goes_round_each_size(plain):
    pdf = plain.build(bleed="2mm", pile=["coins", "maps"], name="chosen.pdf")
    assert [pitch(pdf, 0, "Coin"), pitch(pdf, 1, "Map")] == [34, 124]


def test_json_lists_the_sizes_only_if_there_are_several(plain):
    printing = plain.check(sets=2).as_json()["printing"]
    assert (printing["cards"], printing["sheets"], printing["per_sheet"]) == (48, 8, 9)
    assert [(size["piles"], size["cards"], size["sheets"], size["per_sheet"]) for size in printing["sizes"]] == [
        (["items", "events"], 20, 4, 9),
        (["coins"], 24, 2, 48),
        (["maps"], 4, 2, 4),
    ]
    assert "sizes" not in plain.check("cards: [Rope]").as_json()["printing"]


def test_each_set_has_every_size_with_its_letter(plain):
    texts = page_texts(plain.build(sets=2))
    assert ["Set B" in text for text in texts] == [False] * 4 + [True] * 4
    assert texts[6].count("Set B") == 12 + 1  # the sheet's label has it too


@pytest.mark.parametrize("flip", ["long", "short"])
def test_every_size_has_its_backs_behind_it(plain, flip):
    pdf = plain.build(backs="duplex", flip=flip)
    for page, name in [(0, "Rope"), (2, "Storm"), (4, "Coin"), (6, "Map")]:
        fronts = find(pdf, page, f"F{name}x")
        backs = [(x, y) for x, y, _ in find(pdf, page + 1, f"B{name}x")]
        assert len(fronts) == len(backs) > 0
        for x, y, _ in fronts:
            behind = (612 - x, y) if flip == "long" else (x, 792 - y)
            assert pytest.approx(behind, abs=1.5) in backs


def test_a_sheet_without_backs_keeps_a_two_sided_file_in_step(plain):
    deck = load_deck(plain.folder)
    items, coins, _, maps = deck.piles
    piles = (items, replace(coins, file="loop.pdf"), replace(maps, needs_backs=True))
    assert build_deck(replace(deck, piles=piles), plain.out, card=["Rope", "Coin", "Map"]).ok
    pdf = plain.out / "game" / "chosen.pdf"
    assert names_by_page(pdf) == [["Rope"] * 5, ["Rope"] * 5, ["Coin"] * 12, [], ["Map"] * 2, ["Map"] * 2]
    assert "back of sheet 2 of 3" in page_texts(pdf)[3]


def test_small_and_large_print_keep_a_pile_near_its_own_size(plain):
    assert sizes_of(plain.check(small=True))[1:] == [(30, 30), (80, 60)]
    assert sizes_of(plain.check(large_print=True))[1] == (45, 45)
    assert sizes_of(plain.check(large_print=True))[2] >= (120, 90)
    assert plain.check(small=True).printing.per_sheet >= 16
    assert plain.check(large_print=True).printing.per_sheet == 4


def test_perforated_stock_takes_one_size_at_a_time(plain):
    (problem,) = plain.check(stock="avery-5371").problems
    assert problem.code == "bad-options"
    assert "items is 63.5 × 88.9 mm, coins is 30 × 30 mm and maps is 120 × 90 mm" in problem.message
    assert names_by_page(plain.build(stock="avery-5371", pile=["maps"], name="chosen.pdf")) == [["Map"] * 2]


def test_a_pile_too_large_for_the_paper_is_reported_at_its_size(scratch):
    source = """
        card_size: mini
        piles:
          items: [Rope]
          boards:
            card_size: 250x400mm  # error: card-too-large
            cards: [Island]
    """
    assert_problems(scratch.check(source), source)


def test_a_new_size_reprints_just_that_pile(plain):
    plain.build(mark_printed=True)
    pdf = plain.build(MIXED.replace("30x30mm", "35x35mm"), changed=True, name="changed.pdf")
    assert names_by_page(pdf) == [["Coin"] * 12]
    assert pitch(pdf, 0, "Coin") == 35


def test_reprints_keep_every_printed_size_on_other_paper(plain):
    plain.build(mark_printed=True, large_print=True)
    assert sizes_of(plain.check(changed=True, paper="a3")) == sizes_of(plain.check(large_print=True))
    assert plain.check(changed=True, paper="a3").reprint.lines() == []


def test_a_reprint_stays_until_a_size_changes(plain):
    plain.build()
    edited = MIXED.replace("Coin", "Gold").replace("Map", "Chart")
    pdf = plain.build(edited, changed=True, name="changed.pdf")
    assert names_by_page(pdf) == [["Gold"] * 12, ["Chart"] * 2]
    plain.build(small=True)
    assert pdf.exists()
    plain.build(edited.replace("120x90mm", "110x90mm"))
    assert not pdf.exists()


def test_long_texts_of_one_size_do_not_shrink_those_of_another(scratch):
    scratch.write(
        'front: {text: "{{ card.text }}", size: 40pt, shrink_to: 6pt, same_size: a}', "templates/default.yaml"
    )
    alone = "piles:\n  big: [{name: A, text: Hi}]\n"
    before = find(scratch.build(alone), 0, "Hi")
    wordy = ", ".join(f"{{name: n{number}, text: {'word ' * 12}}}" for number in range(9))
    assert find(scratch.build(f"{alone}  tiny: {{card_size: 30x30mm, cards: [{wordy}]}}"), 0, "Hi") == before


def test_exports_give_each_pile_its_size(plain):
    for target in ("png", "tts", "csv"):
        assert run("export", plain.folder, "--to", target, "-o", plain.out).exit_code == 0
    folder = plain.out / "game"
    for name, pixels in {"001-rope": (750, 1050), "002-coin": (354, 354), "004-map": (1417, 1063)}.items():
        with Image.open(folder / "png" / f"{name}.png") as picture:
            assert picture.size == pixels
    piles = json.loads((folder / "tts" / "game.json").read_text())["ObjectStates"]
    assert [(pile["SidewaysCard"], pile["Transform"]["scaleX"]) for pile in piles[1::2]] == [(False, 0.25), (True, 1)]
    assert [pile.format for pile in load_deck(folder / "csv").piles] == [
        pile.format for pile in load_deck(plain.folder).piles
    ]
    refused = run("export", plain.folder, "--to", "mpc", "-o", plain.out)
    assert "no known card of 30 × 30 mm" in refused.stderr and "63.5" not in refused.stderr


def test_the_report_shows_every_size(plain):
    result = plain.check(only=["report"])
    assert codes(result) == []
    text = text_of(plain.build(only=["report"], name="report.pdf"))
    assert all(f"F{name}x" in text for name in ("Rope", "Coin", "Map"))


def test_the_editor_previews_a_card_at_the_size_of_its_pile(plain):
    plain.write(MIXED + "    print: {small: yes}")
    deck = load_deck(plain.folder)
    maps = deck.piles[3]
    (front,) = CardDrawer(deck).draw(deck, maps, maps.cards[0], {}, with_back=False).pdfs
    assert page_sizes(front)[0] == pytest.approx((80 * MM, 60 * MM), abs=0.01)


def test_a_reprint_of_activities_has_backs_only_where_they_belong(scratch):
    rows = ", ".join(f"{{name: q{number}q, back: a{number}a}}" for number in range(12))
    source = f"activity: [bingo, flashcards]\nprint: {{students: 2}}\ncards: [{rows}]"
    assert not any("back of" in text for text in page_texts(scratch.build(source, name="bingo.pdf")))
    pdf = scratch.build(source.replace("a3a", "z3z"), changed=True, name="changed.pdf")
    bingo, behind_bingo, question, answer = page_texts(pdf)
    assert "z3z" in bingo and behind_bingo.endswith("back of sheet 1 of 2")
    assert "q3q" in question and "z3z" in answer
    scratch.build(ink="low")
    assert pdf.exists()
