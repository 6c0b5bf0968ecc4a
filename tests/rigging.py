"""Games whose cards, dice and choices are fixed in advance."""

from random import Random

from reading import ROOT

from generator import load_deck
from generator.diagnostics import Problems
from generator.games.catalog import rules_named
from generator.games.game_deck import GameDeck
from generator.games.referee import Referee


def components_of(game, variant=""):
    return rules_named(game).prepare(GameDeck(load_deck(ROOT / "decks" / game), Problems()), variant)


class RiggedReferee(Referee):
    """Gives the sums in `rolls` and the sides in `coins`, and notes how many dice were asked for."""

    def __init__(self):
        super().__init__(Random(0), narrated=True)
        self.rolls, self.coins, self.dice, self.round = [], [], [], 1

    def roll(self, dice):
        self.dice.append(dice)
        return self.rolls.pop(0) if self.rolls else super().roll(dice)

    def flip(self):
        return self.coins.pop(0) == "heads"


class Puppet:
    """Answers each question from its script, by the choice's words, and else with the first choice."""

    def __init__(self, view=None):
        self.view, self.script, self.offered = view, {}, {}

    def __getattr__(self, question):
        def answer(options, *facts):
            self.offered[question] = [str(getattr(option, "card", option)) for option in options]
            wanted = self.script[question].pop(0) if self.script.get(question) else None
            if wanted is None:
                return facts[0] if question == "redirect" else options[0]
            return options[self.offered[question].index(str(wanted))]

        return answer


def names(cards):
    return [card.name for card in cards]
