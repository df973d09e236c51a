"""Plays many games, on many cores: two bots on paired deals, or self-play to mine puzzles."""

from capicua.arena.contest import Report, compare
from capicua.arena.entrants import BotError
from capicua.arena.stats import Estimate

__all__ = ["BotError", "Estimate", "Report", "compare"]
