"""National Catastrophe."""

from generator.playtest.games.national_catastrophe.bots import Bot
from generator.playtest.games.national_catastrophe.parts import Components, unpack
from generator.playtest.games.national_catastrophe.rules import Game
from generator.playtest.kit import GameTable, Rules


def _play(box: Components, table: GameTable, players: int, temper: str) -> None:
    table.play(Game(box, table, players, lambda view: Bot(view, temper)).round)


RULES = Rules(unpack, _play, {"long": "everyone starts with items and more HP"})
