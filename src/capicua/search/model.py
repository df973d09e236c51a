"""The fitted move models, and which of them suits a game."""

import json
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import numpy as np

from capicua.core.layouts import layout_of
from capicua.core.rules import Rules
from capicua.core.variants import rules as preset
from capicua.search.kernel.jit import zeroed
from capicua.search.kernel.model.move_model import Model
from capicua.search.packing import Records

# Other players are taken to follow the model loosely: people differ, and some plays are odd.
SHARPNESS = 1.5
RANDOM_SHARE = 0.1
# Weights are stored as whole numbers of this.
STEP = 1 / 256


def model_for(rules: Rules) -> Records:
    """A record of its own, since the kernel writes to it."""
    return model_from(_nearest(rules)[0])


def model_bytes(model: Records) -> bytes:
    """All but the memo, which is large and starts empty."""
    return bytes(model.tobytes()[: model.dtype.fields["memo_key"][1]])


def model_from(data: bytes) -> Records:
    models = zeroed(Model)
    models.view(np.uint8)[: len(data)] = np.frombuffer(data, np.uint8)
    return models[0]


def merit_worth(rules: Rules) -> float:
    """What a unit of the model's merit gains, as a share of a round's usual swing."""
    return _nearest(rules)[1]


def _traits(rules: Rules) -> tuple[object, ...]:
    """What changes good play, the most important first."""
    return (
        rules.matadors,
        layout_of(rules).has_trains,
        rules.scoring,
        rules.players > 2 and not rules.has_centre,
        layout_of(rules).has_toes,
        not rules.has_boneyard,
        rules.teams,
        rules.payout == "point",
        layout_of(rules),
        rules.max_pip > 6,
        rules.block_winner,
        rules.payout,
        rules.tips_count,
        bool(rules.cruzada),
    )


@cache
def _fitted() -> list[dict[str, Any]]:
    return list(json.loads(files(__package__).joinpath("weights.json").read_text("utf-8")))


@lru_cache(maxsize=64)
def _nearest(rules: Rules) -> tuple[bytes, float]:
    def shared_traits(fit: dict[str, Any]) -> list[bool]:
        fitted_on = preset(fit["variant"], **fit["options"])
        return [a == b for a, b in zip(_traits(rules), _traits(fitted_on), strict=True)]

    fit = max(_fitted(), key=shared_traits)
    models = zeroed(Model)
    models["weights"] = np.array(fit["weights"]) * STEP
    models["sharpness"], models["random_share"] = SHARPNESS, RANDOM_SHARE
    return model_bytes(models[0]), fit["worth"]
