"""The compiled engine: exact solving and fast random rounds.

The first use of either compiles the kernel, or loads it from the cache. Importing this does not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from capicua.search.beliefs import tile_chances
    from capicua.search.exact import Solution, solve
    from capicua.search.rollouts import simulate

__all__ = ["Solution", "simulate", "solve", "tile_chances"]

_HOMES = {"Solution": "exact", "simulate": "rollouts", "solve": "exact", "tile_chances": "beliefs"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
