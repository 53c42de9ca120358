"""The wgmma family's tilings for 4-bit weights, and a rough model of their time, fitted on an H100.

Decoding these weights takes an SM about as long as reading them, so what counts is to keep every SM at work.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any

from kernelpack._core.gpu import Gpu
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import BLOCK_ROWS, WgmmaTiling
from kernelpack._products.wgmma_cost import CLUSTER_OCCUPANCY, paid_tokens, row_tiles, tile_count

_HEIGHTS = (8, 16, 32, 48, 64, 96, 128, 160, 192, 256)
# Weight rows, consumers, and blocks on an SM.
_BLOCKS = ((64, 1, 2), (64, 1, 1), (128, 1, 3), (128, 1, 2), (128, 2, 1), (256, 2, 1), (192, 3, 1))
_NARROW_TOKENS = 64  # Up to here, tiles gain more from long steps than from a third stage.
_SHORT_DEPTH = 1024  # Up to here, epilogues are frequent enough to need a third block to hide behind.
_WINDOW_ROW_BYTES = 96  # Of the scales, and again of zero points, that a consumer keeps for each weight row.
_PATCH_BYTES = 8192  # Of a consumer's staged output.

_INSTRUCTION_DEPTH = 16
_DECODING_CYCLES = {"int4": 27, "e2m1": 31}  # For one instruction.
_DECODING_CYCLES_PER_TOKEN = 0.38  # wgmma takes turns with the decoding at the registers.
_INSTRUCTION_CYCLES = 2.5
_LATENCY_CYCLES = 6
_STEP_CYCLES = 87
_FINISH_CYCLES = 800
_FINISH_CYCLES_PER_SUM = 0.32
_SPLIT_CYCLES = 5200
_LOAD_LATENCY_CYCLES = 940
_LATE_START_CYCLES = 1000  # A block that fills its SM cannot start while the previous kernel's is there.
_MEMORY_BYTES_PER_CYCLE = 1660
_SHORT_STEP_COST = 0.115
_L2_BYTES_PER_CYCLE = 4800


def tiles(product: Product, most_rows: float) -> Iterator[dict[str, Any]]:
    fitting = next((each for each in _HEIGHTS if each >= most_rows), _HEIGHTS[-1])
    # A lower tile may fill more SMs, or be all that the registers allow.
    heights = [each for each in _HEIGHTS if min(fitting, 32) <= each <= fitting]
    for tokens, (weight_rows, consumers, blocks_per_sm) in itertools.product(heights, _BLOCKS):
        features = weight_rows // len(product.matrices)
        crowds_registers = (blocks_per_sm == 3 and tokens > 16) or (consumers == 3 and tokens > 128)
        if features % (BLOCK_ROWS * consumers) or crowds_registers:
            continue
        for depth_bytes, split in itertools.product((512, 256, 128), (1, 2, 4)):
            yield {
                "tile_tokens": tokens,
                "tile_features": features,
                "tile_depth_bytes": depth_bytes,
                "consumers": consumers,
                "blocks_per_sm": blocks_per_sm,
                "split_k": split,
            }


def suits(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> bool:
    is_narrow = tiling.tile_tokens <= _NARROW_TOKENS
    does_with_two = is_narrow and (tiling.blocks_per_sm == 1 or tiling.tile_tokens <= 16)
    if _stages(tiling, product, gpu) < (2 if does_with_two else 3):
        return False
    if tiling.blocks_per_sm == 3:
        return product.depth <= _SHORT_DEPTH
    # Two blocks may land on one SM while another has none, which only the lowest tiles can afford.
    fills_sms = tile_count(tiling, product, load) * tiling.split_k > gpu.sm_count
    return tiling.blocks_per_sm == 1 or tiling.tile_tokens <= 16 or (is_narrow and fills_sms)


def _stages(tiling: WgmmaTiling, product: Product, gpu: Gpu) -> int:
    """About as many as fit."""
    weight_rows = tiling.tile_features * len(product.matrices)
    window_bytes = weight_rows * _WINDOW_ROW_BYTES * (1 + (product.matrices[0].zeros is not None))
    patch_bytes = tiling.consumers * _PATCH_BYTES * min(tiling.tile_tokens // 16, 2) // 2
    free_bytes = gpu.shared_bytes // tiling.blocks_per_sm - window_bytes - patch_bytes - 1024
    return free_bytes // ((weight_rows // 4 + tiling.tile_tokens) * tiling.tile_depth_bytes)


def cycles(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> float:
    readers = row_tiles(tiling, product, load)
    weight_bytes = load.active_experts * product.weight_bytes
    token_bytes = tile_count(tiling, product, load) * load.rows_per_expert / readers * product.depth * 2
    limits = (
        *_sm_cycles(tiling, product, load, gpu),
        weight_bytes / _MEMORY_BYTES_PER_CYCLE * (1 + _SHORT_STEP_COST * 512 / tiling.tile_depth_bytes),
        (weight_bytes * readers + token_bytes) / _L2_BYTES_PER_CYCLE,
    )
    start = (tiling.blocks_per_sm == 1) * _LATE_START_CYCLES
    return start + float(sum(limit**6 for limit in limits) ** (1 / 6))


def _sm_cycles(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> tuple[float, float]:
    """Of the busiest SM: for all its work, and for the tiles that one of its blocks takes in turn."""
    tokens, weight_rows = paid_tokens(tiling, product, load), tiling.tile_features * len(product.matrices)
    decoding = _DECODING_CYCLES[product.format.code] if product.format else 0
    instruction = max(decoding + _DECODING_CYCLES_PER_TOKEN * tokens, tokens / 2 + _INSTRUCTION_CYCLES)
    instructions = weight_rows / BLOCK_ROWS * product.depth / _INSTRUCTION_DEPTH / tiling.split_k
    steps = tiling.steps(product) / tiling.split_k
    finish = _FINISH_CYCLES + _FINISH_CYCLES_PER_SUM * weight_rows * tokens / tiling.consumers
    finish += (tiling.split_k > 1) * _SPLIT_CYCLES

    work = instructions * instruction + steps * _STEP_CYCLES + finish / tiling.blocks_per_sm
    alone = instructions / tiling.consumers * (instruction + _LATENCY_CYCLES) + steps * _STEP_CYCLES
    waiting = steps * _LOAD_LATENCY_CYCLES / (_stages(tiling, product, gpu) - 1.5)
    usable_sms = gpu.sm_count * (CLUSTER_OCCUPANCY if tiling.split_k > 2 else 1)
    sm_tiles = tile_count(tiling, product, load) * tiling.split_k / usable_sms
    rounds = _whole(sm_tiles / tiling.blocks_per_sm, product)
    return _whole(sm_tiles, product) * work, rounds * (max(alone, waiting) + finish)


def _whole(tiles: float, product: Product) -> float:
    """Rounded up; with routing, the mean over a spread of tile counts."""
    factors = (0.9, 0.95, 1, 1.05, 1.1) if product.groups else (1,)
    return sum(math.ceil(tiles * each) for each in factors) / len(factors)
