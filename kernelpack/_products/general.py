"""The general product family: mma.sync on every GPU, type and layout. See ops/kernels/general_loop.cuh."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import Field

from kernelpack._core.errors import ConfigError
from kernelpack._core.gpu import Gpu
from kernelpack._core.kernel import Constant, Kernel
from kernelpack._core.plan import Plan
from kernelpack._core.registry import Settings
from kernelpack._core.sizes import ceil_div
from kernelpack._products import cost
from kernelpack._products.product import Load, Matrix, Product

MMA_TOKENS = 16
_MMA_FEATURES = 8
_WARP_THREADS = 32
_MIN_TILE_FEATURES = 16
_MIN_DEPTH_BYTES = 64
_PADDING_BYTES = 16  # Of a line in shared memory.
_MAX_SUM_REGISTERS = 128
_WIDENING_COST = 3  # Of a row of FP8 weights, where reading a token's row costs 1.

# Tokens, and weight rows of all matrices together.
_TILE_SHAPES = ((16, 32), (16, 64), (32, 64), (64, 64), (64, 128), (128, 64), (128, 128))


class MmaTiling(Settings):
    """The choices of the main loop that the general product and the general fused MLP share."""

    tile_tokens: int = Field(default=64, ge=MMA_TOKENS, le=256, multiple_of=MMA_TOKENS)
    tile_features: Literal[16, 32, 64, 128, 256] = 64  # Of the output, so of gate and of up.
    depth_bytes: Literal[64, 128, 256] = 128  # Of each token's row, in one stage.
    stages: int = Field(default=3, ge=2, le=8)

    def sum_registers(self, product: Product, warps: int) -> int:
        """Per thread. Full float32 accuracy takes a second set, and 4-bit groups' scales about as much."""
        has_partial_sums = _splits_floats(product) or (product.scales_sums and not product.has_fp8_weights)
        sets = len(product.matrices) * (2 if has_partial_sums else 1)
        return self.tile_tokens * self.tile_features * sets // (warps * _WARP_THREADS)

    def stage_bytes(self, product: Product) -> int:
        """Of shared memory, to choose candidates by."""
        total = self.tile_tokens * (self.depth_bytes + _PADDING_BYTES)
        depth = self.depth_bytes // product.x.element_bytes
        stored_depth = product.weight_row_bytes(depth) // product.matrices[0].element_bytes
        for matrix in product.matrices:
            if _runs_along_features(matrix):
                padding_bytes = _PADDING_BYTES * (2 if matrix.dtype == "float32" else 1)
                total += stored_depth * (self.tile_features * matrix.element_bytes + padding_bytes)
            else:
                total += self.tile_features * (stored_depth * matrix.element_bytes + _PADDING_BYTES)
        return total

    def loop_constants(self, product: Product, warps: int) -> dict[str, Constant]:
        """The Spec of kp::GeneralLoop."""
        if (registers := self.sum_registers(product, warps)) > _MAX_SUM_REGISTERS:
            raise ConfigError(
                f"a tile of {self.tile_tokens} tokens and {self.tile_features} features needs "
                f"{registers} registers a thread for its sums; at most {_MAX_SUM_REGISTERS} fit"
            )
        token_warps = self._token_warps(product, warps)
        row_bytes = max(next_power_of_two(product.depth) * product.x.element_bytes, _MIN_DEPTH_BYTES)
        depth_bytes = min(self.depth_bytes, row_bytes)
        has_long_runs = product.scales_sums and product.has_fp8_weights and depth_bytes > _MIN_DEPTH_BYTES
        has_long_runs &= not product.batch_invariant  # Shorter stages would add in another order.
        constants: dict[str, Any] = product.constants()
        for name, matrix in (("First", product.matrices[0]), ("Second", product.matrices[-1])):
            constants[name] |= {
                "along_features": _runs_along_features(matrix),
                "aligned": matrix.is_depth_major or matrix.is_feature_major(),
            }
        return constants | {
            "split_floats": _splits_floats(product),
            "tile_tokens": self.tile_tokens,
            "tile_features": self.tile_features,
            "tile_depth": depth_bytes // product.x.element_bytes,
            "run_fragments": 2 if has_long_runs else 1,
            "stages": self.stages,
            "token_warps": token_warps,
            "feature_warps": min(warps // token_warps, self.tile_features // _MMA_FEATURES),
            "out_aligned": product.out.aligned,
        }

    def _token_warps(self, product: Product, warps: int) -> int:
        """Splits the tile so that most warps have work, and then so that each reads and widens least."""
        weight_cost = _WIDENING_COST if product.has_fp8_weights else 1

        def burden(token_warps: int) -> tuple[int, int]:
            feature_warps = min(warps // token_warps, self.tile_features // _MMA_FEATURES)
            weight_rows = self.tile_features * len(product.matrices) // feature_warps
            return -token_warps * feature_warps, self.tile_tokens // token_warps + weight_cost * weight_rows

        splits = [count for count in (8, 4, 2, 1) if self.tile_tokens % (count * MMA_TOKENS) == 0]
        return min((count for count in splits if count <= warps), key=burden)


class GeneralTiling(MmaTiling):
    kernel: Literal["general"] = "general"
    warps: Literal[4, 8] | None = None  # At most; by default, whichever suits the tile.

    def launch(self, plan: Plan, product: Product) -> None:
        warps = self.warps or (4 if self.sum_registers(product, 4) <= _MAX_SUM_REGISTERS // 2 else 8)
        constants = self.loop_constants(product, warps)
        kernel = Kernel("kernels/general_product.cuh", "kp::GeneralProduct", constants)
        row_tiles = product.groups.max_tiles if product.groups else ceil_div(product.rows, self.tile_tokens)
        plan.launch(kernel, row_tiles * ceil_div(product.features, self.tile_features), product.args())


def candidates(product: Product, load: Load, gpu: Gpu) -> list[GeneralTiling]:
    """Tilings that fit `gpu`, best guess first."""
    tilings = (_fitted(product, tokens, weight_rows, gpu) for tokens, weight_rows in _TILE_SHAPES)
    fitting = dict.fromkeys(tiling for tiling in tilings if tiling)
    return sorted(fitting, key=lambda tiling: _estimated_cycles(tiling, product, load, gpu))


def next_power_of_two(size: int) -> int:
    return 1 << max(size - 1, 0).bit_length()


def _splits_floats(product: Product) -> bool:
    return product.x.dtype == "float32" and not product.allow_tf32


def _runs_along_features(matrix: Matrix) -> bool:
    """Whether a tile's lines follow the features, which then lie closer in memory than depths do."""
    if matrix.is_depth_major or matrix.is_feature_major():
        return not matrix.is_depth_major
    return abs(matrix.feature_stride) < abs(matrix.depth_stride)


def _fitted(product: Product, tokens: int, weight_rows: int, gpu: Gpu) -> GeneralTiling | None:
    features = min(weight_rows // len(product.matrices), next_power_of_two(product.features))
    shape = {"tile_tokens": tokens, "tile_features": max(features, _MIN_TILE_FEATURES)}
    # Few tokens leave little math to hide loads behind, so more bytes must be on their way.
    pipelines = [(256, 4), (128, 4)] if tokens <= 32 else [(128, 3), (64, 4), (64, 3)]
    # Two blocks of four warps on an SM hide each other's syncs, and beat one block of eight: with split
    # floats, even one that has twice the tile.
    blocks: list[tuple[int | None, int]] = [(4, 2)] if tokens > 32 else []
    if not (blocks and _splits_floats(product)):
        blocks.append((None, 1))
    for warps, blocks_per_sm in blocks:
        for depth_bytes, stages in pipelines:
            tiling = GeneralTiling.model_validate(
                shape | {"depth_bytes": depth_bytes, "stages": stages, "warps": warps}
            )
            max_sum_registers = _MAX_SUM_REGISTERS // (2 if _is_cramped(tiling, product, gpu) else 1)
            fits_registers = tiling.sum_registers(product, warps or 8) <= max_sum_registers
            if fits_registers and blocks_per_sm * stages * tiling.stage_bytes(product) <= gpu.shared_bytes:
                return tiling
    return None


def _is_cramped(tiling: GeneralTiling, product: Product, gpu: Gpu) -> bool:
    """Whether a warp's largest tiles would spill: addends, remainders, groups and scales take registers."""
    remainders_fit = gpu.is_hopper and tiling.depth_bytes == _MIN_DEPTH_BYTES
    is_intricate = product.groups is not None or product.weight_bits % 8 != 0 or product.scales_sums
    return (
        product.addend is not None
        or (_splits_floats(product) and not remainders_fit)
        or (is_intricate and 100 <= gpu.capability < 120)
    )


def _estimated_cycles(tiling: GeneralTiling, product: Product, load: Load, gpu: Gpu) -> float:
    """An SM does 1,024 multiply-adds in a cycle, or loads 16 elements."""
    weight_rows = tiling.tile_features * len(product.matrices)
    loaded_rows = min(tiling.tile_tokens, load.rows_per_expert) + weight_rows
    busy = product.depth * (tiling.tile_tokens * weight_rows / 1024 + loaded_rows / 16)
    blocks_per_sm = 2 if _splits_floats(product) else 1  # An SM takes as long for one such block as for two.
    tiles = cost.Tiles(product, load, tiling.tile_tokens, tiling.tile_features, blocks_per_sm)
    return cost.cycles(tiles, cost.TileCost(busy, blocks_per_sm * busy, product.x.element_bytes), gpu)
