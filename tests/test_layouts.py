"""The ready-made games: each finds its fields in a plain spreadsheet, and loses none."""

import pytest
from reading import find, ink_on, page_texts, picture_of, run, text_of

from generator import build_deck, check_deck
from generator.geometry import CARD_SIZES

STORY = "It was named after the farm where its bones were dug up, by two children who were looking for a lost goat."
SHEETS = {
    "trumps": f"""
        No,Dinosaur,Icon,Length,Weight,Top speed,Diet,Fact
        1,Rex,dinosaur-rex,12 m,8 t,20 km/h,Meat,Big.
        2,The Long-necked Giant of the South,diplodocus,26 m,,15 km/h,Plants,"{STORY}"
    """,
    "trading": f"""
        Name,Type,Icon,Mana,Power,Toughness,Rarity,Text,Faction
        Imp,Creature,imp,1,2,0,Common,Flies.,
        The Last Keeper of the North,Hero,lighthouse,12,2500,1200,Ultra rare,"{STORY}",Coast
        Pass,Spell,,,,,,,
    """,
    "playing": """
        Rank,Suit,Text
        A,Spades,
        10,Hearts,
        Queen,Clubs,
        Joker,,
        5,Diamonds,Miss a turn and then draw two cards.
        6,Yellow,
        Reverse,Blue,Play goes the other way.
        12,Anchors,
    """,
    "forbidden": """
        Word,Taboo 1,Taboo 2,Taboo 3,Taboo 4,Taboo 5,Points
        Ox,cow,big,,,,1
        The Industrial Revolution,steam engine,factories and mills,coal,nineteenth century,railways,3
    """,
}


def built(scratch, template, sheet, **options):
    path = scratch.write(sheet.rstrip(" "), "cards.csv")
    result = build_deck(path, scratch.out, template=template, **options)
    assert [problem for problem in result.problems if problem.severity != "note"] == []
    return next(scratch.out.rglob("cards.pdf"))


def words_of(pdf):
    return text_of(pdf).casefold()


@pytest.mark.parametrize("template", ["trumps", "trading", "forbidden"])
def test_every_cell_of_a_plain_sheet_is_on_the_front(scratch, template):
    pdf = built(scratch, template, SHEETS[template])
    printed = page_texts(pdf)[0].casefold()
    rows = SHEETS[template].replace(f'"{STORY}"', "lost goat").split("\n")[2:]
    cells = {cell.strip().casefold() for row in rows for cell in row.split(",")}
    assert {cell for cell in cells if cell not in printed} <= {"dinosaur-rex", "diplodocus", "lighthouse"}


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("template", SHEETS)
def test_short_and_long_text_fit_at_every_size(scratch, template, size):
    scratch.write(SHEETS[template].rstrip(" "), "cards.csv")
    result = scratch.check(f"template: {template}\ncard_size: {size}\ncards: cards.csv")
    assert [problem for problem in result.problems if problem.severity != "note"] == []


@pytest.mark.parametrize("template", SHEETS)
def test_low_ink_is_light(scratch, template):
    assert ink_on(built(scratch, template, SHEETS[template], ink="low")) < 0.1


def test_a_stat_is_at_the_same_height_whatever_else_its_card_has(scratch):
    pdf = built(scratch, "trumps", SHEETS["trumps"])
    for first, second in (("12 m", "26 m"), ("20 km/h", "15 km/h")):
        assert find(pdf, 0, first)[0][1] == pytest.approx(find(pdf, 0, second)[0][1], abs=0.5)
    assert "weight –" in words_of(pdf)


def test_two_columns_do_not_become_flashcards(scratch):
    pdf = built(scratch, "trumps", "Country,Capital\nPeru,Lima\nKenya,Nairobi\n")
    assert "peru capital lima" in page_texts(pdf)[0].casefold()


