"""What the environments are made from, checked: their arguments, and their spaces."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from capicua.core.errors import CapicuaError, quoted
from capicua.core.numbers import whole
from capicua.core.round_setup import checked_seat
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.envs.encoding import Encoding

RENDER_MODES = ["ansi", "human"]
# In place of a bot: the agent plays that seat too.
SELF = "self"
# Any unknown argument is taken for a house rule, so these would be refused with unhelpful advice.
_MEANT = {"opponent": "opponents", "rules": "variant", "game": "variant"}


def observation_space(encoding: Encoding) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (encoding.size,), np.float32),
        action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
    )


def chosen_rules(variant: str | Rules, options: Mapping[str, Any]) -> Rules:
    for name in options.keys() & _MEANT:
        raise CapicuaError("that argument is {meant}, not {name}", meant=_MEANT[name], name=name)
    if not isinstance(variant, Rules):
        return preset(variant, **options)
    if options:
        raise CapicuaError(
            "options such as {name} go with a game's name, not with its rules",
            name=quoted(next(iter(options))),
        )
    return variant


def checked_choice(name: str, value: Any, allowed: Sequence[str]) -> str:
    if isinstance(value, str) and value in allowed:
        return value
    raise CapicuaError(
        "{name} is {allowed}, not {value}",
        name=name,
        allowed=" or ".join(allowed),
        value=quoted(value),
    )


def checked_render_mode(mode: object) -> str | None:
    return None if mode is None else checked_choice("render_mode", mode, RENDER_MODES)


def checked_match(match: object) -> bool:
    if not isinstance(match, bool):
        raise CapicuaError("match is true or false, not {match}", match=quoted(match))
    return match


def raises_on_illegal(illegal: object) -> bool:
    return checked_choice("illegal", illegal, ("replace", "raise")) == "raise"


def chosen_seat(rules: Rules, seat: int | None) -> int | None:
    return None if seat is None else checked_seat(rules, seat)


def checked_seed(seed: object) -> int | None:
    """Gymnasium itself refuses NumPy's integers."""
    if (number := whole(seed, 0, 1 << 256)) is None and seed is not None:
        raise CapicuaError("a seed is a whole number from 0, not {seed}", seed=quoted(seed))
    return number


def seating(rules: Rules, opponents: object, partner: object) -> list[Any]:
    """Who plays each seat, in turn order from the agent's."""
    rivals = rules.players - 1 - rules.teams
    listed = list(opponents) if isinstance(opponents, list | tuple) else [opponents] * rivals
    if len(listed) != rivals:
        raise CapicuaError(
            "give one opponent for all, or a list of {rivals}, not of {given}",
            rivals=rivals,
            given=len(listed),
        )
    if rules.teams:
        listed.insert(1, listed[0] if partner is None else partner)
    elif partner is not None:
        raise CapicuaError("this game is played without partners")
    return [SELF, *listed]
