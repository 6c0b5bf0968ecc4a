"""The Road."""

from generator.playtest.games.the_road.bots import Bot
from generator.playtest.games.the_road.parts import Components, unpack
from generator.playtest.games.the_road.rules import Game
from generator.playtest.kit import GameTable, Rules


def _play(box: Components, table: GameTable, players: int, temper: str) -> None:
    table.play(Game(box, table, players, lambda view: Bot(view, temper)).round)


RULES = Rules(unpack, _play, {"truce": "no attacks in the first round"})
