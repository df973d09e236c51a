"""The files of the trained networks.

A file starts with a line of JSON: `shapes`, each layer's rows and columns, and `worth`. Then come
the layers, each as a little-endian 32-bit float for every row, and a signed byte for every weight.
A weight is its byte times its row's float. After the first layer, the last row is the bias.
"""

import json
import pkgutil
import struct
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple


class Layer(NamedTuple):
    width: int
    scales: Sequence[float]
    weights: bytes


class Weights(NamedTuple):
    layers: tuple[Layer, ...]
    worth: float
    """What a unit of the output gains, as a share of a round's usual swing."""


@cache
def shipped_weights(family: str, kind: str = "weights") -> Weights:
    """The player's, or the "critic"'s, which only master needs."""
    # From the browser's zip file, `importlib.resources` takes a few hundred milliseconds longer.
    return read_weights(pkgutil.get_data(__package__, f"trained/{family}.{kind}") or b"")


def read_weights(data: bytes) -> Weights:
    line, _, data = data.partition(b"\n")
    head, layers, at = json.loads(line), [], 0
    for rows, width in head["shapes"]:
        scales = struct.unpack_from(f"<{rows}f", data, at)
        at += rows * (4 + width)
        layers.append(Layer(width, scales, data[at - rows * width : at]))
    return Weights(tuple(layers), head["worth"])


def write_weights(weights: Weights) -> bytes:
    shapes = [(len(layer.scales), layer.width) for layer in weights.layers]
    parts = [json.dumps({"shapes": shapes, "worth": weights.worth}).encode(), b"\n"]
    for layer in weights.layers:
        parts += [struct.pack(f"<{len(layer.scales)}f", *layer.scales), layer.weights]
    return b"".join(parts)
