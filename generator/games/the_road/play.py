"""Joins The Road's components, rules and bots."""

from generator.games import BotStyle
from generator.games.referee import Referee, Rules
from generator.games.the_road.bots import Bot
from generator.games.the_road.components import Components, read_components
from generator.games.the_road.rules import Game


def _play(components: Components, referee: Referee, players: int, style: BotStyle) -> None:
    referee.play(Game(components, referee, players, lambda view: Bot(view, style)).round)


RULES = Rules(
    read_components,
    _play,
    variants={"truce": "no attacks in the first round"},
    causes={"defending": "being attacked", "attacking": "a fight that they started", "cold": "the cold"},
)
