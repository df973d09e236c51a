"""The compiled engine: exact solving and fast random rounds.

The first use of either compiles the kernel, or loads it from the cache. Importing this does not.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from capicua.core.errors import CapicuaError

if TYPE_CHECKING:
    from capicua.search.beliefs import tile_chances
    from capicua.search.exact import Solution, solve
    from capicua.search.rollouts import simulate

__all__ = ["Solution", "simulate", "solve", "tile_chances"]

_HOMES = {"Solution": "exact", "simulate": "rollouts", "solve": "exact", "tile_chances": "beliefs"}


def available() -> bool:
    """Whether the search can run here. Some systems have no Numba; this does not import it."""
    return all(map(find_spec, ("numpy", "numba")))


def require() -> None:
    """Refuse, naming what is missing, unless the search can run."""
    if not available():
        raise CapicuaError(
            "expert, master, advice and reviews need Numba, which is not installed "
            "(it is not made for Intel Macs or Alpine Linux)"
        )


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require()
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
