"""Runs a network in plain Python.

A row of weights is packed into one long integer, 32 bits to a weight, so that Python adds a whole
row in one step. That is about ten times as fast as lists, and whole numbers agree on every machine.
"""

import struct
from collections.abc import Iterable
from functools import cache

from capicua.search.network.weights import Layer, Weights

# What 1 is, in a sum. Sums of up to 2,048 fit.
ONE = 1 << 20


class PackedLayer:
    def __init__(self, layer: Layer) -> None:
        self._layer, self._lanes = layer, struct.Struct(f"<{layer.width}i")
        self._sign_bits = int.from_bytes(b"\0\0\0\x80" * layer.width, "little")
        self._row = cache(self._packed_row)

    def weigh(self, inputs: Iterable[tuple[int, float]]) -> int:
        """The packed sums. Those of two lists of inputs may be added."""
        row, scales = self._row, self._layer.scales
        return sum([round(value * scales[at] * ONE) * row(at) for at, value in inputs])

    def unpack(self, sums: int) -> tuple[int, ...]:
        # A negative sum has borrowed from the next. With the sign bits added, none is negative.
        lanes = (sums + self._sign_bits) ^ self._sign_bits
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def _packed_row(self, at: int) -> int:
        width = self._layer.width
        weights = struct.unpack_from(f"{width}b", self._layer.weights, at * width)
        lanes = int.from_bytes(self._lanes.pack(*weights), "little")
        return (lanes ^ self._sign_bits) - self._sign_bits


class PlainNetwork:
    def __init__(self, weights: Weights) -> None:
        self.first, *self._later = map(PackedLayer, weights.layers)

    def output(self, first_sums: int) -> float:
        """From what `first.weigh` gave."""
        sums = self.first.unpack(first_sums)
        for layer in self._later:
            active = [(at, value / ONE) for at, value in enumerate((*sums, ONE)) if value > 0]
            sums = layer.unpack(layer.weigh(active))
        return sums[0] / ONE
