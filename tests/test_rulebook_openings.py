"""The cover, the set-up diagram and column breaks, in any deck."""

import pypdfium2
import pytest
from reading import assert_problems, find, page_texts, text_of

from generator.frame import Group, roles

DECK = """
    title: Isle
    players: 2-3
    piles:
      finds: {title: Finds, back: {title: Washed up}, cards: [{name: Rope, count: 20}, {name: Raft, count: 4}]}
      kit: {title: Kit, back: {title: Packed}, cards: [{name: Knife, count: 3}]}
    deal: {kit: {Knife: 1}, finds: 2}
    stat_sheets: {title: Castaway, sections: [{label: Name, lines: 1}]}
"""


def rulebook(scratch, markdown, deck=DECK, **options):
    scratch.write(markdown, "rulebook.md")
    return scratch.build(deck, "rulebook.pdf", only="rulebook", **options)


def test_the_diagram_follows_the_deck(scratch):
    text = text_of(rulebook(scratch, "{{ setup_diagram() }}"))
    for label in ("Finds pile", "Discards", "Your hand of 3 cards", "Your sheet"):
        assert label in text
    assert "Kit pile" not in text  # it is all dealt out
    assert text.count("Castaway") == 3
    assert text.count("Washed up") == 1 + 3 * 2  # the pile, and two cards in each hand
    assert (text.count("Knife"), text.count("Packed")) == (1, 2)  # only your own card shows its front


@pytest.mark.parametrize("options", [{}, {"ink": "low"}, {"booklet": True, "large_print": True}])
def test_the_diagram_can_be_adjusted_and_fits_any_page(scratch, options):
    settings = 'players=12, hand=30, spaces=12, dice=12, coins=2, discards=false, kit_label="Bolsa"'
    text = text_of(rulebook(scratch, f'{{{{ setup_diagram("kit", "finds", {settings}) }}}}', **options))
    for label in ("Bolsa", "Finds pile", "12 dice", "2 coins", "Your hand of 30 cards", "Room for 12 cards"):
        assert label in text
    assert "Discards" not in text
    assert text.count("Castaway") == 12


def test_in_low_ink_the_table_has_no_tint(scratch):
    page = pypdfium2.PdfDocument(rulebook(scratch, "{{ setup_diagram() }}", theme="ash", ink="low"))[0]
    picture = page.render().to_pil().convert("L")
    white = picture.histogram()[255]
    assert white / (picture.width * picture.height) > 0.9


def test_the_plainest_deck_gets_a_cover_and_a_diagram(scratch):
    text = text_of(rulebook(scratch, "{{ cover() }}\n\n{{ setup_diagram() }}", "title: Isle\ncards: [Rope, Raft]"))
    for part in ("Isle", "Rope", "Raft", "2 cards", "Draw pile"):
        assert part in text


def test_the_cover_knows_one_from_many(scratch):
    text = text_of(rulebook(scratch, "{{ cover(players=1, time=1, age=8) }}"))
    assert "1 player 1 minute Ages 8+" in text


def test_the_cover_has_its_facts_and_keeps_the_contents_whole(scratch):
    sections = "".join(f"## Part {letter}\n\nWords.\n\n{{{{ page_break() }}}}\n\n" for letter in "ABCDEFGH")
    first, *_ = page_texts(rulebook(scratch, '# Isle\n\n{{ cover("Raft", time=20, age="Year 8") }}\n\n' + sections))
    for part in ("Raft", "2–3 players", "20 minutes", "Year 8", "27 cards", "Contents Part A 1 Part B 2"):
        assert part in first
    assert "Rope" not in first
    assert "Contents" not in text_of(rulebook(scratch, "{{ cover(contents=false) }}\n\n" + sections))


def test_the_pictures_are_described_for_screen_readers(scratch, monkeypatch):
    from generator.build import documents

    pages = []
    paginate = documents.paginate
    monkeypatch.setattr(documents, "paginate", lambda *given: pages.extend(paginate(*given)) or pages)
    rulebook(scratch, '{{ cover("Rope", "Raft") }}\n\n{{ setup_diagram(dice=1) }}')
    found = [item.frame.role for item in pages[0].all_items() if isinstance(item, Group)]
    descriptions = [role.description for role in found if isinstance(role, roles.Figure)]
    assert "A fan of cards: Rope and Raft" in descriptions
    assert (
        "The table, set up for 3 players. In the middle: Finds pile; Discards; 1 die. "
        "In front of you: Your hand of 3 cards; Your sheet."
    ) in descriptions


def test_mistakes_point_at_their_lines(scratch):
    markdown = """
        {{ setup_diagram("fnids") }}         # error: unknown-pile

        {{ setup_diagram(players=0) }}       # error: bad-value

        {{ setup_diagram(dice="two") }}      # error: bad-value

        {{ setup_diagram(discards=3) }}      # error: bad-value

        {{ setup_diagram(dise=2) }}          # error: unknown-name

        {{ column_break(page="no") }}        # error: bad-value

        {{ cover(time=false) }}              # error: bad-value

        {{ cover(age=[8, 12]) }}             # error: bad-value

        {{ cover("Rpoe") }}                  # error: unknown-card

        {{ cover() }}                        # error: bad-expression
    """
    scratch.write(markdown, "rulebook.md")
    assert_problems(scratch.check(DECK), markdown)


def test_a_rulebook_may_still_use_these_names_for_its_own_values(scratch):
    assert "Hide in 3 places" in text_of(rulebook(scratch, "{% set cover = 3 %}\nHide in {{ cover }} places"))


def test_column_breaks_leave_no_gaps_on_a_page_with_one_column(scratch):
    markdown = "One\n\nTwo\n\nThree\n\n{{ column_break() }}\n\nFour\n\n{{ column_break() }}\n\nFive\n\n"
    markdown += "{{ column_break(page=true) }}\n\nSix"
    pdf = rulebook(scratch, markdown)
    one, three, four, five = (find(pdf, 0, word)[0] for word in ("One", "Three", "Four", "Five"))
    assert three[0] < 100 < 300 < four[0]
    assert four[1] == pytest.approx(one[1]) and five[1] > four[1]
    assert page_texts(pdf)[1].startswith("Six")
    assert len(page_texts(rulebook(scratch, markdown, large_print=True))) == 1
