"""Every game as an environment for reinforcement learning, and a view as numbers.

Each name is imported when it is first used, since each needs different packages.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from capicua import search
from capicua.core.errors import CapicuaError

if TYPE_CHECKING:
    from capicua.envs.aec import env
    from capicua.envs.encoding import Encoding
    from capicua.envs.single import DominoesEnv
    from capicua.envs.vector import DominoesVectorEnv

__all__ = ["DominoesEnv", "DominoesVectorEnv", "Encoding", "env"]

_HOMES = {
    "DominoesEnv": "single",
    "DominoesVectorEnv": "vector",
    "Encoding": "encoding",
    "env": "aec",
}
_EXTRA = {"gymnasium": "Gymnasium", "pettingzoo": "PettingZoo"}

if find_spec("gymnasium"):
    import gymnasium

    gymnasium.register(
        "Capicua-v0",
        entry_point=f"{__name__}:DominoesEnv",
        vector_entry_point=f"{__name__}:DominoesVectorEnv",
    )


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name == "DominoesVectorEnv" and not search.available():
        raise CapicuaError(
            "batched environments need Numba, which is not installed; "
            "give make_vec vectorization_mode='sync' or 'async'"
        )
    try:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    except ModuleNotFoundError as error:
        if error.name not in _EXTRA:
            raise
        raise ModuleNotFoundError(
            f"the environments need {_EXTRA[error.name]}: pip install 'capicua[rl]'",
            name=error.name,
        ) from error
