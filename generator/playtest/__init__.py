"""Many simulated games, and what they show. Nothing that checks or prints a deck depends on this."""

from typing import get_args

from generator.games import BotStyle

BOT_STYLES: tuple[BotStyle, ...] = get_args(BotStyle)
