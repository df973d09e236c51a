"""Dominoes: the rules of every major game. Names that are not listed here are private."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

__version__ = "0.2.0"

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

# Loaded at first use, so that the command can catch Ctrl+C before it imports the rules.
_HOMES = {
    **dict.fromkeys(("Draw", "Pass", "Play"), "actions"),
    **dict.fromkeys((name for name in __all__ if name.endswith("Error")), "errors"),
    **dict.fromkeys(("VARIANTS", "rules"), "variants"),
    "Match": "match",
    "Round": "round",
    "Rules": "rules",
    "Tile": "tiles",
    "View": "view",
}

# Type checkers would take any misspelt name for one that this gives.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.core.{_HOMES[name]}"), name)
        return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
