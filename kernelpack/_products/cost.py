"""A rough model of a tiling's time, in SM cycles. It need only rank tilings well.

Each kernel family says what one of its tiles costs an SM. The time is then a soft maximum of four limits:
the busiest SM's work, the tiles that one block takes in turn, the memory's traffic, and L2's.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from kernelpack._core.gpu import Gpu
from kernelpack._products.product import Load, Product

_SOFTNESS = 6  # The exponent of that maximum.
_MEMORY_EFFICIENCY = 0.98
_SHORT_LOAD_BYTES = 14  # What each load of a weight row costs the memory beside its bytes.
_L2_BYTES_PER_SM_CYCLE = 41
_TOKEN_READ_COST = 0.75  # Neighbouring SMs that read the same tokens share some of that traffic.
_CLUSTER_OCCUPANCY = 0.8  # Clusters of more than two blocks cannot fill every SM.


@dataclass(frozen=True)
class Tiles:
    """How a tiling cuts a product, under the load that is expected."""

    product: Product
    load: Load
    tokens: int
    features: int
    blocks_per_sm: int = 1
    split_k: int = 1
    weight_sharers: int = 1
    token_sharers: int = 1

    @cached_property
    def rows(self) -> float:
        """The row tiles of one expert. With routing, it is the mean over a spread of row counts."""
        mean, height = self.load.rows_per_expert, self.tokens * self.weight_sharers
        deviations = (-1.5, -0.5, 0, 0.5, 1.5) if self.product.groups else (0,)
        counts = [max(1, math.ceil((mean + each * math.sqrt(mean)) / height)) for each in deviations]
        return self.weight_sharers * sum(counts) / len(counts)

    @property
    def columns(self) -> int:
        return math.ceil(self.product.features / self.features)

    @property
    def count(self) -> float:
        return self.load.active_experts * self.rows * self.columns


@dataclass(frozen=True)
class TileCost:
    busy: float  # The cycles for which a tile occupies what the blocks of an SM share.
    latency: float  # The cycles that it takes a block that has the SM to itself.
    operand_bytes: int
    load_bytes: int = 128  # Of each weight row, in one stage.
    fixed: float = 0.0  # Cycles that the product takes once.
    rereads: float = 1.8  # What weights that many row tiles need cost the memory again, as they cross L2.
    memory_factor: float = 1.0


def cycles(tiles: Tiles, cost: TileCost, gpu: Gpu) -> float:
    product, load = tiles.product, tiles.load
    sm_tiles = tiles.count * tiles.split_k / (gpu.sm_count * (_CLUSTER_OCCUPANCY if tiles.split_k > 2 else 1))

    readers = tiles.rows / tiles.weight_sharers
    weight_reads = 1 + _SHORT_LOAD_BYTES / cost.load_bytes + cost.rereads * (1 - 2 ** (1 - readers))
    token_reads = _TOKEN_READ_COST * tiles.columns / tiles.token_sharers
    token_bytes = load.rows_per_expert * product.depth * cost.operand_bytes
    out_bytes = load.rows_per_expert * product.features * 2
    memory_bytes = (product.weight_bytes * weight_reads + token_bytes + out_bytes) * cost.memory_factor
    l2_bytes = product.weight_bytes * readers + token_bytes * token_reads + out_bytes

    limits = (
        _whole(sm_tiles, product) * cost.busy,
        _whole(sm_tiles / tiles.blocks_per_sm, product) * cost.latency,
        load.active_experts * memory_bytes / (gpu.memory_bytes_per_cycle * _MEMORY_EFFICIENCY),
        load.active_experts * l2_bytes / (gpu.sm_count * _L2_BYTES_PER_SM_CYCLE),
    )
    return cost.fixed + float(sum(limit**_SOFTNESS for limit in limits) ** (1 / _SOFTNESS))


def _whole(tiles: float, product: Product) -> float:
    """Rounded up. With routing, it is the mean over a spread of tile counts."""
    factors = (0.9, 0.95, 1, 1.05, 1.1) if product.groups else (1,)
    return sum(math.ceil(tiles * each) for each in factors) / len(factors)
