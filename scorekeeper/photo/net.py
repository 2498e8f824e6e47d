"""The net that reads a cell: convolutions, and a chance for each letter at each step across."""

from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from scorekeeper.photo.ink import Array

WEIGHTS = Path(__file__).with_name("weights.npz")
# The last output, after these, is CTC's blank.
LETTERS = "0123456789-"
_CELLS_AT_ONCE = 16


class Layer(NamedTuple):
    """Sizes are height and width. A layer that `adds` refines its input."""

    channels: int
    kernel: tuple[int, int]
    padding: tuple[int, int]
    stride: int = 1
    pool: tuple[int, int] = (1, 1)
    adds: bool = False


LAYERS = (
    Layer(24, (5, 5), (2, 2), stride=2),
    Layer(32, (3, 3), (1, 1), pool=(2, 2)),
    Layer(48, (3, 3), (1, 1)),
    Layer(64, (3, 3), (1, 1), pool=(2, 1)),
    Layer(96, (3, 3), (1, 1)),
    Layer(128, (5, 1), (0, 0)),
    Layer(128, (1, 5), (0, 2), adds=True),
    Layer(128, (1, 5), (0, 2), adds=True),
)


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def _through(layer: Layer, given: Array, kernel: Array, bias: Array) -> Array:
    down, across = layer.padding
    padded = np.pad(given, ((0, 0), (down, down), (across, across), (0, 0)))
    windows = sliding_window_view(padded, layer.kernel, (1, 2))[:, :: layer.stride, :: layer.stride]
    out: Array = np.maximum(np.tensordot(windows.transpose(0, 1, 2, 4, 5, 3), kernel, 3) + bias, 0)
    tall, wide = layer.pool
    pooled = [out[:, y::tall, x::wide] for y in range(tall) for x in range(wide)]
    out = reduce(np.maximum, pooled)
    if layer.adds:
        out += given
    return out


def letter_chances(crops: Array) -> Array:
    """Return, for each crop and each step across it, the chance of each letter and of none."""
    weights, found = _weights(), []
    for start in range(0, len(crops), _CELLS_AT_ONCE):
        values = crops[start : start + _CELLS_AT_ONCE, ..., None]
        for index, layer in enumerate(LAYERS):
            values = _through(layer, values, weights[f"kernel{index}"], weights[f"bias{index}"])
        scores = values[:, 0] @ weights["kernel"] + weights["bias"]
        odds = np.exp(scores - scores.max(-1, keepdims=True))
        found.append(odds / odds.sum(-1, keepdims=True))
    chances: Array = np.concatenate(found)
    return chances
