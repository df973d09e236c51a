"""The learned player's networks, laid out for the kernel."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from capicua.core.rules import Rules
from capicua.search.kernel.model.move_model import BY_NETWORK
from capicua.search.model import model_bytes, model_for, model_from
from capicua.search.network.games import family_of, rule_facts
from capicua.search.network.weights import Weights, shipped_weights
from capicua.search.packing import Records

Shapes = tuple[tuple[int, int], ...]


class Floats(NamedTuple):
    """A network's weights as one array, and each layer's rows and columns."""

    flat: Records
    shapes: Shapes

    @classmethod
    def zeros(cls, shapes: Shapes) -> "Floats":
        """Rows that start on a cache line load twice as fast."""
        size = sum(rows * width for rows, width in shapes)
        spare = np.zeros(size + 16, np.float32)
        return cls(spare[-spare.ctypes.data % 64 // 4 :][:size], shapes)

    @classmethod
    def of(cls, weights: Weights) -> "Floats":
        floats = cls.zeros(tuple((len(layer.scales), layer.width) for layer in weights.layers))
        for table, layer in zip(floats.layers, weights.layers, strict=True):
            table[:] = np.frombuffer(layer.weights, np.int8).reshape(table.shape)
            table *= np.array(layer.scales, np.float32)[:, None]
        return floats

    @property
    def layers(self) -> tuple[Records, ...]:
        parts = np.split(self.flat, np.cumsum([rows * width for rows, width in self.shapes])[:-1])
        return tuple(part.reshape(shape) for part, shape in zip(parts, self.shapes, strict=True))

    def attach(self, network: Records) -> None:
        """Point the kernel's `Network` at these weights. Keep them for as long as it is used."""
        network["address"] = self.flat.ctypes.data
        (network["inputs"], network["first"]), (_, network["second"]), *_ = self.shapes


def learned_model_for(rules: Rules, number: int = 1) -> Records:
    """A `Model` that rates plays as `bot("network")` does in round `number`."""
    return model_from(_packed(rules, number))


def set_rules(model: Records, rules: Rules, number: int) -> None:
    model["learned"], facts = True, model["facts"]
    model["habits"][:, BY_NETWORK] = 1
    for name, value in rule_facts(rules, number).items():
        if isinstance(value, list):
            facts[name][: len(value)] = value
        else:
            facts[name] = value


@cache
def shipped_floats(family: str, kind: str = "weights") -> Floats:
    """Cached for good, since the kernel is given their address."""
    return Floats.of(shipped_weights(family, kind))


@lru_cache(maxsize=64)
def _packed(rules: Rules, number: int) -> bytes:
    model = model_for(rules)
    set_rules(model, rules, number)
    shipped_floats(family_of(rules)).attach(model["player"])
    return model_bytes(model)
