"""Each game brings the words for its effects, and one reader serves them all."""

import subprocess
import sys

import pytest
from reading import ROOT

from generator import check_deck, load_deck
from generator.diagnostics import Problems
from generator.games.effects import Effect, effects_of
from generator.games.vocabulary import AMOUNT, EFFECTS, WORD, EffectWord, Vocabulary, branches

RACING = {
    "move": EffectWord(AMOUNT, "Move forward."),
    "lane": EffectWord(WORD, "Where to move.", beside=("move",)),
    "if_blocked": EffectWord(EFFECTS, "What happens instead.", beside=("move",)),
    "roll": EffectWord(branches("odd", "even"), "Roll a die."),
}


def read_as_racing(scratch, effects):
    scratch.write(f"cards:\n- name: Boost\n  speed: 3\n  effects: {effects}")
    deck = load_deck(scratch.folder)
    problems = Problems()
    read = effects_of(deck.piles[0].cards[0], deck, Vocabulary([RACING]), problems)
    return read, [problem.code for problem in problems.in_order()]


def test_a_new_game_only_has_to_declare_its_words(scratch):
    effects, codes = read_as_racing(scratch, "{move: speed, lane: Inner, if_blocked: {roll: {odd: {move: 1}}}}")
    one_step = Effect("move", amount=1, branches={"if_blocked": ()})
    roll = Effect("roll", branches={"odd": (one_step,)})
    assert effects == (Effect("move", amount=3, details={"lane": "inner"}, branches={"if_blocked": (roll,)}),)
    assert codes == []


@pytest.mark.parametrize(("effects", "code"), [("{draw: 1}", "unknown-key"), ("{lane: inner}", "bad-effect")])
def test_the_reader_knows_only_the_words_that_it_is_given(scratch, effects, code):
    assert read_as_racing(scratch, effects) == ((), [code])


def test_two_games_cannot_give_one_word_different_meanings():
    with pytest.raises(ValueError, match="move"):
        Vocabulary([RACING, {"move": EffectWord(WORD, "Move house.")}])


@pytest.mark.parametrize("game", ["the-road", "national-catastrophe", "no-such-game"])
def test_check_warns_of_typos_but_not_of_another_games_words(scratch, game):
    effects = ["{dice: 2}", "{draw: 2}", "{dise: 2}", "{draw: lots}", "{who: other}", '"{dice: 101}"']
    cards = "".join(f"- {{name: Card {number}, effects: {each}}}\n" for number, each in enumerate(effects))
    scratch.write(f"playtest: {game}\ncards:\n{cards}")
    problems = check_deck(scratch.folder).problems
    assert {problem.severity for problem in problems} == {"warning"}
    found = [(problem.line, problem.code) for problem in problems]
    assert found == [(5, "unknown-key"), (6, "bad-effect"), (7, "bad-effect"), (8, "bad-effect")]


def test_check_loads_no_rules_or_bots():
    program = "import sys, generator; generator.check_deck(sys.argv[1]); print(*sys.modules)"
    command = [sys.executable, "-c", program, ROOT / "decks/the-road"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith("generator.games.the_road.")] == [
        "generator.games.the_road.words"
    ]
    assert "generator.playtest" not in loaded
