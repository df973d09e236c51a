"""Every game as a turn-based PettingZoo environment."""

try:
    from capicua.envs.aec import env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        "the environments need PettingZoo: pip install 'capicua[rl]'", name=error.name
    ) from error

__all__ = ["env"]
