"""The study template, and text that has one size across the deck."""

import pypdfium2
import pytest

from generator import build_deck, check_deck, load_deck
from generator.geometry import CARD_SIZES
from generator.project.card_preview import CardDrawer

WORDS = [("gato", "cat"), ("la biblioteca", "library"), ("sol", "sun"), ("la ventana", "window"), ("mar", "sea")]
LONG = "Quite a long answer, which goes on about the sun and the sea and all that lives in it. " * 3
MIXED = """
- {name: perro, back: dog, example: El perro ladra., unit: 3, type: Animals, icon: cat}
- {name: "Which is a planet?", choices: [A. Pluto, B. Venus, C. Io, Neither], back: B. Venus, explanation: It is hot.}
- {name: luna}
"""


def deck_of(folder, cards):
    if not isinstance(cards, str):
        cards = "".join(f'- {{name: "{name}", back: "{back}"}}\n' for name, back in cards)
    (folder / "deck.yaml").write_text(f"title: Words\ntemplate: study\ncards:\n{cards}", encoding="utf-8")
    return folder


def printed(folder, **options):
    result = build_deck(folder, out=folder / "out", **options)
    assert result.ok, result.problems
    return next((folder / "out").rglob("chosen.pdf" if "card" in options else "cards.pdf")).read_bytes()


def size_of(word, pdf):
    """The height of its first letter's line, in points."""
    for page in pypdfium2.PdfDocument(pdf):
        text = page.get_textpage()
        if found := text.search(word, match_case=True).get_next():
            _, bottom, _, top = text.get_charbox(found[0], loose=True)
            return round(top - bottom, 1)
    raise AssertionError(f"{word} is not printed")


def test_words_share_the_size_that_the_longest_fits_at(tmp_path):
    pdf = printed(deck_of(tmp_path, WORDS))
    assert len({size_of(name, pdf) for name, _ in WORDS}) == 1
    assert 20 < size_of("gato", pdf) < size_of("gato", printed(deck_of(tmp_path, WORDS[:1])))


def test_one_very_long_answer_shrinks_alone(tmp_path):
    before = size_of("cat", printed(deck_of(tmp_path, WORDS)))
    pdf = printed(deck_of(tmp_path, [*WORDS, ("todo", LONG)]))
    assert size_of("cat", pdf) == before > 2 * size_of("Quite", pdf)


def test_a_chosen_card_and_a_preview_have_the_size_of_the_whole_deck(tmp_path):
    whole = size_of("gato", printed(deck_of(tmp_path, WORDS)))
    assert size_of("gato", printed(tmp_path, card=["gato"])) == whole
    deck = load_deck(tmp_path)
    pile = deck.piles[0]
    drawn = CardDrawer(deck).draw(deck, pile, pile.cards[0], {}, with_back=False)
    assert size_of("gato", drawn.pdfs[0]) == whole


def test_a_preview_has_the_size_that_saving_will_give(tmp_path):
    deck = load_deck(deck_of(tmp_path, WORDS[:2]))
    pile = deck.piles[0]
    drawn = CardDrawer(deck).draw(deck, pile, pile.cards[1], {"name": "pez"}, with_back=False)
    saved = printed(deck_of(tmp_path, [WORDS[0], ("pez", "library")]))
    assert size_of("pez", drawn.pdfs[0]) == size_of("pez", saved)


def test_every_field_prints_and_no_answer_is_on_a_front(tmp_path):
    pages = pypdfium2.PdfDocument(printed(deck_of(tmp_path, MIXED)))
    fronts, backs = [page.get_textpage().get_text_range() for page in pages]
    for words in ("perro", "El perro ladra.", "Unit 3", "ANIMALS", "Pluto", "Venus", "Neither", "luna"):
        assert words in fronts
    for words in ("dog", "It is hot."):
        assert words in backs
        assert words not in fronts


def test_a_card_with_no_answer_has_a_back_to_write_on(tmp_path):
    deck = load_deck(deck_of(tmp_path, MIXED))
    pile = deck.piles[0]
    back = CardDrawer(deck).draw(deck, pile, pile.cards[2], {}, with_back=True).pdfs[1]
    shades = pypdfium2.PdfDocument(back)[0].render().to_pil().convert("L").histogram()
    assert 0.8 < shades[255] / sum(shades) < 1


@pytest.mark.parametrize("size", CARD_SIZES)
def test_every_size_fits_with_sets_blanks_and_low_ink(tmp_path, size):
    deck_of(tmp_path, f'{MIXED}- {{name: todo, back: "{LONG}"}}\n')
    with (tmp_path / "deck.yaml").open("a") as file:
        file.write(f"card_size: {size}\n")
    result = check_deck(tmp_path, sets=2, blank=1, ink="low")
    assert result.ok
    assert not [problem for problem in result.problems if problem.code.endswith(("overflow", "not-printed"))]


@pytest.mark.parametrize("template", ["study", "forbidden", "flashcard", "default", "trading", "trumps"])
def test_a_name_and_an_answer_may_be_numbers(tmp_path, template):
    deck = deck_of(tmp_path, "- {name: 1066, back: 12}\n- {name: 1234567890123456, back: 0.50}\n")
    result = check_deck(deck, template=template)
    assert [problem for problem in result.problems if problem.code == "bad-expression"] == []
