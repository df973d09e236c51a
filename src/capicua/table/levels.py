"""The levels that people are offered, and who plays for those that search where nothing can.

`searches` is false for a match on a device, and on a machine without Numba.
"""

from capicua.bots.levels import Level
from capicua.bots.opponents import bot_for, level_of
from capicua.i18n import Translator
from capicua.i18n.names import LEVEL_NAMES, level_name

NETWORK = "network"
SEARCHING_LEVELS = ("expert", "master")
# These are shown the earlier rounds, which are too large to send to a worker for nothing.
LEARNS_HABITS = ("master",)
_HEURISTIC_LEVELS = ("easy", "medium", "hard")


def offered_levels(searches: bool) -> tuple[str, ...]:
    """From the weakest."""
    return (*_HEURISTIC_LEVELS, *(SEARCHING_LEVELS if searches else [NETWORK]))


def playable(bot: str, searches: bool) -> str:
    """The level that plays when this one is asked for. An opponent's id comes back as it is."""
    return NETWORK if bot in SEARCHING_LEVELS and not searches else bot


def level_names(_: Translator, searches: bool) -> dict[str, str]:
    """Each level is called after the one that really plays it."""
    return {level: level_name(_, playable(level, searches)) for level in LEVEL_NAMES}


def bot_without_search(name: str, seed: str | None = None) -> Level:
    """For a level's name or an opponent's id."""
    return bot_for(NETWORK if level_of(name) in SEARCHING_LEVELS else name, seed)