def test_trading_cards_are_numbered_unless_they_have_codes(scratch):
    assert "2 / 3" in words_of(built(scratch, "trading", SHEETS["trading"]))
    printed = words_of(built(scratch, "trading", "Name,Number\nImp,E7\nOrc,E9\n"))
    assert "e9" in printed
    assert " / " not in printed


@pytest.mark.parametrize(
    "sheet", ['Word,Avoid\nSun,"hot, star; day"\n', "Word,Word 1,Word 2,Word 3\nSun,hot,star,day\n"]
)
def test_forbidden_words_each_get_a_line(scratch, sheet):
    pdf = built(scratch, "forbidden", sheet)
    assert find(pdf, 0, "hot")[0][1] < find(pdf, 0, "star")[0][1] < find(pdf, 0, "day")[0][1]


def test_forbidden_words_may_be_a_list(scratch):
    pdf = scratch.build("template: forbidden\ncards: [{name: Sun, words: [hot, 'big, bright star']}]")
    assert "hot big, bright star" in words_of(pdf)


def test_a_playing_card_has_its_index_twice_and_no_needless_name(scratch):
    printed = words_of(built(scratch, "playing", "Name\nQueen of Hearts\n7♣\n")).split()
    assert (printed.count("q"), printed.count("7")) == (2, 2)
    assert "queen" not in printed


def test_each_generated_card_has_its_own_rank(scratch):
    deck = """
        template: playing
        combine: {rank: [J, Q, K], suit: [Hearts, Clubs]}
        cards: [{name: "{rank} of {suit}"}]
    """
    printed = words_of(scratch.build(deck)).split()
    assert [printed.count(rank) for rank in "jqk"] == [4, 4, 4]
    assert "hearts" not in printed


def test_a_name_that_says_more_is_printed(scratch):
    printed = words_of(built(scratch, "playing", "Name,Rank,Suit\nThe Gardener,7,Spades\nJack of Clubs,J,♣\n"))
    assert "the gardener" in printed
    assert "jack" not in printed


def test_your_own_template_with_a_bundled_name_keeps_its_columns(scratch):
    scratch.write('front: {text: "{{ card.animal }} runs at {{ card.speed }}", padding: 4mm}', "templates/trumps.yaml")
    scratch.write("Animal,Speed,Count\nFox,50,1\n", "cards.csv")
    assert "fox runs at 50" in words_of(scratch.build("template: trumps\ncards: cards.csv"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Red 6", "6 Red circle True"),
        ("9 of Green", "9 Green circle True"),
        ("Blue 8", "8 Blue circle False"),
        ("6 of Hearts", "6 Hearts hearts False"),
        ("Seven of Clubs", "7 Clubs clubs False"),
        ("Roi de pique", "R pique spades False"),
    ],
)
def test_rank_and_suit_are_read_from_a_name(scratch, name, expected):
    said = "{{ playing.index }} {{ playing.suit }} {{ playing.pip }} {{ playing.underlined }} {{ card.name }}"
    scratch.write(f'front: {{text: "{said}", padding: 4mm}}', "templates/own.yaml")
    assert expected.casefold() in words_of(scratch.build(f"template: own\ncards: [{{name: {name}}}]"))


def test_each_number_has_that_many_pips(scratch):
    def red_on(rank):
        pixels = picture_of(built(scratch, "playing", f"Rank,Suit\n{rank},Hearts\n"), scale=1).convert("RGB")
        return sum(count for count, (red, green, _) in pixels.getcolors(1 << 24) if red > 2 * green)

    reds = {rank: red_on(rank) for rank in range(2, 11)}
    one_pip = (reds[9] - reds[2]) / 7
    assert [2 + round((reds[rank] - reds[2]) / one_pip) for rank in reds] == list(reds)


@pytest.mark.parametrize("name", SHEETS)
def test_a_starter_has_no_problems(tmp_path, name):
    assert run("new", tmp_path / "mine", "--from", name).exit_code == 0
    result = check_deck(tmp_path / "mine", tmp_path / "out")
    assert result.deck.template == name
    assert [problem for problem in result.problems if problem.severity != "note"] == []
