"""Plays two bots against each other on paired deals, and says how sure the result is."""

from capicua.arena.contest import Report, compare
from capicua.arena.entrants import BotError
from capicua.arena.stats import Estimate

__all__ = ["BotError", "Estimate", "Report", "compare"]
