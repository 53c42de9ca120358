"""What a tile of the wgmma family costs an SM, in cycles."""

import math
from typing import NamedTuple

from kernelpack._core.gpu import Gpu
from kernelpack._numerics.formats import SCALE_BLOCK
from kernelpack._products.cost import TileCost, Tiles, cycles
from kernelpack._products.product import Load, Product
from kernelpack._products.wgmma import BLOCK_ROWS, WgmmaTiling


class _Loop(NamedTuple):
    feeding: float  # To get an instruction its weights, beside any decoding,
    feeding_per_column: float  # and for each column of its free side.
    latency: float  # Of an instruction.
    step: float
    finish: float  # Of a tile's epilogue,
    finish_per_sum: float  # and for each sum of a consumer.
    late_start: float  # A block that fills its SM cannot start while the previous kernel's is there.
    rereads: float  # As in TileCost.
    imbalance: float  # The exponent by which unequal pairs of SMs slow the memory.


# Weights that pass through registers keep an SM about as busy as the memory, which hides the last two.
_DIRECT = _Loop(19, 0.25, 3.7, 5, 300, 0.07, 280, 1.8, 0.34)
_DECODING = _Loop(0, 0.37, 12, 87, 840, 0.3, 1000, 0, 0)

_INSTRUCTION_BYTES = 32  # Of depth.
_INSTRUCTION_CYCLES = 2.7  # Beside one for every two columns.
_SCALING_COST = 1.6  # Of partial sums that are scaled, with weights as rows.
# Where weights are decoded, this takes its place: once for each block and each 128 columns or shorter step.
_PARTIAL_SUM_CYCLES = 100
_QUANTIZING_CYCLES = 4500  # Of the launch that rounds the tokens for 4-bit weights.
_HANDING_OVER_CYCLES = 14000  # What a second product loses by a launch before it.
_SM_BYTES_PER_CYCLE = 96
_LOAD_LATENCY_CYCLES = 920
_SPLIT_CYCLES, _SPLIT_CYCLES_PER_SUM = 4700, 0.12
_MULTICAST_CYCLES = 510
# Stacked tiles load twice the tokens for each weight. Experts feel that more than dense products do, unless
# their codes are so wide that loading the weights is the larger cost and TMA loads the tokens.
_STACKING_COST, _EXPERT_STACKING_COST = 1.015, 1.07


def tiles_of(tiling: WgmmaTiling, product: Product, load: Load) -> Tiles:
    sharing = (tiling.split_k, tiling.weight_sharers, tiling.token_sharers)
    return Tiles(product, load, tiling.tile_tokens, tiling.tile_features, tiling.blocks_per_sm, *sharing)


def estimated_cycles(tiling: WgmmaTiling, tiles: Tiles, gpu: Gpu) -> float:
    product = tiles.product
    is_bound_by_tokens = product.groups and (product.gathers or product.weight_bits <= 8)
    stacking = _EXPERT_STACKING_COST if is_bound_by_tokens else _STACKING_COST
    return cycles(tiles, _tile_cost(tiling, tiles, gpu), gpu) * (stacking if tiling.stacks_gate_and_up else 1)


def _tile_cost(tiling: WgmmaTiling, tiles: Tiles, gpu: Gpu) -> TileCost:
    product, team, decoder = tiles.product, tiling.team, tiling.decoder(tiles.product)
    loop = _DIRECT if decoder.is_direct else _DECODING
    weight_rows, tokens = tiling.tile_features * len(product.matrices), float(tiling.tile_tokens)
    if product.groups:  # An expert's tiles are only as high as they need to be.
        tokens = min(tokens, tiles.load.rows_per_expert / tiles.rows + max(8, tiling.row_step / 3))

    rows, width = (tokens * team, weight_rows / team) if tiling.tokens_as_rows else (weight_rows, tokens)
    instructions = rows / BLOCK_ROWS * tiling.tile_depth_bytes / _INSTRUCTION_BYTES  # In a step.
    feeding = decoder.cycles + loop.feeding + loop.feeding_per_column * width
    instruction = max(width / 2 + _INSTRUCTION_CYCLES, feeding)
    if decoder.scales_whole_tokens or tiling.is_crowded(product):
        depth = min(tiling.step_depth(product), product.depth_per_scale or SCALE_BLOCK)
        partial_bytes = SCALE_BLOCK if decoder.is_fp8 else depth * decoder.operand_bytes
        instruction += _PARTIAL_SUM_CYCLES * _INSTRUCTION_BYTES / partial_bytes
    elif tiling.has_partial_sums(product) and not tiling.tokens_as_rows:
        instruction *= _SCALING_COST
    step_bytes = weight_rows * tiling.step_row_bytes(product) + tokens * tiling.tile_depth_bytes
    step_busy = max(instructions * instruction + loop.step, step_bytes / _SM_BYTES_PER_CYCLE)
    step_alone = instructions / team * (instruction + loop.latency) + loop.step
    step_wait = _LOAD_LATENCY_CYCLES / max(tiling.fitting_stages(product, gpu) - 1.5, 0.5)
    steps = tiling.steps(product) / tiling.split_k

    finish = loop.finish + loop.finish_per_sum * weight_rows * tokens / team
    if tiling.split_k > 1:
        finish += _SPLIT_CYCLES + (tiling.split_k - 1) * _SPLIT_CYCLES_PER_SUM * weight_rows * tokens
    exposed = 0 if tiling.alternate else finish  # Consumers that alternate hide all but the last epilogue.
    start = (tiling.blocks_per_sm == 1) * loop.late_start + (tiling.multicast > 1) * _MULTICAST_CYCLES
    if decoder.scales_whole_tokens:
        start += _quantizing_cycles(tiles, gpu)
    return TileCost(
        busy=steps * step_busy + exposed / tiling.blocks_per_sm,
        latency=steps * max(step_alone, step_wait) + exposed,
        load_bytes=tiling.step_row_bytes(product),
        operand_bytes=decoder.operand_bytes,
        fixed=start + finish - exposed,
        rereads=loop.rereads,
        memory_factor=_imbalance(tiling, tiles, gpu) ** loop.imbalance,
    )


def _quantizing_cycles(tiles: Tiles, gpu: Gpu) -> float:
    product, load = tiles.product, tiles.load
    is_second = product.groups is not None and product.weights_are_settled
    # A first product's tokens are read once for all their experts, and may be gathered from there.
    element_bytes = 3 if is_second or product.groups is None else 0.5
    moved_bytes = load.active_experts * load.rows_per_expert * product.depth * element_bytes
    return _QUANTIZING_CYCLES + is_second * _HANDING_OVER_CYCLES + moved_bytes / gpu.memory_bytes_per_cycle


def _imbalance(tiling: WgmmaTiling, tiles: Tiles, gpu: Gpu) -> float:
    """SMs come in pairs, and wide tiles read memory fastest where every pair has as many."""
    pair_tiles = tiles.count / (gpu.sm_count / 2)
    is_clustered = tiling.multicast * tiling.split_k > 1
    if tiles.product.groups or is_clustered or tiling.tile_tokens <= 32 or pair_tiles <= 1:
        return 1.0
    return math.ceil(pair_tiles) / pair_tiles
