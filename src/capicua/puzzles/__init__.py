"""Puzzles: positions in which one play is clearly best on what the player can know.

This needs only the standard library. New ones are mined by `capicua.arena.mine`.
"""

from capicua.puzzles.puzzle import PlayValue, Puzzle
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
    "themes_of",
]
