import pytest
from reading import ROOT, page_texts

from generator import build_deck, check_deck, load_deck

DECKS = ROOT / "decks"


def counts(deck):
    return {pile.id: {card.name: card.count for card in pile.cards} for pile in load_deck(DECKS / deck).piles}


def test_the_road_has_its_designers_cards():
    assert counts("the-road") == {
        "scavenge": {"Food": 34, "Clothes": 6, "Bow and Arrow": 5, "Bullet": 3, "Flare Gun": 2, "Gun": 1, "Cart": 1},
        "starting": {"Knife": 8, "Clothes": 8, "Food": 24},
    }
    dice = {card.name: card.fields.get("dice") for _, card in load_deck(DECKS / "the-road").cards()}
    assert [dice[name] for name in ("Knife", "Flare Gun", "Bow and Arrow", "Gun")] == ["1", "2", "3", "4"]


def test_national_catastrophe_has_its_designers_cards():
    items, scenarios = load_deck(DECKS / "national-catastrophe").piles
    keys = ("intelligence", "strength", "heal")
    assert {card.name: (card.count, *(int(card.fields.get(key, 0)) for key in keys)) for card in items.cards} == {
        "Pocket Pistol": (4, 4, 2, 0),
        "Hunting Rifle": (2, 5, 3, 0),
        "Rusted Dagger": (6, 3, 1, 0),
        "Flare Gun": (2, 4, 0, 0),
        "Old Crowbar": (4, 3, 0, 0),
        "Cart": (2, 3, 0, 0),
        "Old Tent": (4, 3, 0, 0),
        "Bottle of Water": (2, 0, 0, 1),
        "Can of Pineapple": (4, 0, 0, 1),
        "Jar of Corn": (3, 0, 0, 2),
        "Crate of Beans": (3, 0, 0, 3),
    }
    assert [card.name for card in scenarios.cards if card.count == 4] == [
        "Night Time",
        "Roadside Loot!",
        "Human Encounter!",
    ]
    assert sum(card.count == 2 for card in scenarios.cards) == len(scenarios.cards) - 3 == 12


@pytest.mark.parametrize("deck", ["the-road", "national-catastrophe"])
def test_no_number_is_typed_into_card_text(deck):
    assert not [card.name for _, card in load_deck(DECKS / deck).cards() if any(map(str.isdigit, card.fields["text"]))]


@pytest.mark.parametrize(
    ("deck", "footer", "cards", "pages"),
    [("the-road", "The Road", 92, 11), ("national-catastrophe", "National Catastrophe", 72, 8)],
)
def test_every_card_reaches_the_paper(tmp_path, deck, footer, cards, pages):
    result = build_deck(DECKS / deck, tmp_path)
    texts = page_texts(tmp_path / deck / "cards.pdf")
    assert not result.problems
    assert len(texts) == result.files[0].pages == pages
    assert sum(text.count(footer) - 1 for text in texts) == cards  # once on each front, and once in the label


def test_flashcards_are_two_sided_without_being_asked(tmp_path):
    assert not build_deck(DECKS / "spanish-flashcards", tmp_path).problems
    texts = page_texts(tmp_path / "spanish-flashcards" / "cards.pdf")
    assert [("el árbol" in text, "the tree" in text) for text in texts[:2]] == [(True, False), (False, True)]


def test_the_roads_piles_share_one_back():
    scavenge, starting = load_deck(DECKS / "the-road").piles
    assert scavenge.back == starting.back


def test_a_second_gun_breaks_the_designers_checks(scratch):
    source = (DECKS / "the-road/deck.yaml").read_text(encoding="utf-8")
    scratch.write(source.replace("name: Gun\n        count: 1", "name: Gun\n        count: 2"))
    assert any("exactly one Gun" in problem.message for problem in check_deck(scratch.folder).problems)
