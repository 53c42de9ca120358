"""A rough model of a wgmma tiling's time. It is fitted to timings on an H200, and need only rank well."""

import math

from kernelpack._core.gpu import Gpu
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import BLOCK_ROWS, TILE_ROW_BYTES, WgmmaTiling, operand_bytes

# Of the whole GPU.
_MEMORY_BYTES_PER_CYCLE = 2250
_L2_BYTES_PER_CYCLE = 5500
_REREAD_COST = 0.4  # Memory that both halves of L2 read has to cross between them.
_TOKEN_READ_COST = 0.55  # Neighbouring SMs that read the same tokens share much of that traffic.
_IMBALANCE_EXPONENT = 0.45
CLUSTER_OCCUPANCY = 0.8  # Clusters of more than two blocks cannot fill every SM.

_SM_BYTES_PER_CYCLE = 96
_LOAD_LATENCY_CYCLES = 1270
_INSTRUCTION_CYCLES = 3
_STEP_CYCLES = 120
_SCALING_COST = 1.35  # Of FP8 with weights as rows.
_FINISH_CYCLES = 300
_FINISH_CYCLES_PER_SUM = 0.05
_SPLIT_CYCLES = 1900
_SPLIT_CYCLES_PER_SUM = 0.15
_MULTICAST_CYCLES = 700
_LATE_START_CYCLES = 275  # A block that fills its SM cannot start while the previous kernel's is there.


def tile_count(tiling: WgmmaTiling, product: Product, load: Load) -> float:
    return load.active_experts * row_tiles(tiling, product, load) * _columns(tiling, product)


def cycles(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> float:
    limits = (_sm_cycles(tiling, product, load, gpu), *_traffic_cycles(tiling, product, load, gpu))
    start = (tiling.multicast > 1) * _MULTICAST_CYCLES + (tiling.blocks_per_sm == 1) * _LATE_START_CYCLES
    end = _finish_cycles(tiling, product, load)
    return start + float(sum(limit**5 for limit in limits) ** (1 / 5)) + end


def row_tiles(tiling: WgmmaTiling, product: Product, load: Load) -> float:
    """Of one expert; with routing, the mean over a spread of row counts."""
    rows, height = load.rows_per_expert, tiling.tile_tokens * tiling.weight_sharers
    deviations = (-1.5, -0.5, 0, 0.5, 1.5) if product.groups else (0,)
    counts = [max(1, math.ceil((rows + each * math.sqrt(rows)) / height)) for each in deviations]
    return tiling.weight_sharers * sum(counts) / len(counts)


def _columns(tiling: WgmmaTiling, product: Product) -> int:
    return math.ceil(product.features / tiling.tile_features)


def _row_bytes(product: Product) -> int:
    """Of a token."""
    return product.depth * operand_bytes(product)


def paid_tokens(tiling: WgmmaTiling, product: Product, load: Load) -> float:
    """How many a tile pays for: an expert's tiles are only as high as they need to be."""
    if product.groups is None:
        return tiling.tile_tokens
    padding = max(8, tiling.row_step / 3)
    return min(tiling.tile_tokens, load.rows_per_expert / row_tiles(tiling, product, load) + padding)


def _finish_cycles(tiling: WgmmaTiling, product: Product, load: Load) -> float:
    """Of one tile's epilogue."""
    sums = tiling.tile_features * len(product.matrices) * paid_tokens(tiling, product, load)
    adding = (tiling.split_k > 1) * _SPLIT_CYCLES + (tiling.split_k - 1) * _SPLIT_CYCLES_PER_SUM * sums
    return adding + _FINISH_CYCLES + _FINISH_CYCLES_PER_SUM * sums / math.sqrt(tiling.team)


def _traffic_cycles(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> tuple[float, float]:
    """Of memory, and of L2."""
    readers = row_tiles(tiling, product, load) / tiling.weight_sharers
    weight_bytes = product.weight_bytes
    token_bytes = load.rows_per_expert * _row_bytes(product)
    out_bytes = load.rows_per_expert * product.features * 2
    memory_bytes = weight_bytes * (1 + 2 * _REREAD_COST * (1 - 2 ** (1 - readers))) + token_bytes + out_bytes
    token_reads = _TOKEN_READ_COST * _columns(tiling, product) / tiling.token_sharers
    l2_bytes = weight_bytes * readers + token_bytes * token_reads + out_bytes
    return (
        load.active_experts * memory_bytes / _MEMORY_BYTES_PER_CYCLE * _imbalance(tiling, product, load, gpu),
        load.active_experts * l2_bytes / _L2_BYTES_PER_CYCLE,
    )


def _imbalance(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> float:
    """SMs come in pairs, and wide tiles read memory fastest where every pair has as many."""
    tiles, pairs = tile_count(tiling, product, load), gpu.sm_count / 2
    is_clustered = tiling.multicast * tiling.split_k > 1
    if product.groups or is_clustered or tiling.tile_tokens <= 32 or tiles <= pairs:
        return 1.0
    return float((pairs * math.ceil(tiles / pairs) / tiles) ** _IMBALANCE_EXPONENT)


def _sm_cycles(tiling: WgmmaTiling, product: Product, load: Load, gpu: Gpu) -> float:
    """Of the busiest SM, without its last epilogue."""
    usable_sms = gpu.sm_count * (CLUSTER_OCCUPANCY if tiling.split_k > 2 else 1)
    sm_tiles = tile_count(tiling, product, load) * tiling.split_k / usable_sms
    sm_tiles = max(1, sm_tiles + 0.3 if product.groups else math.ceil(sm_tiles))
    rounds = sm_tiles / tiling.blocks_per_sm if product.groups else math.ceil(sm_tiles / tiling.blocks_per_sm)

    weight_rows, tokens = tiling.tile_features * len(product.matrices), paid_tokens(tiling, product, load)
    chunks = tiling.steps(product) * tiling.tile_depth_bytes / TILE_ROW_BYTES / tiling.split_k
    rows, width = (
        (tokens * tiling.team, weight_rows / tiling.team) if tiling.tokens_as_rows else (weight_rows, tokens)
    )
    # An instruction takes a cycle for every two columns, unless reading its operands takes longer.
    math_cycles = rows / BLOCK_ROWS * 4 * (max(width / 2, width / 4 + 16) + _INSTRUCTION_CYCLES)
    if product.may_multiply_fp8 and not tiling.tokens_as_rows:
        math_cycles *= _SCALING_COST
    load_cycles = (weight_rows + tokens) * TILE_ROW_BYTES / _SM_BYTES_PER_CYCLE
    stage_bytes = (weight_rows + tiling.tile_tokens) * TILE_ROW_BYTES
    chunks_in_flight = max(1, gpu.shared_bytes / tiling.blocks_per_sm / stage_bytes - 2)
    wait_cycles = _LOAD_LATENCY_CYCLES / chunks_in_flight
    if tiling.tile_tokens <= 32:  # These finish each step before they start the next.
        wait_cycles = max(wait_cycles, math_cycles + _STEP_CYCLES * TILE_ROW_BYTES / tiling.tile_depth_bytes)
    loop_cycles = chunks * max(sm_tiles * max(math_cycles, load_cycles), max(1, rounds) * wait_cycles)

    hides_finish = tiling.split_k == 1 and (tiling.alternate or tiling.blocks_per_sm > 1)
    return loop_cycles + (0 if hides_finish else (sm_tiles - 1) * _finish_cycles(tiling, product, load))
