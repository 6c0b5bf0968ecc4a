"""Joins National Catastrophe's components, rules and bots."""

from generator.games import BotStyle
from generator.games.national_catastrophe.bots import Bot
from generator.games.national_catastrophe.components import Components, read_components
from generator.games.national_catastrophe.rules import Game
from generator.games.referee import Referee, Rules


def _play(components: Components, referee: Referee, players: int, style: BotStyle) -> None:
    referee.play(Game(components, referee, players, lambda view: Bot(view, style)).round)


RULES = Rules(read_components, _play, {"long": "everyone starts with items and more HP"})
