"""The editor shows a problem at the card and field where it was typed."""

from generator import load_deck
from generator.edit.problem_places import ProblemPlaces


def test_a_problem_in_a_cards_second_copy_belongs_to_that_card(tmp_path):
    (tmp_path / "deck.yaml").write_text("cards:\n  - name: Rope\n  - name: Lamp\n  - name: Rope\n    count: lots\n")
    deck = load_deck(tmp_path)
    (problem,) = [each for each in deck.problems if each.code == "bad-count"]
    place = ProblemPlaces(deck).of(problem)
    assert (place.card.name, place.field) == ("Rope", "count")
