"""Computer players. Each is a function of a `View` and a seed."""

from capicua.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
