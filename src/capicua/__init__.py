"""Dominoes: the rules of every major game. Names that are not listed here are private."""

from capicua.core.actions import Draw, Pass, Play
from capicua.core.errors import (
    AmbiguousActionError,
    CapicuaError,
    IllegalActionError,
    NotationError,
    PositionError,
    RulesError,
)
from capicua.core.match import Match
from capicua.core.round import Round
from capicua.core.rules import Rules
from capicua.core.tiles import Tile
from capicua.core.variants import VARIANTS, rules
from capicua.core.view import View

__version__ = "0.1.0"

__all__ = [
    "VARIANTS",
    "AmbiguousActionError",
    "CapicuaError",
    "Draw",
    "IllegalActionError",
    "Match",
    "NotationError",
    "Pass",
    "Play",
    "PositionError",
    "Round",
    "Rules",
    "RulesError",
    "Tile",
    "View",
    "rules",
]
