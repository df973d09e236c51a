"""Backpropagation and AdamW. A general library multiplies all the zeros: nine inputs in ten."""

import numba
import numpy as np

from capicua.search.kernel.model.layers import FIRST, SECOND, THIRD, WIDEST
from capicua.search.learned_model import Floats

WEIGHT_DECAY = 0.02

fast = numba.njit(fastmath=True, error_model="numpy", cache=True)


@fast
def _back(weights, gradient, sums, row, start, deltas, layer):
    """From the deltas of a layer's units to those of the layer before."""
    rows, width = weights.shape
    for unit in range(rows - 1):
        active, delta = sums[row, start + unit], np.float32(0)
        if active > 0:
            for column in range(width):
                delta += weights[unit, column] * deltas[layer, column]
            for column in range(width):
                gradient[unit, column] += active * deltas[layer, column]
        deltas[layer - 1, unit] = delta
    for column in range(width):
        gradient[rows - 1, column] += deltas[layer, column]


@fast
def backward(layers, gradients, sums, row, delta, deltas):
    """Of one output, from its saved `sums`. `deltas[0]` is left with the first layer's."""
    for unit in range(len(layers[3]) - 1):
        active = max(sums[row, THIRD - FIRST + unit], 0)
        gradients[3][unit, 0] += active * delta
        deltas[2, unit] = layers[3][unit, 0] * delta * (active > 0)
    gradients[3][-1, 0] += delta
    _back(layers[2], gradients[2], sums, row, SECOND - FIRST, deltas, 2)
    _back(layers[1], gradients[1], sums, row, 0, deltas, 1)


@fast
def add_inputs(gradient, index, value, row, first, stop, deltas, source):
    for at in range(first, stop):
        input_, amount = np.uint32(index[row, at]), value[row, at]
        for column in range(gradient.shape[1]):
            gradient[input_, column] += amount * deltas[source, column]


@fast
def _adam(weights, gradient, momentum, variance, rate, correction):
    keep = np.float32(1 - rate * WEIGHT_DECAY)
    size, tiny = np.float32(rate * correction), np.float32(1e-20)
    for at in range(len(weights)):
        # A number that fades to nothing becomes denormal, and a hundred times slower.
        slope = gradient[at] + tiny
        momentum[at] += np.float32(0.1) * (slope - momentum[at])
        variance[at] += np.float32(0.002) * (gradient[at] * gradient[at] + tiny - variance[at])
        change = momentum[at] / (np.sqrt(variance[at]) + np.float32(1e-3))
        weights[at], gradient[at] = weights[at] * keep + size * change, 0


class Learner:
    """A network with its gradient, which is climbed."""

    def __init__(self, weights):
        self.weights = weights
        self.gradient, momentum, variance = (Floats.zeros(weights.shapes) for _ in range(3))
        self.state = (weights.flat, momentum.flat, variance.flat)
        self.arguments = (weights.layers, self.gradient.layers)
        self._input_variance = variance.layers[0]

    @classmethod
    def random(cls, inputs, first, second, rng):
        weights = Floats.zeros(((inputs, first), (first + 1, second), (second + 1, 64), (65, 1)))
        spreads = (0.05, (2 / first) ** 0.5, (2 / second) ** 0.5, 0.02)
        for layer, spread in zip(weights.layers, spreads, strict=True):
            layer[:-1] = rng.normal(0, spread, layer[:-1].shape)
        return cls(weights)

    def step(self, number, rate):
        weights, momentum, variance = self.state
        correction = (1 - 0.998**number) ** 0.5 / (1 - 0.9**number)
        _adam(weights, self.gradient.flat, momentum, variance, rate, correction)

    def unused_inputs(self):
        return self._input_variance.max(axis=1) < 1e-15


def new_deltas():
    """Three rows for the hidden layers, and one for a sum."""
    return np.zeros((4, WIDEST), np.float32)
