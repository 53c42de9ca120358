"""`quantize` works in tiles, which bounds its memory and changes no result."""

import pytest
import torch
from torch.multiprocessing.reductions import StorageWeakRef
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from kernelpack import quantize
from kernelpack._numerics import rounding
from tests.support.accuracy import assert_same_bits
from tests.support.products import FORMATS, PACKED_FORMATS

ALLOWANCE_BYTES = 2**27
each_format = pytest.mark.parametrize("weight_format", [*FORMATS, *PACKED_FORMATS, "fp12"])


class PeakMemory(TorchDispatchMode):
    """Counts the bytes of the tensors that are alive at once, meta ones too."""

    def __init__(self):
        super().__init__()
        self.alive, self.bytes = {}, 0

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        result = func(*args, **kwargs or {})
        for storage in (each.untyped_storage() for each in tree_leaves(result) if torch.is_tensor(each)):
            self.alive[StorageWeakRef(storage)] = storage.nbytes()
        self.alive = {key: size for key, size in self.alive.items() if not key.expired()}
        self.bytes = max(self.bytes, sum(self.alive.values()))
        return result


@each_format
@pytest.mark.parametrize("shape", [(8192, 8192), (128, 2**19)], ids=str)
def test_it_takes_at_most_twice_the_matrix_and_an_allowance(weight_format, shape):
    weight = torch.empty(shape, dtype=torch.bfloat16, device="meta")
    with PeakMemory() as peak:
        quantize(weight, weight_format)
    assert weight.nbytes < peak.bytes <= 2 * weight.nbytes + ALLOWANCE_BYTES  # The weight itself is counted.


@each_format
def test_tiles_give_the_bits_of_the_whole_matrix(device, weight_format, monkeypatch):
    weight = (torch.randn(2, 300, 1100, device=device) * torch.rand(300, 1, device=device)).bfloat16()
    weight[1, 290, 700] = torch.nan
    whole = quantize(weight, weight_format)
    monkeypatch.setattr(rounding, "_TILE_WEIGHTS", 128 * 256)
    monkeypatch.setattr(rounding, "_MAX_TILE_INPUTS", 256)
    assert_same_bits(quantize(weight, weight_format).dequantize(), whole.dequantize())
