"""Puzzles: positions in which one play is clearly best on what the player can know.

This needs only the standard library. New ones are mined by `arena/mining/`.
"""

from capicua.puzzles.puzzle import PlayValue, Puzzle
from capicua.puzzles.shipped import Listing, index, load
from capicua.puzzles.themes import THEMES, Theme, themes_of

__all__ = [
    "THEMES",
    "Listing",
    "PlayValue",
    "Puzzle",
    "Theme",
    "index",
    "load",
    "themes_of",
]
