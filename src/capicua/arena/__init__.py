"""Plays many games, on many cores: bots on paired deals, or self-play to mine puzzles."""

from capicua.arena.contest import compare, round_robin
from capicua.arena.entrants import BotError
from capicua.arena.ranking import Ranking
from capicua.arena.report import Report
from capicua.arena.stats import Estimate

__all__ = ["BotError", "Estimate", "Ranking", "Report", "compare", "round_robin"]
