"""From the orders in which ONNX Runtime keeps 4-bit codes to rows of bytes, low nibble first."""

from collections.abc import Callable

import numpy as np

from kernelpack.onnx._fuse.store import Array

ROWS_INTERLEAVED, INPUTS_INTERLEAVED = 4, 64  # SM80's layout takes turns among so many rows, in such runs.
INPUTS_PERMUTED = 32  # Both prepacked layouts reorder the codes within runs of this length.


def from_sm80(data: Array, outputs: int, inputs: int) -> Array:
    tiles = data.reshape(-1, inputs // INPUTS_INTERLEAVED, ROWS_INTERLEAVED, INPUTS_INTERLEAVED // 2)
    return from_sm90(tiles.swapaxes(1, 2), outputs, inputs)


def from_sm90(data: Array, outputs: int, inputs: int) -> Array:
    """Code k of a run is in its word `k % 8 // 2`, at nibble `k % 2 * 4 + k // 8`."""
    words = np.ascontiguousarray(data).reshape(-1, INPUTS_PERMUTED // 2).view("<u2").reshape(-1, 4, 2)
    even, odd = words[..., 0], words[..., 1]
    rows = np.empty((len(words), 4, 4), np.uint8)
    for eighth in range(4):
        rows[:, eighth] = (even >> 4 * eighth & 15) | (odd >> 4 * eighth & 15) << 4
    return rows.reshape(outputs, inputs // 2)


def from_columns(data: Array, outputs: int, inputs: int) -> Array:
    """[inputs, outputs / 2], with the even output in the low nibble."""
    even, odd = data.reshape(inputs // 2, 2, outputs // 2).swapaxes(0, 1)
    pairs = np.stack([(even & 15) | odd << 4, even >> 4 | (odd & 0xF0)], -1)
    return pairs.reshape(inputs // 2, outputs).T


def for_each_expert(
    convert: Callable[[Array, int, int], Array], outputs: int, inputs: int
) -> Callable[[Array], Array]:
    def convert_all(data: Array) -> Array:
        rows = np.empty((len(data), outputs, inputs // 2), np.uint8)
        for expert, matrix in enumerate(data):
            rows[expert] = convert(matrix, outputs, inputs)
        return rows

    return convert_all


def nibbles(data: Array, count: int) -> Array:
    """A byte for each code, from rows of `count` that are padded to whole bytes."""
    codes = np.stack([data & 15, data >> 4], -1)
    return codes.reshape(-1, count + count % 2)[:, :count]
