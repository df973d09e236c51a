"""Puzzles: positions in which one play is clearly best on what the player can know.

This needs only the standard library. New ones are mined by `capicua.arena.mine`.
"""

from capicua.puzzles.puzzle import PlayValue, Puzzle, puzzle_id
from capicua.puzzles.shipped import Entry, index, load
from capicua.puzzles.themes import THEMES, Theme, themes_of

__all__ = [
    "THEMES",
    "Entry",
    "PlayValue",
    "Puzzle",
    "Theme",
    "index",
    "load",
    "puzzle_id",
    "themes_of",
]
